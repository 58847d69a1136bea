"""The Colonel, whose medal is the 17 on which he stands."""

from tools.art.guests.portrait import HAIR, LIPS, RUDDY, SQUARE_JAW, eye, head, medallion, shape, shoulders
from tools.art.materials import BLUE, GOLD, GREEN, JET, RED, SILVER
from tools.art.svg import at, disc, line, mirrored, path, ring, star
from tools.art.trinkets import OUTLINE, dial, etch, figures, oval


def portrait() -> str:
    whisker = "M0 14C8 10 14 18 22 16Q27 14 27 9C35 22 16 30 0 21Z"
    epaulette = (
        shape("M24 44L45 49L43 57L24 52Z", GOLD.mid),
        etch("M28 47V53M32 48V54M36 49V55M40 50V56", 0.8),
        shape("M17 38Q34 37 46 46Q44 51 36 48L17 43Z", GOLD.flat),
    )
    return medallion(
        GREEN,
        shoulders(RED.flat),
        head(RUDDY, SQUARE_JAW, 13),
        path("M-14 37H14L25 41L0 56L-25 41Z", RED.mid),
        mirrored(
            shape("M14 31Q8 37 0 37V46Q10 46 17 39Z", JET.mid),
            line("M13 39Q8 43 3 43", GOLD.mid, 1.4),
            *epaulette,
            eye(BLUE.dark),
            shape("M23-12Q27 2 22 13L18 10L19-12Z", SILVER.light),
            shape("M3-3L5-8Q14-8 22-12Q20-3 3-3Z", SILVER.light),
            path(oval(14, 10, 5, 3), LIPS, opacity=0.25),
            shape(whisker, SILVER.flat),
        ),
        etch("M-4 26Q0 24.5 4 26", 1.2),
        ring(11.5, 1, 7.5, GOLD.mid, 1.6),
        line("M18 5Q31 22 22 38", GOLD.mid, 0.8),
        shape("M-23-20L-33-35Q0-57 33-35L23-20Z", JET.flat),
        shape("M-24-26Q0-31 24-26L23-17H-23Z", RED.turned),
        shape("M-25-18Q0-23 25-18Q20-10 0-10Q-20-10-25-18Z", HAIR.dark),
        line("M-23-19Q0-23 23-19", GOLD.mid, 1.8),
        at(0, -34, shape(star(8, 9, 5.5), GOLD.domed), disc(0, 0, 2.6, RED.mid)),
        shape("M-7 46H7L4 52H-4Z", BLUE.turned),
        dial(0, 58, 9.5, GOLD.domed),
        figures("17", -0.4, 58, 10, OUTLINE),
    )
