"""Drawing in design units, from pictures that are baked once for each window size.

x runs from the centre, and y downwards. `viewport.py` says how many units the screen holds.
"""

from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import Executor
from contextlib import contextmanager
from functools import partial
from typing import Literal, NamedTuple, TypeVar

from pygame import FRect, Surface

from game.device.display import Display
from game.device.renderer import Box, Colour
from game.view.drawing import bake, fonts, theme
from game.view.drawing.backdrops import Backdrops, Painter
from game.view.drawing.bake import Plate
from game.view.drawing.pictures import Baked, Pictures, Recipe
from game.view.drawing.viewport import TALL, UPRIGHT, Portrait, viewport

Point = tuple[float, float]
T = TypeVar("T")
Align = Literal["left", "centre", "right"]
_LINE_STEP, _STRETCHED_LINES = 1.2, 1.25
_ANCHORS = {"left": 0, "centre": 0.5, "right": 1}
_SQUEEZE = 0.68  # how far text may shrink to fit its box
_MOST_FITTED = 1024
_LARGE_TEXT, _LARGEST_TEXT = 1.3, 1.5
_SMALLEST = 11.5
_LARGE_PLATE, _PLATE_BORDER = 20_000, 10  # The least area, and how far past the cut its lines may lie.
_LEAST_SIZE = (240, 180)  # A smaller window is cropped, since pictures would round to zero pixels.


class Lettering(NamedTuple):
    """A piece of text as it was drawn."""

    text: str
    box: FRect  # On a tall screen it is in the units of `UPRIGHT`.
    colour: Colour
    cut: bool  # it did not fit its box


class _Fitted(NamedTuple):
    """Text that has been shrunk, wrapped or cut to fit its box."""

    lines: tuple[str, ...]
    widths: tuple[float, ...]
    pixels: int
    cut: bool


def box_at(x: float, y: float, width: float, height: float) -> FRect:
    return FRect(x - width / 2, y - height / 2, width, height)


