"""The attract loop: the title, demos, the buttons, how to join and to play, and the boards."""

import itertools
import math
import random
from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect

from game.cabinet.cabinet import Cabinet
from game.cabinet.initials import shown_boards
from game.device.intents import Intent, Press
from game.device.renderer import Colour
from game.modes.casino import Casino
from game.modes.tour import Tour, load_plan
from game.modes.tour.boards import OF_OLD_VERSIONS, OF_WINNERS, WEEK, WINNERS, board_title
from game.modes.tour.scores import BOARD, NOBODY
from game.modes.versus import Versus
from game.rules.reading.spelling import printable
from game.screens.help import draw_basics
from game.screens.kiosk.credits import SCENE_NOTICE, draw_credits, place_at
from game.screens.kiosk.demos import CasinoDemo, Demo, TourDemo, VersusDemo
from game.screens.kiosk.joining import draw_joining
from game.screens.kiosk.memory import give_back_memory
from game.screens.kiosk.panel_guide import draw_panel_guide
from game.screens.kiosk.prices import price_text, why_no_game
from game.screens.navigator import Navigator
from game.screens.tour.results.scores import draw_scores
from game.view.drawing import styles, theme
from game.view.drawing.bake import Plate
from game.view.drawing.canvas import box_at
from game.view.drawing.containers import REST, columns, pad
from game.view.drawing.viewport import UPRIGHT, Portrait, stretched
from game.view.table import layout
from game.view.table.effects import Effects
from game.view.widgets.marquee import draw_marquee
from game.view.widgets.page import PAGE, draw_page
from game.view.widgets.scene import Scene
from game.words import _, ngettext, number

# The seconds for which each page is shown. A page with nothing to show, such as an empty board, is skipped.
PAGES = {"title": 10, "demo": 45, "buttons": 10, "versus": 35, "join": 8, "help": 12, "scores": 10}
_BOARDS = {"scores": BOARD} | {board: board for board in (WEEK, WINNERS, *OF_OLD_VERSIONS)}  # by page
PAGES |= {page: 7 for page in _BOARDS if page not in PAGES}
_AFTER_A_GAME = "title", "buttons", "join"  # the pages that follow a player's game and the demos
_AT_THE_BAR = 4  # the seconds for which a demo goes on, once it has left its table
_DRIFT = 7  # how far the picture drifts, so that nothing burns into the screen
_DRIFT_ACROSS, _DRIFT_DOWN = 9, 14  # seconds for each radian of the drift's sine waves
_PULSE_MIDDLE, _PULSE_SWING, _PULSE_RATE = 0.6, 0.4, 3


class _TitleBoxes(NamedTuple):
    venue: FRect
    venue_line: FRect
    to_beat: FRect
    invitation: FRect
    terms: FRect
    disclaimer: FRect


_WIDE = _TitleBoxes(
    *(box_at(0, 301, 720, 36), box_at(0, 335, 720, 30), box_at(0, 380, 400, 44)),
    *(box_at(0, 462, 400, 96), box_at(0, 588, 400, 36), box_at(0, 660, 600, 50)),
)
_TALL = _TitleBoxes(
    *(box_at(0, 690, 680, 44), box_at(0, 730, 680, 34), box_at(0, 796, 560, 64)),
    *(box_at(0, 930, 560, 150), box_at(0, 1130, 560, 52), box_at(0, 1215, 480, 50)),
)
_TO_BEAT_PLATE, _TERMS_PLATE = Plate(theme.INK, theme.MAGENTA, cut=8), Plate(theme.INK, None, cut=6)
_ON_PAGE = box_at(0, 656, 400, 54)
_INVITATION, _GLOW = Plate(theme.INK, theme.CYAN, cut=16, line=2.5), 24
_TAG_WIDTH, _INVITATION_WIDTH = 116, 330
_DEMO_INVITATION = _INVITATION._replace(cut=6)
_LARGE_INVITATION, _DEMO_TAG = styles.TITLE.sized(42), styles.TITLE.sized(36)


