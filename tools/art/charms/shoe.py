"""The charms that work on the shoe in play, in copper."""

from tools.art.materials import BLUE, COPPER, CYAN, GOLD, INDIGO, IVORY, RED, SILVER, WOOD, YELLOW
from tools.art.svg import WHITE, at, box, fade, line, mirrored, path, sparkle
from tools.art.trinkets import (
    OUTLINE,
    ball,
    card,
    card_back,
    dial,
    drop,
    etch,
    figures,
    flame,
    lathed,
    shine,
    slab,
    solid,
    tube,
)


def blowtorch() -> list[str]:
    jet = "M-13 20Q-26 6-47 23Q-26 36-13 26Z"
    return [
        solid(jet, fade(YELLOW.mid, RED.mid)),
        path("M-13 21Q-22 16-33 23Q-22 29-13 25Z", CYAN.light),
        tube("M27 57C47 52 47 84 28 83", WOOD, 5),
        slab(9, 28, 9, 24, GOLD.turned),
        tube("M18 23H32", SILVER, 3),
        slab(34, 14, 6, 18, RED.flat, 3),
        slab(4, 15, 34, 16, SILVER.flat, 4),
        line("M-6 20V26M0 20V26M6 20V26", OUTLINE, 2.2),
        at(9, 0, lathed("M0 44Q22 44 22 58L22 90L0 90", COPPER), slab(0, 89, 50, 6, GOLD.turned)),
        etch("M-13 58H31", 1.3),
        flame(9, 83, 20),
        at(-31, 74, card_back(COPPER), scale=0.7, turn=-8),
        flame(-38, 64, 17),
        flame(-28, 63, 23),
    ]


def midas_touch() -> list[str]:
    """A golden hand, with one finger on the card that it gilds."""
    hand = (
        "M-14 80V70Q-23 62-22 44V14C-22 6-11 6-11 14V38C-10 30 0 31 0 40C2 33 11 35 11 43"
        "C13 38 21 40 21 47V58Q20 66 14 71V80Z"
    )
    touching = (
        solid(hand, GOLD.domed),
        etch("M-11 38V50M0 40V52M11 43V53", 1.4),
        solid("M-16 68C-34 60-36 44-28 44Q-22 46-19 54L-8 57Q-2 62-8 65", GOLD.domed),
        shine("M-18 15V36"),
    )
    return [
        at(-23, 29, card(line("M0-17L11 0L0 17L-11 0Z", GOLD.dark, 2), fill=YELLOW.domed), turn=-14),
        at(14, 80, at(0, -80, *touching), turn=-9, scale=0.95),
        slab(13, 75, 38, 17, COPPER.turned),
        figures("21", 14, 83.5, 12, WHITE),
        slab(13, 91, 52, 4, GOLD.turned),
        sparkle(-2, 12, 9, WHITE),
        sparkle(27, 22, 7, GOLD.light),
    ]


def carbon_paper() -> list[str]:
    """A card, and its copy in the sheet's blue ink."""
    copy = card(
        box(-13, -20, 26, 40, 2, "none", INDIGO.mid, 1.6), line("M0-15L9 0L0 15L-9 0Z", INDIGO.mid, 2.4)
    )
    return [
        solid("M-29 10H15L31 26V86H-29Z", INDIGO.flat),
        solid("M15 10Q17 20 14 28Q22 25 31 26Z", SILVER.flat),
        at(-23, 45, card_back(COPPER), turn=-10, scale=1.05),
        at(23, 59, copy, turn=10, scale=1.05),
        tube("M-24 29V10C-24 2-13 2-13 10V25C-13 30-19 30-19 25V13", COPPER, 2),
        slab(0, 85, 70, 7, COPPER.turned),
        slab(0, 91.5, 78, 3.5, GOLD.turned),
    ]


