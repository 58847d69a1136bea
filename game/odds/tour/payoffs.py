"""What every finished hand is worth to the Tour's judge. It tabulates `TourRound` and its take."""

from dataclasses import replace
from functools import lru_cache
from typing import Any

import numpy as np

from game.odds.hands import Flags, Floats, Ints, Values
from game.odds.payoffs import Nets, Payoffs, Stake, dealer_ends, payoffs_of
from game.rules import Rules
from game.rules.pays import DEALER_BUST, NOT_COMPARED, Win
from game.rules.tour.rows import Row
from game.rules.tour.terms import Count, Result, Terms, with_split_shares

NOT_OF_PLAY = "name", "min_bet", "max_bet", "shoe"


class _Endings:
    """How each hand ends against each of the dealer's ends before any charm acts, and which rows it meets."""

    def __init__(self, rules: Rules, split: bool, doubled: bool) -> None:
        plain = payoffs_of(rules)
        hands, nets = plain.hands, plain.nets(split, False).stood
        self.wins, self.losses, most = nets > 0, nets < 0, nets.max(axis=0)
        self.base = nets if (self.wins & (nets != most)).any() else most  # What a plain win takes.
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
def _play(rules: Rules) -> Rules:
    """Strip the rules of what differs from table to table and changes no move, so that caches are shared."""
    return replace(rules, **{key: getattr(Rules, key) for key in NOT_OF_PLAY})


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

    def weigh(self, split: bool, stake: Stake, rows: Ints, ends: Floats) -> tuple[Floats, Floats]:
        """Return what each of these rows nets if it stands, and if it were bust, weighted by its `ends`."""
        stood, bust = self.staked(split, stake)
        return np.add.reduce(stood[:-1].take(rows, 1) * ends), bust[:-1] @ ends


class TakePayoffs(TourPayoffs):
    """A win is worth its take, up to any `limit`, and a loss costs `loss` for each of the player's bets."""

    def __init__(
        self,
        rules: Rules,
        rows: tuple[Row, ...],
        saves: tuple[Row, ...],
        counts: tuple[Count, ...],
        stands_from: int,
        limit: int,
        loss: int,
    ) -> None:
        super().__init__(rules)
        self._rows, self._saves, self._counts = rows, saves, counts
        self._known_counts: dict[tuple[bool, bool], Floats | float] = {}
        self.stands_from, self._limit, self._loss = stands_from, limit, loss
        self.surrendered = self.surrendered * loss + self.counted(Result.SURRENDER, False, False)

    def counted(self, result: Result, split: bool, doubled: bool) -> float:
        """Return the counts for a hand that is not compared. A charm cannot ask for such a hand's cards."""
        facts = Win([0] * 10, 0, 0, False, doubled, split, False, NOT_COMPARED)
        return sum(float(bets) for ends, row, bets in self._counts if ends is result and row.count(facts))

    def counts_of(self, split: bool, doubled: bool) -> Floats | float:
        """Return the counts for each hand that stands, by the dealer's end."""
        if (split, doubled) not in self._known_counts:
            endings = _endings(self.rules, split, doubled)
            wins, losses = endings.wins, self._losses(endings)
            counted: Floats | float = 0.0
            for result, ended in (Result.WIN, wins), (Result.LOSE, losses), (Result.PUSH, ~(wins | losses)):
                met = ((endings.met(row), bets) for ends, row, bets in self._counts if ends is result)
                if parts := [float(bets) * (count > 0) for count, bets in met if count is not None]:
                    counted = counted + ended * sum(parts)
            self._known_counts[split, doubled] = counted
        return self._known_counts[split, doubled]

    def _losses(self, endings: _Endings) -> Flags:
        losses = endings.losses
        for row in self._saves:
            if (met := endings.met(row)) is not None:
                losses = losses & (met == 0)
        return losses

    def _tabulate_stake(self, split: bool, stake: Stake, suit: str) -> Nets:
        doubled, cost = stake.doubles > 0, self._loss * (stake.bets - stake.free)
        endings = _endings(self.rules, split, doubled)
        stood = np.where(endings.wins, self._takes(endings, split, doubled), 0.0)
        np.copyto(stood, -cost, where=self._losses(endings))
        if self._counts:
            stood += self.counts_of(split, doubled)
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
        vars(self).update(vars(source), _known={}, _known_stakes={})  # Working these out again is slow.
        self._source, self.surrendered = source, 0.0


class CappedPayoffs(DerivedPayoffs):
    """These are the judge's payoffs, except that no win takes more than `most` bets.

    A bank breaks only once, so the hands of a split that is still to be made share that limit.
    """

    def __init__(self, source: TakePayoffs, most: float, has_split: bool) -> None:
        super().__init__(source)
        self._counts_of, self.surrendered = source.counts_of, source.surrendered
        self._most, self._most_after_split = most, most if has_split else max(most / 2, 1)

    def _tabulate_stake(self, split: bool, stake: Stake, suit: str) -> Nets:
        stood, bust = self._source.staked(split, stake)
        most = self._most_after_split if split else self._most
        capped = np.minimum(stood, most + self._counts_of(split, stake.doubles > 0))
        capped[-1] = 0
        return Nets(capped, bust)


class _InChips(DerivedPayoffs):
    """What a finished hand does to the bank, rounded up to whole chips as a take is."""

    def __init__(self, in_bets: TourPayoffs, bet: int) -> None:
        super().__init__(in_bets)
        self._bet = bet

    def _tabulate_stake(self, split: bool, stake: Stake, suit: str) -> Nets:
        return Nets(*(np.ceil(bets * self._bet - 1e-9) for bets in self._source.staked(split, stake)))


def judge_payoffs(rules: Rules, terms: Terms) -> TakePayoffs:
    """Return the judge's payoffs, in which a loss costs its chips and what it puts back into the bank."""
    rows, saves, counts, limit = terms.rows, terms.saves, terms.counts, terms.limit
    return _payoffs(_play(rules), rows, saves, counts, terms.stands_from, limit, 1 + terms.refill)


@lru_cache(maxsize=2)
def bank_payoffs(rules: Rules, terms: Terms, bet: int) -> TourPayoffs:
    """Return payoffs that count only what happens to the bank, in whole chips."""
    rows, saves = terms.rows, terms.saves
    return _InChips(
        TakePayoffs(_play(rules), rows, saves, (), terms.stands_from, terms.limit, terms.refill), bet
    )


_payoffs = lru_cache(maxsize=16)(TakePayoffs)  # Each holds up to 700 kB.
