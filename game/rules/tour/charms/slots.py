"""The row of slots as the charms see it: who is whose neighbour, and what that changes."""

from collections.abc import Container, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import permutations

from game.rules.pays import Span
from game.rules.tour.charms.vocabulary import Charm, Disguise, Held, Trigger, When
from game.rules.tour.rows import Row

_AS_SEVENS = (6, 8)


class Slots:
    """The held charms in order. A hostage keeps its place, but does nothing and cannot be reached."""

    def __init__(
        self, charms: Mapping[str, Charm], held: Sequence[Held], hostages: Container[str] = ()
    ) -> None:
        self.held = held
        self.working = {slot: charms[each.id] for slot, each in enumerate(held) if each.id not in hostages}

    def neighbours(self, slot: int) -> list[int]:
        return [other for other in (slot - 1, slot + 1) if other in self.working]

    def level(self, slot: int) -> int:
        return self.held[slot].level + sum(self.working[other].raises for other in self.neighbours(slot))

    def repeats(self, slot: int) -> int:
        """Return how often each of the slot's triggers acts."""
        return 1 + (slot + 1 in self.working and self.working[slot + 1].echoes)

    def is_locked(self, slot: int) -> bool:
        return slot + 1 in self.working and self.working[slot + 1].locks

    def read_by(self, slot: int) -> int | None:
        """Return the slot whose charm this one copies or loosens, if there is one."""
        charm = self.working[slot]
        if charm.copies == "first":
            other = 0
        elif charm.copies == "right" or charm.loosens:
            other = slot + 1
        else:
            return None
        return other if other != slot and other in self.working else None

    def disguised(self, slot: int, rows: Sequence[Row]) -> Sequence[Row]:
        """Return the rows as they hold under the disguises of the charms on the slot's left."""
        for other, charm in self.working.items():
            if charm.disguises and other < slot:
                rows = [each for row in rows for each in _disguised(row, charm.disguises)]
        return rows

    def conditions(self, slot: int, trigger: Trigger) -> Sequence[Row]:
        """Return the rows of which a hand must meet one to set off the trigger. None can meet two."""
        return self.disguised(slot, [trigger.hand]) if trigger.when is When.WIN else [trigger.hand]

    def links(self) -> list[tuple[int, int]]:
        """List each slot with each other slot that it reads or changes, for the player to see."""
        pairs = permutations(self.working, 2)
        return [pair for pair in pairs if self._reads(*pair) or self._changes(*pair)]

    def is_idle(self, slot: int) -> bool:
        """Say whether the charm does nothing, because it needs to reach another and reaches none."""
        charm = self.working[slot]
        if not charm.minds_its_place or self.held[slot].eaten or slot in dict(self.links()):
            return False
        # A disguise also works on what is copied or eaten, and that has no link to it.
        disguised = (other for other in self.working if other > slot and charm.disguises)
        return not any(self.working[other].copies or self.held[other].eaten for other in disguised)

    def _reads(self, slot: int, other: int) -> bool:
        """Say whether the charm in `slot` copies, loosens or follows rows of the one in `other`."""
        charm = self.working[slot]
        if other == self.read_by(slot):
            return self._has_own_rows(other) if charm.loosens else self._has_rows(other)
        return bool(charm.follows) and other < slot and self._has_rows(other)

    def _changes(self, slot: int, other: int) -> bool:
        """Say whether the charm in `slot` makes a difference to the one in `other`."""
        charm, target = self.working[slot], self.working[other]
        if abs(other - slot) == 1 and (_raises(charm, target) or _feeds(charm, target)):
            return True
        if other == slot - 1:
            return (charm.echoes and bool(target.on)) or (charm.locks and _can_fall(target))
        eats = other == slot + 1 and bool(target.effect.pays) and self._is_hungry(slot)
        return eats or (other > slot and _deceives(charm.disguises, target))

    def _has_rows(self, slot: int) -> bool:
        charm = self.working[slot]
        return self._has_own_rows(slot) or bool(charm.copies or charm.loosens or charm.follows)

    def _has_own_rows(self, slot: int) -> bool:
        return bool(self.working[slot].effect.pays or self.held[slot].eaten)

    def _is_hungry(self, slot: int) -> bool:
        return any(trigger.eats > len(self.held[slot].eaten) for trigger in self.working[slot].on)


def _raises(charm: Charm, neighbour: Charm) -> bool:
    return bool(charm.raises and neighbour.effect.pays)


def _feeds(charm: Charm, neighbour: Charm) -> bool:
    has_store = bool(neighbour.most) and neighbour.per == "stored"
    return has_store and any(trigger.feeds for trigger in charm.on)


def _deceives(disguise: Disguise, charm: Charm) -> bool:
    """Say whether the disguise changes any of the wins that the charm asks for."""
    rows = (*charm.effect.pays, *(trigger.hand for trigger in charm.on if trigger.when is When.WIN))
    return any(_disguised(row, disguise) != (row,) for row in rows)


def _can_fall(charm: Charm) -> bool:
    return any(trigger.empties or trigger.stores < 0 for trigger in charm.on)


@lru_cache(maxsize=512)
def _disguised(row: Row, disguise: Disguise) -> tuple[Row, ...]:
    """Return the rows that a true win must meet, for the win in its disguise to meet this row."""
    if disguise == "longer" and row.cards:
        return (replace(row, cards=Span(row.cards.low - 1, row.cards.high - (row.cards.high <= 21))),)
    if disguise == "sevens" and 7 in (*row.each, *row.holds, *row.lacks):
        return (replace(row, sevens=_AS_SEVENS),)
    if disguise == "twenty-one" and row.total:
        low, high = row.total
        totals = Span(min(low, 20), 19 if high == 20 else high)
        return () if row.total == (20, 20) else (replace(row, total=totals),)
    if disguise == "doubled" and row.doubled is not None and row.swapped is None:
        after_swap = (replace(row, doubled=None, swapped=True),) if row.doubled else ()
        return replace(row, swapped=False), *after_swap
    return (row,)
