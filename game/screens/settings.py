"""The player's settings. Each is saved and applied as it is changed."""

from functools import partial

from game.rules import Rules
from game.rules.grading import Grading
from game.screens.controls import ControlsPage
from game.screens.navigator import Navigator
from game.screens.page import ANYWHERE, Page, off_or_on, option
from game.screens.plan.planner import PlanOptions
from game.screens.plan.system import SystemPage
from game.settings import COACH_LEVELS, FULL_VOLUME, SPEEDS
from game.tables.catalogue import built_in
from game.view.drawing import fonts
from game.view.drawing.containers import REST, Grid, rows
from game.view.widgets.buttons import Button
from game.view.widgets.page import PAGE, body_of
from game.words import LANGUAGES, _, percent
from game.words.grading import grading_name

OPTIONS = Grid(height=54, least_height=44, columns=2, gap=12, row_gap=8, downward=True)
_OPTIONS, _DECK = rows(body_of(PAGE), REST, 140)
_CARDS, _CARD_HEIGHT = ("AS", "KH", "QD", "JC"), 122
_CARD_CELLS = Grid(width=98, columns=None).cells(_DECK, len(_CARDS))
_LABEL_SIZE = 20  # the same as an option's label


def sound_and_language(navigator: Navigator) -> list[Button]:
    """Make the rows for volume and language, which the operator's menu has too."""
    settings = navigator.stage.settings
    save = partial(settings.save, navigator.store)
    volumes = {level: percent(level / FULL_VOLUME) if level else _("Off") for level in range(FULL_VOLUME + 1)}
    languages = {"": _("System"), **LANGUAGES}
    if settings.language == "zh" and not fonts.chinese():
        languages["zh"] = "Chinese"

    def speak() -> None:
        navigator.use_language(settings.language)
        save()

    return [
        option(_("Music"), settings, "music", volumes, save),
        option(_("Effects"), settings, "effects", volumes, save),
        option(_("Language"), settings, "language", languages, speak),
    ]


class SettingsPage(Page):
    listed = True

    def __init__(self, navigator: Navigator, rules: Rules | None = None) -> None:
        """`rules` is the table in play, if there is one."""
        super().__init__(navigator, lambda: _("Settings"))
        self._rules = rules or built_in()[PlanOptions.table]
        navigator.stage.settings.fullscreen = navigator.stage.display.fullscreen

    def buttons(self) -> list[Button]:
        navigator, settings = self.navigator, self.stage.settings
        save = partial(settings.save, navigator.store)
        speeds = dict(zip(SPEEDS, (_("Relaxed"), _("Normal"), _("Brisk"), _("Fastest")), strict=True))
        levels = dict(zip(COACH_LEVELS, (_("Off"), _("After mistakes"), _("Always hint")), strict=True))
        gradings = {grading.value: grading_name(grading) for grading in Grading}
        options = [
            option(_("Game speed"), settings, "speed", speeds, save),
            option(_("Coach"), settings, "coach", levels, save),
            option(_("Graded by"), settings, "grading", gradings, save),
            Button(
                "system",
                _("Count: {name}").format(name=settings.chosen_count.name),
                ANYWHERE,
                lambda: navigator.push(SystemPage(navigator, self._rules)),
                size=_LABEL_SIZE,
            ),
            option(_("Show the count"), settings, "count", off_or_on(), save),
            option(_("Sound"), self.stage, "muted", {False: _("On"), True: _("Off")}, self.stage.wake),
            *sound_and_language(navigator),
            option(
                _("Fullscreen"),
                settings,
                "fullscreen",
                off_or_on(),
                lambda: navigator.set_fullscreen(settings.fullscreen),
            ),
            option(_("Reduced motion"), settings, "reduced_motion", off_or_on(), save),
            option(_("Four-colour deck"), settings, "four_colour", off_or_on(), save),
            option(_("Larger text"), settings, "large_text", off_or_on(), save),
            Button(
                "controls",
                _("Controls"),
                ANYWHERE,
                lambda: navigator.push(ControlsPage(navigator)),
                size=_LABEL_SIZE,
            ),
        ]
        return [*self.pager.arrange(options, OPTIONS, _OPTIONS), *self.footer(self.back_button())]

    def draw_content(self) -> None:
        for card, cell in zip(_CARDS, _CARD_CELLS, strict=True):  # shows the deck as it is set
            self.canvas.put(self.canvas.card(card, _CARD_HEIGHT), *cell.center)
