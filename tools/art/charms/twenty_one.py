"""The charms for exactly 21, in gold."""

from tools.art.materials import (
    BLUE,
    GLASS,
    GOLD,
    GREEN,
    IVORY,
    JET,
    ORANGE,
    RED,
    SILVER,
    VIOLET,
    WOOD,
    YELLOW,
    Material,
)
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
    plinth,
    shine,
    slab,
    solid,
    spiral,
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
        petals = (dial(*polar(7.5, turn), 7, petal.domed) for turn in spread(5))
        return at(x, y, *petals, dial(0, 0, 8, petal.domed), line(spiral(4, 1.3), petal.dark, 1.2))

    def daisy(x: float, y: float, petal: Material, count: int) -> str:
        petals = (at(0, 0, solid(oval(0, -8, 4.2, 6), petal.flat, 1.1), turn=turn) for turn in spread(count))
        return at(x, y, *petals, ball(0, 0, 4.5, GOLD))

    tulip = solid("M-9-12L-4-6L0-13L4-6L9-12C14 12-14 12-9-12Z", ORANGE.domed)
    leaves = (
        at(
            0,
            52,
            solid("M0-20Q-10-34 0-47Q10-34 0-20Z", GREEN.flat, 1.3),
            line("M0-24V-42", GOLD.light, 1),
            turn=turn,
        )
        for turn in (-98, -66, -30, 30, 66, 98)
    )
    return [
        *leaves,
        lathed("M0 52L19 52Q26 72 6 83L0 83", GOLD),
        line("M-13 61Q-14 72-5 80M-5 62L-2 80M5 62L2 80M13 61Q14 72 5 80", GOLD.dark, 1.2),
        slab(0, 52, 44, 6, JET.turned),
        plinth(JET, 42),
        at(-25, 22, tulip, turn=-32),
        daisy(24, 22, VIOLET, 6),
        rose(0, 20, RED),
        daisy(-15, 41, IVORY, 9),
        daisy(15, 42, BLUE, 5),
    ]


def dart() -> list[str]:
    flight = (
        solid("M0-50L24-66L21-92L0-78Z", GOLD.flat),
        path("M5-60L19-69.5L18-78L5-69Z", RED.mid),
        path("M5-72L17.5-81L17-85L5-77Z", IVORY.light),
    )
    parts = (
        solid("M-3-18L0 3L3-18Z", SILVER.turned, 1.3),
        mirrored(*flight),
        lathed("M0-84L3-76L3.5-44L0-44", SILVER),
        lathed("M0-50L6-50Q14-28 5-14L0-14", GOLD),
        slab(0, -41, 18, 5, RED.turned),
        etch("M-9-31H9M-8.5-27H8.5M-8-23H8", 1.2),
    )
    return [
        drum(-6, 82, 88, 32, GOLD, JET.mid),
        path(oval(-6, 82, 23, 5.4), IVORY.mid),
        path(oval(-6, 82, 12, 3), RED.mid),
        at(-6, 81, *parts, turn=20, scale=0.82),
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
