"""A match's purses and its rivals' bets, on each side of every limit."""

import random

import pytest

from game.rules import CHIP, BetError, Move, Stack
from game.rules.advice import Advice, Verdict
from game.rules.events import CardDealt
from game.rules.versus.match import (
    MAX_BET,
    MIN_BET,
    PURSE,
    ROUNDS,
    Match,
    Player,
    Seat,
    player_key,
    table_for,
)
from game.rules.versus.rivals import RIVALS, rival_bet
from tests.rules.dealing import spades

LAST = ROUNDS - 1


def match_of(*purses, played=0, rival=""):
    """The rival, if there is one, has the last seat."""
    match = Match([*(Seat() for _purse in purses[1:]), Seat(rival)])
    match.players, match.played = [Player(round(purse * CHIP)) for purse in purses], played
    return match


def lose(match, bet, verdict=None):
    """Two players bet, stand on 18, and lose."""
    while match.bettor is not None:
        match.bet(match.bettor, bet)
    played = match.deal(table_for(2), Stack(spades("T T T 8 8 T")))
    for _player in range(2):
        played.play(Move.STAND)
    match.settle(played, [verdict or Verdict(Move.STAND, Move.STAND, 0, True, 0, 0, False)] * 2)


@pytest.mark.parametrize(("left", "playing"), [(MIN_BET, [0, 1]), (MIN_BET - 0.5, [1])])
def test_a_player_with_exactly_the_minimum_bet_plays_on(left, playing):
    lose(match := match_of(20 + left, 500), 20)
    assert (match.players[0].purse, match.playing, match.over) == (left * CHIP, playing, playing == [1])


@pytest.mark.parametrize(
    ("good", "aided", "good_moves", "mistakes"),
    [(True, False, 2, 0), (True, True, 0, 0), (False, False, 0, 1000)],
)
def test_a_player_s_figures_add_up_over_the_rounds(good, aided, good_moves, mistakes):
    match = match_of(100, 100)
    for _round in range(2):
        lose(match, 20, Verdict(Move.STAND, Move.HIT, 0.25, good, 0, 20 * CHIP, aided))
    assert match.players == [Player(60 * CHIP, 0, 40 * CHIP, 2, good_moves, mistakes)] * 2


def test_luck_is_what_the_edge_and_the_mistakes_do_not_explain():
    player = Player((PURSE + 30) * CHIP, staked=1000 * CHIP, moves=4, good_moves=3, mistakes=7 * CHIP)
    assert (player.luck(0.5), player.skill, Player().skill) == ((30 + 5 + 7) * CHIP, 0.75, None)


def test_people_are_numbered_without_the_rivals():
    people, mixed = [Seat(), Seat()], [Seat(), Seat("fox"), Seat()]
    assert [player_key(people, seat) for seat in range(2)] == ["1", "2"]
    assert [player_key(mixed, seat) for seat in range(3)] == ["1", "fox", "2"]


def test_the_table_has_a_spot_for_each_player_and_no_extras():
    rules = table_for(2)
    assert (rules.name, rules.spots, rules.min_bet, rules.bankroll) == ("Versus", 2, MIN_BET, PURSE)
    assert (rules.surrender, rules.insurance, rules.side_bets) == (False, False, False)
    assert rules.max_bet >= 50 * PURSE


@pytest.mark.parametrize(
    ("purse", "played", "taken", "refused", "why"),
    [
        (500, 0, MIN_BET, MIN_BET - 1, f"The minimum bet is {MIN_BET}."),
        (500, 0, MAX_BET, MAX_BET + 1, f"The maximum bet is {MAX_BET}."),
        (99.5, 0, 99, 100, "The maximum bet is 99."),
        (503, LAST, 125, 126, "A secret bet is the lowest bet, or a quarter, half or all of your chips."),
    ],
)
def test_the_last_bet_that_is_taken_and_the_first_that_is_refused(purse, played, taken, refused, why):
    match = match_of(purse, purse, played=played)
    seat = match.bettor
    with pytest.raises(BetError) as error:
        match.bet(seat, refused)
    assert str(error.value) == why
    match.bet(seat, taken)
    with pytest.raises(BetError, match=r"^It is not your turn\.$"):
        match.bet(seat, taken)


@pytest.mark.parametrize(("purse", "bets"), [(103.5, (25, 51, 103)), (15, (MIN_BET, MIN_BET, 15))])
def test_secret_bets_are_whole_chips_and_never_under_the_minimum(purse, bets):
    assert match_of(purse, 50).secret_bets(0) == (MIN_BET, *bets)


def test_a_player_who_goes_out_in_the_last_round_is_behind_one_who_does_not():
    match = match_of(5, 5, 5, played=ROUNDS)
    match.players[0].went_out, match.players[1].went_out = ROUNDS, LAST
    assert (match.places, match.leaders) == ([2, 3, 1], [2])


@pytest.mark.parametrize(
    ("rival", "lead", "bet"),
    [
        *[("fox", 1, 30), ("fox", 0, 50), ("fox", -9, 50), ("fox", -10, 60), ("fox", -400, MAX_BET)],
        *[("owl", 1, 70), ("owl", 0, MAX_BET - 70)],
    ],
)
def test_a_rival_bets_by_its_lead_over_the_best_of_the_others(rival, lead, bet):
    match = match_of(1000, 100, 1000 + lead, rival=rival)
    match.bet(0, 70)
    match.bet(1, 20)
    assert rival_bet(match, 2, random.Random(1)) == bet


def test_the_owl_bets_fifty_when_it_is_first():
    assert rival_bet(match_of(1000, 1000, played=1, rival="owl"), 1, random.Random(1)) == 50


@pytest.mark.parametrize(
    ("lead", "bets"), [(0, {10, 100, 200}), (-99, {100, 200}), (-100, {200}), (-200, {400}), (-900, {400})]
)
def test_a_secret_bet_is_never_too_little_to_take_the_lead(lead, bets):
    match, rng = match_of(400 - lead, 400, played=LAST, rival="mouse"), random.Random(1)
    assert {rival_bet(match, 1, rng) for _ in range(40)} == bets


@pytest.mark.parametrize(("double", "move"), [(0.25, Move.DOUBLE), (0.24, Move.HIT)])
def test_the_walrus_gives_up_a_quarter_of_a_bet_to_double(double, move):
    assert RIVALS["walrus"].plays(Advice({Move.HIT: 0.5, Move.DOUBLE: double}, Move.HIT, 0, 0)) is move


def test_a_move_gives_its_events_and_belongs_to_its_spot():
    match = match_of(100, 100)
    for seat in range(2):
        match.bet(seat, MIN_BET)
    played = match.deal(table_for(2), Stack(spades("T T 9 8 2 T 5")))
    played.play(Move.STAND)
    assert (played.play(Move.HIT), played.movers) == ([CardDealt(1, "5S", 17, False)], [0, 1])
