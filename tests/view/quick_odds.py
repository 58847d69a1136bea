"""Spares a walk through the gallery most of its solving, which has no bearing on where text goes."""

from functools import cache

import pytest

from game import odds
from game.modes.course import playbook
from game.odds import indices, shoe_edge
from game.odds.tour import advice
from game.worker import INLINE

_WIDEST_EDGE = 10.88  # percent
_QUICK = {
    "game.odds.house_edge": lambda _rules: odds.Edge(_WIDEST_EDGE, _WIDEST_EDGE),
    "game.odds.shoe_edge.shoe_edge": lambda *_: shoe_edge.ShoeEdge(-10.5, _WIDEST_EDGE, _WIDEST_EDGE),
    # No frames are spent waiting for a thread.
    "game.app.Pool": lambda: INLINE,
    # Every walk asks the same questions.
    "game.odds.advise": cache(odds.advise),
    "game.odds.basic_chart": cache(odds.basic_chart),
    "game.odds.tour.advice.advise_tour": cache(advice.advise_tour),
    # Rough indices, in caches of their own so that no other test meets them.
    "game.odds.indices._SHOES": 2,
    "game.odds.indices._indices": cache(indices._indices.__wrapped__),
    "game.odds.indices._plays": cache(indices._plays.__wrapped__),
    "game.screens.course.course.solve_playbook": cache(playbook.solve_playbook.__wrapped__),
}


@pytest.fixture(autouse=True)
def quick_odds(monkeypatch):
    for name, quick in _QUICK.items():
        monkeypatch.setattr(name, quick)
