"""The engine against a walk of every order of a tiny shoe through the real `Round`."""

import random

import numpy as np
import pytest

from game.odds import advise, move_values
from game.odds.dealer import Dealer
from game.odds.hands import by_value, hands_of
from game.odds.payoffs import payoffs_of
from game.odds.split import Pair, Split, resplits_allowed, split_draws
from game.rules import Move
from tests.odds.walk import Walk

ROWS = [
    {"each": "7 3", "adds": 1},
    {"cards": "4+", "total": "20+", "times": 3},
    {"holds": "8 8", "lacks": "T", "adds": 0.5},
    {"soft": True, "times": 1.5},
    {"doubled": True, "dealer": "bust", "adds": 2},
    {"split": True, "dealer": "17-19", "times": 2},
    {"split": False, "blackjack": False, "adds": 0.25},
]
ORIGINAL_BETS = {"hole_card": "none", "original_bets_only": True}
HOUSE_TABLES = [
    {"pays": ROWS, "ties": "dealer"},
    {"pays": ROWS, "ties": "player", "hole_card": "face-up", "charlie": 5},
    {**ORIGINAL_BETS, "early_surrender": "not-ace"},
    {**ORIGINAL_BETS, "early_surrender": "any", "pays": ROWS, "ties": "player", "charlie": 5},
]
TABLES = [
    *HOUSE_TABLES,
    {"card_values": "pips", "ties": "dealer", "hole_card": "none", "early_surrender": "not-ace"},
    {},
    {"dealer_hits_soft_17": True, "dealer_blackjack_takes": "2:1"},
    {"hole_card": "none"},
    {"hole_card": "none", "dealer_blackjack_takes": "3:2", "charlie": 5},
    {"hole_card": "none", "blackjack": "none", "double_on": "10-11"},
    {"hole_card": "face-up"},
    {"hole_card": "face-up", "blackjack": "player", "dealer_hits_soft_17": True},
    {"blackjack": "player"},
    {"dealer_stands_on": 16, "pays": ROWS},
    {"dealer_stands_on": 16, "dealer_hits_soft_17": True, "hole_card": "face-up"},
    {"dealer_stands_on": 18, "pays": ROWS},
    {"dealer_stands_on": 18, "hole_card": "face-up"},
    {"charlie": 5},
    {"max_cards": 5},
    {"max_cards": 5, "charlie": 6, "double_after_split": False},
    {"card_values": "pips"},
    {"card_values": "pips", "hole_card": "face-up"},
    {"card_values": "pips", "hole_card": "none", "charlie": 5},
    {"shuffle": "every-card"},
    {"shuffle": "every-card", "hole_card": "none", "dealer_blackjack_takes": "3:2", "max_cards": 5},
]


def named(keys):
    return str(keys).replace(str(ROWS), "ROWS")


def dealers(keys):
    return ["T6", "A6", "99", "K9"] if keys.get("hole_card") == "face-up" else ["A", "T", "6"]


@pytest.mark.parametrize("keys", TABLES, ids=named)
@pytest.mark.parametrize("shoe", ["A4679TK", "A55TT9"])  # the second is on the edge of running dry
def test_every_move_but_a_split(keys, shoe):
    if keys.get("shuffle"):
        shoe = shoe[1:4] + "T"
    elif keys.get("card_values") and "K" in shoe:  # as many different values as the other tables walk
        shoe = shoe.replace("9", "K")
    for dealer in dealers(keys):
        for player in ["T6", "65", "2343", "T23"] + ([] if keys.get("shuffle") else ["A7"]):
            walk = Walk(keys, player, dealer, shoe)
            expected = {move: walk.value(move) for move in walk.position.moves}
            assert move_values(walk.position) == pytest.approx(expected, abs=1e-12), (player, dealer)


@pytest.mark.parametrize("keys", [*TABLES, {"hit_split_aces": True}], ids=named)
def test_a_split(keys):
    dealer = random.Random(str(keys)).choice(dealers(keys))
    for player in "88", "AA":
        shoe = "89K" if keys.get("shuffle") else "338888KKKK"
        walk = Walk({**keys, "max_hands": 2}, player, dealer, shoe)
        expected = walk.value(Move.SPLIT, walk.by_own_cards)
        assert move_values(walk.position)[Move.SPLIT] == pytest.approx(expected, abs=1e-12), (player, dealer)


def test_a_split_with_the_last_chips_cannot_double():
    poor, rich = (Walk({"max_hands": 2}, "88", "6", "338888KKKK", stakes) for stakes in (2, 20))
    value = move_values(poor.position)[Move.SPLIT]
    assert value == pytest.approx(poor.value(Move.SPLIT, poor.by_own_cards))
    assert value < move_values(poor.position._replace(spare_bets=2))[Move.SPLIT]
    assert (
        move_values(poor.position._replace(spare_bets=2))[Move.SPLIT] < move_values(rich.position)[Move.SPLIT]
    )


