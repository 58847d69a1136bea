from datetime import datetime

import pytest

from game.cabinet.cabinet import Options
from game.log import LOG
from game.modes import calendar
from game.store import Store


@pytest.fixture(autouse=True)
def _quick(monkeypatch):
    """No test here reads a table's edge, and one alone needs the PIN's real hash."""
    monkeypatch.setattr("game.analysis.analyst._solve_edge", lambda rules: 0.5)
    monkeypatch.setattr("game.cabinet.pin._ITERATIONS", 10)


@pytest.fixture
def cabinet(window, tmp_path):
    """Switches a cabinet on; keywords are the operator's options. It must log nothing unless `faulty`."""
    watched = []

    def switch_on(cards="", *, store=None, faulty=False, **options):
        store = store or Store()
        if options:
            Options(**options).save(store)
        watched.append(not faulty)
        return window(kiosk=True, cards=cards, store=store)

    yield switch_on
    if all(watched) and (tmp_path / LOG).exists():
        pytest.fail((tmp_path / LOG).read_text())


@pytest.fixture
def clock(monkeypatch):
    """Sets the wall clock, which then stands still."""
    return lambda time: monkeypatch.setattr(calendar, "now", lambda: datetime.fromisoformat(time))
