"""A discard tray seen from the side, as tall as the whole shoe, so that the decks in it can be judged."""

import random

from pygame import FRect, Surface

from game.rules.cards import DECK
from game.rules.course.questions import tray_marks
from game.view.drawing import bake, styles, theme
from game.view.drawing.canvas import Canvas
from game.view.drawing.containers import REST, columns
from game.words.course import decks_number

_WIDTH, _HEIGHT = 150, 360  # The drawing's size, in its own units.
_LEFT, _RIGHT, _TOP, _FLOOR = 16, 112, 30, 330  # The edges of a full stack's front.
_BACK_X, _BACK_Y = 22, 13  # how far the far side is shifted
_FINEST = 2.4  # The fewest pixels between two cards' edges. Any closer, they would blur.
_RULER, _TICK, _LABEL = 44, 10, 20


def draw_tray(canvas: Canvas, box: FRect, cards: int, size: int, *, ruler: bool = False) -> None:
    """Draw a tray with `cards` of a shoe of `size`. The ruler on the right gives the decks left."""
    picture, scale = columns(box, REST, _RULER)
    zoom = min(picture.height * canvas.stretch / _HEIGHT, picture.width / _WIDTH)
    shape = canvas.px(_HEIGHT * zoom), min(cards, size), size
    canvas.put(canvas.baked(("tray", shape), lambda: _bake(*shape)), *picture.center)
    if ruler:
        down = zoom / canvas.stretch
        top, left = picture.centery + (_TOP - _HEIGHT / 2) * down, picture.centerx + _WIDTH / 2 * zoom
        _draw_ruler(canvas, FRect(left, top, scale.width, (_FLOOR - _TOP) * down), size, zoom)


def _draw_ruler(canvas: Canvas, box: FRect, size: int, zoom: float) -> None:
    across, gap = (_WIDTH - _LEFT) * zoom, tray_marks(size).step
    for left in range(0, size + 1, gap):
        y, labelled = box.top + box.height * left / size, left % (2 * gap) == 0
        canvas.fill(FRect(box.left - across, y - 0.75, across, 1.5), theme.BRASS, 0.9 if labelled else 0.35)
        canvas.fill(FRect(box.left, y - 1, _TICK if labelled else _TICK / 2, 2), theme.GOLD)
        if labelled:
            label = FRect(box.left + _TICK, y - _LABEL / 2, box.width - _TICK, _LABEL)
            styles.SMALL_STRONG.draw(canvas, decks_number(left / len(DECK)), label)


def _slab(left: float, right: float, top: float, bottom: float, front: str, side: str, lid: str) -> str:
    """A box's front, right side and top. Each is given its SVG attributes."""
    back = f"l{_BACK_X} -{_BACK_Y}"
    return (
        f'<path d="M{right} {top}{back}v{bottom - top}L{right} {bottom}z" {side}/>'
        f'<path d="M{left} {top}{back}h{right - left}L{right} {top}z" {lid}/>'
        f'<path d="M{left} {top}H{right}V{bottom}H{left}z" {front}/>'
    )


def _stack(cards: int, size: int, finest: float) -> str:
    thickness = (_FLOOR - _TOP) / size
    top, rng = _FLOOR - cards * thickness, random.Random(1)
    lid = 'fill="#27327a" stroke="#f8f1df" stroke-width="1.6" stroke-linejoin="round"'
    parts = [_slab(_LEFT, _RIGHT, top, _FLOOR, 'fill="#f8f1df"', 'fill="#cfc5ac"', lid)]
    y = float(_FLOOR)
    while (y := y - max(thickness, finest)) > top + 0.5:
        edge = f"M{_LEFT - rng.uniform(0, 1.4)} {y}H{_RIGHT}l{_BACK_X} -{_BACK_Y}"
        shade = f'stroke-width="{0.3 * finest}" opacity="{rng.uniform(0.25, 0.7)}"'
        parts.append(f'<path d="{edge}" fill="none" stroke="#6d6350" {shade}/>')
    x, y = (_LEFT + _RIGHT + _BACK_X) / 2, top - _BACK_Y / 2
    return "".join(parts) + f'<path d="M{x - 24} {y}l29 -3.5l19 3.5l-29 3.5z" fill="#f7cb5c"/>'


def _bake(height: int, cards: int, size: int) -> Surface:
    zoom, left, right = height / _HEIGHT, _LEFT - 4, _RIGHT + 4
    rim = 'stroke="#bfe9ff" stroke-opacity=".75" stroke-width="1.4" stroke-linejoin="round"'
    dark, glass = 'fill="#0b1026" fill-opacity=".72"', f'fill="#bfe9ff" fill-opacity=".07" {rim}'
    parts = (
        f'<ellipse cx="76" cy="{_FLOOR + 14}" rx="73" ry="14" opacity=".3"/>',
        _slab(6, 122, _FLOOR + 2, _FLOOR + 18, 'fill="#b8893a"', 'fill="#7d5c25"', 'fill="#f7cb5c"'),
        _slab(left, right, _TOP, _FLOOR, dark, dark, dark),
        _stack(cards, size, _FINEST / zoom) if cards else "",
        _slab(left, right, _TOP, _FLOOR, glass, glass, glass),
        f'<path d="M{left + 9} {_TOP + 6}h7V{_FLOOR - 6}h-7z" fill="#fff" opacity=".1"/>',
    )
    return bake.svg(f'<g transform="scale({zoom})">{"".join(parts)}</g>', round(_WIDTH * zoom), height)
