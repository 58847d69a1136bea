"""The charms for sevens, in red."""

from tools.art.materials import GOLD, GREEN, IVORY, ORANGE, RED, SILVER, TEAL, YELLOW
from tools.art.svg import WHITE, at, disc, line, mirrored, sparkle, spokes, spread
from tools.art.trinkets import (
    OUTLINE,
    ball,
    dial,
    etch,
    figures,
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


def lucky_seven() -> list[str]:
    seven = "M-29 8H31V22Q9 46 9 81H-17Q-14 48 8 27H-16V34H-29Z"
    bulbs = ((-22, 17), (-10, 17), (2, 17), (14, 17), (17, 29), (8, 39), (2, 50), (-2, 61), (-4, 73))
    return [
        solid("M31 8L37 13V26Q16 48 16 83H0V40Z", GOLD.dark),
        inlaid(seven, RED.flat),
        *(disc(x, y, 3.1, GOLD.light, RED.dark, 1) for x, y in bulbs),
        plinth(RED, 54),
        sparkle(-29, 54, 8, GOLD.light),
    ]


def walking_cane() -> list[str]:
    cane = (
        tube("M0 32V88", RED, 8),
        tube("M0 32V21C0 3-28 3-28 21V25", IVORY, 9),
        slab(-28, 24, 11, 6, GOLD.turned, 2),
        slab(0, 30, 12, 7, GOLD.turned),
        lathed("M0 82L5.5 82L4.5 95L0 95", GOLD),
        line("M-3 63L3 60M-3 70L3 67M-3 77L3 74", GOLD.mid, 1.6),
    )
    bow = mirrored(
        solid("M1 1L13 18L7 17L4 22Z", RED.dark), solid("M0 0L17-10Q21 0 17 9Z", RED.flat), etch("M4 0L12-3")
    )
    return [at(-6, 95, at(0, -95, *cane, at(0, 45, bow, ball(0, 0, 4, GOLD))), turn=17)]


def horseshoe() -> list[str]:
    shoe = symmetric("M0 64C22 64 25 40 13 18L13 9L33 9L33 17L30 19C48 50 35 83 0 83")
    nails = ((24, 27), (28, 41), (27, 55), (18, 68))
    return [
        plinth(RED),
        solid(shoe, GOLD.flat),
        mirrored(
            line("M23 22C38 50 27 73 0 73.5", RED.dark, 9.5),
            line("M23 22C38 50 27 73 0 73.5", RED.mid, 7),
            *(dial(x + 0.5, y, 2.3, WHITE) for x, y in nails),
        ),
        shine("M-30 12H-17M16 12H29"),
        gem(0, 73, 8, RED),
        sparkle(0, 36, 10, GOLD.light),
    ]


def cherries() -> list[str]:
    return [
        tube("M-21 56Q-15 28 6 12M21 60Q19 32 6 12", GOLD, 3.4),
        solid("M6 13Q22-3 44 16Q26 32 6 13Z", GREEN.flat),
        line("M9 13Q24 12 39 16M20 13L26 9M22 14L27 20", GREEN.dark, 1.2),
        solid("M5 12Q-8 0-25 13Q-10 24 5 12Z", GREEN.flat),
        line("M2 12H-19", GREEN.dark, 1.2),
        ball(6, 12, 3.6, GOLD),
        *(
            at(
                x,
                y,
                solid(symmetric("M0-17C24-29 32 20 0 21"), RED.domed),
                etch("M-6-13Q0-9 6-13", 1.5),
                shine("M-15-2Q-15-9-10-11", 3.2),
                line("M15 5Q13 14 5 16", RED.light, 1.5, 0.7),
            )
            for x, y in ((-21, 70), (20, 74))
        ),
    ]


def rainbow() -> list[str]:
    def arch(r: float) -> str:
        return f"M{-r} 80V56A{r} {r} 0 0 1 {r} 56V80"

    bands = ((37, RED), (30, ORANGE), (23.5, YELLOW), (17, TEAL))
    cloud = "M13 94C2 94 2 81 12 80C10 69 24 64 29 72C36 65 46 72 43 80C50 83 48 94 40 94Z"
    return [
        line(arch(28), OUTLINE, 32),
        line(arch(28), GOLD.mid, 29),
        *(line(arch(r), band.mid, 8 if band is RED else 6) for r, band in bands),
        shine("M-36 45A38 38 0 0 1-14 21", 2.2),
        mirrored(solid(cloud, IVORY.flat), line("M12 80Q19 79 20 85M29 72Q33 77 30 82", IVORY.dark, 1.4)),
        sparkle(38, 14, 8, GOLD.light),
    ]


def slot_lever() -> list[str]:
    return [
        tube("M24 68H30L37 26", SILVER, 5),
        ball(37, 18, 10.5, RED),
        slab(21, 57, 11, 21, GOLD.flat, 3),
        at(
            -12,
            0,
            lathed("M0 19Q20 19 24 32L29 32L29 72L33 88L0 88", RED),
            solid("M-17 39A17 15 0 0 1 17 39Z", GOLD.flat, 1.2),
            at(0, 39, etch(spokes(4, 14, spread(5, -60, 60)))),
            slab(0, 43, 52, 26, GOLD.turned, 3),
            *(slab(x, 46, 15, 20, IVORY.flat) + figures("7", x, 56, 14, RED.mid) for x in (-15.5, 0, 15.5)),
            solid("M-14 75H14L17 84H-17Z", OUTLINE),
            ball(-6, 82, 4, GOLD),
            ball(4, 82, 4, GOLD),
            slab(0, 87, 70, 8, GOLD.turned),
        ),
    ]


def jackpot_bell() -> list[str]:
    return [
        tube(oval(0, 13, 7, 7), GOLD, 3.5),
        ball(0, 87, 8, RED),
        lathed("M0 19C20 19 24 32 25 48Q26 66 38 76L38 83Q20 87 0 87", GOLD),
        solid("M-24.5 43Q0 48 24.5 43Q25 56 29 65Q0 72-29 65Q-25 56-24.5 43Z", RED.turned, 1.3),
        figures("777", 0, 57, 17, IVORY.light),
        etch("M-37 76Q0 84 37 76M-20 30Q0 35 20 30", 1.3),
        mirrored(line("M31 22Q37 30 37 40M39 17Q46 27 45 40", RED.light, 2.4)),
    ]


CHARMS = (lucky_seven, walking_cane, horseshoe, cherries, rainbow, slot_lever, jackpot_bell)
