"""The charms for splits, in violet."""

from tools.art.glyphs import pip
from tools.art.materials import GLASS, GOLD, IVORY, PINK, SILVER, VIOLET, WOOD
from tools.art.svg import WHITE, at, disc, line, mirrored, path, sparkle, spokes, spread
from tools.art.trinkets import (
    ball,
    dial,
    etch,
    flame,
    gem,
    inlaid,
    lathed,
    oval,
    plinth,
    shade,
    shine,
    slab,
    solid,
    symmetric,
    tube,
)


def scissors() -> list[str]:
    half = (
        solid("M9 57L-7 52Q-26 30-30 4Q-4 20 9 45Z", SILVER.flat),
        path("M-28 8L4 50L-6 51Q-23 31-28 8Z", SILVER.dark, opacity=0.6),
        shine("M-19 15Q-8 24-1 34", 1.4),
        solid("M-3 53L5 46L20 64L10 70Z", GOLD.flat),
        tube(oval(22, 79, 12.5, 12.5), GOLD, 8),
        line(oval(22, 79, 12.5, 12.5), VIOLET.dark, 5.5),
        line(oval(21.6, 78.6, 12.5, 12.5), VIOLET.mid, 3.8),
        shine("M12 73Q15 67 21 66", 1.4),
        gem(12, 63, 5, VIOLET),
    )
    return [mirrored(*half), dial(0, 49, 7, GOLD.domed), ball(0, 49, 4, VIOLET)]


def crowbar() -> list[str]:
    bar = "M-6 38V-30Q-6-48 12-50L27-46L19-42L27-36L13-38Q6-37 6-29V42L-4 58L-16 52Z"
    planks = etch("M-42 69H6M-42 81H6")
    crate = (
        slab(-18, 57, 48, 38, WOOD.flat),
        planks,
        path("M-38 57H2L0 50H-34Z", GOLD.light),
        slab(-38, 57, 8, 38, GOLD.turned),
        slab(2, 57, 8, 38, GOLD.turned),
        pip("S", -18, 76, 23, IVORY.light),
    )
    steel = (
        solid(bar, VIOLET.mid),
        path("M2-29V41L-5 55L-4 57L5.5 42V-29Q5-38 13-39Q2-42 2-29Z", VIOLET.dark),
        shine("M-2.5 34V-30Q-2-43 8-46", 2),
        solid("M12-50L27-46L19-42L27-36L12-38Z", SILVER.flat),
        solid("M-6 38L6 42L-4 58L-16 52Z", SILVER.flat),
        slab(0, -8, 15, 4, GOLD.turned),
        slab(0, 0, 15, 4, GOLD.turned),
    )
    return [
        *crate,
        at(-42, 56, slab(24, -8, 50, 8, WOOD.flat), slab(4, -8, 8, 8, GOLD.turned), turn=-32),
        at(17, 47, *steel, turn=6, scale=0.84),
    ]


def fan() -> list[str]:
    leaf = "M0 0L-8.5-50Q0-60 8.5-50Z"
    leaves = (
        at(
            0,
            76,
            solid(leaf, (IVORY if i % 2 else VIOLET).flat, 1.3),
            shade("M0 0V-55Q5-54 8.5-50Z", 0.18),
            gem(0, -44, 3.6, GOLD),
            turn=turn,
        )
        for i, turn in enumerate(spread(7, -54, 54))
    )
    return [
        at(
            0,
            -9,
            *leaves,
            solid("M0 76L-19 66A22 22 0 0 1 19 66Z", GOLD.flat, 1.2),
            at(0, 76, etch(spokes(4, 21, spread(6, -45, 45)))),
        ),
        lathed("M0 66L4 70L9 83L0 83", GOLD),
        plinth(VIOLET, 42),
        ball(0, 68, 5, VIOLET),
    ]


def wishbone() -> list[str]:
    bone = symmetric(
        "M0 6C10 2 10 14 7 21C29 30 38 56 35 80C45 86 36 97 28 91C19 94 18 83 23 79C25 60 16 42 0 37"
    )
    bow = mirrored(
        solid("M0 0L13 26L6 23L2 29Z", VIOLET.flat),
        solid("M0 0C16-22 34-12 25 4Q14 9 0 0Z", VIOLET.domed),
        etch("M4-1L15-4"),
    )
    return [
        solid(bone, IVORY.flat),
        line("M10 30C26 40 33 60 31 78", IVORY.dark, 2.5),
        shine("M-14 31Q-28 44-31 66"),
        mirrored(at(29, 73, slab(0, 0, 15, 5, GOLD.turned))),
        slab(0, 90, 84, 5, VIOLET.turned),
        at(0, 23, bow, ball(0, 0, 5, GOLD)),
        sparkle(0, 71, 10, GOLD.light),
    ]


def candelabra() -> list[str]:
    def candle(x: float, top: float) -> str:
        return (
            slab(x, top, 8, 22, VIOLET.turned)
            + at(x, top + 21, lathed("M0 0L8 0L4 6L0 6", GOLD))
            + flame(x, top - 1, 17)
        )

    return [
        mirrored(tube("M0 73C20 78 36 74 36 58M0 62Q13 62 13 47", GOLD, 3.6)),
        lathed("M0 52L3 58L3 80Q6 88 20 90L20 95L0 95", GOLD),
        gem(0, 72, 8, VIOLET),
        *(candle(x, top) for x, top in ((-36, 33), (-13, 21), (13, 21), (36, 33))),
    ]


def butterfly() -> list[str]:
    wing = (
        inlaid("M3 48C30 42 42 58 33 68L35 79L26 74C12 78 5 62 3 48Z", VIOLET.flat),
        inlaid("M3 44C8 22 26 8 44 9C47 32 36 48 3 48Z", VIOLET.domed),
        solid("M10 41Q18 22 36 17Q34 36 10 41Z", PINK.flat, 1),
        line("M5 45L30 23M5 50L24 62", GOLD.light, 1.2),
        dial(25, 62, 5, GLASS.domed),
        disc(40, 22, 1.6, WHITE),
        disc(37, 31, 1.6, WHITE),
        disc(31, 38, 1.6, WHITE),
        line("M1 28Q3 14 11 10", GOLD.mid, 1.6),
        disc(11, 10, 2, GOLD.light),
    )
    return [
        tube("M0 66V84", GOLD, 3),
        plinth(VIOLET, 40),
        mirrored(*wing),
        lathed("M0 32C7 34 6 58 0 72", GOLD),
        etch("M-4 48H4M-3 54H3M-3 60H3"),
        ball(0, 30, 5, GOLD),
    ]


CHARMS = (scissors, crowbar, fan, wishbone, candelabra, butterfly)
