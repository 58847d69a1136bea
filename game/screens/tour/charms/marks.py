"""Draws what stands on and between charms: faces, threads and the cursor of a move."""

import math
from collections.abc import Callable
from functools import partial

from pygame import FRect, Surface

from game.device.renderer import Colour
from game.rules.tour.charms.vocabulary import Held
from game.screens.tour.charms.row import CharmRow
from game.view.drawing import bake, theme
from game.view.drawing.bake import Plate, hex_of
from game.view.drawing.canvas import Canvas, Point, box_at
from game.view.widgets.goods import draw_art, draw_level

Slot = Callable[[float], FRect]  # It gives the box of a slot, or of a place between two.
CARRIED_LIFT = 16
_FACE, _FACE_HEIGHT, _FACE_SIZE, _WIDEST_FACE = Plate(theme.INK, theme.MINT, cut=5, line=1.5), 21, 18, 58
_CURSOR = Plate(None, theme.CYAN, line=2.5)
_EATEN, _ARROW = 24, 24
_ASIDE, _MARGIN, _HEAD = 7, 12, 9  # A thread ends this far from a charm's middle.
_LOWEST_ARCH, _HIGHEST_ARCH = 10, 24


def standing_at(row: CharmRow, charm: str, slot: Slot) -> FRect:
    """Return the box in which a charm is drawn, which is not its slot's while it is moved."""
    box = slot(row.place(charm))
    if charm != row.carried:
        return box
    return box.move_to(center=row.dragged_to) if row.dragged_to else box.move(0, -CARRIED_LIFT)


def draw_charm(
    canvas: Canvas, charm: str, at: Point, size: float, zoom: float, angle: float, dim: bool
) -> None:
    pixels, tint = canvas.px(size), theme.DIM if dim else None
    picture = canvas.baked(("charm", charm, pixels, tint), lambda: bake.art(f"charms/{charm}", pixels, tint))
    canvas.put(picture, *at, zoom=(zoom, zoom), angle=angle)


def draw_face(canvas: Canvas, row: CharmRow, held: Held, foot: Point, width: float) -> None:
    """Draw what a charm has stored or eaten at its foot, and its level above that."""
    (x, y), face = foot, row.face(held.id)
    if face:
        box = box_at(x, y, min(width, _WIDEST_FACE), _FACE_HEIGHT)
        canvas.plate(box, _FACE)
        canvas.text(face, x, y, _FACE_SIZE, theme.MINT, room=box.width - 5, face="bold")
    for number, eaten in enumerate(held.eaten):
        at = x + (number - (len(held.eaten) - 1) / 2) * (_EATEN + 3), y - 3
        canvas.ring(*at, _EATEN / 2 + 2, theme.MINT, 1.5, 1)
        draw_art(canvas, f"charms/{eaten.id}", at, _EATEN)
    if held.id in row.idle:
        canvas.plate(box_at(x, y, 34, _FACE_HEIGHT - 2), _FACE._replace(edge=theme.DIM))
        canvas.text("zZ", x, y, _FACE_SIZE - 2, theme.MIST, room=30, face="bold")
    taken = bool(face or held.eaten or held.id in row.idle)
    draw_level(canvas, held.level, (x, y - (_FACE_HEIGHT - 1) * taken))


def draw_threads(canvas: Canvas, row: CharmRow, top: Callable[[str], Point]) -> None:
    """Draw an arrow from the top of each charm to each that it reads or changes."""
    for charm, other in row.links:
        ends = charm, other
        settled = all(row.place(each).is_integer() for each in ends)  # Each new shape has to be baked.
        if settled and row.arriving not in ends and not (row.dragged_to and row.carried in ends):
            draw_thread(canvas, top(charm), top(other), theme.CYAN, 2.2)


def draw_thread(canvas: Canvas, start: Point, end: Point, colour: Colour, line: float) -> None:
    side = math.copysign(_ASIDE, end[0] - start[0])
    across, down = round(end[0] - start[0] - 2 * side), round(end[1] - start[1])
    arch = min(_HIGHEST_ARCH, _LOWEST_ARCH + abs(across) / 18) + 4 * (side < 0)
    shape = across, down, arch, colour, line, canvas.scale
    middle = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2 - arch / 2
    canvas.put(canvas.baked(("thread", shape), partial(_thread, *shape)), *middle)


def _thread(across: int, down: int, arch: float, colour: Colour, line: float, scale: float) -> Surface:
    """Bake an arch with a knot at its start and an arrow's head at its end."""
    width, height = abs(across) + 2 * _MARGIN, abs(down) + arch + 2 * _MARGIN
    left, top = _MARGIN + max(-across, 0), _MARGIN + arch + max(-down, 0)
    bend, rise = across * 0.2, min(0, down) - arch * 4 / 3
    curve = f"M0 0C{bend} {rise} {across - bend} {rise} {across} {down}"
    angle, head = math.degrees(math.atan2(down - rise, bend * 1.6)), _HEAD + line
    ink, paint = hex_of(theme.INK), hex_of(colour)
    body = (
        f'<path d="{curve}" fill="none" stroke="{ink}" stroke-width="{line + 3}"/>'
        f'<path d="{curve}" fill="none" stroke="{paint}" stroke-width="{line}"/>'
        f'<circle r="{line + 1.6}" fill="{paint}" stroke="{ink}"/>'
        f'<path d="M4 0l{-head} {head / 2}v{-head}Z" fill="{paint}" stroke="{ink}" '
        f'transform="translate({across} {down}) rotate({angle})"/>'
    )
    placed = f'<g transform="scale({scale}) translate({left} {top})">{body}</g>'
    return bake.svg(placed, round(width * scale), round(height * scale))


def draw_cursor(canvas: Canvas, row: CharmRow, slot: Slot) -> None:
    """Outline the chosen slot, with an arrow for each way in which a carried charm can go."""
    if row.cursor is None:
        return
    box = slot(row.cursor)
    canvas.plate(box, _CURSOR)
    ways = ("left", box.left, row.cursor > 0), ("right", box.right, row.cursor < len(row.charms) - 1)
    for icon, x, is_open in ways if row.carried and not row.dragged_to else ():
        if is_open:
            canvas.ring(x, box.centery, _ARROW / 2, theme.CYAN, 2, 1)
            canvas.art(f"icons/{icon}", x, box.centery, _ARROW * 0.6, theme.CYAN)
