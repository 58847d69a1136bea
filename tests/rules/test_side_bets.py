from collections import Counter
from itertools import combinations, product

import pytest

from game.rules import CHIP, Bet, Move, Round, Rules, Stack, parse_cards
from game.rules.cards import DECK
from game.rules.events import SideBetSettled
from game.rules.record import Record
from game.rules.side_bets import Combo, count_combos, pairs, poker, side_bet_edge
from game.store.rounds import pack_rules, unpack_rules
from game.tables.catalogue import built_in


def test_the_exact_counts_in_six_decks():
    counts = count_combos("poker", 6)
    assert counts.total() == 5_013_320
    kinds = Combo.SUITED_TRIPS, Combo.STRAIGHT_FLUSH, Combo.TRIPS, Combo.STRAIGHT, Combo.FLUSH
    assert [counts[kind] for kind in kinds] == [1_040, 10_368, 25_272, 155_520, 292_896]
    counts = count_combos("pairs", 6)
    assert counts.total() == 48_516
    assert [counts[kind] for kind in list(Combo)[:3]] == [780, 936, 1_872]


def test_the_house_edges_in_six_decks():
    assert [round(float(side_bet_edge(bet, Rules())) * 100, 2) for bet in ("pairs", "poker")] == [6.11, 4.62]


@pytest.mark.parametrize(("bet", "judge", "size"), [("pairs", pairs, 2), ("poker", poker, 3)])
def test_the_counts_agree_with_judging_every_set(bet, judge, size):
    judged = {cards: judge(cards) for cards in product(DECK, repeat=size)}
    assert count_combos(bet, 1, replaced=True) == Counter(judged.values())
    assert count_combos(bet, 2) == Counter(map(judged.get, combinations(DECK * 2, size)))


@pytest.mark.parametrize(
    ("player", "up", "pairs_pays", "poker_pays"),
    [
        ("8S 8S", "8S", 25, 100),
        ("8S 8C", "8H", 12, 30),
        ("8S 8H", "2S", 6, -1),
        ("8S 8S", "2S", 25, 5),
        ("KS QS", "JS", -1, 40),
        ("AS 3H", "2D", -1, 10),
        ("QS AH", "KD", -1, 10),
        ("KS AH", "2D", -1, -1),
    ],
)
def test_the_deal_alone_decides_the_second_spot(player, up, pairs_pays, poker_pays):
    first, second = player.split()
    cards = parse_cards(f"4D {first} {up} 9C {second} 7D TC TC")
    played = Round(Rules(), [Bet(5), Bet(10, 2, 3)], 100 * CHIP, Stack(cards))
    while not played.result:
        played.play(Move.STAND)
    paid = [(event.spot, event.net) for event in played.events if isinstance(event, SideBetSettled)]
    assert paid == [(1, 200 * pairs_pays), (1, 300 * poker_pays)]


@pytest.mark.parametrize("shuffle", ["cut-card", "every-card"])
@pytest.mark.parametrize("decks", range(1, 9))
def test_every_shoe_has_pays_that_suit_it(decks, shuffle):
    for bet in "pairs", "poker":
        assert 0.035 < side_bet_edge(bet, Rules(decks=decks, shuffle=shuffle)) < 0.065


def suited_eights(rules):
    """A perfect pair, and a flush with the up card."""
    return Round(rules, [Bet(10, 1, 1)], 100 * CHIP, Stack(parse_cards("8S 2S 8S TC TC")))


def side_nets(played):
    played.shoe = Stack(parse_cards("TC"))
    played.play(Move.STAND)
    return [event.net // CHIP for event in played.events if isinstance(event, SideBetSettled)]


def test_downtown_pays_for_two_decks_also_once_saved():
    downtown = built_in()["downtown"]
    assert side_nets(suited_eights(downtown)) == [36, 6]
    assert unpack_rules(pack_rules(downtown)) == downtown


def test_a_round_saved_before_there_were_such_pays_keeps_those_it_was_dealt_with():
    assert side_nets(suited_eights(unpack_rules('{"decks":2}'))) == [25, 5]
    saved = Record.of(suited_eights(Rules(decks=2))).as_dict()
    del saved["rules"]["side_bet_pays"]
    assert side_nets(Record.from_dict(saved).replay()) == [25, 5]
