"""The charms that store something for a later win, in yellow."""

from tools.art.glyphs import pip
from tools.art.materials import (
    BLUE,
    GOLD,
    GREEN,
    IVORY,
    JET,
    ORANGE,
    PINK,
    RED,
    SILVER,
    WOOD,
    YELLOW,
)
from tools.art.svg import (
    at,
    disc,
    fade,
    line,
    mirrored,
    star,
)
from tools.art.trinkets import (
    OUTLINE,
    ball,
    chip,
    clock_face,
    dial,
    drop,
    drum,
    etch,
    flipped,
    gem,
    lathed,
    oval,
    plinth,
    pointer,
    shine,
    slab,
    solid,
    tube,
)


def piggy_bank() -> list[str]:
    return [
        chip(4, 18, 13, BLUE),
        tube("M36 54C48 54 47 42 42 44C37 47 43 53 46 49", PINK, 2),
        *(slab(x, 74, 13, 16, YELLOW.turned, 3) for x in (-14, 20)),
        solid(oval(3, 57, 35, 27), YELLOW.domed),
        solid("M-8 31Q6 28 19 33V50Q6 58-6 50Z", RED.flat, 1.3),
        line("M-2 35Q5 33 13 36", OUTLINE, 3),
        gem(6, 45, 4, GOLD),
        solid("M-24 41L-26 24Q-12 26-10 38Z", PINK.flat),
        slab(-36, 51, 15, 18, PINK.domed, 6),
        line("M-39 58V62M-34 58V62", PINK.dark, 2.2),
        ball(-20, 50, 3, JET),
        etch("M-26 71Q-19 73-15 67", 1.4),
        slab(0, 89, 74, 6, WOOD.turned),
    ]


def rain_barrel() -> list[str]:
    cloud = "M-22 22C-34 22-32 9-22 11C-21 2-8 2-4 7C2 0 16 3 16 10C30 6 34 22 22 22Z"
    return [
        solid(cloud, SILVER.flat),
        lathed("M0 44L25 44Q35 68 25 92Q12 96 0 96", WOOD),
        etch("M-15 49Q-21 70-15 94M-5 50Q-7 70-5 95M5 50Q7 70 5 95M15 49Q21 70 15 94"),
        *(solid(f"M-29 {y}Q0 {y + 9} 29 {y}v6Q0 {y + 15}-29 {y + 6}Z", YELLOW.turned, 1.3) for y in (55, 77)),
        solid(oval(0, 44, 26, 7.5), WOOD.light),
        solid(oval(0, 44.5, 22, 5), BLUE.flat, 1),
        drop(-17, 32, 3.6, BLUE),
        drop(0, 37, 4.6, BLUE),
        drop(17, 31, 3.6, BLUE),
    ]


def jack_in_the_box() -> list[str]:
    jester = (
        at(0, 11, solid("M-17 6L-8-3H8L17 6L8 5L5 11L0 6L-5 11L-8 5Z", YELLOW.flat, 1.3)),
        dial(0, 0, 12, IVORY.domed),
        solid("M0-8Q4-24 22-13Q12-13 12-3Z", YELLOW.flat, 1.4),
        solid("M0-8Q-4-24-22-13Q-12-13-12-3Z", RED.flat, 1.4),
        mirrored(ball(22, -11, 3.2, GOLD), disc(4.6, -1, 1.7, OUTLINE)),
        solid("M-6 5Q0 7 6 5Q0 14-6 5Z", RED.dark, 0.8),
        disc(0, 2.5, 2.4, RED.mid),
    )
    return [
        at(21, 60, slab(0, -36, 6, 36, YELLOW.turned), turn=28),
        tube("M0 60L-12 55L6 51L-13 46L3 42L-6 37", SILVER, 2.6),
        at(-6, 25, *jester, turn=-10),
        tube("M-22 78H-33V67H-40", SILVER, 2.6),
        ball(-41, 67, 4, RED),
        slab(0, 59, 46, 36, YELLOW.turned, 2),
        slab(0, 64, 35, 26, RED.flat),
        at(0, 78, solid(star(5, 11, 4.8), YELLOW.domed, 1)),
    ]


