"""Things that move across the felt."""

import math
import random
from collections.abc import Callable

from pygame import FRect

from game.modes.draft import stack_of
from game.rules import CHIP, Card
from game.view.drawing import bake, ornaments, theme
from game.view.drawing.canvas import Canvas, Point, box_at
from game.view.drawing.motion import Jump, approach, between, ease_out, overshoot
from game.words import _

TRAVEL = 0.38
CROSSING = 0.62
FLIP = 0.22
PEEK = 0.45
TOKEN = 56  # the width of a free stake's token
_EDGE_ON, _READABLE = 0.5, 0.8  # Shares of a flip. At the second, the face has four fifths of its width.
_SHOE_HEIGHT = 84  # A card's height in the shoe or the tray.
_ARC, _SPIN = 46, 34  # How far a card rises, and by how many degrees it spins, on its way from the shoe.
_HOP, _RAISED = 26, 10


class CardSprite:
    """A card on the felt. It is told which card it is only by `turn_over`, so it cannot give it away."""

    def __init__(self, start: Point, height: float) -> None:
        self.card: Card | None = None
        self.height = height
        self._drawn_height = 0.0  # it follows `height` as soon as that size is baked
        self.lift = 0.0  # the seconds left of a peek
        self.jump = Jump()
        self.gilding = 0  # layers
        self.pointed_at = False
        self.calm = False  # With reduced motion, it goes straight to its place and does not jump.
        self._raised = 0.0
        self._tilt = random.choice((-2, -1, 1, 2))
        self._from = self._to = start
        self._travel = 0.0
        self._from_shoe = True
        self._to_tray = False
        self._swing = 0.0  # how far it rises on its way to another hand; it dips if this is negative
        self._turn = 0.0  # from 0 to 1
        self._seen: Callable[[], None] | None = None

    @property
    def place(self) -> Point:
        if self._swing and not self.calm:
            x, y = between(self._from, self._to, (1 - math.cos(math.pi * self._travel)) / 2)
            return x, y - self._swing * math.sin(math.pi * self._travel)
        if self.calm or not self._from_shoe:
            return between(self._from, self._to, ease_out(self._travel))
        x, y = between(self._from, self._to, self._thrown)
        return x, y - _ARC * math.sin(math.pi * min(1, self._thrown))

    @property
    def _thrown(self) -> float:
        """The share of the way from the shoe. The card gathers speed, overshoots a little and settles."""
        return overshoot(self._travel**1.6)

    @property
    def box(self) -> FRect:
        return box_at(*self._to, self.height * 5 / 7, self.height)

    @property
    def stirring(self) -> bool:
        """Whether it is hopping or rising under the pointer. That needs frames, but holds no round up."""
        return self.jump.moving or self._raised != _RAISED * self.pointed_at

    @property
    def face_up(self) -> bool:
        """Whether the face can be read. Until then, no total or sound may give the card away."""
        return self._turn >= _READABLE

    @property
    def airborne(self) -> bool:
        return (self._from_shoe or bool(self._swing)) and self._travel < 1

    @property
    def moving(self) -> bool:
        return self._travel < 1 or self.lift > 0 or (self.card is not None and self._turn < 1)

    def turn_over(self, card: Card, after: float, seen: Callable[[], None]) -> None:
        """Turn the card face up in `after` seconds. `seen` is called once the face can be read."""
        self.card, self._turn, self._seen = card, -after / FLIP, seen

    def move_to(self, place: Point) -> None:
        if place != self._to and self._travel >= 1:
            self._from, self._travel, self._from_shoe = self._to, 0, False
        self._to = place

    def cross_to(self, place: Point, swing: float) -> None:
        """Carry the card to another hand, in an arc that is slow enough to follow."""
        self._from, self._to, self._travel, self._from_shoe, self._swing = self._to, place, 0, False, swing

    def put_at(self, place: Point) -> None:
        """Move the card with no animation, as when the sleeve carries it."""
        self._from = self._to = place
        self._travel, self._from_shoe = 1, False

    def discard(self, tray: Point) -> None:
        self._from, self._to, self._travel = self.place, tray, 0
        self._from_shoe, self._to_tray = False, True

    def update(self, dt: float) -> None:
        self._travel = min(1, self._travel + dt / (CROSSING if self._swing else TRAVEL))
        self._swing *= self._travel < 1
        self.lift = max(0, self.lift - dt)
        self.jump.update(dt)
        self._raised = approach(self._raised, _RAISED * self.pointed_at, dt)
        if self.card:
            self._turn = min(1, self._turn + dt / FLIP)
        if self._seen and self.face_up:
            self._seen()
            self._seen = None

    def draw(self, canvas: Canvas) -> None:
        ready = self.card is None or canvas.prepare_card(self.card, self.height, self._tilt)
        turned = self._turn >= _EDGE_ON
        if ready or not turned or not self._drawn_height:
            self._drawn_height = self.height
        arrived, small = ease_out(self._travel), min(1, _SHOE_HEIGHT / self.height)
        shown = self.card if self.card and turned and not (self._to_tray and arrived > 0.6) else "back"
        baked = canvas.card(shown, self._drawn_height, self._tilt if shown != "back" else 0)
        zoom = 1 + (small - 1) * (1 - arrived if self._from_shoe else arrived * self._to_tray)
        zoom = 1 if abs(zoom - 1) < 0.01 else zoom
        edge_on = math.sin(math.pi * self._turn) if 0 < self._turn < 1 else 0
        width = math.sqrt(1 - edge_on**2)
        hop = 0 if self.calm else self.jump.height
        spin = _SPIN * (1 - self._thrown) if self._from_shoe and not self.calm else 0
        x, y = self.place
        y -= _HOP * hop + self._raised
        size, angle = (zoom * width, zoom * (1 + 0.08 * edge_on)), round(spin)
        if self.jump.moving:
            canvas.glow(box_at(x, y, self.height * 5 / 7, self.height), theme.GOLD, 18)
        canvas.put(baked, x, y, zoom=size, angle=angle)
        if self.gilding and shown != "back":
            shape = canvas.px(self._drawn_height), self._tilt, self.gilding
            gilt = canvas.baked(("gilt", shape), lambda: ornaments.gilding(*shape))
            canvas.put(gilt, x, y, zoom=size, angle=angle)
        if self.lift:
            self._draw_lifted_corner(canvas, x, y)

    def _draw_lifted_corner(self, canvas: Canvas, x: float, y: float) -> None:
        curl = round(min(1, 2 * math.sin(math.pi * min(1, self.lift / PEEK))) * 6) * self.height / 22
        if curl:
            size = canvas.px(curl)
            corner = canvas.baked(("corner", size), lambda: bake.lifted_corner(size))
            canvas.put(corner, x + self.height * 5 / 14 - curl / 2, y + self.height / 2 - curl / 2)


