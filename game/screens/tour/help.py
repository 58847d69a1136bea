"""The Tour's page of the help."""

from game.view import styles
from game.view.containers import REST, Grid, columns, pad, rows
from game.view.lists import fold
from game.view.page import INSET, PAGE, body_of, draw_icon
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
        "prizes/chips",
        N_("Chips and points"),
        N_("A won round scores its win times your multiplier. A bigger bet scores more, and risks the run."),
    ),
    (
        "charms/ember",
        N_("The multiplier"),
        N_("Sound moves heat it up, close calls most of all. Mistakes cool it. A hinted move earns no heat."),
    ),
    (
        "charms/top-hat",
        N_("Perks"),
        N_(
            "Between floors, pick one of three. They bend the rules or the scoring your way, and they add up."
        ),
    ),
)
_ROWS = Grid(height=119, least_height=90, gap=10)
_ART, _TEXT = 88, styles.BODY.sized(21)


def draw_help(stage: Stage) -> None:
    canvas = stage.canvas
    for (art, title, text), box in fold(canvas, _TOPICS, _ROWS, body_of(PAGE)):
        picture, words = columns(pad(box, 20, 6), _ART, REST, gap=22)
        heading, lines = rows(words, 42, REST, gap=2)
        canvas.plate(box, INSET)
        draw_icon(canvas, art, picture, _ART)
        styles.HEADING.draw(canvas, _(title), heading, align="left")
        _TEXT.wrap(canvas, _(text), lines, align="left", middle=False)
