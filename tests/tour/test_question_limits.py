"""What a choice knows, and what its hand would take, on each side of every limit."""

import pytest

from game.rules import CHIP, Move, Position, Shoe
from game.rules.cards import RANKS
from game.rules.events import SleeveDealt, SleeveDiscarded, SleeveSwapped, TakeCounted
from game.rules.legality import Refusal
from game.rules.tour.question import Question, by_value
from game.rules.tour.winnings import dealer_ends, improvement, prospects, usual_take, win_take
from tests.tour.small_plan import round_of, seated

HIT, STAND, DOUBLE, SPLIT = Move.HIT, Move.STAND, Move.DOUBLE, Move.SPLIT


def asked(run, ranks, actions="", unseen=RANKS):
    """The question of a round in which the player has seen every card but those of `unseen`."""
    played = round_of(run, ranks, actions)
    position = Position.of(played, Shoe(played.rules))._replace(unseen=tuple(map(unseen.count, RANKS)))
    return Question.of(position, played)


def test_a_question_knows_the_sleeve_and_what_tricks_have_shown():
    blind, told = (asked(seated(), "T 9 2 8 5 4", actions) for actions in ("", "look-hole look-next"))
    assert (blind.sleeve, blind.hole, blind.next_card, blind.bet, blind.needed) == ("5", "", "", 10, 0)
    assert (told.hole, told.next_card, told.unseen) == ("8", "4", (1, 1, 1, 1, 1, 1, 1, 0, 1, 4))
    assert by_value(["KS", "TS", "2H"]) == (0, 1, 0, 0, 0, 0, 0, 0, 0, 2)


def test_a_question_knows_the_split_hands_before_and_after_it():
    first, second = (asked(seated(), "8 9 8 T 5 3 T 2", actions) for actions in ("split", "split double"))
    assert (first.finished, first.waiting, first.sleeve, first.swaps) == ((), 1, "", ())
    assert (second.finished, second.waiting, second.hand.from_split) == ((("83T", True, 0),), 0, True)


@pytest.mark.parametrize(("chips", "last_chips"), [(19, False), (20, True), (39, True), (40, False)])
def test_the_last_chips_are_those_that_can_double_once_but_not_twice(chips, last_chips):
    assert asked(seated(chips=chips * CHIP), "5 9 6 T 2").last_chips == last_chips


@pytest.mark.parametrize(
    ("ranks", "chips", "moves"),
    [
        ("2 9 T T K", 20, (HIT, STAND, DOUBLE, SPLIT)),
        ("2 9 T T K", 19, (HIT, STAND)),
        ("2 9 T T A", 20, (STAND,)),
    ],
)
def test_the_moves_after_a_swap(ranks, chips, moves):
    run = seated(dealer="bee", rules=("swap",), chips=chips * CHIP)
    question = asked(run, ranks).after_swap(Move.SWAP_FIRST)
    assert (question.position.moves, question.sleeve, question.terms.rows) == (moves, "", run.terms.rows)
    assert run.terms.rows and not asked(run, ranks).kept.terms.rows


@pytest.mark.parametrize(
    ("ranks", "actions", "unseen", "chance"),
    [
        ("T 9 6 8 2", "", "5568", 1 / 2),
        ("T 9 6 8 2", "look-hole", "5568", 1 / 3),
        ("T 9 6 8 2 5", "look-next", "8", 0),
        ("T 9 6 8 2 6", "look-next", "8", 1),
        ("T A 6 5 2", "", "55TT", 2 / 3),  # The dealer has peeked, so the hole card is a 5.
        ("T T 6 8 2", "", "AA88", 1 / 3),
        ("T 9 6 8 2", "", "AATT", 1 / 2),
        ("T T 6 8 2", "", "AA8", 0),
        ("T 9 6 8 2", "", "88", 1),
        ("T 9 6 8 2", "", "8", 0),
    ],
)
def test_the_chance_that_the_next_card_busts(ranks, actions, unseen, chance):
    assert asked(seated(), ranks, actions, unseen).bust_chance == pytest.approx(chance)


