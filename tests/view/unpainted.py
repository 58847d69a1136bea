"""Runs the game without making pictures: where text goes does not depend on them, and they cost the most."""

from functools import cache

import pytest
from pygame import SRCALPHA, Surface

from game.device.software import SoftwareRenderer
from game.view.drawing import bake, fonts
from game.view.drawing.canvas import Canvas

# The game's own caches are too small for two sizes of window and two of text at once.
_KEPT = {name: cache(getattr(fonts, name).__wrapped__) for name in ("_font", "width", "drawable")}


@pytest.fixture(autouse=True)
def unpainted(monkeypatch, language):
    if language == "zh" and not fonts.chinese():
        pytest.skip("this system has no Chinese font")
    leave_unpainted(monkeypatch)


def leave_unpainted(monkeypatch):
    for name, kept in _KEPT.items():
        monkeypatch.setattr(fonts, name, kept)
    monkeypatch.setattr(SoftwareRenderer, "present", lambda _: None)
    monkeypatch.setattr(Canvas, "baked", lambda self, *_: self.pictures.blank)
    monkeypatch.setattr(Canvas, "baked_aside", Canvas.baked)
    monkeypatch.setattr(Canvas, "prepare_card", lambda *_: True)
    for painter in ("backdrop", "paint_ahead", "put", "fill", "frame"):
        monkeypatch.setattr(Canvas, painter, lambda *_, **__: None)
    monkeypatch.setattr(Canvas, "plate", cover)
    monkeypatch.setattr(bake, "svg", lambda *_: Surface((1, 1), SRCALPHA))  # dealers are painted on a thread


def cover(canvas, box, style, alpha=1):
    """A wide solid plate is meant to hide what lies wholly under it, as the demo's hides the moves."""
    if box.width > 600 and style.fill and style.opacity == alpha == 1:
        canvas.lettering = [piece for piece in canvas.lettering if not box.contains(piece.box)]
