"""The keys of the casinos' other games, round by round."""

import random

import pytest

from game.rules import (
    CHIP,
    Bet,
    BetError,
    Move,
    Outcome,
    Round,
    RulesError,
    Shoe,
    Stack,
    make_rules,
    parse_cards,
)
from game.rules.events import DealerFinished, HandSettled, InsuranceSettled, Peeked
from game.rules.hand import SWITCHING
from game.rules.record import Record
from game.rules.table_rules import Ending
from game.tables.catalogue import built_in
from tests.rules.dealing import CHOICES, deal, net, random_move, rules_from

FREE = {"free_doubles": True, "free_splits": "not-tens"}
SWITCH = {"switch": True, "bets": (10, 10)}
ORIGINAL_BETS = {"hole_card": "none", "original_bets_only": True}
NEW_CHOICES = {
    "hole_card": ["ace-peek", "none"],
    "dealer_22": ["push"],
    "blackjack_ties": ["player"],
    "max_doubles": [2, 3],
    "free_splits": ["not-tens", "all"],
    **{flag: [True] for flag in ("twenty_one_wins", "double_after_hit", "surrender_after_hit", "rescue")},
    **{flag: [True] for flag in ("free_doubles", "switch")},
}


@pytest.mark.parametrize(
    ("ranks", "moves", "keys", "won"),
    [
        ("T 6 T 6 T", "stand", {"dealer_22": "push"}, 0),
        ("T 6 T 7 T", "stand", {"dealer_22": "push"}, 10),
        ("T 6 T 6 T", "stand", {"dealer_22": "push", "ties": "dealer"}, 0),
        ("T 6 6 6 T", "hit", {"dealer_22": "push"}, -10),
        ("T 6 5 5 6", "hit", {"twenty_one_wins": True}, 10),  # The dealer draws nothing.
        ("5 A 6 T", "decline double", {"twenty_one_wins": True, "hole_card": "none"}, 20),
        ("T 6 5 5 6", "hit", {"twenty_one_wins": True, "pays": [{"dealer": "17+", "adds": 5}]}, 10),
        ("A T T A", "", {"twenty_one_wins": True}, 0),
        ("A T T A", "", {"blackjack_ties": "player"}, 15),
        ("A T T", "", {"blackjack_ties": "player", "hole_card": "none"}, 15),
        ("2 T 3 7 6 9", "hit double", {"double_after_hit": True}, 20),
        ("T T 2 7 4", "hit surrender", {"surrender_after_hit": True}, -5),
        ("2 T 3 7 2 3 T", "double double double", {"max_doubles": 3}, 80),
        ("5 T 6 7 2", "double surrender", {"rescue": True}, -10),
        ("2 T 3 7 2 3", "double double surrender", {"rescue": True, "max_doubles": 2}, -20),
        ("5 T 6 7 9", "double", FREE, 20),
        ("5 T 6 7 2", "double", FREE, -10),
        ("5 T 3 7 2", "double", FREE, -20),
        ("A T 8 7 2", "double", FREE, 20),
        ("8 T 8 9 T T", "split stand stand", FREE, -10),
        ("8 T 8 9 T 3 2", "split stand double", FREE, -10),
        ("8 T 8 9 T 4 2", "split stand double", FREE, -20),  # The double of a 12 is the player's own.
        ("8 T 8 9 T 4 8", "split stand double", FREE, 10),
        ("T T T 9 8 8", "split stand stand", FREE, -20),
        ("T T T 9 8 8", "split stand stand", {"free_splits": "all"}, -10),
        ("8 T 8 3 T T A", "split hit stand", FREE | ORIGINAL_BETS | {"twenty_one_wins": True}, 10),
        ("5 T 6 A 9", "double", {"hole_card": "ace-peek"}, -20),
        ("T 5 9 6 T T 9", "switch stand hit stand", SWITCH, 20),
        ("A 9 T 9 T 9", "switch stand", SWITCH, 0),  # The 21 is no blackjack.
        ("A 9 T T 9 9", "keep stand", SWITCH, 5),
        ("A 9 T T 9 A", "", SWITCH, -10),
        ("K 2 9 Q 3 9", "switch stand stand", SWITCH | {"card_values": "pips"}, -20),
    ],
)
def test_what_a_round_nets(ranks, moves, keys, won):
    assert net(deal(ranks, *moves.split(), **keys)) == won


@pytest.mark.parametrize(
    ("ranks", "moves", "keys", "legal"),
    [
        ("2 T 3 7 2", "hit", {"double_after_hit": True, "double_on": "9-11"}, "hit stand"),
        ("2 T 3 7 4", "hit", {"double_after_hit": True, "double_on": "9-11"}, "hit stand double"),
        ("5 T 6 7 2", "double", {"max_doubles": 2, "double_on": "9-11"}, "stand double"),
        ("5 T 6 7 2", "double", {"rescue": True, "surrender": False}, "stand surrender"),
        ("5 T 6 7 2", "double", {"max_doubles": 2, "chips": 39}, ""),
        ("5 T 6 7 T", "double", {"max_doubles": 2, "rescue": True}, ""),
        ("8 T 8 7 2 3", "split hit", {"surrender_after_hit": True}, "hit stand"),
        ("5 T 5 7", "", FREE | {"chips": 10}, "hit stand double split surrender"),
        ("T T T 7", "", FREE | {"chips": 10}, "hit stand surrender"),
        ("A A 9 T T 9", "", SWITCH, "switch keep"),
    ],
)
def test_the_legal_moves(ranks, moves, keys, legal):
    assert " ".join(deal(ranks, *moves.split(), **keys).legal_moves) == legal


