"""Plays rounds of every kind through one run, and holds each against what a charm's case foretells."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

import pytest

from game.rules import CHIP, Outcome
from game.rules.events import SleeveDealt, SleeveSwapped
from game.rules.tour.build import FEWEST_CARDS, MOST_CARDS, SMALLEST_SHOE, Build
from game.rules.tour.plan import VALUES
from game.rules.tour.run import Place
from tests.tour.effects import WINS, hands_of, played
from tests.tour.judged import BRILLIANT, CLOSE_CALL, GOOD, MISTAKE
from tests.tour.playing import PLAN
from tests.tour.texts.says import Amounts, Says, amounts_of, run_with, take_of

_OTHERS = (
    *("T6/T8/9/hit", "T5/T8/8/hit", "T4/T8/T/hit", "T7/T8//", "T8/TT//", "T9/TT//", "T6/T7//", "T9/6T/4/"),
    *("TT/6T/5/", "T8/AT//", "TT/AT//", "T8/T8//", "T7/T7//", "T6/TT//surrender", "T6/T9//surrender"),
    *("T2/TT//swap-second", "88/TT/TT/split", "65/TT/2/double", "T7/T6/9/", "T2/T6/8/", "T2/A5/TT/"),
)
# Three other rounds come before each third win, so that stores have time to fill.
SCRIPTS = [
    script
    for n, win in enumerate(WINS)
    for script in (*_OTHERS[n % len(_OTHERS) :][: 3 * (n % 3 == 0 and n < 30)], win)
]
_VERDICTS = (
    [],
    [CLOSE_CALL],
    [GOOD],
    [BRILLIANT],
    [MISTAKE],
    [CLOSE_CALL, CLOSE_CALL],
    [CLOSE_CALL._replace(aided=True)],
)


class Round(NamedTuple):
    """A finished round, in the words that the texts use."""

    hands: list
    dealer: str
    swapped_out: list
    kept: list
    close_calls: int
    brilliants: int
    broke_bank: bool
    beat_dealer: bool
    steps: int  # What the charm had stored before it.


@dataclass
class Evening:
    """The last three fields are what a neighbour does to the charm."""

    name: str
    says: Says
    build: Build
    repeats: int = 1
    locked: bool = False
    fed: int = 0

    def __post_init__(self):
        held = self.build.held(self.name)
        self.run = run_with(self.build, rule=("", ""))
        self.amounts = amounts_of(self.name, held._replace(stored=0))
        self.steps, self.used, self.seen = held.stored, False, Counter()
        self.most = self.says.full or (self.amounts.most_steps if self.says.stores else 0)

    def play(self):
        """Return how often each part of the case was put to the test."""
        for number, script in enumerate(SCRIPTS):
            run = self.run
            run.chips, run.minutes, run.count = 70 * number * CHIP, 2 + number % 15, number % 11 - 3
            run.journal.choices, run.journal.finds, run.build = (
                100,
                [],
                run.build._replace(gilding=Build().gilding),
            )
            round_ = played(run, script)
            self._check_round(round_)
            run.place, run.bank = Place.TABLE, 1 if number % 5 == 4 else 10**12
            self._book(round_, _VERDICTS[number % len(_VERDICTS)])
        return self.seen

    def _amounts_now(self):
        if self.says.full:
            return self.amounts if self.steps == self.most else Amounts()
        return self.amounts.after(self.says.gauge(self.run) if self.says.gauge else self.steps)

    def _check_round(self, round_):
        says, amounts = self.says, self._amounts_now()
        (sleeve,) = (event.card.rank for event in round_.events if isinstance(event, SleeveDealt))
        assert sleeve == says.sleeve(self.steps)
        natural = round_.dealer.total == 21 and len(round_.dealer.cards) == 2
        for hand in hands_of(round_):
            if hand.take:
                assert hand.take == take_of(hand, [(says, amounts)]), (hand, self.steps)
                self.seen.update(pays=bool(says.pays(hand) and amounts.first), halves=says.halves(hand))
            elif hand.total < hand.dealer <= 21 and hand.outcome is not Outcome.SURRENDER:
                saved = says.saves(hand) and not natural
                assert hand.outcome is (Outcome.PUSH if saved else Outcome.LOSE), hand
                self.seen["saves"] += saved

    def _book(self, round_, verdicts):
        run, before = self.run, self.run.build
        _scoring, reward = run.book(round_, verdicts)
        told = _told(round_, verdicts, reward, self.steps)
        cards = self._occasions(told) * self.repeats
        self._follow_store(told, len(cards))
        assert run.build.held(self.name).stored == self.steps, told
        assert run.build.shoe == _worked_on(before.shoe, map(self.says.work, cards) if self.says.work else ())
        assert run.build.gilding == tuple(cards.count(value) * self.says.gilds for value in VALUES)
        assert [held.id for held in run.build.charms] == [held.id for held in before.charms]
        self._check_trade(before, round_.result.bankroll // CHIP, reward, len(cards))
        run.ending, run.place, run.phase = None, Place.TABLE, 0 if told.beat_dealer else run.phase
        run.table += told.beat_dealer

    def _occasions(self, told):
        cards = list(self.says.when(told))
        if self.says.once:
            cards, self.used = cards[: not self.used], self.used or bool(cards)
            self.used &= not (told.broke_bank if self.says.once == "bank" else told.beat_dealer)
        self.seen["when"] += len(cards)
        return cards

    def _follow_store(self, told, times):
        steps = 0 if self.says.spends(told) else self.steps
        gain = self.says.stores * times
        steps = self.steps + max(gain, 0) if self.locked else max(steps + gain, 0)
        steps += told.broke_bank * (self.fed + self.most * self.says.refills)
        self.steps = min(steps, self.most)

    def _check_trade(self, before, chips, reward, times):
        for _ in range(times):
            chips += int(chips * self.says.interest)
        assert self.run.chips == (chips + (reward.chips if reward else 0)) * CHIP
        gained = (self.run.build.held(self.name).paid - before.held(self.name).paid) / 2
        price = PLAN.prices["gild"] * PLAN.price_level(self.run.table)
        assert gained == pytest.approx(price * times * self.says.gains_value, rel=0.15)


def _told(round_, verdicts, reward, steps):
    swapped = [event.discarded.rank for event in round_.events if isinstance(event, SleeveSwapped)]
    kept = [event.card.rank for event in round_.events if isinstance(event, SleeveDealt) and not swapped]
    moves = sum(each.close_call and not each.aided for each in verdicts), verdicts.count(BRILLIANT)
    banks = bool(reward), bool(reward and reward.dealer_beaten)
    return Round(list(hands_of(round_)), round_.dealer.ranks, swapped, kept, *moves, *banks, steps)


def _worked_on(shoe, changes):
    for gone, new in changes:
        after = tuple(n - (value == gone) + (value == new) for value, n in zip(VALUES, shoe, strict=True))
        limits = zip(FEWEST_CARDS, after, MOST_CARDS, strict=True)
        if sum(after) >= SMALLEST_SHOE and all(fewest <= n <= most for fewest, n, most in limits):
            shoe = after
    return shoe
