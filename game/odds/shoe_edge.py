"""What the cards that are left are worth before a bet: exactly, and by the count."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.odds.chart import columns
from game.odds.chart_and_edge import canonical, house_edge
from game.odds.deal import Deal
from game.odds.hands import by_value
from game.odds.payoffs import payoffs_of
from game.odds.skew import Skew
from game.odds.switch import quick_net
from game.rules import InputError, Rules
from game.rules.cards import RANKS
from game.rules.counting import Count, left_after
from game.rules.counting.unbalanced import per_deck


class ShoeEdge(NamedTuple):
    """House edges with best play and no insurance. Positive favours the house."""

    true_count: float
    exact_percent: float | None  # None if too few cards are left to be sure of finishing a round
    estimate_percent: float


def shoe_edge(rules: Rules, count: Count, seen: Sequence[str]) -> ShoeEdge:
    """Work out the edge once the cards in `seen` are out. A table's first call takes a second or more."""
    count = count.for_bets
    true = count.after(seen, rules)[1]
    try:
        exact = house_edge(rules, [card[0] for card in seen]).optimal_percent
    except InputError:
        exact = None
    return ShoeEdge(true, exact, estimated_edge(rules, count, true))


def estimated_edge(rules: Rules, count: Count, true: float) -> float:
    """Estimate the edge at a true count: a fresh shoe's, plus the effect of removing each missing card."""
    fresh, size = house_edge(rules).optimal_percent, sum(rules.rank_counts)
    if rules.shuffle == "every-card":
        return fresh
    lacking = rules.rank_counts - Skew(count, rules.rank_counts).at(per_deck(count, rules, true))
    return fresh + float(lacking @ effects_of_removal(rules)) * (size - 1) / size


def gain_on_fresh_shoe(rules: Rules, mix: Sequence[float]) -> float:
    """Return what a bet of one gains with RANKS in these proportions, over best play from a fresh shoe.

    The edge is nearly linear in the proportions, so the average shoe of many bets stands for them all.
    What departing from the chart gains is left out, since each move's own value tells that.
    """
    fresh = house_edge(rules)
    departures = (fresh.basic_percent - fresh.optimal_percent) / 100
    if rules.shuffle != "cut-card":  # every bet is made on a fresh shoe
        return -departures
    cards = np.array(mix) * sum(rules.rank_counts) / sum(mix)
    at_first = _best_net(rules, rules.rank_counts) if rules.switch else -fresh.optimal_percent / 100
    return _best_net(rules, cards.tolist()) - at_first - departures


def _best_net(rules: Rules, cards: Sequence[int]) -> float:
    """Return what a bet of one nets with best play from these counts of RANKS.

    Hands that may switch are each solved as if alone, so compare the figure only with another of its kind.
    """
    payoffs, shoe = payoffs_of(canonical(rules)), by_value(rules, cards)
    deals = (Deal(payoffs, dealer, shoe) for dealers in columns(rules).values() for dealer in dealers)
    return sum(quick_net(deal) if rules.switch else deal.chance * deal.optimal() for deal in deals)


@lru_cache(maxsize=16)
def effects_of_removal(rules: Rules) -> tuple[float, ...]:
    """Return, for each of RANKS, how many points the house edge gains with one such card removed."""
    fresh = _best_net(rules, rules.rank_counts)
    return tuple(
        100 * (fresh - _best_net(rules, left_after(rank, rules))) if held else 0.0
        for rank, held in zip(RANKS, rules.rank_counts, strict=True)
    )
