"""The Detective, behind her magnifying glass."""

from tools.art.guests.portrait import LIPS, OVAL_JAW, TAN, eye, head, medallion, shape, shoulders
from tools.art.materials import GOLD, GREEN, INDIGO, ORANGE, RED, WOOD, Material
from tools.art.svg import at, disc, line, mirrored, path
from tools.art.trinkets import etch, flipped, oval, shine, symmetric, tube

TWEED = Material("#ecd3a0", "#c49f62", "#7d5c34")


def portrait() -> str:
    lens = (
        tube("M10 13L24 40", WOOD, 4.5),
        disc(0, 0, 14, TAN.light),
        at(-21, 0, eye(GREEN.dark), scale=1.85),
        shine("M-9 7Q-5 11 0 11", 1.4),
        tube(oval(0, 0, 15, 15), GOLD, 2.6),
    )
    return medallion(
        INDIGO,
        shape(symmetric("M0-30C24-30 30-10 28 6Q36 24 20 28L0 24"), ORANGE.dark),
        shoulders(TWEED.flat),
        head(TAN, OVAL_JAW, 9),
        shape("M-10 37Q0 45 10 37L5 66H-5Z", RED.turned),
        mirrored(shape("M11 36L24 25L31 43L23 47L27 54L0 72V64Z", TWEED.light), disc(22, 64, 1.8, WOOD.dark)),
        flipped(eye(GREEN.dark), line("M4-5L19-8", WOOD.dark, 1.8)),
        path("M-7 21Q-3 18 0 19.5Q3 17.5 7 19.5Q2 29-7 21Z", LIPS),
        etch("M-6 21Q1 23 7 19.5", 0.7),
        mirrored(shape("M18-16Q19 2 24 12Q30-2 25-16Z", ORANGE.dark)),
        mirrored(shape("M20-22Q34-19 40-9Q28-9 18-14Z", TWEED.dark)),
        shape("M-26-14C-29-49 29-49 26-14Q0-22-26-14Z", TWEED.domed),
        line(
            "M0-40V-19M-8-39Q-15-30-14-17M8-39Q15-30 14-17M-23-26Q0-33 23-26M-16-35Q0-39 16-35", TWEED.dark, 1
        ),
        shape("M-22-15Q0-24 22-15Q0-7-22-15Z", TWEED.mid),
        mirrored(shape("M0-41Q10-52 11-43Q8-39 0-41Z", WOOD.mid)),
        at(14, 3, *lens),
    )
