"""What is kept between runs, and saves that are spoiled."""

import random
from contextlib import closing
from datetime import date
from functools import cache

import pytest

from game.modes import saved
from game.modes.tour import Origin, Tour, start
from game.modes.tour.progress import Progress
from game.modes.tour.scores import BOARD, EARLIER_BOARD, HighScores, Score
from game.rules import Move
from game.rules.tour.charms.vocabulary import Eaten
from game.rules.tour.run import Place, Run
from game.rules.tour.setup import read_code
from game.rules.tricks import Trick
from game.store import Store
from game.words.tour import charm_text, item_name, prize_text
from tests.modes.damage import WRONG, paths, released, spoiled, store_of
from tests.released.runs import FORMAT_2_RUNS, format_2_run
from tests.tour.playing import (
    COACH,
    PLAN,
    SETUP,
    WIN,
    at_table,
    deal,
    play,
    random_step,
    resumed,
    state_of,
    tour_of,
)

SLOT = Tour.slot_of(Tour.mode)
TOUR_KEYS = "run", "origin", "run_version", "board", "entry"


def test_every_door_trick_and_purchase_is_on_the_disk_once_saved_is_done(tmp_path):
    with closing(Store.open(tmp_path)) as store:
        tour = tour_of(Run.new(PLAN, SETUP), store=store)
        run = tour.run
        run.pockets, run.chips = [Trick.LOOK_NEXT], 10**6

        def break_bank():
            run.bank = 1
            tour.play(Move.STAND)
            tour.close_round()

        table = lambda: tour.open_door(0), lambda: deal(tour, "T 9 T 9"), lambda: tour.use(Trick.LOOK_NEXT)
        bar = lambda: tour.buy(0), lambda: tour.sell(0), tour.reroll, tour.leave_bar
        for step in *table, break_bank, *bar:
            before = state_of(tour)
            step()
            tour.saved.result()
            assert Store.read_only(tmp_path).get(SLOT) == state_of(tour) != before


def clear(origin, store, tier=1):
    setup = SETUP._replace(tier=tier)
    tour = at_table("pearls", origin=origin, store=store, bank=1, table=len(PLAN.banks) - 1, setup=setup)
    play(tour, WIN, bet=tour.rules.min_bet)
    tour.leave_summit(go_on=False)
    return tour


@pytest.mark.parametrize(("tier", "opened"), [(1, 2), (7, 8), (8, 8)])
def test_a_clear_does_its_feats_and_opens_the_next_tier(tier, opened):
    tour = clear(Origin.NEW, store := Store(), tier)
    progress = Progress.load(store)
    assert "second-floor" in progress.feats and [feat.id for feat in tour.new_feats] == progress.feats
    assert (progress.found, HighScores(store).unlocked) == (["pearls"], opened)
    assert "gambler" in [guest.id for guest in progress.guests(PLAN)]


@pytest.mark.parametrize(("origin", "rank"), [(Origin.CABINET, 1), (Origin.REPLAY, None)])
def test_a_cabinet_and_a_replay_unlock_nothing(origin, rank):
    tour = resumed(clear(origin, store := Store()))
    assert (store.get(Progress.key), HighScores(store).unlocked, tour.rank) == (None, 1, rank)


def test_only_a_players_own_run_has_their_unlocks():
    Progress(feats=list(PLAN.feats)).put(store := Store())
    own = start.new_run(store, COACH, random.Random(1)).run.setup
    cabinet = start.cabinet_run("tour+cabinet", store, COACH, random.Random(1)).run.setup
    assert len(own.charms_on_sale(PLAN)) == len(PLAN.charms)
    assert cabinet == own._replace(feats=frozenset()) == read_code(PLAN, cabinet.code(PLAN))


def test_signing_puts_the_score_on_the_board_and_forgets_the_run():
    tour = clear(Origin.NEW, store := Store())
    tour.sign("ABC")
    assert HighScores(store).top() == [
        Score("ABC", tour.run.score, 5, 1.0, date.today().isoformat(), 1, True)
    ]
    assert resumed(tour) is None


@cache
def eventful(place):
    """A saved run with something in every field."""
    tour = at_table("horseshoe", "snake", "statue", bank=10**5, prize=Run.new(PLAN, SETUP).doors[0].prize)
    play(tour, "T 7 6 9 T")
    play(tour, "T 6 T T 5", "hit")
    first, snake, last = tour.run.build.charms
    snake = snake._replace(eaten=(Eaten("piggy-bank", 1, 2),))
    tour.run.place, tour.run.build = Place.BAR, tour.run.build._replace(charms=(first, snake, last))
    tour.run.stock_shelf()
    tour.buy(len(tour.bar.shelf) - 1)
    tour.run.note_edge(0.1)
    tour.run.place, tour.run.pockets = place, [Trick.SWAP]
    if place is Place.TABLE:
        deal(tour, WIN)
    tour.save()
    return state_of(tour)


