"""The charms for splits, in violet."""

from tools.art.glyphs import pip
from tools.art.materials import GLASS, GOLD, IVORY, JET, PINK, SILVER, VIOLET
from tools.art.svg import WHITE, at, disc, line, mirrored, sparkle, spokes, spread
from tools.art.trinkets import (
    ball,
    card,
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
        solid("M8 58L-6 52Q-22 28-27 4Q-6 24 8 46Z", SILVER.flat),
        line("M-23 12L2 50", SILVER.dark, 1),
        tube("M2 52L13 68", GOLD, 6),
        tube(oval(20, 79, 12, 12), VIOLET, 6),
        slab(10, 60, 9, 4, GOLD.flat),
    )
    return [mirrored(*half), ball(0, 50, 5, GOLD), sparkle(0, 18, 7, VIOLET.light)]


def crowbar() -> list[str]:
    return [
        tube("M-22 84L20 26C30 10 8 0-3 13", VIOLET, 9),
        solid("M-2 7L3 16L-12 29L-10 20L-19 21Z", SILVER.flat),
        solid("M-24 78L-15 85L-22 94L-44 95L-28 88Z", SILVER.flat),
        at(-3, 58, slab(0, -13, 13, 26, JET.turned), line("M-5-6H5M-5 0H5M-5 6H5", GOLD.mid, 1.4), turn=36),
        at(25, 73, card(pip("S", 0, 0, 24, VIOLET.dark), etch("M4-24L-2-14L4-10", 1.5)), turn=10, scale=0.82),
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
        "M0 6C9 4 8 14 6 22C26 32 36 58 33 83C42 90 33 99 26 93C19 94 20 86 24 82C26 60 16 40 0 35"
    )
    return [
        solid(bone, IVORY.flat),
        line("M8 29C24 40 31 60 29 82", IVORY.dark, 2),
        shine("M-12 31Q-26 44-29 66"),
        at(
            0,
            23,
            mirrored(
                solid("M0 0L12 22L5 20L2 25Z", VIOLET.dark),
                solid("M0 0C14-20 30-12 22 3Q14 8 0 0Z", VIOLET.domed),
                etch("M4-1L14-4"),
            ),
            ball(0, 0, 4.5, GOLD),
        ),
        sparkle(0, 68, 9, VIOLET.light),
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
