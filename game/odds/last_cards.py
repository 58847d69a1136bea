"""The odds when the shoe may run dry within the hand, where the matrix method does not hold.

The last cards are walked one by one. After them come the discards, taken as independent draws.
"""

from collections.abc import Iterator
from functools import cache

from game.odds.dealer import TOTALS, blackjack_card
from game.odds.hands import Ints, Values, card_limit
from game.rules import Move, Rules

Counts = tuple[int, ...]
_Held = tuple[int, bool, int]  # a hand's hard total, whether it has an ace, and its number of cards
BLACKJACK, BUST = 0, 22  # beside the dealer's totals


def may_run_dry(rules: Rules, dealer: Values, unseen: Ints, cards: Values) -> bool:
    points = sum(value * count for value, count in enumerate(unseen.tolist(), 1))
    return rules.shuffle != "every-card" and points < 21 - sum(cards) + max(17 - sum(dealer), 0)


class LastCards:
    """Returns are as in `Tree`."""

    def __init__(self, rules: Rules, dealer: Values, unseen: Ints, discards: Ints) -> None:
        self.rules, self.dealer = rules, dealer
        self.unseen: Counts = tuple(unseen.tolist())
        self._discards: list[float] = (discards / discards.sum()).tolist()
        self._hole = int(rules.hole_card == "face-down")
        self._finish = cache(self._finish_dealer)
        self._best = cache(self._play_best)

    def values(self, cards: Values, doubles: bool) -> dict[Move, float]:
        """A split is valued as twice its first hand."""
        held, left = (sum(cards), 1 in cards, len(cards)), self.unseen
        alive = self._alive(left)
        returns = {
            Move.STAND: self._stand(held, left),
            Move.HIT: self._hit(held, left),
            Move.DOUBLE: self._double(held, left),
            Move.SURRENDER: alive / 2,
        }
        if len(cards) == 2 and cards[0] == cards[1]:
            returns[Move.SPLIT] = 2 * self._split_hand(cards[0], doubles) - alive
        self._finish.cache_clear()  # they refer back to self, so they would wait for the collector
        self._best.cache_clear()
        return {move: value / (alive or 1) - 1 for move, value in returns.items()}

    def dealer_ends(self, left: Counts) -> dict[int, float]:
        ends = dict.fromkeys([*TOTALS.tolist(), BLACKJACK, BUST], 0.0)
        ends |= self._finish(sum(self.dealer), 1 in self.dealer, left)
        ends[BLACKJACK] = self._blackjack(left)
        ends[21] -= ends[BLACKJACK]
        return ends

    def _draws(self, left: Counts, kept: int = 0) -> Iterator[tuple[int, float, Counts]]:
        """Each value, its chance and what is left after it. The player cannot draw the `kept` hole card."""
        cards = sum(left)
        for index, count in enumerate(left):
            if cards <= kept:
                yield index + 1, self._discards[index], left
            elif count:
                yield index + 1, count / cards, (*left[:index], count - 1, *left[index + 1 :])

    def _total(self, hard: int, ace: bool) -> tuple[int, bool]:
        soft = ace and hard <= 11 and self.rules.soft_aces
        return hard + 10 * soft, soft

    def _finish_dealer(self, hard: int, ace: bool, left: Counts) -> dict[int, float]:
        total, soft = self._total(hard, ace)
        if total > 17 or (total == 17 and not (soft and self.rules.dealer_hits_soft_17)):
            return {min(total, BUST): 1.0}
        ends: dict[int, float] = {}
        for value, chance, rest in self._draws(left):
            for end, share in self._finish(hard + value, ace or value == 1, rest).items():
                ends[end] = ends.get(end, 0.0) + chance * share
        return ends

    def _blackjack(self, left: Counts) -> float:
        wanted = blackjack_card(self.rules, self.dealer)
        return sum(chance for value, chance, _ in self._draws(left) if value == wanted)

    def _alive(self, left: Counts) -> float:
        return 1 - self._hole * self._blackjack(left)

    def _next(self, held: _Held, left: Counts) -> Iterator[tuple[float, _Held, Counts]]:
        """The draws that do not bust."""
        hard, ace, size = held
        for value, chance, rest in self._draws(left, self._hole):
            if hard + value <= 21:
                yield chance, (hard + value, ace or value == 1, size + 1), rest

    def _stand(self, held: _Held, left: Counts) -> float:
        if held[2] == self.rules.charlie:
            return 2 * self._alive(left)
        total = self._total(*held[:2])[0]
        ends = self.dealer_ends(left)
        taken = ends.pop(BLACKJACK) * (1 - self._hole) * (float(self.rules.dealer_blackjack_takes) - 1)
        won = sum(chance for end, chance in ends.items() if end < total or end == BUST)
        return 2 * won + ends.get(total, 0.0) - taken

    def _hit(self, held: _Held, left: Counts) -> float:
        return sum(chance * self._best(hand, rest) for chance, hand, rest in self._next(held, left))

    def _double(self, held: _Held, left: Counts) -> float:
        stood = sum(chance * self._stand(hand, rest) for chance, hand, rest in self._next(held, left))
        return 2 * stood - self._alive(left)

    def _play_best(self, held: _Held, left: Counts) -> float:
        if self._total(*held[:2])[0] == 21 or held[2] >= card_limit(self.rules):
            return self._stand(held, left)
        return max(self._stand(held, left), self._hit(held, left))

    def _split_hand(self, pair: int, doubles: bool) -> float:
        rules, returns = self.rules, 0.0
        for chance, hand, rest in self._next((pair, pair == 1, 1), self.unseen):
            total, soft = self._total(*hand[:2])
            if pair == 1 and not rules.hit_split_aces:
                returns += chance * self._stand(hand, rest)
            elif doubles and rules.double_after_split and total < 21 and rules.doubles(total, soft):
                returns += chance * max(self._best(hand, rest), self._double(hand, rest))
            else:
                returns += chance * self._best(hand, rest)
        return returns
