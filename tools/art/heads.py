"""The heads of the twelve court figures. The origin lies between the eyes; profiles look right."""

from tools.art import svg
from tools.art.glyphs import SUIT_COLOURS, pip
from tools.art.svg import BRASS, GOLD, IVORY, at, disc, line, mirrored, path

OUTLINE = "#221c33"
BLACK_HAIR = "#2b2542"
SILVER = "#e9e9f0"
COPPER = "#c9622a"
BROWN = "#6b3f28"
LIPS = "#cf2f4d"
FAIR, TAN, DARK = "#fbdcb9", "#e9b583", "#c08655"
ACCENTS = {"S": "#4468d4", "H": "#f58fa6", "D": "#f29b38", "C": "#22a58f"}


def shape(d: str, fill: str) -> str:
    return path(d, fill, OUTLINE, 1.4)


def jewel(x: float, y: float, r: float, fill: str) -> str:
    return disc(x, y, r, fill, OUTLINE, 1.2)


def _eye(lady: bool) -> str:
    brow = line("M5-8Q12-13 19-8", OUTLINE, 1.2) if lady else line("M4-7L13-10L19-7", OUTLINE, 2.4)
    lid = path("M5 0Q11-11 19-2Z", "#8d7bd0", opacity=0.6) if lady else ""
    ball = path("M5 0Q11-6 18-1Q12 5 5 0Z", svg.WHITE) + disc(11, -0.5, 2.8, OUTLINE)
    return lid + ball + line("M5 0Q11-6 18-1" + ("L20-3" if lady else ""), OUTLINE, 1.7) + brow


def _front(skin: str, lady: bool = False) -> str:
    jaw = "C23 20 9 33 0 33C-9 33-23 20-23 2" if lady else "L20 20L8 33H-8L-20 20L-23 2"
    lips = path("M-7 21Q-3 16 0 19Q3 16 7 21Q0 29-7 21Z", LIPS)
    return "".join(
        [
            shape("M-10 24V44L0 56L10 44V24Z", skin),
            shape(f"M-23-24H23V2{jaw}Z", skin),
            path("M0-23H22V2Q21 20 7 31L0 32Z", BROWN, opacity=0.12),
            mirrored(_eye(lady), path("M10 11a4.5 4.5 0 1 0 0-.1Z", LIPS, opacity=0.25) if lady else ""),
            line("M1 1L4 12L-1 14", OUTLINE, 1.2),
            lips if lady else line("M-6 21Q0 24 7 20M-2 26H2", OUTLINE, 1.4),
        ]
    )


def _profile(skin: str, lady: bool = False) -> str:
    mouth = path("M23 17L15 20L22 25L25 22L23 20L25 18Z", LIPS) if lady else line("M23 20L14 19", OUTLINE)
    return "".join(
        [
            shape("M-13 14V44L0 56L9 44V24Z", skin),
            shape("M-20-24H19Q23-12 21-4L30 11L23 14L24 19L21 25Q24 34 14 33Q-4 30-20 12Z", skin),
            svg.group("translate(21 0) scale(-0.95 1)", _eye(lady)),
            path("M2 12a5 5 0 1 0 0-.1Z", LIPS, opacity=0.25) if lady else "",
            mouth,
        ]
    )


def _moustache(fill: str) -> str:
    return mirrored(shape("M0 14Q9 12 13 18Q18 20 22 15Q21 26 10 23Q3 22 0 18Z", fill))


def _band(fill: str, gem: str) -> str:
    return shape("M-27-28H27V-17H-27Z", fill) + "".join(disc(x, -22.5, 2.6, gem) for x in range(-20, 21, 10))


def king_of_spades() -> list[str]:
    return [
        mirrored(shape("M20-20H29V6H33V22H37V38H14Z", SILVER), line("M27 12V36M32 26V36", OUTLINE, 0.9)),
        _front(FAIR),
        shape("M-23 8L-12 20H12L23 8V36L0 66L-23 36Z", SILVER),
        line("M0 32V60M-8 31V50M8 31V50M-16 28V40M16 28V40", OUTLINE, 0.9),
        path("M-6 23H6L0 28Z", LIPS),
        _moustache(SILVER),
        shape("M-27-26V-42H-18V-50H-9V-58L0-68L9-58V-50H18V-42H27V-26Z", GOLD),
        line("M-18-42V-28M-9-50V-28M9-50V-28M18-42V-28", OUTLINE, 1),
        pip("S", 0, -44, 15),
        _band(ACCENTS["S"], IVORY),
    ]


