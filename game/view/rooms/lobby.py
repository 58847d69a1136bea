"""The backdrop of the title and the menus: a deco skyline at midnight."""

import random
from typing import NamedTuple

import pygame

from game.view.drawing.paint import (
    BRASS,
    CYAN,
    GOLD,
    MAGENTA,
    Sheet,
    add_grain,
    backdrop,
    block,
    fill,
    glow,
    line,
    polar,
    rays,
    render,
    through,
)
from game.view.drawing.viewport import Portrait

_STREET = 706
_PORTRAIT = Portrait(960, -987, 960 * 16 / 9)  # On a tall screen the street stays at the foot.
_STEP = 26  # the height of a tower's setback


class _Tower(NamedTuple):
    x: float
    half: float
    shoulder: float
    neon: str
    domed: bool = False


_TOWERS = (
    _Tower(412, 56, 300, CYAN),
    _Tower(532, 46, 430, MAGENTA, domed=True),
    _Tower(640, 50, 350, GOLD),
    _Tower(748, 44, 460, CYAN, domed=True),
    _Tower(856, 54, 290, MAGENTA),
)
_BLOCK = 560  # the towers repeat at this distance on very wide screens


def paint_lobby(size: tuple[int, int]) -> pygame.Surface:
    """The skyline, with the middle left dark for the logo and the menu."""
    sheet = Sheet(*size, _PORTRAIT)
    towers = [
        tower._replace(x=tower.x + shift)
        for shift in range(0, int(sheet.right), _BLOCK)
        for tower in _TOWERS
        if tower.x + shift - tower.half < sheet.right
    ]
    sharp = _sunburst(sheet) + _far_city(sheet)
    for tower in towers:
        sharp += _tower(tower)
    screen = backdrop(sheet, _sky(sheet, towers), sharp + _street(sheet))
    _light_windows(screen, sheet, towers)
    _scatter_stars(screen, sheet)
    _hang_moon(screen, sheet)
    add_grain(screen, 3)
    return screen


def _sky(sheet: Sheet, towers: list[_Tower]) -> list[str]:
    return [
        fill(block(-9, sheet.top - 9, sheet.right + 9, sheet.bottom + 9), "#080c20"),
        glow((0, 720), (1300, 760), "#1c2260", 0.6),
        glow((620, 600), (400, 540), "#6a2a9a", 0.7),
        glow((580, 600), (320, 300), MAGENTA, 0.55),
        *(glow((tower.x, tower.shoulder - 30), (90, 130), tower.neon, 0.2) for tower in towers),
    ]


def _sunburst(sheet: Sheet) -> list[str]:
    centre = 0, _STREET
    reach = sheet.right + _STREET - sheet.top
    return [fill(rays(centre, reach, range(4, 82, 8), 4), "#6f7fff", 0.05)]


def _far_city(sheet: Sheet) -> list[str]:
    """Silhouettes that rise away from the middle."""
    dice = random.Random(12)
    roofs = f"M0 {_STREET}"
    for x in range(0, int(sheet.right) + 40, 40):
        roof = 690 - min(x / 430, 1) ** 3 * dice.uniform(150, 290) - dice.uniform(0, 34)
        roofs += f"V{roof + 14:.0f}h7v-14h9v-10h8v10h9v14h7"
    return [fill(f"{roofs}V{_STREET}Z", "#0d1030")]


