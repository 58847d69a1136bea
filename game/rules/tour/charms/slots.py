"""The row of slots as the charms see it: who is whose neighbour, and what that changes."""

from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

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
        other = (
            0 if charm.copies == "first" else slot + 1 if charm.copies == "right" or charm.loosens else slot
        )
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
        return [(slot, other) for slot in self.working for other in dict.fromkeys(self._reached(slot))]

    def _reached(self, slot: int) -> Iterator[int]:
        charm = self.working[slot]
        has_rows = self._has_own_rows if charm.loosens else self._has_rows
        if (read := self.read_by(slot)) is not None and has_rows(read):
            yield read
        for other, each in self.working.items():
            rows = (*each.effect.pays, *(trigger.hand for trigger in each.on if trigger.when is When.WIN))
            beside, stores = abs(other - slot) == 1, bool(each.most) and each.per == "stored"
            if (
                (beside and charm.raises and each.effect.pays)
                or (beside and stores and any(trigger.feeds for trigger in charm.on))
                or (other == slot - 1 and ((charm.echoes and each.on) or (charm.locks and _can_fall(each))))
                or (other == slot + 1 and each.effect.pays and self._is_hungry(slot))
                or (other < slot and charm.follows and self._has_rows(other))
                or (other > slot and any(_disguised(row, charm.disguises) != (row,) for row in rows))
            ):
                yield other

    def _has_rows(self, slot: int) -> bool:
        charm = self.working[slot]
        return self._has_own_rows(slot) or bool(charm.copies or charm.loosens or charm.follows)

    def _has_own_rows(self, slot: int) -> bool:
        return bool(self.working[slot].effect.pays or self.held[slot].eaten)

    def _is_hungry(self, slot: int) -> bool:
        return any(trigger.eats > len(self.held[slot].eaten) for trigger in self.working[slot].on)


def _can_fall(charm: Charm) -> bool:
    return any(trigger.empties or trigger.stores < 0 for trigger in charm.on)


@lru_cache(maxsize=512)
def _disguised(row: Row, disguise: Disguise) -> tuple[Row, ...]:
    if disguise == "longer" and row.cards:
        return (replace(row, cards=Span(row.cards.low - 1, row.cards.high - (row.cards.high <= 21))),)
    if disguise == "sevens" and 7 in (*row.each, *row.holds, *row.lacks):
        return (replace(row, sevens=_AS_SEVENS),)
    if disguise == "twenty-one" and row.total:
        low, high = row.total
        return (replace(row, total=Span(min(low, 20), high - (high == 20))),) * (row.total != (20, 20))
    if disguise == "doubled" and row.doubled is not None and row.swapped is None:
        after_swap = (replace(row, doubled=None, swapped=True),) if row.doubled else ()
        return replace(row, swapped=False), *after_swap
    return (row,)
