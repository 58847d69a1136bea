"""The charms for standing stiff while the dealer busts, in green."""

from tools.art.materials import GLASS, GOLD, GREEN, IVORY, JET, PINK, SILVER, WOOD, YELLOW
from tools.art.svg import WHITE, at, disc, group, line, mirrored, path, spokes, spread
from tools.art.trinkets import (
    OUTLINE,
    ball,
    dial,
    etch,
    flame,
    gem,
    inlaid,
    lathed,
    plinth,
    shade,
    shine,
    slab,
    solid,
    symmetric,
    tube,
)


def statue() -> list[str]:
    head = "M-12 18H13L16 27L22 37L16 39L17 43L15 45Q17 53 7 52L6 59H-11Q-7 48-12 40Z"
    curls = ((10, 15), (2, 11), (-7, 12), (-14, 18), (-17, 27), (-14, 36), (-6, 22), (-8, 30))
    leaves = ((-14, 30, -20), (-9, 24, 5), (-2, 20, 25), (6, 18, 45))
    return [
        lathed("M0 72L9 72L7 78L12 83L0 83", IVORY),
        plinth(GREEN),
        solid(head, IVORY.domed),
        shade("M-9 40Q-2 52 7 52L6 58H-9Z", 0.18),
        solid("M-11 56Q-2 62 7 56L29 63L24 73Q0 81-26 73L-31 63Z", IVORY.turned),
        solid("M-31 63L-19 58Q-4 72 22 74Q0 81-26 73Z", GREEN.flat),
        ball(-22, 63, 3, GOLD),
        *(dial(x, y, 6.5, IVORY.domed) for x, y in curls),
        *(
            at(x, y, solid("M0 0Q-6-6 0-12Q5-6 0 0Q9-7 13-2Q7 4 0 0Z", GREEN.mid, 1), turn=turn - 30)
            for x, y, turn in leaves
        ),
        etch("M6 27L14 27M7 31Q10 33 13 31M12 44H16", 1.3),
    ]


def banana_skin() -> list[str]:
    return [
        solid("M4 52Q26 50 40 68Q24 64 10 76L-10 74Q-22 60-38 64Q-26 48-6 52Z", IVORY.flat),
        solid(
            (
                "M-6 24C-16 40-12 62-24 76Q-34 86-46 80Q-40 98-20 91Q-4 84 0 62"
                "Q6 86 24 92Q42 96 47 78Q34 86 25 76C12 60 16 40 5 23Z"
            ),
            YELLOW.flat,
        ),
        solid("M-3 26C-12 50-16 76 3 95C16 78 12 50 4 26Z", YELLOW.turned),
        line("M1 36Q-3 64 3 88", YELLOW.dark, 1.1),
        solid("M-6 27Q-4 16 2 9L11 13Q5 20 6 27Q0 31-6 27Z", GREEN.turned),
        solid("M1 9L3 6L12 10L11 13Z", WOOD.mid, 1.2),
        *(disc(x, y, 1.2, WOOD.mid) for x, y in ((-22, 83), (-27, 86), (24, 84), (6, 70))),
        line("M22 30L31 24M26 40L37 38M-20 32L-29 27", GREEN.light, 2.2),
    ]


def black_cat() -> list[str]:
    body = symmetric("M0 38L11 38C12 52 26 62 25 80Q24 92 17 95L0 95")
    head = symmetric("M0 15L8 16L21 4Q25 18 22 27Q22 42 0 46")
    eye = solid("M4 30Q8 21 18 24Q16 33 4 30Z", GREEN.light, 1) + line("M11 24.5V30", OUTLINE, 2.2)
    return [
        tube("M14 89C46 92 40 68 33 58C27 46 38 40 42 46", JET, 6),
        at(
            -7,
            0,
            solid(body, JET.domed),
            line("M-12 48Q-25 66-23 82", JET.light, 1.5),
            etch("M0 70V94M-10 68L-9 94M10 68L9 94", 1.4),
            slab(0, 44, 27, 6, GREEN.turned, 3),
            solid(head, JET.domed),
            mirrored(
                eye, path("M12 17L19 10L20 20Z", GREEN.mid), line("M9 36L29 33M9 38L27 41", IVORY.mid, 0.8)
            ),
            path("M-3 34H3L0 38Z", PINK.light),
            gem(0, 55, 6.5, GOLD),
        ),
    ]


