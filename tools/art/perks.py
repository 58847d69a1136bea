"""Octagonal badges for the Tour's perks: one bold motif each, drawn round the origin."""

from tools.art import svg
from tools.art.emblems import small_card
from tools.art.glyphs import pip, rank_mark
from tools.art.icons import FLAME, FLAME_CORE
from tools.art.svg import (
    BRASS,
    CYAN,
    GILT,
    GOLD,
    INK,
    IVORY,
    MAGENTA,
    ORANGE,
    RED,
    at,
    box,
    disc,
    line,
    mirrored,
    path,
)

OCTAGON = "M-27-45H27L45-27V27L27 45H-27L-45 27V-27Z"
GROUNDS = {
    "green": ("#1fa872", "#0a4433"),
    "red": ("#d92c48", "#5e0f28"),
    "blue": ("#3470e0", "#14266a"),
    "violet": ("#8442d6", "#2c1666"),
    "pink": ("#ec4aac", "#73196a"),
    "teal": ("#1aa6b8", "#0b3f56"),
    "night": ("#2c3778", "#0b1026"),
}


def _badge(ground: str, motif: list[str]) -> str:
    return svg.document(
        96,
        96,
        at(
            48,
            48,
            path(OCTAGON, svg.fade(*GROUNDS[ground])),
            path(svg.rays(0, 45, svg.spread(12), 7.5), svg.WHITE, opacity=0.08),
            *motif,
            at(0, 0, line(OCTAGON, INK, 2, 0.6), scale=0.94),
            line(OCTAGON, GILT, 4),
        ),
    )


def _cut(d: str, fill: str) -> str:
    return path(d, fill, INK, 2)


def _charlie() -> list[str]:
    cards = [small_card(turn) for turn in (-36, -18, 36, 18)]
    return [at(0, -2, *cards, small_card(0, rank_mark("5", 0, 0, RED, 0.62)), scale=0.72)]


def _jackpot() -> list[str]:
    return [
        _cut("M-18-24H18L33-7L0 32L-33-7Z", CYAN),
        path("M-18-23L-12-7H-31ZM18-23L12-7H31ZM0-23L12-7H-12Z", svg.WHITE, opacity=0.75),
        path("M12-7H31L0 30Z", svg.NAVY, opacity=0.35),
        line("M-32-7H32M-12-7L0 30L12-7", INK, 1.4),
        svg.sparkle(26, 23, 9, GOLD),
        svg.sparkle(-26, 21, 7, GOLD),
    ]


def _xray() -> list[str]:
    return [
        line(svg.spokes(26, 35, [-44, -22, 0, 22, 44, 136, 158, 180, 202, 224]), GOLD, 3),
        _cut("M-37 0Q0-40 37 0Q0 40-37 0Z", IVORY),
        disc(0, 0, 16, CYAN, INK, 2),
        pip("S", 0, 0, 20),
    ]


def _showman() -> list[str]:
    return [
        path("M-18 18L-22-29H22L18 18Z", INK, IVORY, 1.6),
        path("M-17.5 16L-18.6 3H18.6L17.5 16Z", GOLD),
        line("M-13-22L-12-4", IVORY, 3, 0.6),
        path("M-34 13Q0 23 34 13Q32 29 0 29Q-32 29-34 13Z", INK, IVORY, 1.6),
        svg.sparkle(31, -12, 8, IVORY),
    ]


def _double() -> list[str]:
    def chip(x: float, y: float, clay: str) -> str:
        return at(
            x,
            y,
            disc(0, 0, 23, clay, INK, 2),
            path(svg.rays(16, 22, svg.spread(6), 12), IVORY),
            disc(0, 0, 14, IVORY),
        )

    return [chip(-11, -10, INK), chip(10, 10, RED), rank_mark("2", 10, 10, INK, 0.34)]


def _push() -> list[str]:
    pan = mirrored(line("M23-18L12 8M23-18L34 8", IVORY, 1.8), _cut("M9 8H37Q34 20 23 20Q12 20 9 8Z", GOLD))
    return [
        pan,
        line("M0-28V28M-24-19H24", GOLD, 5),
        _cut("M-16 34V29L0 23L16 29V34Z", GOLD),
        disc(0, -28, 5.5, IVORY, INK),
    ]


def _closer() -> list[str]:
    return [
        disc(0, 0, 32, GILT, INK, 2),
        disc(0, 0, 26, IVORY, INK, 1.4),
        line(svg.spokes(19, 23, svg.spread(11, 30, 330)), INK, 2.4),
        path("M0-25L5-6L0 6L-5-6Z", INK),
        disc(0, 0, 4.5, RED),
    ]


