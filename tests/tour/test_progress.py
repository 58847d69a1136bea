"""Chains of feats, marks, challenges and daily results."""

import random
from collections import Counter
from datetime import date, timedelta

import pytest

from game.modes.tour import start
from game.modes.tour.progress import DailyResult, Progress
from game.modes.tour.scores import HighScores
from game.rules.tour.charms.vocabulary import Eaten, Held
from game.rules.tour.journal import FIGURES
from game.rules.tour.opponents import Opponent
from game.rules.tour.run import Place
from game.rules.tour.setup import daily
from game.store import Store
from tests.tour.playing import COACH, PLAN, holding, resumed

LAST_TABLE = len(PLAN.banks) - 1
DAY = date(2026, 3, 1)
FIRST = next(iter(PLAN.guests))


def beat(tour, table=LAST_TABLE, figures=0):
    """Beat the dealer at this table, with every figure of the run at `figures`."""
    run = tour.run
    run.journal.figures = Counter(dict.fromkeys(FIGURES, figures))
    run.table, run.place, run.opponent = table, Place.TABLE, Opponent("toad", ("",))
    run.full_bank, run.score = 1, run.score + 100
    run.break_bank()
    tour._follow_run()
    tour.save()
    return Progress.load(tour.store)


def new_run(store, guest=FIRST, tier=1, seed=1):
    return start.new_run(store, COACH, random.Random(seed), guest, tier)


def challenge_run(store, name):
    return start.challenge_run(store, COACH, random.Random(1), name)


def test_a_run_that_does_everything_moves_each_chain_by_one_link_even_if_it_is_resumed():
    store, done = Store(), []
    for _ in range(3):
        tour = new_run(store, tier=len(PLAN.tiers))
        beat(tour, figures=999)
        new = beat(resumed(tour), figures=999).feats[len(done) :]
        due = (feat for feat in PLAN.feats.values() if feat.id not in done and feat.after in ("", *done))
        assert new == [
            feat.id for feat in due if feat.figure != "challenges" and feat.as_guest in ("", FIRST)
        ]
        done += new
    assert len(done) < len(PLAN.feats) / 2


def test_only_a_win_with_the_newest_guest_opens_the_next():
    store, guests = Store(), list(PLAN.guests)
    assert len(beat(new_run(store), table=8).guests(PLAN)) == 1
    for count, guest in enumerate(guests[:-1], 2):
        for _again in range(2):
            assert [each.id for each in beat(new_run(store, guest)).guests(PLAN)] == guests[:count]


def test_every_feat_can_be_done_and_nothing_is_ever_locked_again():
    store, progress = Store(), Progress()
    for challenge in PLAN.challenges:
        before = progress
        beat(new_run(store, before.guests(PLAN)[-1].id, HighScores(store).unlocked), figures=999)
        progress = beat(challenge_run(store, challenge))
        assert progress.feats[: len(before.feats)] == before.feats and {*progress.found} >= {*before.found}
    assert sorted(progress.feats) == sorted(PLAN.feats) and progress.challenges == sorted(PLAN.challenges)


def test_a_feat_of_a_tier_needs_that_tier():
    assert ["tier-2" in beat(new_run(Store(), tier=tier)).feats for tier in (1, 2)] == [False, True]


def test_a_mark_is_the_highest_tier_cleared_with_a_guest_or_a_charm_held_or_eaten():
    store = Store()
    snake = Held("snake", 0, eaten=(Eaten("dice", 0, 1),))
    for tier, table, charms in (3, 9, (snake,)), (2, 9, holding("dice", "swan").charms), (5, 8, (snake,)):
        tour = new_run(store, tier=tier)
        tour.run.build = tour.run.build._replace(charms=charms)
        progress = beat(tour, table)
    assert (progress.guest_marks, progress.charm_marks) == ({FIRST: 3}, {"snake": 3, "dice": 3, "swan": 2})


def test_a_charm_that_is_bought_after_the_summit_gets_no_mark():
    beat(tour := new_run(Store()))
    tour.leave_summit(go_on=True)
    tour.run.build = holding("swan")
    assert "swan" not in beat(tour, table=10).charm_marks


def test_a_challenge_counts_once_it_is_cleared_and_for_nothing_else():
    store, name = Store(), next(iter(PLAN.challenges))
    progress = beat(challenge_run(store, name), table=8, figures=999)
    assert (progress.challenges, progress.feats) == ([], [])
    for _again in range(3):
        progress = beat(challenge_run(store, name), figures=999)
    assert (progress.challenges, [PLAN.feats[feat].figure for feat in progress.feats]) == (
        [name],
        ["challenges"],
    )
    assert (progress.guest_marks, HighScores(store).unlocked, HighScores(store).top()) == ({}, 1, [])


def test_a_daily_result_follows_the_first_try_and_no_other():
    store = Store()
    assert Progress.load(store).daily_result(DAY) is None
    beat(tour := start.daily_run(store, COACH, DAY), table=0)
    assert beat(resumed(tour), table=2).daily_result(DAY) == DailyResult(3, 200)
    progress = beat(start.daily_run(store, COACH, DAY))
    assert [progress.daily_result(day) for day in (DAY, DAY + timedelta(1))] == [(3, 200), None]
    assert not progress.guest_marks


def test_the_daily_twists_take_turns_and_are_no_challenges():
    assert {daily(PLAN, DAY + timedelta(days)).challenge for days in range(len(PLAN.twists))} == {
        *PLAN.twists
    }
    progress = beat(start.daily_run(Store(), COACH, DAY))
    assert progress.guest_marks and not progress.challenges


@pytest.mark.parametrize("name", [name for feat in PLAN.feats.values() for name in feat.charms[:1]][:3])
def test_a_locked_charm_names_its_feat_until_that_is_done(name):
    feat = Progress().feat_for(PLAN, name)
    assert Progress().is_next(feat) == (not feat.after) and Progress(feats=[feat.after]).is_next(feat)
    assert Progress(feats=[feat.id]).feat_for(PLAN, name) is None
