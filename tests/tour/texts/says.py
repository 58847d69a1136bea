"""The words in which a case says what its text says. All that it leaves out must be as at a plain table."""

import re
from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from functools import cache
from math import ceil
from typing import NamedTuple

import pytest

from game.rules import CHIP
from game.rules.tour.build import ONE_DECK, Build
from game.rules.tour.opponents import Opponent
from game.rules.tour.run import Place, Run
from game.words.tour import charm_text
from tests.tour.effects import BET, observed, wins
from tests.tour.playing import PLAN, SETUP

HALF = Fraction(1, 2)


def never(*_facts):
    return 0


def always(*_facts):
    return 1


class Says(NamedTuple):
    pays: Callable = never  # How many times the text's amount applies to a win.
    halves: Callable = never
    changes: dict | None = None  # For each thing observed, its value, or a function of the plain one.
    saves: Callable = never  # Whether a hand that is lower than the dealer's pushes.
    scale: Callable = always  # What the amount is multiplied by, for a win.
    gauge: Callable | None = None  # How many steps it reads from the run, if it stores none.
    sleeve: Callable = lambda steps: "9"
    # The rest is what it does after a round.
    when: Callable = lambda round_: []  # The card of each time that it acts.
    once: str = ""
    stores: int = 0  # The steps for each such time.
    spends: Callable = never
    refills: bool = False  # It is full at each new bank.
    full: int = 0  # The steps at which it works, if it works only then.
    work: Callable | None = None  # From the card, those that leave and join the shoe.
    gilds: bool = False
    interest: Fraction = Fraction(0)
    gains_value: bool = False


class Amounts(NamedTuple):
    """The figures of a text as the player reads them. Those of one that multiplies are counted from ×1."""

    first: Fraction = Fraction(0)
    multiplies: bool = False
    step: Fraction = Fraction(0)
    most: Fraction | None = None
    halved_by_split: bool = True

    @property
    def most_steps(self):
        return (self.most - self.first) / self.step

    def after(self, steps):
        grown = self.first + steps * self.step
        return self._replace(first=grown if self.most is None else min(grown, self.most))

    def times(self, factor):
        return self._replace(first=self.first * factor)


def _amount(figure):
    """What a figure adds: so many bets, or such a share of the take."""
    return Fraction(figure[:-1]) / 100 if figure[-1] == "%" else Fraction(figure[1:]) - (figure[0] == "×")


def read_amounts(template, text):
    pattern = re.sub(r"\\{(\w+)\\}", r"(?P<\1>[+×][\\d.]*\\d|[\\d.]+%)(?: bets?)?", re.escape(template))
    found = re.fullmatch(pattern, text).groupdict()
    multiplies = any(figure[0] != "+" for figure in found.values())
    figures = {name: _amount(figure) for name, figure in found.items()}
    first, step = figures.get("adds", figures.get("times", 0)), figures.get("step", 0)
    return Amounts(first, multiplies, step, figures.get("most"), "split" not in text.lower())


def amounts_of(name, held=None):
    return read_amounts(PLAN.charms[name].text, charm_text(PLAN.charms[name], held))


def take_of(won, parts):
    """Work out a take from `how_charms_count`, and from a case and its amounts for each charm in turn."""
    bets, halvings = won.plain, 0
    for says, amounts in parts:
        amount = amounts.first * says.scale(won) * (HALF if won.split and amounts.halved_by_split else 1)
        count = int(says.pays(won))
        bets = bets * (1 + amount) ** count if amounts.multiplies else bets + amount * count
        halvings += says.halves(won)
    return ceil(BET * (bets + won.doubled) * HALF**halvings)


def assert_takes(run, *parts):
    hands = wins(run)
    for won in hands:
        assert won.take == take_of(won, parts), won
    return hands


def assert_halves(run, says):
    hands = assert_takes(run, (says, Amounts()))
    assert any(map(says.halves, hands)) == (says.halves is not never)


def run_with(build=None, dealer="toad", rule="", setup=SETUP, **state):
    """At a table, with the setup's shoe and slots and no charm, unless a build is given."""
    run = Run.new(PLAN, setup)
    rules = (rule,) if isinstance(rule, str) else rule
    seated = {"place": Place.TABLE, "opponent": Opponent(dealer, rules), "chips": 1000 * CHIP}
    seated |= {"build": build or run.build._replace(charms=()), "bank": 10**12, "full_bank": 10**12}
    return replace(run, **seated | state)


@cache
def plain_table(shoe=ONE_DECK):
    return observed(run_with(Build(shoe)))


def assert_changes(plain, changed, changes):
    stated = {name: new(plain[name]) if callable(new) else new for name, new in (changes or {}).items()}
    assert plain | stated == changed


def more(**cards):
    return {"shoe": lambda shoe: {value: n + cards.get(f"of_{value}", 0) for value, n in shoe.items()}}


def turned(values):
    def turn(shoe):
        return shoe | dict.fromkeys(values, 0) | {"T": shoe["T"] + sum(shoe[value] for value in values)}

    return {"shoe": turn}


def about(factor):
    return lambda plain: pytest.approx(
        [each * factor for each in plain] if isinstance(plain, list) else plain * factor, rel=0.06
    )


def halved(plain):
    return [ceil(each / 2) for each in plain] if isinstance(plain, list) else ceil(plain / 2)


def stops_on(total):
    return {"the dealer stops on": total, "the soft dealer stops on": total}


FACE_UP = {"dealer's cards shown": 2}
NO_DOUBLE = {"may double": False}
NO_DOUBLE_OR_SPLIT = NO_DOUBLE | {"most hands": 1, "most hands of aces": 1}
SPLIT_ACES = {"split aces hit": True, "split aces double": True}
FREE_DOUBLES = {"free doubles": ["54", "55", "65"]}
FREE_SPLITS = {"free splits": ["22", "88", "TT", "AA"]}
REFILL = {"refill": BET * 7}
A_MINUTE_LESS = {"rewind": lambda plain: plain - 1}


class Below(NamedTuple):
    limit: int

    def __eq__(self, other):
        return other < self.limit


class Above(NamedTuple):
    limit: int

    def __eq__(self, other):
        return other > self.limit
