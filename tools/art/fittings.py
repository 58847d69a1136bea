"""The logo, the window icon and the things that stand on the table."""

from tools.art import svg
from tools.art.glyphs import SUITS, pip
from tools.art.svg import (
    BRASS,
    BRONZE,
    CYAN,
    GILT,
    GOLD,
    INK,
    IVORY,
    MAGENTA,
    NAVY,
    WHITE,
    at,
    box,
    disc,
    document,
    fade,
    line,
    mirrored,
    path,
)

# Each letter's width and its tubes, 100 tall. The doubled stem is the mark of the style.
LETTERS = {
    "M": (92, "M0 100V0H15L53 74L92 0V100M15 0V100"),
    "I": (15, "M0 0H15V100H0Z"),
    "D": (76, "M0 0H26A50 50 0 0 1 26 100H0ZM15 0V100"),
    "N": (74, "M0 100V0H15L74 100V0M15 0V100"),
    "G": (88, "M80 10A50 50 0 1 0 88 82V56H54M30 5V95"),
    "H": (72, "M0 0H15V100H0ZM72 0V100M15 66H72"),
    "T": (76, "M0 0H76M30.5 0V100H45.5V0"),
}
LETTER_GAP = 24
TWENTY_ONE = "M-66-22C-66-62 4-62 4-22C4 0-30 22-64 50H8M26-35L44-50H64V50H44V-50"


def _tube(d: str, colour: str, width: float) -> str:
    return line(d, INK, width + 5, 0.7) + line(d, colour, width) + line(d, WHITE, width * 0.34, 0.9)


def _word(text: str) -> str:
    x, letters = 0, []
    for letter in text:
        width, tubes = LETTERS[letter]
        letters.append(at(x, 0, _tube(tubes, CYAN, 8.5)))
        x += width + LETTER_GAP
    return at(-(x - LETTER_GAP) / 2, 0, *letters)


def logo() -> str:
    wing = mirrored(
        line("M112 196H346M112 214H236M112 232H206M112 250H166", GOLD, 4),
        path("M356 196L364 188L372 196L364 204Z", GOLD),
        line("M70 40H346L372 66V172", BRASS, 3),
        line("M84 30H240", BRASS, 2),
    )
    suits = [
        pip(s, x, 228, 28, MAGENTA if s in "HD" else GOLD)
        for s, x in zip("SHDC", (-316, -272, 272, 316), strict=True)
    ]
    crest = at(
        0,
        42,
        line(svg.spokes(17, 37, svg.spread(11, -80, 80)), GOLD, 3),
        path("M-11 0A11 11 0 0 1 11 0Z", GOLD),
    )
    plaque = path("M-84 176H84L100 192V268L84 284H40L0 297L-40 284H-84L-100 268V192Z", INK, GOLD, 3)
    return document(
        800,
        300,
        at(400, 0, wing, crest, *suits, at(0, 58, _word("MIDNIGHT")), plaque),
        at(401, 231, _tube(TWENTY_ONE, MAGENTA, 14), scale=0.8),
    )


def icon() -> str:
    return document(
        128,
        128,
        box(3, 3, 122, 122, 26, fade("#27347a", INK), GOLD, 5),
        at(64, 60, path(SUITS["S"], GILT), scale=0.98),
        at(65, 62, line(TWENTY_ONE, INK, 21), scale=0.34),
    )


def _case() -> list[str]:
    return [
        box(4, 1, 122, 168, 12, fade("#2b2f52", "#12142a"), BRONZE, 2),
        box(8, 5, 114, 160, 9, "none", GILT, 2),
        box(20, 12, 90, 130, 4, fade("#03040c", "#0d1129"), BRASS, 2),
        at(
            65,
            0,
            mirrored(line("M51 24V62M51 92V130", BRASS, 1.4), path("M51 69L54.5 77L51 85L47.5 77Z", GOLD)),
        ),
    ]


def shoe() -> str:
    card = box(-36, 146, 72, 23, 3, IVORY) + box(-32, 146, 64, 19, 2, NAVY)
    ribs = at(0, 146, line(svg.spokes(4, 16, svg.spread(7, 110, 250)), GOLD, 1.2))
    lip = path(
        "M-59 141H59V158Q59 169 48 169H34Q30 151 0 151Q-30 151-34 169H-48Q-59 169-59 158Z", GILT, BRONZE
    )
    return document(
        130,
        170,
        *_case(),
        at(65, 0, card, ribs, lip, mirrored(line("M40 148H53M43 154H53M46 160H52", BRONZE))),
    )


def tray() -> str:
    fan = at(0, 162, line(svg.spokes(5, 15, svg.spread(7, -75, 75)), GOLD, 1.6))
    return document(
        130,
        170,
        *_case(),
        at(65, 77, line("M0-30L22 0L0 30L-22 0ZM0-18L13 0L0 18L-13 0Z", BRASS, 1.2, 0.35)),
        at(65, 0, fan, mirrored(line("M20 159H46M22 153H36", BRASS, 1.6))),
    )


def coin() -> str:
    return document(
        64,
        64,
        disc(32, 32, 31, GILT, BRONZE, 1.5),
        disc(32, 32, 24.5, fade("#d39a2e", "#ffdc73"), BRASS, 1.5),
        at(32, 32, line(svg.spokes(27, 29, svg.spread(28)), BRASS, 1.2)),
        pip("S", 32, 32.5, 32, BRONZE),
        pip("S", 32, 30.5, 32, svg.PALE_GOLD),
    )


def pictures() -> dict[str, str]:
    suits = {f"suits/{suit}": document(100, 100, pip(suit, 50, 50, 98, WHITE)) for suit in SUITS}
    spark = document(64, 64, svg.sparkle(32, 32, 32, WHITE))
    return suits | {
        "logo": logo(),
        "icon": icon(),
        "shoe": shoe(),
        "tray": tray(),
        "coin": coin(),
        "spark": spark,
    }
