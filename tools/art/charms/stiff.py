"""The charms for standing stiff while the dealer busts, in green."""

from tools.art.materials import GLASS, GOLD, GREEN, IVORY, JET, ORANGE, SILVER, WOOD, YELLOW
from tools.art.svg import at, disc, fade, group, line, mirrored, path, spokes, spread
from tools.art.trinkets import (
    OUTLINE,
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
    spiral,
    symmetric,
    tube,
)


def statue() -> list[str]:
    head = "M-12 18H13L16 27L22 37L16 39L17 43L15 45Q17 53 7 52L7 62H-12Q-7 48-12 40Z"
    curls = ((10, 15), (2, 11), (-7, 12), (-14, 18), (-17, 27), (-14, 36), (-6, 22), (-8, 30))
    leaves = ((-14, 30, -20), (-9, 24, 5), (-2, 20, 25), (6, 18, 45))
    return [
        lathed("M0 72L9 72L7 78L12 83L0 83", IVORY),
        plinth(GREEN),
        solid(head, IVORY.domed),
        shade("M-9 40Q-2 52 7 52L6 58H-9Z", 0.18),
        solid("M-11 54Q-2 59 7 55L29 63L24 73Q0 81-26 73L-31 63Z", IVORY.turned),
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
    left = "M-4 30C-14 44-10 60-22 70Q-33 77-45 66Q-46 90-22 88Q-2 84 4 56Z"
    right = "M10 30C20 44 16 64 26 76Q34 84 46 82Q38 98 20 92Q4 84 0 56Z"
    return [
        solid("M8 50Q28 36 42 56Q28 54 16 70Z", YELLOW.dark),
        solid("M12 57Q28 44 42 56Q28 56 18 70Z", IVORY.flat, 1.1),
        solid("M-14 60H18L22 88H-16Z", IVORY.dark),
        solid(left, YELLOW.flat),
        solid("M-45 66Q-33 77-22 70Q-14 64-12 54Q-10 78-26 80Q-38 81-45 66Z", IVORY.mid, 1.1),
        solid(right, YELLOW.flat),
        solid("M46 82Q34 84 26 76Q20 68 18 58Q14 86 46 82Z", IVORY.mid, 1.1),
        solid("M-3 27C-16 48-10 70-14 84Q-15 91-9 95C14 86 20 52 10 27Z", YELLOW.turned),
        line("M4 34Q6 68-8 90", YELLOW.dark, 1.2),
        solid("M-3 29Q2 19-5 11L5 6Q13 18 10 29Q4 33-3 29Z", GREEN.turned),
        solid("M-5 11L-7 8L3 3L5 6Z", WOOD.mid, 1.2),
        at(1, 54, solid(oval(0, 0, 6, 8), GREEN.domed, 1), gem(0, 0, 4, GOLD), turn=8),
        *(disc(x, y, 1.1, WOOD.mid) for x, y in ((-22, 84), (20, 86), (16, 81), (-7, 76))),
    ]


def black_cat() -> list[str]:
    body = "M-16 36C-24 50-24 60-19 70L-20 83Q-26 84-25 88H18C32 76 22 58 8 50Q3 44 4 36Z"
    head = symmetric("M0 15L7 16L19 4Q23 16 20 27Q16 39 0 43")
    eye = solid("M3 29Q8 21 17 23Q15 32 3 29Z", GREEN.light, 0.8) + line("M10.5 24V29", OUTLINE, 2.2)
    tail = "M18 84C44 86 38 64 32 54C26 42 36 34 41 41"
    return [
        line(tail, OUTLINE, 10.5),
        line(tail, GOLD.mid, 7.5),
        line(tail, JET.mid, 4),
        inlaid(body, JET.domed),
        line("M-10 64V86M16 66Q0 64 1 80L-2 86", GOLD.mid, 1.2),
        line("M-17 53Q-18 60-15 66M9 55Q15 58 18 63", JET.light, 1.8),
        at(
            -7,
            0,
            slab(0, 41, 26, 8, GREEN.turned, 3),
            inlaid(head, JET.domed),
            mirrored(
                eye, path("M11 17L17 11L18 19Z", GREEN.mid), line("M8 35L28 33M8 37L26 41", GOLD.light, 0.8)
            ),
            path("M-3 33H3L0 37Z", GOLD.mid),
            gem(0, 54, 6.5, GREEN),
        ),
        slab(0, 88, 64, 7, GREEN.turned),
    ]


def snail() -> list[str]:
    body = "M-47 93Q-30 82 4 80Q22 76 23 56C23 42 40 40 42 52C43 58 38 62 38 70C38 86 30 95 14 95Z"
    return [
        tube("M30 47Q29 36 23 28M36 46Q38 36 43 30", GOLD, 2.2),
        ball(23, 27, 3.6, GREEN),
        ball(43, 29, 3.6, GREEN),
        solid(body, GOLD.flat),
        etch("M32 53Q35 56 38 53", 1.3),
        line("M-28 91Q0 86 14 90Q30 88 33 72", GOLD.dark, 1.2),
        shine("M27 54Q27 70 21 76"),
        dial(-12, 55, 32, GREEN.domed),
        at(
            -13,
            54,
            line(spokes(6, 30, spread(14)), GREEN.dark, 1.1),
            at(0, 0, tube(spiral(5, 5.2), GOLD, 2), turn=50),
            ball(0, 0, 4, GOLD),
        ),
        shine("M-38 45Q-33 32-21 28", 2.4),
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
    frond = solid("M0 0Q8-17 26-4L19-4L18-1L13-3L10 1L7-2Z", GREEN.flat, 1.3)
    palm = (
        tube("M33 89Q42 56 29 22", GOLD, 6),
        etch("M32 78L38 79M34 67H40M33 56H39M31 36L36 34"),
        *(at(29, 22, frond, turn=turn, scale=0.74) for turn in (-45, 5, 50)),
        *(at(29, 22, group("scale(-1 1)", frond), turn=turn) for turn in (25, -15)),
        ball(29, 24, 3.5, WOOD),
    )
    return [
        dial(0, 50, 22, fade(GOLD.light, ORANGE.mid)),
        mirrored(*palm),
        at(-17, 56, slab(0, -8, 20, 15, IVORY.domed, 6), turn=32),
        line("M-24 72V79M-16 77V84M-8 80V86M0 80V87M8 80V86M16 77V84M24 72V79", GOLD.mid, 2),
        solid("M-36 45Q0 78 36 45C30 93-30 93-36 45Z", GREEN.flat),
        line("M-31 56Q0 81 31 56M-25 67Q0 85 25 67", IVORY.mid, 2.8),
        mirrored(ball(36, 45, 3.5, GOLD)),
        slab(0, 89, 82, 6, GREEN.turned),
    ]


CHARMS = (statue, banana_skin, black_cat, snail, absinthe, hammock)
