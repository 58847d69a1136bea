"""The charms for doubles, in orange."""

from tools.art.materials import BLUE, GLASS, GOLD, IVORY, JET, ORANGE, WOOD, Material
from tools.art.svg import WHITE, Point, at, box, disc, fade, group, line, mirrored, path, sparkle, spread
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
        at(18, 39, _die(IVORY, ORANGE.dark), scale=1.15, turn=20),
        at(-15, 65, _die(ORANGE, WHITE), scale=1.22),
    ]


def firecracker() -> list[str]:
    rocket = (
        tube("M0 10V52", WOOD, 3),
        slab(0, -22, 26, 44, IVORY.turned),
        *(path(f"M-12 {y}L12 {y - 9}V{y - 2}L-12 {y + 7}Z", ORANGE.turned) for y in (-11, 2, 14)),
        lathed("M0-47L19-20L0-20", ORANGE),
        slab(0, -22, 36, 4, GOLD.turned),
        slab(0, 19, 29, 5, GOLD.turned),
    )
    return [
        tube("M-3 64Q-10 80-26 66", IVORY, 1.8),
        at(10, 45, *rocket, turn=22, scale=0.96),
        spark(-29, 62, 16),
        sparkle(-22, 30, 6, GOLD.light),
        sparkle(36, 62, 6, GOLD.light),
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
    return [
        mirrored(tube("M39 66V90", ORANGE, 6), slab(39, 89, 15, 6, GOLD.turned)),
        tube("M-39 68L0 77L39 68", IVORY, 2.4),
        mirrored(ball(39, 64, 5.5, GOLD)),
        tube("M1 46L0 60L0 73M3 46L15 54L27 49", IVORY, 4.5),
        tube("M-42 40Q0 25 43 24", GOLD, 2.4),
        ball(-42, 40, 4, ORANGE),
        ball(43, 24, 4, ORANGE),
        tube("M-6 24L-17 33M4 23L17 26", IVORY, 3.4),
        solid("M-8 21L6 20L5 37H-4Z", ORANGE.turned),
        solid("M-4 36H5Q16 38 19 45L11 45L8 50L2 47L-4 52L-8 47L-16 49Q-13 40-4 36Z", ORANGE.flat),
        dial(-2, 12, 7, IVORY.domed),
        solid("M-9 13C-11 1 7 1 5 12Q0 11-2 8Q-4 12-9 13Z", ORANGE.mid, 1.2),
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
