"""The attract loop's page that explains the stick and the buttons."""

from pygame import FRect

from game.device.intents import Device, Intent
from game.rules import Move
from game.view.drawing import styles, theme
from game.view.drawing.containers import REST, Grid, columns, pad, rows
from game.view.stage import Stage
from game.view.widgets.lists import fold
from game.view.widgets.page import INSET, PAGE, body_of
from game.words import N_, _
from game.words.rule_names import move_name

_BUTTONS = (
    (Intent.HIT, N_("Take another card."), theme.CYAN),
    (Intent.STAND, N_("Keep your total."), theme.CORAL),
    (Intent.DOUBLE, N_("Twice the bet, one more card."), theme.GOLD),
    (Intent.SPLIT, N_("Make two hands of a pair."), theme.MAGENTA),
    (Intent.HINT, N_("Shows the best move."), theme.MINT),
    (Intent.CONFIRM, N_("During a hand it opens the help."), theme.IVORY),
)
_STICK, _LIST = rows(pad(body_of(PAGE), bottom=20), 100, REST, gap=12)
_CELLS = Grid(height=126, least_height=80, columns=2, gap=12, row_gap=12)
_CAP, _LETTERING = 38, styles.HEADING.sized(30)


def draw_panel_guide(stage: Stage) -> None:
    canvas, controls = stage.canvas, stage.controls
    ball = _draw_entry(stage, _STICK, _("Stick"), _("Up and down change the bet. Left and right choose."))
    canvas.ring(*ball.center, _CAP, theme.SLATE, 4)
    canvas.ring(*ball.center, _CAP * 0.55, theme.CORAL, _CAP * 0.55 - 1)
    device = controls.device if controls.device.few_buttons else Device.MOUSE  # MOUSE names the layout's keys
    for (intent, text, colour), box in fold(canvas, _BUTTONS, _CELLS, _LIST):
        name = {Intent.HINT: _("Hint"), Intent.CONFIRM: _("Deal")}.get(intent) or move_name(Move(intent))
        if intent is Intent.CONFIRM and controls.bindings.layout != "cabinet":
            text = N_("Deal, or confirm")
        cap = _draw_entry(stage, box, name, _(text))
        canvas.ring(*cap.center, _CAP, colour, _CAP - 1)
        _LETTERING.draw(canvas, controls.bindings.glyph(intent, device), pad(cap, 12, 0), theme.INK)


def _draw_entry(stage: Stage, box: FRect, name: str, text: str) -> FRect:
    """Draw an entry's plate and words, and return the box for its picture."""
    picture, words = columns(pad(box, 14, 10), 2 * _CAP + 8, REST, gap=16)
    above, below = rows(words, 38, REST)
    stage.canvas.plate(box, INSET)
    styles.HEADING.draw(stage.canvas, name, above, theme.CYAN, align="left")
    styles.LARGE.wrap(stage.canvas, text, below, align="left")
    return picture
