"""Draws what a cabinet shows over every screen: the credits and the countdown."""

from typing import Literal

from pygame import FRect

from game.cabinet.cabinet import Cabinet
from game.device.intents import Intent
from game.screens.kiosk.prices import credits_text
from game.screens.table_screen import TableScreen
from game.view.drawing import styles, theme
from game.view.drawing.bake import Plate
from game.view.drawing.canvas import box_at
from game.view.drawing.containers import MIDDLE, REST, columns, pad, rows
from game.view.stage import Stage
from game.view.table import layout
from game.view.widgets.buttons import draw_glyph
from game.words import _

Place = Literal["sign", "title", "foot", "tab", "scene"]

_NOTICE = box_at(0, 290, 560, 62)  # between the dealer's total and the player's cards
_NOTICE_PLATE, _NOTICE_GLOW = Plate(theme.INK, theme.CORAL, cut=14, line=2.5), 0.5
SCENE_NOTICE = box_at(0, 52, 452, 52)  # covers the sign of a whole-screen page
_COUNTDOWN_STYLE = styles.BANNER.sized(46)

_CREDITS = {  # the box and the style at each place; x at the sign counts from the panels' right edge
    "sign": (FRect(-220, 1, 168, 25), styles.SMALL_STRONG),
    "title": (box_at(0, 545, 400, 40), styles.STRONG),
    "foot": (box_at(328, 656, 216, 38), styles.STRONG),
    "tab": (box_at(0, 14, 190, 26), styles.SMALL_STRONG),
    "scene": (box_at(0, 13, 190, 24), styles.SMALL_STRONG),
}
_CREDITS_PLATE, _MARGIN = Plate(theme.INK, theme.GOLD, cut=6), 6
_SECONDS = {"sign": box_at(0, 682, 76, 50), "tab": box_at(398, 62, 60, 46), "scene": box_at(-444, 42, 56, 46)}
_SECONDS_PLATE = Plate(theme.INK, theme.CORAL, line=2)


_TALL_CREDITS = {  # in the units of `UPRIGHT`
    "sign": box_at(204, 48, 160, 34),
    "title": box_at(0, 1060, 560, 56),
    "foot": box_at(232, 40, 200, 34),
    "tab": box_at(232, 40, 200, 34),
    "scene": _CREDITS["scene"][0],
}
_TALL_NOTICE, _TALL_SECONDS = box_at(0, 470, 560, 62), box_at(-316, 50, 60, 46)


def place_at(table: TableScreen) -> Place:
    page = table.machine.state.page
    return "scene" if page and page.whole_screen else "sign"


def draw_credits(stage: Stage, cabinet: Cabinet, place: Place) -> None:
    """Draw the credits beside the table's sign, under the title, at a page's foot or in a tab at the top."""
    canvas, (box, style) = stage.canvas, _CREDITS[place]
    if canvas.tall:
        box = _TALL_CREDITS[place]
    elif place == "sign":
        box = box.move(layout.edge(canvas.right), 0)
    text, colour = (
        (_("Out of order"), theme.CORAL)
        if cabinet.out_of_order
        else (credits_text(cabinet, roomy=place == "title"), theme.GOLD)
    )
    canvas.plate(box, _CREDITS_PLATE._replace(edge=colour))
    style.draw(canvas, text.upper(), pad(box, _MARGIN, 0), colour)


def draw_help_key(stage: Stage, table: TableScreen) -> None:
    """Draw the name of the control that opens the help, under the table's help button."""
    button = next(button.box for button in table.buttons() if button.intent is Intent.HELP)
    with stage.canvas.using(table.portrait):
        draw_glyph(stage.canvas, stage.glyph(Intent.CONFIRM), *button.midbottom, button.width)


def draw_seconds(stage: Stage, seconds: int, place: Place) -> None:
    """Draw the countdown under a game's summary or in a page's corner. `place` is where the credits are."""
    box = stage.canvas.pick(_SECONDS[place], _TALL_SECONDS)
    stage.canvas.plate(box, _SECONDS_PLATE)
    styles.TITLE.draw(stage.canvas, str(seconds), pad(box, _MARGIN, 0), theme.CORAL)


def draw_still_there(stage: Stage, seconds: int, place: Place) -> None:
    canvas = stage.canvas
    countdown, words = columns(_draw_notice(stage, place), 56, REST, gap=10)
    question, advice = rows(words, 28, 22, y=MIDDLE)
    _COUNTDOWN_STYLE.draw(canvas, str(seconds), countdown, theme.CORAL)
    styles.SUBHEADING.draw(canvas, _("Still there?"), question, align="left")
    styles.SMALL.draw(canvas, _("Move the stick or touch the screen to play on."), advice, align="left")


def draw_walked_away(stage: Stage, place: Place) -> None:
    styles.TITLE.draw(stage.canvas, _("Game over"), _draw_notice(stage, place), theme.CORAL)


def _draw_notice(stage: Stage, place: Place) -> FRect:
    """Draw an empty notice, and return the box for its words."""
    box = SCENE_NOTICE if place == "scene" else stage.canvas.pick(_NOTICE, _TALL_NOTICE)
    stage.canvas.cover(box)
    stage.canvas.glow(box, theme.CORAL, alpha=_NOTICE_GLOW)
    stage.canvas.plate(box, _NOTICE_PLATE)
    return pad(box, 14, 0)
