"""Brass-rimmed medallions for the tables and the dealers, drawn round the origin."""

from tools.art import dealers, svg
from tools.art.glyphs import pip
from tools.art.svg import (
    BRONZE,
    CYAN,
    GILT,
    GOLD,
    INK,
    IVORY,
    MAGENTA,
    RED,
    at,
    box,
    disc,
    line,
    mirrored,
    path,
    ring,
)


def _medallion(top: str, bottom: str, motif: list[str]) -> str:
    return svg.document(
        128,
        128,
        at(
            64,
            64,
            disc(0, 0, 58, svg.fade(top, bottom)),
            path(svg.rays(0, 56, svg.spread(18), 5), svg.WHITE, opacity=0.07),
            *motif,
            ring(0, 0, 58.5, GILT, 9),
            ring(0, 0, 63, BRONZE, 1.2),
            ring(0, 0, 54, INK, 1.4),
            *(disc(*svg.polar(58.6, angle), 1.2, BRONZE) for angle in svg.spread(24)),
        ),
    )


def small_card(turn: float, *marks: str) -> str:
    """A card fanned about a point below the origin."""
    return at(0, 40, at(0, -42, box(-19, -28, 38, 56, 4, IVORY, INK, 1.6), *marks), turn=turn)


def _strip() -> list[str]:
    steps = [(side * step * 9, 24 - step * 6) for step in range(5) for side in (-1, 1)]
    bulbs = sorted({(x, flip * y) for x, y in steps for flip in (-1, 1)})
    return [
        mirrored(box(5, 10, 5, 45, 0, CYAN)),
        path("M0-40L49-7L0 26L-49-7Z", INK, GOLD, 3),
        *(disc(x, y - 7, 2.1, IVORY) for x, y in bulbs),
        at(0, -6, path(svg.star(5, 16, 6.5), MAGENTA, IVORY, 1.5)),
    ]


def _downtown() -> list[str]:
    return [
        disc(0, -8, 33, "#ffd98a"),
        mirrored(
            path("M-.3-48L3-32H7V-22H12V-10H17V14H22V2H28V-4H34V2H39V20H51A55 55 0 0 1-.3 55Z", INK),
            line("M4-16V44M11-2V44", GOLD, 1.8),
            line("M27 11v3M34 11v3M27 20v3M34 20v3M27 29v3M34 29v3", CYAN, 2.6),
        ),
    ]


def _single_deck() -> list[str]:
    edges = [box(-27 + i, -37 + i, 48, 68, 5, "#d9cba6", INK, 1.2) for i in (7, 3.5)]
    return [
        *edges,
        box(-27, -37, 48, 68, 5, IVORY, INK, 1.2),
        pip("S", -3, -3, 42),
        line("M-7-6L-2-10V6", GOLD, 4),
    ]


def _monte_carlo() -> list[str]:
    return [
        path("M-30 12L-38-22L-18-6L0-32L18-6L38-22L30 12Z", GILT, INK, 1.2),
        box(-31, 12, 62, 12, 2, IVORY, INK, 1.2),
        *(pip("D", x, 18, 11, RED) for x in (-22, -11, 0, 11, 22)),
        mirrored(disc(38, -23, 4, IVORY)),
        disc(0, -35, 5, IVORY),
        pip("D", 0, -3, 20, RED),
        line("M-28 34q7-6 14 0t14 0t14 0t14 0M-14 43q7-6 14 0t14 0", CYAN, 2.6),
    ]


def _riverboat() -> list[str]:
    """A paddle steamer."""
    paddles = line(svg.spokes(0, 15, svg.spread(12)), GOLD, 1.6)
    return [
        *(disc(x, y, r, IVORY) for x, y, r in ((-10, -39, 4), (-3, -43, 5.5), (8, -42, 4), (15, -39, 2.5))),
        *(path(f"M{x - 3} -8V-28L{x - 6} -34H{x + 6}L{x + 3} -28V-8Z", INK, GOLD, 1.2) for x in (-20, -6)),
        box(-28, -12, 44, 13, 1, IVORY, INK, 1.2),
        box(-36, 1, 60, 15, 1, IVORY, INK, 1.2),
        line("M-31-12H19M-39 1H26", RED, 3),
        *(box(x, -8, 4, 6, 1, INK) for x in range(-23, 12, 8)),
        *(box(x, 6, 4, 7, 1, INK) for x in range(-31, 12, 8)),
        path("M-47 16H34V28H-37Z", INK, GOLD, 1.4),
        at(29, 12, disc(0, 0, 17, RED, INK, 1.4), paddles, ring(0, 0, 14, GOLD, 2), disc(0, 0, 3.5, GOLD)),
        line("M-35 33q7-6 14 0t14 0t14 0t14 0t14 0M-21 42q7-6 14 0t14 0t14 0", CYAN, 2.6),
    ]


