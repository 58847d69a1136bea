"""The fast simulator against the real `Round`."""

import random
from bisect import bisect_right
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest

from game.analysis.counter import KeptCount
from game.analysis.counts import counts, find_count
from game.analysis.fast import tables as tabulating
from game.analysis.fast.batch import simulator
from game.analysis.fast.rounds import to_the_cut_card
from game.analysis.fast.shoes import Shoes
from game.analysis.fast.states import NotTabulatedError
from game.analysis.fast.tables import Tables
from game.analysis.simulation import play_seated
from game.analysis.sitting import Sitting
from game.odds import Chart, basic_chart, chart
from game.odds.index_plays import _choices
from game.odds.indices import indices_of
from game.rules import Move, Rules, make_rules
from game.rules.counting import INSURANCE, Index, Indices, Rounding
from game.rules.position import MARKS
from game.rules.ramp import DEFAULT_RAMP
from game.tables.catalogue import built_in
from tests.rules.dealing import CHOICES, rules_from

CODES = ["H", "H", "H", "S", "S", "Dh", "Ds", "Rh"]
NOTED = ["S4", "Dh3", "S" + MARKS[1], "S" + MARKS[2]]
SUITED = [{"holds": "6 7", "suited": True, "adds": 1}, {"suit": "H", "cards": "2-3", "times": 2}]
OTHER_GAMES = {
    "hole_card": ["face-down", "face-up", "none", "ace-peek"],
    "dealer_22": ["push"],
    "blackjack_ties": ["player"],
    "max_doubles": [2, 3],
    "free_splits": ["not-tens", "all"],
    "pays": [*CHOICES["pays"], SUITED],
} | {
    flag: [True]
    for flag in (
        "twenty_one_wins",
        "double_after_hit",
        "surrender_after_hit",
        "rescue",
        "free_doubles",
        "switch",
    )
}
NO_HOLE_CARD = {"hole_card": "none", "dealer_blackjack_takes": 1, "original_bets_only": True}
EVERY_MOVE = Move.HIT, Move.STAND, Move.DOUBLE, Move.SURRENDER


def random_table(rng):
    choices = rng.choice([CHOICES, CHOICES | OTHER_GAMES])
    keys = {key: rng.choice(values) for key, values in choices.items() if rng.random() < 0.4}
    first = rng.choice([{}, {}, {}, NO_HOLE_CARD])  # Chance alone would seldom meet all that this needs.
    return rules_from(first | keys | first)


def wild_sitting(rules, rng):
    """A random chart, indices and ramp. They reach more of the rules than good play, and need no solving."""
    count = rng.choice(list(counts().values()))._replace(rounding=rng.choice(list(Rounding)))
    start, columns = round(count.after((), rules)[1]), tuple(chart.columns(rules))
    codes = CODES + NOTED * chart.has_notes(rules)
    sections = {
        section: {
            row: [rng.choice(["Ph", "Ph", "Ps", "H"] if "pairs" in section else codes) for _ in columns]
            for row in rows
        }
        for section, rows in (chart.rows(rules) | chart.more_rows(rules)).items()
    }

    def index(cell, legal):
        return (Index(*cell, *rng.sample(sorted(legal), 2), (10 * start + rng.randint(-30, 30)) / 10),)

    cells = [
        (section, row, column) for section, rows in sections.items() for row in rows for column in columns
    ]
    choices = [(cell, legal) for cell in cells if rng.random() < 0.4 for legal in _choices(EVERY_MOVE)]
    choices += [(cell, legal | {Move.SPLIT}) for cell, legal in choices if "pairs" in cell[0]]
    choices.append((INSURANCE, frozenset((Move.INSURE, Move.DECLINE))))
    indices = Indices(count, {choice: index(*choice) for choice in choices})
    bets = (0, rules.min_bet, 2 * rules.min_bet + 1, 499)
    steps = start - 1.5, start, start + 2
    plain = {name: sections.pop(name) for name in ("hard", "soft", "pairs")}
    points = {
        name: {row: rng.choices(range(9), k=len(columns)) for row in rows} for name, rows in plain.items()
    }
    wild = Chart(columns, **plain, margins={}, more=sections, points=points)
    return Sitting(rules, wild, indices, steps, bets, 0 if rules.switch else rng.choice([0, 0, 1, 6]))


