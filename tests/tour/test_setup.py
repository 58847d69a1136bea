"""Codes, the daily run, and chance that play cannot move."""

import random
from dataclasses import replace
from datetime import date, timedelta
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.modes.tour import Origin, start
from game.modes.tour.progress import Progress
from game.rules import CHIP, Bet, InputError, Move
from game.rules.tour.items import Kind
from game.rules.tour.run import Place, Run
from game.rules.tour.setup import CODE_LETTERS, SEEDS, Setup, daily, read_code
from game.store import Store
from tests.tour.playing import COACH, PLAN, SETUP, resumed, seeded, tour_of

SETUPS = st.builds(
    Setup,
    st.integers(0, SEEDS - 1),
    st.sampled_from(list(PLAN.guests)),
    st.integers(1, len(PLAN.tiers)),
    st.frozensets(st.sampled_from([feat.id for feat in PLAN.feats.values() if feat.charms])),
    st.sampled_from(["", *PLAN.challenges, *PLAN.twists]),
)
DAY = date(2026, 3, 1)


@seeded(40)
@given(SETUPS)
def test_a_code_gives_its_run_back_however_it_is_typed(setup):
    code = setup.code(PLAN)
    sloppy = code.lower().replace("-", " ").replace("0", "o").replace("1", "l")
    assert [read_code(PLAN, typed) for typed in (code, f" {sloppy}\n", code.replace("-", ""))] == [setup] * 3


@seeded(5)
@given(SETUPS)
def test_a_wrong_missing_or_swapped_letter_is_refused(setup):
    code = setup.code(PLAN).replace("-", "")
    wrong = {
        code[:at] + letter + code[at + 1 :]
        for at in range(len(code))
        for letter in ("", "?", "ä", *CODE_LETTERS)
    }
    wrong |= {
        code[:a] + code[b] + code[a + 1 : b] + code[a] + code[b + 1 :]
        for a, b in combinations(range(len(code)), 2)
    }
    for typed in wrong - {code} | {"", code + "0"}:
        with pytest.raises(InputError, match="typing mistake"):
            read_code(PLAN, typed)


def test_the_daily_run_depends_only_on_the_date():
    veteran = Store()
    Progress(feats=list(PLAN.feats)).put(veteran)
    assert start.daily_run(veteran, COACH, DAY).run.setup == start.daily_run(Store(), COACH, DAY).run.setup
    assert len({daily(PLAN, DAY + timedelta(days)).seed for days in range(366)}) == 366
    assert daily(PLAN, DAY).seed == 23471250  # or two versions would deal one day differently


def test_only_the_days_first_try_counts():
    store = Store()
    origins = [start.daily_run(store, COACH, day).origin for day in (DAY, DAY, DAY + timedelta(1))]
    assert origins == [Origin.DAILY, Origin.REPLAY, Origin.DAILY]


def offered(rng):
    """The doors, bosses, first shelves and first two shuffles of a run, which is played as `rng` likes."""
    tour, seen = tour_of(Run.new(PLAN, SETUP)), []
    tour.recorded = False
    run = tour.run
    run.chips = 10**6 * CHIP
    for _ in range(4):
        if run.place is Place.DOORS:
            seen += [run.doors, run.boss]
            tour.open_door(1)
        seen.append(list(tour.shoe.cards))
        tour.deal([Bet(rng.randint(tour.rules.min_bet, tour.rules.max_bet))])
        while tour.position:
            tour.play(rng.choice([Move.HIT, Move.STAND]))
        run.bank = 10**6
        tour.close_round()
        tour.shuffle()
        seen.append(list(tour.shoe.cards))
        while run.place is Place.TABLE:
            run.break_bank()
        seen.append(tour.bar.shelf)
        for _ in range(rng.randrange(3)):
            tour.reroll()
        tour.buy([item.kind for item in tour.bar.shelf].index(Kind.GILD))
        tour.leave_bar()
    return seen


def test_doors_shelves_and_shuffles_do_not_depend_on_play():
    assert offered(random.Random(1)) == offered(random.Random(2))


def test_quitting_changes_no_later_shuffle():
    tour = tour_of(Run.new(PLAN, SETUP))
    tour.open_door(0)
    again = resumed(tour)
    for each in tour, again:
        each.shuffle()
    assert again.shoe.cards == tour.shoe.cards


def test_a_code_of_another_version_says_so():
    for step, cause in (-1, "older version"), (1, "newer version"):
        with pytest.raises(InputError, match=cause):
            read_code(PLAN, SETUP.code(replace(PLAN, version=PLAN.version + step)))


def test_a_code_deals_what_it_dealt_until_the_version_is_raised():
    """If this fails, shared codes have changed: raise `version` in tour.toml, and then record the new run."""
    tour = tour_of(Run.new(PLAN, read_code(PLAN, "3N000-0G000-0000W")))
    run = tour.run
    doors, boss = [door.dealer for door in run.doors], run.boss.rules
    tour.open_door(0)
    cards = " ".join(tour.shoe.cards[-5:])
    run.break_bank()
    shelf = [item.name for item in run.visit.shelf]
    assert (run.floors, doors, boss, cards, shelf) == (
        (0, 3, 1, 2, 4),
        ["mouse", "rabbit", "walrus"],
        ("lamp", "holes"),
        "4D 3C 3H 3D AH",
        ["banana-skin", "parrot", "walking-cane", "champagne", "4", "5", "T", "2"],
    )
