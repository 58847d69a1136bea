"""The odds when the shoe may run dry within the hand, where the matrix method does not hold.

The last cards are walked one by one. After them come the discards, taken as independent draws.
"""

from collections import defaultdict
from collections.abc import Callable
from functools import cache, partial

import numpy as np

from game.odds.dealer import blackjack_card
from game.odds.hands import Floats, Ints, Values, card_limit
from game.odds.payoffs import Payoffs, dealer_ends
from game.rules import Move, Rules

Counts = tuple[int, ...]
_MOST_POINTS = 32  # more than a dealer can reach


def may_run_dry(rules: Rules, dealer: Values, unseen: Ints, room: int) -> bool:
    """Tell whether the shoe may run out during a hand that has `room` for this many more points."""
    points = sum(value * count for value, count in enumerate(unseen.tolist(), 1))
    hole = len(unseen) if room and rules.hole_card == "face-down" else 0  # the hole card's highest value
    return rules.shuffle != "every-card" and points < room + max(rules.dealer_stands_on - sum(dealer), hole)


class LastCards:
    """Solves a hand card by card. A hand is a row of `Hands`, and nets are not yet divided for the peek."""

    def __init__(self, payoffs: Payoffs, dealer: Values, unseen: Ints, discards: Ints) -> None:
        self._payoffs, self._rules, self._hands, self._dealer = payoffs, payoffs.rules, payoffs.hands, dealer
        self._unseen: Counts = tuple(unseen.tolist())
        self._discards: list[float] = (discards / discards.sum()).tolist()
        self._hole = int(self._rules.hole_card == "face-down")
        self._wanted = blackjack_card(self._rules, dealer)
        self._dealer_ends = dealer_ends(self._rules)
        self._stops = [[self._stop(hard, ace) for hard in range(_MOST_POINTS)] for ace in (False, True)]
        self._may_draw = [payoffs.may_draw(split) for split in (False, True)]
        self._draws = cache(self._list_draws)
        self._finish = cache(self._finish_dealer)
        self._ends = cache(self._find_ends)
        self._best = cache(self._play_best)

    def nets(self, cards: Values, moves: tuple[Move, ...], split: bool, doubles: bool) -> dict[Move, float]:
        """Return each move's net. A split counts as twice its first hand, which may double if `doubles`."""
        row, left = self._hands.row(cards), self._unseen
        lost_bet = self._blackjack(left) * (self._rules.original_bets_only and not split)
        ways: dict[Move, Callable[[], float]] = {
            Move.STAND: lambda: self._stand(split, False, row, left),
            Move.HIT: lambda: self._hit(split, row, left),
            Move.DOUBLE: lambda: self._double(split, row, left),
            Move.SPLIT: lambda: 2 * self._split_hand(cards[0], doubles) - lost_bet,
        }
        nets = {move: ways[move]() for move in moves if move in ways}
        for known in self._draws, self._finish, self._ends, self._best:
            known.cache_clear()  # The caches refer back to self, so only the collector would free them.
        return nets

    def ends(self) -> Floats:
        """Return the chance of each of `dealer_ends`."""
        return self._ends(self._unseen)

    def _find_ends(self, left: Counts) -> Floats:
        found = self._finish(sum(self._dealer), 1 in self._dealer, left)
        ends = np.array([found.get(end, 0.0) for end in self._dealer_ends])
        ends[-1] = self._blackjack(left)
        ends[self._dealer_ends.index(21)] -= ends[-1]  # a blackjack was among the 21s
        return ends

    def _list_draws(self, left: Counts, kept: int) -> list[tuple[int, float, Counts]]:
        """List each value, its chance and what is left after it. The `kept` hole card cannot be drawn."""
        cards = sum(left)
        if cards <= kept:
            return [(value, chance, left) for value, chance in enumerate(self._discards, 1) if chance]
        return [
            (index + 1, count / cards, (*left[:index], count - 1, *left[index + 1 :]))
            for index, count in enumerate(left)
            if count
        ]

    def _finish_dealer(self, hard: int, ace: bool, left: Counts) -> dict[int, float]:
        if end := self._stops[ace][hard]:
            return {end: 1.0}
        ends: dict[int, float] = defaultdict(float)
        for value, chance, rest in self._draws(left, 0):
            if end := self._stops[ace or value == 1][hard + value]:
                ends[end] += chance
            else:
                for end, share in self._finish(hard + value, ace or value == 1, rest).items():
                    ends[end] += chance * share
        return ends

    def _stop(self, hard: int, ace: bool) -> int:
        """Return the total that the dealer stops on, or 0 for a hand that draws."""
        soft = ace and hard <= 11 and self._rules.soft_aces
        total = hard + 10 * soft
        return 0 if self._rules.dealer_draws(total, soft) else min(total, self._dealer_ends[-2])

    def _blackjack(self, left: Counts) -> float:
        if not self._wanted:
            return 0.0
        return left[self._wanted - 1] / sum(left) if any(left) else self._discards[self._wanted - 1]

    def _bust(self, by_end: Floats, left: Counts) -> float:
        """Return the net of a bust hand, which depends only on whether the dealer has a blackjack."""
        blackjack = self._blackjack(left)
        return blackjack * by_end.item(-1) + (1 - blackjack) * by_end.item(0)

    def _take_card(self, row: int, left: Counts, bust: Floats, then: Callable[[int, Counts], float]) -> float:
        net, after = 0.0, self._hands.after[row].tolist()
        for value, chance, rest in self._draws(left, self._hole):
            if after[value - 1] == self._hands.bust:
                net += chance * self._bust(bust, rest)
            else:
                hand = after[value - 1]
                net += chance * then(hand if self._rules.pays else self._hands.alike[hand], rest)
        return net

    def _stand(self, split: bool, doubled: bool, row: int, left: Counts) -> float:
        return float(self._ends(left) @ self._payoffs.nets(split, doubled).stood[:, row])

    def _hit(self, split: bool, row: int, left: Counts) -> float:
        return self._take_card(row, left, self._payoffs.nets(split, False).bust, partial(self._best, split))

    def _double(self, split: bool, row: int, left: Counts) -> float:
        bust = self._payoffs.nets(split, True).bust
        return self._take_card(row, left, bust, partial(self._stand, split, True))

    def _play_best(self, split: bool, row: int, left: Counts) -> float:
        stand = self._stand(split, False, row, left)
        if not self._may_draw[split][row] or self._hands.size[row] >= card_limit(self._rules):
            return stand
        return max(stand, self._hit(split, row, left))

    def _split_hand(self, pair: int, doubles: bool) -> float:
        rules, hands = self._rules, self._hands

        def play(row: int, left: Counts) -> float:
            total, soft = int(hands.total[row]), bool(hands.soft[row])
            if pair == 1 and not rules.hit_split_aces:
                return self._stand(True, False, row, left)
            if (
                doubles
                and rules.double_after_split
                and self._may_draw[True][row]
                and rules.doubles(total, soft)
            ):
                return max(self._best(True, row, left), self._double(True, row, left))
            return self._best(True, row, left)

        return self._take_card(hands.row((pair,)), self._unseen, self._payoffs.nets(True, False).bust, play)
