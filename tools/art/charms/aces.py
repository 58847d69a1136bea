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
        "M0 0C-16-6-19-22-17-34L-10-30L-16-42Q-13-66 6-80"
        "Q18-62 17-46L10-40L17-38Q18-28 15-20L8-17L13-14Q9-4 0 0Z"
    )
    return [
        at(
            -7,
            72,
            solid(vane, fade(BLUE.mid, IVORY.light)),
            path("M0 0Q-2-44 6-79Q17-62 16-46L9-40L16-37Q16-8 0 0Z", BLUE.dark, opacity=0.3),
            line(
                "M-1-12L-11-22M-1-22L-10-30M0-36L-11-48M1-48L-7-60M1-32L10-40M1-48L12-58M0-11L8-17",
                BLUE.dark,
                1,
            ),
            tube("M1 10Q-2-30 3-62", GOLD, 1.8),
            turn=27,
            scale=0.95,
        ),
        at(
            -8,
            0,
            lathed("M0 77L9 77L19 84L19 95L0 95", BLUE),
            slab(0, 73, 20, 6, GOLD.turned),
            line("M-18 85H18", GOLD.mid, 1.4),
        ),
    ]


def top_hat() -> list[str]:
    return [
        solid("M-46 72Q-34 66-24 74H24Q34 66 46 72C44 102-44 102-46 72Z", JET.flat),
        line("M-43 75C-36 97 36 97 43 75", BLUE.light, 1.5),
        lathed("M0 20L31 20Q24 48 26 78Q16 85 0 85", JET),
        at(15, 50, card(pip("S", 0, -7, 22, BLUE.dark)), turn=14, scale=0.66),
        solid("M-26 61Q0 71 26 61V77Q0 90-26 77Z", BLUE.turned),
        solid(oval(0, 20, 31, 8), JET.flat),
        line(oval(0, 20, 29, 6.5), BLUE.light, 1),
        shine("M-20 32Q-17 44-17 57", 2.4),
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
    def link(suit: str, face: Material, mark: str) -> list[str]:
        eight = "M-11-20H11L20-11V11L11 20H-11L-20 11V-11Z"
        return [
            tube("M0 18V35", GOLD, 5),
            slab(0, 33, 28, 8, GOLD.flat, 4),
            solid(eight, GOLD.flat),
            at(0, 0, solid(eight, face.domed), scale=0.8),
            pip(suit, 0, 0, 22, mark),
            shine("M-13-7L-7-13"),
        ]

    return [
        at(19, 40, *link("S", IVORY, BLUE.dark), turn=-3, scale=1.15),
        at(-20, 50, *link("S", BLUE, IVORY.light), turn=-8, scale=1.1),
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
