"""What tells the seats apart: each one's colour, its face and the name of its controls."""

from collections.abc import Sequence

from pygame import FRect

from game.device.intents import PADS, Station
from game.rules.versus.match import Seat
from game.view.drawing import theme
from game.view.drawing.canvas import Canvas
from game.view.stage import Stage
from game.view.table.dealer import Mood, draw_portrait
from game.words import _

COLOURS = ((255, 176, 96), theme.MINT, (196, 164, 255))  # by seat; none has another meaning at a table
_GUESTS = ("gambler", "singer", "boxer")


def draw_face(canvas: Canvas, seats: Sequence[Seat], seat: int, box: FRect, alpha: float = 1) -> None:
    rival = seats[seat].rival
    art = f"emblems/{rival}" if rival else f"guests/{_GUESTS[sum(not each.rival for each in seats[:seat])]}"
    canvas.art(art, *box.center, min(box.size), alpha=alpha)


def draw_player(canvas: Canvas, seats: Sequence[Seat], seat: int, box: FRect, mood: Mood = Mood.CALM) -> None:
    if rival := seats[seat].rival:
        draw_portrait(canvas, rival, box, mood)
    else:
        draw_face(canvas, seats, seat, box)


def station_name(stage: Stage, station: str) -> str:
    if not station:
        return _("Shared controls")
    if station in PADS:
        return _("Pad {number}").format(number=PADS.index(Station(station)) + 1)
    if station == Station.SECOND:
        return _("Right side")
    return _("Left side") if Station.SECOND in stage.controls.stations else _("Keyboard")
