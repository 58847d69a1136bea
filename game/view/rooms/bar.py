"""The bar: a mahogany back bar with mirrors, lit shelves of bottles and globe lamps."""

from pygame import Surface

from game.view.drawing.paint import (
    BRASS,
    GOLD,
    SHADOW,
    SHINE,
    Sheet,
    across,
    arch,
    at,
    band,
    blend,
    block,
    both_sides,
    fill,
    glow,
    inked,
    line,
    oval,
    post,
    rays,
    spokes,
)
from game.view.rooms.fittings import (
    BRASS_ROD,
    bottles,
)
from game.view.rooms.scenes import (
    COUNTER_Y,
    FLOOR_Y,
    PORTRAIT,
    BackBar,
    back_bar,
    carpet,
    ceiling,
    paint_scene,
    sign_board,
)

_WOOD = "#1c0a0c", "#6a301c", "#451c14", "#1c0a0c"  # The gradient across a pilaster.
_FIRST_SHINE, _BAY = 309, 232


def paint_bar(size: tuple[int, int]) -> Surface:
    sheet = Sheet(*size, PORTRAIT)
    fittings = back_bar(sheet.tall)
    bays, keeper_x = across(sheet, 374 if sheet.tall else 492, _BAY), fittings.keeper.centerx
    parts = [
        at(0, ceiling(sheet.tall), _frieze(sheet)),
        at(keeper_x, 0, _bay(152, 1)),
        at(-keeper_x, 0, _bay(152, 2)) if sheet.tall else post(-148, 7, 76, COUNTER_Y, *_WOOD),
        at(keeper_x, COUNTER_Y, _keepers_mirror()),
        *(at(side * (x + _BAY / 2), 0, _bay(98, side * x)) for x in bays for side in (-1, 1)),
        *_cabinet(fittings),
        both_sides(part for x in bays for part in _pilaster(x - 4)),
        *_counter(sheet),
        *carpet(sheet),
        sign_board(sheet),
    ]
    return paint_scene(sheet, [band(sheet, sheet.top - 9, sheet.bottom + 9, "#2c1210", "#1c0a0c")], parts)


def _frieze(sheet: Sheet) -> list[str]:
    """Fans of stained glass under the ceiling."""
    fan = [
        inked(arch(0, 22, 38, 62, 40), "#8a4a1c"),
        fill(rays((0, 62), 38, range(-72, 73, 36), 18), "#1c7a68"),
        glow((0, 62), (44, 44), "#ffd080", 0.7),
        line(spokes((0, 62), 10, 38, range(-81, 82, 18)) + arch(0, 52, 10, 62), "#1c0a0c", 1.4),
    ]
    return [
        band(sheet, sheet.top - ceiling(sheet.tall) - 1, 64, "#0e060a", "#3a1812"),
        both_sides(at(x, 0, fan) for x in across(sheet, 304, 82)),
        band(sheet, 62, 78, "#8a4a28", "#451c14", "#1c0a0c"),
        band(sheet, 61, 64, SHINE, BRASS),
    ]


def _bay(half: float, seed: int) -> list[str]:
    """An arched mirror, with glass shelves that are lit from below."""
    mirror = arch(0, 92, half, COUNTER_Y + 10, 84)
    glints = f"M{half - 90} 110l26 6L{-half} 400v-56ZM{half - 50} 122l8 5L{-half} 446v-18Z"
    parts = [
        blend(mirror, (0, 92), (0, COUNTER_Y), "#0e2430", "#1c4a50", "#6a5430"),
        line(spokes((0, 176), 18, 76, range(-75, 76, 15)) + arch(0, 162, 14, 176), GOLD, 1, 0.4),
        fill(glints, "#ffffff", 0.06),
    ]
    for y in (258, 352, 446):
        parts += [
            blend(block(-half, y - 70, half, y), (0, y - 70), (0, y), ("#ffb050", 0), ("#ffb050", 0.55)),
            *bottles(16 - half, half - 14, y, seed + y, 1.12),
            inked(block(-half, y, half, y + 5), "#ffe0a0", 0.8),
        ]
    return [*parts, line(mirror, "#1c0a0c", 8), line(mirror, BRASS, 2.4)]


