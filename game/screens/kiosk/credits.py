"""What a cabinet lays over every screen: the credits, and the countdown."""

from typing import Literal

from pygame import FRect

from game.cabinet.cabinet import Cabinet
from game.view import layout, theme
from game.view.bake import Plate
from game.view.canvas import box_at
from game.view.stage import Stage
from game.words import _, ngettext

_NOTICE = box_at(0, 290, 560, 62)  # between the dealer's total and the player's cards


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
    canvas, edge = stage.canvas, layout.edge(stage.canvas.right)
    box = {
        "sign": FRect(edge - 220, 24, 168, 36),
        "title": box_at(0, 560, 220, 40),
        "foot": box_at(326, 656, 180, 38),
        "tab": box_at(0, 14, 190, 26),
    }[place]
    text, colour = (
        (_("Out of order"), theme.CORAL) if cabinet.out_of_order else (credits_text(cabinet), theme.GOLD)
    )
    canvas.plate(box, Plate(theme.INK, colour, cut=6))
    canvas.text(text.upper(), *box.center, box.height * 0.3 + 9, colour, room=box.width - 12, face="bold")


def draw_seconds(stage: Stage, seconds: int, *, at_table: bool) -> None:
    """Under a game's summary, or in the corner of a page."""
    box = box_at(0, 682, 76, 50) if at_table else box_at(398, 62, 60, 46)
    stage.canvas.plate(box, Plate(theme.INK, theme.CORAL, line=2))
    stage.canvas.text(str(seconds), *box.center, 32, theme.CORAL, room=52, face="display")


def draw_still_there(stage: Stage, seconds: int) -> None:
    canvas = stage.canvas
    left, y = _NOTICE.left + 104, _NOTICE.centery
    _draw_notice(stage)
    canvas.text(str(seconds), left - 50, y, 46, theme.CORAL, room=72, face="display")
    canvas.text(_("Still there?"), left, y - 11, 24, room=430, face="display", align="left")
    canvas.text(_("Move the stick or touch the screen to play on."), left, y + 14, 18, room=436, align="left")


def draw_walked_away(stage: Stage) -> None:
    _draw_notice(stage)
    stage.canvas.text(_("Game over").upper(), *_NOTICE.center, 32, theme.CORAL, room=500, face="display")


def _draw_notice(stage: Stage) -> None:
    stage.canvas.glow(_NOTICE, theme.CORAL, 16, 0.5)
    stage.canvas.plate(_NOTICE, Plate(theme.INK, theme.CORAL, cut=14, line=2.5))
