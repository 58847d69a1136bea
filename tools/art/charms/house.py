"""The charms that act on the clock, the multiplier and the bar, in silver."""

from tools.art.glyphs import pip
from tools.art.materials import (
    BLUE,
    GLASS,
    GOLD,
    GREEN,
    IVORY,
    JET,
    ORANGE,
    PLUM,
    RED,
    SILVER,
    TEAL,
    YELLOW,
)
from tools.art.svg import (
    WHITE,
    at,
    box,
    disc,
    fade,
    line,
    mirrored,
    path,
    rays,
    ring,
    sparkle,
    spokes,
    spread,
    star,
)
from tools.art.trinkets import (
    OUTLINE,
    ball,
    chip,
    clock_face,
    dial,
    etch,
    gem,
    lathed,
    oval,
    plinth,
    pointer,
    shine,
    slab,
    solid,
    spiral,
    tube,
)


def ice_bucket() -> list[str]:
    cubes = (
        at(x, y, slab(0, -8, 17, 17, GLASS.domed, 3), shine("M-5 2V-4H2"), turn=turn)
        for x, y, turn in ((-8, 24, 35), (-20, 36, -18), (20, 36, 25), (0, 36, 8))
    )
    return [
        at(12, 38, lathed("M0-32L4-32L5-14L11 0L0 0", GREEN), slab(0, -35, 11, 15, GOLD.turned, 3), turn=22),
        *cubes,
        mirrored(tube(oval(36, 62, 7, 9), SILVER, 2.6)),
        lathed("M0 44L33 44L25 88L0 88", SILVER),
        line("M-20 60L-16 84M-10 60L-8 84M0 60V84M10 60L8 84M20 60L16 84", SILVER.dark, 1.3),
        line("M-30 54H30", BLUE.dark, 3),
        slab(0, 41, 72, 7, SILVER.turned, 3),
        slab(0, 88, 58, 7, SILVER.turned),
        gem(0, 55, 8, BLUE),
    ]


def bar_tab() -> list[str]:
    slip = "M-24-28L-18-32L-12-28L-6-32L0-28L6-32L12-28L18-32L24-28V24Q24 31 16 31H-24Z"
    bill = (
        solid(slip, IVORY.flat),
        solid("M-17-21H1L-8-10Z", TEAL.mid, 1.1),
        line("M-8-10V-3M-12-3H-4M6-19H18M6-12H18M6-5H18M-17 6H0M-17 13H-4M-17 22H-2", JET.mid, 1.7),
        dial(13, 17, 12, RED.domed),
        line("M18 11L8 23", WHITE, 2),
        ring(9, 13, 2, WHITE),
        ring(17, 21, 2, WHITE),
    )
    return [
        lathed("M0 2L2.5 14L2.5 82L0 82", SILVER),
        at(-2, 47, solid(slip, IVORY.dark), turn=-14),
        at(1, 47, *bill, turn=7),
        lathed("M0 82Q20 82 24 91L27 91L27 95L0 95", SILVER),
    ]


def ember() -> list[str]:
    fire = (
        "M2 4C4 18 20 22 19 36Q24 32 24 26C40 48 28 64 0 64C-28 64-36 46-23 28Q-22 36-17 38C-20 22-4 18 2 4Z"
    )
    coals = (
        at(
            x,
            y,
            solid("M-11 6L-9-5L0-10L10-4L12 7Z", JET.dark),
            line("M-7-3L0 1L1-7M0 1L7 4", ORANGE.mid, 1.6),
        )
        for x, y in ((-18, 60), (18, 60), (0, 57))
    )
    return [
        solid(fire, fade(ORANGE.mid, RED.mid)),
        at(0, 22, path(fire, fade(YELLOW.mid, YELLOW.light)), scale=0.62),
        *coals,
        mirrored(tube("M16 76Q28 84 22 92H29", SILVER, 3.5)),
        lathed("M0 66L34 66Q28 84 0 85", SILVER),
        slab(0, 63, 74, 6, SILVER.turned, 3),
        gem(0, 76, 5.5, ORANGE),
        sparkle(-27, 16, 4, ORANGE.light),
        sparkle(26, 12, 5, ORANGE.light),
    ]