@pytest.mark.parametrize(
    ("ranks", "actions", "unseen", "next_card", "ends"),
    [
        ("T T 6 7 2", "look-hole", RANKS, "", {17}),
        ("T T 6 6 2", "look-hole", "625", "", {18, 21}),
        ("T T 6 6 2", "look-hole", "625", "A", {17}),
        ("T T 6 2 2", "look-hole", "25", "3", {20}),
        ("T T 6 8 2", "", "8T", "", {18, 20}),
        ("T 6 6 T 2", "", "AT", "", {17, 22}),
    ],
)
def test_the_totals_on_which_the_dealer_can_end(ranks, actions, unseen, next_card, ends):
    assert dealer_ends(asked(seated(), ranks, actions, unseen), next_card) == ends


def test_a_hand_s_prospects_name_each_source_once():
    beats, busts = prospects(asked(seated("sevens", "busts"), "7 9 7 T 2 4", "hit"))
    assert (beats.take, beats.sources, busts.take, busts.sources) == (50, ["sevens"], 60, ["sevens", "busts"])


def test_a_blackjack_and_a_charlie_win_whatever_the_dealer_has():
    blackjack = asked(seated("face-up"), "2 T T T A").after_swap(Move.SWAP_FIRST)
    assert win_take(blackjack) == 15
    assert usual_take(asked(seated(), "A 9 A T 2", unseen="TTT"), SPLIT) == 10
    four_cards = asked(seated("face-up", "charlie"), "2 T 2 T 9 3 3", "hit hit", unseen="23")
    assert (win_take(four_cards), improvement(four_cards)) == (0, (10, "23"))


@pytest.mark.parametrize(("unseen", "values"), [("A23T", "A23"), ("A234T", "")])
def test_up_to_three_cards_that_improve_a_hand_are_named(unseen, values):
    assert improvement(asked(seated("face-up"), "T T 7 7 2", unseen=unseen)) == (10, values)


def test_the_usual_take_is_the_mean_over_the_cards_that_win():
    question = asked(seated("face-up", "sevens"), "5 T 6 7 2", unseen="2779")
    assert usual_take(question, DOUBLE) == (2 * 40 + 20) // 3
    assert usual_take(asked(seated("face-up"), "5 T 6 7 2", unseen="2"), DOUBLE) == 0
    assert usual_take(asked(seated("face-up"), "5 T 6 7 2", unseen="T"), DOUBLE) == 20


def test_each_part_of_a_take_names_its_cards():
    played = round_of(
        seated("sevens", "soft", dealer="bee", rules=("swap",)), "T 9 2 8 A 7", "swap-first double"
    )
    assert [event for event in played.events if isinstance(event, TakeCounted)] == [
        TakeCounted(0, "win", (0, 1, 2), 1, 1, 10),
        TakeCounted(0, "sevens", (2,), 2, 1, 30),
        TakeCounted(0, "soft", (), 0, 3, 90),
        TakeCounted(0, "double", (2,), 1, 1, 100),
        TakeCounted(0, "dealer", (), 0, 0.5, 50),
    ]
    assert played.takes == {"win": 10, "sevens": 20, "soft": 60, "double": 10, "dealer": -50}
    assert {SleeveDealt("AS"), SleeveSwapped(0, "AS", "TS", 13, True)} <= set(played.events)


def test_a_sleeve_that_is_discarded_cannot_be_swapped():
    played = round_of(seated(), "5 9 2 8 5 3")
    assert [played.refusal(Move.SWAP_FIRST), played.refusal(Move.SWAP_SECOND)] == [Refusal.SAME_VALUE, None]
    assert played.play(HIT)[0] == SleeveDiscarded("5S")
    assert played.refusal(Move.SWAP_SECOND) is Refusal.NO_SLEEVE


def test_a_hand_that_every_card_busts_cannot_improve():
    assert improvement(asked(seated(), "T 9 T 8 2", unseen="89")) is None


def test_a_seen_card_goes_to_the_dealer_only_if_no_split_hand_is_waiting():
    last = asked(seated("face-up"), "T T T 6 2 9 9 2", "split stand look-next", unseen="5")
    first = asked(seated("face-up"), "T T T 6 2 9 2", "split look-next", unseen="5")
    assert (win_take(last), dealer_ends(last), dealer_ends(first)) == (10, {21}, {18, 21})
