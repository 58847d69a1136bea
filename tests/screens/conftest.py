"""These tests press and read. `tests/view` and the monkey make the pictures."""

from functools import cache

import pytest

from game.analysis import analyst
from game.odds import chart_and_edge
from tests.view.unpainted import leave_unpainted

_COLUMN = cache(chart_and_edge._column)


@pytest.fixture(autouse=True)
def charts_kept(monkeypatch):
    """The game's own cache would drop the built-in tables, and solve them again."""
    monkeypatch.setattr(chart_and_edge, "_column", _COLUMN)


@pytest.fixture(autouse=True)
def unpainted(monkeypatch, shared_pictures):
    leave_unpainted(monkeypatch)


@pytest.fixture
def no_house_edges(monkeypatch):
    """The chooser would solve each table that it shows, on a thread that outlasts the test."""
    monkeypatch.setattr(analyst, "_solve_edge", lambda _rules: 0.5)
