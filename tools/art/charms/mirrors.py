"""The charms that read or change other charms, in pink."""

from tools.art.materials import (
    BLUE,
    GLASS,
    GOLD,
    IVORY,
    JET,
    ORANGE,
    PINK,
    SILVER,
    TEAL,
    WOOD,
    YELLOW,
    Material,
)
from tools.art.svg import WHITE, at, disc, fade, line, mirrored, path, pierced, sparkle, star
from tools.art.trinkets import (
    OUTLINE,
    ball,
    card,
    dial,
    drop,
    drum,
    etch,
    figures,
    gem,
    inlaid,
    lathed,
    oval,
    pointer,
    shine,
    slab,
    solid,
    symmetric,
    tube,
)


def looking_glass() -> list[str]:
    glass = (
        solid(oval(3, 0, 22, 32), GLASS.domed),
        path("M-15 10L13-26L19-19L-12 21Z", WHITE, opacity=0.8),
        line("M-4 22L19-8", WHITE, 2.4),
        tube(oval(3, 0, 23, 33), PINK, 5.5),
        line(oval(3, 0, 19.5, 29.5), GOLD.mid, 1.4),
        gem(3, -32, 6.5, GOLD),
    )
    return [
        tube("M-29 44V60Q-29 79 0 79Q29 79 29 60V44", GOLD, 3.5),
        at(-2, 42, solid(oval(-3, 0, 25, 35), PINK.dark), *glass, turn=7),
        mirrored(ball(29, 44, 4, GOLD)),
        pointer(PINK, right=True),
        sparkle(36, 18, 10, WHITE),
    ]


def parrot() -> list[str]:
    return [
        slab(-6, 68, 5, 15, GOLD.turned),
        solid("M8 54L22 52Q34 64 43 80Q24 76 8 54Z", BLUE.flat),
        solid("M4 58L15 56Q25 68 29 81Q12 76 4 58Z", YELLOW.flat),
        tube("M-28 69H10", GOLD, 4),
        *(at(-7, 16, solid("M-4 0Q-5-13 5-17Q7-7 4 0Z", YELLOW.flat, 1.3), turn=a) for a in (85, 55, 25)),
        solid("M-22 20C-21 4 5 4 5 24C18 32 22 50 17 62C0 70-24 58-20 34Z", PINK.domed),
        solid("M-5 33C12 24 25 46 28 64C10 62-10 52-5 33Z", TEAL.flat),
        solid("M-5 33C5 27 14 34 19 43Q14 47 11 43Q8 49 4 45Q0 49-3 44Q-6 38-5 33Z", YELLOW.flat, 1.2),
        etch("M6 50L16 58M14 49L22 58", 1.2),
        solid("M-20 27L-29 31Q-26 39-18 35Z", JET.mid, 1.3),
        solid("M-20 16C-34 12-39 28-33 37Q-31 27-18 28Z", GOLD.domed),
        dial(-12, 20, 6, WHITE),
        disc(-13.5, 20, 2.8, OUTLINE),
        tube("M-9 64V70M-2 65V70", ORANGE, 2.4),
        line("M-40 42L-45 46M-33 45L-35 51", PINK.light, 2.2),
        pointer(PINK, left=True),
    ]


def spotlight() -> list[str]:
    lamp = (
        path("M-11-14L-17-39Q0-47 15-38L11-14Z", fade(GOLD.mid, YELLOW.mid)),
        path("M-7-14L-9-42Q0-44 7-41.5L7-14Z", fade(YELLOW.light, WHITE)),
        lathed("M0-13L13-13L13 6Q12 16 0 16", PINK),
        etch("M-9 3H9M-8 8H8", 1.3),
        solid(oval(0, -14, 15, 6), GOLD.flat),
        path(oval(0, -14.5, 11.5, 3.6), WHITE),
    )
    return [
        lathed("M0 66L3 66L3 76L12 83L0 83", GOLD),
        mirrored(tube("M0 70Q16 70 16 56", GOLD, 3.5), at(15, 50, *lamp, turn=25)),
        ball(0, 69, 4.5, GOLD),
        pointer(PINK, left=True, right=True),
    ]


def skeleton_key() -> list[str]:
    key = (
        solid("M24 2H47V27H41V19H36V27H30V14H24Z", GOLD.flat),
        slab(20, -5, 62, 10, GOLD.flat, 5),
        slab(0, -9, 6, 18, PINK.flat, 2),
        slab(7, -7, 4, 14, GOLD.flat, 2),
    )
    skull = (
        inlaid(symmetric("M0-21C23-21 25 6 12 12L11 21L0 21"), IVORY.domed),
        mirrored(solid("M3 0Q5-8 14-5Q16 5 8 5Q4 5 3 0Z", OUTLINE), disc(9, -0.5, 2.6, PINK.mid)),
        path("M0 5L3 11H-3Z", OUTLINE),
        etch("M-5 15V20M0 15V20M5 15V20", 1.5),
    )
    return [
        at(-5, 46, *key, at(-22, 0, *skull, turn=18), turn=-30, scale=0.95),
        pointer(PINK, right=True),
        sparkle(-12, 17, 9, PINK.light),
    ]


