"""The second hook: after a round, each charm in turn changes its store, the shoe or the chips."""

from collections.abc import Iterator, Mapping
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from game.rules.pays import Win
from game.rules.tour.build import Build
from game.rules.tour.charms.slots import Slots
from game.rules.tour.charms.vocabulary import NO_RULE, RESULTS, Charm, Eaten, Effect, Held, Trigger, When
from game.rules.tour.terms import Result


class Ended(NamedTuple):
    result: Result
    facts: Win
    last: str  # The value of its last card.


class Played(NamedTuple):
    """All that charms can know of a finished round. Cards are values, or empty if there was none."""

    hands: tuple[Ended, ...]
    swapped: str = ""  # The card that was swapped out.
    kept: str = ""  # The card that was left in the sleeve.
    dealer: str = ""  # The dealer's last card.
    close_calls: int = 0
    brilliants: int = 0
    broke_bank: bool = False
    beat_dealer: bool = False

    def times(self, when: When) -> int:
        """Return how often a trigger happened that is not about one hand."""
        match when:
            case When.SWAP | When.KEEP:
                return bool(self.swapped if when is When.SWAP else self.kept)
            case When.CLOSE_CALL | When.BRILLIANT:
                return self.close_calls if when is When.CLOSE_CALL else self.brilliants
            case When.BANK | When.DEALER:
                return self.broke_bank if when is When.BANK else self.beat_dealer
        return 1


class Deed(StrEnum):
    STORED = "stored"
    FELL = "fell"  # Its store was spent, lost or lowered.
    FED = "fed"
    BURNT = "burnt"
    ADDED = "added"
    GILDED = "gilded"
    TURNED = "turned"
    PAID = "paid"
    GAINED_VALUE = "gained-value"
    ATE = "ate"


class Act(NamedTuple):
    """One thing that a charm did after a round."""

    charm: str
    deed: Deed
    amount: int = 0  # Chips, or the store as it then is: for `FED`, the other charm's.
    what: str = ""  # A card's value, or the other charm's id.
    into: str = ""


class After:
    """Lets a build's charms act on a round. `build`, `chips` and `acts` then hold what came of it."""

    def __init__(
        self,
        charms: Mapping[str, Charm],
        build: Build,
        played: Played,
        rule: Effect = NO_RULE,
        chips: int = 0,
        price_level: float = 1,
    ) -> None:
        self.build, self.chips, self.acts = build, chips, list[Act]()  # The chips are whole.
        self._played, self._price_level = played, price_level
        self._slots = Slots(charms, build.charms, build.hostages(rule))
        self._held = dict(enumerate(build.charms))
        triggers = [(slot, trigger) for slot, charm in self._slots.working.items() for trigger in charm.on]
        # Feeding comes last, or the win that broke the bank would spend what it has not been paid.
        for slot, trigger in sorted(triggers, key=lambda each: bool(each[1].feeds)):
            if slot in self._held:
                self._follow(slot, trigger)
        held = tuple(self._ready_again(each, charms[each.id]) for each in self._held.values())
        self.build = self.build._replace(charms=held)

    def _follow(self, slot: int, trigger: Trigger) -> None:
        was_full = self._slots.held[slot].stored == self._slots.working[slot].most
        for last in self._occasions(slot, trigger) if trigger.full in (None, was_full) else ():
            if trigger.once and self._held[slot].used:
                return
            for _repeat in range(self._slots.repeats(slot)):
                self._work_on_shoe(slot, trigger, last)
                self._change_stores(slot, trigger)
                self._trade(slot, trigger)
            if trigger.once:
                self._held[slot] = self._held[slot]._replace(used=True)

    def _occasions(self, slot: int, trigger: Trigger) -> Iterator[str]:
        """Yield once for each time that the trigger happened: the last card of its hand, if it has one."""
        if trigger.when not in RESULTS:
            yield from [""] * self._played.times(trigger.when)
            return
        swapped = bool(self._played.swapped)
        for hand in self._played.hands:
            if hand.result in RESULTS[trigger.when] and any(
                row.swapped in (None, swapped) and row.count(hand.facts)
                for row in self._slots.conditions(slot, trigger)
            ):
                yield hand.last

    def _note(self, slot: int, deed: Deed, amount: int = 0, what: str = "", into: str = "") -> None:
        self.acts.append(Act(self._held[slot].id, deed, amount, what, into))

    def _work_on_shoe(self, slot: int, trigger: Trigger, last: str) -> None:
        """Change one card, unless that would pass the shoe's limits."""
        if not (target := trigger.burns or trigger.adds or trigger.turns or trigger.gilds):
            return
        played = self._played
        named = {"last": last, "kept": played.kept, "swapped": played.swapped, "dealer": played.dealer}
        value, before = named.get(target, target), self.build
        if trigger.gilds:
            self.build, deed = before.gilded(value), Deed.GILDED
        elif trigger.adds:
            self.build, deed = before.within_limits("", value), Deed.ADDED
        else:
            self.build = before.within_limits(value, trigger.into)
            deed = Deed.TURNED if trigger.turns else Deed.BURNT
        if self.build != before:
            self._note(slot, deed, what=value, into=trigger.into)

    def _change_stores(self, slot: int, trigger: Trigger) -> None:
        most = self._slots.working[slot].most
        if moved := self._store(slot, most * (trigger.fills - trigger.empties) + trigger.stores):
            self._note(slot, Deed.STORED if moved > 0 else Deed.FELL, self._held[slot].stored)
        for other in self._slots.neighbours(slot) if trigger.feeds else ():
            if other in self._held and self._store(other, trigger.feeds):
                self._note(slot, Deed.FED, self._held[other].stored, self._held[other].id)

    def _store(self, slot: int, steps: int) -> int:
        """Move a store as far as its limits and any lock allow, and return how far that was."""
        held, charm = self._held[slot], self._slots.working[slot]
        if not steps or charm.per != "stored" or (steps < 0 and self._slots.is_locked(slot)):
            return 0
        most = max(charm.most, held.stored)
        self._held[slot] = held._replace(stored=max(min(held.stored + steps, most), 0))
        return self._held[slot].stored - held.stored

    def _trade(self, slot: int, trigger: Trigger) -> None:
        held = self._held[slot]
        if trigger.interest and (paid := int(self.chips * Fraction(trigger.interest))):
            self.chips += paid
            self._note(slot, Deed.PAID, paid)
        if gain := round(trigger.gains_value * self._price_level):
            self._held[slot] = held._replace(paid=held.paid + 2 * gain)  # A charm sells for half of `paid`.
            self._note(slot, Deed.GAINED_VALUE, gain)
        if len(held.eaten) < trigger.eats and slot + 1 in self._held:
            self._eat(slot, self._held[slot + 1])

    def _eat(self, slot: int, other: Held) -> None:
        if slot + 1 in self._slots.working and self._slots.working[slot + 1].effect.pays:
            eaten = *self._held[slot].eaten, Eaten(other.id, other.stored, other.level)
            self._held[slot] = self._held[slot]._replace(eaten=eaten)
            del self._held[slot + 1]
            self._note(slot, Deed.ATE, what=other.id)

    def _ready_again(self, held: Held, charm: Charm) -> Held:
        ended = {"bank": self._played.broke_bank, "dealer": self._played.beat_dealer, "": False}
        return held._replace(used=False) if held.used and any(ended[each.once] for each in charm.on) else held
