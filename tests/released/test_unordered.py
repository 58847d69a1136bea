"""Runs of format 3 whose charms had no order. The JSON is what that version said of each."""

import json
import random
import shutil
from contextlib import closing
from dataclasses import replace
from fractions import Fraction

import pytest

from game.modes import saved
from game.modes.tour import Tour
from game.modes.tour.progress import Progress
from game.modes.tour.scores import HighScores
from game.rules import CHIP, Move
from game.rules.tour.rows import Row
from game.store import Store, database
from tests.store.playing import FIXTURES
from tests.tour.effects import played
from tests.tour.playing import COACH, PLAN, random_step, resumed, state_of

WAS = json.loads((FIXTURES / "save-format-3-unordered-tours.json").read_text("utf-8"))
RUNS = WAS["runs"]


@pytest.fixture
def store(tmp_path):
    shutil.copy(FIXTURES / "save-format-3-unordered-tours.sqlite3", tmp_path / database.NAME)
    with closing(Store.open(tmp_path)) as store:
        yield store


def opened(store, name):
    return Tour.load(f"tour+{name}", store, COACH)


def refund(was):
    """The price of each further copy of a charm that can no longer rise."""
    idle = (held for name, held in was["charms"].items() if not PLAN.charms[name].effect.pays)
    return CHIP * sum(paid - paid // level for paid, _growth, level, _grew in idle)


@pytest.mark.parametrize(("name", "was"), RUNS.items(), ids=RUNS)
def test_a_run_keeps_what_it_had_and_plays_on(store, name, was):
    tour = opened(store, name)
    run = tour.run
    kept = {key: getattr(run, key) for key in ("place", "bank", "minutes", "score", "multiplier")}
    kept |= {"guest": run.setup.guest, "tier": run.setup.tier, "origin": tour.origin}
    kept |= {"shoe": list(run.build.cards(run.plan)), "shelf": list(map(list, run.visit.shelf))}
    kept |= {"chips": run.chips - refund(was), "next_cards": " ".join(tour.shoe.cards[::-1][:5])}
    assert kept == {key: was[key] for key in kept}
    assert sorted(run.build.charm_ids) == sorted(was["charms"])
    for held in run.build.charms:
        _paid, growth, level, grew = was["charms"][held.id]
        assert (held.level, held.used) == (level if PLAN.charms[held.id].effect.pays else 1, grew)
        assert held.stored >= growth
    assert [each.record.replay().take for each in store.rounds(tour.key)] == was["history"]

    rng = random.Random(name)
    for _ in range(4):
        random_step(tour, rng)
        assert state_of(resumed(tour)) == state_of(tour)
    assert not saved.take_notice(store)


@pytest.mark.parametrize("name", [name for name, was in RUNS.items() if "open_take" in was])
def test_an_open_round_takes_what_it_would_have_and_keeps_any_refund(store, name):
    tour, was = opened(store, name), RUNS[name]
    for move in [Move.SWAP_FIRST] * (not tour.round.swapped) + [Move.STAND]:
        tour.play(move)
    net = tour.round.result.net
    tour.close_round()
    assert (tour.scoring.take, tour.run.chips) == (was["open_take"], was["chips"] + refund(was) + net)


def with_old_amounts(charm):
    if charm.id in ("charlie", "x-ray-specs"):  # These then changed only a rule.
        return replace(charm, effect=replace(charm.effect, pays=()))
    if charm.id not in WAS["amounts"]:
        return charm
    (adds, times, step), (first, *others) = map(Fraction, WAS["amounts"][charm.id]), charm.effect.pays
    effect = replace(charm.effect, pays=(replace(first, adds=adds, times=times), *others))
    return replace(charm, effect=effect, grows=Row(adds=step))


@pytest.mark.parametrize("name", [name for name in RUNS if "reworked" not in name])
def test_with_its_old_amounts_every_win_takes_what_it_took(store, monkeypatch, name):
    plan = replace(PLAN, charms={key: with_old_amounts(charm) for key, charm in PLAN.charms.items()})
    monkeypatch.setattr("game.modes.tour.upgrades.load_plan", lambda: plan)
    run = replace(opened(store, name).run, plan=plan)  # Guests and tiers then had no rules of play.
    assert [played(run, script).take for script in WAS["scripts"]] == RUNS[name]["takes"]


def test_growth_past_a_charm_s_most_is_paid_and_is_not_cut_by_a_later_win(store):
    tour = opened(store, "reworked-open")
    run, charm = tour.run, PLAN.charms["snail"]
    stored = run.build.held("snail").stored
    run.build = run.build._replace(charms=(run.build.held("snail")._replace(used=False, level=1),))
    assert run.terms.rows[-1].adds == charm.effect.pays[0].adds + stored * charm.grows.adds
    assert not run.terms.counts
    run.book(played(run, "T2/T6//"), [])
    assert run.build.held("snail").stored == stored > charm.most


def test_every_old_charm_is_held_and_some_levels_are_refunded():
    assert {name for was in RUNS.values() for name in was["charms"]} == set(WAS["unlocked"]["charms"])
    assert refund(RUNS["reworked-bar"]) and refund(RUNS["reworked-open"])


def test_all_that_was_unlocked_stays_so(store):
    progress, was = Progress.load(store), WAS["unlocked"]
    assert (progress.feats, progress.found) == (list(was["feats"]), was["found"])
    assert [guest.id for guest in progress.guests(PLAN)] == was["guests"]
    assert (HighScores(store).unlocked, HighScores(store).top()[0].initials) == (was["tier"], "TOP")


@pytest.mark.parametrize("feats", [[], *([feat] for feat in WAS["unlocked"]["feats"])], ids=str)
def test_each_old_feat_alone_unlocks_all_that_it_did(feats):
    was, progress = WAS["unlocked"], Progress(feats=feats)
    locked = {name for feat, names in was["feats"].items() if feat not in feats for name in names}
    things = [*progress.setup(PLAN, 1).charms_on_sale(PLAN), *progress.guests(PLAN)]
    assert {thing.id for thing in things} >= {*was["charms"], *was["guests"]} - locked
