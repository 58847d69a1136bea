"""At every stop of the gallery, in every language, the text fits a small, a wide and a tall screen."""

import pytest

from game import words
from game.device.display import Display
from game.screens.table_screen import TableScreen
from tests.view.faults import faults
from tests.view.quick_odds import quick_odds  # noqa: F401
from tests.view.unpainted import unpainted  # noqa: F401
from tools import gallery

SMALL, WIDE, TALL = (800, 600), (1920, 1080), (720, 1280)


def flourishes(game):
    """What reduced motion does without."""
    effects = (screen.context.effects for screen in game.navigator.screens if isinstance(screen, TableScreen))
    return any(each.particles or each.rays or any(each.shake) for each in effects)


@pytest.mark.slow
@pytest.mark.parametrize("language", words.LANGUAGES)
def test_every_stop_of_the_gallery(tmp_path, language, monkeypatch):
    """The walk in English is made with reduced motion."""
    found, calm = [], language == "en"
    for name, game in gallery.visit(tmp_path, SMALL, language, calm=calm):
        assert not (calm and flourishes(game)), name
        for size in WIDE, TALL, SMALL:
            monkeypatch.setattr(Display, "size", size)  # a real window would need its pixels made
            game.stage.canvas.begin()
            game.app.frame(0, [])
            assert game.stage.canvas.size == size
            found += [f"{name} at {size}: {fault}" for fault in faults(game)]
    assert not found, "\n".join(found)
