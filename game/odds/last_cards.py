"""The odds when the shoe may run dry within the hand, where the matrix method does not hold.

The last cards are walked one by one. After them come the discards, taken as independent draws.
"""

from collections import defaultdict
from collections.abc import Callable
from functools import cache, partial

import numpy as np

from game.odds.dealer import blackjack_card
from game.odds.hands import Floats, Ints, Values, card_limit
from game.odds.payoffs import Payoffs, Stake, dealer_ends
from game.odds.split import Pair, gets_one_card
from game.odds.suits import Flush, flushes
from game.odds.tree import Holding
from game.rules import Move, Rules

Counts = tuple[int, ...]
_MOST_POINTS = 32  # more than a dealer can reach


def may_run_dry(rules: Rules, dealer: Values, unseen: Ints, room: int) -> bool:
    """Tell whether the shoe may run out during a hand that has `room` for this many more points."""
    points = sum(value * count for value, count in enumerate(unseen.tolist(), 1))
    hole = len(unseen) if room and rules.hides_a_card else 0  # the hole card's highest value
    return rules.shuffle != "every-card" and points < room + max(rules.dealer_stands_on - sum(dealer), hole)


class _Hand:
    """All that bears on a hand besides its row. Equal ones are one object, so it is quick to look up."""

    def __init__(self, payoffs: Payoffs, holding: Holding, flush: Flush | None) -> None:
        self.holding, self.flush = holding, flush
        self.nets = payoffs.staked(holding.split, holding.stake, flush.suit if flush else "")
        rules, doubled = payoffs.rules, holding.stake.doubles
        self.gives_up = rules.rescue if doubled else rules.surrender_after_hit and not holding.split
        self.doubles_late = doubled < rules.max_doubles if doubled else rules.double_after_hit
        self.has_choices = not holding.one_card and (not doubled or self.gives_up or self.doubles_late)


class LastCards:
    """Solves a hand card by card. A hand is a row of `Hands`, and nets are not yet divided for the peek."""

    def __init__(self, payoffs: Payoffs, dealer: Values, unseen: Ints, discards: Ints) -> None:
        self._payoffs, self._rules, self._hands, self._dealer = payoffs, payoffs.rules, payoffs.hands, dealer
        self._unseen: Counts = tuple(unseen.tolist())
        self._discards: list[float] = (discards / discards.sum()).tolist()
        self._hole = int(self._rules.hides_a_card)
        self._wanted = blackjack_card(self._rules, dealer)
        self._dealer_ends = dealer_ends(self._rules)
        self._stops = [[self._stop(hard, ace) for hard in range(_MOST_POINTS)] for ace in (False, True)]
        self._may_draw = [payoffs.may_draw(split) for split in (False, True)]
        self._draws = cache(self._list_draws)
        self._finish = cache(self._finish_dealer)
        self._ends = cache(self._find_ends)
        self._best = cache(self._play_best)
        self._hand = cache(partial(_Hand, payoffs))

    def nets(self, cards: Values, moves: tuple[Move, ...], holding: Holding, pair: Pair) -> dict[Move, float]:
        """Return each move's net. A split counts as two hands that each draw first, with no resplit."""
        row, left, hands = (
            self._hands.row(cards),
            self._unseen,
            self._by_suit(holding, cards, pair.suits, pair),
        )
        ways = {Move.STAND: self._stand, Move.HIT: self._hit, Move.DOUBLE: self._double}
        nets = {
            move: sum(chance * ways[move](hand, row, left) for chance, hand in hands)
            for move in moves
            if move in ways
        }
        if Move.SPLIT in moves:
            lost_bet = self._blackjack(left) * (self._rules.original_bets_only and not holding.split)
            nets[Move.SPLIT] = self._split(cards[0], pair) - lost_bet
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

    def _by_suit(self, holding: Holding, cards: Values, suits: str, pair: Pair) -> list[tuple[float, _Hand]]:
        """List the hand as each flush that it may be, and as mixed, with the chance of each."""
        found = flushes(self._payoffs, pair.unseen_suits, cards, suits)
        mixed = 1 - sum(flush.chance for flush in found), self._hand(holding, None)
        return [mixed, *((flush.chance, self._hand(holding, flush._replace(chance=1))) for flush in found)]

    def _take_card(
        self, hand: _Hand, row: int, left: Counts, then: Callable[[_Hand, int, Counts], float]
    ) -> float:
        net, after, flush = 0.0, self._hands.after[row].tolist(), hand.flush
        for value, chance, rest in self._draws(left, self._hole):
            if (drawn := after[value - 1]) == self._hands.bust:
                net += chance * self._bust(hand.nets.bust, rest)
            elif flush:
                keeps, suited = flush.keeps(value), flush.after(value)._replace(chance=1)
                net += chance * keeps * then(self._hand(hand.holding, suited), drawn, rest)
                net += chance * (1 - keeps) * then(self._hand(hand.holding, None), drawn, rest)
            else:
                net += chance * then(
                    hand, drawn if self._payoffs.tells_cards_apart else self._hands.alike[drawn], rest
                )
        return net

    def _stand(self, hand: _Hand, row: int, left: Counts) -> float:
        return float(self._ends(left) @ hand.nets.stood[:, row])

    def _hit(self, hand: _Hand, row: int, left: Counts) -> float:
        return self._take_card(hand, row, left, self._best)

    def _double(self, hand: _Hand, row: int, left: Counts) -> float:
        return self._hit(self._hand(hand.holding.doubled(self._doubles_free(row)), hand.flush), row, left)

    def _doubles_free(self, row: int) -> bool:
        hands = self._hands
        return self._rules.doubles_free(int(hands.total[row]), bool(hands.soft[row]), int(hands.size[row]))

    def _may_double(self, holding: Holding, row: int) -> bool:
        rules, hands = self._rules, self._hands
        if holding.spare < holding.stake.bets and not self._doubles_free(row):
            return False
        allowed = rules.double_after_split or not holding.split
        return bool(holding.stake.doubles) or (
            allowed and rules.doubles(int(hands.total[row]), bool(hands.soft[row]))
        )

    def _play_best(self, hand: _Hand, row: int, left: Counts) -> float:
        """Return the net of the best move for a hand that has just taken a card."""
        best, holding, size = self._stand(hand, row, left), hand.holding, self._hands.size[row]
        if not (hand.has_choices and self._may_draw[holding.split][row]) or size >= card_limit(self._rules):
            return best
        if not holding.stake.doubles:
            hit = self._hit(hand, row, left)
            best = hit if self._hands.total[row] < self._payoffs.stands_from else max(best, hit)
        if (hand.doubles_late or size == 2) and self._may_double(holding, row):
            best = max(best, self._double(hand, row, left))
        if hand.gives_up:
            alive = 1 - self._blackjack(left) * self._payoffs.peeked
            best = max(best, alive * self._payoffs.surrendered * holding.stake.bets)
        return best

    def _split(self, value: int, pair: Pair) -> float:
        free, row, net = self._rules.splits_free(value), self._hands.row((value,)), 0.0
        spare, one_card = max(pair.spare - (not free), 0), gets_one_card(self._rules, value)
        for place, on_the_house in enumerate((pair.free, free)):
            holding = Holding(True, Stake(0, on_the_house), spare, one_card)
            for chance, hand in self._by_suit(holding, (value,), pair.suits[place : place + 1], pair):
                net += chance * self._hit(hand, row, self._unseen)
        return net
