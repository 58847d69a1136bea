import pytest

from game.modes.versus import Versus
from game.odds import versus


@pytest.fixture
def _left_opens(monkeypatch):
    """The first bettor is drawn by lot. With this, it is the left seat."""
    make = Versus.__init__

    def opened_by_the_left(self, *args):
        make(self, *args)
        self.match.first_bettor = 0

    monkeypatch.setattr(Versus, "__init__", opened_by_the_left)


@pytest.fixture
def _fresh_odds(monkeypatch):
    """Solving the shoe anew for each round would be most of a test's time."""
    solve = versus.shoe_odds
    monkeypatch.setattr(versus, "shoe_odds", lambda rules, unseen, row: solve(rules, rules.rank_counts, row))
