import random

import pytest

from game.modes.versus.game import read_match
from game.odds import advise
from game.rules import CHIP, BetError, IllegalMoveError, Move, Position, Shoe, Stack, parse_cards
from game.rules.advice import Verdict
from game.rules.versus.match import MAX_BET, MIN_BET, ROUNDS, Match, Seat, table_for
from game.rules.versus.rivals import RIVALS, rival_bet


def match_of(*purses, played=0, rivals=()):
    match = Match([Seat(rival) for rival in (*rivals, "", "", "")[: len(purses)]])
    match.played = played
    for player, purse in zip(match.players, purses, strict=True):
        player.purse = purse * CHIP
    return match


def deal(match, bets, cards):
    while match.bettor is not None:
        match.bet(match.bettor, bets[match.bettor])
    return match.deal(table_for(len(match.seats)), Stack(parse_cards(cards)))


def play(match, bets, cards, *moves):
    """It stands once the moves run out."""
    played, moves = deal(match, bets, cards), list(moves)
    while not played.result:
        played.play(moves.pop(0) if moves else Move.STAND)
    match.settle(played, [Verdict(move, move, 0, True, 0, 0, False) for move in played.actions])
    return [player.purse / CHIP for player in match.players]


@pytest.mark.parametrize("players", [0, 1, 4])
def test_a_match_is_for_two_or_three(players):
    with pytest.raises(ValueError, match="two or three"):
        Match([Seat()] * players)


def test_each_purse_is_settled_apart_against_one_dealer():
    cards = "AS 8S TS 9H  KS 8D 6D 9C  TH 3C TD"  # a blackjack, eights that are split and doubled, and 16
    moves = Move.SPLIT, Move.STAND, Move.DOUBLE
    assert play(match_of(1000, 1000, 1000), [100, 50, 30], cards, *moves) == [1150, 1100, 970]


def test_nobody_doubles_or_splits_with_the_chips_of_another():
    played = deal(match_of(150, 5000), [100, 100], "8S 8H 6D 8C 8D TS")
    assert played.legal_moves == (Move.HIT, Move.STAND)
    with pytest.raises(IllegalMoveError, match="not enough chips"):
        played.play(Move.SPLIT)
    assert Position.of(played, Shoe(played.rules)).spare_bets == 0
    played.play(Move.STAND)
    assert {Move.DOUBLE, Move.SPLIT} <= set(played.legal_moves)


def test_who_bets_first_goes_round_and_passes_over_a_player_who_is_out():
    assert [match_of(1, 1, 1, played=n).betting_order for n in range(4)] == [
        *([0, 1, 2], [1, 2, 0], [2, 0, 1], [0, 1, 2])
    ]
    match = match_of(1000, 0, 1000, played=1)
    match.players[1].went_out = 1
    assert match.betting_order == [2, 0]


@pytest.mark.parametrize(
    ("played", "seat", "chips", "why"),
    [
        (0, 1, 50, "not your turn"),
        (0, 0, MIN_BET - 1, "minimum"),
        (0, 0, MAX_BET + 1, "maximum"),
        (1, 1, 110, "maximum bet is 100"),
        (ROUNDS - 1, 1, 30, "secret bet"),
        (ROUNDS, 0, 50, "not your turn"),
    ],
)
def test_a_bet_that_is_refused_changes_nothing(played, seat, chips, why):
    match = match_of(1000, 100, played=played)
    with pytest.raises(BetError, match=why):
        match.bet(seat, chips)
    assert match.open_bets == {}


def test_only_the_last_bets_are_secret_and_only_until_all_are_in():
    match = match_of(1000, 800, played=ROUNDS - 2)
    match.bet(0, 70)
    assert match.open_bets == {0: 70}
    match = match_of(1000, 800, played=ROUNDS - 1)
    match.bet(1, 800)
    assert match.open_bets == read_match(match.as_dict()).open_bets == {1: None}
    match.bet(0, 250)
    assert match.open_bets == {0: 250, 1: 800}


def test_the_most_chips_after_twelve_rounds_wins():
    match = match_of(1000, 1000)
    for _round in range(12):
        assert not match.over
        play(match, [MIN_BET] * 2, "TS TH 9D 7C KD 9S")
    assert (match.over, match.leaders, match.places) == (True, [1], [2, 1])


def test_equal_purses_share_the_win():
    match = match_of(1000, 900, 1000, played=ROUNDS - 1)
    play(match, [MIN_BET] * 3, "TS TH TD 9D KS KH KD 9S")
    assert (match.over, match.leaders, match.places) == (True, [0, 2], [1, 3, 1])


def test_a_broke_player_is_out_and_the_last_one_left_wins_at_once():
    match = match_of(100, 1000, 205)
    play(match, [100, 10, 100], "TS TH TD 9D 7S KH 7D 9S")
    assert (match.playing, match.over) == ([1, 2], False)
    assert play(match, {1: 10, 2: 100}, "TH TD 9D KH 7D 9S") == [0, 1020, 5]
    assert (match.over, match.places) == (True, [3, 1, 2])


def test_of_players_who_all_go_broke_the_later_out_are_ahead():
    match = match_of(105, 200, 200)
    play(match, [100] * 3, "TS TH TD 9D 7S 7H 7D 9S")
    play(match, [100] * 3, "TH TD 9D 7H 7D 9S")
    assert (match.over, match.places) == (True, [3, 1, 1])


def test_rivals_do_not_play_on_once_the_people_are_out():
    match = match_of(1000, 1000, 100, rivals=("fox", "owl"))
    play(match, [10, 20, 100], "TS TH TD 9D KS KH 7D 9S")
    assert (match.over, match.leaders) == (True, [1])


def test_each_rival_bets_in_its_own_way():
    def bet(rival, purse):
        match = match_of(purse, 1000, played=1, rivals=[rival])
        match.bet(1, 80)
        return rival_bet(match, 0, random.Random(1))

    assert (bet("fox", 900), bet("fox", 1100)) == (150, 30)
    assert (bet("owl", 900), bet("owl", 1100)) == (170, 80)
    assert bet("mouse", 1000) <= 50 < 120 <= bet("walrus", 1000)
    assert {bet(rival, 10) for rival in RIVALS} == {10}


@pytest.mark.parametrize("rival", RIVALS)
def test_a_rival_cannot_see_a_secret_bet(rival):
    def answer(secret, seed):
        match = match_of(1100, 1000, played=ROUNDS - 1, rivals=[rival])
        match.bet(1, secret)
        return rival_bet(match, 0, random.Random(seed))

    assert all(answer(MIN_BET, seed) == answer(1000, seed) for seed in range(20))
    assert len({answer(MIN_BET, seed) for seed in range(20)}) > 1


def test_each_rival_plays_in_its_own_way():
    def moves(cards):
        played = deal(match_of(1000, 1000), [10, 10], cards)
        advice = advise(Position.of(played, Shoe(played.rules)))
        return {name: rival.plays(advice) for name, rival in RIVALS.items()}

    assert moves("TS 2H 7D 4C 3D 9S") == dict.fromkeys(RIVALS, Move.HIT) | {"mouse": Move.STAND}
    assert moves("5S 2H 6D 3C 3D 9S") == dict.fromkeys(RIVALS, Move.HIT) | {"walrus": Move.DOUBLE}
