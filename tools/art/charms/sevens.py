"""The charms for sevens, in red."""

from tools.art.materials import GOLD, GREEN, IVORY, ORANGE, RED, SILVER, TEAL, YELLOW
from tools.art.svg import WHITE, at, disc, line, mirrored, path, sparkle, spokes, spread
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
        tube("M0 88V21C0 3 27 3 27 21V24", RED, 9),
        ball(27, 27, 5.5, GOLD),
        slab(0, 25, 13, 14, GOLD.turned),
        etch("M-5 28H5M-5 36H5"),
        gem(0, 32, 3.5, RED),
        slab(0, 79, 13, 3, GOLD.turned),
        slab(0, 82, 12, 14, IVORY.turned, 3),
    )
    tag = (dial(0, 0, 17, GOLD.flat), dial(0, 0, 14, IVORY.domed), figures("17", -1, 0, 16, RED.dark))
    return [at(17, 78, *tag), at(-26, 93, at(0, -95, *cane), turn=16)]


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
    fruit = (
        inlaid(symmetric("M0-16C23-28 30 19 0 20"), RED.domed),
        etch("M-6-11Q0-7 6-11", 1.5),
        shine("M-14-1Q-14-8-9-10", 3),
        line("M14 5Q12 13 5 15", RED.light, 1.5, 0.7),
    )
    leaf = (
        inlaid("M0 0Q16-15 34 0Q16 15 0 0Z", GREEN.flat),
        line("M0 0H30M9 0L15-5M9 0L15 5M18 0L23-4M18 0L23 4", GOLD.light, 1),
    )
    return [
        slab(0, 89, 68, 6, GOLD.turned),
        at(-20, 68, *fruit, turn=8),
        at(20, 69, *fruit, turn=-6),
        tube("M-18 57Q-15 30 2 15M19 58Q18 32 2 15", GOLD, 3.2),
        at(4, 14, *leaf, turn=8),
        at(0, 14, *leaf, turn=172, scale=0.8),
        gem(2, 13, 7, RED),
    ]


def rainbow() -> list[str]:
    def arch(outer: float, inner: float) -> str:
        over = f"M{-outer} 88V52A1 1 0 0 1 {outer} 52V88"
        return over + f"H{inner}V52A1 1 0 0 0 {-inner} 52V88Z"

    bands = ((42, 33, RED), (33, 26, ORANGE), (26, 20, YELLOW), (20, 14, TEAL))
    cloud = "M11 88C5 82 11 74 17 77C16 66 31 62 34 72C42 68 49 78 43 88Z"
    return [
        line(arch(42, 14), OUTLINE, 4.5),
        *(path(arch(outer, inner), band.mid, GOLD.light, 1.1) for outer, inner, band in bands),
        shine("M-34 36A37.5 37.5 0 0 1-22 22", 2.4),
        mirrored(solid(cloud, IVORY.flat), line("M17 77Q23 76 24 82M34 72Q36 78 31 80", GOLD.dark, 1.3)),
        slab(0, 88, 92, 7, RED.turned),
        line("M-44 91.5H44", GOLD.mid, 1.2),
        inlaid("M-9 6H9L6 24H-6Z", RED.dark),
        figures("7", 0, 15, 12, IVORY.light),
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
            *(slab(x, 46, 15, 20, IVORY.flat) for x in (-15.5, 0, 15.5)),
            figures("7", 0, 56, 14, RED.mid),
            mirrored(gem(15.5, 56, 6, GOLD)),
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
