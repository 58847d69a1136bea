"""The charms for swapping with the sleeve, in indigo."""

from tools.art.materials import GOLD, INDIGO, IVORY, YELLOW
from tools.art.svg import at, line, sparkle, star
from tools.art.trinkets import card_back, slab, solid


def wand() -> list[str]:
    stick = (
        slab(0, -44, 11, 88, INDIGO.turned, 2),
        slab(0, -44, 11, 17, IVORY.turned, 2),
        slab(0, 29, 11, 15, IVORY.turned, 2),
        *(slab(0, y, 13, 3, GOLD.turned) for y in (-28, 27)),
    )
    return [
        at(-24, 30, card_back(INDIGO), turn=-20, scale=0.72),
        line("M-10 13Q4 4 15 10", GOLD.light, 2, 0.7),
        at(-4, 56, *stick, turn=35),
        at(28, 17, solid(star(5, 14, 6), YELLOW.domed, 1.3), turn=14),
        sparkle(36, 45, 8, INDIGO.light),
        sparkle(20, 61, 6, GOLD.light),
    ]


CHARMS = (wand,)
