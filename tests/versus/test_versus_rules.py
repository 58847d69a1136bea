"""A match's bets, purses, bonuses and places."""

import pytest

from game.modes.saved import versioned
from game.modes.versus.game import read_match
from game.modes.versus.upgrades import UPGRADES
from game.rules import CHIP, BetError, IllegalMoveError, Move, Position, Shoe
from game.rules.advice import Verdict
from game.rules.versus.match import MIN_BET, PURSE, ROUNDS, Match, Player, Seat, player_key, table_for
from tests.versus.matches import LAST, deal, finish, match_of, play

SECOND_WINS, FIRST_WINS, BOTH_LOSE = "TS TH 9D 7C KD 9S", "TS TH 9D KC 7D 9S", "TS TH TD 8C 8D KS"


@pytest.mark.parametrize("players", [0, 1, 4])
def test_a_match_is_for_two_or_three(players):
    with pytest.raises(ValueError, match="two or three"):
        Match([Seat()] * players)


def test_people_are_numbered_without_the_rivals():
    assert [player_key([Seat(), Seat("fox"), Seat()], seat) for seat in range(3)] == ["1", "fox", "2"]


def test_the_table_has_a_spot_for_each_player_and_no_extras():
    rules = table_for(2)
    assert (rules.name, rules.spots, rules.min_bet, rules.bankroll) == ("Versus", 2, MIN_BET, PURSE)
    assert (rules.surrender, rules.insurance, rules.side_bets) == (False, False, False)


def test_each_purse_is_settled_apart_against_one_dealer():
    match = match_of(1000, 1000, 1000)  # a blackjack, eights that are split and doubled, and 16
    played = deal(match, [100, 50, 150], "AS 8S TS 9H  KS 8D 6D 9C", draws="TH 3C TD")
    assert finish(match, played, Move.SPLIT, Move.STAND, Move.DOUBLE) == [1150, 1100, 850]


def test_nobody_doubles_or_splits_with_the_chips_of_another():
    played = deal(match_of(150, 5000), [100, 100], "8S 8H 6D 8C 8D TS")
    assert not {Move.DOUBLE, Move.SPLIT} & set(played.legal_moves)
    with pytest.raises(IllegalMoveError, match="not enough chips"):
        played.play(Move.SPLIT)
    assert Position.of(played, Shoe(played.rules)).spare_bets == 0
    played.play(Move.STAND)
    assert {Move.DOUBLE, Move.SPLIT} <= set(played.legal_moves)


@pytest.mark.parametrize(
    ("out", "firsts"),
    [(None, [0, 1, 2, 0, 1]), (0, [0, 1, 2, 1, 2]), (1, [0, 2, 0, 2, 0]), (2, [0, 1, 0, 1, 0])],
)
def test_the_first_bet_goes_round_among_those_who_are_left(out, firsts):
    match, seen = match_of(*(50 if seat == out else 1000 for seat in range(3))), []
    for _round in firsts:
        seen.append(match.bettor)
        play(match, [50] * 3, "TS " * len(match.playing) + "TD " + "8S " * len(match.playing) + "KD")
    assert seen == firsts


@pytest.mark.parametrize(
    ("played", "seat", "chips", "why"),
    [
        (0, 1, 50, "not your turn"),
        (0, 0, 60, "on offer are 50, 100, 150, 170"),
        (0, 0, 200, "on offer"),
        (LAST, 0, 100, "on offer are 170"),
        (ROUNDS, 0, 50, "not your turn"),
    ],
)
def test_a_bet_that_is_refused_changes_nothing(played, seat, chips, why):
    match = match_of(170.5, 1000, played=played)
    with pytest.raises(BetError, match=why):
        match.bet(seat, chips)
    assert match.open_bets == {}


def test_only_the_last_bets_are_secret_and_only_until_all_are_in():
    match = match_of(1000, 800, played=LAST - 1)
    match.bet(0, 150)
    assert match.open_bets == {0: 150}
    match = match_of(1000, 800, played=LAST)
    match.bet(0, 500)
    assert match.open_bets == read_match(versioned(match.as_dict(), UPGRADES)).open_bets == {0: None}
    match.bet(1, 300)
    assert match.open_bets == {0: 500, 1: 300}


def test_the_most_chips_after_eight_rounds_wins():
    match = match_of(1000, 1000)
    for _round in range(8):
        assert (match.over, match.wins) == (False, [0, 0])
        play(match, [match.bet_choices(0)[0]] * 2, SECOND_WINS)
    assert (match.over, match.leaders, match.places, match.wins) == (True, [1], [2, 1], [0, 1])


def test_equal_purses_share_the_win():
    match = match_of(1000, 900, 1000, played=LAST)
    play(match, [200] * 3, "TS TH TD 9D KS KH KD 9S")
    assert (match.over, match.leaders, match.places) == (True, [0, 2], [1, 3, 1])


@pytest.mark.parametrize(("left", "playing"), [(MIN_BET, [0, 1]), (MIN_BET - 0.5, [1])])
def test_a_player_with_exactly_the_minimum_bet_plays_on(left, playing):
    play(match := match_of(50 + left, 500), [50, 50], BOTH_LOSE)
    assert (match.players[0].purse, match.playing, match.over) == (left * CHIP, playing, playing == [1])


def test_a_broke_player_is_out_and_the_last_one_left_wins_at_once():
    match = match_of(100, 1000, 205)
    play(match, [100, 50, 100], "TS TH TD 9D 7S KH 7D 9S")
    assert (match.playing, match.over) == ([1, 2], False)
    assert play(match, {1: 50, 2: 100}, FIRST_WINS) == [0, 1100, 5]
    assert (match.over, match.places) == (True, [3, 1, 2])


def test_of_players_who_all_go_broke_the_later_out_are_ahead():
    match = match_of(105, 200, 200)
    play(match, [100] * 3, "TS TH TD 9D 7S 7H 7D 9S")
    play(match, [100] * 3, BOTH_LOSE)
    assert (match.over, match.places) == (True, [3, 1, 1])


def test_rivals_do_not_play_on_once_the_people_are_out():
    match = match_of(1000, 1000, 100, rivals=("fox", "owl"))
    play(match, [50, 100, 100], "TS TH TD 9D KS KH 7D 9S")
    assert (match.over, match.leaders) == (True, [1])


@pytest.mark.parametrize(("good", "aided", "bonus"), [(True, False, 50), (True, True, 0), (False, False, 0)])
def test_only_a_round_of_good_moves_without_help_earns_the_bonus(good, aided, bonus):
    match = match_of(1000, 1000)
    for _round in range(2):
        purses = play(match, [50, 50], BOTH_LOSE, Verdict(Move.STAND, Move.HIT, 0, good, 0, 0, aided))
    assert purses == [900 + 2 * bonus] * 2
    assert (match.players[0].bonuses, match.players[0].skill) == (2 * bonus * CHIP, bool(bonus))


def test_a_round_without_a_move_earns_no_bonus():
    assert play(match_of(1000, 1000), [50, 50], "TS TH AD 8C 8D KS") == [950, 950]
    assert Player().skill is None


def test_the_deciding_round_is_the_last_that_changed_the_leader():
    match = match_of(1000, 1000)
    for bet, cards in (50, FIRST_WINS), (200, SECOND_WINS), (50, FIRST_WINS):
        play(match, [bet, bet], cards)
    assert match.deciding == (2, "9D 9S", ((0, ("TS 7C",), -200 * CHIP), (1, ("TH KD",), 200 * CHIP)))
