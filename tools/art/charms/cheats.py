"""The charms that break a rule of the table, in plum."""

from tools.art.materials import BLUE, GOLD, GREEN, IVORY, PLUM, RED, SILVER, WOOD, YELLOW
from tools.art.svg import WHITE, at, box, disc, line, spokes, spread
from tools.art.trinkets import (
    OUTLINE,
    ball,
    card_back,
    chip,
    dial,
    figures,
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


def tape_measure() -> list[str]:
    tape = "M4 85H-15A21 21 0 0 1-36 64V20"
    ticks = "".join(f"M-42.5 {y}h{8 if y % 18 == 0 else 4}" for y in range(24, 66, 6))
    return [
        line(tape, OUTLINE, 17),
        line(tape, YELLOW.mid, 14),
        line(ticks, OUTLINE, 1.6),
        at(-15, 64, line(spokes(23, 27.5, spread(6, 180, 258)), OUTLINE, 1.6)),
        slab(-36, 11, 21, 7, SILVER.turned),
        slab(17, 30, 16, 9, GOLD.flat, 3),
        inlaid("M-10 93V62C-10 27 44 27 44 62V80Q44 93 31 93Z", PLUM.domed),
        dial(17, 64, 19, SILVER.domed),
        dial(17, 64, 14.5, IVORY.domed),
        figures("1", 18.5, 64, 20, PLUM.dark),
        shine("M-4 53Q1 42 12 40", 2.2),
    ]


def free_lunch() -> list[str]:
    """A sandwich under a lifted cover."""
    cover = (
        ball(0, -29, 4.5, PLUM),
        solid("M-33 0C-33-36 33-36 33 0Z", SILVER.domed),
        slab(0, -2, 72, 5, PLUM.turned, 2.5),
        shine("M-24-9Q-21-19-10-22", 2.4),
    )
    return [
        solid("M-46 86H46Q40 95 28 95H-28Q-40 95-46 86Z", PLUM.turned),
        slab(0, 77, 56, 9, GOLD.flat, 4),
        slab(0, 70, 62, 8, WOOD.flat, 4),
        slab(0, 66, 56, 5, RED.flat, 2.5),
        solid(
            "M-30 63H30Q34 71 24 68Q18 73 12 68Q6 73 0 68Q-6 73-12 68Q-18 73-24 68Q-34 71-30 63Z",
            GREEN.mid,
            1.2,
        ),
        solid("M-29 64C-29 40 29 40 29 64Z", GOLD.domed),
        line("M-14 56l3-1M-2 52h3M10 55l3 1M-3 59h3", IVORY.light, 1.8),
        at(4, 37, *cover, turn=14),
        line("M-35 54Q-41 48-36 43Q-32 39-37 34", IVORY.mid, 2, 0.8),
    ]


def coupon() -> list[str]:
    """Two cards on the ticket, for the one chip on its stub."""
    ticket = symmetric("M0-25L43-25L43-7C35-7 35 7 43 7L43 25L0 25")
    face = (
        inlaid(ticket, PLUM.flat),
        box(-34, -20, 45, 40, 3, IVORY.flat),
        at(-21, 0, card_back(PLUM), turn=-12, scale=0.56),
        at(-2, 0, card_back(PLUM), turn=12, scale=0.56),
        line("".join(f"M15 {y}v3" for y in range(-22, 22, 7)), GOLD.light, 1.8),
        chip(26.5, 0, 8.5, GOLD),
    )
    return [lathed("M0 60L4 60L9 83L0 83", GOLD), plinth(PLUM), at(0, 44, *face, turn=-11, scale=0.96)]


def marked_card() -> list[str]:
    face = (
        solid("M-23-38H12L27-23V34Q27 38 23 38H-23Q-27 38-27 34V-34Q-27-38-23-38Z", IVORY.flat),
        solid("M12-38V-23H27Z", PLUM.mid),
        figures("7", 0, -5, 36, RED.mid),
        line("M-21-32l7 7m0-7l-7 7", PLUM.mid, 2.6),
    )
    return [
        at(2, 44, *face, turn=10),
        solid("M-31 66Q0 73 27 66L25 84H-29Z", IVORY.turned),
        solid("M-35 78Q0 85 31 78L33 95H-37Z", PLUM.turned),
        gem(-16, 75, 5.5, GOLD),
        ball(-22, 88, 2.6, GOLD),
        ball(-13, 89, 2.6, GOLD),
    ]


def periscope() -> list[str]:
    waves = "M-40 95V82Q-30 88-20 78Q-10 88 0 78Q10 88 20 78Q30 88 40 82V95Z"
    return [
        solid("M4 86V44Q4 38-2 38H-16V10H2Q27 10 27 38V86Z", PLUM.turned),
        shine("M-4 15H3Q14 16 18 24", 2.2),
        *(slab(15.5, y, 29, 6, GOLD.turned) for y in (45, 66)),
        solid(oval(-18, 25, 17, 21), GOLD.domed),
        solid(oval(-20, 25, 12, 16), WHITE),
        dial(-23, 26, 7.5, BLUE.domed),
        disc(-24, 26, 3.8, OUTLINE),
        disc(-26, 23, 1.8, WHITE),
        solid(waves, BLUE.flat),
        line("M-30 90Q-24 90-20 86M-10 90Q-4 90 0 86M10 90Q16 90 20 86", WHITE, 1.5),
    ]


def white_flag() -> list[str]:
    cloth = "M-20 13C0 2 16 26 43 13Q38 34 45 52C18 66 2 42-17 54Z"
    return [
        solid(cloth, IVORY.flat),
        shade("M6 13Q14 17 22 17Q19 38 24 57Q14 56 8 53Q3 32 6 13Z", 0.14),
        tube("M-22 12L-17 82", PLUM, 4.5),
        ball(-22.5, 8, 5, GOLD),
        line("M-25 18H-18M-23 49H-16", GOLD.mid, 2.6),
        at(-16, 0, plinth(PLUM, 46)),
    ]


CHARMS = (tape_measure, free_lunch, coupon, marked_card, periscope, white_flag)