def draw_stack(canvas: Canvas, amount: int, x: float, y: float, width: float = 44) -> None:
    """Draw an amount in hundredths as piles of chips, the front one centred on x and y."""
    values = tuple(stack_of(max(1, amount // CHIP)))
    baked = canvas.baked(("stack", values, width), lambda: bake.stack(values, canvas.px(width)))
    canvas.put(baked, x, y - width * 0.22)


def draw_token(canvas: Canvas, x: float, y: float, width: float = TOKEN) -> None:
    """Draw the token that stands for one free stake."""
    canvas.art("chips/free", x, y, width)
    word, size = _("Free").upper(), width * 0.28
    size *= min(1, width * 0.72 / canvas.measure(word, size, "bold"))
    canvas.text(word, x, y + width * 0.1, size, theme.INK, room=width, face="bold")


class Flight:
    """Chips on their way, or with an amount of 0 a free token. `landed` is called when they get there."""

    def __init__(
        self, amount: int, start: Point, end: Point, landed: Callable[[], object] | None = None
    ) -> None:
        self.amount = amount
        self._from, self._to = start, end
        self._landed = landed
        self._travel = 0.0

    @property
    def moving(self) -> bool:
        return self._travel < 1

    def update(self, dt: float) -> None:
        self._travel += dt / TRAVEL
        if not self.moving and self._landed:
            self._landed()

    def draw(self, canvas: Canvas) -> None:
        share = ease_out(self._travel)
        x, y = between(self._from, self._to, share)
        y -= 26 * math.sin(math.pi * share)
        if self.amount:
            draw_stack(canvas, self.amount, x, y)
        else:
            draw_token(canvas, x, y)