def _tower(tower: _Tower) -> list[str]:
    x, half, shoulder, neon, domed = tower
    inset = half / 4.4
    peak = shoulder - 3 * _STEP
    crown = (
        f"M{x - half} {shoulder}"
        + f"h{inset}v{-_STEP}" * 3
        + f"L{x} {peak - 26}L{x + half - 3 * inset} {peak}"
    )
    crown += f"v{_STEP}h{inset}" * 3
    if domed:
        crown = (
            f"M{x - half} {shoulder}h5v-16A{half - 5} 46 0 0 1 {x - 8} {peak + 16}V{peak - 4}L{x} {peak - 26}"
        )
        crown += f"l8 22v20A{half - 5} 46 0 0 1 {x + half - 5} {shoulder - 16}v16h5"
    hub = x, shoulder + 4
    ribs = "".join(through([polar(hub, 9, a), polar(hub, 44 - abs(a) / 4, a)]) for a in range(-60, 61, 20))
    piers = "".join(f"M{x + side * (half - 4)} {shoulder + 12}V{_STREET}" for side in (-1, 1))
    tubes = f"{crown}M{x} {peak - 26}v-44M{x} {shoulder + 18}V{_STREET - 60}"
    door = f"M{x - 18} {_STREET}v-26a18 18 0 0 1 36 0v26"
    return [
        fill(f"{crown}V{_STREET}H{x - half}Z", "#090c22"),
        line(ribs, GOLD, 1.6, 0.8),
        line(piers, BRASS, 1.2, 0.55),
        line(tubes, neon, 8, 0.16),
        line(tubes, neon, 2.2),
        fill(door, GOLD, 0.55),
        line(f"{door}M{x - 6} {_STREET}v-42m12 0v42m-24-24h36", "#090c22", 2),
    ]


def _street(sheet: Sheet) -> list[str]:
    kerbs = [(_STREET + 4 * step**2, 0.6 / (step + 1)) for step in range(12)]
    return [
        fill(block(0, _STREET, sheet.right, sheet.bottom), "#060818"),
        *(line(f"M0 {y}H{sheet.right}", BRASS, 1.2, opacity) for y, opacity in kerbs if y < sheet.bottom),
    ]


def _light_windows(screen: pygame.Surface, sheet: Sheet, towers: list[_Tower]) -> None:
    """Draw the towers' windows. This comes after the mirroring, so that the two sides differ."""
    dice = random.Random(7)
    colours = ["#161c44"] * 6 + ["#4a3c30", "#8a6a34", "#8a6a34", "#e0b050"]
    pane = round(5 * sheet.scale), round(10 * sheet.scale)
    for tower in towers:
        columns = [tower.x + side * x for x in range(12, int(tower.half) - 9, 11) for side in (-1, 1)]
        for x in columns + [-x for x in columns]:
            for y in range(int(tower.shoulder) + 20, _STREET - 62, 18):
                area = pygame.Rect(sheet.pixel(x - 2.5, y), pane).clip(screen.get_rect())
                screen.fill(dice.choice(colours), area)


def _scatter_stars(screen: pygame.Surface, sheet: Sheet) -> None:
    dice = random.Random(3)
    for _ in range(150):
        x, y = dice.uniform(-sheet.right, sheet.right), dice.uniform(sheet.top, 170)
        if abs(x) > 340 or y < 36:
            colour = pygame.Color("#27306a").lerp("#f8f1df", dice.random() ** 2)
            pygame.draw.aacircle(
                screen, colour, sheet.pixel(x, y), max(1, sheet.scale * dice.uniform(0.4, 1.2))
            )


def _hang_moon(screen: pygame.Surface, sheet: Sheet) -> None:
    """A full moon that is also a clock, a moment before twelve."""
    hub = 0, 0
    disc = "M-54 0a54 54 0 0 1 108 0a54 54 0 0 1-108 0Z"
    hours = "".join(
        through([polar(hub, 42 if a % 90 else 36, a), polar(hub, 49, a)]) for a in range(0, 360, 30)
    )
    parts = [
        glow(hub, (100, 100), "#ffe2a0", 0.4),
        fill(disc, "#f3e6c0"),
        fill("M20-50A54 54 0 1 1-44 31A58 58 0 0 0 20-50Z", BRASS, 0.25),
        line(disc, GOLD, 2.5),
        line(hours, "#6e4c1c", 2.4),
        fill("M0-30L4-4L0 9L-4-4Z", "#0b1026"),
        fill("M-9-42L2-3L2 9L-3-2Z", "#0b1026"),
    ]
    side = round(200 * sheet.scale)
    moon = render(parts, (side, side), (-100, -100), (sheet.scale, sheet.scale))
    x = min(sheet.right - 74, 526)
    screen.blit(
        moon,
        moon.get_rect(center=sheet.pixel(-x, -530 if sheet.tall else 86 + sheet.top / 2 if x < 470 else 130)),
    )
