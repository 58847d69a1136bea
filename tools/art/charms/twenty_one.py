"""The charms for exactly 21, in gold."""

from tools.art.materials import BLUE, GLASS, GOLD, GREEN, IVORY, JET, RED, SILVER, WOOD, YELLOW, Material
from tools.art.svg import WHITE, at, box, line, mirrored, path, polar, sparkle, spokes, spread, star
from tools.art.trinkets import (
    FIGURES,
    OUTLINE,
    ball,
    dial,
    drum,
    etch,
    flame,
    gem,
    lathed,
    oval,
    shine,
    slab,
    solid,
    symmetric,
    tube,
)


def bullseye() -> list[str]:
    rings = ((36, GOLD.flat), (31, JET.domed), (24, IVORY.domed), (17, GOLD.domed), (9, RED.domed))
    return [
        mirrored(tube("M12 66L26 92", GOLD, 5)),
        tube("M-20 84H20", GOLD, 3),
        *(dial(0, 44, r, fill) for r, fill in rings),
        at(
            0,
            44,
            line(spokes(26, 29, spread(12)), GOLD.mid, 1.6),
            at(
                0,
                0,
                mirrored(solid("M0-36L7-42V-54L0-48Z", RED.flat, 1.3)),
                tube("M0 0V-48", IVORY, 2.4),
                turn=48,
            ),
        ),
        shine("M-30 29Q-24 16-12 12"),
    ]


def bouquet() -> list[str]:
    def rose(x: float, y: float, petal: Material) -> str:
        petals = (dial(*polar(7, turn), 6.5, petal.domed) for turn in spread(5))
        return at(
            x, y, *petals, dial(0, 0, 7, petal.mid), line("M0 0Q3-2 3 1Q1 5-3 2Q-5-4 2-4", petal.dark, 1.3)
        )

    leaves = (
        at(0, 52, solid("M0-20Q-10-36 0-49Q10-36 0-20Z", GREEN.flat, 1.3), etch("M0-24V-43"), turn=turn)
        for turn in (-70, -32, 32, 70)
    )
    return [
        *leaves,
        lathed("M0 44L28 44L6 78L14 95L0 95", IVORY),
        etch("M-16 54L-3 76M16 54L3 76M-3 82L-6 94M3 82L6 94"),
        rose(0, 19, YELLOW),
        rose(-21, 35, YELLOW),
        rose(21, 35, YELLOW),
        rose(0, 42, RED),
        at(0, 76, mirrored(solid("M0 0C12-14 24-8 18 3Q10 8 0 0Z", GOLD.domed)), ball(0, 0, 4, GOLD)),
    ]


def dart() -> list[str]:
    parts = (
        solid("M-2-22L0 2L2-22Z", SILVER.mid, 1.3),
        mirrored(solid("M0-56L17-72V-92L0-82Z", GOLD.flat), path("M4-66L13-75V-82L4-74Z", RED.mid)),
        tube("M0-44V-82", JET, 3.4),
        lathed("M0-52L4-52Q10-32 4-19L0-19", GOLD),
        etch("M-6-40H6M-6.5-35H6.5M-6-30H6", 1.3),
    )
    return [
        drum(-10, 85, 89, 26, GOLD, IVORY.mid),
        path(oval(-10, 85, 18, 4.2), JET.mid),
        path(oval(-10, 85, 9, 2.2), RED.mid),
        at(-10, 84, *parts, turn=25, scale=0.9),
    ]


def birthday_cake() -> list[str]:
    icing = "M-35 52Q0 66 35 52V62Q31 71 26 64Q21 76 15 67Q8 77 2 68Q-5 78-11 67Q-18 74-23 65Q-31 71-35 61Z"
    candles = (
        at(x, 35, line(FIGURES[mark], OUTLINE, 20), line(FIGURES[mark], GOLD.mid, 13), scale=0.42)
        + flame(x + 1, 21, 17)
        for x, mark in ((-11, "2"), (11, "1"))
    )
    return [
        solid(oval(0, 87, 45, 8.5), GOLD.turned),
        drum(0, 52, 81, 35, WOOD, IVORY.mid),
        line("M-34 75Q0 90 34 75", GOLD.mid, 2.6),
        solid(icing, IVORY.turned, 1.2),
        solid(oval(0, 52, 35, 9), IVORY.light, 1.2),
        *candles,
        *(ball(x, y, 3.8, RED) for x, y in ((-28, 51), (-15, 56), (0, 57), (15, 56), (28, 51))),
    ]


def photo_finish() -> list[str]:
    checks = (box(-35 + col * 5, 81 + col % 2 * 5, 5, 5, 0, OUTLINE) for col in range(14))
    return [
        tube("M24 46V30", SILVER, 4),
        dial(24, 22, 17, SILVER.domed),
        at(
            24,
            22,
            line(spokes(7, 15, spread(12)), SILVER.dark, 1),
            path(star(8, 21, 5), WHITE),
            ball(0, 0, 5, YELLOW),
        ),
        slab(-26, 35, 10, 8, RED.turned),
        lathed("M0 34L9 34L14 43L0 43", GOLD),
        slab(0, 42, 78, 53, GOLD.flat, 6),
        slab(0, 52, 78, 26, JET.flat, 0),
        box(-35, 81, 70, 10, 0, IVORY.light),
        *checks,
        dial(0, 64, 20, GOLD.domed),
        dial(0, 64, 15, JET.dark),
        ball(0, 64, 11, BLUE),
        slab(-28, 45, 11, 5, GLASS.mid),
    ]


def crown() -> list[str]:
    points = symmetric("M0 22L12 56L24 32L28 60L42 40L34 82L0 86")
    return [
        solid("M-32 70C-40 24 40 24 32 70Z", RED.domed),
        solid(points, GOLD.turned),
        mirrored(ball(24, 29, 4.5, IVORY), ball(42, 37, 4.5, IVORY), etch("M23 44L20 70M37 55L31 71")),
        gem(0, 15, 11, RED),
        gem(0, 60, 10, BLUE),
        solid("M-36 75Q0 83 36 75L35 90Q0 100-35 90Z", GOLD.turned),
        *(ball(x, 87 - x * x / 260, 3.8, RED if x % 26 == 0 else IVORY) for x in range(-26, 27, 13)),
        sparkle(-28, 14, 7, GOLD.light),
    ]


CHARMS = (bullseye, bouquet, dart, birthday_cake, photo_finish, crown)
