"""The choice between switching and keeping, and the house edge of a table that offers it.

The two hands' values are added, each solved with the other's cards out of the shoe.
"""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from game.odds import chart
from game.odds.chart import Row
from game.odds.deal import Deal
from game.odds.dealer import blackjack_card
from game.odds.hands import Floats, Ints, Values, full_shoe
from game.odds.payoffs import payoffs_of
from game.odds.plan import plan_of
from game.rules import Rules

Worths = Callable[[Deal], list[float]]  # the weighted net of each of a deal's starts


class Nets(NamedTuple):
    """What some deals add to the player's expected net, for each of the two bets."""

    optimal: float
    basic: float


class _Hands(NamedTuple):
    """The value of a hand, given the values of its two cards and then of the other hand's two."""

    kept: Floats
    switched: Floats  # A 21 is no blackjack here.


def column_nets(
    rules: Rules, dealers: list[Values], codes: dict[Row, str], points: Mapping[Row, int]
) -> Nets:
    """Return a column's share of the edge, with best play and by its codes and points.

    What the other hand's cards do to a hand is taken as the sum of what each would do alone.
    """
    optimal, basic, plan = 0.0, 0.0, plan_of(rules, codes)
    for dealer in dealers:
        if (deal := Deal(payoffs_of(rules), dealer)).chance:
            lacking = _lacking_one_card(deal)
            optimal += _net(deal, np.maximum(*_both(_hands(deal, lacking, Deal.optimal_starts))))
            kept, switched = _both(_hands(deal, lacking, lambda each: each.basic_starts(codes, plan)))
            basic += _net(deal, np.where(_switches(deal, points), switched, kept))
    return Nets(optimal, basic)


def quick_net(deal: Deal) -> float:
    """Return a deal's net for each bet with best play, but with each hand solved as if it were alone."""
    return _net(deal, np.maximum(*_both(_hands(deal, {}, Deal.optimal_starts))))


def _lacking_one_card(deal: Deal) -> dict[int, Deal]:
    """Solve the deal with no resplits: for the whole shoe (key 0), and without one card of each value."""
    rules = deal.rules
    if rules.shuffle == "every-card":
        return {}
    payoffs, shoe = payoffs_of(replace(rules, max_hands=min(rules.max_hands, 2))), full_shoe(rules)
    values = np.arange(1, len(shoe) + 1)
    return {
        int(out): Deal(payoffs, deal.cards, shoe - (values == out)) for out in (0, *values[deal.shoe > 0])
    }


def _hands(deal: Deal, lacking: Mapping[int, Deal], worths: Worths) -> _Hands:
    alone, without = _alone(deal, worths), {value: _alone(each, worths) for value, each in lacking.items()}
    effects = np.zeros((*alone.shape, len(deal.shoe)))
    for value in without.keys() - {0}:
        effects[..., value - 1] = np.nan_to_num(without[value] - without[0])
    kept, switched = np.nan_to_num(alone)[..., None, None] + effects[..., None] + effects[..., None, :]
    return _Hands(kept, switched)


def _alone(deal: Deal, worths: Worths) -> Floats:
    """Return the value of each two cards when kept, and when switched. It is NaN if they cannot be dealt."""
    kinds = np.arange(1, len(deal.shoe) + 1)
    values = np.array([np.where(kinds[:, None] + kinds > 21, -1.0, np.nan)] * 2)
    for start, net in zip(deal.starts, worths(deal), strict=True):
        if start.alive > 0:
            one, other = (value - 1 for value in start.cards)
            switched = deal.switched_21() if chart.is_blackjack(deal.rules, start.cards) else net
            values[:, one, other] = values[:, other, one] = net / start.alive, switched / start.alive
    return values


def _both(hands: _Hands) -> tuple[Floats, Floats]:
    """Return the two hands' total when they are kept and when they are switched, by the four cards dealt."""
    kept, switched = (each + each.transpose(2, 3, 0, 1) for each in hands)
    return kept, switched.transpose(0, 3, 2, 1)


def _switches(deal: Deal, points: Mapping[Row, int]) -> Ints:
    """Tell for each four cards whether the chart's points say to switch."""
    kinds = range(1, len(deal.shoe) + 1)
    alone = np.array(
        [
            [
                [chart.points_of(deal.rules, points, (one, other), switched) for other in kinds]
                for one in kinds
            ]
            for switched in (False, True)
        ]
    )
    kept, switched = _both(_Hands(*np.broadcast_to(alone[..., None, None], (2, *[len(kinds)] * 4))))
    return np.asarray(switched > kept)


def _net(deal: Deal, totals: Floats) -> float:
    """Average the two hands' totals over every four cards, with the rounds that the peek ends."""
    rules, shoe = deal.rules, deal.shoe
    takes, cards = rules.shuffle != "every-card", np.indices(totals.shape)
    chances = np.ones(totals.shape)
    for place, card in enumerate(cards):
        gone = (cards[:place] == card).sum(axis=0)
        chances *= np.maximum(shoe[card] - gone * takes, 0) / (shoe.sum() - place * takes)
    peeked: Floats | float = float(rules.blackjack == "both" and sorted(deal.cards) == [1, 10])
    if (wanted := blackjack_card(rules, deal.cards)) and rules.peeks(deal.cards[0]):
        peeked = (shoe[wanted - 1] - (cards == wanted - 1).sum(axis=0) * takes) / (shoe.sum() - 4 * takes)
    kinds = range(1, len(shoe) + 1)
    alone = np.array([[deal.against_peeked_blackjack((one, other)) for other in kinds] for one in kinds])
    ended = alone[:, :, None, None] + alone
    return deal.chance * float((chances * (peeked * ended + (1 - peeked) * totals)).sum()) / 2