def snail() -> list[str]:
    spiral = "M-12 55C-12 50-19 51-19 57C-19 66-4 67-3 55C-2 39-27 37-29 56C-30 76 2 80 8 58"
    return [
        tube("M28 46L23 27M35 46L42 28", GOLD, 2.4),
        solid("M-47 94Q-30 80 8 78Q22 74 22 54C22 38 42 38 42 54C42 78 38 95 16 95Z", GOLD.flat),
        *(dial(x, 26, 4.5, WHITE) + disc(x + 1, 26, 2, OUTLINE) for x in (23, 42)),
        etch("M31 56Q36 60 40 55", 1.4),
        dial(-11, 55, 31, GREEN.domed),
        at(-11, 55, line(spokes(22, 29, spread(14)), GREEN.dark, 1.3)),
        tube(spiral + "Q10 46 4 38", GOLD, 2),
        shine("M-36 44Q-31 32-19 29", 2.4),
    ]


def absinthe() -> list[str]:
    return [
        at(
            -16,
            0,
            lathed("M0 12L6 12L6 28Q20 34 20 46L20 92L17 95L0 95", GREEN),
            slab(0, 4, 15, 10, GOLD.turned),
            slab(0, 22, 14, 4, GOLD.turned),
            inlaid("M0 48L14 56V80L0 88L-14 80V56Z", IVORY.flat),
            at(
                0,
                66,
                mirrored(solid("M0 1Q3-12 11-9Q12-1 3 2Q10 5 7 11Q1 10 0 1Z", GREEN.mid, 0.9)),
                line("M0-5V12", OUTLINE, 1.6),
            ),
        ),
        at(
            26,
            0,
            lathed("M0 48L16 48Q14 70 3 78L3 88L13 92L13 95L0 95", GLASS),
            path("M-12.5 58H12.5Q10 70 0 76Q-10 70-12.5 58Z", GREEN.turned),
            slab(0, 36, 11, 10, IVORY.turned),
            tube("M-15 47H20", SILVER, 1.8),
            flame(0, 35, 15),
        ),
    ]


def hammock() -> list[str]:
    frond = solid("M0 0Q10-13 24-3Q11-5 0 0Z", GREEN.flat, 1.3)
    palm = (
        tube("M31 90Q40 58 31 24", GOLD, 5),
        etch("M33 78L37 79M34 66H38M34 54H38M32 42L36 41"),
        *(at(31, 23, frond, turn=turn, scale=0.72) for turn in (-50, 0, 45)),
        *(at(31, 23, group("scale(-1 1)", frond), turn=turn) for turn in (35, -5, -45)),
        ball(31, 25, 3, WOOD),
    )
    return [
        line("M-34 42L-26 54M34 42L26 54", IVORY.mid, 2),
        mirrored(*palm),
        at(-14, 56, slab(0, -6, 17, 11, IVORY.flat, 5), turn=25),
        solid("M-30 49Q0 72 30 49C22 88-22 88-30 49Z", GREEN.flat),
        line("M-26 56Q0 78 26 56M-22 65Q0 83 22 65", IVORY.mid, 2.4),
        line("M-16 74V79M-8 78V83M0 79V84M8 78V83M16 74V79", GOLD.mid, 1.5),
        slab(0, 89, 78, 6, GREEN.turned),
    ]


CHARMS = (statue, banana_skin, black_cat, snail, absinthe, hammock)
