"""The odds of Versus: what a shoe is worth with a row to draft from, and advice with a sleeve card."""

from functools import lru_cache
from itertools import product

import numpy as np

from game.odds.advice import advise
from game.odds.deal import Deal
from game.odds.hands import Floats, by_value
from game.odds.payoffs import payoffs_of
from game.odds.position import move_values
from game.rules import Move, Position, Rules
from game.rules.advice import GOOD_WITHIN, Advice
from game.rules.hand import SWAPS
from game.rules.tour.question import Question
from game.rules.tour.terms import Terms
from game.rules.versus.draft import ShoeOdds

_VALUES = range(1, 11)


@lru_cache(maxsize=4)
def shoe_odds(rules: Rules, unseen: tuple[int, ...], row: int) -> ShoeOdds:
    """Solve every deal from a shoe with these counts of RANKS, for a row of this many cards."""
    payoffs, shoe = payoffs_of(rules), by_value(rules, unseen)
    worths = dict.fromkeys(product(_VALUES, _VALUES, _VALUES), 0.0)
    plain = gain = 0.0
    for dealer in (value for value in _VALUES if shoe[value - 1]):
        deal = Deal(payoffs, (dealer,), shoe)
        starts = [start for start in deal.starts if start.alive > 0]
        for (first, second), _row, alive, nets in starts:
            worths[dealer, first, second] = worths[dealer, second, first] = max(nets.values()) / alive
        plain += deal.chance * deal.optimal()
        for (first, second), _row, alive, _nets in starts:
            swapped = [max(worths[dealer, first, card], worths[dealer, card, second]) for card in _VALUES]
            gains = np.maximum(np.array(swapped) - worths[dealer, first, second], 0)
            left = np.maximum(shoe - payoffs.hands.count((dealer, first, second)), 0)
            gain += deal.chance * alive * _mean_best(gains, left.astype(float), row)
    return ShoeOdds(worths, plain, plain + gain)


def _mean_best(gains: Floats, counts: Floats, row: int) -> float:
    """Return the mean of the greatest gain among `row` cards that are drawn from these counts."""
    order = np.argsort(gains)
    no_better = np.cumsum(counts[order])[:, None] - np.arange(row)
    all_no_better = np.prod(np.maximum(no_better, 0) / no_better[-1], axis=1)
    return float(gains[order] @ np.diff(all_no_better, prepend=0))


def advise_with_sleeve(position: Position, sleeve: str) -> Advice:
    """Advise as `advise` does, and value the swaps too. A swap that gains replaces the chart's move."""
    plain = position._replace(moves=tuple(move for move in position.moves if move not in SWAPS))
    advice, question = advise(plain), Question(plain, Terms(), sleeve)
    swaps = {swap: _worth(question.after_swap(swap).position) for swap in question.swaps}
    with_swaps = advice._replace(values=advice.values | swaps)
    if with_swaps.values[with_swaps.best] - advice.values[advice.best] > GOOD_WITHIN:
        return with_swaps._replace(book=with_swaps.best, exceptions=())
    return with_swaps


def _worth(position: Position) -> float:
    blackjack = position.moves == (Move.STAND,)
    return float(position.rules.blackjack_pays) if blackjack else max(move_values(position).values())
