"""The charms that know the odds, in cyan."""

from tools.art.materials import CYAN, GOLD, IVORY, ORANGE, SILVER, WOOD, YELLOW
from tools.art.svg import WHITE, at, fade, line, mirrored, path, ring, sparkle, spokes, spread, star
from tools.art.trinkets import (
    OUTLINE,
    ball,
    dial,
    etch,
    gem,
    inlaid,
    lathed,
    oval,
    plinth,
    shine,
    slab,
    solid,
    symmetric,
    tube,
)


def slingshot() -> list[str]:
    fork = (
        tube("M0 90V58M-23 14Q-24 52 0 58Q24 52 23 14", WOOD, 9),
        slab(0, 66, 14, 22, CYAN.turned, 3),
        etch("M-6 72L6 70M-6 78L6 76M-6 84L6 82", 1.2),
    )
    return [
        at(8, 0, *fork),
        tube("M31 20L-28 46M-15 20L-36 40", CYAN, 3),
        slab(31, 17, 13, 6, CYAN.turned),
        slab(-15, 17, 13, 6, CYAN.turned),
        solid("M-39 36Q-50 56-26 52L-24 44Z", WOOD.flat),
        ball(-32, 42, 7.5, SILVER),
        slab(8, 90, 36, 5, GOLD.turned),
    ]


def lifebuoy() -> list[str]:
    bands = (
        at(
            0,
            0,
            solid("M-13-35.7A38 38 0 0 1 13-35.7L6.5-17.9A19 19 0 0 0-6.5-17.9Z", CYAN.flat, 1.3),
            turn=a,
        )
        for a in spread(4, 45)
    )
    rope = "M-28-28Q0-60 28-28Q60 0 28 28Q0 56-28 28Q-60 0-28-28Z"
    return [
        at(
            0,
            51,
            tube(rope, GOLD, 2),
            ring(0, 0, 28.5, OUTLINE, 21.5),
            ring(0, 0, 28.5, IVORY.mid, 18),
            ring(0, 0, 21.5, IVORY.dark, 3.5),
            *bands,
            shine("M-31-9Q-27-27-9-31", 2.6),
        ),
    ]


def razor() -> list[str]:
    """A barber's razor, beside its brush."""
    blade = (
        tube("M-6-2Q-12-2-16 3", SILVER, 3.5),
        solid("M-8-4H54Q60-4 60 2V16H20Q18 4 10 3H-8Z", SILVER.flat),
        path("M21 11H59V15H22Z", WHITE),
        etch("M16 1H57"),
    )
    handle = inlaid("M-4-4Q28-11 56-4Q62 1 56 6Q28 1-4 5Q-9 0-4-4Z", CYAN.flat), ball(54, 1, 2.2, GOLD)
    brush = (
        solid("M-8 74L-15 54Q0 44 15 54L8 74Z", fade(IVORY.mid, WOOD.mid)),
        etch("M-4 73L-8 58M0 73V57M4 73L8 58"),
        *(dial(x, y, 6.5, IVORY.domed) for x, y in ((-9, 52), (9, 52), (0, 49))),
        lathed("M0 73L9 73Q5 82 11 90L11 95L0 95", CYAN),
        slab(0, 72, 20, 4, GOLD.turned),
    )
    return [
        at(22, 0, *brush),
        at(-27, 35, *handle, turn=88),
        at(-27, 35, *blade, turn=-24),
        ball(-27, 35, 3.4, GOLD),
        sparkle(37, 22, 9, WHITE),
    ]


def light_bulb() -> list[str]:
    return [
        at(
            0,
            38,
            line(spokes(30, 35, (-32, 0, 32)) + spokes(32, 42, (-115, -88, -60, 60, 88, 115)), CYAN.mid, 3.2),
        ),
        solid(symmetric("M0 13C26 13 31 42 18 54Q12 60 11 68L0 68"), YELLOW.domed),
        line("M-4 67L-9 40L-4 45L0 37L4 45L9 40L4 67", ORANGE.dark, 2),
        shine("M-17 34Q-16 22-5 19", 3),
        slab(0, 67, 24, 16, SILVER.turned, 3),
        etch("M-11 73L11 71M-11 79L11 77", 1.4),
        plinth(CYAN),
    ]


def abacus() -> list[str]:
    rows = ((34, (-26, -16, -6, 26)), (50, (-26, 6, 16, 26)), (66, (-26, -16, 16, 26)))
    beads = (
        solid(oval(x, y, 5, 7), (CYAN if x < 0 else IVORY).domed, 1.3) for y, places in rows for x in places
    )
    return [
        *(line(f"M-34 {y}H34", GOLD.mid, 2) for y, _ in rows),
        *beads,
        slab(0, 17, 72, 7, WOOD.flat),
        slab(0, 76, 72, 7, WOOD.flat),
        mirrored(slab(36, 15, 8, 76, WOOD.turned), ball(36, 12, 5, CYAN), slab(36, 90, 18, 5, CYAN.turned)),
        gem(0, 20, 6, CYAN),
    ]


def rosette() -> list[str]:
    return [
        mirrored(solid("M1 54L18 50L30 91L18 85L10 95Z", CYAN.flat), line("M11 62L18 84", IVORY.light, 2.6)),
        at(
            0,
            36,
            solid(star(18, 33, 28), CYAN.domed),
            line(spokes(20, 28, spread(18, 10)), CYAN.dark, 1.2),
            solid(star(14, 23, 20), IVORY.domed, 1.2),
            dial(0, 0, 15.5, GOLD.domed),
            solid(star(5, 11.5, 5), CYAN.dark, 1),
        ),
    ]


CHARMS = (slingshot, lifebuoy, razor, light_bulb, abacus, rosette)
