"""The title screen: one large button, the other ways to play under it, and the rest in small print."""

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.modes.listing import LISTINGS
from game.modes.saved import Overview
from game.screens.navigator import Navigator
from game.screens.page import ANYWHERE
from game.view.drawing import styles, theme
from game.view.drawing.canvas import Canvas, box_at
from game.view.drawing.containers import MIDDLE, REST, Grid, pad, rows
from game.view.widgets.buttons import Button, ButtonState, draw_body
from game.view.widgets.lists import Pager, placed
from game.view.widgets.marquee import draw_marquee
from game.view.widgets.scene import Scene
from game.words import _, chips

_MENU, _FOOT = box_at(0, 466, 400, 348), box_at(0, 664, 720, 40)
_TALL_MENU, _TALL_FOOT = rows(FRect(-300, 686, 600, 570), REST, 60, gap=10)
_TALL_ZOOM = 1.6  # On a tall screen the menu's rows are this much higher.
_MAIN_HEIGHT, _WAY_HEIGHT, _NOTE_HEIGHT, _GAP = 90, 46, 24, 10
_WAYS, _WAYS_HEIGHT = (
    Grid(height=_WAY_HEIGHT, least_height=30, columns=2, gap=_GAP),
    3 * _WAY_HEIGHT + 2 * _GAP,
)
_LINKS = Grid(least_width=100, columns=None, gap=10)
_MAIN, _MAIN_ROWS = styles.BANNER, (50, 24)
_WAY, _LINK = styles.SUBHEADING.sized(22), styles.HINT._replace(face="bold")


class Unfinished(NamedTuple):
    game: Overview
    resume: Callable[[], None]


class Title(Scene):
    def __init__(
        self, navigator: Navigator, begin: Callable[[str], None], unfinished: Unfinished | None
    ) -> None:
        super().__init__(navigator.stage)
        self.navigator = navigator
        self._begin = begin
        self._unfinished = unfinished
        self._shown_at = self.stage.now
        self._pager = Pager()

    def _rows(self) -> list[FRect]:
        """Return rows for Continue if there is one, the first mode, the other modes and the note."""
        menu, zoom = self.canvas.pick((_MENU, 1), (_TALL_MENU, _TALL_ZOOM))
        heights = _MAIN_HEIGHT, *[_WAY_HEIGHT] * bool(self._unfinished), _WAYS_HEIGHT, _NOTE_HEIGHT
        return rows(menu, *(zoom * height for height in heights), gap=_GAP, y=MIDDLE)

    def buttons(self) -> list[Button]:
        ways, links = self._ways_to_play(), self._links()
        *wide, grid, _note = self._rows()
        cells, foot = self.canvas.pick((_WAYS, _FOOT), (_WAYS._replace(height=math.inf), _TALL_FOOT))
        ways[0].fill, ways[0].paint = theme.GOLD, _draw_main
        return [
            *placed(zip(ways, wide, strict=False)),
            *self._pager.arrange_with_button(ways[len(wide) :], cells, grid),
            *placed(zip(links, _LINKS.cells(foot, len(links)), strict=True)),
        ]

    def _ways_to_play(self) -> list[Button]:
        """Make a button for each way to play. The first becomes the large one."""
        ways = [
            _way(name, _(mode.title), _(mode.tagline), partial(self._begin, name))
            for name, mode in LISTINGS.items()
        ]
        steps = _("Seven steps, from the first card to a full table")
        ways.append(_way("course", _("Learn to count"), steps, partial(self._open, "course")))
        daily, fixed = (
            _("The same Tour for everyone today, with a twist"),
            _("The Tour with a fixed start and one rule"),
        )
        ways.append(_way("challenges", _("Challenges"), fixed, partial(self._open, "challenges")))
        ways.append(_way("daily", _("Daily run"), daily, partial(self._open, "daily")))
        if self._unfinished:
            saved = self._unfinished.game
            name = LISTINGS[saved.mode].shown_name(saved.name)
            note = _("{table}, {amount} chips").format(table=name, amount=chips(saved.bankroll))
            ways.insert(0, _way("continue", _("Continue"), note, self._unfinished.resume))
        return ways

    def _links(self) -> list[Button]:
        link = partial(Button, box=ANYWHERE, paint=_draw_link)
        return [
            link("records", _("Records"), act=partial(self._open, "records")),
            link("plan", _("What to bet"), act=partial(self._open, "plan")),
            link("settings", _("Settings"), act=partial(self._open, "settings")),
            link("help", _("How to play"), act=partial(self._open, "help")),
            link("quit", _("Quit"), act=self.navigator.quit),
        ]

    def _open(self, name: str) -> None:
        """Open a page. The pages are imported here, so that the first frame does not wait for them."""
        from game.screens.course.menu import CourseMenu
        from game.screens.help import Help
        from game.screens.plan.page import PlanPage
        from game.screens.records import RecordsPage
        from game.screens.settings import SettingsPage
        from game.screens.tour.menus.challenges import ChallengesPage
        from game.screens.tour.menus.daily_page import DailyPage

        pages: dict[str, Callable[[Navigator], Scene]] = {
            "course": CourseMenu,
            "challenges": ChallengesPage,
            "daily": DailyPage,
            "records": RecordsPage,
            "plan": PlanPage,
            "settings": SettingsPage,
            "help": Help,
        }
        self.navigator.push(pages[name](self.navigator))

    def update(self, dt: float) -> None:
        self.stage.audio.piece = "lobby"

    def draw(self) -> None:
        draw_marquee(self.stage, self.stage.now - self._shown_at)
        super().draw()
        focused = self.focused(self.buttons())
        if focused and focused.paint is _draw_way:
            styles.HINT.draw(self.canvas, focused.note, self._rows()[-1])


def _way(name: str, label: str, note: str, act: Callable[[], None]) -> Button:
    return Button(name, label, ANYWHERE, act, note=note, paint=_draw_way)


def _inside(button: Button) -> FRect:
    return pad(button.box, 10, 0)


def _draw_main(canvas: Canvas, button: Button, state: ButtonState) -> None:
    ink, (label, note) = draw_body(canvas, button, state), rows(_inside(button), *_MAIN_ROWS, y=MIDDLE)
    _MAIN.draw(canvas, button.label, label, ink)
    styles.BODY.draw(canvas, button.note, note, ink)


def _draw_way(canvas: Canvas, button: Button, state: ButtonState) -> None:
    """Draw a button's label alone. Its note is shown under the menu while it has the focus."""
    _WAY.sized(canvas.pick(_WAY.size, 30)).draw(
        canvas, button.label, _inside(button), draw_body(canvas, button, state)
    )


def _draw_link(canvas: Canvas, button: Button, state: ButtonState) -> None:
    """Draw a link as bare words, or as a button while it has the focus."""
    ink = draw_body(canvas, button, state) if state.focused else None
    _LINK.draw(canvas, button.label, _inside(button), ink)
