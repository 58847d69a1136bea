"""The tower that the lift climbs, cut open to show the room on each floor."""

from collections.abc import Sequence

from pygame import FRect, Rect, Surface

from game.view.drawing.paint import (
    BRASS,
    CYAN,
    GOLD,
    SHADOW,
    Sheet,
    blend,
    block,
    both_sides,
    fill,
    glow,
    line,
    render,
)
from game.view.rooms.decor import Decor
from game.view.rooms.scenes import paint_scene, storeys, tower_box
from game.view.rooms.skies import night_sky
from game.view.table.layout import TABLE_EDGE

_STONE = "#0c1030", "#343c80", "#161c48"  # The gradient across a buttress.


def paint_tower(size: tuple[int, int], floors: Sequence[Decor]) -> Surface:
    sheet = Sheet(*size)
    boxes, tower = storeys(len(floors), sheet.tall), tower_box(sheet.tall)
    light, sky = night_sky(sheet)
    outside = [
        *_spire(tower.top),
        *(part for box in reversed(boxes) for part in _buttress(box, tower.bottom)),
    ]
    screen = paint_scene(sheet, light, [*sky, both_sides(outside)])
    for box, decor in zip(boxes, floors, strict=True):
        _paint_storey(screen, sheet, box, decor)
    return screen


def _paint_storey(screen: Surface, sheet: Sheet, box: FRect, decor: Decor) -> None:
    """Paint a room's wall small in its storey, darkened on the left behind the floor's name."""
    half = box.width / 2 * TABLE_EDGE / box.height
    wall = Sheet(max(960, round(2 * half) + 2), 720)
    shade = blend(
        block(-half, 0, 0, TABLE_EDGE),
        (-half, 0),
        (0, 0),
        *((SHADOW, a) for a in (0.2, 0.8, 0.84, 0.8, 0.4)),
    )
    area = Rect(sheet.pixel(*box.topleft), (round(box.width * sheet.scale), round(box.height * sheet.scale)))
    scale = area.height / TABLE_EDGE
    screen.blit(render([*decor.wall(wall), shade], area.size, (-half, 0), (scale, scale)), area)


def _buttress(box: FRect, ground: float) -> list[str]:
    x, top = box.right, box.top
    side = f"M{x - 4} {top - 16}h10v8h8v10h8V{box.bottom + 400}H{x - 4}Z"
    return [
        blend(side, (x - 4, 0), (x + 22, 0), *_STONE),
        line(side, BRASS, 1.2, 0.8),
        line(f"M{x + 11} {top + 14}V{box.bottom - 22}", CYAN, 7, 0.18),
        line(f"M{x + 11} {top + 14}V{box.bottom - 22}", CYAN, 1.8),
        fill(block(-1, ground, x, ground + 400), _STONE[0]),
    ]


def _spire(foot: float) -> list[str]:
    """Draw the right half of the stepped spire that holds the clock."""
    parts = []
    for half, height in (150, 150), (180, 104), (212, 62), (244, 28):
        step = block(-1, foot - height, half, foot + 2)
        flutes = "".join(f"M{half - inset} {foot - height + 8}V{foot}" for inset in (8, 15, 22))
        parts += [
            blend(step, (0, foot - height), (0, foot), "#262e6c", "#0c1030"),
            line(flutes, GOLD, 1.4, 0.5),
            line(step, BRASS, 1.4),
        ]
    mast = "M-1 40V0H1L6 18H22V26H44V40Z"
    return [glow((0, 130), (260, 170), "#ffb050", 0.3), *parts, fill(mast, BRASS)]