class Attract(Scene):
    def __init__(self, navigator: Navigator, cabinet: Cabinet, start: Callable[[], None]) -> None:
        super().__init__(navigator.stage)
        self.navigator = navigator
        self.cabinet = cabinet
        self._start = start
        self._pages = filter(self._is_on_offer, itertools.cycle(PAGES))
        self._rng = random.Random()
        self._charms_shown: list[str] = []  # by the previous demo of the Tour
        self._effects = Effects(self.stage)
        self._turn()

    def _turn(self) -> None:
        boards = shown_boards(self.navigator.store)
        self.page = next(page for page in self._pages if page not in _BOARDS or boards[_BOARDS[page]])
        self._top, self._age = boards[_BOARDS.get(self.page, BOARD)], 0.0
        self.demo = self._deal_demo()
        self._gives_back = self.page in _AFTER_A_GAME and self.stage.now > 0  # a stall is not seen here
        self.navigator.open_doors()

    def _offers(self, mode: str) -> bool:
        return self.cabinet.options.modes in ("both", mode)

    def _is_on_offer(self, page: str) -> bool:
        if page == "demo":
            return self._offers(Tour.mode) or self._offers(Casino.mode)
        return page != "versus" or self._offers(Versus.mode)

    def _deal_demo(self) -> Demo | None:
        if self.page == "demo":
            if not self._offers(Tour.mode):
                return CasinoDemo(self.navigator, self._rng)
            demo = TourDemo(self.navigator, self._rng, self._charms_shown)
            self._charms_shown = demo.charms
            return demo
        return VersusDemo(self.navigator, self._rng) if self.page == "versus" else None

    @property
    def portrait(self) -> Portrait:
        if self.demo:
            return self.demo.table.portrait
        return UPRIGHT if self.page == "title" else stretched(PAGE)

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
        if self.demo:
            self.demo.update(dt)
            if self.demo.table.machine.state.page:
                self._age = max(self._age, PAGES[self.page] - _AT_THE_BAR)
        elif self.page == "title" and self._age % 2.5 < dt:
            self._effects.coins((math.copysign(self.canvas.pick(334, 160), self._age % 5 - 2), 470), 14)
        self._effects.update(dt, 1)
        self.stage.audio.piece = "lobby"

    def draw(self) -> None:
        canvas, now = self.canvas, self.stage.now
        canvas.drift = (
            round(_DRIFT * math.sin(now / _DRIFT_ACROSS)),
            round(_DRIFT * math.sin(now / _DRIFT_DOWN) / 2),
        )
        canvas.use(self.portrait)  # The page may have turned since this frame began.
        if self.demo:
            self.demo.table.draw()
            self._draw_demo_bar(self.demo)
        elif self.page == "title":
            self._draw_title()
        else:
            self._draw_page()
        if not self.cabinet.out_of_order:  # the invitation already says "Out of order"
            place = place_at(self.demo.table) if self.demo else "title" if self.page == "title" else "foot"
            with canvas.using(UPRIGHT):
                draw_credits(self.stage, self.cabinet, place)

    @property
    def _boxes(self) -> _TitleBoxes:
        return self.canvas.pick(_WIDE, _TALL)

    def _draw_title(self) -> None:
        draw_marquee(self.stage, self._age)
        self._effects.draw()
        self._draw_venue()
        self._draw_offer()
        text = _("For amusement only. Nothing is paid out.")
        styles.HINT.wrap(self.canvas, text, self._boxes.disclaimer, middle=False)
        self._draw_frame(self._boxes.invitation, _INVITATION)
        self._invite(self._boxes.invitation, _LARGE_INVITATION.sized(self.canvas.pick(42, 64)))

    def _draw_page(self) -> None:
        canvas = self.canvas
        canvas.backdrop(theme.LOBBY)
        titles = {"buttons": _("Controls"), "join": _("How to join"), "help": _("How to play")}
        draw_page(canvas, PAGE, titles.get(self.page) or board_title(_BOARDS[self.page]))
        if self.page == "buttons":
            draw_panel_guide(self.stage)
        elif self.page == "join":
            draw_joining(self.stage, self.cabinet)
        elif self.page == "help":
            draw_basics(self.stage)
        else:
            draw_scores(canvas, self._top, winners=self.page in OF_WINNERS)
        self._draw_frame(_ON_PAGE, _INVITATION)
        self._invite(_ON_PAGE, styles.TITLE)

    def _draw_venue(self) -> None:
        options = self.cabinet.options
        if name := printable(options.venue):
            styles.HEADING.draw(self.canvas, name, self._boxes.venue)
        if line := printable(options.venue_line):
            styles.LARGE.draw(self.canvas, line, self._boxes.venue_line)

    def _draw_offer(self) -> None:
        """Draw the score to beat, and what a credit buys."""
        canvas = self.canvas
        if self._offers(Tour.mode):
            canvas.plate(self._boxes.to_beat, _TO_BEAT_PLATE)
            styles.SUBHEADING.draw(canvas, self._score_to_beat(), pad(self._boxes.to_beat, 14, 0))
        if self.cabinet.price:
            canvas.plate(self._boxes.terms, _TERMS_PLATE)
            styles.BODY.draw(canvas, self._terms(), pad(self._boxes.terms, 10, 0))

    def _score_to_beat(self) -> str:
        if not self._top:
            return _("Set the Tour's first high score!")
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
        if self._offers(Tour.mode):
            count = min(options.tour_floors, len(load_plan().floors))
            text = ngettext(
                "A credit buys {count} floor of the Tour", "A credit buys {count} floors of the Tour", count
            )
        else:
            count = options.casino_rounds
            text = ngettext("A credit buys {count} round", "A credit buys {count} rounds", count)
        return text.format(count=count)

    def _draw_demo_bar(self, demo: Demo) -> None:
        """Cover the demo's buttons with a tag, a line on what is being shown and the invitation."""
        canvas = self.canvas
        if place_at(demo.table) == "scene":
            with canvas.using(UPRIGHT):
                self._draw_frame(SCENE_NOTICE, _DEMO_INVITATION)
                self._invite(self._draw_tag(SCENE_NOTICE), styles.TITLE)
            return
        lesser, main = layout.bar(canvas.right, _INVITATION_WIDTH)
        for box in canvas.pick([lesser.union(main)], [lesser, main]):
            self._draw_frame(pad(box, canvas.pick(-4, -2)), _DEMO_INVITATION)
        styles.LARGE.wrap(canvas, demo.caption, pad(self._draw_tag(lesser), 6, 0), theme.GOLD)
        self._invite(main, _LARGE_INVITATION.sized(canvas.pick(32, 60)))

    def _draw_tag(self, box: FRect) -> FRect:
        """Draw the tag that marks a demo at the box's left, and return the rest of the box."""
        tag, rest = columns(pad(box, 3), _TAG_WIDTH, REST)
        self.canvas.plate(tag, Plate(theme.MAGENTA, None))
        _DEMO_TAG.draw(self.canvas, _("Demo"), pad(tag, 7, 0), theme.INK)
        return rest

    @property
    def _colour(self) -> Colour:
        return theme.CORAL if self.cabinet.out_of_order else theme.CYAN

    def _draw_frame(self, box: FRect, plate: Plate) -> None:
        pulse = _PULSE_MIDDLE + _PULSE_SWING * math.sin(self.stage.now * _PULSE_RATE)
        self.canvas.cover(box)
        self.canvas.glow(box, self._colour, _GLOW, 1 if self.stage.settings.reduced_motion else pulse)
        self.canvas.plate(box, plate._replace(edge=self._colour))

    def _invite(self, box: FRect, style: styles.Style) -> None:
        text = why_no_game(self.cabinet) or _("Press start")
        style.draw(self.canvas, text, pad(box, 12, 0), neon=self._colour)