def house_of_cards() -> list[str]:
    def pair(x: float, foot: float, suit: str) -> str:
        back = solid("M-4-27H6L19 0H8Z", YELLOW.flat, 1.3)
        front = solid("M-7-27H6L-5 0H-19Z", IVORY.flat, 1.3)
        return at(x, foot, back, front, pip(suit, -6.3, -13.5, 9.5, turn=22))

    return [
        *(pair(x, 91, suit) for x, suit in ((-27, "S"), (0, "H"), (27, "C"))),
        slab(0, 61, 70, 3.5, IVORY.mid),
        *(pair(x, 61, suit) for x, suit in ((-13.5, "D"), (13.5, "S"))),
        slab(0, 31, 44, 3.5, IVORY.mid),
        pair(0, 31, "H"),
        slab(0, 91, 94, 4, YELLOW.turned),
    ]


def ice_cream() -> list[str]:
    scoop = (
        "M-20 0C-24-28 24-28 20 0Q25 7 16 7V14Q12 20 9 14V8Q4 11 0 7Q-5 11-9 8V19Q-13 25-16 19V7Q-25 7-20 0Z"
    )
    return [
        solid(oval(-4, 92, 27, 4), YELLOW.flat, 1.3),
        solid("M-19 50H19L2 91H-2Z", fade(GOLD.mid, WOOD.mid)),
        line("M-15 59L5 81M-6 53L9 71M5 53L13 61M15 59L-5 81M6 53L-9 71M-5 53L-13 61", WOOD.dark, 1.1),
        at(0, 48, solid(scoop, YELLOW.domed), scale=1.12),
        at(1, 30, flipped(solid(scoop, PINK.domed)), scale=0.86),
        shine("M-11 25Q-9 18-3 16", 2.2),
        ball(3, 9, 5.5, RED),
        drop(-21, 82, 3.4, YELLOW),
    ]


def scales() -> list[str]:
    pan = (
        line("M31 25L18 60M31 25L44 60", GOLD.light, 1.4),
        chip(31, 54, 8, RED),
        at(31, 0, lathed("M0 59L16 59Q13 71 0 71", YELLOW)),
        ball(31, 24, 3.5, GOLD),
    )
    return [
        lathed("M0 14L3 14L3 64Q8 70 4 74L11 83L0 83", GOLD),
        plinth(YELLOW),
        tube("M-31 24Q-14 28 0 21Q14 28 31 24", GOLD, 4),
        mirrored(*pan),
        gem(0, 11, 8, YELLOW),
        ball(0, 23, 5, YELLOW),
    ]


def watering_can() -> list[str]:
    """It has a spout for each neighbour."""
    spout = (
        tube("M14 68L31 38", YELLOW, 5),
        at(32, 36, lathed("M0-7L9-7L3 4L0 4", SILVER), solid(oval(0, -7, 9, 3), SILVER.light, 1.2), turn=42),
        drop(43, 46, 2.8, BLUE),
        drop(39, 57, 2.8, BLUE),
        line("M38 84V73", GREEN.mid, 2.2),
        solid("M38 75Q29 76 29 67Q38 66 38 75Q38 64 47 65Q47 75 38 75Z", GREEN.flat, 1.1),
    )
    return [
        tube("M-14 40C-22 2 22 2 14 40", YELLOW, 4),
        mirrored(*spout),
        drum(0, 38, 77, 19, YELLOW, BLUE.flat),
        etch("M-19 46Q0 54 19 46M-19 71Q0 79 19 71", 1.3),
        drop(0, 64, 5, BLUE),
        pointer(YELLOW, left=True, right=True),
    ]


def cuckoo_clock() -> list[str]:
    bird = (
        solid("M5 0L15-7L13 3Q8 10-2 8Z", YELLOW.flat, 1.2),
        solid("M-7-4L-15-6L-9-1L-14 2L-6 2Z", ORANGE.mid, 1),
        dial(-2, 0, 7, YELLOW.domed),
        disc(-4, -2, 1.4, OUTLINE),
    )
    return [
        line("M-15 74V82M15 74V80M0 74V86", GOLD.mid, 1.8),
        mirrored(solid(oval(15, 87, 4.5, 8), WOOD.domed)),
        ball(0, 88, 5.5, YELLOW),
        solid("M-26 28L0 8L26 28V74H-26Z", WOOD.flat),
        slab(0, 72, 60, 5, YELLOW.turned),
        solid("M0 3L39 31L34 38L0 13L-34 38L-39 31Z", YELLOW.flat),
        solid("M-8 36V25A8 8 0 0 1 8 25V36Z", OUTLINE),
        at(-3, 28, *bird),
        at(0, 55, clock_face(16.5, line("M0-17V0L11 6.5", OUTLINE, 3.4))),
    ]


CHARMS = (
    piggy_bank,
    rain_barrel,
    jack_in_the_box,
    house_of_cards,
    ice_cream,
    scales,
    watering_can,
    cuckoo_clock,
)