def monocle() -> list[str]:
    links = ((27, 62), (32, 65), (36, 69), (39, 74), (40, 80), (38, 86), (34, 90), (28, 92))
    eye = (
        solid("M-19 2Q0-16 19 2Q0 15-19 2Z", WHITE, 1.2),
        dial(0, 0, 8, BLUE.domed),
        disc(0, 0, 4, OUTLINE),
        line("M-19 2Q0-16 19 2", OUTLINE, 2.4),
        sparkle(-3, -3, 4, WHITE),
    )
    moustache = solid("M0 81C8 71 16 84 24 82Q29 80 28 74C38 90 14 101 0 89Z", SILVER.flat)
    return [
        *(dial(x + 3, y - 2, 2.8, GOLD.domed) for x, y in links),
        at(
            -4,
            0,
            tube("M0 68V82", SILVER, 4),
            mirrored(moustache),
            dial(0, 37, 30, GLASS.domed),
            at(0, 41, *eye),
            line("M-17 26Q-2 13 17 24", JET.mid, 3.5),
            shine("M12 59Q20 55 23 47", 2.4),
            tube(oval(0, 37, 30, 30), SILVER, 5),
            ring(0, 37, 25.5, GOLD.mid, 1.2),
            ball(27, 55, 4, GOLD),
        ),
    ]


def pocket_watch() -> list[str]:
    return [
        tube("M-8 11C-44 2-48 50-40 84", GOLD, 1.8),
        ball(-40, 88, 5, GOLD),
        tube(oval(0, 12, 9, 7), SILVER, 3),
        slab(0, 15, 13, 10, GOLD.turned, 3),
        dial(0, 59, 36, SILVER.domed),
        ring(0, 59, 31.5, BLUE.dark, 2.5),
        at(
            0,
            59,
            clock_face(29, line("M0 0V-13M0 0L-11-14", OUTLINE, 2.4) + ring(0, 10, 4.5, IVORY.dark, 1.2)),
        ),
        shine("M-31 47Q-26 34-14 28"),
    ]


def gold_card() -> list[str]:
    face = (
        slab(0, -27, 84, 54, GOLD.domed, 6),
        box(-38, -23, 76, 46, 3, "none", GOLD.dark, 1),
        at(
            16,
            8,
            path(rays(9, 21, spread(7, -78, 78), 7), GOLD.dark),
            solid("M-7 0A7 7 0 0 1 7 0Z", JET.mid, 1),
        ),
        slab(-24, -12, 16, 13, SILVER.flat, 3),
        etch("M-32-5.5H-16M-24-12V1"),
        line("M-31 16H-20M-14 16H-3M3 16H14M20 16H31", JET.mid, 3),
    )
    return [
        lathed("M0 66L7 66L10 83L0 83", SILVER),
        plinth(JET, 56, SILVER),
        at(0, 46, *face, turn=-12),
        sparkle(34, 13, 9, WHITE),
    ]


def x_ray_specs() -> list[str]:
    coil = spiral(6, 2.8)
    lens = (
        dial(0, 0, 22, SILVER.flat),
        dial(0, 0, 17.5, TEAL.light),
        line(coil, JET.dark, 2.6),
        ring(0, 0, 17.5, OUTLINE, 2),
    )
    wing = (solid("M4 44Q18 24 47 27L44 50Q36 26 5 49Z", SILVER.flat), gem(41, 32, 3.5, RED))
    bolt = path("M-1 0L4-9L0-9L5-20L-5-6H-1L-4 2Z", YELLOW.mid)
    return [
        lathed("M0 50L3 50L3 74L9 83L0 83", SILVER),
        plinth(JET, 50, SILVER),
        tube("M-7 50Q0 42 7 50", SILVER, 4),
        mirrored(at(24, 55, *lens), *wing, at(17, 24, bolt, turn=18, scale=0.9)),
        at(1, 25, bolt, scale=1.1),
    ]


def devils_contract() -> list[str]:
    return [
        tube("M24 80C48 82 34 60 41 48", RED, 3),
        solid("M35 49L45 35L47 53Z", RED.flat),
        mirrored(solid("M11 22Q26 20 27 3Q39 18 26 28Z", RED.flat)),
        solid("M-26 26H26Q22 56 26 86H-26Q-30 56-26 26Z", IVORY.turned),
        line("M-18 39H16M-19 46H15M-19 53H6", JET.mid, 1.8),
        line("M-21 72Q-14 56-15 70Q-10 62-8 70L-2 67", RED.mid, 1.7),
        *(slab(0, y, 68, 5, SILVER.flat, 2.5) + slab(0, y - 3, 58, 11, IVORY.flat, 4) for y in (23, 87)),
        solid("M6 72L3 88L9 85L12 90L14 76L19 88L24 84L18 70Z", RED.dark, 1.1),
        ball(12, 68, 10, RED),
        at(12, 68, path(star(5, 7, 2.8), GOLD.mid), turn=180),
    ]


