from itertools import combinations_with_replacement

import pytest

from game.odds import basic_chart, book_move, chart_cell, house_edge, move_values, play_key
from game.odds.setup import set_up
from game.rules import InputError, Move, Rules, make_rules
from game.rules.cards import RANKS
from game.tables.catalogue import built_in

STRIP = Rules()


def test_the_book_takes_the_first_legal_move_of_the_cell():
    assert book_move(set_up(STRIP, "A7", "4")) is Move.DOUBLE
    assert book_move(set_up(STRIP, "A34", "4")) is Move.STAND
    assert book_move(set_up(STRIP, "T24", "K")) is Move.HIT


def test_a_pair_that_may_not_be_split_is_looked_up_by_its_total():
    eights, aces = set_up(STRIP, "88", "Q"), set_up(STRIP, "AA", "6")
    assert chart_cell(eights) == ("pairs", "8", "T")
    assert chart_cell(eights._replace(moves=(Move.HIT, Move.STAND))) == ("hard", "16", "T")
    assert chart_cell(aces._replace(moves=(Move.HIT, Move.STAND))) == ("pairs", "A", "6")
    assert book_move(aces._replace(moves=(Move.HIT, Move.STAND))) is Move.HIT


def test_the_columns_follow_the_table():
    pips, face_up = basic_chart(built_in()["stockholm-pips"]), basic_chart(built_in()["shanghai"])
    assert pips.columns == tuple(RANKS) and not pips.soft
    assert face_up.columns == (*map(str, range(4, 22)), "s12", "s13", "s14", "s15", "s16")
    assert [face_up.code(("hard", "19", column)) for column in ("18", "19", "20")] == ["S", "S", "H"]


def test_only_the_rules_of_play_make_the_key():
    assert play_key(make_rules({"name": "Mine", "max_bet": 50, "shuffle": "every-round"})) == play_key(STRIP)
    changes = [{}, {"decks": 2}, {"blackjack_pays": "6:5"}, {"shuffle": "every-card"}, {"charlie": 7}]
    assert len({play_key(make_rules(keys)) for keys in changes}) == len(changes)


@pytest.mark.parametrize("table", ["vienna", "stockholm", "stockholm-pips"])
def test_the_edge_is_the_mean_of_every_deal(table):
    rules = built_in()[table]
    ranks = RANKS[:10] if rules.soft_aces else RANKS
    net = 0.0
    for up in ranks:
        for hand in combinations_with_replacement(ranks, 2):
            shoe, chance = [rules.value(rank) for rank in RANKS] * 4 * rules.decks, len(set(hand))
            for value in map(rules.value, (up, *hand)):
                chance *= shoe.count(value) / len(shoe)
                if rules.shuffle != "every-card":
                    shoe.remove(value)
            bust = sum(map(rules.value, hand)) > 21
            net += chance * (-1 if bust else max(move_values(set_up(rules, hand, up)).values()))
    edge = house_edge(rules)
    assert edge.optimal_percent == pytest.approx(-100 * net, abs=1e-9)
    assert edge.optimal_percent <= edge.basic_percent + 1e-9


@pytest.mark.parametrize(
    ("keys", "code"), [({"max_hands": 1}, "Dh"), ({"hit_split_aces": True}, "Pdh"), ({}, "Ph")], ids=str
)
def test_aces_that_may_not_be_split_double_against_a_six_wherever_they_can(keys, code):
    rules = make_rules({"decks": 1, **keys})
    aces = set_up(rules, "AA", "6")._replace(moves=(Move.HIT, Move.STAND, Move.DOUBLE))
    chart, cell = basic_chart(rules), chart_cell(aces)
    assert chart.code(cell) == code and cell in chart.margins
    assert book_move(aces) is (Move.DOUBLE if keys else Move.HIT)
    assert book_move(aces._replace(moves=(Move.HIT, Move.STAND))) is Move.HIT


