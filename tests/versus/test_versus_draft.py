"""The row, the sleeves, and what they are worth."""

import random
from statistics import fmean

import pytest

from game.odds.versus import advise_with_sleeve, shoe_odds
from game.rules import CHIP, IllegalMoveError, Move, Outcome, Position, Shoe
from game.rules.advice import Advice
from game.rules.record import Record
from game.rules.versus.draft import expected_net, stronger_hand
from game.rules.versus.match import table_for
from game.rules.versus.rivals import RIVALS, pick_of
from tests.versus.matches import LAST, deal, finish, match_of, odds_of
from tools import versus_balance

STIFF_HANDS, ROW = "TS KH 9D 6C 5D 9S", "4C AH 9H"


@pytest.mark.parametrize(
    ("purses", "bets", "first", "order"),
    [
        ((900, 1100, 1000), (150, 100, 200), 0, (1, 0, 2)),
        ((1100, 900, 1000), (100, 100, 100), 0, (1, 2, 0)),
        ((1000, 1000, 1000), (100, 100, 100), 2, (2, 0, 1)),
    ],
)
def test_the_smaller_bet_picks_first_then_whoever_is_behind(purses, bets, first, order):
    played = deal(match_of(*purses, first=first), bets, "TS TH TD 9D 7S KH 7D 9S", "2C 3C 4C 5C")
    assert (played.pickers, played.row) == (order, ["2C", "3C", "4C", "5C"])


def test_nobody_moves_before_the_draft_and_no_card_is_taken_twice():
    played = deal(match_of(1000, 1000), [100, 50], STIFF_HANDS, ROW)
    with pytest.raises(IllegalMoveError, match="picked from the row first"):
        played.play(Move.STAND)
    played.pick(1)
    for place in (1, 3, -1):
        with pytest.raises(IllegalMoveError, match="no card to pick"):
            played.pick(place)
    played.pick(2)
    assert (played.sleeves, played.active, played.on_offer) == ({1: "AH", 0: "9H"}, 0, [])


def test_each_swaps_their_own_card_once_and_the_record_replays():
    match = match_of(1000, 1000)
    played = deal(match, [100, 50], STIFF_HANDS, ROW)
    played.pick(1)
    played.pick(2)
    played.play(Move.SWAP_SECOND)
    assert Move.SWAP_FIRST not in played.legal_moves
    assert finish(match, played, Move.STAND, Move.SWAP_SECOND) == [1100, 1075]
    assert played.hands[1].outcome is Outcome.BLACKJACK
    assert Record.from_dict(Record.of(played).as_dict()).replay().events == played.events
    assert [player.blocks for player in match.players] == [0, 1]


def test_a_dealers_blackjack_skips_the_draft_and_a_players_does_not():
    assert deal(match_of(1000, 1000), [50, 50], "TS TH AD 8C 8D KS", ROW).result.net == -100 * CHIP
    played = deal(match_of(1000, 1000), [50, 50], "AS AD 9D KC KD 9S", ROW)
    played.pick(0)
    played.pick(1)
    assert (played.result.net, played.sleeves) == (150 * CHIP, {})


@pytest.mark.parametrize(
    ("ranks", "sleeve", "total"), [("T6", "A", 21), ("T6", "5", 11), ("T6", "2", None), ("TK", "9", None)]
)
def test_the_row_shows_the_total_that_a_card_makes(ranks, sleeve, total):
    made = stronger_hand(table_for(2), ranks, sleeve)
    assert (made and made.total) == total


def test_the_owl_and_the_fox_block_and_the_others_take_what_suits_them():
    match = match_of(1000, 1000)
    played = deal(match_of(1000, 1000), [50, 200], "9S AD 9D 2C 5D 9H", "TC 3H AH")
    picks = {name: pick_of(rival, odds_of(match), played) for name, rival in RIVALS.items()}
    assert picks == {"fox": 0, "owl": 0, "walrus": 2, "mouse": 2}


def advice_for(cards, row):
    played = deal(match_of(1000, 1000), [50, 50], cards, row)
    played.pick(0)
    played.pick(1)
    return advise_with_sleeve(Position.of(played, Shoe(played.rules)), played.sleeve.rank)


