"""The Singer, at her microphone."""

from tools.art.guests.portrait import BROWN, HAIR, OVAL_JAW, head, make_up, medallion, shape, shoulders
from tools.art.materials import GOLD, IVORY, PINK, SILVER, TEAL
from tools.art.svg import WHITE, at, line, mirrored, path, polar, spread
from tools.art.trinkets import OUTLINE, ball, etch, gem, oval, slab, symmetric, tube


def portrait() -> str:
    petals = (shape(oval(*polar(5.5, turn), 5, 5), IVORY.domed) for turn in spread(6))
    microphone = (
        tube("M0 12V33", SILVER, 2.5),
        slab(0, -14, 18, 28, SILVER.turned, 9),
        etch("M-8-7H8M-8-3H8M-8 1H8M-8 5H8"),
        slab(0, -14, 3, 28, GOLD.mid),
        tube("M-12 0C-12 21 12 21 12 0", GOLD, 1.5),
    )
    return medallion(
        TEAL,
        shape(symmetric("M0-38C26-38 34-16 31 4Q36 22 18 26L0 20"), HAIR.mid),
        shoulders(BROWN.mid),
        shape("M-33 63Q-18 50 0 62Q18 50 33 63A64 64 0 0 1-33 63Z", PINK.flat),
        at(
            0,
            0,
            head(BROWN, OVAL_JAW, 9),
            mirrored(
                make_up(GOLD.mid),
                line("M5 0Q12 5 20-2M5 0Q12 3 20-2", OUTLINE, 1.3),
                gem(24, 16, 5, GOLD),
            ),
            path("M-7 20Q-3 17 0 18.5Q3 17 7 20Q4 26 0 26Q-4 26-7 20Z", "#8f1230"),
            path("M-5 20.3H5Q0 25.5-5 20.3Z", OUTLINE),
            line("M-3 20.8H3", WHITE, 1),
            shape(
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
