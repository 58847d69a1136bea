"""Evening dress. The origin is the middle of the table's edge, and the collar is about 100 above it."""

from tools.art import svg
from tools.art.dealers.poses import Pose
from tools.art.dealers.shapes import FINE, beads, dark, fan, flat, form, leaf, light, oval, shade, solid
from tools.art.svg import GOLD, INK, IVORY, at, disc, group, line, mirrored, path

ELBOW = 72  # from the middle, for a figure of ordinary breadth


def broad(breadth: float, *parts: str) -> str:
    return group(f"scale({breadth} 1)", *parts)


def upper_arms(colour: str, *trim: str) -> str:
    return mirrored(
        solid("M46-88Q66-92 72-72Q82-44 86-14Q86 2 70 2L58-6Q50-36 44-56Z", colour),
        shade("M52-62Q60-34 66-8L58-6Q50-36 46-56Z", 0.35),
        line("M60-85Q67-82 70-70Q77-50 80-32", light(colour, 0.4), 1.6),
        *trim,
    )


def coat(colour: str, *pattern: str) -> str:
    half = "M0-104L18-103Q38-94 58-90Q63-88 60-76Q52-44 50 4L0 4"
    top_light = mirrored(path("M20-101Q38-93 58-89L59-83Q38-86 20-95Z", light(colour, 0.3)))
    return upper_arms(colour) + form(half, colour, top_light, *pattern)


def shirt(waistcoat: str, *pattern: str) -> str:
    """A pleated shirt front in a low waistcoat."""
    pleats = mirrored(line("M5-88V-40M10-88V-46", "#c9bfae", 0.8))
    return (
        form("M0-104L21-104L26-60L22 4L0 4", IVORY, pleats, width=FINE)
        + beads([(0, -70), (0, -59)], 1.7, INK)
        + form("M0-42Q16-52 21-82L30-70L26 4L0 4", waistcoat, *pattern, width=1.3)
        + line("M0-42V4", INK, FINE)
        + beads([(0, y) for y in (-35, -24, -13)], 2.3, GOLD)
    )


def peak_lapels(colour: str, piping: str = GOLD) -> str:
    outline = "M18-104L31-97L35-84L30-80L48-84Q40-44 17-6Q25-58 18-104Z"
    return mirrored(
        at(2, 3, shade(outline, 0.3)),
        solid(outline, colour, 1.4),
        line("M28-76L43-79Q37-50 23-24", piping, 1.2),
    )


def shawl_lapels(colour: str, *pattern: str) -> str:
    outline = "M17-105Q38-102 43-78Q42-44 14-4Q26-56 17-105Z"
    return mirrored(at(2, 3, shade(outline, 0.3)), solid(outline, colour, 1.4), *pattern)


def wing_collar(y: float = -97) -> str:
    return at(0, y, mirrored(flat("M0 6L17-9L20 1L11 11Z", svg.WHITE, 1.2)))


def bow_tie(pose: Pose, colour: str, y: float = -86, size: float = 1) -> str:
    """It comes undone in defeat."""
    if pose.mood == "beaten":
        ends = flat("M-9-6L-2-3L-5 30L-11 26L-16 29Z", colour, 1.2) + flat(
            "M9-6L2-3L8 22L12 18L18 19Z", colour, 1.2
        )
        return at(0, y, ends, scale=size)
    loop = solid("M2-2L17-9Q20 0 17 9L2 2Z", colour, 1.3) + line("M5-1L12-3M5 1L12 3", dark(colour, 0.5), 0.8)
    knot = svg.box(-3.5, -4.2, 7, 8.4, 2.5, light(colour, 0.15), INK, 1.2)
    return at(0, y, mirrored(loop), knot, scale=size, turn=pose.hat[1] * 1.4)


def flower(x: float, y: float, colour: str, size: float = 1) -> str:
    petal = flat(leaf(10, 6), colour, 0.7)
    return at(x, y, fan(svg.spread(8), petal), disc(0, 0, 2.6, GOLD, INK, 0.7), scale=size)


def chin_shadow(y: float = -98, reach: float = 24) -> str:
    return shade(oval(0, y, reach, 9), 0.22)


def gown(skin: str, colour: str, *beading: str) -> str:
    """Bare shoulders and a bodice."""
    half = "M0-122L14-122Q13-102 22-97Q36-90 52-87Q63-84 67-68Q76-44 83-14Q84 0 72 0L62-6"
    half += "Q54-38 45-58Q36-24 38 4L0 4"
    gleam = line("M24-93Q38-86 52-84Q61-81 64-67Q71-48 75-32", light(skin, 0.35), 1.8)
    collarbones = line("M5-82Q16-87 30-84", dark(skin, 0.4), FINE)
    return form(
        half, skin, mirrored(collarbones, gleam, shade("M46-66Q60-38 69-4L62-6Q54-38 45-58Z", 0.3))
    ) + form("M0-46Q14-66 32-70Q44-66 46-54Q36-24 40 4L0 4", colour, *beading)