def _macau() -> list[str]:
    """The lotus of its flag, under five stars."""
    petal = "M0 0C-15-12-13-30 0-43C13-30 15-12 0 0Z"
    petals = ((72, MAGENTA), (-72, MAGENTA), (37, "#ffc4e4"), (-37, "#ffc4e4"), (0, IVORY))
    return [
        *(at(0, 23, path(petal, colour, INK, 1.4), turn=turn) for turn, colour in petals),
        line("M0 17V-6", GOLD, 1.8),
        *(
            at(*svg.polar(39, angle), path(svg.star(5, size, size * 0.42), GOLD), turn=angle)
            for angle, size in ((-52, 6), (-27, 6), (0, 9), (27, 6), (52, 6))
        ),
        line("M-30 30H30", GOLD, 3.4),
        line("M-21 37H21M-11 44H11", CYAN, 2.6),
    ]


def _double_exposure() -> list[str]:
    """Both of the dealer's cards, under an open eye."""
    return [
        at(0, 13, small_card(-17, pip("H", -4, 2, 20, RED)), small_card(17, pip("S", 0, 2, 22)), scale=0.95),
        path("M-29-30Q0-56 29-30Q0-6-29-30Z", IVORY, INK, 2),
        disc(0, -30.5, 10.5, CYAN, INK, 1.4),
        disc(0, -30.5, 5, INK),
        disc(3, -33.5, 2, svg.WHITE),
    ]


def _seville() -> list[str]:
    """An open fan, and an orange."""
    leaves = [
        path(svg.rays(14, 54, [angle], 9.5), IVORY if n % 2 else RED, INK, 1.2)
        for n, angle in enumerate(svg.spread(7, -57, 57))
    ]
    return [
        at(0, 16, *leaves, line(svg.spokes(0, 14, svg.spread(8, -66, 66)), GOLD, 2)),
        disc(0, 27, 15, svg.ORANGE, INK, 1.6),
        disc(-5, 22, 3, svg.PALE_GOLD),
        path("M0 14Q10 2 22 10Q12 20 0 14Z", "#1c9a6c", INK, 1.4),
    ]


def _on_the_house() -> list[str]:
    """A present, with a spade on its tag."""
    return [
        box(-27, -4, 54, 40, 2, IVORY, INK, 1.6),
        box(-32, -16, 64, 14, 2, IVORY, INK, 1.6),
        box(-6, -16, 12, 52, 0, MAGENTA, INK, 1.4),
        mirrored(path("M0-17C6-46 34-42 27-25C24-17 10-16 0-17Z", MAGENTA, INK, 1.6), pip("S", 17, 16, 14)),
        disc(0, -19, 5.5, GOLD, INK, 1.4),
    ]


def _switchback() -> list[str]:
    """Two cards that trade places."""
    arrow = line("M-24-32Q0-50 20-36", GOLD, 5), path("M31-26L12-28L25-44Z", GOLD)
    return [
        at(-17, 2, small_card(-6, pip("H", 0, 0, 22, RED)), scale=0.85),
        at(17, 2, small_card(6, pip("S", 0, 0, 22)), scale=0.85),
        *(at(0, 0, *arrow, turn=turn) for turn in (0, 180)),
    ]


def _vienna() -> list[str]:
    """The giant wheel of the Prater."""
    cabins = [at(*svg.polar(35, a), box(-5, -3, 10, 8, 2, RED, IVORY, 1.2)) for a in svg.spread(10, 18)]
    wheel = at(
        0,
        -5,
        line(svg.spokes(0, 34, svg.spread(20)), GOLD, 1),
        ring(0, 0, 34, GOLD, 3),
        ring(0, 0, 24, GOLD),
        *cabins,
    )
    return [wheel, line("M-20 50L0-5L20 50M-16 40H16", IVORY, 4), disc(0, -5, 6, GOLD, INK)]


def _crown(x: float, y: float) -> str:
    shape = "M-14 12L-19-9L-8 0L0-14L8 0L19-9L14 12Z"
    tips = [disc(tip_x, tip_y, 2.8, GOLD) for tip_x, tip_y in ((-19, -10), (0, -15), (19, -10))]
    return at(x, y, path(shape, GOLD), line("M-13 7H13", BRONZE, 1.5), *tips, scale=0.92)


