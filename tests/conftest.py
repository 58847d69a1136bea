import gc
import os
from functools import lru_cache

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as the game sets it, before NumPy loads

import pytest


def pytest_collection_finish():
    """What is loaded by now stays to the end, so the garbage collector need not go through it each time."""
    gc.freeze()


@pytest.fixture(scope="session")
def shared_pictures():
    """Hundreds of windows show the same rooms and figures, so each is painted once for all of them."""
    from game.view import stage
    from game.view.drawing import bake

    def kept(paint, most):
        remembered = lru_cache(most)(paint)
        return lambda *shape, **more: remembered(*shape, **more).copy()

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(stage, "paint_room", kept(stage.paint_room, 24))
        patch.setattr(bake, "svg", kept(bake.svg, 1024))
        patch.setattr(bake, "art", kept(bake.art, 512))
        yield


@pytest.fixture
def pool():
    from game.worker import Pool

    pool = Pool()
    yield pool
    pool.stop()


@pytest.fixture
def window(tmp_path, shared_pictures, monkeypatch):
    """Opens the game, headless, with `tools.driver.Driver`'s keywords. Opening another closes the last."""
    from game.worker import INLINE
    from tools.driver import Driver

    # Or each later test would solve and paint again what a cabinet threw away.
    monkeypatch.setattr("game.screens.kiosk.attract.give_back_memory", lambda canvas: None)
    opened = []

    def close():
        while opened:
            opened.pop().close()

    def open_game(folder=tmp_path, **options):
        close()
        opened.append(Driver(folder, **options))
        # The game clock outruns a thread, so the coach answers at once, unless a test holds it back.
        opened[0].navigator.coach.pool = INLINE
        return opened[0]

    open_game.close = close
    yield open_game
    close()