class Canvas:
    def __init__(self, display: Display, paint_room: Painter, painter: Executor) -> None:
        self.display = display
        self.large_text = False
        self.four_colour = False
        self.round_buttons = False
        self.shake: Point = (0, 0)
        self.drift: Point = (0, 0)  # This frame's offset, which prevents burn-in.
        self.room = theme.LOBBY  # The room last passed to `backdrop`.
        self.lettering: list[Lettering] = []  # The text drawn in this frame.
        self.pictures = Pictures(display, painter)
        self._backdrops = Backdrops(display, paint_room, painter)
        self._fitted: dict[Hashable, _Fitted] = {}
        self._made_for = (0, 0), 0
        self._portrait = UPRIGHT
        self.begin()

    def begin(self) -> None:
        """Start a frame. Baked pictures are dropped if the window's size or the renderer has changed."""
        self.lettering, self.drift = [], (0, 0)
        self.pictures.begin()
        self._backdrops.begin()
        if self._made_for == (self.display.size, self.display.generation):
            return
        if self._made_for[1] != self.display.generation:
            self._backdrops.forget()
        self._made_for = self.display.size, self.display.generation
        self.size = max(self.display.size[0], _LEAST_SIZE[0]), max(self.display.size[1], _LEAST_SIZE[1])
        self.use(self._portrait)
        self.pictures.start_afresh(self.size)
        self._fitted.clear()

    def use(self, portrait: Portrait) -> None:
        """Choose the units to work in on a tall screen. On a wide one this changes nothing."""
        self._portrait, view = portrait, viewport(self.size, portrait)
        self.tall, self.scale, self.stretch, self._half_width, self.top = view
        self.right = portrait.width / 2 if self.tall else view.right  # The layout reaches this far.
        self._view_key = self.scale, self.stretch

    @contextmanager
    def using(self, portrait: Portrait) -> Iterator[None]:
        before = self._portrait
        self.use(portrait)
        try:
            yield
        finally:
            self.use(before)

    def pick(self, wide: T, tall: T) -> T:
        """Return whichever of two layouts suits the screen."""
        return tall if self.tall else wide

    @property
    def text_scale(self) -> float:
        """How much small text is enlarged: by the setting, and in a page that a tall screen has shrunk."""
        shrunk = max(1, self._portrait.width / TALL.width) if self.tall else 1
        return min(_LARGEST_TEXT, shrunk * (_LARGE_TEXT if self.large_text else 1))

    @property
    def whole(self) -> FRect:
        height = self.size[1] / self.scale / self.stretch
        return FRect(-self._half_width, self.top, 2 * self._half_width, height).inflate(20, 20)

    def to_units(self, pixel: Point) -> Point:
        return pixel[0] / self.scale - self._half_width, pixel[1] / self.scale / self.stretch + self.top

    def to_pixels(self, x: float, y: float) -> Point:
        x, y = x + self.shake[0] + self.drift[0], y + self.shake[1] + self.drift[1]
        return (x + self._half_width) * self.scale, (y - self.top) * self.scale * self.stretch

    def px(self, length: float) -> int:
        pixels = round(length * self.scale)
        return pixels if pixels > 1 else 1

    def px_size(self, box: FRect) -> tuple[int, int]:
        """Return the size in pixels of a picture that is to fill the box."""
        return self.px(box.width), self.px(box.height * self.stretch)

    def baked(self, key: Hashable, make: Recipe) -> Baked:
        return self.pictures.get((key, self._view_key), make)

    def baked_aside(self, key: Hashable, make: Callable[[], Surface]) -> Baked:
        """Bake a slow picture on another thread, and return a blank until it is ready."""
        return self.baked(key, make) if self._prepare(key, make) else self.pictures.blank

    def baked_art(self, key: Hashable, make: Callable[[], Surface]) -> Baked:
        """Bake a picture that has no text. Behind shut doors, another thread does it, and they wait."""
        if self.pictures.on_a_budget and not self._prepare(key, make):
            self.pictures.put_off = True
            return self.pictures.blank
        return self.baked(key, make)

    def _prepare(self, key: Hashable, make: Callable[[], Surface]) -> bool:
        return self.pictures.prepare((key, self._view_key), make)

    def put(
        self,
        baked: Baked,
        x: float,
        y: float,
        *,
        align: Align = "centre",
        alpha: float = 1,
        zoom: Point = (1, 1),
        angle: float = 0,
    ) -> None:
        (picture, middle), (left, top) = baked, self.to_pixels(x, y)
        width, height = picture.width * zoom[0], picture.height * zoom[1]
        left, top = left - width * _ANCHORS[align], top - middle * zoom[1]
        picture.draw((round(left), round(top), round(width), round(height)), alpha, angle)

    def _box(self, box: FRect) -> Box:
        left, top = self.to_pixels(*box.topleft)
        return round(left), round(top), *self.px_size(box)

    @property
    def painting(self) -> bool:
        return self._backdrops.painting or self.pictures.late or self.pictures.put_off

    def backdrop(self, room: theme.Room) -> None:
        """Draw the room's backdrop. The previous one is shown while another thread paints it."""
        self.room = room
        is_night_sky = room == theme.LOBBY  # So the title's menu need not wait for it.
        self._backdrops.draw(room, self.size, may_be_plain=is_night_sky and self.pictures.may_be_late)

    def paint_ahead(self, room: theme.Room) -> None:
        """Paint a room before it is needed. Call this on every frame, after `backdrop`."""
        self._backdrops.prepare(room, self.size)

    @property
    def room_shown(self) -> bool:
        """Whether the backdrop on show is that of `room`, and not the previous one."""
        return self._backdrops.shows(self.room, self.size)

    def fill(self, box: FRect, colour: Colour, alpha: float = 1) -> None:
        if box.width > 0 and box.height > 0:
            self.display.renderer.fill(self._box(box), colour, alpha)

    def plate(self, box: FRect, style: Plate, alpha: float = 1) -> None:
        border = style.cut + _PLATE_BORDER
        plain = not style.sheen and style.opacity == 1 and alpha == 1
        if plain and min(box.size) > 4 * border and box.width * box.height > _LARGE_PLATE:
            self.frame(box, style, border)
            return
        left, top, width, height = self._box(box)
        baked = self.baked((style, width, height), lambda: bake.plate(style, width, height, self.scale))
        baked.picture.draw((left, top, width, height), alpha)

    def frame(self, box: FRect, style: Plate, border: float) -> None:
        """Draw a large plate as a baked `border` around a plain fill, since fills cost less than blends."""
        left, top, width, height = self._box(box)
        edge = self.px(border)
        if style.fill:
            self.display.renderer.fill(
                (left + edge, top + edge, width - 2 * edge, height - 2 * edge), style.fill
            )
        ends = self.baked(
            (style, width, edge), lambda: bake.plate(style, width, 2 * edge, self.scale)
        ).picture
        ends.draw((left, top, width, edge), part=(0, 0, width, edge))
        ends.draw((left, top + height - edge, width, edge), part=(0, edge, width, edge))
        sides = self.baked(
            (style, edge, height, "sides"), lambda: bake.plate(style, 2 * edge, height, self.scale)
        ).picture
        tall = height - 2 * edge
        sides.draw((left, top + edge, edge, tall), part=(0, edge, edge, tall))
        sides.draw((left + width - edge, top + edge, edge, tall), part=(edge, edge, edge, tall))

    def glow(
        self, box: FRect, colour: Colour, reach: float = 16, alpha: float = 1, *, strength: float = 1
    ) -> None:
        """Draw a glow around a box. `strength` is baked in, so it costs far less than a fading `alpha`."""
        shape = *self.px_size(box), self.px(reach), colour, strength
        self.put(self.baked(("glow", shape), lambda: bake.glow(*shape)), *box.center, alpha=alpha)

    def ring(self, x: float, y: float, radius: float, colour: Colour, line: float, shade: float = 0) -> None:
        shape = self.px(2 * radius), colour, line * self.scale, shade
        self.put(self.baked(("ring", shape), lambda: bake.ring(*shape)), x, y)

    def art(
        self, name: str, x: float, y: float, width: float, tint: Colour | None = None, alpha: float = 1
    ) -> None:
        self.put(
            self.baked_art((name, width, tint), partial(bake.art, name, self.px(width), tint)),
            x,
            y,
            alpha=alpha,
        )

    def card(self, name: str, height: float, tilt: float = 0) -> Baked:
        shape = name, self.px(height), tilt, self.four_colour
        return self.baked_art(shape, partial(bake.card, *shape))

    def prepare_card(self, name: str, height: float, tilt: float) -> bool:
        """Bake a card on another thread, as a court card takes half a frame. Return whether it is ready."""
        shape = name, self.px(height), tilt, self.four_colour
        return self._prepare(shape, partial(bake.card, *shape))

    def measure(self, text: str, size: float, face: str = "plain") -> float:
        return fonts.width(text, face, self.px(size * self.text_scale)) / self.scale

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: float,
        colour: Colour = theme.IVORY,
        *,
        room: float,
        face: str = "plain",
        align: Align = "centre",
        alpha: float = 1,
        neon: Colour | None = None,
        zoom: float = 1,
    ) -> float:
        """Draw one line, its capitals centred on y, shrunk if wider than `room`. Return its width."""
        fitted = self._fit(self._fit_line, text, size, room, face) if text else None
        if not fitted:
            return 0
        (shown,), (width,), pixels, cut = fitted
        baked = self._line(shown, face, pixels, colour, neon)
        self.put(baked, x, y, align=align, alpha=alpha, zoom=(zoom, zoom))
        self._note(text, x - width * _ANCHORS[align], y, width, pixels, colour, cut)
        return width

    def paragraph_height(self, text: str, width: float, size: float) -> float:
        """Return the height that `paragraph` needs to draw the text without shrinking it."""
        pixels = self.px(size * self.text_scale)
        return len(fonts.wrap(text, "plain", pixels, self.px(width))) * self._line_step(pixels)

    def _line_step(self, pixels: int) -> float:
        return pixels * _LINE_STEP / self.scale / self.stretch

    def paragraph(
        self,
        text: str,
        box: FRect,
        size: float,
        colour: Colour = theme.IVORY,
        align: Align = "left",
        *,
        middle: bool = False,
    ) -> None:
        """Draw text wrapped to its box, and shrunk if it does not fit."""
        if not (fitted := self._fit(self._fit_paragraph, text, size, *box.size)):
            return
        lines, widths, pixels, cut = fitted
        x, step = box.left + box.width * _ANCHORS[align], self._line_step(pixels)
        if self.stretch > 1 and lines:  # Its lines move apart with the rows around it.
            step = max(step, min(step * _STRETCHED_LINES, box.height / len(lines)))
        y = box.top + step / 2 + middle * (box.height - len(lines) * step) / 2
        for row, (line, width) in enumerate(zip(lines, widths, strict=True)):
            self.put(self._line(line, "plain", pixels, colour, None), x, y + row * step, align=align)
            self._note(line, x - width * _ANCHORS[align], y + row * step, width, pixels, colour, cut)

    def counter(self, text: str, x: float, y: float, size: float, colour: Colour, *, room: float) -> None:
        """Draw a number centred on x. Digits have a fixed width, so that it does not jitter as it rolls."""
        ems = [0.5 if char.isdigit() or char in "+−×" else 0.25 for char in text]
        size = min(size, room / sum(ems))
        pixels, left = self.px(size), x - size * sum(ems) / 2
        self._note(text, left, y, size * sum(ems), pixels, colour, size < _SMALLEST)
        for char, em in zip(text, ems, strict=True):
            if not char.isspace():
                self.put(self._line(char, "bold", pixels, colour, None), left + em * size / 2, y)
            left += em * size

    def cover(self, box: FRect) -> None:
        """Drop the text under a box from `lettering`, since something solid is about to hide it."""
        box = self._upright(box)
        self.lettering = [piece for piece in self.lettering if not piece.box.colliderect(box)]

    def _upright(self, box: FRect) -> FRect:
        """Convert a box to the units of `UPRIGHT`, so that the text of different scenes can be compared."""
        if not self.tall:
            return box
        zoom, top = TALL.width / self._portrait.width, self._portrait.upright_y(box.top)
        return FRect(box.left * zoom, top, box.width * zoom, box.height * zoom * self.stretch)

    def _fit(self, fit: Callable[..., _Fitted], *wanted: Hashable) -> _Fitted | None:
        """Fit text and cache it. That is as slow as baking, so return None if the frame is out of time."""
        key = wanted, self.large_text, self._view_key
        if (fitted := self._fitted.get(key)) or self.pictures.out_of_time():
            return fitted
        if len(self._fitted) >= _MOST_FITTED:
            self._fitted.clear()
        with self.pictures.charged():
            fitted = self._fitted[key] = fit(*wanted)
        return fitted

    def _fit_line(self, text: str, size: float, room: float, face: str) -> _Fitted:
        pixels = self.px(size * (self.text_scale if size < 32 else 1))
        shown, pixels, across = fonts.fit(text, face, pixels, self._least(size), self.px(room))
        return _Fitted((shown,), (across / self.scale,), pixels, shown != text)

    def _fit_paragraph(self, text: str, size: float, width: float, height: float) -> _Fitted:
        pixels, limit = self.px(size * self.text_scale), self.px(width)
        while True:
            lines = fonts.wrap(text, "plain", pixels, limit)
            step = self._line_step(pixels)
            across = [fonts.width(line, "plain", pixels) for line in lines]
            fits = len(lines) * step <= height + 1 and max(across) <= limit
            if fits or pixels <= self._least(size):
                break
            pixels -= 1
        lines = tuple(filter(None, lines[: max(1, int((height + 1) / step))]))
        widths = tuple(fonts.width(line, "plain", pixels) / self.scale for line in lines)
        return _Fitted(lines, widths, pixels, not fits)

    def _least(self, size: float) -> int:
        return self.px(min(size, max(size * _SQUEEZE, _SMALLEST)))

    def _line(self, text: str, face: str, pixels: int, colour: Colour, neon: Colour | None) -> Baked:
        def make() -> tuple[Surface, int]:
            surface, middle = fonts.render(text, face, pixels, colour)
            reach = round(pixels * 0.4)
            return (bake.neon(surface, reach, neon), middle + reach) if neon else (surface, middle)

        return self.baked((text, face, pixels, colour, neon), make)

    def _note(
        self, text: str, left: float, y: float, width: float, pixels: int, colour: Colour, cut: bool
    ) -> None:
        height = 0.72 * pixels / self.scale / self.stretch
        box = self._upright(FRect(left, y - height / 2, width, height))
        self.lettering.append(Lettering(text, box, colour, cut))
