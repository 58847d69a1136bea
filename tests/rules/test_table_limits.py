"""Bets, moves, endings and the shoe, on each side of every limit."""

import random

import pytest

from game.rules import (
    CHIP,
    Bet,
    BetError,
    IllegalMoveError,
    IncompleteError,
    Move,
    Position,
    Rules,
    Shoe,
    make_rules,
)
from game.rules.credit import LEAST_SECONDS, after_paid_round, paid_rounds
from game.rules.hand import Hand
from game.rules.legality import Refusal
from game.rules.reading.keys import stored_rules
from game.rules.shoe import lasts_a_round
from game.rules.table_rules import Ending
from tests.rules.dealing import deal, spades

SIDE_BET = "A side bet goes from 1 chip up to the main bet."


@pytest.mark.parametrize(
    ("taken", "refused", "keys", "why"),
    [
        ([5], [4], {}, "The minimum bet is 5."),
        ([500], [501], {}, "The maximum bet is 500."),
        ([5, 5], [5, 5, 5], {"spots": 2}, "This table takes bets on 1 to 2 spots."),
        ([5], [], {}, "This table takes bets on 1 to 3 spots."),
        ([5], [5.5], {}, "Bets are whole chips."),
        ([Bet(5, 1)], [Bet(5, 0.5)], {}, "Bets are whole chips."),
        ([Bet(5, 0, 1)], [Bet(5, 0, 0.5)], {}, "Bets are whole chips."),
        ([Bet(5, 5)], [Bet(5, 6)], {}, SIDE_BET),
        ([Bet(5, 0, 5)], [Bet(5, 0, 6)], {}, SIDE_BET),
        ([5], [Bet(5, 0, 1)], {"side_bets": False}, "This table has no side bets."),
        ([5, Bet(5, 1, 1)], [5, Bet(5, 1, 2)], {"chips": 12.5}, "You have only 12.5 chips."),
    ],
)
def test_the_last_bet_that_is_taken_and_the_first_that_is_refused(taken, refused, keys, why):
    assert deal("2 2 2 2 2 2", bets=taken, **keys).legal_moves
    with pytest.raises(BetError) as error:
        deal("2 2 2 2 2 2", bets=refused, **keys)
    assert str(error.value) == why


@pytest.mark.parametrize(
    ("move", "ranks", "chips"),
    [("insure", "T A 9 8", 15), ("double", "5 9 6 8", 20), ("split", "8 9 8 8", 20)],
)
def test_exactly_enough_chips_pay_for_a_move(move, ranks, chips):
    assert [move in deal(ranks, chips=has).legal_moves for has in (chips, chips - 0.01)] == [True, False]


@pytest.mark.parametrize(
    ("move", "keys", "why"),
    [
        (Move.INSURE, {}, Refusal.NO_INSURANCE),
        (Move.SWAP_FIRST, {}, Refusal.NO_SLEEVE),
        (Move.DOUBLE, {"double_on": "none"}, Refusal.NOT_OFFERED),
        (Move.SPLIT, {"max_hands": 1}, Refusal.NOT_OFFERED),
        (Move.SURRENDER, {"surrender": False}, Refusal.NOT_OFFERED),
        ("fold", {}, "there is no such move"),
    ],
)
def test_a_refused_move_is_named_with_its_cause(move, keys, why):
    with pytest.raises(IllegalMoveError) as error:
        deal("5 9 5 8", **keys).play(move)
    assert str(error.value) == f"cannot '{move}': {why}"


def test_a_round_that_lacks_a_card_says_so():
    with pytest.raises(IncompleteError, match=r"^the cards ran out before the round ended$"):
        deal("5 9 5")


@pytest.mark.parametrize(("double_on", "totals"), [("9-11", [9, 10, 11]), ("10-11", [10, 11]), ("none", [])])
def test_the_totals_that_may_be_doubled(double_on, totals):
    assert [total for total in range(4, 21) if Rules(double_on=double_on).doubles(total, False)] == totals