def _purse() -> list[str]:
    return [
        _cut("M-9-15L-17-31Q-8-27 0-33Q8-27 17-31L9-15C34 2 36 33 0 33C-36 33-34 2-9-15Z", GILT),
        box(-12, -18, 24, 7, 3, RED, INK, 1.6),
        pip("D", 0, 11, 28, RED),
    ]


def _sevens() -> list[str]:
    seven = _cut("M-13-22H13V-14Q3 2 3 22H-9Q-8 2 3-12H-13Z", GOLD)
    return [
        at(-25, 2, seven, scale=0.82),
        at(25, 2, seven, scale=0.82),
        at(0, 0, seven.replace(GOLD, IVORY), scale=1.15),
    ]


def _ceiling() -> list[str]:
    rocket = [
        path("M-8 20Q-9 32 0 44Q9 32 8 20Z", ORANGE),
        path("M-4 20L0 34L4 20Z", svg.PALE_GOLD),
        mirrored(_cut("M10 0Q23 10 21 27L8 18Z", MAGENTA)),
        _cut("M0-42C18-24 15 4 9 20H-9C-15 4-18-24 0-42Z", IVORY),
        _cut("M0-42Q8-34 11-23H-11Q-8-34 0-42Z", MAGENTA),
        disc(0, -8, 6.5, CYAN, INK, 2),
    ]
    return [at(0, 0, *rocket, turn=40), svg.sparkle(-23, -23, 8, GOLD), svg.sparkle(27, 24, 6, GOLD)]


def _opener() -> list[str]:
    sun = at(
        0,
        13,
        path(svg.rays(23, 39, svg.spread(7, -78, 78), 6), GOLD),
        path("M-19 0A19 19 0 0 1 19 0Z", svg.PALE_GOLD),
    )
    return [sun, line("M-34 17H34M-23 25H23M-11 33H11", IVORY, 3.6)]


def _shield() -> list[str]:
    outline = "M0-34Q13-25 28-25C30 6 20 24 0 35C-20 24-30 6-28-25Q-13-25 0-34Z"
    return [
        _cut(outline, GILT),
        at(0, 0, path(outline, svg.NAVY), scale=0.78),
        line("M-14-6L0-15L14-6M-12 5L0-3L12 5M-7 15L0 10L7 15", CYAN, 4),
    ]


def _underdog() -> list[str]:
    return [
        box(-17, 22, 34, 11, 4, RED, INK, 2),
        _cut("M-20-16C-18-35 18-35 20-16L22 12Q20 27 0 27Q-20 27-22 12Z", IVORY),
        path("M4-8C4-22 20-20 20-8Q19 2 11 1Q4 0 4-8Z", BRASS),
        mirrored(_cut("M14-27Q34-28 36-4Q34 8 26 4Q20-10 14-27Z", "#8d5a32"), disc(10, -7, 3.6, INK)),
        path("M-5 17H5V24Q0 30-5 24Z", MAGENTA, INK, 1.4),
        path("M-7 3H7Q6 11 0 12Q-6 11-7 3Z", INK),
        line("M-13 14Q-5 21 0 13Q5 21 13 14", INK, 2),
    ]


def pictures() -> dict[str, str]:
    aces = [small_card(-17, pip("H", -7, -12, 15)), small_card(14, rank_mark("A", 0, 0, INK, 0.58))]
    perks = {
        "charlie": ("green", _charlie()),
        "jackpot": ("violet", _jackpot()),
        "aces": ("red", [at(0, 0, *aces, scale=0.95)]),
        "xray": ("night", _xray()),
        "showman": ("pink", _showman()),
        "ember": (
            "red",
            [at(-37, -38, _cut(FLAME, svg.fade(GOLD, ORANGE)), path(FLAME_CORE, IVORY), scale=1.16)],
        ),
        "double": ("teal", _double()),
        "push": ("blue", _push()),
        "streak": ("violet", [_cut("M2-36H20L7-9H24L-14 37L-4 5H-22Z", svg.fade(svg.PALE_GOLD, GOLD))]),
        "closer": ("night", _closer()),
        "purse": ("green", _purse()),
        "sevens": ("red", _sevens()),
        "ceiling": ("blue", _ceiling()),
        "opener": ("pink", _opener()),
        "shield": ("teal", _shield()),
        "underdog": ("blue", _underdog()),
    }
    return {f"perks/{name}": _badge(*design) for name, design in perks.items()}