def test_the_charts_move_is_a_mistake_when_a_swap_is_better():
    advice = advice_for(STIFF_HANDS, "AH 4C 9H")
    assert advice.values[Move.SWAP_SECOND] == 1.5
    assert [advice.judge(move, CHIP).good for move in (Move.HIT, Move.SWAP_SECOND)] == [False, True]


def test_each_rival_plays_in_its_own_way():
    def moves(cards, row):
        return {name: rival.plays(advice_for(cards, row)) for name, rival in RIVALS.items()}

    assert moves("TS 2H 7D 2C 3D 9S", "KC 2D 2S") == dict.fromkeys(RIVALS, Move.SWAP_SECOND)
    assert moves("TS 2H 7D 2C 3D 9S", "3C 2D 2S")["mouse"] is not Move.HIT
    assert moves("4S 2H 6D 4C 3D 9S", "4D 2D 2S")["walrus"] is Move.SPLIT
    for double, move in (0.25, Move.DOUBLE), (0.24, Move.HIT):
        assert RIVALS["walrus"].plays(Advice({Move.HIT: 0.5, Move.DOUBLE: double}, Move.HIT, 0, 0)) is move


def answer(rival, purse, theirs, played=0, seed=1):
    match = match_of(purse, 1000, played=played, rivals=[rival], first=1)
    match.bet(1, theirs)
    return RIVALS[rival].bets(match, 0, random.Random(seed))


def test_each_rival_bets_in_its_own_way():
    assert [answer("fox", purse, 100) for purse in (1100, 880, 500)] == [100, 150, 200]
    assert [answer("owl", purse, 200) for purse in (1100, 900)] == [150, 200]
    assert answer("mouse", 1000, 100) <= 100 < answer("walrus", 1000, 100)
    assert {answer(rival, 10, 100) for rival in RIVALS} == {10}


@pytest.mark.parametrize("rival", RIVALS)
def test_a_rival_cannot_see_a_secret_bet(rival):
    assert all(answer(rival, 1050, 200, LAST, n) == answer(rival, 1050, 500, LAST, n) for n in range(20))


def test_a_card_that_a_rival_took_is_no_bad_luck():
    match = match_of(1000, 1000)
    played = deal(match, [100, 50], STIFF_HANDS, ROW)
    played.pick(1)
    played.pick(2)
    odds = odds_of(match)
    assert expected_net(odds, played, 1) == round(odds.with_row * 50 * CHIP)
    lost = 1.5 - odds.worths[9, 10, 9]
    assert expected_net(odds, played, 0) == pytest.approx((odds.with_row - lost) * 100 * CHIP, abs=1)


@pytest.mark.slow
def test_luck_averages_nothing_on_a_rich_shoe_for_a_good_player_and_a_bad_one(monkeypatch):
    rules, rng = versus_balance.RULES, random.Random(1)
    rich = [card for card in rules.full_shoe if card.rank not in "2345" or card[1] == "S"]
    unseen = tuple(sum(card.rank == rank for card in rich) for rank in "A23456789TJQK")
    monkeypatch.setattr(versus_balance, "shoe_odds", lambda rules, _fresh, row: shoe_odds(rules, unseen, row))
    monkeypatch.setattr(versus_balance, "on_fresh_shoe", lambda position: position._replace(unseen=unseen))
    bots = versus_balance.BOTS["owl"], versus_balance.BOTS["the least bet, always standing"]
    shoe, lucks = Shoe(rules), []
    for _round in range(6000):
        match, shoe.cards = match_of(1000, 1000), rng.sample(rich, 40)
        versus_balance.play_round(match, [bot._replace(bets=lambda *_: 100) for bot in bots], shoe, rng)
        lucks.append([player.luck / CHIP for player in match.players])
    fresh = shoe_odds(rules, rules.rank_counts, 3)
    assert 100 * (shoe_odds(rules, unseen, 3).with_row - fresh.with_row) > 6
    assert all(abs(fmean(luck)) < 4 for luck in zip(*lucks, strict=True))  # 2.5 standard errors


@pytest.mark.slow
def test_skill_wins_matches():
    owl, careless = (versus_balance.BOTS[name] for name in ("owl", "the least bet, always standing"))
    assert versus_balance.share_won(owl, careless, 200, random.Random(1)) > 0.8
