"""The Twins, side by side."""

from tools.art.guests.portrait import FAIR, HAIR, LIPS, OVAL_JAW, eye, head, make_up, medallion, shape
from tools.art.materials import GOLD, IVORY, PINK, TEAL, VIOLET, WOOD, Material
from tools.art.svg import at, line, mirrored, path, polar, spread
from tools.art.trinkets import ball, etch, flipped, gem


def portrait() -> str:
    def twin(band: Material) -> str:
        bob = "M-28 20C-36-12-26-36 0-36C26-36 36-12 28 20L14 17Q21 8 19-11H-19Q-21 8-14 17Z"
        return "".join(
            [
                shape("M-26 0H26V19H-26Z", HAIR.dark),
                head(FAIR, OVAL_JAW, 8.5),
                mirrored(make_up(band.mid), eye(WOOD.dark)),
                path("M-7 20Q-3 17 0 19Q3 17 7 20Q0 30-7 20Z", LIPS),
                etch("M-6 20.5Q0 24 6 20.5", 0.7),
                shape(bob, HAIR.mid),
                line("M-19-26Q-12-32-3-32M-26 2V12M26 2V12", HAIR.light, 1.4),
                shape("M-28-21Q0-28 28-21L29-15Q0-22-29-15Z", band.flat),
                at(17, -22, shape("M0 0C-9-10-6-24 4-30Q12-14 0 0Z", band.flat), etch("M0-2L3-24"), turn=8),
                gem(17, -20, 6.5, GOLD),
                *(ball(x, y + 34, 2.6, IVORY) for x, y in (polar(13, a) for a in spread(8, 105, 255))),
            ]
        )

    def sister(dress: Material) -> str:
        return "".join(
            [
                shape("M17 33L4 38Q0 40 0 46V73A64 64 0 0 0 53 44Q49 36 34 33Z", FAIR.mid),
                shape("M0 55Q12 47 25 56Q38 46 49 50A64 64 0 0 1 0 73Z", dress.flat),
                at(24, 5, twin(dress), scale=0.76, turn=-5),
            ]
        )

    return medallion(VIOLET, sister(PINK), flipped(sister(TEAL)))
