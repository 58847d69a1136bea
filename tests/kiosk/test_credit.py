"""What a credit buys, and continuing for another."""

import json
from dataclasses import replace
from statistics import median

import pytest

from game.cabinet.cabinet import Ledger
from game.cabinet.choices import ROUNDS
from game.modes.game import Game
from game.modes.tour import Tour, load_plan
from game.modes.tour.saved_run import run_as_dict, run_from_dict
from game.modes.tour.scores import HighScores
from game.rules import CHIP, Rules, parse_cards
from game.rules.credit import after_paid_round, paid_rounds
from game.rules.table_rules import Ending
from game.rules.tour.credit import can_continue, continue_run, limit_to_credit
from game.rules.tour.run import Place, Run
from game.rules.tour.setup import everything_unlocked
from game.screens.tour.bar.screen import BarScene
from game.screens.tour.results.continuing import ContinueOffer
from game.states import Betting, GameOver
from tests.kiosk.panel import (
    BUTTON_1,
    BUTTON_2,
    COIN,
    LOSE,
    START,
    WIN,
    attracting,
    deal,
    ledger,
    meters,
    pass_time,
    sit_down,
    win_the_last_round,
)
from tests.view.faults import faults
from tools.tour_balance import rounds_of_a_credit

PLAN = load_plan()


def paid_run(floors):
    run = Run.new(PLAN, everything_unlocked(PLAN, 1, 1))
    limit_to_credit(run, floors)
    return run


def break_banks(run):
    """Until the run ends or reaches the summit."""
    while not run.ending and run.place is not Place.SUMMIT:
        {Place.DOORS: lambda: run.open_door(0), Place.TABLE: run.break_bank, Place.BAR: run.leave_bar}[
            run.place
        ]()


@pytest.mark.parametrize("floors", range(1, len(PLAN.floors) + 1))
def test_each_credit_buys_its_floors_and_the_summit_is_never_charged_for(floors):
    run, stops = paid_run(floors), []
    break_banks(run)
    while run.ending:
        stops.append((run.ending, run.dealers_beaten))
        run = run_from_dict(PLAN, json.loads(json.dumps(run_as_dict(run))))
        continue_run(run)
        break_banks(run)
    assert stops == [(Ending.TIME, 2 * floor) for floor in range(floors, len(PLAN.floors), floors)]
    assert run.cleared and run.continues == len(stops)


@pytest.mark.parametrize("ending", list(Ending))
def test_only_a_paid_run_that_was_lost_or_ran_out_continues(ending):
    assert not can_continue(replace(paid_run(0), ending=ending))
    wanted = ending in (Ending.TIME, Ending.MIDNIGHT, Ending.BROKE)
    assert can_continue(replace(paid_run(1), ending=ending)) == wanted


def test_a_continue_fills_the_clock_and_the_purse_takes_nothing_and_keeps_the_bank():
    run = paid_run(2)
    run.open_door(0)
    poor = replace(run, ending=Ending.BROKE, chips=0, minutes=1, bank=7, score=90)
    rich = replace(run, ending=Ending.TIME, chips=10**8, minutes=99)
    continue_run(poor)
    continue_run(rich)
    assert (poor.chips, poor.minutes, poor.bank, poor.score) == (PLAN.chips * CHIP, PLAN.minutes, 7, 90)
    assert (rich.chips, rich.minutes, rich.ending) == (10**8, 99, None)


@pytest.mark.parametrize(
    ("chips", "rounds_left", "after"),
    [
        (4, 1, (1000, None)),
        (2500, 1, (2500, None)),
        (4, 0, (4, Ending.BROKE)),
        (2500, 0, (2500, Ending.GOAL)),
        (900, 0, (900, Ending.TIME)),
    ],
)
def test_neither_an_empty_purse_nor_the_goal_cuts_a_casino_credit_short(chips, rounds_left, after):
    assert after_paid_round(Rules(goal=2000), chips * CHIP, rounds_left) == (after[0] * CHIP, after[1])


def test_a_casino_player_who_loses_everything_is_told_of_fresh_chips_and_plays_on(cabinet):
    game = cabinet(LOSE, modes="casino", coins_per_credit=1)
    game.press(COIN, START, START)
    game.game.bankroll = game.game.rules.min_bet * CHIP
    deal(game)
    game.tap(BUTTON_2)
    game.until(lambda: game.context.effects.banner and game.game.restaked)
    game.settle()
    assert isinstance(game.state, Betting) and game.game.bankroll == game.game.rules.bankroll * CHIP


@pytest.mark.parametrize(
    ("limit", "played", "seconds", "after"),
    [(10, 8, 5, 10), (10, 9, 59, 11), (10, 9, 60, 10), (10, 10, 5, 10), (0, 9, 5, 0)],
)
def test_only_the_last_round_is_put_off_and_only_in_the_first_minute(limit, played, seconds, after):
    assert paid_rounds(limit, played, seconds) == after


