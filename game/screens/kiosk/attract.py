"""The attract loop: the title, a demo, the buttons, how to play and the high scores."""

import itertools
import math
from collections.abc import Callable

from pygame import FRect

from game.cabinet.cabinet import Cabinet
from game.cabinet.initials import shown_boards
from game.device.intents import Intent, Press
from game.modes.casino import Casino
from game.modes.game import Game
from game.modes.tour import Tour, demo, load_plan
from game.modes.tour.boards import WEEK, WINNERS, board_title
from game.modes.tour.scores import BOARD, NOBODY
from game.modes.versus import Versus
from game.rules import Bet, Rules
from game.rules.reading.spelling import printable
from game.screens.help import draw_basics
from game.screens.kiosk.credits import SCENE_NOTICE, draw_credits, place_at
from game.screens.kiosk.memory import give_back_memory
from game.screens.kiosk.panel_guide import draw_panel_guide
from game.screens.kiosk.prices import price_text, why_no_game
from game.screens.navigator import Navigator
from game.screens.pilot import Pilot
from game.screens.table_screen import TableScreen
from game.screens.tour.results.scores import draw_scores
from game.states.context import Exits
from game.store import Store
from game.view.drawing import styles, theme
from game.view.drawing.bake import Plate
from game.view.drawing.canvas import box_at
from game.view.drawing.containers import REST, columns, pad
from game.view.table import layout
from game.view.table.effects import Effects
from game.view.widgets.marquee import draw_marquee
from game.view.widgets.page import PAGE, draw_page
from game.view.widgets.scene import Scene
from game.words import _, ngettext, number

# The seconds for which each page is shown.
PAGES = {"title": 10, "demo": 50, "buttons": 10, "help": 12, "scores": 10, "week": 8, "winners": 8}
_BOARDS = {"scores": BOARD, "week": WEEK, "winners": WINNERS}  # by page; an empty board is skipped
_AFTER_A_GAME = "title", "buttons"  # the pages that follow a player's game and the demo
_AT_THE_BAR = 4  # the seconds for which the demo goes on, once it has broken the bank
_DRIFT = 7  # how far the picture drifts, so that nothing burns into the screen
_DRIFT_ACROSS, _DRIFT_DOWN = 9, 14  # seconds for each radian of the drift's sine waves
_PULSE_MIDDLE, _PULSE_SWING, _PULSE_RATE = 0.6, 0.4, 3
_DISCLAIMER = box_at(0, 660, 600, 50)
_VENUE, _VENUE_LINE = box_at(0, 301, 720, 36), box_at(0, 335, 720, 30)
_TO_BEAT, _TO_BEAT_PLATE = box_at(0, 380, 400, 44), Plate(theme.INK, theme.MAGENTA, cut=8)
_TERMS, _TERMS_PLATE = box_at(0, 588, 400, 36), Plate(theme.INK, None, cut=6)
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
        self._effects = Effects(self.stage)
        self._turn()

    def _turn(self) -> None:
        self.page, self._age = next(self._pages), 0.0
        self.pilot = self._deal_demo() if self.page == "demo" else None
        self._gives_back = self.page in _AFTER_A_GAME and self.stage.now > 0  # a stall is not seen here
        self._top = shown_boards(self.navigator.store)[_BOARDS.get(self.page, BOARD)]
        if self.page in _BOARDS and not self._top:
            self._turn()
        self.navigator.open_doors()

    @property
    def _offers_tour(self) -> bool:
        return self.cabinet.options.modes in ("both", Tour.mode)

    def _deal_demo(self) -> Pilot:
        game = demo.demo_tour(self.navigator.coach) if self._offers_tour else self._casino_demo()
        table = TableScreen(self.navigator, game, Exits(lambda ended: ended, lambda: None))
        return Pilot(table, demo.MOVES, thinks=0.7)

    def _casino_demo(self) -> Game:
        """Make a Casino demo that always deals the same hands. It has its own store, so it saves nothing."""
        game = Casino("strip", Rules(), Store(), self.navigator.coach)
        game.last_bets = (Bet(game.rules.max_bet // 5),)
        game.shoe.stack(demo.CARDS)
        return game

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
        if self._gives_back:  # not in `_turn`: the last table is still in use while it opens this screen
            self._gives_back = False
            give_back_memory(self.canvas)
        if self.pilot:
            self.pilot.update(dt)
            self.pilot.table.update(dt)
            if self.pilot.table.machine.state.page:
                self._age = max(self._age, PAGES["demo"] - _AT_THE_BAR)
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
            self._draw_venue()
            self._draw_offer()
            styles.HINT.wrap(canvas, _("For amusement only. Nothing is paid out."), _DISCLAIMER, middle=False)
        else:
            canvas.backdrop(theme.LOBBY)
            titles = {"buttons": _("Controls"), "help": _("How to play")}
            draw_page(canvas, PAGE, titles.get(self.page) or board_title(_BOARDS[self.page]))
            if self.page == "buttons":
                draw_panel_guide(self.stage)
            elif self.page == "help":
                draw_basics(self.stage)
            else:
                draw_scores(canvas, self._top, winners=self.page == "winners")
        self._draw_invitation()
        if not self.cabinet.out_of_order:  # the invitation already says "Out of order"
            draw_credits(
                self.stage,
                self.cabinet,
                place_at(self.pilot.table) if self.pilot else "title" if self.page == "title" else "foot",
            )

    def _draw_venue(self) -> None:
        options = self.cabinet.options
        if name := printable(options.venue):
            styles.HEADING.draw(self.canvas, name, _VENUE)
        if line := printable(options.venue_line):
            styles.LARGE.draw(self.canvas, line, _VENUE_LINE)

    def _draw_offer(self) -> None:
        """Draw the score to beat, and what a credit buys."""
        canvas = self.canvas
        if self._offers_tour:
            canvas.plate(_TO_BEAT, _TO_BEAT_PLATE)
            styles.SUBHEADING.draw(canvas, self._score_to_beat(), pad(_TO_BEAT, 14, 0))
        if self.cabinet.price:
            canvas.plate(_TERMS, _TERMS_PLATE)
            styles.BODY.draw(canvas, self._terms(), pad(_TERMS, 10, 0))

    def _score_to_beat(self) -> str:
        if not self._top:
            return _("Set the first high score!")
        best = self._top[0]
        signed = best.initials != NOBODY
        text = _("Score to beat: {score} by {initials}") if signed else _("Score to beat: {score}")
        return text.format(
            score=number(best.points) + "+" * best.continued, initials=printable(best.initials)
        )

    def _terms(self) -> str:
        options, ledger = self.cabinet.options, self.cabinet.ledger
        if ledger.credits or ledger.coins:  # the credits have replaced the price, so show the price here
            return price_text(self.cabinet)
        if options.modes == Versus.mode:
            return _("Each player costs a credit")
        if self._offers_tour:
            count = min(options.tour_floors, len(load_plan().floors))
            text = ngettext(
                "A credit buys {count} floor of the Tour", "A credit buys {count} floors of the Tour", count
            )
        else:
            count = options.casino_rounds
            text = ngettext("A credit buys {count} round", "A credit buys {count} rounds", count)
        return text.format(count=count)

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
