"""Each kind of run that format 2 saved goes on."""

import random
from contextlib import closing
from datetime import date
from math import ceil

import pytest

from game.modes import saved
from game.modes.tour import Origin, Tour, start
from game.modes.tour.boards import OLD_WEEK, WEEK, all_boards
from game.modes.tour.scores import BEFORE_SLEEVE, BOARD, NOBODY
from game.rules import CHIP, Move, Outcome
from game.rules.tour.run import Place
from game.store import Store
from tests.modes.damage import store_of
from tests.released.runs import FORMAT_2_RUNS, format_2_run
from tests.tour.playing import COACH, PLAN, random_step, resumed, state_of


def opened(name):
    return Tour.load("tour", store_of({"game:tour": format_2_run(name)}), COACH)


def entries(store):
    boards = all_boards(store).items()
    return {board: [(score.initials, score.points) for score in top] for board, top in boards if top}


@pytest.mark.parametrize(("name", "was"), FORMAT_2_RUNS.items(), ids=FORMAT_2_RUNS)
def test_a_run_keeps_what_it_had_and_plays_on(name, was):
    tour = opened(name)
    run, build = tour.run, tour.run.build
    kept = {
        "floor": run.floor_number,
        "table": run.table,
        "place": run.place,
        "minutes": run.minutes,
        "score": run.score,
        "charms": sorted(build.charm_ids),
        "shoe": list(build.shoe),
        "gilding": list(build.gilding),
        "pockets": run.pockets,
        "sold_out": run.visit.sold_out,
        "dealers": run.journal.figures["dealers"],
        "ending": tour.ending,
        "dealer": run.opponent and run.opponent.dealer,
        "hands": tour.round and [" ".join(hand.cards) for hand in tour.round.hands],
        "finished": bool(tour.round and tour.round.result),
        "next_cards": " ".join(tour.shoe.cards[::-1][:5]),
    }
    if name == "daily":  # The Moth's rule now makes another shoe, so it is shuffled.
        del kept["next_cards"]
    assert kept == {key: was[key] for key in kept} | {"charms": sorted(was["charms"])}
    assert run.floors == tuple(range(len(PLAN.floors)))
    assert run.chips == max(ceil(was["chips"] / CHIP), tour.rules.min_bet) * CHIP
    if run.place is Place.TABLE:
        left, whole = was["bank"]
        assert run.full_bank == run.bank_of(run.opponent, run.table)
        assert run.bank == pytest.approx(run.full_bank * left / whole, abs=1)
    assert bool(run.visit.shelf) == (run.place in (Place.BAR, Place.SUMMIT))

    tour.save()
    assert state_of(resumed(tour)) == state_of(tour)
    rng = random.Random(name)
    for _ in range(4):
        if not tour.ending:
            random_step(tour, rng)
    assert resumed(tour) and not saved.take_notice(tour.store)


@pytest.mark.parametrize(("name", "rule"), [("tricks", "pickpocket"), ("split", "feeds"), ("poor", "tax")])
def test_a_boss_in_play_keeps_one_bank_under_its_nearest_rule(name, rule):
    run = opened(name).run
    assert (run.opponent.rules, run.taxed) == ((rule,), "pearls" * (rule == "tax"))
    assert run.break_bank().dealer_beaten


def test_an_open_hand_has_no_sleeve_and_its_charms_raise_the_take_and_not_the_chips():
    tour = opened("split")
    assert Move.SWAP_FIRST not in tour.round.legal_moves
    tour.play(Move.STAND)
    played, chips = tour.round, tour.run.chips
    tour.close_round()
    assert tour.run.chips - chips == 2 * 40 * CHIP  # The dealer busts.
    assert played.takes == {"win": 80, "gilded-T": 5, "crowbar": 2 * 6 * 40, "scissors": 2 * 140}


def test_a_soft_21_that_stood_by_itself_still_stands_and_earns_no_rise():
    tour = opened("soft-21")
    assert tour.round.actions == [Move.HIT, Move.STAND]
    assert tour.verdict_on(tour.choices[-1]).change <= 0


def test_a_sleight_of_hand_to_21_is_now_a_blackjack_and_loses_no_card_of_the_shoe():
    tour = opened("sleight")
    assert tour.round.hands[0].outcome is Outcome.BLACKJACK
    tour.close_round()
    assert len(tour.shoe.cards + tour.shoe.discards) == tour.shoe.size


@pytest.mark.parametrize("name", ["summit", "endless", "ended"])
def test_a_score_that_was_earned_goes_on_its_own_versions_board(name):
    tour, points = opened(name), FORMAT_2_RUNS[name]["score"]
    assert entries(resumed(tour).store) == {BEFORE_SLEEVE: [(NOBODY, points)]}
    tour.sign("OLD")
    assert entries(tour.store) == {BEFORE_SLEEVE: [("OLD", points)]}


def test_a_cabinets_ended_run_is_on_the_old_boards_until_it_is_continued():
    tour = opened("cabinet")
    entry = [(NOBODY, tour.run.score)]
    assert entries(tour.store) == {BEFORE_SLEEVE: entry, OLD_WEEK: entry}
    tour.continue_run()
    assert tour.run.visit.shelf and entries(tour.store) == {}
    tour.abandon()
    assert entries(tour.store) == {BOARD: entry, WEEK: entry}


def test_the_day_of_the_last_daily_run_stays_tried():
    store = store_of({"tour-progress": {"daily": "2026-12-24"}})
    origins = [start.daily_run(store, COACH, date(2026, 12, day)).origin for day in (25, 24)]
    assert origins == [Origin.DAILY, Origin.REPLAY]


@pytest.mark.parametrize("name", FORMAT_2_RUNS)
def test_text_goes_on_with_a_run(command, tmp_path, name):
    with closing(Store.open(tmp_path)) as store:
        store.put("game:tour", format_2_run(name))
    ran = command("text", "--tour", typed="s\nq\n")
    assert (ran.status, ran.err) == (0, "")
    assert "Your run goes on" in ran.out


@pytest.mark.parametrize("name", ["tricks", "sleight", "bar", "summit", "ended"])
def test_the_window_goes_on_with_a_run(window, name):
    store = store_of({"game:tour": format_2_run(name) | {"key": "tour"}})
    saved.mark_as_last(store, "tour", "tour")
    game = window(store=store)
    game.click("continue")
    game.wait(3)
    assert game.picture() and game.game.run.score >= FORMAT_2_RUNS[name]["score"]