def safe() -> list[str]:
    wheel = (
        dial(0, 0, 15, JET.domed),
        tube(spokes(0, 18, spread(6)), GOLD, 2.6),
        tube(oval(0, 0, 12, 12), GOLD, 2.6),
        ball(0, 0, 5, GOLD),
    )
    return [
        mirrored(slab(23, 86, 13, 9, JET.turned)),
        chip(-12, 16, 11, RED),
        chip(8, 19, 9, BLUE),
        slab(0, 25, 68, 63, SILVER.flat, 6),
        slab(0, 32, 54, 49, SILVER.domed, 4),
        *(slab(-28, y, 7, 11, GOLD.turned) for y in (38, 64)),
        at(1, 56, *wheel),
    ]


def vintage_wine() -> list[str]:
    bottle = (
        lathed("M0-46L6-46L6-24Q16-18 16-6L16 38L0 38", PLUM),
        slab(0, -50, 14, 16, RED.turned, 2),
        slab(0, -1, 32, 28, IVORY.turned),
        *(dial(x, y, 3.4, PLUM.mid) for x, y in ((-6, 9), (0, 9), (6, 9), (-3, 15), (3, 15), (0, 20))),
        line("M0 5L4 2", GREEN.dark, 2),
    )
    return [
        tube("M-22 92Q-4 80-10 56M30 92Q22 84 24 78", SILVER, 3.5),
        at(2, 52, *bottle, turn=-42),
        tube("M-12 56Q-10 92 28 86Q42 80 41 68", SILVER, 3.5),
        slab(3, 91, 66, 4, SILVER.turned),
        sparkle(24, 24, 9, GOLD.light),
    ]


def snake() -> list[str]:
    neck = "M-2 64C-34 60-36 20-8 19"
    return [
        tube("M-20 75Q-42 76-40 58", SILVER, 4.5),
        tube("M-20 75H18", SILVER, 12),
        tube("M-12 65H10", SILVER, 11),
        tube(neck, SILVER, 12),
        *(gem(x, y, 4, GREEN) for x, y in ((-17, 24), (-24, 36), (-21, 50), (-10, 61), (5, 65))),
        *(gem(x, 76, 3.6, GREEN) for x in (-16, -2, 12)),
        path("M2 22L27 15L24 36Z", RED.dark),
        line("M10 26Q24 24 36 28L43 24M36 28L42 33", RED.mid, 2.2),
        solid("M20 18L23 26L26 16Z", WHITE, 1),
        solid("M-12 16C-6 2 14 4 29 10Q32 16 26 17L6 24L24 34Q26 40 18 39Q-4 36-12 25Z", SILVER.domed),
        dial(6, 13, 4, GREEN.light),
        line("M7 11V15", OUTLINE, 1.8),
        pointer(SILVER, right=True),
    ]


def money_clip() -> list[str]:
    note = (
        slab(0, -21, 76, 42, GREEN.flat, 2),
        box(-33.5, -16.5, 67, 33, 2, "none", GREEN.light, 1.3),
        solid(oval(13, 0, 12, 13), IVORY.flat, 1),
        pip("S", 13, 0, 16, GREEN.dark),
    )
    clip = slab(-18, -25, 19, 50, SILVER.turned, 5), etch("M-23-19H-13M-23 19H-13"), gem(-18, 0, 7, GREEN)
    return [
        at(-2, 38, *note, turn=-26, scale=0.95),
        at(0, 51, *note, *clip, turn=-10),
        chip(-28, 84, 11, RED),
        chip(-7, 85, 10, BLUE),
        chip(20, 81, 14, JET),
    ]


def alarm_clock() -> list[str]:
    bell = (
        ball(0, -12, 3, GOLD),
        slab(0, 0, 4, 9, GOLD.turned),
        solid("M-15 3C-15-15 15-15 15 3Z", GOLD.domed),
    )
    return [
        mirrored(
            tube("M18 80L27 92", SILVER, 4.5),
            at(23, 24, *bell, turn=36),
            line("M41 44L46 43M40 12L44 8", IVORY.mid, 2.4),
        ),
        tube("M0 28V15M-4 14H4", SILVER, 3),
        dial(0, 57, 32, SILVER.domed),
        dial(0, 57, 27.5, RED.mid),
        at(
            0,
            57,
            clock_face(24, path(rays(0, 20, [-20], 20), RED.light) + line("M0-14V0L-12-15", OUTLINE, 2.8)),
        ),
    ]


CHARMS = (
    ice_bucket,
    bar_tab,
    ember,
    monocle,
    pocket_watch,
    gold_card,
    x_ray_specs,
    devils_contract,
    safe,
    vintage_wine,
    snake,
    money_clip,
    alarm_clock,
)
