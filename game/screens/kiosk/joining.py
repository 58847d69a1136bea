"""The attract loop's page that says how to start a game, and how a friend joins."""

from game.cabinet.cabinet import Cabinet
from game.device.intents import Station
from game.modes.versus import Versus
from game.screens.kiosk.prices import price_text
from game.view.drawing import styles, theme
from game.view.drawing.containers import REST, columns, pad, rows
from game.view.stage import Stage
from game.view.widgets.page import INSET, PAGE, body_of, draw_icon
from game.words import _

_STEPS, _PICTURE = pad(body_of(PAGE), bottom=20), 140
_NAME, _TEXT = styles.HEADING.sized(38), styles.LARGE.sized(26)


def draw_joining(stage: Stage, cabinet: Cabinet) -> None:
    canvas, steps = stage.canvas, _steps(stage, cabinet)
    for (art, name, text), box in zip(steps, rows(_STEPS, *[REST] * len(steps), gap=12), strict=True):
        picture, words = columns(pad(box, 20, 10), _PICTURE, REST, gap=24)
        above, below = rows(words, 48, 66, y=0.5)
        canvas.plate(box, INSET)
        draw_icon(canvas, art, picture, _PICTURE)
        _NAME.draw(canvas, name, above, theme.CYAN, align="left")
        _TEXT.wrap(canvas, text, below, align="left")


def _steps(stage: Stage, cabinet: Cabinet) -> list[tuple[str, str, str]]:
    """List each step's picture, name and text."""
    free = _("Free play"), _("No coin is needed.")
    steps = [
        ("coin", *((_("Insert coin"), price_text(cabinet)) if cabinet.price else free)),
        ("icon", _("Press start"), _("The stick chooses, and Start confirms.")),
    ]
    if cabinet.options.modes in ("both", Versus.mode):
        panel = Station.SECOND in stage.controls.stations
        how = (
            _("A friend presses Start 2 to join a match of Versus.")
            if panel
            else _("Choose Versus, and take a seat each.")
        )
        steps.append(("emblems/versus", _("Bring a friend"), how))
    return steps
