"""These tests press and read. `tests/view` and the monkey make the pictures."""

from functools import cache

import pytest

from game.analysis import analyst
from game.odds import table
from tests.view.unpainted import leave_unpainted

_COLUMN = cache(table._column)


@pytest.fixture(autouse=True)
def charts_kept(monkeypatch):
    """The game's own cache would drop the built-in tables, and solve them again."""
    monkeypatch.setattr(table, "_column", _COLUMN)


@pytest.fixture(autouse=True)
def unpainted(monkeypatch, shared_pictures):
    leave_unpainted(monkeypatch)


@pytest.fixture
def no_house_edges(monkeypatch):
    """The chooser would solve each table that it shows, on a thread that outlasts the test."""
    monkeypatch.setattr(analyst, "_solve_edge", lambda _rules: 0.5)
