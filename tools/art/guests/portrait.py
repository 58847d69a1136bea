"""The parts that the guests' portraits share. The origin of a figure lies between its eyes."""

from tools.art.materials import (
    GOLD,
    Material,
    document,
)
from tools.art.svg import WHITE, at, disc, fade, line, mirrored, path, polar, rays, ring, spread
from tools.art.trinkets import (
    OUTLINE,
    etch,
    gem,
    oval,
    solid,
    symmetric,
)

FAIR = Material("#ffeeda", "#fbd6b4", "#dd9f7c")
TAN = Material("#f7cfa4", "#e5ad7b", "#b3744a")
BROWN = Material("#c98d5e", "#a5683f", "#6f4026")
RUDDY = Material("#ffe0cc", "#f6bc9c", "#d4836c")
HAIR = Material("#6a6399", "#2b2542", "#17122b")
LIPS = "#cf2345"


def shape(d: str, fill: str) -> str:
    return solid(d, fill, 1.1)


def medallion(ground: Material, *figure: str) -> str:
    """The rim is drawn last, and hides where the shoulders end at a radius of 74."""
    return document(
        160,
        at(
            80,
            80,
            disc(0, 0, 75, fade(ground.mid, ground.dark)),
            path(rays(0, 74, spread(20), 4.5), ground.light, opacity=0.22),
            disc(0, -10, 50, fade(ground.light, ground.mid)),
            ring(0, -10, 53, GOLD.light, 0.8),
            at(0, -10, *figure, scale=1.15),
            ring(0, 0, 74, OUTLINE, 11.5),
            ring(0, 0, 74.5, GOLD.flat, 8),
            *(disc(*polar(74.5, turn), 1.1, GOLD.dark) for turn in spread(36)),
            *(gem(*polar(73.5, turn), 6, ground) for turn in spread(4)),
        ),
    )


def shoulders(fill: str) -> str:
    return shape("M-11 37L-36 44Q-43 46-46 53A64 64 0 0 0 46 53Q43 46 36 44L11 37Z", fill)


def head(skin: Material, jaw: str, neck: float) -> str:
    side = f"M{neck} 20V31Q{neck} 39 {neck + 10} 41"
    throat = symmetric(f"M0 20L{neck} 20L{neck} 31Q{neck} 39 {neck + 10} 41L0 54")
    return "".join(
        [
            path(throat, skin.mid),
            path(f"M{-neck} 22V29Q0 40 {neck} 35V22Z", skin.dark),
            mirrored(line(side, OUTLINE, 1.1)),
            mirrored(shape(oval(22, 4, 3.5, 6), skin.mid)),
            shape(symmetric(f"M0-27Q22-27 22-6{jaw}"), skin.mid),
            path("M14-22Q22-16 21 2Q20 20 5 30Q19 12 14-22Z", skin.dark, opacity=0.5),
            line("M-1.5 2L-2 9", skin.light, 1.4),
            path("M1-3L5 12L0 14Z", skin.dark),
            etch("M-3.5 12.5Q0 15.5 4 12.5"),
        ]
    )


OVAL_JAW = "C23 16 10 31 0 32"
SQUARE_JAW = "L21 16Q17 27 8 32L0 33"


def eye(iris: str) -> str:
    return (
        path("M5 1Q11-5 18 0Q12 5 5 1Z", WHITE)
        + disc(11.5, 0.3, 2.8, iris)
        + disc(11.5, 0.3, 1.5, OUTLINE)
        + disc(10.6, -0.5, 0.7, WHITE)
        + line("M5 1Q11-5 18 0", OUTLINE, 1.5)
    )


def make_up(lid: str) -> str:
    return (
        path("M4 1Q10-11 20-3L18 0Z", lid, opacity=0.8)
        + line("M4-7Q12-13 20-6", OUTLINE, 1.1)
        + path(oval(13, 12, 5, 3.5), LIPS, opacity=0.22)
    )
