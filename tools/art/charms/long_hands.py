"""The charms for long hands of small cards, in teal."""

from tools.art.glyphs import pip
from tools.art.materials import GOLD, IVORY, SILVER, TEAL, WOOD, Material
from tools.art.svg import at, disc, fade, line, mirrored, path, ring, sparkle, spread
from tools.art.trinkets import (
    OUTLINE,
    ball,
    card,
    dial,
    etch,
    figures,
    gem,
    inlaid,
    lathed,
    plinth,
    shade,
    slab,
    solid,
    symmetric,
    tube,
)


def pearls() -> list[str]:
    bust = symmetric("M0 7L12 7Q10 24 20 28L38 35Q38 62 16 82L0 82")
    strand = ((15, 26, 4), (20, 34, 4.5), (21, 43, 5), (17.5, 52.5, 5.4), (10, 60, 5.8))
    return [
        solid(bust, fade(TEAL.mid, TEAL.dark)),
        shade("M4 8H11Q10 25 20 29L37 36Q36 62 16 81H4Q30 56 4 8Z"),
        slab(0, 4, 27, 5, GOLD.turned),
        plinth(TEAL),
        *(ball(side * x, y, r, IVORY) for x, y, r in strand for side in (-1, 1)),
        ball(0, 65, 7.5, IVORY),
        gem(0, 76, 5, GOLD),
    ]


def small_change() -> list[str]:
    def coin(x: float, y: float, r: float, metal: Material, value: str) -> str:
        return at(
            x,
            y,
            dial(2, 0, r, metal.dark),
            dial(0, 0, r, metal.domed),
            ring(0, 0, r - 3, metal.dark, 1),
            figures(value, 0, 0, r * 1.1, OUTLINE),
        )

    return [
        at(
            -4,
            0,
            ball(-4, 17, 5, GOLD),
            ball(5, 17, 5, GOLD),
            solid(symmetric("M0 28L26 32C44 56 46 86 0 86"), TEAL.domed),
            line("M-18 36Q-28 54-24 70M-6 34Q-10 50-8 66M6 34Q10 50 8 66M18 36Q28 54 24 70", TEAL.dark, 1.3),
            tube("M-29 42Q-29 24-14 24H14Q29 24 29 42", GOLD, 5),
        ),
        coin(-17, 80, 15, SILVER, "2"),
        coin(23, 76, 19, GOLD, "3"),
    ]


def ladder() -> list[str]:
    heights = 26, 46, 66
    rungs = (slab(0, y, 26 + y / 3, 6.5, GOLD.flat) for y in heights)
    return [
        *rungs,
        mirrored(
            solid("M11 14H20L33 88H22Z", TEAL.turned),
            line("M15.5 18L27 84", TEAL.light, 1),
            ball(15, 10, 6, GOLD),
            *(dial(13.5 + y / 6.2, y + 3, 1.7, GOLD.light) for y in heights),
        ),
        slab(0, 85, 70, 6, TEAL.turned),
        slab(0, 90.5, 78, 4.5, GOLD.turned),
        sparkle(0, 11, 8, GOLD.light),
    ]


def charlie() -> list[str]:
    hand = (
        at(
            0,
            76,
            at(
                0,
                -39,
                card(figures(rank, -10.5, -16, 10, TEAL.dark), pip("C", 0, 2, 19, TEAL.dark)),
                scale=0.95,
            ),
            turn=turn,
        )
        for rank, turn in zip("A2345", spread(5, -33, 33), strict=True)
    )
    return [
        *hand,
        plinth(TEAL, 52),
        inlaid("M-23 81A23 25 0 0 1 23 81Z", TEAL.domed),
        figures("5", 0, 70, 17, IVORY.light),
    ]


def thimble() -> list[str]:
    dimples = (
        disc(x * (1 + row * 0.08), 29 + row * 8 - x * x / 130, 1.9, SILVER.dark)
        for row in range(5)
        for x in range(-16 + row % 2 * 4, 17, 8)
    )
    return [
        tube("M22 90L42 12", GOLD, 2.5),
        line("M41 17C20-6-44 4-38 42", TEAL.light, 1.8),
        lathed("M0 14C14 14 21 20 22 32L28 84L0 84", SILVER),
        *dimples,
        solid("M-26 66Q0 74 26 66L28 85Q0 94-28 85Z", TEAL.turned),
        line("M-24 81L-18 72L-12 85L-6 74L0 86L6 74L12 85L18 72L24 81", GOLD.light, 1.4),
        tube("M-26 65Q0 73 26 65", GOLD, 2.5),
        tube("M-28 86Q0 97 28 86", GOLD, 5),
    ]


def centipede() -> list[str]:
    joints = (
        (-33, 71, 125),
        (-23, 77, 105),
        (-11, 78, 88),
        (1, 77, 75),
        (12, 72, 50),
        (19, 62, 15),
        (19, 51, -18),
        (13, 41, -38),
        (5, 33, -45),
    )
    legs = mirrored(tube("M7 0L14 0L17 4", GOLD, 2))
    plate = (solid("M-9-7H9Q13 6 0 9Q-13 6-9-7Z", TEAL.domed, 1.4), line("M-8 3Q0 10 8 3", GOLD.mid, 1.5))
    head = (
        mirrored(tube("M3-9Q5-17 15-15", GOLD, 1.6)),
        solid(symmetric("M0-12Q12-10 11 2Q8 10 0 10"), GOLD.domed),
        mirrored(solid("M3-6Q9-6 9 0Q3 0 3-6Z", TEAL.dark, 1)),
        gem(0, 3, 4, TEAL),
    )
    return [
        tube("M-37 68L-44 62M-36 67L-39 56", GOLD, 1.8),
        *(at(x, y, legs, turn=turn) for x, y, turn in joints),
        *(at(x, y, *plate, turn=turn) for x, y, turn in joints),
        at(-4, 25, *head, turn=-48),
    ]


def accordion() -> list[str]:
    folds = (
        at(
            0,
            190,
            solid("M-4.5-158L0-164L4.5-158L3-106L0-101L-3-106Z", TEAL.mid, 1.2),
            path("M0-163L4-158L2.5-106L0-102Z", TEAL.dark),
            line("M0-162V-103", GOLD.light, 1.1),
            turn=turn,
        )
        for turn in spread(6, -8, 8)
    )
    keys = (
        slab(0, -31, 19, 62, TEAL.turned, 4),
        slab(-3, -26, 13, 52, IVORY.mid),
        etch("".join(f"M-9 {y}H3" for y in range(-19, 22, 7))),
        line("M-3-19H3M-3-12H3M-3 2H3M-3 9H3M-3 16H3", OUTLINE, 3),
    )
    buttons = (
        slab(0, -31, 17, 62, TEAL.turned, 4),
        *(dial(x, y + x, 2.2, IVORY.light) for x in (-3, 3) for y in range(-20, 21, 10)),
    )
    return [
        tube("M-32 32C-24 6 24 6 32 32", WOOD, 3.5),
        *folds,
        at(-31, 62, *keys, turn=-11),
        at(31, 62, *buttons, turn=11),
    ]


CHARMS = (pearls, small_change, ladder, charlie, thimble, centipede, accordion)
