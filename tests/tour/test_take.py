"""Chips, the take and the card up the sleeve, in one round."""

import pytest

from game.rules import CHIP, Bet, IllegalMoveError, Move, Outcome, Stack, events
from game.rules.hand import SWAPS
from game.rules.legality import Refusal
from game.rules.tour.build import PLAIN_TABLE
from game.rules.tour.round import TourRound
from game.rules.tour.rows import read_rows
from game.rules.tour.terms import Terms
from game.rules.tricks import ACTIONS
from tests.rules.dealing import spades

ADDS, TIMES, HALF = {"name": "adds", "adds": 3}, {"name": "times", "times": 2}, {"name": "half", "times": 0.5}


def played(ranks, actions="", *rows, bet=10, **terms):
    """The first card, the up card, the second card, the hole card, the sleeve's card, and the rest."""
    terms = Terms(read_rows(rows), **terms)
    round_ = TourRound(PLAIN_TABLE, [Bet(bet)], 100 * CHIP, Stack(spades(ranks)), terms)
    for action in actions.split():
        round_.act(ACTIONS[action])
    return round_


def told(round_, kind):
    return [event for event in round_.events if isinstance(event, kind)]


@pytest.mark.parametrize(
    ("ranks", "actions", "chips", "take"),
    [
        ("T 9 T 8 2", "stand", 10, 80),
        ("A 9 T 8 2", "", 15, 90),
        ("6 9 5 8 2 T", "double", 20, 90),  # The double adds one plain bet.
        ("T 9 T 8 2 T T", "split stand stand", 20, 76),  # Each hand takes 2.5 times 1.5 bets, rounded up.
        ("T 9 7 8 2", "stand", 0, 0),
        ("6 9 5 8 2 2", "double", -20, 0),
    ],
)
def test_charms_raise_only_the_take_and_only_on_the_first_bet(ranks, actions, chips, take):
    round_ = played(ranks, actions, ADDS, TIMES)
    assert (round_.result.net, round_.take) == (chips * CHIP, take)


def test_the_take_is_counted_part_by_part_before_the_hand_is_settled():
    round_ = played("6 9 5 8 2 T", "double", HALF, ADDS, TIMES)
    parts = [(part.source, part.take) for part in told(round_, events.TakeCounted)]
    assert parts == [("win", 10), ("adds", 40), ("times", 80), ("double", 90), ("half", 45)]
    assert [type(event) for event in round_.events[-3:-1]] == [events.TakeCounted, events.HandSettled]


def test_rows_act_in_their_order():
    assert [played("T 9 T 8 2", "stand", *rows).take for rows in ((ADDS, TIMES), (TIMES, ADDS))] == [80, 50]


def test_a_blackjack_on_an_odd_bet_is_rounded_up_to_whole_chips():
    round_ = played("A 9 T 8 2", bet=15)
    assert (round_.result.net, round_.take) == (23 * CHIP, 23)


@pytest.mark.parametrize(("swap", "hand", "gone"), [("swap-first", "46", "TS"), ("swap-second", "T4", "6S")])
def test_the_fifth_card_replaces_either_card_once(swap, hand, gone):
    round_ = played("T 9 6 8 4", swap)
    (swapped,) = told(round_, events.SleeveSwapped)
    assert (round_.hand.ranks, swapped.discarded) == (hand, gone)
    assert round_.legal_moves == (Move.HIT, Move.STAND, Move.DOUBLE)
    assert round_.refusal(Move.SWAP_FIRST) is Refusal.NO_SLEEVE


@pytest.mark.parametrize("move", ["hit", "stand", "double", "split"])
def test_any_other_move_discards_the_sleeve(move):
    round_ = played("3 9 3 8 4 5", move)
    assert [event.card for event in told(round_, events.SleeveDiscarded)] == ["4S"]
    assert not set(SWAPS) & set(round_.legal_moves)


def test_a_trick_leaves_the_sleeve_to_be_used():
    assert played("T 9 6 8 4 5 2", "look-hole burn swap swap-first").hand.ranks == "42"


def test_a_card_is_not_swapped_for_one_of_the_same_value():
    round_ = played("T 9 6 8 K")
    assert round_.refusal(Move.SWAP_FIRST) is Refusal.SAME_VALUE
    with pytest.raises(IllegalMoveError):
        round_.play(Move.SWAP_FIRST)


def test_a_swap_can_make_a_blackjack_or_a_pair():
    blackjack = played("T 9 6 8 A", "swap-second")
    assert (blackjack.hands[0].outcome, blackjack.result.net) == (Outcome.BLACKJACK, 15 * CHIP)
    assert Move.SPLIT in played("T 9 8 8 8", "swap-first").legal_moves


def test_a_dealer_s_blackjack_comes_before_any_swap():
    round_ = played("T A 6 T A")
    assert round_.result.net == -10 * CHIP and told(round_, events.SleeveDiscarded)


def test_without_a_sleeve_the_fifth_card_is_the_first_hit():
    assert played("T 9 6 8 4", "hit", sleeve=False).hand.ranks == "T64"


def test_a_soft_21_is_asked_and_a_hard_one_is_not():
    split = played("T 9 T 8 2 A", "split")
    assert (split.hand.ranks, split.legal_moves) == ("TA", (Move.HIT, Move.STAND, Move.DOUBLE))
    assert played("A 9 6 8 2 4", "hit").legal_moves == (Move.HIT, Move.STAND)
    assert played("T 9 6 8 2 5", "hit").result