def king_of_hearts() -> list[str]:
    return [
        mirrored(*(jewel(27 + y / 12, y, 8, COPPER) for y in (-12, 1, 14, 27))),
        _front(FAIR),
        shape("M-23 8Q-16 21 0 19Q16 21 23 8C30 40 14 54 0 55C-14 54-30 40-23 8Z", COPPER),
        line("M0 34V49M-9 32Q-11 40-7 47M9 32Q11 40 7 47M-17 28Q-19 34-15 41M17 28Q19 34 15 41", OUTLINE, 1),
        path("M-6 23H6Q0 32-6 23Z", IVORY),
        _moustache("#e58a45"),
        shape("M-26-26C-46-56-12-62 0-52C12-62 46-56 26-26Z", SUIT_COLOURS["H"]),
        mirrored(line("M25-28C42-56 12-60 0-52", GOLD, 3.5), line("M13-28Q20-46 8-54", GOLD, 2.5)),
        shape("M-4-28V-55H4V-28Z", GOLD),
        jewel(0, -61, 6, GOLD),
        _band(GOLD, SUIT_COLOURS["H"]),
    ]


def king_of_diamonds() -> list[str]:
    return [
        _profile(TAN),
        shape("M-25-20H-2V10L-8 38H-34Q-26 10-25-20Z", BLACK_HAIR),
        line("M-19-12Q-20 14-26 33M-12-12Q-12 14-18 33", SILVER, 1),
        shape("M-5 2Q2 20 14 23H23L30 58Q-2 50-9 22Z", BLACK_HAIR),
        line("M0 26Q5 42 20 49M9 28Q12 38 23 43", SILVER, 1),
        shape("M24 14Q14 12 7 22Q18 23 26 19Z", BLACK_HAIR),
        jewel(-5, 4, 4.5, TAN),
        shape("M-26-26L-35-56L-20-40L-16-61L-7-43L0-68L7-43L16-61L20-40L35-56L26-26Z", GOLD),
        *(pip("D", x, -35, 12) for x in (-14, 0, 14)),
        _band(SUIT_COLOURS["D"], GOLD),
    ]


def king_of_clubs() -> list[str]:
    return [
        mirrored(shape("M20-20H28L38 30H14Z", BLACK_HAIR)),
        _front(DARK),
        shape("M-23 6L-12 20H12L23 6V34L16 44V58H-16V44L-23 34Z", BLACK_HAIR),
        line("M-17 31L-8 36L0 31L8 36L17 31M-12 42L-6 45L0 41L6 45L12 42M-11 52H11", GOLD, 1.4),
        path("M-6 23H6L0 28Z", LIPS),
        _moustache("#59527a"),
        shape("M-26-26L-33-52Q-15-32-7-48L0-56L7-48Q15-32 33-52L26-26Z", GOLD),
        pip("C", 0, -59, 20),
        mirrored(pip("C", 33, -55, 14, turn=20)),
        jewel(0, -38, 4.5, ACCENTS["C"]),
        _band(ACCENTS["C"], GOLD),
    ]


def queen_of_spades() -> list[str]:
    return [
        at(0, -12, shape(svg.star(18, 50, 34), GOLD), disc(0, 0, 35, ACCENTS["S"], OUTLINE)),
        shape("M-31 26V-8C-31-46 31-46 31-8V26Z", BLACK_HAIR),
        _front(FAIR, lady=True),
        path("M-25 16V-26H25V16L20 8V-13H-20V8Z", BLACK_HAIR),
        shape("M-29-24L0-30L29-24V-18L0-23L-29-18Z", SILVER),
        shape("M0-56L11-33L0-17L-11-33Z", IVORY),
        pip("S", 0, -35, 15),
        mirrored(shape("M27 22L31 33L27 42L23 33Z", GOLD)),
    ]


def queen_of_hearts() -> list[str]:
    return [
        shape(
            "M0-38C30-38 36-14 33 0C44 12 32 20 40 32Q40 48 18 44H-18Q-40 48-40 32C-32 20-44 12-33 0"
            "C-36-14-30-38 0-38Z",
            GOLD,
        ),
        mirrored(line("M28 0C37 12 26 20 33 32Q33 39 24 38", BRASS, 1.6)),
        _front(FAIR, lady=True),
        mirrored(shape("M0-30V-24Q6-13 17-14Q24-8 23 6Q36-26 0-30Z", GOLD)),
        shape("M-24-26L-33-48L-16-42L0-64L16-42L33-48L24-26Q0-36-24-26Z", SUIT_COLOURS["H"]),
        pip("H", 0, -43, 15, IVORY),
        mirrored(jewel(33, -50, 4, IVORY)),
        *(jewel(x, -31 + x * x / 110, 3, IVORY) for x in range(-24, 25, 6)),
        jewel(0, -64, 4, IVORY),
    ]


def queen_of_diamonds() -> list[str]:
    plume = shape("M0 0C-14-16-9-38 0-48C9-38 14-16 0 0Z", ACCENTS["D"]) + line("M0-4V-38", IVORY, 1.3)
    return [
        *(at(-6, -22, plume, turn=turn) for turn in (-58, -30, 26, -2)),
        _profile(TAN, lady=True),
        shape("M22-16C22-44-32-46-32-8Q-34 18-18 26Q-4 28 4 16Q-8 14-3 2Q-6-12 22-16Z", COPPER),
        line("M-26 0Q-22 8-16 2T-8 4M-25 11Q-21 18-15 13T-7 16", OUTLINE, 1),
        shape("M22-16L19-25L-31-19L-32-9Z", GOLD),
        jewel(-7, -19, 10, IVORY),
        pip("D", -7, -19, 15),
        shape("M-6 25L-2 33L-6 42L-10 33Z", GOLD),
    ]


