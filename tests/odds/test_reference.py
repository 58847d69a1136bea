"""Against figures that were worked out apart from this engine: see tests/reference."""

import pytest

from game.odds import basic_chart, dealer_odds, house_edge, move_values
from game.odds.setup import set_up
from game.rules import Move, Position, make_rules
from game.rules.cards import RANKS, parse_ranks


@pytest.mark.parametrize(
    ("file", "count"), [("odds.jsonl", 160), ("house-odds.jsonl", 120), ("variant-odds.jsonl", 120)]
)
def test_move_values(reference, file, count):
    cases = reference(file)
    assert len(cases) == count
    for case in cases:
        position = set_up(make_rules(case["rules"]), case["player"], parse_ranks(case["up"]), case["removed"])
        assert move_values(position) == pytest.approx(case["ev"], abs=1e-12), case


@pytest.mark.parametrize("key", ["unconditional", "given_no_blackjack"])
def test_dealer_totals(reference, key):
    moves = (Move.INSURE, Move.DECLINE) if key == "unconditional" else (Move.HIT, Move.STAND)
    for table in reference("dealer_outcomes.json")["tables"]:
        rules = make_rules({"decks": table["decks"], "dealer_hits_soft_17": table["hit_soft_17"]})
        for up, expected in table[key].items():
            unseen = tuple(4 * rules.decks - (rank == up) for rank in RANKS)
            odds = dealer_odds(Position(rules, "", up, unseen, moves))
            assert odds == pytest.approx({"blackjack": 0, **expected}, abs=1e-12)


@pytest.mark.parametrize("row", range(14))
def test_house_edge(reference, row):
    case = reference("edge.jsonl")[row]
    expected = case["optimal_percent"], case["basic_percent"]
    assert house_edge(make_rules(case["rules"])) == pytest.approx(expected, abs=1e-9)


def test_charts(reference):
    charts = reference("basic_strategy.json")
    for case in charts["charts"]:
        chart = basic_chart(make_rules(case["rules"]))
        assert list(chart.columns) == charts["columns"]
        assert (chart.hard, chart.soft, chart.pairs) == (case["hard"], case["soft"], case["pairs"])


@pytest.mark.parametrize("row", range(12))
def test_house_edge_under_house_rules(reference, row):
    case = reference("house-edge.jsonl")[row]
    edge = house_edge(make_rules(case["rules"]))
    assert edge.optimal_percent == pytest.approx(case["optimal_percent"], abs=1e-9)
    assert edge.optimal_percent <= edge.basic_percent + 1e-9