def umbrella() -> list[str]:
    canopy = (
        tube("M0-6V47C0 59-15 59-15 48", GOLD, 4),
        slab(0, -36, 4, 10, GOLD.turned),
        solid("M-42 6C-40-40 40-40 42 6Q32-2 24 6Q16-2 8 6Q0-2-8 6Q-16-2-24 6Q-32-2-42 6Z", PINK.domed),
        mirrored(solid("M0-28Q22-22 24 6Q16-2 8 6Q8-16 0-28Z", IVORY.flat, 1.2)),
        shine("M-34-6Q-30-17-20-22"),
    )
    return [at(1, 39, *canopy, turn=10), drop(-38, 14, 4, BLUE), drop(39, 17, 4, BLUE), drop(41, 68, 4, BLUE)]


def stilts() -> list[str]:
    """One more card, on stilts."""
    stilt = (
        tube("M27 82L21 12", WOOD, 5),
        ball(21, 10, 4, GOLD),
        solid("M23 61H7L24 75Z", WOOD.flat, 1.4),
        tube("M7 38L14 47L15 55", PINK, 6),
        solid("M7 61Q6 54 13 54H20V61Z", IVORY.flat, 1.3),
        tube("M11 24L21 28", PINK, 3.5),
        ball(22, 28, 4, IVORY),
    )
    return [
        mirrored(*stilt),
        at(
            0,
            23,
            card(line("M-12 0H-2M-7-5V5", PINK.dark, 3.6), figures("1", 7, 0, 25, PINK.dark)),
            scale=0.8,
        ),
        pointer(PINK, right=True),
    ]


def mask() -> list[str]:
    face = symmetric("M0 33Q18 39 44 29Q44 68 20 68Q8 68 0 59")
    return [
        at(-19, 23, card(figures("6", 0, -6, 24, JET.dark)), scale=0.72, turn=-16),
        at(19, 23, card(figures("8", 0, -6, 24, JET.dark)), scale=0.72, turn=16),
        tube("M-26 60L-20 82", GOLD, 3.5),
        inlaid(face, PINK.domed),
        mirrored(path("M10 53Q18 41 33 45Q29 61 10 53Z", OUTLINE, GOLD.light, 1.6)),
        inlaid("M0 17L11 24V42L0 49L-11 42V24Z", PINK.dark),
        figures("7", 0, 33, 19, WHITE),
        pointer(PINK, right=True),
    ]


def rose_glasses() -> list[str]:
    heart = symmetric("M0-12C8-26 30-14 18 6Q12 15 0 22")
    return [
        slab(0, 46, 5, 37, GOLD.turned),
        mirrored(tube("M41 42L28 15Q24 9 18 15", GOLD, 2.6)),
        tube("M-6 44Q0 38 6 44", GOLD, 3),
        mirrored(at(23.5, 52, inlaid(heart, PINK.domed), turn=-6)),
        figures("2", -23, 53, 19, WHITE),
        figures("1", 24, 53, 19, WHITE),
        pointer(PINK, right=True),
        sparkle(0, 22, 8, PINK.light),
    ]


def moustache() -> list[str]:
    half = "M0 44C14 30 24 52 34 50Q42 47 36 39Q33 36 36 34C54 40 46 70 22 68Q7 67 0 57Z"
    bowler = (
        solid("M-18 0C-20-30 20-30 18 0Z", PINK.domed),
        slab(0, -7, 36, 7, JET.turned),
        solid("M-27-4Q0 5 27-4Q28 6 0 6Q-28 6-27-4Z", PINK.flat),
    )
    return [
        slab(0, 26, 4, 57, GOLD.turned),
        at(0, 27, *bowler, turn=7),
        mirrored(
            inlaid(half, WOOD.flat),
            line("M6 47Q14 45 22 55Q30 60 38 55M7 55Q16 62 28 63", WOOD.dark, 1.3),
        ),
        pointer(PINK, right=True),
    ]


