"""What a cabinet lays over every screen: the credits, and the countdown."""

from pygame import FRect

from game.modes.cabinet import Cabinet
from game.view import theme
from game.view.bake import Plate
from game.view.canvas import box_at
from game.view.stage import Stage
from game.words import _, ngettext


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


def draw_credits(stage: Stage, cabinet: Cabinet, *, roomy: bool) -> None:
    """Beside the sign where there is room, and otherwise as a tab above the page."""
    canvas = stage.canvas
    box = FRect(min(canvas.right, 650) - 232, 24, 168, 36) if roomy else box_at(0, 10, 168, 21)
    canvas.plate(box, Plate(theme.INK, theme.GOLD, cut=6))
    canvas.text(
        credits_text(cabinet).upper(), *box.center, 19 if roomy else 15, theme.GOLD, room=156, face="bold"
    )


def draw_countdown(stage: Stage, seconds: int, *, playing: bool) -> None:
    canvas = stage.canvas
    if not playing:
        box = box_at(418, 678, 64, 56)
        canvas.plate(box, Plate(theme.INK, theme.CORAL, line=2))
        canvas.text(str(seconds), *box.center, 36, theme.CORAL, room=56, face="display")
        return
    canvas.plate(box_at(0, 292, 540, 84), Plate(theme.INK, theme.CORAL, cut=18, line=3))
    canvas.text(str(seconds), -212, 292, 60, theme.CORAL, room=84, face="display")
    canvas.text(_("Still there?"), -156, 276, 30, room=400, face="display", align="left")
    canvas.text(_("Move the stick or touch the screen to play on."), -156, 310, 19, room=410, align="left")
