"""The Heiress, in her furs."""

from tools.art.guests.portrait import FAIR, LIPS, OVAL_JAW, eye, head, make_up, medallion, shape, shoulders
from tools.art.materials import BLUE, GOLD, IVORY, JET, SILVER, VIOLET
from tools.art.svg import WHITE, at, disc, line, mirrored, path
from tools.art.trinkets import OUTLINE, etch, gem, symmetric


def portrait() -> str:
    waves = "M25-15Q33-9 29-2Q35 5 30 11Q32 22 20 22Q13 20 15 14Q20 17 21 11Q18 6 21 1Q17-6 19-14Z"
    stole = (
        "M14 36Q18 31 23 34Q29 31 32 37Q39 36 40 42Q47 44 46 53"
        "Q32 70 9 73Q7 68 11 65Q9 59 14 56Q11 50 16 47Q12 41 14 36Z"
    )
    plume = shape("M0 0C-10-10-8-26 8-32Q5-27 11-25Q6-22 11-18Q5-16 8-11Q3-8 0 0Z", IVORY.flat) + line(
        "M0-2Q-3-16 4-26", BLUE.mid, 0.8
    )
    return medallion(
        BLUE,
        shape(symmetric("M0-30C20-30 28-16 27 16L0 20"), GOLD.dark),
        shoulders(FAIR.mid),
        shape("M-22 60L0 64L22 60V69Q0 77-22 69Z", BLUE.dark),
        head(FAIR, OVAL_JAW, 8.5),
        mirrored(
            make_up(VIOLET.mid),
            eye(BLUE.mid),
            line("M17-1L21-3", OUTLINE, 1.3),
            shape(waves, GOLD.flat),
            line("M23-10Q28-6 25-1Q29 5 26 10Q27 18 20 19", GOLD.dark, 0.9),
            shape(stole, IVORY.domed),
            line("M23 40l2 4M32 45l2 4M22 52l1 4M29 56l1 4M18 62v4", JET.mid, 1.5),
        ),
        path("M-6.5 21Q-3 16.5 0 19Q3 16.5 6.5 21Q0 29-6.5 21Z", LIPS),
        etch("M-6 21Q0 22.5 6 21", 0.7),
        disc(11, 18, 0.9, OUTLINE),
        shape("M-26-10C-28-42 28-42 26-10Q10-12 0-19Q-10-12-26-10Z", GOLD.domed),
        line("M-18-26Q-10-33 0-31Q10-33 18-26", GOLD.dark, 0.9),
        at(3, -22, plume, turn=40),
        at(0, -22, plume, scale=0.95),
        shape("M-26-19Q0-27 26-19V-13Q0-21-26-13Z", JET.mid),
        *(disc(x, -20 + x * x / 170, 1.3, WHITE) for x in range(-22, 23, 4)),
        gem(0, -21, 8, BLUE),
        line("M-9 37Q0 52 9 37", SILVER.dark, 1.5),
        *(gem(x, y, 2.5, SILVER) for x, y in ((-8, 40), (-4.5, 44), (4.5, 44), (8, 40))),
        gem(0, 50, 6, BLUE),
    )
