"""The Tour's page of the help."""

from pygame import FRect

from game.view import theme
from game.view.page import INSET
from game.view.stage import Stage
from game.words import N_, _

_TOPICS = (
    (
        "emblems/fox",
        N_("Five floors"),
        N_(
            "Each has ten rounds, its own rules and a points target. Miss it, or run out of chips, and "
            "the run is over."
        ),
    ),
    (
        "perks/purse",
        N_("Chips and points"),
        N_("A won round scores its win times your multiplier. A bigger bet scores more, and risks the run."),
    ),
    (
        "perks/ember",
        N_("The multiplier"),
        N_("Sound moves heat it up, close calls most of all. Mistakes cool it. A hinted move earns no heat."),
    ),
    (
        "perks/showman",
        N_("Perks"),
        N_(
            "Between floors, pick one of three. They bend the rules or the scoring your way, and they add up."
        ),
    ),
)


def draw_help(stage: Stage) -> None:
    for n, (art, title, text) in enumerate(_TOPICS):
        box = FRect(-428, 104 + n * 129, 856, 119)
        stage.canvas.plate(box, INSET)
        stage.canvas.art(art, box.left + 64, box.centery, 88)
        stage.canvas.text(
            _(title), box.left + 130, box.top + 27, 26, theme.GOLD, room=700, face="display", align="left"
        )
        stage.canvas.paragraph(_(text), FRect(box.left + 130, box.top + 50, 706, 62), 21)
