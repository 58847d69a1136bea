"""Reads the `play` column of a round's row."""

from typing import Any, NamedTuple

from game.rules import Bet, Card, Rules
from game.rules.advice import Verdict
from game.rules.counting.bets import BetVerdict
from game.rules.grading import RightMoves
from game.rules.record import Record
from game.rules.tour.terms import Terms
from game.rules.tricks import ACTIONS
from game.rules.versus.round import RowPicks


class Play(NamedTuple):
    """The list in a row's `play` column. The fields that have defaults are left off its end while empty."""

    bets: tuple[Bet, ...]
    bankroll: int
    cards: str
    actions: list[str]
    net: int
    verdicts: tuple[Verdict, ...]
    true_counts: tuple[float, ...] = ()
    answers: tuple[RightMoves | None, ...] = ()
    players: tuple[str, ...] = ()
    unseen: tuple[tuple[int, ...], ...] = ()
    terms: dict[str, Any] | None = None
    draft: RowPicks | None = None
    reds: tuple[int, ...] = ()
    bet_verdict: BetVerdict | None = None

    def record(self, rules: Rules) -> Record:
        cards = tuple(map(Card, self.cards.split()))
        actions = tuple(ACTIONS[action] for action in self.actions)
        terms = Terms.from_dict(self.terms) if self.terms else None
        return Record(rules, self.bets, self.bankroll, cards, actions, terms, self.draft)
