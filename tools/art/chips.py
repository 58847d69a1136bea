"""Chips from above and from the side. The game prints the value on the inlay."""

from tools.art import svg
from tools.art.svg import GOLD, INK, IVORY, at, disc, line, path, ring

# The clay, the edge spots, and the stripe through each spot.
CLAYS = {
    1: ("#dfe3ea", "#2f62d0", IVORY),
    5: ("#d1263c", IVORY, "#d1263c"),
    25: ("#17a05c", IVORY, "#0b5c36"),
    100: ("#23253a", IVORY, "#d1263c"),
    500: ("#7a3fc9", IVORY, svg.MAGENTA),
    1000: ("#f2b92e", "#23253a", IVORY),
    5000: ("#e8672a", IVORY, "#6b3417"),
    25000: ("#1ca9d6", svg.NAVY, GOLD),
    100000: ("#d92f94", GOLD, INK),
}
SPOTS = svg.spread(6, 30)
SQUASH = 0.52
THICKNESS = 12


def _arc(radius: float, angle: float, half: float) -> list[svg.Point]:
    return [svg.polar(radius, step) for step in svg.spread(7, angle - half, angle + half)]


def _spots(half: float) -> str:
    return "".join(svg.through(_arc(49.5, a, half) + _arc(38, a, half)[::-1]) + "Z" for a in SPOTS)


def _face(value: int) -> str:
    clay, spot, stripe = CLAYS[value]
    return "\n".join(
        [
            disc(0, 0, 49.5, clay),
            path(_spots(13), spot),
            path(_spots(4), stripe),
            *(at(*svg.polar(43, a), path("M0-3L3 0L0 3L-3 0Z", spot), turn=a) for a in svg.spread(6)),
            line(_circle(49), INK, 1, 0.45),
            line(_circle(36), INK, 1.2, 0.25),
            line("M-45-14A47 47 0 0 1 14-45", svg.WHITE, 2, 0.3),
            disc(0, 0, 32, svg.GILT),
            ring(0, 0, 28.4, svg.BRONZE, 0.9),
            disc(0, 0, 28, IVORY),
        ]
    )


def _circle(r: float) -> str:
    return f"M-{r} 0A{r} {r} 0 0 1 {r} 0A{r} {r} 0 0 1-{r} 0Z"


def _wall(angle: float, half: float) -> str:
    """The part of the chip's side that lies under an arc of its rim."""
    rim = [svg.polar(49.5, step) for step in svg.spread(max(3, int(half / 2)), angle - half, angle + half)]
    top = [(x, y * SQUASH) for x, y in rim]
    return svg.through(top + [(x, y + THICKNESS) for x, y in reversed(top)]) + "Z"


def side(value: int) -> str:
    clay, spot, stripe = CLAYS[value]
    walls = ((13, spot), (4, stripe))
    spots = [
        path(_wall(150, half) + _wall(210, half) + _wall(90 + half / 2, half / 2), colour)
        + path(_wall(270 - half / 2, half / 2), colour)
        for half, colour in walls
    ]
    return svg.document(
        100,
        64,
        at(
            50,
            26,
            path(_wall(180, 90), clay),
            *spots,
            path(_wall(180, 90), INK, opacity=0.22),
            path(_wall(112, 22) + _wall(258, 12), INK, opacity=0.2),
            line("M-49 11.6A49 25.6 0 0 0 49 11.6", INK, 1.4, 0.6),
            svg.group(f"scale(1 {SQUASH})", _face(value)),
        ),
    )


def _free_token() -> str:
    """A scalloped token with a bow, unlike any chip. The game prints its word."""
    mint, green = "#78e8a8", "#0b5c36"
    rim = [svg.polar(39, angle) for angle in svg.spread(12)]
    return "\n".join(
        [
            *(disc(x, y + 2, 9, INK) for x, y in rim),
            *(disc(x, y, 9, GOLD, svg.BRONZE, 1) for x, y in rim),
            disc(0, 0, 40, svg.fade("#d8ffe8", mint), green, 2),
            ring(0, 0, 35.5, green, 1),
            svg.mirrored(path("M0-15C6-32 24-30 20-18C18-12 8-13 0-15L12-5", svg.MAGENTA, INK, 1.6)),
            disc(0, -15, 4, svg.MAGENTA, INK, 1.6),
        ]
    )


def pictures() -> dict[str, str]:
    tops = {f"chips/{value}": svg.document(100, 100, at(50, 50, _face(value))) for value in CLAYS}
    tops["chips/free"] = svg.document(100, 100, at(50, 49, _free_token()))
    return tops | {f"chips/{value}-side": side(value) for value in CLAYS}
