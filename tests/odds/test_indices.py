import json
from pathlib import Path

import pytest

from game.analysis.counts import counts, find_count
from game.odds import basic_chart, house_edge, move_values
from game.odds.indices import indices_of
from game.odds.setup import set_up
from game.odds.shoe_edge import effects_of_removal, shoe_edge
from game.odds.skew import Skew, at_true_count
from game.rules import InputError, Move, Rules, make_rules

HI_LO = find_count()


def test_the_published_indices():
    lines = (Path(__file__).parents[1] / "reference/indices.jsonl").read_text().splitlines()
    assert len(lines) == 22
    for line in map(json.loads, lines):
        rules, published = make_rules(line.pop("rules")), line.pop("index")
        offered = indices_of(rules, HI_LO).listed
        (found,) = (index for index in offered if line.items() <= index._asdict().items())
        assert round(abs(found.index - published), 1) <= 0.6, found


def test_an_index_is_weighed_over_the_hands_that_face_the_choice():
    """Where two cards surrender, only longer hands choose between hit and stand, and they stand sooner."""
    found = [
        indices_of(make_rules({"surrender": surrender}), HI_LO).at(
            ("hard", "16", "T"), (Move.HIT, Move.STAND)
        )
        for surrender in (True, False)
    ]
    assert [[(index.move, index.index) for index in rising] for rising in found] == [
        [(Move.STAND, 0)],
        [(Move.STAND, 0.3)],
    ]


@pytest.mark.parametrize(
    ("keys", "count"),
    [
        ({}, "hi-lo"),
        ({"decks": 2, "hole_card": "none", "shoe": {"T": 0}, "max_hands": 2, "charlie": 6}, "zen"),
    ],
)
def test_a_hand_solved_alone_changes_its_move_at_the_index(keys, count):
    rules, count = make_rules(keys), counts()[count]
    one_hand = [i for i in indices_of(rules, count).listed if i.section in ("soft", "pairs")]
    one_hand = [index for index in one_hand if abs(index.index) < 12]  # at rarer counts they are rougher
    assert len(one_hand) > 30
    errors = []
    for index in one_hand:
        hand = index.row * 2 if index.section == "pairs" else "A" + str(int(index.row) - 11)
        position = set_up(rules, hand, index.column)
        under, over = (move_values(at_true_count(position, count, index.index + s)) for s in (-0.3, 0.2))
        errors.append(max(under[index.move] - under[index.below], over[index.below] - over[index.move]))
    assert max(errors) < 0.005 and sum(error < 0 for error in errors) > 0.75 * len(errors)


def test_the_indices_agree_with_the_chart_away_from_zero():
    chart = basic_chart(Rules())
    for (cell, legal), rising in indices_of(Rules(), HI_LO).by_choice.items():
        if len(rising) == 1 and abs(rising[0].index) > 1 and cell[0] != "insurance" and len(legal) == 2:
            assert chart.move(cell, legal) is (rising[0].below if rising[0].index > 0 else rising[0].move)


def test_fresh_draws_have_no_indices_and_no_true_count():
    rules = make_rules({"shuffle": "every-card"})
    assert not indices_of(rules, HI_LO).listed
    with pytest.raises(InputError, match="fresh draw"):
        at_true_count(set_up(rules, "T6", "T"), HI_LO, 2)


@pytest.mark.parametrize("count", counts().values())
def test_a_skewed_shoe_has_its_count_and_its_size_and_no_new_rank(count):
    cards = make_rules({"shoe": {"T": 0}}).rank_counts
    skewed = Skew(count, cards).at(3.5)
    assert (count.running(skewed) - count.ends_at) * 52 / skewed.sum() == pytest.approx(3.5)
    assert skewed.sum() == pytest.approx(sum(cards)) and skewed[9] == 0


def test_a_count_that_no_shoe_has_is_refused():
    with pytest.raises(InputError, match="can be from -39"):
        at_true_count(set_up(Rules(), "T6", "T"), HI_LO, 60)


def test_the_count_estimates_the_edge_but_cannot_tell_fives_from_twos():
    rules = make_rules({"max_hands": 1})
    fresh = house_edge(rules).optimal_percent
    assert shoe_edge(rules, HI_LO, []) == pytest.approx((0, fresh, fresh))
    even, fives, twos = (shoe_edge(rules, HI_LO, list(seen)) for seen in ("23456" * 2, "5" * 10, "2" * 10))
    assert even.true_count == 1.7 and even.estimate_percent == pytest.approx(even.exact_percent, abs=0.06)
    assert fives.exact_percent < fives.estimate_percent == twos.estimate_percent < twos.exact_percent
    assert min(effects_of_removal(rules)) == effects_of_removal(rules)[4]
    assert shoe_edge(rules, HI_LO, rules.full_shoe[5:]).exact_percent is None


def test_insurance_turns_where_a_third_of_the_cards_are_tens():
    insurance = indices_of(Rules(), HI_LO).listed[0]
    position = set_up(Rules(), "87", "A")._replace(moves=(Move.INSURE, Move.DECLINE))
    values = [move_values(at_true_count(position, HI_LO, insurance.index + s)) for s in (-0.4, 0.1)]
    assert values[0][Move.INSURE] < 0 < values[1][Move.INSURE]
