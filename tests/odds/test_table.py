from itertools import combinations_with_replacement

import pytest

from game.odds import basic_chart, book_move, chart_cell, house_edge, move_values, play_key
from game.odds.setup import set_up
from game.rules import Move, Rules, make_rules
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
