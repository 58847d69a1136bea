"""`shoe`, `pays`, `ties`, `original_bets_only` and `early_surrender`, in play."""

import random
from collections import Counter
from fractions import Fraction

import pytest

from game.analysis.counts import find_count
from game.rules import CHIP, Bet, Move, Outcome, Position, Round, Rules, Shoe, make_rules
from game.rules.cards import DECK
from game.rules.events import DealerCalled, Doubled, HandSettled, HoleDealt, InsuranceSettled, RowPaid
from game.rules.legality import Refusal
from tests.rules.dealing import ROWS, deal, net

ORIGINAL_BETS = {"hole_card": "none", "original_bets_only": True, "insurance": False}


def test_events_of_different_kinds_are_distinct():
    assert HoleDealt() and HoleDealt() == HoleDealt() != DealerCalled()
    assert Doubled(0, 500) != InsuranceSettled(0, 500)


def test_rows_add_then_multiply_and_are_named_before_the_hand_is_settled():
    played = deal("7 T 7 8 2 2 3", "hit", "hit", "hit", pays=ROWS[:2])
    assert played.events[-4:-1] == [
        RowPaid(0, 0, "Lucky sevens", 2, 2, 1),
        RowPaid(0, 1, "Long way round", 1, 0, 3),
        HandSettled(0, Outcome.WIN, 90 * CHIP),
    ]


SOFT_19, BLACKJACK = ("A T 8 7", "stand"), ("A 9 K 7",)
DOUBLED, SPLIT = ("6 T 5 6 9 K", "double"), ("8 T 8 7 K Q", "split", "stand", "stand")
CHARLIE = ("2 T 2 7 3 3 4", "hit", "hit", "hit")


@pytest.mark.parametrize(
    ("condition", "applies"),
    [
        ({}, [1, 1, 1, 1, 1]),
        ({"total": 19}, [1, 0, 0, 0, 0]),
        ({"total": "14-18"}, [0, 0, 0, 1, 1]),
        ({"cards": "3+"}, [0, 0, 1, 0, 1]),
        ({"holds": "3 3"}, [0, 0, 0, 0, 1]),
        ({"holds": "A J"}, [0, 1, 0, 0, 0]),
        ({"lacks": "T 2"}, [1, 0, 1, 0, 0]),
        ({"each": "2 3 A"}, [1, 1, 0, 0, 4]),
        ({"soft": True}, [1, 1, 0, 0, 0]),
        ({"doubled": True}, [0, 0, 1, 0, 0]),
        ({"split": True}, [0, 0, 0, 1, 0]),
        ({"blackjack": False}, [1, 0, 1, 1, 1]),
        ({"dealer": "bust"}, [0, 0, 1, 0, 0]),
        ({"dealer": "17+"}, [1, 0, 0, 1, 0]),
    ],
    ids=str,
)
def test_each_condition(condition, applies):
    rounds = [
        deal(*play, charlie=5, pays=[{**condition, "adds": 1}])
        for play in (SOFT_19, BLACKJACK, DOUBLED, SPLIT, CHARLIE)
    ]
    assert [net(played) for played in rounds] == [
        stake * (base + count)
        for stake, base, count in zip([10, 10, 20, 20, 10], [1, 1.5, 1, 1, 1], applies, strict=True)
    ]


def test_only_a_win_is_raised_and_its_net_is_rounded_down():
    pays = [{"times": "2:3"}]
    assert [net(deal(f"T T {card} 8", "stand", pays=pays)) for card in "987"] == [6.66, 0, -10]


@pytest.mark.parametrize(("ties", "nets"), [("push", 0), ("dealer", -10), ("player", 20)])
def test_ties(ties, nets):
    assert net(deal("T T 8 8", "stand", ties=ties, pays=[{"dealer": 18, "adds": 1}])) == nets
    assert net(deal("A T K A", ties=ties)) == 0
    assert net(deal("6 T 5 T A", "hit", ties=ties, hole_card="none")) == -10


@pytest.mark.parametrize(
    ("cards", "moves", "nets"),
    [
        ("6 T 5 9 A", "double", [-10]),
        ("8 T 8 3 9 T A", "split double stand", [-10, 0]),
        ("T T 6 T A", "double", [-10]),  # the dealer draws, since the bust hand lost two bets
        ("T T 6 T 9", "double", [-20]),
        ("8 T 8 8 T 6 K A", "split hit hit", [-10, 0]),
        ("T T 6 T", "hit", [-10]),  # and does not draw here
        ("T 9 6 T", "double", [-20]),
        ("2 T 2 2 3 3 4 T A", "split hit hit hit stand", [10, -10]),
    ],
)
def test_original_bets_only(cards, moves, nets):
    played = deal(cards, *moves.split(), max_hands=2, charlie=5, **ORIGINAL_BETS)
    assert [hand.net / CHIP for hand in played.hands] == nets and net(played) == sum(nets)
    assert len(played.cards) == len(cards.split())


def test_each_spot_loses_its_own_original_bet():
    played = deal("6 6 T 5 5 9 9 A", "double", "double", bets=(10, 25), **ORIGINAL_BETS)
    assert [hand.net / CHIP for hand in played.hands] == [-10, -25]


def test_early_surrender_loses_half_whatever_the_dealer_draws():
    keys = {"hole_card": "none", "insurance": False}
    played = deal("T T A 6 9 K", "surrender", "stand", bets=(10, 10), early_surrender="any", **keys)
    assert [hand.net / CHIP for hand in played.hands] == [-5, -10]
    assert deal("T A 6", early_surrender="not-ace", **keys).refusal(Move.SURRENDER) is Refusal.AGAINST_ACE
    assert net(deal("T K 6", "surrender", early_surrender="not-ace", **keys)) == -5
    assert Move.SURRENDER not in deal("T K 2 3", "hit", early_surrender="any", **keys).legal_moves


def test_the_shoe_holds_what_the_table_says_with_suits_in_turn():
    rules = make_rules({"decks": 1, "shoe": {"A": 6, "5": 0, "K": 1}})
    cards = Counter(Shoe(rules).cards)
    assert [cards["A" + suit] for suit in "SHDC"] == [2, 2, 1, 1]
    assert (cards.total(), Shoe(rules).size, cards["5S"], cards["KS"], cards["KH"]) == (47, 47, 0, 1, 0)
    assert Rules().full_shoe == DECK * 6


def test_fresh_draws_come_from_the_changed_shoe():
    rules = make_rules({"decks": 1, "shuffle": "every-card", "shoe": {"7": 44, "5": 0}})
    shoe = Shoe(rules, random.Random(1))
    drawn = Counter(shoe.draw().rank for _ in range(2000))
    assert not drawn["5"] and Fraction(drawn["7"], 2000) == pytest.approx(0.5, abs=0.04)
    assert Position.of(Round(rules, [Bet(5)], 100 * CHIP, shoe), shoe).unseen == rules.rank_counts


def test_the_count_of_a_changed_shoe_starts_at_its_imbalance_and_ends_at_nothing():
    rules = make_rules({"decks": 2, "shoe": {"T": 0}})
    assert find_count().after([], rules) == (-8, -4.4)
    assert find_count().after(rules.full_shoe, rules) == (0, 0)
    assert find_count().after(["2S", "3S", "KS", "8S"], make_rules({"decks": 1})) == (1, 1.0)
