"""Paints the corridor of the three doors, with lamps, palms and wallpaper in the felt's colour."""

import pygame

from game.device.renderer import Colour
from game.view.drawing.paint import (
    BRASS,
    GOLD,
    SHADOW,
    SHINE,
    Sheet,
    across,
    at,
    band,
    blend,
    both_sides,
    glow,
    inked,
    line,
    mix,
    through,
)
from game.view.rooms.fittings import (
    BRASS_ROD,
    dado,
    pier,
)
from game.view.rooms.scenes import FLOOR_Y, PORTRAIT, carpet, ceiling, paint_scene, sign_board

_DADO, _CORNICE, _FAN = 392, 54, 28


def paint_corridor(size: tuple[int, int], felt: Colour) -> pygame.Surface:
    sheet, paper = Sheet(*size, PORTRAIT), pygame.Color(felt).hex[:7]
    piers = across(sheet, 496, 220)
    light = [
        band(sheet, sheet.top - 9, sheet.bottom + 9, mix(paper, SHADOW, 0.7), paper, mix(paper, SHADOW, 0.7)),
        *(glow((x, 210), (170, 220), "#ffb050", 0.2) for x in (0, *piers)),
    ]
    right = [
        *(part for x in piers for part in pier(x, ceiling(sheet.tall) + _CORNICE, FLOOR_Y, 214)),
        *(at(x + 110, FLOOR_Y, _palm()) for x in piers),
    ]
    parts = [
        both_sides([_paper(sheet)]),
        *dado(sheet, _DADO, FLOOR_Y + 2, "#3a1c18"),
        at(0, ceiling(sheet.tall), _cornice(sheet)),
        both_sides(right),
        *carpet(sheet),
        sign_board(sheet),
    ]
    return paint_scene(sheet, light, parts)


def _paper(sheet: Sheet) -> str:
    scale = f"a{_FAN} {_FAN} 0 0 1 {2 * _FAN} 0m{-_FAN} {_FAN - 6}v-42m-13 5l10 30m16-30l-10 30"
    rows = enumerate(range(round(ceiling(sheet.tall)) + _CORNICE + _FAN, _DADO + _FAN, _FAN))
    fans = (f"M{x - _FAN} {y}{scale}" for row, y in rows for x in across(sheet, row % 2 * _FAN, 2 * _FAN))
    return line("".join(fans), GOLD, 0.9, 0.2)


def _cornice(sheet: Sheet) -> list[str]:
    teeth = "".join(f"M{x} {_CORNICE - 10}l12-18l12 18" for x in across(sheet, 0, 24))
    return [
        band(sheet, _CORNICE, _CORNICE + 70, ("#ffc070", 0.3), ("#ffc070", 0)),
        band(sheet, sheet.top - ceiling(sheet.tall) - 1, _CORNICE, "#06060f", "#181430"),
        both_sides([line(teeth, BRASS, 1.2, 0.6)]),
        band(sheet, 17, 19, BRASS, "#4a3010"),
        band(sheet, _CORNICE - 4, _CORNICE + 1, "#4a3010", SHINE),
    ]


def _palm() -> list[str]:
    def frond(turn: float, size: float) -> str:
        spine = [(n * n * 0.34, -n * 14.0) for n in range(15)]
        leaves = "".join(
            f"M{x} {y}q{side * reach * 0.5} {-reach * 0.7} {side * reach} {-reach * 0.45}L{x} {y + 8}Z"
            for n, (x, y) in enumerate(spine[4:])
            for side, reach in ((-1, 36 - 2 * n), (1, 36 - 2 * n))
        )
        green = mix("#04201c", "#2c9478", 1.1 - size)
        return at(0, 0, [inked(leaves, green, 0.9), line(through(spine), "#0a241c", 2.4)], size, turn)

    pot = "M-30-66H30L25-54Q30-20 14-8H22V0H-22V-8H-14Q-30-20-25-54Z"
    fronds = both_sides([frond(-9, 1), frond(8, 0.78), frond(30, 0.54)])
    return [
        at(0, -60, [fronds]),
        blend(pot, (-30, 0), (30, 0), *BRASS_ROD),
        line(f"{pot}M-25-54H25", SHADOW, 1.2),
    ]
