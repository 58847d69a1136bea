"""Draws the cards of the full-table step. It knows only the events shown so far, so it gives no card away."""

from dataclasses import dataclass, field
from functools import partial

from pygame import FRect

from game.modes.course.full_table import Cleared, Happening, Shuffled, Staked, Turned, seats_at
from game.modes.course.setup import Setup
from game.rules import CHIP, Card, Outcome, events
from game.screens.course.pictures import PANEL, draw_tag
from game.view.drawing import styles, theme
from game.view.drawing.bake import Plate
from game.view.drawing.canvas import box_at
from game.view.drawing.containers import END, REST, START, columns, pad, place, rows
from game.view.stage import Stage
from game.view.table import layout
from game.view.table.sprites import FLIP, TRAVEL, CardSprite, draw_stack
from game.view.widgets.tray import draw_tray
from game.words import _
from game.words.counting import signed
from game.words.rule_names import decks_text, outcome_name, total_text

_DEALER, _SEATS = box_at(0, 276, 420, 150), box_at(0, 476, 930, 200)
_TRAY, _SHOE, _NOTICE = box_at(-350, 240, 160, 270), box_at(370, 280, 92, 120), box_at(0, 330, 480, 64)
_CARD_HEIGHT, _LABEL_HEIGHT, _LABEL_WIDTH, _CHIP_WIDTH = 116, 26, 150, 36
_DECKS = box_at(_SHOE.centerx, _SHOE.bottom + _LABEL_HEIGHT * 0.7, _LABEL_WIDTH, _LABEL_HEIGHT)
_FIRST_CARDS = 0.6  # a share of the pace, since a dealer deals the first cards without waiting
_RESULTS, _SHUFFLE = 2.5, 1.8  # how long results stay (times the pace), and a shuffle takes (seconds)
_TAG_ZOOM = 0.7


@dataclass
class _Hand:
    seat: int  # or `events.DEALER`
    sprites: list[CardSprite] = field(default_factory=list)
    total: str = ""
    outcome: Outcome | None = None


