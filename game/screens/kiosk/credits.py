"""What a cabinet lays over every screen: the credits, and the countdown."""

from typing import Literal

from pygame import FRect

from game.cabinet.cabinet import Cabinet
from game.view import layout, styles, theme
from game.view.bake import Plate
from game.view.canvas import box_at
from game.view.containers import REST, columns, pad, rows
from game.view.stage import Stage
from game.words import _, ngettext

_NOTICE = box_at(0, 290, 560, 62)  # between the dealer's total and the player's cards
_NOTICE_PLATE, _NOTICE_GLOW = Plate(theme.INK, theme.CORAL, cut=14, line=2.5), 0.5
_COUNTDOWN, _WORDS = columns(pad(_NOTICE, 18, 0), 72, REST, gap=14)
_QUESTION, _ADVICE = rows(pad(_WORDS, top=5), 30, 22)
_COUNTDOWN_STYLE = styles.BANNER.sized(46)

_CREDITS = {  # the box and the style at each place; x at the sign counts from the panels' right edge
    "sign": (FRect(-220, 1, 168, 25), styles.SMALL_STRONG),
    "title": (box_at(0, 560, 220, 40), styles.STRONG),
    "foot": (box_at(326, 656, 180, 38), styles.STRONG),
    "tab": (box_at(0, 14, 190, 26), styles.SMALL_STRONG),
}
_CREDITS_PLATE, _MARGIN = Plate(theme.INK, theme.GOLD, cut=6), 6
_SECONDS_AT_TABLE, _SECONDS_ON_PAGE = box_at(0, 682, 76, 50), box_at(398, 62, 60, 46)
_SECONDS_PLATE = Plate(theme.INK, theme.CORAL, line=2)


def why_no_game(cabinet: Cabinet) -> str:
    if cabinet.out_of_order:
        return _("Out of order")
    return "" if cabinet.can_start else _("Insert coin")


def credits_text(cabinet: Cabinet) -> str:
    ledger, price = cabinet.ledger, cabinet.price
    if not price:
        return _("Free play")
    text = ngettext("{count} credit", "{count} credits", ledger.credits).format(count=ledger.credits)
    return f"{text}  +{ledger.coins}/{price}" if ledger.coins else text


def draw_credits(stage: Stage, cabinet: Cabinet, place: Literal["sign", "title", "foot", "tab"]) -> None:
    """Beside the table's sign, under the title, at the foot of a page, or as a tab above one."""
    canvas, (box, style) = stage.canvas, _CREDITS[place]
    if place == "sign":
        box = box.move(layout.edge(canvas.right), 0)
    text, colour = (
        (_("Out of order"), theme.CORAL) if cabinet.out_of_order else (credits_text(cabinet), theme.GOLD)
    )
    canvas.plate(box, _CREDITS_PLATE._replace(edge=colour))
    style.draw(canvas, text.upper(), pad(box, _MARGIN, 0), colour)


def draw_seconds(stage: Stage, seconds: int, *, at_table: bool) -> None:
    """Under a game's summary, or in the corner of a page."""
    box = _SECONDS_AT_TABLE if at_table else _SECONDS_ON_PAGE
    stage.canvas.plate(box, _SECONDS_PLATE)
    styles.TITLE.draw(stage.canvas, str(seconds), pad(box, _MARGIN, 0), theme.CORAL)


def draw_still_there(stage: Stage, seconds: int) -> None:
    canvas = stage.canvas
    _draw_notice(stage)
    _COUNTDOWN_STYLE.draw(canvas, str(seconds), _COUNTDOWN, theme.CORAL)
    styles.SUBHEADING.draw(canvas, _("Still there?"), _QUESTION, align="left")
    styles.SMALL.draw(canvas, _("Move the stick or touch the screen to play on."), _ADVICE, align="left")


def draw_walked_away(stage: Stage) -> None:
    _draw_notice(stage)
    styles.TITLE.draw(stage.canvas, _("Game over"), _COUNTDOWN.union(_WORDS), theme.CORAL)


def _draw_notice(stage: Stage) -> None:
    stage.canvas.glow(_NOTICE, theme.CORAL, alpha=_NOTICE_GLOW)
    stage.canvas.plate(_NOTICE, _NOTICE_PLATE)