@pytest.mark.parametrize(
    "more", [{}, {"double_on": "any"}, {"max_hands": 2}, {"surrender": True}, {"early_surrender": "any"}]
)
def test_a_table_is_hit_or_stand_only_if_it_offers_no_other_move(more):
    bare = {"double_on": "none", "max_hands": 1, "surrender": False}
    assert Rules(**bare | more).hit_or_stand_only == (not more)


@pytest.mark.parametrize(
    ("bankroll", "rounds_left", "ending"),
    [
        (499, 0, "broke"),
        (500, None, None),
        (500, 1, None),
        (500, 0, "time"),
        (1999, 1, None),
        (2000, 0, "goal"),
    ],
)
def test_when_a_game_ends(bankroll, rounds_left, ending):
    assert Rules(goal=20).ending(bankroll, rounds_left) == ending
    assert [ending for ending in Ending if ending.won] == [Ending.GOAL, Ending.CLEARED]


@pytest.mark.parametrize(
    ("played", "seconds", "limit"), [(9, LEAST_SECONDS - 1, 11), (9, LEAST_SECONDS, 10), (8, 0, 10)]
)
def test_a_credit_s_last_round_waits_for_its_least_time(played, seconds, limit):
    assert paid_rounds(10, played, seconds) == limit


@pytest.mark.parametrize(
    ("bankroll", "rounds_left", "after"),
    [(499, 1, (100_000, None)), (500, 1, (500, None)), (499, 0, (499, "broke")), (500, 0, (500, "time"))],
)
def test_a_credit_fills_an_empty_purse_until_its_last_round(bankroll, rounds_left, after):
    assert after_paid_round(Rules(), bankroll, rounds_left) == after


@pytest.mark.parametrize(
    ("keys", "pays"),
    [
        ({"decks": 5}, "six-deck"),
        ({"decks": 6}, "by-decks"),
        ({"shuffle": "every-card"}, "six-deck"),
        ({"decks": 5, "side_bets": False}, "by-decks"),
        ({"decks": 5, "side_bet_pays": "by-decks", "min_bet": 5000}, "by-decks"),
    ],
)
def test_a_stored_round_that_names_no_side_bet_pays_had_those_of_six_decks(keys, pays):
    assert stored_rules(keys).side_bet_pays == pays


def position(ranks, *moves, **table):
    played = deal(ranks, *moves, **table)
    return Position.of(played, Shoe(played.rules, random.Random(1)))


HARSH = {"dealer_blackjack_takes": "2:1", "hole_card": "none", "decks": 1}


@pytest.mark.parametrize(
    ("ranks", "table", "most_lost"),
    [
        ("T T 6", {"chips": 159}, 15.9),
        ("T T 6", {"chips": 160}, None),
        ("T 9 6", {"chips": 50}, None),
        ("T T 6", {"chips": 50, "blackjack": "player"}, None),
        ("T T 6", {"chips": 50, "dealer_blackjack_takes": "1:1"}, None),
        ("T T 6 5", {"chips": 50, "hole_card": "face-down"}, None),
        ("T A 6 5", {"chips": 50, "hole_card": "face-down"}, 5),
        ("T 9 T 6 9", {"chips": 50, "bets": (Bet(10, 5), 10)}, 2.5),
    ],
)
def test_the_coach_is_told_when_a_dealer_s_blackjack_could_ask_for_more_than_is_left(ranks, table, most_lost):
    asked = position(ranks, **HARSH | table)
    assert (asked.most_lost, asked.charted) == (most_lost, most_lost is None)


def test_insurance_on_one_spot_adds_to_what_a_blackjack_leaves_for_the_next():
    assert position("T 9 A 6 9", "insure", chips=50, bets=(10, 10), **HARSH).most_lost == 4


