from functools import cache

import pytest

from game.odds.tour.advice import advise_tour

_rule_once = cache(advise_tour)


@pytest.fixture(autouse=True)
def _solve_each_question_once(monkeypatch):
    """A run that is resumed asks the judge again about every move of its round."""
    monkeypatch.setattr("game.odds.tour.advice.advise_tour", _rule_once)
