"""The Tour's guests, as portrait medallions. The origin of a figure lies between its eyes."""

from tools.art.materials import (
    BLUE,
    GOLD,
    GREEN,
    IVORY,
    JET,
    ORANGE,
    PINK,
    RED,
    SILVER,
    TEAL,
    VIOLET,
    WOOD,
    Material,
    document,
)
from tools.art.svg import WHITE, at, box, disc, fade, line, mirrored, path, polar, rays, ring, spread
from tools.art.trinkets import (
    OUTLINE,
    ball,
    card,
    etch,
    figures,
    gem,
    oval,
    shine,
    slab,
    solid,
    symmetric,
    tube,
)

FAIR = Material("#ffeeda", "#fbd6b4", "#dd9f7c")
TAN = Material("#f7cfa4", "#e5ad7b", "#b3744a")
BROWN = Material("#c98d5e", "#a5683f", "#6f4026")
HAIR = Material("#6a6399", "#2b2542", "#17122b")
LIPS = "#cf2345"


def _shape(d: str, fill: str) -> str:
    return solid(d, fill, 1.1)


def _medallion(ground: Material, *figure: str) -> str:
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


def _shoulders(fill: str) -> str:
    return _shape("M-11 37L-36 44Q-43 46-46 53A64 64 0 0 0 46 53Q43 46 36 44L11 37Z", fill)


def _head(skin: Material, jaw: str, neck: float) -> str:
    side = f"M{neck} 20V31Q{neck} 39 {neck + 10} 41"
    throat = symmetric(f"M0 20L{neck} 20L{neck} 31Q{neck} 39 {neck + 10} 41L0 54")
    return "".join(
        [
            path(throat, skin.mid),
            path(f"M{-neck} 22V29Q0 40 {neck} 35V22Z", skin.dark),
            mirrored(line(side, OUTLINE, 1.1)),
            mirrored(_shape(oval(22, 4, 3.5, 6), skin.mid)),
            _shape(symmetric(f"M0-27Q22-27 22-6{jaw}"), skin.mid),
            path("M14-22Q22-16 21 2Q20 20 5 30Q19 12 14-22Z", skin.dark, opacity=0.5),
            line("M-1.5 2L-2 9", skin.light, 1.4),
            path("M1-3L5 12L0 14Z", skin.dark),
            etch("M-3.5 12.5Q0 15.5 4 12.5"),
        ]
    )


_OVAL_JAW = "C23 16 10 31 0 32"
_SQUARE_JAW = "L21 16Q17 27 8 32L0 33"


def _eye(iris: str) -> str:
    return (
        path("M5 1Q11-5 18 0Q12 5 5 1Z", WHITE)
        + disc(11.5, 0.3, 2.8, iris)
        + disc(11.5, 0.3, 1.5, OUTLINE)
        + disc(10.6, -0.5, 0.7, WHITE)
        + line("M5 1Q11-5 18 0", OUTLINE, 1.5)
    )


def _make_up(lid: str) -> str:
    return (
        path("M4 1Q10-11 20-3L18 0Z", lid, opacity=0.8)
        + line("M4-7Q12-13 20-6", OUTLINE, 1.1)
        + path(oval(13, 12, 5, 3.5), LIPS, opacity=0.22)
    )


