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
from game.screens.kiosk.credits import draw_credits, why_no_game
from game.screens.kiosk.memory import give_back_memory
from game.screens.navigator import Navigator
from game.screens.pilot import Pilot
from game.screens.registry import cabinet_modes
from game.screens.table import TableScreen
from game.screens.tour.scores import draw_scores
from game.states.context import Exits
from game.store import Store
from game.tables.catalogue import built_in
from game.view import layout, theme
from game.view.bake import Plate
from game.view.canvas import box_at
from game.view.effects import Effects
from game.view.marquee import draw_marquee
from game.view.page import PAGE, draw_page
from game.view.scene import Scene
from game.words import _

PAGES = {"title": 10, "demo": 30, "help": 12, "scores": 10}  # and their seconds
_DRIFT = 7  # so that nothing stands still long enough to burn in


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
        canvas.drift = round(_DRIFT * math.sin(now / 9)), round(_DRIFT * math.sin(now / 14) / 2)
        if self.pilot:
            self.pilot.table.draw()
        elif self.page == "title":
            draw_marquee(self.stage, self._age)
            self._effects.draw()
            canvas.paragraph(
                _("For amusement only. Nothing is paid out."),
                box_at(0, 660, 600, 50),
                20,
                theme.MIST,
                "centre",
            )
        else:
            canvas.backdrop(None)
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
                "sign" if self.pilot else "title" if self.page == "title" else "foot",
            )

    def _invitation_box(self) -> FRect:
        if self.pilot:  # over all of the demo's buttons
            left, right = layout.rack(self.canvas.right).right + 4, layout.bar_edge(self.canvas.right) + 3
            return FRect(left, layout.BAR_Y - 5, right - left, layout.BAR_HEIGHT + 8)
        return box_at(0, 462, 400, 96) if self.page == "title" else box_at(0, 656, 400, 54)

    def _draw_invitation(self) -> None:
        title, box = self.page == "title", self._invitation_box()
        colour = theme.CORAL if self.cabinet.out_of_order else theme.CYAN
        pulse = 1 if self.stage.settings.reduced_motion else 0.6 + 0.4 * math.sin(self.stage.now * 3)
        self.canvas.glow(box, colour, 24, pulse)
        self.canvas.plate(box, Plate(theme.INK, colour, cut=6 if self.pilot else 16, line=2.5))
        if self.pilot:
            tag = FRect(box.left + 7, box.top + 7, 170, box.height - 14)
            self.canvas.plate(tag, Plate(theme.MAGENTA, None))
            self.canvas.text(_("Demo").upper(), *tag.center, 36, theme.INK, room=156, face="display")
            box = FRect(tag.right, box.top, box.right - tag.right, box.height)
        text = why_no_game(self.cabinet) or _("Press start")
        self.canvas.text(
            text.upper(), *box.center, 42 if title else 32, room=box.width - 40, face="display", neon=colour
        )
