"""The charms for aces and soft hands, in ivory and blue."""

from tools.art.glyphs import SUITS, pip
from tools.art.materials import (
    BLUE,
    GOLD,
    IVORY,
    JET,
    ORANGE,
    Material,
)
from tools.art.svg import (
    at,
    fade,
    line,
    mirrored,
    path,
)
from tools.art.trinkets import (
    OUTLINE,
    ball,
    card,
    figures,
    gem,
    lathed,
    oval,
    plinth,
    shine,
    slab,
    solid,
    symmetric,
    tube,
)


def ace_pin() -> list[str]:
    return [
        tube("M0 60V84", GOLD, 4),
        plinth(BLUE, 42),
        at(
            0,
            39,
            solid(SUITS["S"], GOLD.flat, 2.4),
            at(0, -1, solid(SUITS["S"], BLUE.domed, 1.6), scale=0.82),
            scale=0.73,
        ),
        figures("A", 0, 36, 25, IVORY.light),
        shine("M-21 42Q-20 35-13 29"),
    ]


def feather() -> list[str]:
    vane = (
        "M0 0C-14-2-22-12-23-24L-14-20Q-24-30-22-42L-13-35Q-20-48-15-59L-9-50C-10-72 10-84 28-78"
        "Q38-72 36-60Q31-66 25-64Q30-54 25-44L20-50Q24-36 18-27L14-33Q18-12 0 0Z"
    )
    barbs = (
        "M-2-8L-14-20M-2-22L-13-35M0-36L-9-50M4-50Q0-62 4-70"
        "M-2-18Q8-22 14-33M1-38Q14-40 20-50M8-58Q16-64 25-64"
    )
    return [
        at(
            -4,
            78,
            solid(vane, fade(IVORY.light, BLUE.light)),
            path(
                "M0-1Q-6-56 22-73Q32-72 35-63Q30-67 24-65Q29-54 25-46L19-52Q23-36 18-29L13-35Q17-12 0-1Z",
                BLUE.mid,
                opacity=0.55,
            ),
            line(barbs, BLUE.dark, 1),
            tube("M1 4Q-6-52 19-71", GOLD, 1.6),
            scale=0.94,
        ),
        lathed("M0 78L13 78L23 85L23 95L0 95", BLUE),
        slab(0, 73, 24, 6, GOLD.turned),
        line("M-22 86H22", GOLD.mid, 1.4),
        gem(0, 87, 6, IVORY),
    ]


def top_hat() -> list[str]:
    return [
        solid("M-46 72Q-34 66-24 74H24Q34 66 46 72C44 102-44 102-46 72Z", JET.flat),
        line("M-26 73Q-35 68-44 73C-39 99 39 99 44 73Q35 68 26 73", IVORY.mid, 2),
        lathed("M0 20L31 20Q24 48 26 78Q16 85 0 85", JET),
        mirrored(line("M29.5 23Q24 44 24.5 62", BLUE.light, 1.1)),
        at(-4, 49, card(figures("A", -2, -8, 20, BLUE.dark)), turn=-10, scale=0.62),
        at(15, 50, card(figures("K", 0, -8, 20, BLUE.dark)), turn=14, scale=0.62),
        solid("M-26 61Q0 71 26 61V77Q0 90-26 77Z", BLUE.turned),
        solid(oval(0, 20, 31, 8), JET.flat),
        line(oval(0, 20, 29, 6.5), IVORY.mid, 1.6),
        shine("M-22 32Q-17 44-17 57", 2.4),
        gem(-12, 74, 6, IVORY),
    ]