def queen_of_clubs() -> list[str]:
    feather = shape("M0 0L-10-40Q0-62 10-40Z", ACCENTS["C"]) + disc(0, -42, 4, GOLD)
    return [
        *(at(0, -12, feather, turn=turn) for turn in (-75, 75, -50, 50, -25, 25, 0)),
        mirrored(jewel(25, 6, 11, BLACK_HAIR)),
        _front(DARK, lady=True),
        shape("M-26 0C-34-50 34-50 26 0Q22-14 10-16L0-11L-10-16Q-22-14-26 0Z", GOLD),
        mirrored(line("M10-22Q20-22 24-13M10-28Q18-29 22-24", OUTLINE, 1)),
        pip("C", 0, -26, 16),
        mirrored(svg.ring(26, 24, 7, OUTLINE, 4), svg.ring(26, 24, 7, GOLD, 2)),
    ]


def jack_of_spades() -> list[str]:
    return [
        shape("M10-34C6-70-46-70-48-14L-36-22L-30-12L-20-30Z", ACCENTS["S"]),
        at(-14, -26, line(svg.spokes(14, 30, svg.spread(6, -80, 20)), IVORY, 1.2)),
        _profile(TAN),
        shape("M29-14L20-22C14-48-30-46-29-8L-34 28L-14 24L-4 8V-12Z", SILVER),
        shape("M29-14L20-22H-28L-29-13Z", GOLD),
        jewel(-12, 0, 9, GOLD),
        pip("S", -12, 0, 11),
    ]


def jack_of_hearts() -> list[str]:
    return [
        shape("M6-34C0-62-26-70-48-60Q-34-56-36-48Q-20-46-12-30Z", IVORY),
        line("M-2-34Q-14-58-40-59", BRASS, 1.2),
        _profile(FAIR),
        shape("M16-20Q10-10-2-10V8Q-4 30-22 30Q-38 28-30 14Q-26 0-26-20Z", GOLD),
        line("M-10-8V10Q-11 22-21 24M-18-8V8Q-19 16-24 18", BRASS, 1.4),
        line("M23 16Q16 15 12 12", BROWN, 2),
        shape("M22-20C48-34 14-52-12-44C-42-38-44-18-26-14Z", SUIT_COLOURS["H"]),
        shape("M23-17L22-25L-28-19L-27-11Z", ACCENTS["H"]),
        jewel(-4, -31, 5, GOLD),
    ]


def jack_of_diamonds() -> list[str]:
    horn = "M0-24C4-50 36-62 42-26C32-38 26-30 25-16Z"
    return [
        mirrored(shape("M20-18H27Q28 6 34 18Q24 26 16 18Z", BROWN)),
        _front(FAIR),
        path("M-12 3L-9 9L-12 16L-15 9Z", SUIT_COLOURS["D"]),
        mirrored(shape(horn, ACCENTS["D"]), jewel(42, -22, 4.5, GOLD)),
        shape("M-15-20Q-12-46 0-60Q12-46 15-20Z", SUIT_COLOURS["D"]),
        jewel(0, -62, 4.5, GOLD),
        shape("M-26-25L0-22L26-25V-16L0-12L-26-16Z", GOLD),
    ]


def jack_of_clubs() -> list[str]:
    hat = [
        shape("M-21-22L-25-60H25L21-22Z", SUIT_COLOURS["C"]),
        shape("M-21-22L-22.5-35H22.5L21-22Z", ACCENTS["C"]),
        line("M-16-55L-15-40", IVORY, 2, 0.6),
        shape("M-37-27Q0-17 37-27Q34-14 0-14Q-34-14-37-27Z", SUIT_COLOURS["C"]),
        pip("C", 10, -46, 14, GOLD),
    ]
    return [
        mirrored(jewel(24, 4, 5, TAN)),
        _front(TAN),
        mirrored(path("M19-20H26V0L21 8Z", BROWN), line("M2 17Q8 17 12 14", BROWN, 2)),
        svg.ring(11.5, 0, 8, BRASS, 2),
        line("M19 4Q28 24 20 42", BRASS, 1.1),
        at(0, -1, *hat, turn=-7),
    ]


HEADS = {
    "KS": king_of_spades,
    "KH": king_of_hearts,
    "KD": king_of_diamonds,
    "KC": king_of_clubs,
    "QS": queen_of_spades,
    "QH": queen_of_hearts,
    "QD": queen_of_diamonds,
    "QC": queen_of_clubs,
    "JS": jack_of_spades,
    "JH": jack_of_hearts,
    "JD": jack_of_diamonds,
    "JC": jack_of_clubs,
}