@pytest.mark.parametrize(
    "keys",
    [
        {"max_hands": 1, "hole_card": "none", "early_surrender": "any", "dealer_hits_soft_17": True},
        {"max_hands": 2, "hit_split_aces": True, "pays": [{"doubled": True, "times": 2}]},
        {"max_hands": 2, "hit_split_aces": True, "pays": [{"cards": 2, "adds": 3}]},
        {"max_hands": 2, "hit_split_aces": True, "card_values": "pips", "ties": "dealer"},
    ],
    ids=str,
)
def test_the_lowest_pairs_get_their_best_move_without_a_split(keys):
    rules = make_rules({"decks": 1, **keys})
    for hand in ("AA", "22") if rules.soft_aces else ("AA",):
        for up in "26TA":
            position = set_up(rules, hand, up)
            for barred in (Move.SPLIT, Move.DOUBLE), (Move.SPLIT, Move.SURRENDER):
                unsplit = position._replace(
                    moves=tuple(move for move in position.moves if move not in barred)
                )
                values = move_values(unsplit)
                assert book_move(unsplit) is max(values, key=values.get), (hand, up, barred)


def test_a_shoe_that_lacks_ranks_has_every_row_but_margins_only_for_what_it_can_deal():
    chart, plain = basic_chart(make_rules({"decks": 2, "shoe": "A=0 T=0 J=0 Q=0 K=0"})), basic_chart(STRIP)
    assert chart.columns == plain.columns
    assert [list(rows) for rows in chart[1:4]] == [list(rows) for rows in plain[1:4]]
    assert not [cell for cell in chart.margins if cell[0] == "soft" or {"A", "T", "19", "20"} & set(cell)]
    assert ("hard", "16", "9") in chart.margins


def test_a_row_that_only_longer_hands_reach_is_solved_for_them():
    keys = {"decks": 1, "shoe": "T=0 J=0 Q=0 K=0", "max_hands": 1}
    plain = make_rules(keys)
    paid = make_rules({**keys, "pays": [{"total": 21, "times": 20}]})
    assert [book_move(set_up(rules, "982", "6")) for rules in (plain, paid)] == [Move.STAND, Move.HIT]


def test_removing_cards_is_a_shoe_without_them():
    rules = make_rules({"decks": 1, "max_hands": 2})
    fewer = make_rules({"shoe": "5=1 K=3"}, rules)
    assert house_edge(rules, "5 5 5 10") == house_edge(rules, list("555K")) == house_edge(fewer)
    assert house_edge(fewer).optimal_percent < house_edge(rules).optimal_percent - 1
    assert basic_chart(rules, "555K") == basic_chart(fewer) != basic_chart(rules)


@pytest.mark.parametrize(
    ("removed", "cause"), [("55555", "only 4"), ("X", "no such card"), (RANKS[2:] * 4, "too few cards")]
)
def test_what_the_shoe_cannot_spare_is_refused(removed, cause):
    with pytest.raises(InputError, match=cause):
        house_edge(make_rules({"decks": 1}), removed)


@pytest.mark.parametrize("shuffle", ["cut-card", "every-card"])
def test_a_position_has_only_the_ranks_of_its_shoe(shuffle):
    rules = make_rules({"shoe": "5=0 T=0", "shuffle": shuffle})
    assert set_up(rules, "T6", "T").unseen[RANKS.index("5")] == 0  # T is any card that counts ten
    with pytest.raises(InputError, match="rank 5"):
        set_up(rules, "56", "T")


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ({"shoe": "T=0"}, {"shoe": "K=0"}),
        ({"shoe": "A=24"}, {}),
        ({"decks": 1, "shoe": dict.fromkeys(RANKS, 8)}, {"decks": 2}),
        ({"shuffle": "every-card", "decks": 1, "shoe": "A=8"}, {"shuffle": "every-card", "shoe": "A=48"}),
        (
            {"pays": [{"name": "One", "adds": 1}, {"times": 2}]},
            {"pays": [{"times": 2}, {"name": "Two", "adds": 1}]},
        ),
    ],
    ids=str,
)
def test_house_rules_that_play_alike_share_a_key(one, other):
    assert play_key(make_rules(one)) == play_key(make_rules(other))


def test_each_house_rule_changes_the_key():
    changes = [{}, {"shoe": "A=8"}, {"ties": "dealer"}, {"original_bets_only": True}]
    changes += [{"early_surrender": "any"}, {"pays": [{"adds": 1}]}, {"pays": [{"adds": 2}]}]
    assert len({play_key(make_rules({"hole_card": "none", **keys})) for keys in changes}) == len(changes)