def _singer() -> str:
    petals = (_shape(oval(*polar(5.5, turn), 5, 5), IVORY.domed) for turn in spread(6))
    microphone = (
        tube("M0 12V33", SILVER, 2.5),
        slab(0, -14, 18, 28, SILVER.turned, 9),
        etch("M-8-7H8M-8-3H8M-8 1H8M-8 5H8"),
        slab(0, -14, 3, 28, GOLD.mid),
        tube("M-12 0C-12 21 12 21 12 0", GOLD, 1.5),
    )
    return _medallion(
        TEAL,
        _shape(symmetric("M0-38C26-38 34-16 31 4Q36 22 18 26L0 20"), HAIR.mid),
        _shoulders(BROWN.mid),
        _shape("M-33 63Q-18 50 0 62Q18 50 33 63A64 64 0 0 1-33 63Z", PINK.flat),
        at(
            0,
            0,
            _head(BROWN, _OVAL_JAW, 9),
            mirrored(
                _make_up(GOLD.mid),
                line("M5 0Q12 5 20-2M5 0Q12 3 20-2", OUTLINE, 1.3),
                gem(24, 16, 5, GOLD),
            ),
            path("M-7 20Q-3 17 0 18.5Q3 17 7 20Q4 26 0 26Q-4 26-7 20Z", "#8f1230"),
            path("M-5 20.3H5Q0 25.5-5 20.3Z", OUTLINE),
            line("M-3 20.8H3", WHITE, 1),
            _shape(
                (
                    "M-25 6C-32-22-16-36 2-35C22-35 31-18 25 6Q19 0 20-10"
                    "Q10-10 8-22Q2-13-6-16Q-12-8-19-10Q-19 0-25 6Z"
                ),
                HAIR.mid,
            ),
            line("M4-29Q-2-21-8-23Q-14-15-22-16M-2-32Q-10-27-14-28M12-28Q14-18 23-17", HAIR.light, 1.3),
            at(25, -20, *petals, ball(0, 0, 3, GOLD)),
            turn=-7,
        ),
        *(ball(x, y + 35, 2.4, IVORY) for x, y in (polar(13, turn) for turn in spread(9, 100, 260))),
        *(ball(x, y + 38, 2.4, IVORY) for x, y in (polar(19, turn) for turn in spread(12, 100, 260))),
        at(-32, 29, *microphone, turn=8),
    )


def _gambler() -> str:
    seven = at(17, -33, card(figures("7", 0, -6, 24, IVORY.light), fill=JET.mid), scale=0.46, turn=18)
    return _medallion(
        RED,
        _shoulders(JET.flat),
        _shape("M-12 34L-9 72H9L12 34Z", IVORY.mid),
        _head(TAN, "L21 12Q16 27 5 33L0 33", 10),
        _shape("M-3 46H3L6 68L0 73L-6 68Z", RED.turned),
        mirrored(
            _shape("M11 33L0 45L8 51L14 38Z", IVORY.light),
            _shape("M14 36L27 46L21 50L26 54L7 72Z", JET.mid),
            line("M32 47V62M38 48V58", JET.light, 0.7),
        ),
        gem(0, 56, 3, GOLD),
        mirrored(
            _eye(GREEN.dark),
            _shape("M22-14V3L18.5 2L18-14Z", HAIR.mid),
            path("M1 16Q8 15 13 20Q6 19 1 18.5Z", HAIR.mid),
        ),
        line("M-18-5L-5-4M5-6Q12-11 18-7", HAIR.mid, 2),
        line("M-6 23Q2 26 9 21", OUTLINE, 1.2),
        etch("M-2 28H3"),
        at(
            0,
            0,
            _shape("M-23-18L-19-42Q-8-48 0-42Q8-48 19-42L23-18Z", IVORY.turned),
            etch("M0-42Q2-37 0-33"),
            seven,
            _shape("M-22-28Q0-23 22-28L23-17H-23Z", RED.turned),
            _shape("M-41-17Q-30-23-22-20Q0-15 22-20Q32-25 40-22Q34-9 0-10Q-28-8-41-17Z", IVORY.flat),
            turn=-7,
        ),
        ball(29, 50, 3.5, RED),
    )


