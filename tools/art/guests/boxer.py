"""The Boxer, with his gloves up."""

from tools.art.guests.portrait import HAIR, SQUARE_JAW, TAN, eye, head, medallion, shape, shoulders
from tools.art.materials import GOLD, IVORY, JET, ORANGE, RED, WOOD
from tools.art.svg import WHITE, at, box, line, mirrored, path
from tools.art.trinkets import etch, shine, slab


def portrait() -> str:
    glove = (
        slab(0, 10, 19, 11, IVORY.turned),
        shape("M-10 12C-20-4-14-18 1-18C16-18 18-2 10 12Z", RED.domed),
        shape("M-8 11C-20 6-20-6-13-5Q-7-3-5 6", RED.domed),
        shine("M-7-11Q-2-15 4-14"),
    )
    return medallion(
        ORANGE,
        shoulders(JET.flat),
        path("M-15 34L0 71L15 34Z", TAN.mid),
        head(TAN, SQUARE_JAW, 14),
        mirrored(shape("M14 29L24 38L4 73H0V68Q12 50 14 29Z", GOLD.flat)),
        path("M-20 14Q-10 18 0 16Q10 18 20 14Q17 27 8 31H-8Q-17 27-20 14Z", HAIR.mid, opacity=0.14),
        mirrored(eye(WOOD.dark), path("M3-3L4-7L19-10L20-6Z", WOOD.dark)),
        shape("M-22 0C-30-24-18-37-2-35Q8-42 16-34C28-30 26-14 22 0L18-16Q8-15 2-21Q-6-15-18-17Z", WOOD.flat),
        line("M-16-25Q-8-32 2-27M6-30Q14-30 18-22", WOOD.dark, 1),
        shape("M-8 21Q0 22 9 19Q7 27 0 26.5Q-6 26-8 21Z", WHITE),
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
