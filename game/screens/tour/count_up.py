"""A round's score, counted up in the middle of the felt and then flown to the meter."""

from typing import NamedTuple

from game.device.display import Colour
from game.rules.tour import Scoring
from game.view import layout, theme
from game.view.bake import Plate
from game.view.canvas import box_at
from game.view.effects import Effects
from game.view.motion import Rolling, Script, between, overshoot
from game.view.stage import Stage
from game.words import _, number, times

_TILES_Y, _TOTAL_Y = 378, 500
_POP, _FLIGHT = 0.24, 0.3
_MOST_TILES = 5


class Tile(NamedTuple):
    label: str
    value: str
    colour: Colour


class CountUp:
    def __init__(self, stage: Stage, effects: Effects) -> None:
        self.stage = stage
        self.effects = effects
        self.tiles: list[Tile] = []  # so far
        self._count = 0  # of all the tiles to come
        self._total = Rolling(0, 0.25)
        self._age = 0.0  # of the latest step
        self._flying = False

    def play(self, scoring: Scoring, heat: float) -> Script:
        """Each part in turn, a note higher than the last."""
        tiles = [
            Tile(_(p.label), number(p.points, signed=n > 0), theme.GOLD) for n, p in enumerate(scoring.parts)
        ]
        tiles.append(Tile(_("Multiplier"), times(scoring.multiplier), theme.CYAN))
        tiles += [Tile(_(label), times(factor), theme.MAGENTA) for label, factor in scoring.boosts]
        self._count, self._total = min(len(tiles), _MOST_TILES), Rolling(0, 0.25)
        note = 1 + round(heat * 5)
        for index, subtotal in enumerate(scoring.subtotals):
            self.tiles, self._age = tiles[: index + 1], 0
            self._total.roll_to(subtotal)
            self.stage.sound(f"count-{min(12, note + index):02}")
            yield 0.34
        self.stage.sound(f"count-{min(12, note + len(tiles)):02}")
        for side in (-1, 1):
            self.effects.sparks((side * 230, _TOTAL_Y + 20), 5 + round(15 * heat), theme.MAGENTA)
        yield 0.45
        self._flying, self._age = True, 0
        yield _FLIGHT
        self.tiles, self._flying = [], False

    def update(self, dt: float) -> None:
        self._age += dt
        self._total.update(dt)

    def draw(self) -> None:
        canvas, total = self.stage.canvas, number(self._total.shown)
        if self._flying and not self.effects.calm:
            share = min(1, self._age / _FLIGHT) ** 2
            x, y = between(
                (0, _TOTAL_Y), (layout.panel_width(canvas.right) / 2 - layout.edge(canvas.right), 130), share
            )
            canvas.text(total, x, y, 64, room=520, face="bold", neon=theme.MAGENTA, zoom=1 - share / 2)
        elif self.tiles:
            for index, tile in enumerate(self.tiles[-_MOST_TILES:]):
                self._draw_tile(tile, index, tile is self.tiles[-1])
            box = box_at(0, _TOTAL_Y, 400, 104)
            canvas.glow(box, theme.MAGENTA, 26, 0.8)
            canvas.plate(box, Plate(theme.INK, theme.MAGENTA, cut=22, line=2.5, framed=True))
            canvas.counter(total, 0, _TOTAL_Y - 11, 70, theme.IVORY, room=350)
            canvas.text(_("Points").upper(), 0, _TOTAL_Y + 32, 16, theme.MAGENTA, room=340, face="bold")

    def _draw_tile(self, tile: Tile, index: int, latest: bool) -> None:
        canvas, cell = self.stage.canvas, min(176, 560 / self._count)
        landed = overshoot(self._age / _POP) if latest and self._age < _POP and not self.effects.calm else 1
        box = box_at((index - (self._count - 1) / 2) * cell, _TILES_Y - 44 * (1 - landed), cell - 6, 100)
        canvas.plate(box, Plate(tile.colour, theme.IVORY, cut=12, sheen=True))
        canvas.text(tile.label, box.centerx, box.top + 20, 17, theme.INK, room=box.width - 4, face="bold")
        canvas.text(
            tile.value,
            box.centerx,
            box.top + 62,
            48 if cell > 130 else 36,
            theme.INK,
            room=box.width - 12,
            face="display",
        )