def test_the_shortest_casino_credit_lasts_a_minute_of_the_fastest_play_and_then_ends(cabinet):
    game = cabinet(f"{LOSE} " * 40, modes="casino", coins_per_credit=1, casino_rounds=5)
    game.press(COIN, START, START)
    assert game.game.round_limit == min(ROUNDS)
    began, game.step = game.stage.now, 0.1
    game.app.longest_step = game.step
    while not game.game.ending and game.stage.now < began + 80:
        game.stage.repeats.forget()
        game.tap(START if isinstance(game.state, Betting) else BUTTON_2)
    assert game.game.ending and game.stage.now > began + 60
    assert game.game.tally.rounds == game.game.round_limit > min(ROUNDS)


def test_the_default_tour_credit_lasts_three_to_six_minutes_at_twelve_seconds_a_round():
    assert 3 <= median(rounds_of_a_credit(f"1/{run}") for run in range(5)) * 12 / 60 <= 6


def reach_the_offer(cabinet, *, price=1, boss=False, **options):
    game = cabinet(modes="tour", coins_per_credit=price, tour_floors=1, **options)
    game.press(*[COIN] * price, START)
    game.stage.settings.speed = 4
    sit_down(game)
    game.game.shoe.stack(parse_cards(WIN))
    if boss:
        game.game.run.table = game.game.run.bank = 1
    else:
        win_the_last_round(game)
    game.play(START, BUTTON_2)
    if not boss:
        assert "Skip" in game.texts and "Continue" not in game.texts  # which costs a credit
        game.play(START)
    assert isinstance(game.state.page, ContinueOffer)
    return game


def test_coins_continue_a_lost_run_at_its_table_and_the_score_is_marked(cabinet):
    game = reach_the_offer(cabinet, price=2)
    tour, score = game.game, game.game.run.score
    assert "Insert 2 more coins" in game.texts
    game.press(START, COIN)
    assert "Insert 1 more coin" in game.texts and not faults(game)
    game.press(COIN, START)
    assert isinstance(game.state, Betting) and game.game is tour and tour.run.score == score
    assert [meters(game)[name] for name in ("credits_used", "continues", "games_started")] == [2, 1, 1]
    assert ledger(game).game and not ledger(game).credits
    pass_time(game, 56)
    game.until(lambda: attracting(game))
    assert [(each.points, each.continued) for each in HighScores(tour.store).top()] == [(score, True)]


def test_a_credit_ends_after_its_floors_and_a_continue_opens_at_the_bar_even_after_a_restart(cabinet):
    game = reach_the_offer(cabinet, boss=True)
    game.press(COIN, START)
    assert isinstance(game.state.page, BarScene)
    store = game.navigator.store
    store.roll_back()
    saved = Tour.load(game.game.key, store, game.navigator.coach)
    assert (saved.ending, saved.run.paid_floors, Ledger.load(store).credits) == (None, 2, 0)


def test_a_continue_that_fails_costs_nothing_and_is_offered_again(cabinet, monkeypatch):
    game = reach_the_offer(cabinet, boss=True, faulty=True)
    game.press(COIN)
    with monkeypatch.context() as patch:
        patch.setattr(Game, "save", lambda game: 1 / 0)
        game.tap(START)
    game.wait(1)
    assert isinstance(game.state.page, ContinueOffer)
    assert (ledger(game).credits, meters(game)["continues"], meters(game)["recoveries"]) == (1, 0, 1)


def test_an_offer_that_nobody_answers_spends_no_credit_and_leaves_the_score_unmarked(cabinet):
    game = reach_the_offer(cabinet, boss=True)
    game.press(COIN)
    pass_time(game, 90)
    assert attracting(game) and ledger(game).credits == 1
    assert [score.continued for score in HighScores(game.navigator.store).top()] == [False]


def test_free_play_has_the_whole_tour(cabinet):
    game = cabinet(modes="tour", tour_floors=1)
    game.press(START)
    break_banks(game.game.run)
    assert game.game.run.cleared


def test_a_game_bought_with_play_again_is_on_the_books(cabinet):
    game = cabinet(WIN, modes="casino", casino_rounds=1, coins_per_credit=1)
    game.press(COIN, COIN)
    deal(game)
    game.play(BUTTON_2)
    assert isinstance(game.state, GameOver)
    game.press(BUTTON_1)
    assert ledger(game).game and (meters(game)["games_started"], meters(game)["games_finished"]) == (2, 1)


@pytest.mark.parametrize("modes", ["both", "casino", "versus"])
def test_a_repeated_start_spends_no_credit(cabinet, modes):
    game = cabinet(modes=modes, coins_per_credit=1)
    game.press(COIN)
    for _press in range(10):
        game.tap(START)
        game.wait(0.3)
    assert ledger(game).credits == 1 and "Wait a moment, and then press once." in game.texts
    game.wait(0.3)
    game.tap(START)
    assert ledger(game).credits == 0


def test_mashing_through_a_hand_does_not_deal_the_next(cabinet):
    game = cabinet(f"{LOSE} {LOSE}", modes="casino")
    game.press(START, START)
    game.play(START)
    for _press in range(60):
        game.tap(BUTTON_1)
        game.wait(0.15)
    assert isinstance(game.state, Betting) and game.game.tally.rounds == 1