def shredder() -> list[str]:
    strips = (
        line(d, OUTLINE, 7) + line(d, IVORY.mid, 4.4)
        for x, bend, length in ((-16, -7, 29), (16, 7, 28), (-8, -4, 33), (8, 4, 32), (0, 1, 29))
        for d in [f"M{x} 58q{-bend / 2} {length / 2} {bend} {length}"]
    )
    return [
        mirrored(slab(32, 56, 6, 36, GOLD.turned), slab(33, 91, 16, 4, COPPER.turned)),
        *strips,
        at(0, 31, card_back(RED), turn=7, scale=1.08),
        slab(0, 38, 76, 22, COPPER.flat, 5),
        slab(0, 47, 54, 9, OUTLINE),
        path("M-26 47" + "l3.25 8l3.25-8" * 8 + "Z", SILVER.light),
        tube("M38 49H43V32", SILVER, 2.6),
        ball(43, 29, 4, RED),
        shine("M-32 42H-18"),
    ]


def crucible() -> list[str]:
    return [
        at(0, 25, card(figures("A", 0, -5, 27, WOOD.dark), fill=GOLD.flat), scale=0.86, turn=6),
        mirrored(tube("M24 62L35 92H41", SILVER, 3.5)),
        lathed("M0 42L31 42Q30 76 12 79L0 79", COPPER),
        solid("M-38 38Q0 46 38 38L32 48Q0 54-32 48Z", COPPER.flat),
        solid("M-27 39Q0 34 27 39Q20 45 0 45H-8V58Q-12 64-15 58V45Q-24 44-27 39Z", YELLOW.flat, 1.2),
        flame(-14, 94, 19),
        flame(14, 94, 19),
        flame(0, 94, 27),
        ball(-24, 28, 3.4, YELLOW),
        ball(25, 23, 2.8, YELLOW),
        sparkle(-28, 13, 7, GOLD.light),
    ]


def fishing_rod() -> list[str]:
    return [
        line("M-28 68L-18 36L2 14L25 8V36", IVORY.mid, 1.1),
        tube("M-35 84Q-28 8 25 8", COPPER, 3.6),
        tube("M-36 91L-32 66", WOOD, 7),
        dial(-22, 70, 10, COPPER.domed),
        dial(-22, 70, 5, GOLD.domed),
        tube("M-22 70L-13 78", SILVER, 2),
        ball(-12, 79, 3, IVORY),
        at(23, 62, card_back(COPPER), turn=-14, scale=0.86),
        tube("M25 30V44C25 52 15 52 16 44", SILVER, 2),
        ball(25, 24, 6, RED),
        solid("M19 24A6 6 0 0 0 31 24Z", WHITE, 1.2),
        solid("M-44 95V90Q-30 93-22 88Q-12 93 0 87Q10 93 22 86Q32 93 44 88V95Z", BLUE.flat),
        drop(2, 75, 2.6, BLUE),
    ]


def pepper_mill() -> list[str]:
    mill = (
        lathed("M0 30L13 30Q15 38 10 50Q8 62 16 76L17 90L0 90", COPPER),
        lathed("M0 9C19 9 19 24 9 28L0 28", COPPER),
        slab(0, 27, 29, 5, GOLD.turned),
        slab(0, 89, 39, 6, GOLD.turned),
        ball(0, 6.5, 3.6, SILVER),
        figures("T", -1, 77, 15, OUTLINE),
    )
    return [
        at(-21, 0, *mill),
        *(dial(x, y, 1.7, IVORY.dark) for x, y in ((2, 70), (6, 78), (3, 85), (10, 86), (7, 93), (16, 92))),
        at(23, 47, card(figures("3", 0, 0, 28, COPPER.dark)), turn=12, scale=0.92),
        line("M1 12Q18 8 24 19M18 17L24 19L26 13", COPPER.light, 2.4),
    ]


CHARMS = (blowtorch, midas_touch, carbon_paper, shredder, crucible, fishing_rod, pepper_mill)
