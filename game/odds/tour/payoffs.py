"""What every finished hand is worth to the Tour's judge. It tabulates `TourRound` and its take."""

from dataclasses import replace
from functools import lru_cache
from typing import Any

import numpy as np

from game.odds.hands import Flags, Floats, Values
from game.odds.payoffs import Nets, Payoffs, Stake, dealer_ends, payoffs_of
from game.rules import Rules
from game.rules.pays import DEALER_BUST, NOT_COMPARED, Win
from game.rules.tour.rows import Row
from game.rules.tour.terms import Count, Result, Terms, with_split_shares

# These are the only rules that decide how a finished hand of the Tour ends.
_SETTLING = "ties", "charlie", "blackjack_pays", "dealer_22", "dealer_stands_on"


class _Endings:
    """How each hand ends against each of the dealer's ends before any charm acts, and which rows it meets."""

    def __init__(self, rules: Rules, split: bool, doubled: bool) -> None:
        plain = payoffs_of(rules)
        hands, nets = plain.hands, plain.nets(split, False).stood
        self.base = nets.max(axis=0)  # What each hand's plain win takes.
        self.wins, self.losses = nets > 0, nets < 0
        blackjack = (hands.size == 2) & (hands.total == 21) & (not split)
        ends = np.minimum(dealer_ends(rules), DEALER_BUST)[:, None]
        dealer = np.where(blackjack | (hands.size == rules.charlie), NOT_COMPARED, ends)
        self._facts = Win(
            hands.counts.T, hands.total, hands.size, hands.soft, doubled, split, blackjack, dealer
        )
        self._met: dict[Row, Any] = {}

    def met(self, row: Row) -> Any:
        """Return how often each hand meets the row, or None if no hand does."""
        condition = _condition(row)
        if condition not in self._met:
            count = np.asarray(condition.count(self._facts), np.int8)
            self._met[condition] = count if count.any() else None
        return self._met[condition]


@lru_cache(maxsize=1024)
def _condition(row: Row) -> Row:
    """Strip a row of its source and its amount, which a store changes in nearly every round."""
    return replace(row, name=Row.name, link="", adds=Row.adds, times=Row.times)


@lru_cache(maxsize=32)
def _settling(rules: Rules) -> Rules:
    return Rules(**{key: getattr(rules, key) for key in _SETTLING})


_endings = lru_cache(maxsize=16)(_Endings)


class TourPayoffs(Payoffs):
    tells_cards_apart = True

    def may_draw(self, split: bool) -> Flags:
        """Flag the hands that may draw. These include a soft 21, unless it is a blackjack."""
        hands = self.hands
        return (hands.total < 21) | (hands.soft & (split | (hands.size > 2)))

    def ended(self, cards: Values, split: bool, stake: Stake) -> Floats:
        """Return the net, for each of the dealer's ends, of a finished hand, which may be bust."""
        nets = self.staked(split, stake)
        return nets.bust if sum(cards) > 21 else nets.stood[:, self.hands.row(cards)]


class TakePayoffs(TourPayoffs):
    """A win is worth its take, up to any `limit`, and a loss costs `loss` for each of the player's bets."""

    def __init__(
        self,
        rules: Rules,
        rows: tuple[Row, ...],
        saves: tuple[Row, ...],
        counts: tuple[Count, ...],
        stands_from: int,
        limit: float,
        loss: int,
    ) -> None:
        super().__init__(rules)
        self._rows, self._saves, self._counts = rows, saves, counts
        self.stands_from, self._limit, self._loss = stands_from, limit, loss
        self.surrendered = self.surrendered * loss + self.counted(Result.SURRENDER, False, False)

    def counted(self, result: Result, split: bool, doubled: bool) -> float:
        """Return the counts for a hand that is not compared. A charm cannot ask for such a hand's cards."""
        facts = Win([0] * 10, 0, 0, False, doubled, split, False, NOT_COMPARED)
        return sum(float(bets) for ends, row, bets in self._counts if ends is result and row.count(facts))

    def _tabulate_stake(self, split: bool, stake: Stake, suit: str) -> Nets:
        doubled, cost = stake.doubles > 0, self._loss * (stake.bets - stake.free)
        endings = _endings(_settling(self.rules), split, doubled)
        wins, losses = endings.wins, endings.losses
        for row in self._saves:
            if (met := endings.met(row)) is not None:
                losses = losses & (met == 0)
        stood = wins * self._takes(endings, split, doubled) - losses * float(cost)
        if self._counts:
            ended = {Result.WIN: wins, Result.LOSE: losses, Result.PUSH: ~(wins | losses)}
            for result, row, bets in self._counts:
                if result in ended and (met := endings.met(row)) is not None:
                    stood += ended[result] * (float(bets) * (met > 0))
        bust = np.full(len(stood), self.counted(Result.BUST, split, doubled) - cost, float)
        stood[-1] = bust[-1] = 0  # The dealer has peeked.
        return Nets(stood, bust)

    def _takes(self, endings: _Endings, split: bool, doubled: bool) -> Floats:
        """Follow `count_take`: the rows in order, then a double's bet, what lowers a win, and the limit."""
        rows = with_split_shares(self._rows) if split else self._rows
        takes: Floats = endings.base
        lowered: Floats | float = 1.0
        for row in rows:
            if (met := endings.met(row)) is None:
                continue
            if row.adds:
                takes = takes + float(row.adds) * met
            elif (times := float(row.times)) < 1:
                lowered = lowered * _powers(times, met)
            else:
                takes = takes * _powers(times, met)
        takes = (takes + doubled) * lowered
        return np.minimum(takes, self._limit) if self._limit else takes


_EXPONENTS = np.arange(22)


def _powers(times: float, met: Any) -> Floats:
    powers: Floats = (times**_EXPONENTS).take(met)
    return powers


class DerivedPayoffs(TourPayoffs):
    """Payoffs that are made from others, and let the same hands draw and stand."""

    def __init__(self, source: TourPayoffs) -> None:
        super().__init__(source.rules)
        self._source, self.stands_from = source, source.stands_from
        self.surrendered = 0.0


def judge_payoffs(rules: Rules, terms: Terms, most: float = 0) -> TakePayoffs:
    """Return the judge's payoffs, in which a loss costs its chips and what it puts back into the bank.

    With `most`, no win takes more than so many bets.
    """
    limit = min(filter(None, (terms.limit, most)), default=0)
    return _payoffs(rules, terms.rows, terms.saves, terms.counts, terms.stands_from, limit, 1 + terms.refill)


def bank_payoffs(rules: Rules, terms: Terms) -> TakePayoffs:
    """Return payoffs that count only what happens to the bank."""
    return _payoffs(rules, terms.rows, terms.saves, (), terms.stands_from, terms.limit, terms.refill)


_payoffs = lru_cache(maxsize=16)(TakePayoffs)  # Each holds up to 700 kB.
