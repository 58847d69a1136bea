"""The attract loop: the title, a demo, how to play and the high scores."""

import itertools
import math
import random
from collections.abc import Callable

from pygame import FRect

from game.cabinet.cabinet import Cabinet
from game.device.intents import Intent, Press
from game.modes.tour.scores import HighScores
from game.rules import Bet
from game.screens.help import draw_basics
from game.screens.kiosk.credits import SCENE_NOTICE, draw_credits, place_at, why_no_game
from game.screens.kiosk.memory import give_back_memory
from game.screens.navigator import Navigator
from game.screens.pilot import Pilot
from game.screens.registry import cabinet_modes
from game.screens.table import TableScreen
from game.screens.tour.scores import draw_scores
from game.states.context import Exits
from game.store import Store
from game.tables.catalogue import built_in
from game.view import layout, styles, theme
from game.view.bake import Plate
from game.view.canvas import box_at
from game.view.containers import REST, columns, pad
from game.view.effects import Effects
from game.view.marquee import draw_marquee
from game.view.page import PAGE, draw_page
from game.view.scene import Scene
from game.words import _

PAGES = {"title": 10, "demo": 30, "help": 12, "scores": 10}  # and their seconds
_DRIFT = 7  # so that nothing stands still long enough to burn in
_DRIFT_ACROSS, _DRIFT_DOWN = 9, 14  # the seconds that each takes for a radian
_PULSE_MIDDLE, _PULSE_SWING, _PULSE_RATE = 0.6, 0.4, 3
_DISCLAIMER = box_at(0, 660, 600, 50)
_ON_TITLE, _ON_PAGE = box_at(0, 462, 400, 96), box_at(0, 656, 400, 54)
_INVITATION, _GLOW = Plate(theme.INK, theme.CYAN, cut=16, line=2.5), 24
_CLEAR_OF_RACK = 3.5, -1
_TAG_SHARE = 0.25
_DEMO_INVITATION = _INVITATION._replace(cut=6)
_LARGE_INVITATION, _DEMO_TAG = styles.TITLE.sized(42), styles.TITLE.sized(36)


class Attract(Scene):
    def __init__(self, navigator: Navigator, cabinet: Cabinet, start: Callable[[], None]) -> None:
        super().__init__(navigator.stage)
        self.navigator = navigator
        self.cabinet = cabinet
        self._start = start
        self._pages = itertools.cycle(PAGES)
        self._demos = itertools.cycle(itertools.product(built_in().items(), cabinet_modes()))
        self._effects = Effects(self.stage)
        self._turn()

    def _turn(self) -> None:
        self.page, self._age = next(self._pages), 0.0
        self.pilot = self._deal_demo() if self.page == "demo" else None
        if self.page == "title" and self.stage.now:  # where the pause is not seen
            give_back_memory()
        self._top = HighScores(self.navigator.store).top()
        self.navigator.open_doors()

    def _deal_demo(self) -> Pilot:
        """Real hands, on a store of their own, so that no meter or score is touched."""
        (key, rules), mode = next(self._demos)
        rng = (
            random.Random(21) if self.navigator.launch.rng else None
        )  # a seeded cabinet repeats its demo too
        game = mode.new_game(
            key if mode.needs_table else mode.name, rules, Store(), self.navigator.coach, rng
        )
        if mode.needs_table:
            game.last_bets = (Bet(rules.min_bet * 2),) * rules.spots
        return Pilot(TableScreen(self.navigator, game, Exits(lambda ended: ended, lambda: None)), thinks=0.7)

    def handle(self, press: Press) -> bool:
        if Intent.CONFIRM in press.intents or Intent.CLICK in press.intents:
            refused = why_no_game(self.cabinet)
            self.stage.hushed = False
            self.stage.sound("deny" if refused else "select")
            if not refused:
                self._start()
        elif press.direction and not press.repeated:
            self._turn()
        return True

    def update(self, dt: float) -> None:
        self.stage.wake()
        self._age += dt
        if self._age > PAGES[self.page]:
            self._turn()
        if self.pilot:
            self.pilot.update(dt)
            self.pilot.table.update(dt)
        elif self.page == "title" and self._age % 2.5 < dt:
            self._effects.coins((math.copysign(334, self._age % 5 - 2), 470), 14)
        self._effects.update(dt, 1)
        self.stage.audio.piece = "lobby"

    def draw(self) -> None:
        canvas, now = self.canvas, self.stage.now
        canvas.drift = (
            round(_DRIFT * math.sin(now / _DRIFT_ACROSS)),
            round(_DRIFT * math.sin(now / _DRIFT_DOWN) / 2),
        )
        if self.pilot:
            self.pilot.table.draw()
        elif self.page == "title":
            draw_marquee(self.stage, self._age)
            self._effects.draw()
            styles.HINT.wrap(canvas, _("For amusement only. Nothing is paid out."), _DISCLAIMER, middle=False)
        else:
            canvas.backdrop(theme.LOBBY)
            draw_page(canvas, PAGE, _("How to play") if self.page == "help" else _("High scores"))
            if self.page == "help":
                draw_basics(self.stage)
            else:
                draw_scores(canvas, self._top)
        self._draw_invitation()
        if not self.cabinet.out_of_order:  # which the invitation says
            draw_credits(
                self.stage,
                self.cabinet,
                place_at(self.pilot.table) if self.pilot else "title" if self.page == "title" else "foot",
            )

    def _invitation_box(self) -> FRect:
        if self.pilot and place_at(self.pilot.table) == "scene":
            return SCENE_NOTICE
        if self.pilot:  # over all of the demo's buttons
            rack = layout.rack(self.canvas.right)
            bar = FRect(rack.topright, (layout.bar_edge(self.canvas.right) - rack.right, rack.height))
            return pad(bar, 0.5, -4).move(_CLEAR_OF_RACK)
        return _ON_TITLE if self.page == "title" else _ON_PAGE

    def _draw_invitation(self) -> None:
        title, box = self.page == "title", self._invitation_box()
        colour = theme.CORAL if self.cabinet.out_of_order else theme.CYAN
        pulse = _PULSE_MIDDLE + _PULSE_SWING * math.sin(self.stage.now * _PULSE_RATE)
        self.canvas.cover(box)
        self.canvas.glow(box, colour, _GLOW, 1 if self.stage.settings.reduced_motion else pulse)
        self.canvas.plate(box, (_DEMO_INVITATION if self.pilot else _INVITATION)._replace(edge=colour))
        if self.pilot:
            tag, box = columns(pad(box, 7), box.width * _TAG_SHARE, REST)
            self.canvas.plate(tag, Plate(theme.MAGENTA, None))
            _DEMO_TAG.draw(self.canvas, _("Demo"), pad(tag, 7, 0), theme.INK)
        text = why_no_game(self.cabinet) or _("Press start")
        (_LARGE_INVITATION if title else styles.TITLE).draw(self.canvas, text, pad(box, 20, 0), neon=colour)