def _stockholm_pips() -> list[str]:
    places = (("S", -29, 7), ("H", -11, 28), ("C", 11, 28), ("D", 29, 7))
    return [
        at(0, -17, _crown(0, 0), scale=1.35),
        *(pip(s, x, y, 22, MAGENTA if s in "HD" else IVORY) for s, x, y in places),
    ]


def _shanghai() -> list[str]:
    tiers = [
        at(
            0,
            y,
            box(-17, 0, 34, 17, 0, RED),
            box(-4, 5, 8, 12, 0, GOLD),
            path(roof, INK, GOLD, 1.3),
            scale=scale,
        )
        for roof in ["M-35-6Q-20-2-12-12H12Q20-2 35-6Q32 3 22 3H-22Q-32 3-35-6Z"]
        for y, scale in ((24, 1.15), (1, 0.92), (-18, 0.7))
    ]
    return [
        disc(0, -6, 36, "#ffd98a"),
        line("M0-26V-46", INK, 2.4),
        disc(0, -34, 3.4, INK),
        *tiers,
        box(-27, 42, 54, 12, 0, INK),
    ]


def _custom() -> list[str]:
    return [
        path(svg.rays(26, 41, svg.spread(10), 9), GILT),
        disc(0, 0, 33, GILT),
        disc(0, 0, 23, INK, BRONZE, 2),
        pip("S", 0, -1, 30, CYAN),
    ]


def _practice() -> list[str]:
    return [
        small_card(-16, pip("H", -8, 4, 15, RED)),
        small_card(16, pip("S", 0, 8, 22)),
        path("M-19-24V-10Q0-2 19-10V-24Z", INK, GOLD, 1.2),
        path("M0-42L38-28L0-15L-38-28Z", INK, GOLD, 1.8),
        line("M0-29L33-23V-8", GOLD, 1.8),
        path("M33-11L37 2H29Z", GOLD),
    ]


def _versus() -> list[str]:
    return [
        at(-13, 0, small_card(-20, pip("H", -2, 4, 19, RED))),
        at(13, 0, small_card(20, pip("S", 2, 4, 19))),
        path("M9-46L-12 5H-2L-9 46L13-9H2Z", GOLD, INK, 2),
    ]


def _challenge() -> list[str]:
    """A pennant, planted on a peak."""
    return [
        path("M-42 36L-17 14L-4 24L12 12L42 36A55 55 0 0 1-42 36Z", INK, GOLD, 1.4),
        path("M-17-37C2-44 16-26 44-29L28-17L42-3C16 2 2-12-17-4Z", IVORY, INK, 1.6),
        pip("S", 3, -20, 20),
        box(-20, -40, 5, 57, 2, GILT, INK, 1.2),
        disc(-17.5, -42, 4.5, GOLD, INK, 1.2),
    ]


def pictures() -> dict[str, str]:
    emblems = {
        "strip": ("#7a2aa8", "#d92f94", _strip()),
        "downtown": ("#b5304f", "#f58a34", _downtown()),
        "single-deck": ("#1c9a6c", "#0a4433", _single_deck()),
        "monte-carlo": ("#c22440", "#520f2a", _monte_carlo()),
        "riverboat": ("#f5a03c", "#8a2a3c", _riverboat()),
        "macau": ("#149078", "#083c3c", _macau()),
        "double-exposure": ("#5a55d8", "#1a1a5e", _double_exposure()),
        "seville": ("#f0a03c", "#9a2418", _seville()),
        "on-the-house": ("#20b098", "#084048", _on_the_house()),
        "switchback": ("#8a4ad8", "#24145e", _switchback()),
        "vienna": ("#4d3596", "#1c1648", _vienna()),
        "stockholm": ("#2a74d0", "#12306e", [_crown(-23, -13), _crown(23, -13), _crown(0, 22)]),
        "stockholm-pips": ("#14799a", "#0d2a50", _stockholm_pips()),
        "shanghai": ("#d1263c", "#6a1024", _shanghai()),
        "versus": ("#f0784a", "#6a2aa8", _versus()),
        "custom": ("#414c80", "#161c40", _custom()),
        "practice": ("#2ab8c8", "#125a78", _practice()),
        "challenge": ("#3a34a8", "#e8489c", _challenge()),
        **dealers.medallions(),
    }
    return {f"emblems/{name}": _medallion(*design) for name, design in emblems.items()}
