"""Seeded runs with random builds, dealers, tricks, moves and purchases."""

import json
import random
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.cli.history import _line
from game.cli.inputs.replay_input import play_line
from game.rules import CHIP, make_rules
from game.rules.record import Record
from game.rules.tour.multiplier import CHOICES_A_BRILLIANT
from game.rules.tour.plan import MOST_SLOTS
from game.rules.tour.run import Place
from game.rules.tour.setup import challenge, everything_unlocked, read_code
from tests.tour.playing import PLAN, random_run, random_setup, random_step, resumed, seeded, state_of, tour_of

MOST_STEPS = 600


class NoTable:
    """In place of the command's flags: a Tour round spells out all of its rules."""

    def of(self, table, keys, new_game):
        return make_rules(keys, new_game=new_game)


def shown(tour):
    """What is derived from a save, and is no part of it."""
    ruling = tour.advice.result() if tour.advice else None
    judged = [tour.verdict_on(choice) for choice in tour.choices] if tour.round else []
    return tour.run, tour.rules, tour.multiplier, tour.minutes, tour.question, ruling, judged, tour.ending


def assert_cards_conserved(tour):
    in_play = tour.round.cards if tour.round else []
    assert Counter([*tour.shoe.cards, *tour.shoe.discards, *in_play]) == Counter(tour.rules.full_shoe)


def assert_whole(tour):
    run = tour.run
    amounts = [run.bank, run.score, run.minutes, run.chips, tour.multiplier, *run.limits]
    amounts += [*(tour.scoring or ())[:4], *(tour.reward or ())[:5]]
    if run.place is Place.BAR and not tour.ending:
        amounts += [*map(tour.bar.price, tour.bar.shelf), *map(tour.bar.sale_price, run.build.charms)]
    assert all(held.stored <= PLAN.charms[held.id].most for held in run.build.charms)
    assert len(run.build.charms) <= run.build.slots <= MOST_SLOTS
    assert all(type(amount) is int and amount >= 0 for amount in amounts) and run.chips % CHIP == 0


@seeded(8)
@given(st.integers())
def test_a_run_ends_keeps_its_cards_and_resumes_identically_after_every_step(seed):
    play_out(random_run(rng := random.Random(seed)), rng)


@pytest.mark.slow
@pytest.mark.parametrize("start", [*PLAN.guests, *PLAN.challenges, *PLAN.twists])
def test_so_does_a_run_with_any_start(start):
    rng = random.Random(start)
    setup = random_setup(rng)._replace(guest=start, challenge="") if start in PLAN.guests else None
    if start in PLAN.challenges:
        setup = challenge(PLAN, start, 1)
    play_out(
        random_run(rng, setup or everything_unlocked(PLAN, rng.randrange(99), 1)._replace(challenge=start)),
        rng,
    )


def assert_replays(tour):
    record = Record.of(tour.round)
    again = Record.from_dict(json.loads(json.dumps(record.as_dict()))).replay()
    assert again.events == tour.round.events


def play_out(run, rng):
    tour = tour_of(run)
    assert read_code(PLAN, run.setup.code(PLAN)) == run.setup
    for _ in range(MOST_STEPS):
        random_step(tour, rng)
        again = resumed(tour)
        assert (state_of(again), shown(again)) == (state_of(tour), shown(tour))
        assert_whole(tour)
        assert len(tour.run.journal.finds) * CHOICES_A_BRILLIANT <= tour.run.journal.choices
        if tour.ending:
            break
        if tour.run.place is Place.TABLE:
            assert_cards_conserved(tour)
        if tour.round and tour.round.result:
            assert_replays(tour)
        if tour.advice and rng.random() < 0.2:
            tour.reason(tour.advice).result()
        tour = rng.choice([tour, again])
    assert tour.ending


def test_the_history_replays_each_round_with_its_tricks():
    rng, actions = random.Random(1), set()
    for _ in range(12):
        tour = tour_of(random_run(rng))
        tour.run.pockets = list(tour.run.plan.tricks)
        while not tour.ending and tour.tally.rounds < 4:
            random_step(tour, rng)
        for saved in tour.store.rounds(tour.key):
            line = json.loads(json.dumps(_line(saved)))
            played = play_line(line, NoTable())
            assert (played.result.net, played.rules) == (saved.net, saved.record.rules)
            assert len(line["verdicts"]) == len(played.actions) - len(played.tricks)
            actions.update(line["actions"])
    assert actions >= set(tour.run.plan.tricks)
