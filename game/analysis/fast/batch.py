"""Plays a batch of rounds, on the fast simulator if it knows the table, and else through the real rules."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from math import ceil
from typing import NamedTuple

import numpy as np

from game.analysis.fast.rounds import to_the_cut_card
from game.analysis.fast.shoes import Shoes
from game.analysis.fast.states import Ints, NotTabulatedError
from game.analysis.fast.tables import Tables
from game.analysis.simulation import sit_for
from game.analysis.sitting import Results, Sitting
from game.worker import raise_if_stopping

FAST_BATCH, SLOW_BATCH = 500_000, 10_000  # rounds for a player alone
_MOST_SHOES, _MOST_CARDS = 2**14, 2**22  # side by side; more would outgrow the processor's cache
_CARDS_A_HAND = 2.85  # a little over the usual, so that one set of shoes lasts a batch


class Simulator(NamedTuple):
    play: Callable[[range], Results]  # It plays the rounds with these numbers, and can be sent to a process.
    batch: int  # how many rounds to give it at a time
    is_fast: bool


def simulator(sitting: Sitting, seed: int) -> Simulator:
    """Choose the simulator for a sitting. A batch's results depend only on the seed and its numbers."""
    hands = _hands(sitting)
    try:
        return Simulator(partial(_play, Tables(sitting), seed), FAST_BATCH * 2 // hands, is_fast=True)
    except NotTabulatedError:
        return Simulator(partial(sit_for, sitting, seed), SLOW_BATCH * 2 // hands, is_fast=False)


def _hands(sitting: Sitting) -> int:
    """Return how many hands are dealt in a round, the dealer's among them."""
    return sitting.others + sitting.rules.least_bets + 1


def _play(tables: Tables, seed: int, batch: range) -> Results:
    sitting, rng = tables.sitting, np.random.default_rng([abs(seed), seed < 0, batch.start])
    shoes = Shoes(sitting.seated, sitting.indices.counted_by, _width(sitting, len(batch)), rng)
    found, left = [], len(batch)
    while left:
        found.append(_codes(tables, shoes, left))
        left -= len(found[-1])
        shoes.shuffle()
    codes, rounds = np.unique(np.concatenate(found), return_counts=True)
    nets, steps = np.divmod(codes, len(sitting.bets))
    return Counter(dict(zip(zip(steps.tolist(), nets.tolist(), strict=True), rounds.tolist(), strict=True)))


def _width(sitting: Sitting, rounds: int) -> int:
    """Return how many shoes to deal side by side, so that a whole number of shuffles lasts these rounds."""
    rules, size = sitting.rules, len(sitting.rules.full_shoe)
    dealt = size * rules.penetration if rules.shuffle == "cut-card" else 0
    shoes = rounds / max(dealt / (_CARDS_A_HAND * _hands(sitting)) + 0.4, 1)
    return ceil(shoes / ceil(shoes / min(_MOST_SHOES, _MOST_CARDS // size)))


def _codes(tables: Tables, shoes: Shoes, most: int) -> Ints:
    """Deal the shoes once. Return the net and the step of each of at most `most` rounds, as one number.

    The rounds that are kept fill whole shoes, but for one. Otherwise the deep rounds would be too few.
    """
    starts, codes = [], []
    for start, rounds in to_the_cut_card(tables, shoes):
        raise_if_stopping()
        starts.append(start % shoes.width)
        codes.append(rounds.nets * len(tables.sitting.bets) + rounds.steps)
    numbers, found = np.concatenate(starts), np.concatenate(codes)
    if len(found) <= most:
        return found
    last = np.searchsorted(np.bincount(numbers).cumsum(), most)
    return np.concatenate([found[numbers < last], found[numbers == last]])[:most]
