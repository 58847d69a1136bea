"""The Collector, with a jewel for each of his seven slots."""

from tools.art.guests.portrait import BROWN, OVAL_JAW, eye, head, medallion, shape, shoulders
from tools.art.materials import BLUE, CYAN, GOLD, GREEN, ORANGE, PINK, PLUM, RED, SILVER, TEAL, WOOD, YELLOW
from tools.art.svg import WHITE, at, line, mirrored, ring
from tools.art.trinkets import gem, tube


def portrait() -> str:
    spectacles = ring(11.5, 0.5, 8.5, GOLD.mid, 1.6), line("M0-1L3-1M20-1L23-2", GOLD.mid, 1.6)
    jewels = [(-35, 50, RED), (-26, 56, GREEN), (-14, 61, BLUE), (0, 63, GOLD)]
    jewels += [(14, 61, PINK), (26, 56, CYAN), (35, 50, ORANGE)]
    return medallion(
        YELLOW,
        shoulders(PLUM.flat),
        head(BROWN, OVAL_JAW, 10),
        mirrored(
            shape("M11 32L21 39L6 56H0V51Z", PLUM.dark),
            shape("M21-17Q32-16 28-8Q31-1 23 0L19-6Z", SILVER.light),
            eye(WOOD.dark),
            line("M5-10Q12-14 19-10", SILVER.light, 2.2),
            *spectacles,
        ),
        shape("M-8 27Q0 30 8 27Q8 38 0 46Q-8 38-8 27Z", SILVER.flat),
        shape("M-7 20Q0 22 7 20Q0 29-7 20Z", WHITE),
        mirrored(shape("M0 15.5Q8 14 13 21Q5 21 0 18.5Z", SILVER.light)),
        at(
            0,
            0,
            shape("M-22-18L-17-43Q0-48 17-43L22-18Q0-24-22-18Z", PLUM.turned),
            line("M-20-24Q0-30 20-24", GOLD.mid, 2),
            tube("M0-45Q22-48 26-33", GOLD, 1.2),
            shape("M26-34L32-20H23Z", GOLD.flat),
            gem(0, -34, 5.5, TEAL),
            turn=-5,
        ),
        line("M-19 38L-35 46Q0 72 35 46L19 38", GOLD.mid, 1.2),
        *(gem(x, y, 6, stone) for x, y, stone in jewels),
    )