def test_a_dealer_who_peeks_only_under_an_ace():
    ace, ten = deal("T A 9 T", "decline", hole_card="ace-peek"), deal("T T 9 A", hole_card="ace-peek")
    assert (Peeked(True) in ace.events, net(ace)) == (True, -10)
    assert ten.legal_moves and not any(isinstance(event, Peeked) for event in ten.events)


def test_a_22_that_pushes_is_no_bust():
    assert DealerFinished(22, False, False, True) in deal("T 6 T 6 T", "stand", dealer_22="push").events


def test_a_blackjack_that_wins_ties_is_not_offered_even_money():
    assert not deal("A A T T", blackjack_ties="player").even_money


@pytest.mark.parametrize(
    ("cards", "won"),
    [
        ("6S 9D 7H KD 8S", 15),
        ("6H 9D 7H KD 8H", 20),
        ("6S 9D 7S KD 8S", 30),
        ("7S 9D 7S KD 7S", 30),
        ("2S 9D 3S KD 4S 5S 7S", 15),
        ("2S 9D 3S KD 4S 5S 3S 4S", 20),
        ("2S 9D 3S KD 4S 2S 3S 4S 3H", 30),
    ],
)
def test_the_bonuses_at_seville(cards, won):
    played = Round(built_in()["seville"], [Bet(10)], 1000 * CHIP, Stack(parse_cards(cards)))
    while not played.result:
        played.play(Move.HIT)
    assert (net(played), played.hands[0].outcome) == (won, Outcome.WIN)


@pytest.mark.parametrize("bets", [(10,), (10, 20), (10, 10, 10)])
def test_a_switch_needs_two_equal_bets(bets):
    with pytest.raises(BetError, match="two equal bets"):
        deal("", bets=bets, switch=True)


def test_a_player_who_cannot_make_two_bets_is_broke():
    assert [make_rules({"switch": True}).ending(chips) for chips in (999, 1000)] == [Ending.BROKE, None]


@pytest.mark.parametrize(
    ("keys", "base", "cause"),
    [
        ({"free_doubles": True, "rescue": True}, "strip", "free_doubles = true contradicts rescue = true"),
        ({"max_doubles": 2}, "on-the-house", "free_doubles = true contradicts max_doubles = 2"),
        ({"free_splits": "all"}, "seville", "free_splits = all contradicts rescue = true"),
        (
            {"surrender_after_hit": True},
            "riverboat",
            "surrender_after_hit = true contradicts surrender = false",
        ),
        ({"spots": 1}, "switchback", "switch = true contradicts spots = 1"),
        ({"switch": True, "bankroll": 9}, "strip", "switch = true needs two bets"),
        ({"hole_card": "ace-peek", "OBO": True}, "strip", "original_bets_only = true contradicts hole_card"),
        (
            {"pays": [{"suit": "S", "suited": False, "adds": 1}]},
            "strip",
            "suit = S contradicts suited = false",
        ),
        ({"pays": [{"suit": "stars", "adds": 1}]}, "strip", "suit cannot be 'stars'"),
    ],
)
def test_a_clash_is_refused_with_its_cause(keys, base, cause):
    with pytest.raises(RulesError, match=cause):
        make_rules(keys, built_in()[base])


def test_shorthand():
    spanish = {"twenty_one_wins": True, "double_after_hit": True, "rescue": True, "max_doubles": 3}
    assert make_rules({"rules": "21wins D3 DDR redouble"}) == make_rules(spanish)
    assert make_rules({"rules": "P22 FD FS"}) == make_rules(FREE | {"dealer_22": "push"})
    assert make_rules({"rules": "switch ace-peek"}) == make_rules({"switch": True, "hole_card": "ace-peek"})


@pytest.mark.parametrize("suit", ["H", "h", "♥", "heart", "Hearts"])
def test_a_suit_as_people_write_it(suit):
    assert make_rules({"pays": [{"suit": suit, "adds": 1}]}).pays[0].suit == "H"


@pytest.mark.parametrize("seed", range(40))
def test_any_round_adds_up_and_replays_from_its_record(seed):
    rng = random.Random(seed)
    keys = {key: rng.choice(values) for key, values in (CHOICES | NEW_CHOICES).items() if rng.random() < 0.5}
    rules = rules_from(keys)
    for _ in range(25):
        bets = [Bet(rules.min_bet)] * rules.least_bets
        bankroll = rules.min_bet * CHIP * rng.choice([2, 3, 5, 1000])
        played = Round(rules, bets, bankroll, Shoe(rules, rng))
        while not played.result:
            assert (
                played.free == bankroll - sum(hand.own_stake for hand in played.hands) - insured(played) >= 0
            )
            assert {move for move in Move if not played.refusal(move)} == set(played.legal_moves)
            assert played.legal_moves is not SWITCHING or not any(hand.outcome for hand in played.hands)
            played.play(random_move(rng, played))
        nets = [event.net for event in played.events if isinstance(event, HandSettled | InsuranceSettled)]
        assert played.result.net == max(sum(nets), -bankroll)
        assert all(hand.net >= -hand.own_stake * rules.dealer_blackjack_takes for hand in played.hands)
        assert Record.from_dict(Record.of(played).as_dict()).replay().events == played.events


def insured(played):
    return sum(hand.insurance for hand in played.hands if hand.outcome is not Outcome.BLACKJACK)
