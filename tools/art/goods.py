"""The marks for work on the shoe, the prizes, a challenge's medal, and the purse of a player out of chips."""

from tools.art.glyphs import pip
from tools.art.materials import (
    BLUE,
    GLASS,
    GOLD,
    GREEN,
    IVORY,
    JET,
    ORANGE,
    PINK,
    RED,
    SILVER,
    TEAL,
    WOOD,
    Material,
    document,
)
from tools.art.svg import at, disc, fade, line, mirrored, path, rays, sparkle, spread, star
from tools.art.trinkets import (
    OUTLINE,
    ball,
    dial,
    drum,
    etch,
    figures,
    gem,
    lathed,
    oval,
    shine,
    slab,
    solid,
    standing,
    symmetric,
    tube,
)


def _works() -> dict[str, list[str]]:
    """Drawn about the origin, with outlines heavy enough for a white card."""
    plus = "M-13-41H13V-13H41V13H13V41H-13V13H-41V-13H-13Z"
    fire = "M2-45C6-26 22-22 21-4Q28-9 28-18C48 12 34 45 0 45C-34 45-46 14-27-14Q-26-4-19 0C-24-22-4-28 2-45Z"
    arrow = "M36 16A39 39 0 1 1 23-31L33-42L41 0L-1-6L9-16A20 20 0 1 0 18 8Z"
    brush = (
        lathed("M0-56Q7-55 7-44L6-8L0-8", RED),
        solid("M-10 6C-22 26-6 34-8 52C14 42 20 24 10 6Z", GOLD.turned, 3),
        etch("M-4 12Q-8 24-3 34M4 12Q8 24 2 38"),
        slab(0, -10, 20, 17, SILVER.turned),
    )
    return {
        "add": [line(plus, OUTLINE, 10), path(plus, GREEN.domed, GOLD.flat, 4), shine("M-6-34V-6H-34", 3)],
        "burn": [
            at(0, 1, line(fire, OUTLINE, 10), path(fire, fade(RED.mid, RED.dark), GOLD.flat, 4), scale=0.94),
            at(0, 14, path(fire, ORANGE.mid, GOLD.light, 3), scale=0.56),
            at(0, 27, path(fire, GOLD.light), scale=0.28),
        ],
        "turn": [
            line(arrow, OUTLINE, 10),
            path(arrow, BLUE.flat, GOLD.flat, 4),
            shine("M-31-4A31 31 0 0 1-4-31", 3),
        ],
        "gild": [
            solid("M-38 34Q-8 22 40 28L33 33L43 36L32 39L38 44Q0 38-30 45Q-42 43-38 34Z", GOLD.flat, 3),
            at(3, -4, *brush, turn=38, scale=0.95),
            *(at(x, y, solid(star(4, r, r / 3), GOLD.flat, 2)) for x, y, r in ((-27, -24, 17), (33, 10, 11))),
        ],
    }


def chips() -> list[str]:
    def stack(x: float, foot: int, count: int, clay: Material) -> str:
        edge = line("M-15 3.5V7M0 6.5V9.5M15 3.5V7", IVORY.mid, 3.5)
        chip = drum(0, 0, 6, 21, clay, clay.mid) + edge + line(oval(0, 0, 13, 3), IVORY.mid, 1.5)
        return "".join(at(x + i % 3 - 1, foot - 7 * i, chip) for i in range(count))

    face = (
        dial(0, 0, 19, GOLD.domed),
        path(rays(13, 18, spread(6), 13), JET.mid),
        dial(0, 0, 11, IVORY.domed),
        pip("S", 0, 0, 13),
    )
    return [
        stack(10, 74, 9, RED),
        stack(-24, 83, 6, BLUE),
        at(25, 76, *face),
        sparkle(-26, 24, 9, GOLD.light),
    ]


def minutes() -> list[str]:
    return [
        mirrored(tube("M27 12V88", GOLD, 3.5)),
        solid(symmetric("M0 13L20 13C23 36 8 42 4 50C8 58 23 64 20 87L0 87"), GLASS.turned),
        path("M-16 28H16Q13 38 1 48V70Q12 74 18 86H-18Q-12 74-1 70V48Q-13 38-16 28Z", BLUE.turned),
        shine("M-15 18Q-15 28-11 34M-15 72Q-13 64-8 60"),
        slab(0, 8, 68, 7, GOLD.turned),
        slab(0, 4, 46, 4, BLUE.turned),
        slab(0, 86, 68, 9, GOLD.turned),
        gem(0, 90, 5, BLUE),
    ]