def saved_run(name):
    """Today's at a place, or one that format 1 or format 2 saved."""
    if isinstance(name, Place):
        return eventful(name)
    return format_2_run(name) if name in FORMAT_2_RUNS else released(name)[SLOT]


def use_all_of(tour, rng):
    """Whatever a page reads of a run, and then a few steps."""
    run = tour.run
    assert run.chips == tour.bankroll >= 0 and run.ending == tour.ending
    assert run.setup.code(PLAN) and run.doors and min(run.build.cards(PLAN, run.rule)) >= 0
    assert all(charm_text(PLAN.charms[held.id], held) for held in run.build.charms)
    assert all(item_name(PLAN, each.item) for each in run.journal.best_and_worst_purchase or ())
    assert not (run.opponent and run.opponent.prize) or prize_text(run, run.opponent.prize)
    if run.place is Place.BAR and not (run.visit.shelf or tour.ending):
        tour.leave_bar()
    for _ in range(2):
        if not tour.ending:
            random_step(tour, rng)
    assert tour.ending or tour.minutes > 0
    assert resumed(tour)


def is_set_aside(document, rng):
    """If it is not, it must play."""
    store = store_of({SLOT: document})
    tour = Tour.load(Tour.mode, store, COACH)
    assert bool(saved.take_notice(store)) == (tour is None) == (store.get(SLOT) is None)
    if tour:
        use_all_of(tour, rng)
    return tour is None


@pytest.mark.parametrize("run", [Place.TABLE, Place.BAR, "tour-offer", "split"])
def test_whatever_field_of_a_run_is_spoiled_it_plays_on_or_is_set_aside(run):
    whole, rng = saved_run(run), random.Random(run)
    fields = [path for path in paths(whole) if path[:1] in [(key,) for key in TOUR_KEYS]]
    assert {is_set_aside(spoiled(whole, path, rng.choice(WRONG)), rng) for path in fields} == {True, False}


@pytest.mark.parametrize(
    ("path", "wrong"),
    [
        (("chips",), 99),
        (("minutes",), 0),
        (("place",), "bar"),
        (("build", "shoe", 0), -1),
        (("build", "shoe", 1), 99),
        (("build", "gilding", 1), -1),
        (("build", "charms", 0, 0), "renamed"),
        (("build", "charms", 1, 6, 0, 0), "renamed"),
        (("build", "charms", 1, 6, 0, 1), -1),
        (("build", "charms", 1, 6, 0, 2), 0),
        (("build", "charms", 2, 0), "horseshoe"),
        (("setup", "challenge"), "renamed"),
        (("journal", "purchases", 0, 1), -1),
    ],
)
def test_a_figure_that_would_fail_only_later_sets_the_run_aside(path, wrong):
    assert is_set_aside(spoiled(eventful(Place.TABLE), ("run", *path), wrong), random.Random(1))


def test_whatever_field_of_the_scores_is_spoiled_the_readable_ones_stay():
    good = Score("ABC", 5, 3, 0.9, "2026-01-02", 1, False)._asdict()
    whole = {BOARD: [{**good}, {**good}], EARLIER_BOARD: [{**good}], "unlocked": 2}
    for path in paths(whole):
        for wrong in WRONG:
            store = store_of({"scores": spoiled(whole, path, wrong)})
            scores = HighScores(store)
            kept = len(scores.top()) + len(HighScores(store, EARLIER_BOARD).top())
            assert kept >= (0 if not path else 1 if path == (BOARD,) else 2), path
            assert scores.rank(9) >= 1 and scores.unlocked >= 1


def test_whatever_field_of_the_progress_is_spoiled_a_run_starts():
    whole = {"feats": ["sevens", "gilded"], "found": ["pearls"], "daily": "2026-01-02", "seen_seeds": [5]}
    whole |= {"guest_marks": {"singer": 2}, "charm_marks": {"pearls": 1}, "challenges": ["stalemate"]}
    whole |= {"daily_results": {"5": [3, 900]}}
    for path in paths(whole):
        for wrong in WRONG:
            store = store_of({Progress.key: spoiled(whole, path, wrong)})
            tour = start.new_run(store, COACH, random.Random(1))
            tour.open_door(0)
            assert PLAN.guests[SETUP.guest].charm in Progress.load(store).found, path
