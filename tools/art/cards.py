"""The 52 faces and the back."""

from tools.art import svg
from tools.art.courts import court
from tools.art.glyphs import RANKS, SUIT_COLOURS, SUITS, pip, rank_mark
from tools.art.svg import BRASS, GOLD, INK, IVORY, NAVY, at, box, disc, line, mirrored, path, ring

BLANK = box(0.75, 0.75, 248.5, 348.5, 17, IVORY, "#cfc3a2")


def _columns(*rows: float) -> list[svg.Point]:
    return [(x, y) for y in rows for x in (-32, 32)]


# Measured from the card's centre.
LAYOUTS: dict[str, list[svg.Point]] = {
    "2": [(0, -100), (0, 100)],
    "3": [(0, -105), (0, 0), (0, 105)],
    "4": _columns(-100, 100),
    "5": [*_columns(-100, 100), (0, 0)],
    "6": _columns(-105, 0, 105),
    "7": [*_columns(-108, 0, 108), (0, -54)],
    "8": [*_columns(-108, 0, 108), (0, -54), (0, 54)],
    "9": [*_columns(-122, -44, 44, 122), (0, 0)],
    "T": [*_columns(-126, -36, 36, 126), (0, -81), (0, 81)],
}
PIP_SIZES = {"2": 72, "3": 70, "4": 53, "5": 53, "6": 53, "7": 50, "8": 50, "9": 46, "T": 44}


def _pips(rank: str, suit: str) -> str:
    size = PIP_SIZES[rank]
    return at(125, 175, *(pip(suit, x, y, size, turn=180 if y > 0 else 0) for x, y in LAYOUTS[rank]))


def _ace(suit: str) -> str:
    finial = path("M0-124L6-110L0-96L-6-110Z", BRASS)
    return at(
        125,
        175,
        line(svg.spokes(78, 88, svg.spread(36)), BRASS, 1.6),
        ring(0, 0, 72, BRASS, 2),
        finial,
        at(0, 0, finial, turn=180),
        pip(suit, 0, 5 if suit == "H" else 0 if suit == "D" else -5, 104),
    )


def _ace_of_spades() -> str:
    fan = line(svg.spokes(20, 46, svg.spread(11, -100, 100)), GOLD, 2.2)
    return at(
        125,
        170,
        path(svg.rays(40, 104, svg.spread(7, -30, 30) + svg.spread(7, 60, 120), 1.5), BRASS),
        path(svg.rays(40, 104, svg.spread(7, 240, 300), 1.5), BRASS),
        path(svg.rays(40, 128, svg.spread(4, -15, 15), 0.9), GOLD),
        at(0, 0, path(SUITS["S"], IVORY, IVORY, 9), scale=1.76),
        at(0, 0, path(SUITS["S"], SUIT_COLOURS["S"], BRASS, 1.8), scale=1.76),
        line("M0-68C20-38 68-16 68 22C68 54 24 58 0 20C-24 58-68 54-68 22C-68-16-20-38 0-68Z", GOLD, 2),
        at(0, 6, fan, disc(0, 0, 15, GOLD), line("M0 2V-11", INK, 3), disc(0, 2, 3.5, INK)),
        mirrored(svg.sparkle(42, 31, 9, GOLD)),
        line("M-44 101H44M-30 110H30M-16 119H16", BRASS, 4),
        path("M0 126L6 135L0 144L-6 135Z", BRASS),
        scale=0.94,
    )


def face(rank: str, suit: str) -> str:
    if rank in LAYOUTS:
        middle = _pips(rank, suit)
    elif rank == "A":
        middle = _ace_of_spades() if suit == "S" else _ace(suit)
    else:
        middle = court(rank, suit)
    index = rank_mark(rank, 35, 45, SUIT_COLOURS[suit]) + pip(suit, 35, 104, 41)
    return svg.document(250, 350, BLANK, middle, index, at(250, 350, index, turn=180))


def _burst() -> str:
    """Rays from the centre of the back to its frame."""
    rim = [(x, y) for x in range(-90, 91, 20) for y in (-150, 150)]
    ends = [(x - 5, y, x + 5, y) for x, y in rim]
    ends += [(x, y - 6, x, y + 6) for y in range(-132, 133, 24) for x in (-100, 100)]
    return "".join(svg.through([(0, 0), (x1, y1), (x2, y2)]) + "Z" for x1, y1, x2, y2 in ends)


def back() -> str:
    corner = path("M100-150H52V-140H64V-128H78V-114H90V-102H100Z", INK, GOLD, 2) + path(
        "M86-143L92-136L86-129L80-136Z", svg.CYAN
    )
    fan = at(0, -150, path("M-32 0A32 32 0 0 0 32 0Z", INK, GOLD, 2), _fan_ribs())
    end = mirrored(corner) + fan
    return svg.document(
        250,
        350,
        BLANK,
        box(11, 11, 228, 328, 9, NAVY),
        at(
            125,
            175,
            path(_burst(), "#34469a"),
            end,
            at(0, 0, end, turn=180),
            box(-100, -150, 200, 300, 0, "none", GOLD, 3),
            box(-107, -157, 214, 314, 4, "none", BRASS, 1.2),
            path("M0-112L86 0L0 112L-86 0Z", INK, GOLD, 3.5),
            line("M0-96L73 0L0 96L-73 0Z", svg.MAGENTA, 2.5),
            path(svg.star(16, 56, 38), BRASS),
            disc(0, 0, 39, INK, GOLD, 3),
            path(svg.star(4, 34, 9), GOLD),
            at(0, 0, path(svg.star(4, 25, 6), svg.CYAN), turn=45),
            disc(0, 0, 7, IVORY),
            svg.sparkle(0, -73, 11, GOLD),
            svg.sparkle(0, 73, 11, GOLD),
        ),
    )


def _fan_ribs() -> str:
    return line(svg.spokes(8, 26, svg.spread(7, 108, 252)), GOLD, 2)


def pictures() -> dict[str, str]:
    return {f"cards/{rank}{suit}": face(rank, suit) for rank in RANKS for suit in SUITS} | {
        "cards/back": back()
    }
