"""Eyes, brows, mouths and beaks. A head is drawn round the origin, about 90 across."""

import math
from typing import NamedTuple

from tools.art import svg
from tools.art.dealers.poses import Pose
from tools.art.dealers.shapes import FINE, OUTLINE, dark, flat, form, left, oval, shade, shine, whole
from tools.art.svg import INK, IVORY, WHITE, Point, at, disc, line, mirrored, number, path, through

THROAT = "#4a0f2a"
TONGUE = "#ee6a86"
_ACROSS = [-math.cos(math.pi * step / 12) for step in range(13)]
_WIDE = 1.25  # how much taller a shocked eye is


class Eye(NamedTuple):
    """The eye on the right; the other is its reflection."""

    x: float
    y: float
    across: float
    down: float
    iris: str
    lid: str
    brow: str
    size: float = 6  # the iris's radius
    slant: float = 0  # how far the outer corner is raised
    point: float = 0.5  # 0.5 is round and 1 is an almond
    white: str = "#fffaf0"
    pupil: Point = (0.55, 0.55)  # against the iris
    lashes: bool = False
    brow_weight: float = 4
    heavy: float = 0  # added to the lid's fall

    def _height(self, pose: Pose) -> float:
        return self.down * (_WIDE if pose.mood == "shocked" else 1)

    def _rim(self, pose: Pose, u: float, side: int) -> float:
        """The top (-1) or the bottom (1) of the eye, at u from -1 by the nose to 1."""
        point = 0.55 if pose.mood == "shocked" else self.point
        return side * self._height(pose) * math.pow(max(0, 1 - u * u), point) - self.slant * u

    def _lid(self, pose: Pose, u: float) -> float:
        fall = pose.lid + (self.heavy * (1 - pose.lid) if pose.lid > 0.1 else 0)
        level = self._height(pose) * (2 * fall - 1.25 + (0.25 + pose.lid_slope) * u * u)
        level += (pose.lid_slope * self.across - self.slant * (pose.lid_slope <= 0)) * u
        level = level if pose.lid else -math.inf
        return min(max(level, self._rim(pose, u, -1)), self._rim(pose, u, 1))

    def _curves(self, pose: Pose) -> tuple[list[Point], list[Point], list[Point]]:
        """The top, the edge of the lid, and the bottom."""
        top, bottom = ([(u * self.across, self._rim(pose, u, side)) for u in _ACROSS] for side in (-1, 1))
        return top, [(u * self.across, self._lid(pose, u)) for u in _ACROSS], bottom

    def _both(self, *parts: str) -> str:
        return mirrored(at(self.x, self.y, *parts))

    def sockets(self, pose: Pose) -> str:
        """Lids, lashes and brows. The inner half of each line is hidden by the whites."""
        top, lid, bottom = self._curves(pose)
        flick = "M-5-3Q2-2 7-8Q6-2 2 0Q5 0 8-2Q4 4-2 3Z" if self.lashes else "M-4-3L4.5-1.5L-1 3Z"
        socket = self._both(
            path(through(top + bottom[::-1]) + "Z", self.lid, INK, FINE),
            line(through(bottom), INK, 2.4),
            line(through(lid), INK, 4.4),
            at(*lid[-2], path(flick, INK)) if self.lashes or self.slant else "",
        )
        on_left, on_right = (self._brow(pose, *brow) for brow in pose.brows)
        return socket + left(on_left) + on_right

    def _brow(self, pose: Pose, rise: float, turn: float) -> str:
        reach, weight = self.across * 1.05, self.brow_weight
        arch = -9 if pose.mood == "shocked" or rise > 4 else 1 if turn > 15 else -4
        d = f"M{-reach:g} 1.5L{1 - reach:g} {1.5 - weight:g}"
        d += f"Q0 {arch - weight:g} {reach + 2:g} 1Q0 {arch + 1} {-reach:g} 1.5Z"
        y = self.y - self.down - 4.5 - rise
        return at(self.x, y, path(d, self.brow, INK, 0.7), turn=turn - self.slant * 2)

    def whites(self, pose: Pose) -> str:
        _, lid, bottom = self._curves(pose)
        under = [(x, min(y + 2.4, floor)) for (x, y), (_, floor) in zip(lid, bottom, strict=True)]
        return self._both(path(through(lid + bottom[::-1]), self.white), shade(through(lid + under[::-1])))

    def _discs(self, pose: Pose) -> list[tuple[float, float, float, float, str]]:
        size = self.size * {"shocked": 0.62, "worried": 0.85}.get(pose.mood, 1)
        y = self.down * {"beaten": 0.35, "smug": 0.12}.get(pose.mood, 0)
        return [
            (-0.8, y, size + 0.7, size + 0.7, dark(self.iris, 0.7)),
            (-0.8, y, size, size, self.iris),
            (-0.8, y, size * self.pupil[0], size * self.pupil[1], INK),
        ]

    def _glints(self, pose: Pose) -> str:
        x, y, size, _, _ = self._discs(pose)[1]
        centres = (self.x + x, -self.x - x)
        return "".join(disc(c - size * 0.36, self.y + y - size * 0.28, size * 0.24, WHITE) for c in centres)

    def pupils(self, pose: Pose) -> str:
        """Whole, since the game shows them through holes in the head."""
        discs = (path(oval(x, y, across, down), fill) for x, y, across, down, fill in self._discs(pose))
        return self._both(*discs) + self._glints(pose)

    def staring(self, pose: Pose) -> str:
        """The whites, and the pupils trimmed to them, for a picture that does not move."""
        trimmed = []
        for x, y, across, down, fill in self._discs(pose):
            ring = [(x + dx * across, y + dy * down) for dx, dy in (svg.polar(1, a) for a in svg.spread(24))]
            inside = [
                (px, min(max(py, self._lid(pose, px / self.across)), self._rim(pose, px / self.across, 1)))
                for px, py in ring
            ]
            trimmed.append(path(through(inside), fill))
        return self.whites(pose) + self._both(*trimmed) + self._glints(pose)

    def shut(self, pose: Pose) -> str:
        top, _, bottom = self._curves(pose)
        lid = path(through(top + bottom[::-1]) + "Z", self.lid, self.lid, 3.4)
        seam = [(u * self.across, self.down * 0.55 * (1 - u * u) - self.slant * u) for u in _ACROSS]
        return self._both(lid, shade(through(seam + bottom[::-1]), 0.15), line(through(seam), INK, 2.6))


