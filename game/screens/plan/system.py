"""The page on which the player chooses a count, its index plays and the rounding of the true count."""

from functools import partial

from pygame import FRect

from game.analysis.systems.own import COUNTS, PLAYS
from game.rules import Rules
from game.rules.counting import Rounding
from game.rules.reading.spelling import printable
from game.screens.course.pictures import draw_tags
from game.screens.navigator import Navigator
from game.screens.page import Page, option
from game.settings import PLAYS_OFFERED
from game.view.drawing import styles, theme
from game.view.drawing.containers import REST, Grid, pad, rows
from game.view.widgets.buttons import Button
from game.view.widgets.lists import placed
from game.view.widgets.page import INSET
from game.words import _, explain, number
from game.words.counting import rounding_name, signed
from game.words.planning import side_count_text

_OPTIONS = Grid(height=52, least_height=36, gap=8)


class SystemPage(Page):
    listed = True

    def __init__(self, navigator: Navigator, rules: Rules) -> None:
        """`rules` is the table at which an unbalanced count's start is given."""
        super().__init__(navigator, lambda: _("Your system"))
        self._rules = rules
        self.stage.settings.read_own_files(navigator.launch.data_dir)

    def _boxes(self) -> list[FRect]:
        """Return the boxes of the options, the tags, the description and the note on files."""
        options = 3 if self.stage.settings.chosen_count.balanced else 2
        return rows(self.body, 60 * options, REST, 72, 56, gap=12)

    def buttons(self) -> list[Button]:
        settings = self.stage.settings
        save = partial(settings.save, self.navigator.store)
        counts = {key: count.name for key, count in settings.counts.items()}
        offered = {*PLAYS_OFFERED, *([int(settings.plays[:4])] if settings.plays.isdecimal() else [])}
        plays = {"": _("All")}
        plays |= {
            str(n): _("The best {number}").format(number=number(n)) for n in sorted(offered, reverse=True)
        }
        plays |= {"0": _("None")} | {key: _name_of(key) for key in settings.own.plays}
        roundings = {rounding.value: rounding_name(rounding) for rounding in Rounding}
        options = [
            option(_("Count"), settings, "counted_by", counts, save),
            option(_("Index plays"), settings, "plays", plays, save),
        ]
        if settings.chosen_count.balanced:
            options.append(option(_("The true count is rounded"), settings, "rounding", roundings, save))
        cells = _OPTIONS.cells(self._boxes()[0], len(options))
        return [*placed(zip(options, cells, strict=True)), *self.footer(self.back_button())]

    def draw_content(self) -> None:
        canvas, settings = self.canvas, self.stage.settings
        _options, tags, about, files = self._boxes()
        canvas.plate(tags, INSET)
        draw_tags(canvas, settings.chosen_count, pad(tags, 12, 8))
        styles.BODY.wrap(canvas, self._description(), about)
        if faults := list(settings.own.faults.values()):
            first = settings.own.fault_in_use or faults[0]
            text = _("A file of yours cannot be used. {fault}").format(fault=explain(first))
            styles.SMALL.wrap(canvas, text, files, theme.CORAL)
            return
        text = _(
            "To add your own, put a count in the folder {counts}, or index plays in {plays}, in {folder}"
        )
        folder = printable(str(self.navigator.launch.data_dir))
        styles.NOTE.wrap(canvas, text.format(counts=COUNTS.folder, plays=PLAYS.folder, folder=folder), files)

    def _description(self) -> str:
        count = self.stage.settings.chosen_count
        if count.balanced:
            return side_count_text(count) or _(
                "Hints, grading, the course and your plan all follow these choices."
            )
        text = _("This count is unbalanced: bets and plays go by the running count, with no dividing.")
        start, rules = _("At {table} it starts at {start} after each shuffle."), self._rules
        return f"{text} {start.format(table=rules.name, start=signed(count.after((), rules)[0]))}"


def _name_of(key: str) -> str:
    return printable(key.partition(":")[2].replace("\\", "/").rpartition("/")[2])
