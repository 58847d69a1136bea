"""Things in a scene that explain themselves under the pointer or the focus."""

from dataclasses import dataclass, field
from typing import NamedTuple

from pygame import FRect

from game.device.renderer import Colour
from game.rules.tour.charms.vocabulary import Charm
from game.view.drawing import bake, styles, theme
from game.view.drawing.bake import Plate, hex_of
from game.view.drawing.canvas import Canvas
from game.view.drawing.containers import REST, pad, rows
from game.view.widgets.buttons import Button
from game.words.tour import family_name, rarity_name

_PLATE = Plate(theme.INK, theme.BRASS, cut=14, line=2)
_TITLE, _TEXT, _FOOT = styles.HEADING.sized(24), styles.BODY.sized(19), styles.SMALL
_WIDE, _WIDE_ZOOM = 600, 1.3  # A note across a tall screen has larger letters.
_TAIL, _TAIL_AT = (34, 26), 0.17
_TITLE_HEIGHT, _KIND_HEIGHT, _FOOT_HEIGHT = 32, 20, 42
_SHORT_FOOT, _LEAST_TEXT = 27, 16


class Note(NamedTuple):
    title: str
    text: str
    kind: str = ""
    foot: str = ""  # what a press would do, or why it would not
    colour: Colour = theme.CYAN  # The colour of the foot.


@dataclass
class Thing(Button):
    about: Note = field(default_factory=lambda: Note("", ""))
    sound: str = ""


def charm_kind(charm: Charm) -> str:
    return f"{rarity_name(charm)} · {family_name(charm.family)}"


def draw_tail(canvas: Canvas, box: FRect) -> None:
    """Draw a tail under a note, which makes it the speech bubble of somebody below."""
    width, height = map(canvas.px, _TAIL)
    paint = f'fill="{hex_of(theme.INK)}" stroke="{hex_of(theme.BRASS)}" stroke-width="{2 * canvas.scale}"'
    path = f'<path d="M0 0L{width * 0.9} {height - 2}L{width - 2} 0" {paint}/>'
    baked = canvas.baked("note tail", lambda: bake.svg(path, width, height))
    canvas.put(baked, box.left + box.width * _TAIL_AT, box.bottom + _TAIL[1] / 2 - _PLATE.line - 0.5)


def _foot_height(canvas: Canvas, note: Note, box: FRect) -> float:
    one_line = canvas.measure(note.foot, _FOOT.size) < box.width - 28
    return bool(note.foot) * (_SHORT_FOOT if one_line else _FOOT_HEIGHT)


def height_for(canvas: Canvas, note: Note, box: FRect) -> float:
    """Return the height that a note as wide as `box` needs for its text to stay easy to read."""
    text = canvas.paragraph_height(note.text, box.width - 24, _LEAST_TEXT / canvas.text_scale)
    return (
        16
        + _TITLE_HEIGHT * bool(note.title)
        + _KIND_HEIGHT * bool(note.kind)
        + text
        + _foot_height(canvas, note, box)
    )


def draw_note(canvas: Canvas, note: Note, box: FRect) -> None:
    canvas.plate(box, _PLATE)
    zoom = _WIDE_ZOOM if box.width > _WIDE else 1
    heights = _TITLE_HEIGHT * zoom * bool(note.title), _KIND_HEIGHT * zoom * bool(note.kind)
    title, kind, text, foot = rows(pad(box, 12, 7), *heights, REST, _foot_height(canvas, note, box))
    _TITLE.sized(_TITLE.size * zoom).draw(canvas, note.title, title)
    styles.NOTE.sized(styles.NOTE.size * zoom).draw(canvas, note.kind, kind)
    _TEXT.sized(_TEXT.size * zoom).wrap(canvas, note.text, text)
    if note.foot:
        _FOOT.wrap(canvas, note.foot, foot, note.colour)