def assert_same_rounds(sitting, width, seed):
    """Deal the same shoes through both simulators, and compare each round's bet, net and number of cards."""
    count = sitting.indices.counted_by
    shoes, fast = Shoes(sitting.seated, count, width, np.random.default_rng(seed)), [[] for _ in range(width)]
    for starts, rounds in to_the_cut_card(Tables(sitting), shoes):
        for start, step, net, end in zip(starts, rounds.steps, rounds.nets, rounds.places, strict=True):
            fast[start % width].append((step, net, (end - start) // width))
    counter, kept = sitting.counter(), KeptCount(count.for_bets, sitting.rules)
    for number in range(width):
        shoe, real = shoes.real(number), []
        while not shoe.needs_shuffle:
            step = bisect_right(sitting.steps, kept.true(shoe.discards))
            net, cards = play_seated(sitting, counter, shoe, step)
            real.append((step, net, len(cards)))
            shoe.discard(cards)
        assert fast[number] == real, (sitting.rules, sitting.others, number)
    return sum(map(len, fast))


def compare_random_tables(seeds, rounds):
    compared = 0
    for seed in seeds:
        rng = random.Random(seed)
        rules = random_table(rng)
        a_shoe = len(rules.full_shoe) * rules.penetration / 6 if rules.shuffle == "cut-card" else 1
        try:
            compared += bool(assert_same_rounds(wild_sitting(rules, rng), int(rounds / a_shoe) + 1, seed))
        except NotTabulatedError:
            assert rules.pays or not tabulating.is_supported(rules)
    return compared


def test_both_simulators_give_the_same_net_for_each_round_at_random_tables():
    assert compare_random_tables(range(3), 400) == 3


@pytest.mark.slow
def test_both_simulators_agree_at_many_more_tables():
    assert compare_random_tables(range(3, 27), 600) >= 22


@pytest.mark.slow
@pytest.mark.parametrize("penetration", [0.6, 0.9])
def test_a_real_counter_gets_the_same_nets_even_where_shoes_run_dry(penetration):
    rules = replace(built_in()["single-deck"], penetration=penetration)
    indices = indices_of(rules, find_count())
    sitting = Sitting.by_ramp(rules, basic_chart(rules), indices, DEFAULT_RAMP)._replace(others=2)
    assert assert_same_rounds(sitting, 200, 1) > 600


@pytest.mark.slow
@pytest.mark.parametrize("table", ["seville", "on-the-house", "switchback", "macau"])
def test_the_built_in_games_with_the_most_rules_get_the_same_nets(table):
    rules = built_in()[table]
    sitting = wild_sitting(rules, random.Random(1))._replace(chart=basic_chart(rules), others=0)
    assert assert_same_rounds(sitting, 150, 1) > 3000


def flat(rules):
    return Sitting(rules, None, Indices(find_count(), {}), (), (rules.min_bet,))


def test_a_table_with_a_key_that_is_not_listed_is_played_by_the_real_round(monkeypatch):
    monkeypatch.setattr(tabulating, "SUPPORTED_KEYS", tabulating.SUPPORTED_KEYS - {"ties"})
    assert simulator(flat(Rules()), 1).is_fast
    slow = simulator(flat(make_rules({"ties": "player"})), 1)
    assert not slow.is_fast and slow.play(range(50)).total() == 50


def test_a_payout_too_large_for_an_array_is_played_by_the_real_round():
    rules = make_rules({"pays": [{"each": "2", "times": 100}]})
    assert not simulator(flat(rules), 1).is_fast


def test_a_shuffle_keeps_the_cards_and_puts_any_card_anywhere():
    shoes = Shoes(Rules(decks=1), find_count(), 5200, np.random.default_rng(1))
    order = shoes.cards(np.arange(shoes.end)).reshape(52, -1)
    assert (np.sort(order, axis=0) == np.arange(52)[:, None]).all()
    times = np.array([np.bincount(row) for row in order])
    assert ((times - 100) ** 2 / 100).sum() == pytest.approx(51 * 52, abs=300)  # chi-squared, to 4 errors


def test_a_short_run_has_as_many_deep_rounds_as_a_long_one():
    sitting = flat(Rules())._replace(steps=(-2.0, 2.0), bets=(5, 5, 5))
    play, steps = simulator(sitting, 1).play, Counter()
    for start in range(0, 20_000, 2000):
        for (step, _net), rounds in play(range(start, start + 2000)).items():
            steps[step] += rounds
    long = play(range(200_000))
    assert steps.total() == 20_000 and long.total() == 200_000
    assert steps[1] / 20_000 == pytest.approx(
        sum(n for (step, _), n in long.items() if step == 1) / 2e5, abs=0.04
    )