def _heiress() -> str:
    waves = "M25-15Q33-9 29-2Q35 5 30 11Q32 22 20 22Q13 20 15 14Q20 17 21 11Q18 6 21 1Q17-6 19-14Z"
    stole = (
        "M14 36Q18 31 23 34Q29 31 32 37Q39 36 40 42Q47 44 46 53"
        "Q32 70 9 73Q7 68 11 65Q9 59 14 56Q11 50 16 47Q12 41 14 36Z"
    )
    plume = _shape("M0 0C-10-10-8-26 8-32Q5-27 11-25Q6-22 11-18Q5-16 8-11Q3-8 0 0Z", IVORY.flat) + line(
        "M0-2Q-3-16 4-26", BLUE.mid, 0.8
    )
    return _medallion(
        BLUE,
        _shape(symmetric("M0-30C20-30 28-16 27 16L0 20"), GOLD.dark),
        _shoulders(FAIR.mid),
        _shape("M-22 60L0 64L22 60V69Q0 77-22 69Z", BLUE.dark),
        _head(FAIR, _OVAL_JAW, 8.5),
        mirrored(
            _make_up(VIOLET.mid),
            _eye(BLUE.mid),
            line("M17-1L21-3", OUTLINE, 1.3),
            _shape(waves, GOLD.flat),
            line("M23-10Q28-6 25-1Q29 5 26 10Q27 18 20 19", GOLD.dark, 0.9),
            _shape(stole, IVORY.domed),
            line("M23 40l2 4M32 45l2 4M22 52l1 4M29 56l1 4M18 62v4", JET.mid, 1.5),
        ),
        path("M-6.5 21Q-3 16.5 0 19Q3 16.5 6.5 21Q0 29-6.5 21Z", LIPS),
        etch("M-6 21Q0 22.5 6 21", 0.7),
        disc(11, 18, 0.9, OUTLINE),
        _shape("M-26-10C-28-42 28-42 26-10Q10-12 0-19Q-10-12-26-10Z", GOLD.domed),
        line("M-18-26Q-10-33 0-31Q10-33 18-26", GOLD.dark, 0.9),
        at(3, -22, plume, turn=40),
        at(0, -22, plume, scale=0.95),
        _shape("M-26-19Q0-27 26-19V-13Q0-21-26-13Z", JET.mid),
        *(disc(x, -20 + x * x / 170, 1.3, WHITE) for x in range(-22, 23, 4)),
        gem(0, -21, 8, BLUE),
        line("M-9 37Q0 52 9 37", SILVER.dark, 1.5),
        *(gem(x, y, 2.5, SILVER) for x, y in ((-8, 40), (-4.5, 44), (4.5, 44), (8, 40))),
        gem(0, 50, 6, BLUE),
    )


def _boxer() -> str:
    glove = (
        slab(0, 10, 19, 11, IVORY.turned),
        _shape("M-10 12C-20-4-14-18 1-18C16-18 18-2 10 12Z", RED.domed),
        _shape("M-8 11C-20 6-20-6-13-5Q-7-3-5 6", RED.domed),
        shine("M-7-11Q-2-15 4-14"),
    )
    return _medallion(
        ORANGE,
        _shoulders(JET.flat),
        path("M-15 34L0 71L15 34Z", TAN.mid),
        _head(TAN, _SQUARE_JAW, 14),
        mirrored(_shape("M14 29L24 38L4 73H0V68Q12 50 14 29Z", GOLD.flat)),
        path("M-20 14Q-10 18 0 16Q10 18 20 14Q17 27 8 31H-8Q-17 27-20 14Z", HAIR.mid, opacity=0.14),
        mirrored(_eye(WOOD.dark), path("M3-3L4-7L19-10L20-6Z", WOOD.dark)),
        _shape(
            "M-22 0C-30-24-18-37-2-35Q8-42 16-34C28-30 26-14 22 0L18-16Q8-15 2-21Q-6-15-18-17Z", WOOD.flat
        ),
        line("M-16-25Q-8-32 2-27M6-30Q14-30 18-22", WOOD.dark, 1),
        _shape("M-8 21Q0 22 9 19Q7 27 0 26.5Q-6 26-8 21Z", WHITE),
        box(2, 21.5, 2.6, 4, 0, GOLD.mid),
        etch("M0 29.5V32"),
        at(
            -13,
            10,
            box(-6, -2, 12, 4, 1, IVORY.mid, TAN.dark, 0.6),
            box(-2, -5, 4, 10, 1, IVORY.mid, TAN.dark, 0.6),
            turn=30,
        ),
        mirrored(at(27, 43, *glove, turn=-14)),
    )


def pictures() -> dict[str, str]:
    return {
        "guests/singer": _singer(),
        "guests/gambler": _gambler(),
        "guests/heiress": _heiress(),
        "guests/boxer": _boxer(),
    }
