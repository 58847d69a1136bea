"""The chance that a round nets at least so much, for a round that must break the bank."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from game.odds.hands import Floats, values_of
from game.odds.payoffs import Nets, Payoffs, payoffs_of
from game.odds.position import solve
from game.odds.tour.seen import split_hand, values_with_next
from game.rules import Move, Position, Rules
from game.rules.tour.question import Question

_WORST_LOSS = 2  # of one hand, doubled


class _Reaching(Payoffs):
    """A finished hand is worth 1 against the ends at which it nets `short`, and 0 against the others."""

    def __init__(self, rules: Rules, short: Floats) -> None:
        super().__init__(rules)
        self._short = short - 1e-9

    def _tabulate(self, split: bool, doubled: bool) -> Nets:
        nets = payoffs_of(self.rules).nets(split, doubled)
        reached = Nets(
            (nets.stood >= self._short[:, None]).astype(float), (nets.bust >= self._short).astype(float)
        )
        reached.stood[-1] = reached.bust[-1] = 0  # the dealer has peeked
        return reached


class _FirstOfTwo(Payoffs):
    """A finished hand is worth the chance that the hand after it makes up the rest."""

    def __init__(self, position: Position, short: Floats, spare_bets: int) -> None:
        super().__init__(position.rules)
        self._position, self._short, self._spare_bets = position, short, spare_bets
        self._second = lru_cache(maxsize=None)(self._solve_second)

    def _tabulate(self, split: bool, doubled: bool) -> Nets:
        nets = payoffs_of(self.rules).nets(True, doubled)
        holds_pair = self.hands.counts[:, self.rules.value(self._position.player[0]) - 1] > 0
        worth = np.zeros(len(holds_pair))
        for row in np.flatnonzero(holds_pair):
            worth[row] = self._worth(nets.stood[:, row], doubled)
        played = (np.arange(len(nets.bust)) < len(nets.bust) - 1) * 1.0  # all ends but a blackjack
        return Nets(np.outer(played, worth), played * self._worth(nets.bust, doubled))

    def _worth(self, net: Floats, doubled: bool) -> float:
        short = np.maximum(self._short - net, -_WORST_LOSS)
        return self._second(tuple(short.tolist()), self._spare_bets - doubled > 0)

    def _solve_second(self, short: tuple[float, ...], may_double: bool) -> float:
        return split_hand(_Reaching(self.rules, np.array(short)), self._position, may_double=may_double)


def chances_of_reaching(question: Question, position: Position, needed: float) -> dict[Move, float]:
    """For each move, with the best play after it. `needed` is in stakes of this hand."""
    rules = position.rules
    short = needed - _nets_of(rules, question.finished)
    plain = position._replace(moves=tuple(move for move in position.moves if move is not Move.SPLIT))
    payoffs = (
        _FirstOfTwo(position, short, position.spare_bets) if question.waiting else _Reaching(rules, short)
    )
    if question.next_card:
        chances = values_with_next(payoffs, plain, question.next_card, last_hand=not question.waiting)
        if question.waiting:  # a stand leaves the card to the next hand
            rest = _Reaching(rules, short - _nets_of(rules, [(position.player, False)]))
            chances[Move.STAND] = split_hand(
                rest, position, question.next_card, may_double=position.spare_bets > 0
            )
    else:
        chances = solve(payoffs, plain)[0]
    if Move.SPLIT in position.moves:
        first = _FirstOfTwo(position, short, position.spare_bets - 1)
        chances[Move.SPLIT] = split_hand(
            first, position, question.next_card, may_double=position.spare_bets > 1
        )
    return {move: chances[move] if chances[move] > 1e-12 else 0.0 for move in position.moves}


def _nets_of(rules: Rules, finished: Sequence[tuple[str, bool]]) -> Floats:
    """What the split hands that are done come to together, against each of the dealer's ends."""
    payoffs = payoffs_of(rules)
    total = np.zeros_like(payoffs.nets(False, False).bust)
    for ranks, doubled in finished:
        total += payoffs.finished(values_of(rules, ranks), True, doubled)
    return total
