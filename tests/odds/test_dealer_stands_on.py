"""A dealer who stands on 16 or 18: the chart, the edge, and how the table is described."""

from itertools import combinations_with_replacement

import pytest

from game.odds import basic_chart, house_edge, move_values, play_key
from game.odds.setup import set_up
from game.rules import make_rules
from game.words.rule_names import rule_summary

SHOE = {**dict.fromkeys("23489JQK", 0), "A": 4, "6": 8, "7": 8, "5": 4, "T": 12}


@pytest.mark.parametrize("total", [16, 18])
def test_the_edge_is_the_mean_of_every_deal(total):
    """Face up, where a soft and a hard 17 may need columns of their own."""
    keys = {"dealer_stands_on": total, "hole_card": "face-up", "blackjack": "none", "max_hands": 1}
    rules, net = make_rules({**keys, "shoe": SHOE}), 0.0
    pairs = list(combinations_with_replacement("A567T", 2))
    for hand in pairs:
        for dealer in pairs:
            left, chance = dict(SHOE), len(set(hand)) * len(set(dealer))
            for rank in *hand, *dealer:
                chance *= left[rank] / sum(left.values())
                left[rank] -= 1
            net += chance * max(move_values(set_up(rules, hand, dealer)).values())
    edge = house_edge(rules)
    assert edge.optimal_percent == pytest.approx(-100 * net, abs=1e-9)
    assert edge.optimal_percent <= edge.basic_percent + 1e-9


def test_the_chart_knows_where_the_dealer_stops():
    low, high = (
        basic_chart(
            make_rules({"dealer_stands_on": total, "hole_card": "face-up", "max_hands": 1, "shoe": SHOE})
        )
        for total in (16, 18)
    )
    assert "s16" not in low.columns and {"s17", "17"} <= set(high.columns)
    assert [chart.code(("hard", "13", "16"))[-1].upper() for chart in (low, high)] == ["H", "S"]


def test_only_a_changed_total_is_named():
    tables = [make_rules({"dealer_stands_on": total}) for total in (16, 17, 18)]
    assert len(set(map(play_key, tables))) == 3
    said = [next(line for line in rule_summary(rules) if "stands" in line) for rules in tables]
    assert said == ["Dealer stands on 16", "Dealer stands on all 17s", "Dealer stands on 18"]
