"""The Gambler, with a 7 in his hatband."""

from tools.art.guests.portrait import HAIR, TAN, eye, head, medallion, shape, shoulders
from tools.art.materials import GOLD, GREEN, IVORY, JET, RED
from tools.art.svg import at, line, mirrored, path
from tools.art.trinkets import OUTLINE, ball, card, etch, figures, gem


def portrait() -> str:
    seven = at(17, -33, card(figures("7", 0, -6, 24, IVORY.light), fill=JET.mid), scale=0.46, turn=18)
    return medallion(
        RED,
        shoulders(JET.flat),
        shape("M-12 34L-9 72H9L12 34Z", IVORY.mid),
        head(TAN, "L21 12Q16 27 5 33L0 33", 10),
        shape("M-3 46H3L6 68L0 73L-6 68Z", RED.turned),
        mirrored(
            shape("M11 33L0 45L8 51L14 38Z", IVORY.light),
            shape("M14 36L27 46L21 50L26 54L7 72Z", JET.mid),
            line("M32 47V62M38 48V58", JET.light, 0.7),
        ),
        gem(0, 56, 3, GOLD),
        mirrored(
            eye(GREEN.dark),
            shape("M22-14V3L18.5 2L18-14Z", HAIR.mid),
            path("M1 16Q8 15 13 20Q6 19 1 18.5Z", HAIR.mid),
        ),
        line("M-18-5L-5-4M5-6Q12-11 18-7", HAIR.mid, 2),
        line("M-6 23Q2 26 9 21", OUTLINE, 1.2),
        etch("M-2 28H3"),
        at(
            0,
            0,
            shape("M-23-18L-19-42Q-8-48 0-42Q8-48 19-42L23-18Z", IVORY.turned),
            etch("M0-42Q2-37 0-33"),
            seven,
            shape("M-22-28Q0-23 22-28L23-17H-23Z", RED.turned),
            shape("M-41-17Q-30-23-22-20Q0-15 22-20Q32-25 40-22Q34-9 0-10Q-28-8-41-17Z", IVORY.flat),
            turn=-7,
        ),
        ball(29, 50, 3.5, RED),
    )
