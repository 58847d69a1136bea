"""Text has a contrast of 4.5 to 1 against what is really behind it."""

from functools import cache

import pytest

from game import words
from game.modes.tour import load_plan
from game.view.drawing import fonts, theme
from game.view.drawing.canvas import Canvas
from tests.view.quick_odds import quick_odds  # noqa: F401
from tools import gallery

_DIMMED_ON_PURPOSE = "attract-demo", "attract-versus", "attract-title"


@cache
def luminance(colour):
    linear = [c / 255 / 12.92 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in colour]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(one, other):
    dark, light = sorted(luminance(tuple(colour)[:3]) for colour in (one, other))
    return (light + 0.05) / (dark + 0.05)


def test_gold_reads_on_every_felt():
    felts = [*theme._felts().values(), *(floor.felt for floor in load_plan().floors)]
    assert min(contrast(theme.GOLD, [c * 1.02 + 5 for c in felt]) for felt in felts) >= 4.5


def faint_texts(game):
    behind, canvas = game.picture(), game.stage.canvas
    for text in canvas.lettering:
        places = (
            canvas.to_pixels(text.box.left + text.box.width * n / 4, text.box.centery) for n in (1, 2, 3)
        )
        if min(contrast(text.colour, behind.get_at((int(x), int(y)))) for x, y in places) < 4.5:
            yield text.text


@pytest.mark.slow
@pytest.mark.usefixtures("shared_pictures")
def test_every_stop_of_the_gallery_in_every_language(tmp_path, monkeypatch):
    """The text is laid out, but left unpainted."""
    monkeypatch.setattr(Canvas, "_line", lambda self, *_: self.pictures.blank)
    languages, faint = [code for code in words.LANGUAGES if code != "zh" or fonts.chinese()], []
    for name, game in gallery.visit(tmp_path, (800, 600), "en"):
        for screen in game.navigator.screens:
            if hasattr(screen, "context"):
                screen.context.effects.particles.clear()
                screen.context.effects.rays = None
        for language in () if name in _DIMMED_ON_PURPOSE else languages:
            words.set_language(language)
            faint += [(name, text) for text in faint_texts(game)]
        words.set_language("en")
    assert not faint, faint
