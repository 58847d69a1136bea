"""The court cards: a panel, and a robed figure with a prop, repeated upside down."""

from tools.art import svg
from tools.art.glyphs import SUIT_COLOURS, pip
from tools.art.heads import ACCENTS, DARK, FAIR, HEADS, OUTLINE, SILVER, TAN, jewel, shape
from tools.art.svg import BRASS, GOLD, IVORY, at, disc, line, mirrored, path

# Everything here is measured from the card's centre. The panel steps round the two indices.
PANEL = "M-55-162H100L112-150V43H55V162H-100L-112 150V-43H-55Z"
TINTS = {"S": "#d5dcf0", "H": "#f9dcd2", "D": "#fbe6b8", "C": "#d2e8d6"}
HANDS = dict.fromkeys(["KD", "QD", "JS", "JC"], TAN) | dict.fromkeys(["KC", "QC"], DARK)


def _staff(top: float) -> str:
    return shape(f"M-2.5 22V{top}H2.5V22Z", GOLD)


def _props() -> dict[str, list[str]]:
    """What each figure holds, with the hand at the origin."""
    stem = line("M0 20V-62", "#2b7a55", 3) + mirrored(shape("M0-22Q2-42 16-46Q16-28 0-22Z", "#3c9d6b"))
    fan = [
        shape(svg.rays(0, 56, [a], 4.5), GOLD if i % 2 else IVORY) for i, a in enumerate(range(-18, 19, 9))
    ]
    return {
        "KS": [
            shape("M-7-16V-98L0-116L7-98V-16Z", SILVER),
            line("M0-104V-18", ACCENTS["S"], 1.6),
            _staff(-14),
            shape("M-18-22L-10-18H10L18-22V-11H-18Z", GOLD),
        ],
        "KH": [_staff(-76), jewel(0, -88, 17, GOLD), pip("H", 0, -87, 21), svg.sparkle(0, -110, 8, BRASS)],
        "KD": [
            shape("M-2-92Q8-92 14-106Q28-82 14-58Q8-74-2-74L-16-83Z", SILVER),
            _staff(-102),
            pip("D", 0, -107, 18),
        ],
        "KC": [
            _staff(-70),
            at(0, -88, shape(svg.star(12, 22, 15), GOLD), jewel(0, 0, 13, IVORY), pip("C", 0, -1, 18)),
            shape("M-8-62H8V-56H-8Z", ACCENTS["C"]),
        ],
        "QS": [
            _staff(-70),
            shape("M8-108A20 20 0 1 0 21-80A16 16 0 0 1 8-108Z", SILVER),
            svg.sparkle(10, -93, 9, ACCENTS["S"]),
        ],
        "QH": [
            stem,
            at(0, -76, *(jewel(*svg.polar(10, a), 9, SUIT_COLOURS["H"]) for a in svg.spread(5))),
            jewel(0, -76, 9, ACCENTS["H"]),
            line("M0-76q4-1 3 3q-6 4-8-3q2-7 9-3", OUTLINE, 1),
        ],
        "QD": [
            _staff(-44),
            shape("M-20-76H20L0-44Z", IVORY),
            path("M-14-70H14L0-47Z", ACCENTS["D"]),
            line("M0-58L12-90", OUTLINE, 1.3),
            jewel(9, -82, 4, SUIT_COLOURS["D"]),
            svg.sparkle(-4, -98, 8, BRASS),
        ],
        "QC": [
            _staff(-40),
            at(0, -34, *fan, shape(svg.rays(0, 22, [0], 23), ACCENTS["C"]), pip("C", 0, -68, 16)),
        ],
        "JS": [
            _staff(-84),
            shape("M0-116L10-92L0-80L-10-92Z", SILVER),
            shape("M3-76H22L15-64L22-52H3Z", ACCENTS["S"]),
        ],
        "JH": [
            _staff(-90),
            mirrored(shape("M2-22L12-32V-52L2-42Z", ACCENTS["H"])),
            pip("H", 0, -96, 30, turn=180),
        ],
        "JD": [
            shape("M-3 20V-46Q-4-76-18-88H18Q4-76 3-46V20Z", GOLD),
            line("M3-16Q14-16 14-28V-40Q14-50 4-50", BRASS, 3),
            line("M-18-88H18", OUTLINE, 3),
            pip("D", -6, -104, 14),
            pip("D", 10, -108, 10),
        ],
        "JC": [
            shape("M-3 22V-76H3V22Z", OUTLINE),
            shape("M-5-76H5V-66H-5Z", GOLD),
            jewel(0, -86, 11, GOLD),
            pip("C", 0, -87, 13),
        ],
    }


def _collar(rank: str, suit: str) -> str:
    """The dress that tells the ranks apart, with the neck at x = 0."""
    accent = ACCENTS[suit]
    if rank == "K":
        tails = "".join(
            path(f"M{x} {y}l2.5 7h-5Z", OUTLINE) for x, y in ((40, -47), (52, -41), (31, -34), (40, -28))
        )
        return mirrored(
            shape("M0-56H28L66-40L44-14L0-4Z", IVORY), tails, shape("M0-56H18L26-20L0-4Z", accent)
        )
    if rank == "Q":
        pearls = [jewel(*svg.polar(27, a), 3, IVORY) for a in svg.spread(9, 110, 250)]
        cape = shape("M-54 0A56 50 0 0 0 54 0L14-12H-14Z", accent)
        return at(0, -46, cape, line(svg.spokes(32, 41, svg.spread(11, 105, 255)), IVORY, 2), *pearls)
    return mirrored(
        shape("M0-54H20L58-44L38-28L44-20L0 4Z", accent),
        shape("M0-54H16L22-44L0-6Z", IVORY),
        shape("M44-52L72-42L69-33L41-43Z", GOLD),
    )


def _figure(rank: str, suit: str) -> str:
    colour = SUIT_COLOURS[suit]
    name = rank + suit
    bow = mirrored(shape("M0-38L13-45V-31Z", colour)) + jewel(0, -38, 3, GOLD) if rank == "J" else ""
    return "\n".join(
        [
            path("M-100 0.5L-92-22Q-86-36-50-41L-8-56H36L78-40Q96-30 100 0.5Z", colour),
            line("M-88-2L-82-20M-76-2L-71-26M-64-2L-60-29M-52-2L-50-18M62-4L60-16M90-3L87-18", GOLD, 2),
            at(14, 0, _collar(rank, suit)),
            at(14, -90, *HEADS[name]()),
            at(14, 0, bow),
            at(86, -40, *_props()[name], svg.box(-8, -7, 16, 17, 6, HANDS.get(name, FAIR), OUTLINE, 1.3)),
            line("M85-41H93M85-36H93", OUTLINE, 1),
        ]
    )


def court(rank: str, suit: str) -> str:
    halo = at(14, -92, disc(0, 0, 58, IVORY), line(svg.spokes(61, 66, svg.spread(29, -126, 126)), BRASS, 1.3))
    figure = _figure(rank, suit)
    belt = shape("M-101-5H101V5H-101Z", GOLD) + line(
        svg.through((x, 3 if x % 12 else -3) for x in range(-96, 97, 6)), OUTLINE, 1
    )
    buckle = shape("M0-17L22 0L0 17L-22 0Z", GOLD) + path("M0-10L13 0L0 10L-13 0Z", SUIT_COLOURS[suit])
    return at(
        125,
        175,
        path(PANEL, TINTS[suit], BRASS, 2),
        halo,
        figure,
        at(0, 0, halo, figure, turn=180),
        belt,
        buckle,
    )
