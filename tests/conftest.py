import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as the game sets it, before NumPy loads

import pytest


@pytest.fixture
def window(tmp_path):
    """Opens the game, headless, with `tools.driver.Driver`'s keywords. Opening another closes the last."""
    from game.worker import Worker
    from tools.driver import Driver

    opened = []

    def open_game(**options):
        while opened:
            opened.pop().close()
        opened.append(Driver(tmp_path, **options))
        # The game clock outruns a thread, so the coach answers at once, unless a test holds it back.
        opened[0].navigator.coach._worker = Worker(inline=True)
        return opened[0]

    yield open_game
    while opened:
        opened.pop().close()