# The corners' heights, and how far the upper and the lower lip bow down, for a mouth 40 across.
_LIPS = {
    "calm": (-3, -3, 5, 5),
    "smug": (-2, -10, 5, 14),
    "worried": (5, 4, -3, 6),
    "shocked": (6, 6, -5, 24),
    "beaten": (9, 8, -3, -3),
}


def mouth(pose: Pose, talking: bool, y: float, reach: float, teeth: str = "", lip: str = "") -> str:
    """`reach` is half its width. `teeth` hang from the middle of the upper lip."""
    first, last, upper, lower = _LIPS[pose.mood]
    gasping = pose.mood == "shocked"
    lower += (-8 if gasping else 14 if upper == lower else 8) * talking
    x = reach * {"shocked": 0.56, "worried": 0.75, "beaten": 0.8}.get(pose.mood, 1)
    pull = x * (1 if gasping else 0.55)
    top = f"M{-x:g} {first}C{-pull:g} {upper} {pull:g} {upper} {x:g} {last}"
    gap = f"{top}C{pull * 1.1:g} {lower} {-pull * 1.1:g} {lower} {-x:g} {first}Z"
    roof, floor = ((first + last) / 8 + 0.75 * bow for bow in (upper, lower))
    parts = [line(gap, lip, 5)] if lip else []
    if talking or gasping:
        tongue = path(oval(0, floor - 3.2, x * 0.42, 2.8), TONGUE)
        parts += [path(gap, THROAT), tongue, line(gap, INK, OUTLINE)]
    elif upper != lower:
        gaps = "".join(
            f"M{number(x * u)} {number(roof + u * (last - first) / 2)}v{number((floor - roof) * 0.8)}"
            for u in (-0.4, 0, 0.4)
        )
        parts += [path(gap, WHITE, INK, OUTLINE), line(gaps, INK, 0.7)]
    else:
        parts += [line(top, INK, 2), line(f"M-4 {floor + 4.5:g}q4 1.5 8 0", INK, FINE, 0.45)]
    if not gasping:
        crease = "M-2-2.5Q1.5-1.5 2 2" if first < 0 else "M2-2Q2 1.5-1.5 2.5"
        parts += [at(x, last, line(crease, INK, 1.2)), left(at(x, first, line(crease, INK, 1.2)))]
    return at(0, y, *parts, at(0, roof, teeth) if teeth else "")


