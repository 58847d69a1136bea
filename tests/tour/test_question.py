"""What a player is told for free, to reason with."""

from math import ceil

import pytest

from game.odds.tour.seen import standing_win_chance
from game.rules import Move
from game.rules.tour.winnings import improvement, prospects, usual_take, win_take
from game.rules.tricks import Trick
from tests.tour.playing import PLAN, at_table, deal


def dealt(cards, *charms, **state):
    tour = at_table(*charms, **state)
    deal(tour, cards, 10)
    return tour


def raised_by(charm):
    return ceil((1 + PLAN.charms[charm].effect.pays[0].adds) * 10)


def test_one_more_card_is_named_only_where_it_would_pay_more():
    plain, sevens, pearls = (dealt("T 9 2 8 3", *charms) for charms in ((), ["lucky-seven"], ["pearls"]))
    assert improvement(plain.question) is None
    assert improvement(sevens.question) == (raised_by("lucky-seven"), "7")
    assert improvement(pearls.question) is None
    pearls.play(Move.HIT)
    assert improvement(pearls.question) == (raised_by("pearls"), "")
    assert len(pearls.round.hand.cards) == 3


def test_a_card_that_would_bust_or_cannot_come_promises_nothing():
    high = dealt("T 9 5 8", "lucky-seven")
    seen = dealt("T 9 2 8 3", "lucky-seven", pockets=[Trick.LOOK_NEXT])
    seen.use(Trick.LOOK_NEXT)
    assert [improvement(tour.question) for tour in (high, seen)] == [None, None]


@pytest.mark.parametrize(
    "tricks", [[], [Trick.LOOK_HOLE], [Trick.LOOK_NEXT], [Trick.LOOK_HOLE, Trick.LOOK_NEXT]]
)
def test_a_stiff_hand_that_stands_wins_exactly_when_the_dealer_busts(tricks):
    tour = dealt("T 6 2 9 8", pockets=list(tricks))
    for trick in tricks:
        tour.use(trick)
    chance = standing_win_chance(tour.question)
    assert 2 * chance - 1 == pytest.approx(tour.advice.result().values[Move.STAND])
    assert (chance == 1) == (len(tricks) == 2)


def test_a_hand_that_can_tie_wins_less_often_than_it_does_not_lose():
    tour = dealt("T 9 9 T", pockets=[Trick.LOOK_HOLE])
    assert 0 < standing_win_chance(tour.question) < (tour.advice.result().values[Move.STAND] + 1) / 2
    tour.use(Trick.LOOK_HOLE)
    assert standing_win_chance(tour.question) == 0


def test_a_double_a_split_and_a_swap_say_what_their_wins_would_take():
    for charms, double, split in (
        ((), 20, 10),
        (("dice", "scissors"), raised_by("dice") + 10, raised_by("scissors")),
    ):
        question = dealt("8 9 8 T", *charms).question
        assert [usual_take(question, move) for move in (Move.DOUBLE, Move.SPLIT)] == [double, split]
    swapped = dealt("8 9 T T", "small-change").question.after_swap(Move.SWAP_FIRST)
    assert (swapped.position.player, win_take(swapped)) == ("2T", raised_by("small-change"))


def test_what_a_win_would_take_is_what_it_then_takes():
    tour = dealt("T 6 7 T T", "lucky-seven", "banana-skin")
    beaten, bust = prospects(tour.question)
    tour.play(Move.STAND)
    assert (beaten, bust.take, bust.sources) == (None, tour.round.take, ["lucky-seven", "banana-skin"])


@pytest.mark.parametrize(
    ("cards", "tricks", "can_beat", "can_bust"),
    [
        ("T T 9 8", [], True, False),
        ("T T 8 9", [], False, False),
        ("T T 9 6", [], True, True),
        ("T T 9 6 T", [Trick.LOOK_NEXT], False, True),
        ("T T 9 6 2", [Trick.LOOK_NEXT], True, False),
        ("T T 9 6 4", [Trick.LOOK_NEXT], False, False),
    ],
)
@pytest.mark.parametrize("face_up", [True, False])
def test_no_win_is_shown_that_the_dealer_s_known_cards_rule_out(cards, tricks, can_beat, can_bust, face_up):
    tricks = tricks if face_up else [Trick.LOOK_HOLE, *tricks]
    tour = dealt(cards, "banana-skin", *["x-ray-specs"] * face_up, pockets=list(tricks))
    for trick in tricks:
        tour.use(trick)
    assert tuple(map(bool, prospects(tour.question))) == (can_beat, can_bust)


def test_no_card_is_named_that_cannot_beat_a_face_up_dealer():
    assert improvement(dealt("T T 2 T", "lucky-seven", "x-ray-specs").question) == (10, "9")