def test_one_stake_for_two_doubles():
    walk = Walk({"shuffle": "every-card", "hole_card": "none", "max_hands": 2}, "88", "6", "3T", stakes=3)
    assert move_values(walk.position)[Move.SPLIT] == pytest.approx(walk.value(Move.SPLIT))


@pytest.mark.parametrize("keys", [HOUSE_TABLES[0], HOUSE_TABLES[2]], ids=named)
def test_resplits_and_doubles_share_the_chips_when_every_card_is_a_fresh_draw(keys):
    pays = [
        {"doubled": True, "adds": 2},
        {"split": True, "total": 21, "adds": 2},
    ]  # both are worth their chips
    keys = {**keys, "shuffle": "every-card", "max_hands": 3, "pays": pays}
    walks = [Walk(keys, "TT", "T", "AT", stakes) for stakes in (2, 3, 4, 20)]
    values = [move_values(walk.position)[Move.SPLIT] for walk in walks]
    assert values == pytest.approx([walk.value(Move.SPLIT) for walk in walks], abs=1e-12)
    assert values[0] < values[1] < values[2] < values[3]


@pytest.mark.parametrize("keys", HOUSE_TABLES, ids=named)
def test_a_split_with_the_last_chips_under_house_rules(keys):
    walk = Walk(keys, "88", dealers(keys)[0], "338888KKKK", stakes=2)
    expected = walk.value(Move.SPLIT, walk.by_own_cards)
    assert move_values(walk.position)[Move.SPLIT] == pytest.approx(expected, abs=1e-12)


def test_two_charlies_lose_no_bet_to_a_blackjack():
    keys = {**ORIGINAL_BETS, "charlie": 5, "max_hands": 2, "double_on": "none", "pays": ROWS[:1]}
    walk = Walk(keys, "22", "A", "3333333333TTTTTT")
    expected = walk.value(Move.SPLIT, walk.by_own_cards)
    assert move_values(walk.position)[Move.SPLIT] == pytest.approx(expected, abs=1e-12)


@pytest.mark.parametrize("keys", [{}, {"hole_card": "none"}, *HOUSE_TABLES], ids=named)
@pytest.mark.parametrize("shoe", ["7", "T", "A3T"])
def test_a_shoe_that_runs_dry_into_discards_of_one_rank(keys, shoe):
    for dealer in dealers(keys):
        for player in ["T8", "65", "2343"] if (dealer, shoe) != ("A", "T") else []:
            walk = Walk(keys, player, dealer, shoe, discards="4")
            expected = {move: walk.value(move) for move in walk.position.moves}
            assert move_values(walk.position) == pytest.approx(expected, abs=1e-12), (player, dealer)


@pytest.mark.parametrize(
    "keys",
    [{"max_hands": 3}, {}, {"hole_card": "none"}, {"charlie": 5}, HOUSE_TABLES[0], HOUSE_TABLES[2]],
    ids=named,
)
def test_resplits_under_a_fixed_plan(keys):
    walk = Walk(keys, "88", "A", "3888888TTTTTTT")
    rules, hands = walk.rules, hands_of(walk.rules)

    def policy(played):
        if Move.SPLIT in played.legal_moves:
            return Move.SPLIT
        return Move.DOUBLE if played.hand.total == 11 else Move.STAND

    unseen = by_value(rules, walk.position.unseen)
    dealer = Dealer(rules, (1,), unseen)
    draws = split_draws(rules, 8, resplits_allowed(rules, 8, 2))
    (chances,) = dealer.solve(draws)
    second = np.ones(hands.bust, int)
    ranks = {Move.DOUBLE: np.where(hands.total == 11, 0, 2), Move.STAND: second, Move.HIT: 2 * second}
    alive = 1 - chances.ends[-1, 0, 0] * (rules.hole_card != "none")
    value = (
        Split(payoffs_of(rules), dealer, draws, chances, Pair()).by_plan(lambda *_: ranks, (False,)) / alive
    )
    assert value == pytest.approx(walk.value(Move.SPLIT, policy), abs=1e-12)


@pytest.mark.parametrize("hole_card", ["face-down", "none"])
def test_insurance(hole_card):
    walk = Walk({"hole_card": hole_card}, "T9", "A", "A4679TKQ")
    insured, declined = (
        walk.net(walk.insurable, [move], lambda _: Move.STAND) for move in (Move.INSURE, Move.DECLINE)
    )
    advice = advise(walk.position._replace(moves=(Move.INSURE, Move.DECLINE)))
    assert advice.values == pytest.approx({Move.INSURE: insured - declined, Move.DECLINE: 0})
    assert (advice.best, advice.book) == (Move.INSURE, Move.DECLINE)