def _keepers_mirror() -> list[str]:
    """Draw the dark mirror behind the barkeeper, which makes the figure stand out from the bottles."""
    mirror = arch(0, -200, 98, 4)
    return [
        line(mirror, SHADOW, 14, 0.45),
        blend(mirror, (0, -200), (0, 0), "#0c2a34", "#1c6460"),
        fill(rays((0, -102), 96, range(-120, 121, 15), 7), GOLD, 0.16),
        line(mirror, BRASS, 3),
    ]


def _cabinet(fittings: BackBar) -> list[str]:
    """Draw the cabinet, with a lit niche for each item. It is dark so that their names can be read."""
    box = fittings.cabinet
    case = block(box.left, box.top, box.right, box.bottom + 8)
    parts = [fill(case, "#170a10")]
    for index, place in enumerate(fittings.places):
        x, foot = place.centerx, fittings.parts(index)[0].bottom
        niche = arch(x, place.top + 2, place.width / 2 - 8, foot, 50)
        parts += [
            blend(niche, (0, place.top), (0, foot), "#0c1620", "#1a3a40"),
            fill(rays((x, foot), foot - place.top - 18, range(-40, 41, 16), 7), "#9ae0d0", 0.06),
            glow((x, foot - 26), (62, 44), "#ffc070", 0.3),
            line(niche, BRASS, 1.2, 0.6),
        ]
    for board in (fittings.parts(index)[1] for index in (0, -1)):
        y = board.top
        plank = block(box.left, y, box.right, board.bottom)
        parts += [
            blend(plank, (0, y), (0, board.bottom), "#8a4a28", "#542414", "#4a2014", "#2c1210"),
            line(f"M{box.left} {y}H{box.right}m0 {board.height - 1}H{box.left}", BRASS, 1.4),
        ]
    return [*parts, line(case, BRASS, 2.4)]


def _counter(sheet: Sheet) -> list[str]:
    """A polished top that mirrors the lamps, over buttoned leather."""
    edge = COUNTER_Y + 17
    quilting = "".join(f"M{x} {edge}l28 28m0-28l-28 28" for x in across(sheet, 0, 28))
    buttons = "".join(oval(x + 14, edge + 14, 1.6) for x in across(sheet, 0, 28))
    shine = [glow((x, COUNTER_Y + 7), (110, 7), "#ffd9a0", 0.5) for x in across(sheet, _FIRST_SHINE, 190)]
    return [
        band(sheet, edge, FLOOR_Y + 2, "#1c060c", "#6a1824", "#2c0a12"),
        band(sheet, COUNTER_Y, edge, "#4a2014", "#8a4a28", "#a86034", "#3a1810"),
        both_sides([line(quilting, SHADOW, 1, 0.5), fill(buttons, BRASS), *shine]),
        band(sheet, edge - 1, edge + 3, SHINE, "#4a3010"),
    ]


def _pilaster(x: float) -> list[str]:
    lamp = [
        glow((0, 0), (74, 74), "#ffb050", 0.45),
        inked("M-8 14H8L3 26V44L0 52L-3 44V26Z", BRASS),
        inked(oval(0, 0, 16), "#ffd890"),
        glow((-2, -2), (15, 15), "#ffffff", 0.95),
    ]
    return [
        post(x, 15, 76, COUNTER_Y + 10, *_WOOD),
        line(f"M{x - 6} 96V{COUNTER_Y}M{x} 96V{COUNTER_Y}M{x + 6} 96V{COUNTER_Y}", "#1c0a0c", 1.2, 0.6),
        post(x, 18, 78, 88, *BRASS_ROD),
        at(x + 4, 150, lamp),
    ]