def empty_frame() -> list[str]:
    outer, inner = "M-33 18H33V92H-33Z", "M-20 31H20V79H-20Z"
    return [
        line("M-18 18L0 6L18 18", IVORY.dark, 1.8),
        ball(0, 6, 3.2, GOLD),
        pierced(outer + inner, GOLD.flat),
        line("M-24 27H24V83H-24Z", PINK.mid, 5),
        line(outer + inner, OUTLINE, 1.7),
        etch("M-27 24H27V86H-27Z"),
        mirrored(
            *(at(30, y, solid(star(4, 11, 6), GOLD.domed), ball(0, 0, 3, PINK), turn=45) for y in (21, 87)),
            gem(32, 54, 6, GOLD),
        ),
        line("M-19 47Q-15 42-16 38Q-11 38-6 32M-19 32L-9 43M-19 39Q-15 37-13 32", SILVER.mid, 0.9),
    ]


def conch() -> list[str]:
    shell = (
        solid("M-8-25L4-43L15-24Z", IVORY.turned),
        solid("M-14-15L-13-29L-5-27L4-32L11-27L20-28L20-14Z", IVORY.turned),
        solid("M-18-10L-21-22L-8-18L3-23L11-17L27-19L24-9L31-3L23 2Q18 24 0 40Q-14 20-18-10Z", IVORY.domed),
        line("M8-10Q15-4 23-5M10 2Q14 6 20 6M9 14L15 17", ORANGE.mid, 2),
        solid("M-2-12C-16-24-32-14-26 2C-22 18-10 24 0 40C2 22 12 0-2-12Z", PINK.domed),
        path("M-4-5C-14-10-18 4-3 22Q4 2-4-5Z", PINK.dark),
        shine("M-22-1Q-24-11-15-12"),
    )
    return [
        at(11, 44, *shell, turn=16),
        line("M-23 30Q-29 42-23 54M-31 24Q-39 42-31 60M-39 18Q-50 42-39 66", PINK.light, 2.8),
        pointer(PINK, left=True),
    ]


def padlock() -> list[str]:
    links = ((-15, 26, 65), (-27, 34, 45), (-36, 45, 30), (-41, 58, 12))
    return [
        *(at(x, y, tube(oval(0, 0, 4, 7.5), GOLD, 2.4), turn=turn) for x, y, turn in links),
        at(
            7,
            0,
            tube("M-16 42V25C-16 2 16 2 16 25V42", SILVER, 7),
            inlaid(symmetric("M0 38L27 38L27 60Q26 80 0 81"), PINK.domed),
            dial(0, 59, 14, GOLD.domed),
            disc(0, 55, 4.6, OUTLINE),
            path("M-2 56H2L4 68H-4Z", OUTLINE),
            mirrored(dial(20, 45, 2.2, GOLD.light)),
        ),
        pointer(PINK, left=True),
    ]


def domino() -> list[str]:
    def tile(x: float, turn: float, face: Material, spot: str) -> str:
        spots = ((-19, -51), (-13, -44), (-7, -37), (-19, -21), (-7, -21), (-19, -8), (-7, -8))
        parts = slab(-13, -59, 26, 59, face.flat, 4), line("M-22-29.5H-4", spot, 1.8)
        return at(x, 82, *parts, *(disc(*place, 3, spot) for place in spots), turn=turn)

    return [
        line("M-42 36Q-36 20-22 15M-33 14Q-27 9-19 7", PINK.light, 2.4),
        tile(-21, 27, PINK, WHITE),
        at(9, -17, tile(20, 7, IVORY, OUTLINE), scale=1.2),
        pointer(PINK, left=True),
    ]


def loupe() -> list[str]:
    """An eyepiece over a gold stone, which shows again in the lens."""
    stone = (
        solid("M-15-4L-8-12H8L15-4L0 15Z", GOLD.mid, 1.2),
        path("M-14-4L-8-11H0L-5-4L0 13Z", GOLD.light),
        etch("M-15-4H15M-5-4L0 15L5-4L0-12Z", 0.8),
    )
    eyepiece = (
        drum(0, 20, 31, 17, SILVER, SILVER.mid),
        solid("M-28 0Q-19 10-19 22Q0 31 19 22Q19 10 28 0Z", PINK.turned),
        solid(oval(0, 0, 29, 17), GOLD.flat),
        solid(oval(0, 0, 24, 13), GLASS.domed, 1.2),
        at(0, 0, *stone, scale=0.75),
        shine("M-19 0Q-18-6-11-8"),
    )
    return [
        slab(-12, 88, 50, 7, PINK.turned),
        at(-12, 71, *stone, scale=1.35),
        at(12, 24, *eyepiece, turn=22),
        sparkle(-33, 42, 8, GOLD.light),
        sparkle(22, 70, 7, WHITE),
    ]


CHARMS = (
    looking_glass,
    parrot,
    spotlight,
    skeleton_key,
    umbrella,
    stilts,
    mask,
    rose_glasses,
    moustache,
    empty_frame,
    conch,
    padlock,
    domino,
    loupe,
)
