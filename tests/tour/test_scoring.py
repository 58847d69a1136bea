import pytest

from game.rules.tour import Scoring

WIN, LOSS, PUSH = "TS 9D TH 8C", "TS 9D 7H TC", "TS TD TH KC"
BLACKJACK, DOUBLE = "AS 9D KH 8C", "6S 9D 5H 8C TD"


def test_points_are_the_win_times_the_heated_multiplier(run_at, book):
    run = run_at(multiplier=4)
    assert book(run, WIN, "stand", bet=30) == Scoring((("Win", 30),), 4.5, (), 135)
    assert run.score == run.floor_points == 135


@pytest.mark.parametrize("cards", [LOSS, PUSH])
def test_a_round_that_is_not_won_heats_but_scores_nothing(run_at, book, cards):
    assert book(run_at("opener"), cards, "stand") == Scoring((), 1.5, (), 0)


@pytest.mark.parametrize(
    ("cards", "moves", "parts"),
    [
        (BLACKJACK, "", {"Win": 15, "Blackjack": 5}),
        ("2S 9D 3H 8C 4D 5D 7C", "hit hit hit", {"Win": 10, "Five-card 21": 20}),
        ("7S 9D 7H 8C 7D", "hit", {"Win": 10, "7-7-7": 70}),
        (DOUBLE, "double", {"Win": 20, "Won double": 5}),
        (DOUBLE, "double:0.1", {"Win": 20}),
        ("9S 9D 9H 8C TD TC", "split stand stand", {"Win": 20, "Swept split": 10}),
        ("9S 9D 9H 8C TD 8H", "split stand stand", {"Win": 10}),
        ("TS 9D KH 8C TD TC", "split:0.2 stand stand", {"Win": 20}),
    ],
)
def test_showy_hands(run_at, book, cards, moves, parts):
    assert dict(book(run_at(), cards, moves).parts) == parts


@pytest.mark.parametrize(
    ("perk", "state", "cards", "moves"),
    [
        ("charlie", {}, "2S TD 3H TC 4D 2D 3C", "hit hit hit"),
        ("jackpot", {}, BLACKJACK, ""),
        ("aces", {}, "AS 9D 9H 8C", "stand"),
        ("showman", {}, BLACKJACK, ""),
        ("double", {}, DOUBLE, "double"),
        ("push", {}, PUSH, "stand"),
        ("sevens", {}, "TS TD 7H 6C TC", "stand"),
        ("streak", {"streak": 1}, WIN, "stand"),
        ("underdog", {"streak": -2}, WIN, "stand"),
        ("opener", {"rounds_played": 2}, WIN, "stand"),
        ("closer", {"rounds_played": 9}, WIN, "stand"),
    ],
)
def test_a_perk_pays_for_its_feat_and_not_for_a_plain_win(run_at, book, plan, perk, state, cards, moves):
    scored = book(run_at(perk, **state), cards, moves)
    assert plan.perks[perk].name in dict(scored.parts + scored.boosts)
    assert scored.points > book(run_at(**state), cards, moves.replace("hit hit hit", "hit hit stand")).points
    assert book(run_at(perk, rounds_played=3, streak=-1), WIN, "stand").points == 15


def test_perks_combine(run_at, book, plan):
    scored = book(run_at("jackpot", "aces", "showman", multiplier=10), BLACKJACK)
    jackpot, aces, showman = (plan.perks[key].bonus for key in ("jackpot", "aces", "showman"))
    assert scored.points == round((20 + 5 + 10 * aces.bets) * 10 * jackpot.times * showman.times)


def test_insurance_that_breaks_even_is_no_push(run_at, book):
    assert book(run_at("push"), "TS AD TH KC", "insure").points == 0


def test_a_push_keeps_a_streak_and_its_promise(run_at, book, plan):
    run = run_at("streak")
    promised = []
    for cards in (WIN, PUSH, LOSS):
        book(run, cards, "stand")
        promised.append(bool(run.promised()))
    assert promised == [True, True, False]