def silk_glove() -> list[str]:
    hand = (
        "M-13 66Q-20 56-26 49L-32 39C-34 33-28 31-24 36L-16 45"
        "L-19 15C-19 9-11 9-10 15L-7 33L-7 8C-7 2 2 2 2 8"
        "L3 32L7 12C8 6 16 8 15 14L13 36L20 23C23 18 29 21 27 27L19 48Q18 59 13 66Z"
    )
    return [
        solid(hand, IVORY.domed),
        path("M26 26L18 48Q17 59 12 65H3Q14 55 15 42Z", BLUE.mid, opacity=0.3),
        line("M-7 42L-5 56M1 41V56M9 43L6 56", BLUE.mid, 1.5),
        lathed("M0 66L14 66Q16 80 25 91Q14 96 0 95", BLUE),
        line("M-21 88Q0 94 21 88", GOLD.mid, 1.5),
        slab(0, 63, 31, 6, GOLD.turned, 3),
        ball(4, 75, 2.8, IVORY),
        ball(5, 83, 2.8, IVORY),
    ]


def cufflinks() -> list[str]:
    def link(face: Material, mark: str) -> list[str]:
        eight = "M-11-20H11L20-11V11L11 20H-11L-20 11V-11Z"
        return [
            lathed("M0 18L8 18Q3 24 3 36L0 36", GOLD),
            slab(0, 33, 26, 8, GOLD.flat, 4),
            mirrored(ball(12, 37, 4.5, face)),
            solid(eight, GOLD.flat),
            at(0, 0, solid(eight, face.domed), scale=0.8),
            mark,
            shine("M-13-7L-7-13"),
        ]

    return [
        slab(21, 72, 44, 18, BLUE.turned),
        line("M1 76H41", GOLD.mid, 1.4),
        slab(0, 89, 90, 6, GOLD.turned),
        at(21, 28, *link(IVORY, figures("A", 0, 0, 21, BLUE.dark)), scale=1.06),
        at(-22, 45, *link(BLUE, pip("S", 0, 0, 23, IVORY.light)), scale=1.06),
    ]


def anchor() -> list[str]:
    arms = symmetric("M0 24L5 24L6 76Q22 76 29 62L22 60L40 46L43 69L37 66Q28 88 8 90L0 96")
    return [
        tube(oval(0, 14, 8, 8), GOLD, 4),
        solid(arms, BLUE.flat),
        shine("M-2 40V76M-37 54L-38 62"),
        line("M-31 68Q-22 83 0 84Q22 83 31 68", GOLD.mid, 1.4),
        slab(0, 28, 46, 8, IVORY.flat),
        mirrored(ball(24, 32, 5.5, GOLD)),
        gem(0, 32, 7, BLUE),
        tube("M8 41Q15 46 0 51Q-14 56-8 60M8 60Q14 65 0 69Q-10 72-9 75", IVORY, 3),
    ]


def swan() -> list[str]:
    body = (
        "M-28 24C-30 4 2 2 1 26C0 42-20 52-17 62L30 60L45 52C46 78 30 87 6 87H-12C-40 87-38 60-24 46"
        "C-8 30-8 18-15 18Q-19 19-20 27Z"
    )
    wing = "M-12 68C-14 48 14 46 26 22Q33 32 28 43L40 35Q42 48 33 56L43 54Q38 80 8 80Q-10 80-12 68Z"
    return [
        solid(body, IVORY.flat),
        solid(wing, fade(IVORY.light, BLUE.light)),
        line("M-2 66Q16 60 28 43M2 71Q22 68 33 56M10 76Q26 74 34 66", BLUE.mid, 1.4),
        solid("M-28 21L-38 36L-21 28Z", ORANGE.flat, 1.3),
        solid("M-28 20L-22 19L-21 27Z", OUTLINE, 1),
        solid("M-21 10L-24 3L-18 6L-15 1.5L-12 6L-6 4L-9 11Z", GOLD.mid, 1.1),
        solid("M-40 86Q-30 78-20 86Q-10 78 0 86Q10 78 20 86Q30 78 40 86L36 95H-36Z", BLUE.flat),
        line("M-33 91H33", GOLD.mid, 1.2),
    ]


CHARMS = (ace_pin, feather, top_hat, silk_glove, cufflinks, anchor, swan)