def rare() -> list[str]:
    """A wrapped box, which does not say what is in it."""
    bow = solid("M2 31C8 8 34 6 30 22Q27 31 2 33Z", GOLD.domed) + etch("M7 28Q15 17 24 17")
    mark = "M-8 60C-8 48 9 48 9 58C9 65 0 64 0 71"
    return [
        slab(0, 43, 66, 52, PINK.turned, 2),
        slab(0, 43, 12, 52, GOLD.turned),
        mirrored(bow),
        slab(0, 32, 76, 14, PINK.turned, 2),
        slab(0, 32, 14, 14, GOLD.turned),
        ball(0, 29, 6, GOLD),
        dial(0, 68, 20, JET.domed),
        at(0, 2, line(mark, GOLD.light, 4.5), disc(0, 79, 2.8, GOLD.light)),
        sparkle(-39, 19, 8, GOLD.light),
        sparkle(41, 60, 6, GOLD.light),
    ]


def slot() -> list[str]:
    """An empty stand under a bell jar, with its number."""
    return [
        ball(0, 9, 5, GOLD),
        solid(symmetric("M0 13C20 13 30 26 30 42L30 78L0 78"), GLASS.turned),
        shine("M-22 66V42Q-22 27-11 22", 2.6),
        solid("M-24 78Q-28 64-14 66H14Q28 64 24 78Z", RED.domed),
        figures("6", 0, 43, 30, BLUE.dark),
        slab(0, 77, 70, 6, GOLD.turned),
        slab(0, 82, 76, 9, JET.turned),
        slab(0, 90.5, 84, 4.5, GOLD.turned),
        gem(0, 86, 6, GOLD),
        sparkle(38, 22, 8, GOLD.light),
    ]


def empty_purse() -> list[str]:
    """It gapes, and a moth flies out."""
    bag = "M0 58L27 58C44 70 45 93 24 93L0 93"
    wing = solid("M1 0C6-13 19-13 17-4Q15 1 7 1Q14 5 10 9Q4 10 1 2Z", IVORY.domed, 0.9) + dial(
        11, -5, 2, TEAL.mid
    )
    moth = mirrored(wing, line("M1-5Q2-10 5-12", GOLD.mid, 0.8)) + solid(oval(0, 1, 2.2, 7), WOOD.turned, 0.8)
    trail = "".join(
        disc(x, y, 0.9, IVORY.mid) for x, y in ((-2, 52), (-5, 46), (-5, 40), (-2, 34), (3, 30), (8, 27))
    )
    return [
        solid(symmetric(bag), RED.domed, 1.2),
        line("M-18 66Q-27 76-24 87M-6 68Q-9 78-7 88M6 68Q9 78 7 88M18 66Q27 76 24 87", RED.dark, 1.1),
        shine("M-29 68Q-35 75-35 82", 1.3),
        at(
            23,
            81,
            slab(0, -5, 12, 10, TEAL.flat),
            etch("M-3-7V-3M3-7V-3M-3 3V7M3 3V7M-8 0H-4M4 0H8", 0.7),
            turn=-14,
        ),
        solid("M-29 58C-29 30 29 30 29 58C20 68-20 68-29 58Z", fade(OUTLINE, JET.dark), 1.2),
        tube("M-29 58C-29 30 29 30 29 58", GOLD, 2.4),
        tube("M-29 58C-20 68 20 68 29 58", GOLD, 2.8),
        ball(-9, 34, 3.2, GOLD),
        ball(4, 68, 3.6, GOLD),
        trail,
        at(19, 17, moth, turn=24, scale=0.9),
    ]


def _mark() -> list[str]:
    """A medal about the origin. The game prints a tier on its dark face."""
    return [
        mirrored(solid("M2 20L24 12L41 41L27 39L20 48Z", RED.flat), line("M17 22L28 38", IVORY.mid, 3)),
        solid(star(16, 42, 36), GOLD.domed),
        dial(0, 0, 33, GOLD.flat),
        dial(0, 0, 28, fade(JET.mid, OUTLINE)),
    ]


def pictures() -> dict[str, str]:
    works = {f"works/{name}": document(100, at(50, 50, *parts)) for name, parts in _works().items()}
    mark = {"prizes/mark": document(100, at(50, 50, *_mark()))}
    return works | mark | standing("prizes", chips, minutes, rare, slot) | standing("endings", empty_purse)
