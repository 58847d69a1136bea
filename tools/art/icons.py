"""White interface icons, 64 by 64, which the game tints."""

from tools.art import svg
from tools.art.svg import WHITE, at, box, disc, line, path, pierced

FLAME = (
    "M30 3C34 18 53 24 53 41C53 54 43 61 32 61C21 61 11 54 11 41C11 33 15 27 20 23C20 28 22 31 24 32"
    "C22 20 26 11 30 3Z"
)
FLAME_CORE = "M33 35C35 42 41 44 41 50C41 58 23 58 23 50C23 44 30 42 33 35Z"


def _bold(d: str, width: float = 8) -> str:
    return line(d, WHITE, width)


def _solid(d: str) -> str:
    return path(d, WHITE, WHITE, 3)


def _chevron(turn: float) -> str:
    return at(32, 32, _bold("M-20 10L0-11L20 10", 10), turn=turn)


ICONS = {
    "menu": [_bold("M10 15H54M10 32H54M10 49H54")],
    "help": [_bold("M18 21C18 3 46 3 46 20C46 31 32 30 32 41", 9), disc(32, 55, 5.5, WHITE)],
    "chart": [box(x, y, 15, 15, 2, WHITE) for x in (5, 24.5, 44) for y in (5, 24.5, 44)],
    "left": [_chevron(-90)],
    "right": [_chevron(90)],
    "up": [_chevron(0)],
    "down": [_chevron(180)],
    "check": [_bold("M9 34L25 50L55 15", 10)],
    "cross": [_bold("M13 13L51 51M51 13L13 51", 10)],
    "lock": [
        _bold("M20 27V19A12 12 0 0 1 44 19V27", 7),
        pierced("M10 27H54V60H10ZM29 44V53H35V44A6 6 0 1 0 29 44Z", WHITE),
    ],
    "flame": [pierced(FLAME + FLAME_CORE, WHITE)],
    "star": [at(32, 34, _solid(svg.star(5, 29, 13)))],
    "warning": [
        pierced("M29 6Q32 2 35 6L62 54Q63 59 58 59H6Q1 59 2 54ZM28 21L29 41H35L36 21ZM28 46V53H36V46Z", WHITE)
    ],
    "trophy": [
        _solid("M18 6H46V24Q46 37 35 40V50H45V58H19V50H29V40Q18 37 18 24Z"),
        _bold("M18 13H7Q6 30 20 32M46 13H57Q58 30 44 32", 5),
    ],
    "bank": [
        _solid("M32 5L58 20H6Z"),
        *(box(x, 26, 8, 23, 1, WHITE) for x in (9, 21.7, 34.3, 47)),
        box(4, 52, 56, 8, 2, WHITE),
    ],
    "gem": [
        path("M15 8H24L18 23H3ZM29 8H35L41 23H23ZM40 8H49L61 23H46Z", WHITE),
        path("M3 27H18L27 55ZM23 27H41L32 60ZM46 27H61L37 55Z", WHITE),
    ],
    "reroll": [
        at(32, 32, _bold("M-23-6A24 24 0 0 1 16-17", 7), _solid("M27-24V-5H8Z"), turn=turn)
        for turn in (0, 180)
    ],
    "switch": [
        at(32, 32, _bold("M-22-13H14", 7), _solid("M12-25L28-13L12-1Z"), turn=turn) for turn in (0, 180)
    ],
    "book": [at(32, 0, svg.mirrored(_solid("M4 16Q13 7 28 10V50Q13 48 4 56Z")))],
}


def pictures() -> dict[str, str]:
    return {f"icons/{name}": svg.document(64, 64, *parts) for name, parts in ICONS.items()}
