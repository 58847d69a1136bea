"""What every finished hand is worth to the Tour's judge. It tabulates `game.rules.tour.take`."""

from dataclasses import replace
from functools import lru_cache

import numpy as np

from game.odds.hands import Flags, Floats
from game.odds.payoffs import Nets, Payoffs
from game.rules import Rules
from game.rules.pays import Pay
from game.rules.tour.terms import Terms, with_split_shares


class TakePayoffs(Payoffs):
    """A win is worth its take, up to any `limit`, and a loss costs `loss` for each bet at stake."""

    def __init__(self, rules: Rules, rows: tuple[Pay, ...], limit: int, loss: int) -> None:
        super().__init__(replace(rules, pays=with_split_shares(rows)))
        self._limit, self._loss = limit or np.inf, loss

    def may_draw(self, split: bool) -> Flags:
        """Flag the hands that may draw. These include a soft 21, unless it is a blackjack."""
        hands = self.hands
        return (hands.total < 21) | (hands.soft & (split | (hands.size > 2)))

    def _tabulate(self, split: bool, doubled: bool) -> Nets:
        first_bet, loss = self._stood(split, doubled), (1 + doubled) * self._loss
        won = first_bet + self._second_bet(split) if doubled else first_bet
        nets = Nets(
            np.where(first_bet > 0, np.minimum(won, self._limit), first_bet * loss), self._bust() * loss
        )
        nets.stood[-1] = nets.bust[-1] = 0  # The dealer has peeked.
        return nets

    def _second_bet(self, split: bool) -> Floats | int:
        """Return what a double adds to a win. Only the rows that lower a win act on it."""
        lowering = tuple(row for row in self.rules.pays if row.times < 1)
        return Payoffs(replace(self.rules, pays=lowering))._stood(split, True) if lowering else 1


class DerivedPayoffs(Payoffs):
    """Payoffs that are made from others, and let the same hands draw."""

    def __init__(self, source: Payoffs) -> None:
        super().__init__(source.rules)
        self._source = source

    def may_draw(self, split: bool) -> Flags:
        return self._source.may_draw(split)


class CappedPayoffs(DerivedPayoffs):
    """These are other payoffs, except that no win is worth more than `most` bets."""

    def __init__(self, source: Payoffs, most: float) -> None:
        super().__init__(source)
        self._most = most

    def _tabulate(self, split: bool, doubled: bool) -> Nets:
        return Nets(*(np.minimum(nets, self._most) for nets in self._source.nets(split, doubled)))


def judge_payoffs(rules: Rules, terms: Terms) -> TakePayoffs:
    """Return the judge's payoffs, in which a loss costs its chips and what it puts back into the bank."""
    return _payoffs(rules, terms.rows, terms.limit, 1 + terms.refill)


def bank_payoffs(rules: Rules, terms: Terms) -> TakePayoffs:
    """Return payoffs that count only what happens to the bank."""
    return _payoffs(rules, terms.rows, terms.limit, terms.refill)


_payoffs = lru_cache(maxsize=16)(TakePayoffs)  # Each holds up to 700 kB.
