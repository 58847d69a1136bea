"""The first hook: before a round, the charms make the rows of its terms, from left to right."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from game.rules.tour.charms.slots import Slots
from game.rules.tour.charms.vocabulary import RESULTS, Charm, Trigger, When, strength
from game.rules.tour.rows import Row
from game.rules.tour.terms import Count

LATE_MINUTES = 13  # Each minute fewer than these on the clock is a late one.
Amount = Fraction | int


class Gauges(NamedTuple):
    """What charms can read of the run, besides the build."""

    chips: int = 0  # In whole chips.
    minutes: int = LATE_MINUTES
    running_count: Amount = 0  # Since the shuffle.
    stored: Mapping[str, Fraction] = {}  # By charm, a mean that stands in for its store in an estimate.


class Before:
    """Makes the rows of a build's charms, and what the judge counts for their stores."""

    def __init__(
        self, charms: Mapping[str, Charm], slots: Slots, gilding: Sequence[Row], read: Mapping[str, Amount]
    ) -> None:
        """`read` has each gauge but the stores, and may have a charm's store under its id."""
        self._charms, self._slots, self._gilding, self._read = charms, slots, gilding, read

    def rows(self) -> list[Row]:
        """Return the charms' rows in the order in which they act, each named after the charm in its slot."""
        rows: list[Row] = []
        for slot, charm in self._slots.working.items():
            made = self._rows_of(slot, slot, rows, ())
            rows += [row if row.name == charm.id else _linked(row, charm.id) for row in made if row.acts]
        return rows

    def count_of(self, charm: Charm, stored: int) -> Amount:
        """Return how many of its `per` the charm counts."""
        if charm.per == "stored":  # One that grew before it had a `most` may hold more than that.
            return self._read.get(charm.id, stored)
        return max(min(self._read[charm.per], charm.most), 0)

    def _rows_of(self, slot: int, at: int, earlier: list[Row], asked: tuple[int, ...]) -> Sequence[Row]:
        """Return the rows of the charm in `slot` when it acts in slot `at`. A ring of copies has none."""
        slots, charm = self._slots, self._slots.working[slot]
        if charm.follows:
            return [_following(row, charm.follows) for row in earlier if not row.lowers]
        if charm.copies == "gilding":
            return slots.disguised(at, self._gilding)
        if (other := slots.read_by(slot)) is None:
            return slots.disguised(at, self._own_rows(slot))
        if charm.loosens:
            return [_loosened(row, charm.loosens) for row in self._own_rows(other)[:1]]
        return () if other in asked else self._rows_of(other, at, earlier, (*asked, slot))

    def _own_rows(self, slot: int) -> tuple[Row, ...]:
        held, charm = self._slots.held[slot], self._slots.working[slot]
        rows = charm.rows(self.count_of(charm, held.stored), self._slots.level(slot))
        for eaten in held.eaten:
            charm = self._charms[eaten.id]
            count = eaten.stored if charm.per == "stored" else self.count_of(charm, 0)
            rows += charm.rows(count, eaten.level)
        return rows

    def counts(self) -> Iterator[Count]:
        """Yield what the judge counts for the hands that would raise or lower a store."""
        for slot, trigger, bets in self._counted():
            for result in RESULTS.get(trigger.when, ()):
                for row in self._slots.conditions(slot, trigger):
                    count = Count(result, row, bets)
                    yield from _shared_by_splits(count) if trigger.empties or trigger.once else [count]

    def swap_count(self) -> Fraction:
        """Return the bets that the judge counts for a swap, over keeping the card in the sleeve."""
        signs = {When.SWAP: 1, When.KEEP: -1}
        return Fraction(sum(bets * signs.get(trigger.when, 0) for _slot, trigger, bets in self._counted()))

    def _counted(self) -> Iterator[tuple[int, Trigger, Fraction]]:
        """Yield each trigger that would move a store, with its slot and the bets that this is worth."""
        for slot, charm in self._slots.working.items():
            for trigger in charm.on if charm.counts else ():
                if steps := self._steps(slot, trigger):
                    yield slot, trigger, steps * charm.counts * strength(self._slots.held[slot].level)

    def _steps(self, slot: int, trigger: Trigger) -> int:
        """Return how far the trigger would move the slot's store, were it the only one to act."""
        held, slots = self._slots.held[slot], self._slots
        if trigger.once and held.used:
            return 0
        charm, repeats, locked = slots.working[slot], slots.repeats(slot), slots.is_locked(slot)
        each_round = [each for each in charm.on if each.when is When.ROUND]
        if trigger.empties:  # What each round stores comes after, and a full store would have missed it.
            gain = sum(each.stores for each in each_round) * repeats
            return 0 if locked else -max(min(held.stored, charm.most - gain), 0)
        stays = held.stored if locked or not any(each.empties for each in each_round) else 0
        return min(trigger.stores * repeats, max(charm.most - stays, 0))


def _shared_by_splits(count: Count) -> Iterator[Count]:
    """Give each split hand half of the count, for what can happen only once in a round."""
    result, row, bets = count
    if not row.split:
        yield Count(result, replace(row, split=False), bets)
    if row.split is not False:
        yield Count(result, replace(row, split=True), bets / 2)


@lru_cache(maxsize=512)
def _linked(row: Row, source: str) -> Row:
    return replace(row, name=source, link=row.name)


@lru_cache(maxsize=512)
def _following(row: Row, times: Fraction) -> Row:
    return replace(row, adds=Fraction(0), times=times, odds=False)


def _loosened(row: Row, share: Fraction) -> Row:
    return Row(row.name, adds=row.adds, times=row.times).scaled(share)
