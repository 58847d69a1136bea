"""The stack of screens, and what they share."""

import math
import random
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from game import words
from game.analysis.analyst import Analyst
from game.analysis.coach import Coach
from game.cabinet.last_exit import Exit
from game.device.display import preferred_languages
from game.device.intents import Intent, Press
from game.device.renderer import Colour
from game.paths import IS_DOWNLOAD
from game.rules import Card, Rules
from game.store import Store
from game.view.drawing import theme
from game.view.drawing.viewport import UPRIGHT
from game.view.stage import Stage
from game.view.widgets.notices import draw_tabs, draw_toast
from game.view.widgets.page import draw_doors
from game.view.widgets.scene import Scene
from game.words import _
from game.words.counting import file_fault_text
from game.worker import Pool

if TYPE_CHECKING:
    from game.modes.game import Game

NO_CHINESE_FONT = 'Chinese needs a font: install Noto Sans CJK, or run "pip install noto-cjk-sans-otc".'
NO_DOWNLOAD_FONT = "Chinese needs a font. Install Noto Sans CJK, and restart the game."
NO_CABINET_FONT = "Chinese needs a font. Install Noto Sans CJK, and restart the cabinet."
_DOORS_OPEN, _LONGEST_SHUT = 0.32, 0.6
_BAKING_A_FRAME = 0.003
_DOUBLE_CLICK = 0.3
_RETRY_SAVING = 5.0
_LETTERS_A_SECOND = 12  # a slow reader's speed


@dataclass
class Launch:
    """What the command line asked for."""

    data_dir: Path
    table: tuple[str, Rules] | None = None
    rng: random.Random | None = None
    cards: list[Card] = field(default_factory=list)  # for the top of the first shoe
    rehearsal: bool = False  # the shoe is seeded or stacked, so nothing is saved
    language: str = ""
    kiosk: bool = False
    fullscreen: bool | None = None  # None keeps the saved setting
    muted: bool = False
    last_exit: Exit = Exit.UNKNOWN  # how a cabinet's last session ended
    lesson: bool = True  # whether the Tour offers its lesson; tools turn it off
    challenge: str = ""  # The id of the challenge to start.

    @property
    def offers_lesson(self) -> bool:
        return self.lesson and not self.rehearsal


class Navigator:
    def __init__(self, stage: Stage, store: Store, launch: Launch, pool: Pool) -> None:
        self.stage = stage
        self.store = store
        self.launch = launch
        self.pool = pool
        self.coach = Coach(pool)
        self.analyst = Analyst(store, pool.analysis)
        self.screens: list[Scene] = []
        self.play: Callable[[Game], None] = lambda game: None  # the desktop sets it, to open a game
        self.running = True
        self._toast: tuple[str, float] | None = None
        self._changed_at = self._shut_at = self._opened_at = -1.0
        self._retried_at = 0.0
        self._failing = self.font_missing = False
        self._doors_shut = False  # Only while they are shut may a screen leave pictures for a later frame.
        self.use_language(launch.language or stage.settings.language)
        if store.notice:
            self.toast(store.notice, max(15, len(store.notice) / _LETTERS_A_SECOND))

    @property
    def screen(self) -> Scene:
        return self.screens[-1]

    def _screen_in_view(self) -> Scene:
        """Return the top screen, with the canvas set to its units."""
        self.stage.canvas.use(self.screen.portrait)
        return self.screen

    def show(self, screen: Scene) -> None:
        """Replace the whole stack with this screen."""
        self.open_doors()
        self.screens = []
        self.push(screen)

    def open_doors(self) -> None:
        self._shut_at = self._opened_at = self.stage.now or -1  # the first frame is not kept waiting
        self._doors_shut = True

    def push(self, screen: Scene) -> None:
        self.screens.append(screen)
        self._changed_at = self.stage.now
        self.stage.wake(1)

    def pop(self) -> None:
        self._toast = None
        self.screens.pop()
        self.push(self.screens.pop())

    def quit(self) -> None:
        self.running = False

    def set_fullscreen(self, on: bool) -> None:
        self.stage.settings.fullscreen = on
        self.stage.settings.save(self.store)
        self.stage.display.set_fullscreen(on)

    def use_language(self, code: str) -> None:
        """Switch the language, and warn if its font is missing. An empty code is the system's language."""
        self.font_missing = not self.stage.use_language(code or words.system_language(preferred_languages()))
        if self.font_missing and not self.launch.kiosk:
            self.toast(NO_DOWNLOAD_FONT if IS_DOWNLOAD else NO_CHINESE_FONT, 12)
        elif self.font_missing and self.stage.controls.servicing:  # a customer can do nothing about it
            self.toast(NO_CABINET_FONT, 8)

    def read_own_files(self) -> None:
        """Read the player's own counts and index plays, and warn if one that is in use is at fault."""
        self.stage.settings.read_own_files(self.launch.data_dir)
        if fault := self.stage.settings.own.fault_in_use:
            self.toast(file_fault_text(fault), 12)

    def toast(self, text: str, seconds: float = 3) -> None:
        self._toast = text, self.stage.now + seconds
        self.stage.wake()

    def handle(self, press: Press) -> None:
        # The second half of a double click would land on a screen that nobody has seen yet.
        if Intent.CLICK not in press.intents or self.stage.now - self._changed_at > _DOUBLE_CLICK:
            self._screen_in_view().handle(press)

    def update(self, dt: float) -> None:
        now = self.stage.now
        self._screen_in_view().update(dt)
        if self._toast and now > self._toast[1]:
            self._toast = None
            self.stage.wake()
        if self.store.failing != self._failing:
            self._failing = self.store.failing
            self.stage.wake()
        if self._failing and now - self._retried_at > _RETRY_SAVING:
            self._retried_at = now
            self.store.commit()

    def draw(self) -> None:
        canvas = self.stage.canvas
        now, calm = self.stage.now, self.stage.settings.reduced_motion
        hidden = self._doors_shut and not calm and now - self._shut_at < _LONGEST_SHUT
        just_made = now == self._shut_at and canvas.pictures.may_be_late  # making it used up this frame
        if calm or not just_made:
            with canvas.pictures.budget(_BAKING_A_FRAME if hidden else math.inf):
                self._screen_in_view().draw()
        canvas.shake = 0, 0
        with canvas.using(UPRIGHT):
            if not calm:
                self._draw_doors()
            draw_tabs(canvas, self._status())
            if self._toast:
                draw_toast(canvas, self._toast[0])

    def _draw_doors(self) -> None:
        """Draw the opening doors. They wait until the screen is whole, or for `_LONGEST_SHUT` at most."""
        canvas, now = self.stage.canvas, self.stage.now
        ready = canvas.room_shown and now != self._shut_at and not canvas.pictures.put_off
        may_wait = canvas.pictures.may_be_late and now - self._shut_at < _LONGEST_SHUT
        self._doors_shut &= may_wait and not ready
        if self._doors_shut:
            self._opened_at = now
        if (opened := (now - self._opened_at) / _DOORS_OPEN) < 1:
            draw_doors(canvas, opened if ready else 0)
            self.stage.wake()

    def _status(self) -> list[tuple[str, Colour]]:
        tabs = (
            (self._failing, _("Not saving"), theme.CORAL),
            (self.launch.rehearsal, _("Seeded or stacked: nothing is saved"), theme.GOLD),
            (self.stage.muted, _("Sound off"), theme.MIST),
        )
        return [(text, colour) for shown, text, colour in tabs if shown]
