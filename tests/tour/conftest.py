from functools import cache

import pytest

from game.odds.tour.ruling import rule_on

_rule_once = cache(rule_on)


@pytest.fixture(autouse=True)
def _solve_each_question_once(monkeypatch):
    """A run that is resumed asks the judge again about every move of its round."""
    monkeypatch.setattr("game.odds.tour.ruling.rule_on", _rule_once)