class Felt:
    def __init__(self, stage: Stage, setup: Setup) -> None:
        self._stage, self._canvas, self._setup = stage, stage.canvas, setup
        self._seats = seats_at(setup)
        self._leaving: list[CardSprite] = []
        self._in_tray = 0
        self._notice = ""
        self._clear()

    def _clear(self) -> None:
        self._dealer, self._hands = _Hand(events.DEALER), [_Hand(seat) for seat in range(self._seats)]
        self._active: int | None = None
        self._stake = 0

    @property
    def _sprites(self) -> list[CardSprite]:
        return [sprite for hand in (self._dealer, *self._hands) for sprite in hand.sprites]

    @property
    def moving(self) -> bool:
        return any(sprite.moving for sprite in (*self._sprites, *self._leaving))

    def update(self, dt: float) -> None:
        for sprite in (*self._sprites, *self._leaving):
            sprite.calm = self._stage.settings.reduced_motion
            sprite.update(dt)
        self._leaving = [sprite for sprite in self._leaving if sprite.moving]

    def show(self, happening: Happening) -> float:
        """Show one happening, and return the seconds to wait before the next."""
        pace = self._setup.options.pace
        match happening:
            case events.CardDealt(index, card, total, soft):
                hand = self._dealer if index == events.DEALER else self._hands[index]
                self._turn_over(hand, self._deal(hand), card, total_text(total, soft), TRAVEL / 2)
                return pace * (_FIRST_CARDS if len(hand.sprites) <= 2 else 1)
            case events.HoleDealt():
                self._deal(self._dealer)
            case events.HoleShown(card, total, soft):
                self._turn_over(self._dealer, self._dealer.sprites[1], card, total_text(total, soft), 0)
            case events.HandSplit(index, total, soft):
                first = self._hands[index]
                first.total = total_text(total, soft)
                self._hands.insert(index + 1, _Hand(first.seat, [first.sprites.pop()], first.total))
                self._arrange()
            case events.HandEnded(index, outcome) | events.HandSettled(index, outcome):
                self._hands[index].outcome = outcome
                return 0
            case events.DealerCalled():
                self._active = None
            case events.RoundSettled():
                return max(pace * _RESULTS, TRAVEL + FLIP)
            case Turned(index):
                self._active = index
                return pace * (self._hands[index].seat != self._seats // 2)
            case _:
                return self._show_between_rounds(happening)
        return pace

    def _show_between_rounds(self, happening: Happening) -> float:
        match happening:
            case Shuffled(running):
                self._in_tray = 0
                self._notice = _("A fresh shoe. The count starts at {count}.").format(count=signed(running))
                self._stage.sound("shuffle")
                return _SHUFFLE
            case Staked(chips):
                self._stake, self._notice = chips * CHIP, ""
                self._stage.sound("chips")
            case Cleared(in_tray):
                self._leaving, self._in_tray = self._sprites, in_tray
                for sprite in self._leaving:
                    sprite.discard(_TRAY.center)
                self._clear()
                self._stage.sound("sweep")
        return 0

    def _deal(self, hand: _Hand) -> CardSprite:
        hand.sprites.append(CardSprite(_SHOE.center, _CARD_HEIGHT))
        self._arrange()
        self._stage.sound("slide")
        return hand.sprites[-1]

    def _turn_over(self, hand: _Hand, sprite: CardSprite, card: Card, total: str, after: float) -> None:
        sprite.turn_over(card, after, partial(setattr, hand, "total", total))

    def _places(self) -> list[tuple[_Hand, FRect, FRect]]:
        """Return each hand with the boxes for its cards and its label."""
        cells = columns(_SEATS, *[REST] * len(self._hands), gap=6)
        boxes = [rows(cell, _CARD_HEIGHT + 8, _LABEL_HEIGHT) for cell in (_DEALER, *cells)]
        return [
            (hand, cards, place(label, _LABEL_WIDTH))
            for hand, (cards, label) in zip((self._dealer, *self._hands), boxes, strict=True)
        ]

    def _arrange(self) -> None:
        for hand, box, _label in self._places():
            fan = layout.fit_hand(len(hand.sprites), *box.center, box.width, _CARD_HEIGHT)
            for sprite, middle in zip(hand.sprites, fan.cards, strict=True):
                sprite.height = fan.card_height
                sprite.move_to(middle)

    def draw(self, *, explained: bool) -> None:
        """Draw the table. With `explained`, the cards show their tags and the tray shows its ruler."""
        canvas = self._canvas
        draw_tray(canvas, _TRAY, self._in_tray, self._setup.shoe_size, ruler=explained)
        canvas.art("shoe", *_SHOE.center, _SHOE.width)
        canvas.put(canvas.card("back", _SHOE.height * 0.75), *_SHOE.center)
        styles.SMALL_STRONG.draw(canvas, decks_text(self._setup.rules), _DECKS)
        active = None if self._active is None else self._hands[self._active]
        for hand, cards, label in self._places():
            self._draw_seat(hand, cards, label, active=hand is active)
        for sprite in (*self._leaving, *self._sprites):
            sprite.draw(canvas)
        for sprite in self._sprites if explained else ():
            if sprite.card:
                corner = place(sprite.box, sprite.box.width * 0.4, _LABEL_HEIGHT, x=START, y=END)
                draw_tag(canvas, self._setup.count.tag(sprite.card), *corner.center, _TAG_ZOOM)
        if self._notice:
            canvas.plate(_NOTICE, PANEL)
            styles.LARGE_STRONG.draw(canvas, self._notice, pad(_NOTICE, 12))

    def _draw_seat(self, hand: _Hand, cards: FRect, label: FRect, *, active: bool) -> None:
        canvas, own = self._canvas, hand.seat == self._seats // 2
        if hand is not self._dealer and not hand.sprites:
            canvas.ring(*cards.center, _CHIP_WIDTH, theme.GOLD if own else theme.BRASS, 2, 0.15)
        if own and self._stake:
            draw_stack(canvas, self._stake, label.centerx, label.bottom + _CHIP_WIDTH * 0.7, _CHIP_WIDTH)
        landed = all(sprite.face_up for sprite in hand.sprites)
        text = outcome_name(hand.outcome) if hand.outcome and landed else hand.total
        if own and len(self._hands) <= self._seats + 1:
            text = " · ".join(filter(None, (_("You"), text)))
        if text:
            edge = theme.CYAN if active else theme.GOLD if own else theme.SLATE
            canvas.plate(label, Plate(theme.INK, edge, cut=6, line=2.5 if active else 1.5))
            styles.SMALL_STRONG.draw(canvas, text, pad(label, 4, 0), theme.GOLD if own else theme.IVORY)
