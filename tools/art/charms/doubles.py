"""The charms for doubles, in orange."""

from tools.art.materials import BLUE, GLASS, GOLD, IVORY, JET, ORANGE, WOOD, Material
from tools.art.svg import (
    WHITE,
    Point,
    at,
    box,
    disc,
    fade,
    group,
    line,
    mirrored,
    path,
    sparkle,
    spread,
    star,
)
from tools.art.trinkets import (
    OUTLINE,
    ball,
    dial,
    drum,
    etch,
    gem,
    lathed,
    shade,
    shine,
    slab,
    solid,
    spark,
    tube,
)


def _die(body: Material, spot: str) -> str:
    def face(matrix: str, fill: str, *spots: Point) -> str:
        return group(
            f"matrix({matrix})", box(-10, -10, 20, 20, 2.5, fill), *(disc(x, y, 2.1, spot) for x, y in spots)
        )

    corners = ((-5, -5), (5, 5), (5, -5), (-5, 5))
    return "".join(
        [
            path("M0-24L21-12V12L0 24L-21 12V-12Z", body.dark, OUTLINE, 3),
            face("1 .57 -1 .57 0 -11.7", body.light, (0, 0)),
            face("1 .57 0 1.15 -10.2 6", body.mid, *corners, (0, 0)),
            face("1 -.57 0 1.15 10.2 6", fade(body.mid, body.dark), *corners[:2]),
        ]
    )


def dice() -> list[str]:
    return [
        at(17, 36, _die(IVORY, ORANGE.dark), scale=1.2, turn=28),
        at(-14, 65, _die(ORANGE, WHITE), line("M-17-9L0 0.5L17-9M0 0.5V20", WHITE, 1.2, 0.6), scale=1.22),
        line("M-13 24Q-9 14-1 10M-21 24Q-17 10-7 4", ORANGE.light, 2),
        sparkle(29, 79, 9, GOLD.light),
    ]


def firecracker() -> list[str]:
    rocket = (
        mirrored(solid("M13 4Q26 14 24 36L13 24Z", GOLD.flat)),
        slab(0, -22, 32, 46, IVORY.turned),
        *(path(f"M-15 {y}L15 {y - 9}V{y - 1}L-15 {y + 8}Z", ORANGE.turned) for y in (-12, 2, 15)),
        lathed("M0-50Q14-38 20-21L0-21", ORANGE),
        slab(0, -23, 42, 5, GOLD.turned),
        slab(0, 21, 34, 5, GOLD.turned),
        at(0, -33, path(star(5, 6, 2.6), GOLD.light)),
    )
    return [
        tube("M14 60L20 92", WOOD, 3.5),
        tube("M-1 66Q-6 84-22 79", IVORY, 2),
        at(9, 47, *rocket, turn=24, scale=0.92),
        spark(-27, 77, 18),
        sparkle(-25, 26, 8, GOLD.light),
    ]


def snowball() -> list[str]:
    flake = (at(0, 0, line("M0 0V-21M-6-18L0-12L6-18", BLUE.dark, 2.4), turn=turn) for turn in spread(6))
    return [
        dial(0, 43, 38, GLASS.domed),
        path("M-31 62Q-14 54 0 62Q16 68 32 60Q22 80 0 80Q-22 80-31 62Z", WHITE),
        at(0, 39, *flake, gem(0, 0, 5, ORANGE)),
        *(disc(x, y, 2, WHITE) for x, y in ((26, 34), (18, 20), (27, 50), (-27, 50))),
        shine("M-31 36Q-28 19-12 12", 3),
        lathed("M0 76L24 76L33 91L0 91", ORANGE),
        line("M-20 88L-14 80L-7 88L0 80L7 88L14 80L20 88", GOLD.light, 1.3),
        slab(0, 73, 52, 5, GOLD.turned),
        slab(0, 90, 70, 5, GOLD.turned),
    ]


def boxing_glove() -> list[str]:
    return [
        solid("M-15 70C-26 54-28 34-22 20C-14 0 30 0 35 28C38 46 30 60 23 70Z", ORANGE.domed),
        shade("M-14 32Q2 44-6 64L-16 62Z"),
        solid("M-14 70C-32 64-42 46-35 36C-29 28-16 34-12 46Q-6 58-6 64", ORANGE.domed),
        shine("M-14 24Q-8 12 6 12", 3.5),
        shine("M-33 42Q-31 37-27 38", 2.2),
        etch("M-2 36Q14 30 28 38M4 68L5 60M14 68L17 60", 1.3),
        slab(4, 69, 42, 26, IVORY.turned, 4),
        slab(4, 67, 45, 6, GOLD.turned, 3),
        line("M-3 77L11 84L-3 91M11 77L-3 84L11 91", ORANGE.dark, 2),
    ]


def tightrope() -> list[str]:
    legs = "M-5 46L-3 62L-2 74L0 80L3 74L4 61L6 52L19 58L33 52L34 48L20 52L7 44Z"
    return [
        slab(0, 90, 90, 5, GOLD.turned),
        mirrored(slab(39, 73, 10, 18, ORANGE.turned)),
        tube("M-39 75L0 82L39 75", IVORY, 3),
        mirrored(ball(39, 70, 5.5, GOLD)),
        solid(legs, IVORY.turned, 1.4),
        solid("M-3 73H3L0 81Z", ORANGE.mid, 1.2),
        tube("M-8 24L-16 28L-23 37M7 23L16 25L23 32", IVORY, 3.4),
        slab(-1, 16, 5, 8, IVORY.mid),
        solid("M-9 22Q-1 27 8 21Q8 30 4 38H-5Q-8 30-9 22Z", ORANGE.turned, 1.4),
        solid(
            "M-5 37H4Q19 36 24 43Q20 48 15 46Q12 53 6 49Q1 55-4 50Q-10 55-14 49Q-21 52-24 47Q-18 38-5 37Z",
            ORANGE.domed,
            1.4,
        ),
        line("M-4 40L-14 48M-1 40L-4 49M2 40L6 48M5 39L15 45", GOLD.light, 1),
        tube("M-42 41Q0 32 42 32", GOLD, 2.4),
        ball(-42, 41, 5, ORANGE),
        ball(42, 32, 5, ORANGE),
        dial(-1, 12, 7, IVORY.domed),
        solid("M-8 16C-14 0 11-1 7 15Q3 14 2 9Q-2 12-6 11Z", GOLD.domed, 1.2),
        etch("M-4 14H-3M1 14H2", 1.2),
    ]


def dynamite() -> list[str]:
    return [
        tube("M0 34C-2 12 14 22 24 15", IVORY, 2.4),
        line("M-20 36Q-16 24 0 25M20 36Q16 24 0 25", IVORY.dark, 2),
        *(
            drum(x, top, top + 54, 11, ORANGE, ORANGE.light) + disc(x, top, 1.6, OUTLINE)
            for x, top in ((-20, 35), (20, 35), (0, 38))
        ),
        *(solid(f"M-32 {y}Q0 {y + 7} 32 {y}v7Q0 {y + 14}-32 {y + 7}Z", JET.turned) for y in (46, 73)),
        gem(0, 53, 6, GOLD),
        gem(0, 80, 6, GOLD),
        spark(29, 15, 14),
    ]


CHARMS = (dice, firecracker, snowball, boxing_glove, tightrope, dynamite)
