"""At every stop of the gallery, in every language, the text fits a small screen and a wide one."""

import pytest

from game import words
from tests.view.faults import faults
from tests.view.unpainted import unpainted  # noqa: F401
from tools import gallery

SMALL, WIDE = (800, 600), (1920, 1080)


@pytest.mark.parametrize("language", words.LANGUAGES)
def test_every_stop_of_the_gallery(tmp_path, language):
    found = []
    for name, game in gallery.visit(tmp_path, SMALL, language):
        for size in WIDE, SMALL:
            game.resize(size)
            assert game.stage.canvas.size == size
            found += [f"{name} at {size}: {fault}" for fault in faults(game)]
    assert not found, "\n".join(found)