def gape(pose: Pose, talking: bool) -> float:
    """How far a beak is open, from 0 to 1."""
    if pose.mood == "shocked":
        return 0.7 if talking else 1
    return {"worried": 0.25, "smug": 0.12}.get(pose.mood, 0) + 0.5 * talking


def beak(pose: Pose, talking: bool, y: float, reach: float, length: float, colour: str) -> str:
    """Seen from the front. Its corners smile and frown."""
    drop = 17 * gape(pose, talking)
    first, last = (corner * 0.8 + 1 for corner in _LIPS[pose.mood][:2])
    x, tip = reach * 1.45, length * 0.8 + drop

    def jaw(depth: float, inset: float) -> str:
        side = x - inset
        bow = f"{number(depth * 0.75)}"
        top = f"M{-side:g} {first:g}Q0-3 {side:g} {last:g}"
        return f"{top}Q{side * 0.55:g} {bow} 0 {number(depth)}Q{-side * 0.55:g} {bow} {-side:g} {first:g}Z"

    upper = f"M0-11Q{reach * 0.7:g}-10 {reach:g} 0Q{reach * 0.45:g} {length * 0.45:g} 0 {length:g}"
    cheeks = [
        line(
            f"M{x - 3:g} {corner * 0.3 + 6:g}q5 {1 - corner * 0.1:g} 9 {corner * 0.6:g}m-1.5-2.2l3 4.4",
            INK,
            1.6,
        )
        for corner in _LIPS[pose.mood][:2]
    ]
    return at(
        0,
        y,
        "" if pose.mood == "shocked" else left(cheeks[0]) + cheeks[1],
        flat(jaw(tip + 3, 0), dark(colour, 0.15), 1.4),
        flat(jaw(tip - 2, 2.5), THROAT) + path(oval(0, tip - 8, 3.5, 3), TONGUE) if drop > 3 else "",
        form(upper, colour, shine(f"M-1.5-8Q{-reach * 0.6:g}-5-1.5 {length * 0.6:g}Z", 0.5), width=1.4),
        mirrored(line(f"M{reach * 0.35:g}-4l1.2 2.5", INK, 1.2)),
    )


def nose(y: float, size: float, colour: str) -> str:
    shape = whole("M0-5Q9-6 9-2Q7 4 0 6.5")
    return at(0, y, flat(shape, colour, 1.3), shine(oval(-2.5, -2.4, 3.4, 1.3), 0.55), scale=size / 9)


def whiskers(pose: Pose, x: float, y: float, length: float, colour: str = IVORY) -> str:
    hairs = "".join(f"M0 {n * 2}Q{length / 2:g} {n * 4 - 4} {length:g} {n * 8 - 1}" for n in (-1, 0, 1))
    return pose.pair(x, y, 32, line(hairs, colour, 0.9))


def signs(pose: Pose, reach: float) -> str:
    """Sweat, a start, or a glint, beside a head that is `reach` to each side."""
    drop = flat("M0-8Q7 2 4 5Q0 8-4 5Q-7 2 0-8Z", "#a8ecff") + shine(oval(-1.5, 2, 1.2, 2), 0.9)
    start = flat(svg.rays(reach + 16, reach + 30, (52, 67, 82), 1.8), svg.PALE_GOLD, 0.8)
    return {
        "smug": svg.sparkle(reach + 8, 12, 8, svg.PALE_GOLD),
        "worried": at(reach - 8, -20, drop) + at(reach + 6, -4, drop, scale=0.65, turn=-25),
        "shocked": mirrored(start),
    }.get(pose.mood, "")
