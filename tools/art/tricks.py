"""The Tour's tricks, as objects in magenta."""

from tools.art.glyphs import pip
from tools.art.materials import GLASS, GOLD, GREEN, IVORY, JET, PINK, RED, TEAL
from tools.art.svg import WHITE, at, box, disc, line, mirrored, path, rays, sparkle, spokes, spread
from tools.art.trinkets import (
    OUTLINE,
    ball,
    card,
    clock_face,
    dial,
    drum,
    etch,
    flame,
    gem,
    inlaid,
    lathed,
    oval,
    shade,
    shine,
    slab,
    solid,
    standing,
    symmetric,
    tube,
)


def look_hole() -> list[str]:
    return [
        solid(oval(0, 37, 33, 33), PINK.domed),
        dial(0, 37, 29, GOLD.flat),
        dial(0, 37, 25.5, GLASS.domed),
        at(1, 38, card(pip("S", 0, 0, 24)), turn=14, scale=0.7),
        line("M-20 36L-2 16M-17 44L-12 38", WHITE, 3, 0.7),
        slab(0, 67, 18, 7, GOLD.turned),
        drum(0, 79, 86, 36, PINK, GOLD.mid),
        solid(oval(0, 79, 27, 6), PINK.light, 1),
        gem(0, 91, 4.5, GOLD),
    ]


def look_next() -> list[str]:
    plate = symmetric("M0 4L10 10L10 14L20 14L20 22L29 22L29 78L22 78L22 88L0 88")
    return [
        inlaid(plate, PINK.turned),
        at(0, 42, line(spokes(21, 25, spread(9, -100, 100)), GOLD.light, 1.5)),
        inlaid("M-8 55A17 17 0 1 1 8 55L14 79H-14Z", OUTLINE),
        path("M-14 40Q0 26 14 40Q0 53-14 40Z", WHITE),
        ball(1, 40, 6, TEAL),
        disc(1, 40, 2.8, OUTLINE),
        slab(0, 88, 60, 7, GOLD.turned),
    ]


def burn() -> list[str]:
    matches = (
        slab(x, 44, 6, 32, IVORY.turned, 0) + solid(oval(x, 43, 3.8, 6), RED.domed, 1.2)
        for x in range(-31, 10, 10)
    )
    return [
        solid("M-38 95V38L-42 12H12L16 38V95Z", PINK.flat),
        at(-13, 32, path(rays(4, 16, spread(5, -68, 68), 10), GOLD.light)),
        shade("M-37 36H15V76H-37Z", 0.45),
        *matches,
        slab(-11, 70, 56, 25, PINK.turned),
        slab(-11, 80, 48, 8, JET.mid),
        line("M-35 75H13", GOLD.mid, 1.4),
        tube("M26 92L32 44", IVORY, 4),
        flame(32, 48, 38),
        ball(32, 44, 4, RED),
    ]


def swap() -> list[str]:
    back = card(box(-13.5, -20.5, 27, 41, 2, PINK.flat), gem(0, -2, 10, GOLD))
    palm = "M-12 82Q-22 74-21 61Q-20 54-13 56L14 56Q22 56 21 64Q19 75 12 82Z"
    thumb = "M-20 69Q-16 62-8 57L3 48C8 45 13 50 9 55L1 63Q10 68 18 68Q16 77 12 82H-12Q-18 77-20 69Z"
    return [
        solid(palm, IVORY.dark),
        at(-17, 38, back, turn=-26),
        at(14, 38, card(pip("H", 0, -4, 22)), turn=22),
        solid(thumb, IVORY.domed),
        etch("M-7 71L-6 78M-1 71V78M5 72V78"),
        slab(0, 80, 31, 7, IVORY.turned),
        slab(0, 86, 38, 9, PINK.turned),
        ball(8, 83.5, 2.5, GOLD),
        tube("M-17 9Q0 1 12 6", GOLD, 2.4),
        solid("M9 11L21 11L15 1.5Z", GOLD.mid, 1.2),
        sparkle(35, 70, 8, PINK.light),
        sparkle(-34, 74, 6, PINK.light),
    ]


def stopwatch() -> list[str]:
    sweep = path("M0 0V-22A22 22 0 0 0-19-11Z", PINK.mid) + line("M0 5V-20", OUTLINE, 2)
    return [
        at(0, 56, *(at(0, 0, slab(0, -42, 10, 12, GOLD.turned), turn=turn) for turn in (-42, 42))),
        slab(0, 12, 7, 14, GOLD.turned),
        slab(0, 6, 22, 9, PINK.turned, 3),
        mirrored(tube("M16 82L23 92", GOLD, 4)),
        dial(0, 56, 34, PINK.domed),
        dial(0, 56, 28.5, GOLD.flat),
        at(0, 56, clock_face(26, sweep)),
        shine("M-29 45Q-24 32-13 27"),
    ]


def champagne() -> list[str]:
    bubbles = ((-14, 26, 4), (2, 19, 3), (-6, 10, 4.5), (14, 9, 2.5), (-24, 13, 2.5), (12, 28, 3))
    return [
        lathed("M0 37L36 37C36 56 18 62 4 65L3 84Q6 90 21 92L21 95L0 95", GLASS),
        path("M-32 44H32C28 56 14 60 0 62C-14 60-28 56-32 44Z", GOLD.turned),
        solid(oval(0, 37, 36, 5), GOLD.light, 1.4),
        shine("M-27 47Q-23 54-15 56", 2.2),
        *(ball(x, y, r, GOLD) for x, y, r in bubbles),
        ball(0, 74, 5, PINK),
        tube("M30 28Q32 16 39 14", GREEN, 1.4),
        ball(29, 33, 8, PINK),
    ]


def pictures() -> dict[str, str]:
    return standing("tricks", look_hole, look_next, burn, swap, stopwatch, champagne)
