"""The five dealers, drawn round the origin to fit a circle of radius 53."""

from tools.art import svg
from tools.art.svg import BRASS, CYAN, GOLD, INK, IVORY, MAGENTA, ORANGE, at, disc, line, mirrored, path, ring


def _evening_dress(coat: str, tie: str) -> str:
    return (
        path("M-36 41Q-28 29-12 24H12Q28 29 36 41A54.5 54.5 0 0 1-36 41Z", coat)
        + path("M-13 24H13L4 54H-4Z", IVORY)
        + mirrored(path("M0 39L11 33V45Z", tie), line("M16 28L21 38L15 40L17 44L8 53", GOLD, 1))
        + disc(0, 39, 2.6, GOLD)
    )


def moth() -> list[str]:
    feather = at(11, -30, path("M0 9Q-9-6 0-19Q9-6 0 9Z", GOLD), line("M0 12V-14", svg.BRONZE, 1), turn=28)
    wing = mirrored(
        path("M4 8L34 6Q42 24 26 32L22 46Q14 30 4 24Z", "#8ad8c4", INK, 1.2),
        path("M4-6Q22-28 43-27Q54-4 38 10L4 12Z", "#c4f2df", INK, 1.2),
        line("M12-6L40-22M14 7L37 6M10 16L25 27", svg.TEAL, 1.2),
        disc(34, -7, 7.5, MAGENTA, INK, 1.2),
        disc(34, -7, 3.2, GOLD),
        feather,
    )
    return [
        wing,
        path("M-9 10Q-11 32 0 44Q11 32 9 10Z", GOLD, INK, 1.2),
        line("M-8 25Q0 29 8 25M-6 33Q0 36 6 33", INK, 1.3),
        at(0, 3, path(svg.star(14, 19, 14), IVORY, INK, 1)),
        disc(0, -9, 14.5, IVORY, INK, 1.2),
        mirrored(disc(7, -10, 5.5, INK), disc(5.5, -12, 1.8, CYAN)),
        line("M-3-1Q0 2 3-1", INK, 1.2),
        mirrored(path("M0 12L9 7V17Z", MAGENTA)),
    ]


def fox() -> list[str]:
    return [
        _evening_dress(INK, MAGENTA),
        mirrored(
            path("M6-22L29-44Q36-26 28-8Z", "#d9641f"),
            path("M14-21L27-35Q30-25 26-14Z", INK),
            path("M-.3-24H12L27-15L39 5L28 7L31 12L6 30H-.3Z", IVORY),
            path("M-.3-24H12L27-15L37 2Q12-2 5 24H-.3Z", ORANGE),
            path("M7-2Q13-12 24-10Q20-1 7-2Z", INK),
            disc(15.5, -5.6, 2.3, GOLD),
        ),
        path("M0-24L6-12L0 14L-6-12Z", "#d9641f"),
        line("M9-16L21-19M10 19Q17 18 20 12", INK, 1.5),
        path("M-6 21H6Q5 28 0 29Q-5 28-6 21Z", INK),
    ]


def heron() -> list[str]:
    return [
        path("M-14-30Q-34-32-45-16Q-30-25-14-22ZM-17-22Q-36-18-42 0Q-30-14-16-16Z", INK),
        path("M-20-20C-26 0-2 6-12 28H12C18 4-2 0 2-10L14-15L11-28C0-40-17-35-20-20Z", IVORY),
        path("M-20-20C-26 0-2 6-12 28H-3C6 4-16 0-12-20Z", "#b4c4e0"),
        _evening_dress("#39497f", CYAN),
        path("M10-27L50-12L8-13Z", GOLD),
        path("M9-19L50-12L8-13Z", BRASS),
        path("M11-28C0-41-18-35-20-20Q-8-31 11-28Z", INK),
        disc(0, -21, 4, GOLD),
        disc(0.5, -21, 2.2, INK),
        ring(0, -21, 7, BRASS, 1.6),
        line("M2-14Q26 6 18 28", GOLD, 1),
        line("M2 8l2 5M4 16l1 5", INK, 1.4),
    ]


def panther() -> list[str]:
    pearls = [disc(*svg.polar(44, angle), 3.2, IVORY, INK, 0.8) for angle in svg.spread(9, 146, 214)]
    return [
        path("M-33 43Q-22 32-21 10H21Q22 32 33 43A54.5 54.5 0 0 1-33 43Z", "#0e0f22"),
        *pearls,
        mirrored(
            path("M12-28Q24-44 33-34Q37-24 28-14Z", "#191a36"),
            path("M20-27Q27-37 30-30Q31-25 27-21Z", "#8a3a86"),
            path("M-.3-31Q22-32 29-17L32 4L21 22L9 32H-.3Z", "#191a36"),
            path("M-.3-24L13-18L5-6L7 8H-.3ZM30 3L13 6L20 19Z", "#30335f"),
            path("M-.3 12L8 8Q19 18 11 24Q4 26-.3 20Z", "#454a80"),
            path("M7-3Q12-14 25-13Q23-1 7-3Z", "#d8f056"),
            path("M16-12Q19-7 16-2.5Q13-7 16-12Z", INK),
            path("M5 24L7.5 31L10 24Z", IVORY),
            line("M14 15L42 10M14 18L41 21", GOLD, 0.9),
        ),
        path("M-6 9H6L0 16Z", MAGENTA),
        path("M0-30L4-23L0-16L-4-23Z", GOLD),
    ]


def owl() -> list[str]:
    return [
        _evening_dress("#4a1f3d", svg.RED),
        mirrored(
            path("M-.3-28L14-30L33-41L31-24Q42-2 30 16Q18 31-.3 31Z", "#8d5a32"),
            disc(16, -3, 17.5, IVORY),
            at(16, -3, line(svg.spokes(12.5, 16, svg.spread(16)), BRASS, 1)),
            disc(15, -3, 10, GOLD, INK, 1.6),
            disc(14.5, -3, 5.5, INK),
            disc(12.5, -4.5, 1.7, svg.WHITE),
            path("M-.3-4Q8-13 26-16L36-39Q16-20-.3-18Z", "#52301c"),
            line("M7 21l3 3l3-3M16 19l3 3l3-3", GOLD, 1.2),
        ),
        path("M0-2L5.5 7L0 21L-5.5 7Z", ORANGE, INK, 1),
        path("M-11-26L-14-43L-6-36L0-48L6-36L14-43L11-26Z", GOLD, INK, 1),
    ]