@pytest.mark.parametrize(
    ("deal_of", "table", "charted"),
    [
        (["2 9 3 8"], {"charlie": 5}, True),
        (["2 9 3 8 4", "hit"], {}, True),
        (["2 9 3 8 4", "hit"], {"charlie": 5}, False),
        (["2 9 3 8 4", "hit"], {"max_cards": 5}, False),
        (["8 9 8 8"], {"chips": 40}, True),
        (["8 9 8 8"], {"chips": 39}, False),
        (["8 9 7 8"], {"chips": 10}, True),
        (["8 9 7 8"], {"pays": {"adds": 1}}, False),
        (["8 A 7 8"], {"shoe": {"T": 0}}, False),
    ],
)
def test_when_the_chart_takes_account_of_everything(deal_of, table, charted):
    assert position(*deal_of, decks=1, **table).charted == charted


@pytest.mark.parametrize(
    ("keys", "discards", "due"),
    [
        ({"penetration": 0.5}, 25, False),
        ({"penetration": 0.5}, 26, True),
        ({"shuffle": "every-round"}, 1, True),
    ],
)
def test_a_shoe_is_shuffled_from_its_cut_card_on(keys, discards, due):
    shoe = Shoe(make_rules({"decks": 1} | keys))
    shoe.discard([shoe.draw() for _ in range(discards)])
    assert (shoe.needs_shuffle, shoe.shuffles) == (due, 1)


def test_a_shoe_that_ran_dry_is_due_a_shuffle_even_after_a_save():
    shoe = Shoe(rules := Rules(decks=1), random.Random(1))
    shoe.discard([shoe.draw() for _ in range(52)][:2])
    shoe.draw()
    assert (len(shoe.cards), shoe.shuffles, Shoe.from_dict(rules, shoe.as_dict()).needs_shuffle) == (
        1,
        2,
        True,
    )
    shoe.shuffle()
    assert (shoe.shuffles, shoe.needs_shuffle) == (3, False)


def test_stacked_cards_that_are_not_dealt_stay_on_top_through_a_shuffle():
    shoe = Shoe(Rules(decks=1), random.Random(1))
    shoe.stack(spades("2 3 4 5"))
    shoe.draw()
    shoe.shuffle()
    assert (len(shoe.cards), [shoe.draw() for _ in range(3)]) == (52, spades("3 4 5"))


@pytest.mark.parametrize(("aces", "lasts"), [(58, False), (59, True)])
def test_a_shoe_lasts_if_it_fills_every_hand_without_its_highest_cards(aces, lasts):
    assert lasts_a_round(Rules(), [aces] + [0] * 12, 2) == lasts
    assert lasts_a_round(Rules(shuffle="every-card"), [1] + [0] * 12, 2)


def test_a_bankroll_in_hundredths_is_the_limit_of_a_loss():
    assert deal("T T 6 A", "stand", chips=15, **HARSH).result == (-15 * CHIP, 0, Ending.BROKE)


@pytest.mark.parametrize(
    ("ranks", "total", "soft"), [("AA9", 21, True), ("AAT", 12, False), ("A5A5", 12, False)]
)
def test_an_ace_counts_eleven_up_to_exactly_21(ranks, total, soft):
    hand = Hand.of_ranks(ranks, Rules())
    assert (hand.total, hand.soft) == (total, soft)


def test_a_round_offers_a_double_by_the_hand_s_total():
    refusals = [deal(ranks, double_on="9-11").refusal(Move.DOUBLE) for ranks in ("5 9 3 8", "5 9 4 8")]
    assert refusals == [Refusal.WRONG_TOTAL, None]


def test_while_insurance_is_asked_only_its_answers_are_not_refused():
    played = deal("T A 9 8")
    assert [played.refusal(move) for move in (Move.DECLINE, Move.HIT)] == [None, Refusal.INSURANCE_FIRST]


@pytest.mark.parametrize("bet", [Bet(10, pairs=1), Bet(10, poker=1)])
def test_either_side_bet_is_settled_without_the_other(bet):
    won = 25 if bet.pairs else 5
    assert deal("T 9 T 8", "stand", bets=[bet]).result.net == (10 + won) * CHIP


def test_where_every_card_is_a_fresh_draw_one_deck_deals_a_card_twice():
    shoe = Shoe(Rules(decks=1, shuffle="every-card"), random.Random(1))
    assert len({shoe.draw() for _ in range(52)}) < 52
