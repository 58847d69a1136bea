"""The player's shoe, gilding and charms, and the table that they make with a dealer's rule."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from typing import Any, NamedTuple, Self

from game.rules.cards import RANKS, SUITS
from game.rules.shoe import lasts_a_round
from game.rules.table_rules import Rules
from game.rules.tour.charms.before import LATE_MINUTES, Amount, Before, Gauges
from game.rules.tour.charms.slots import Slots
from game.rules.tour.charms.vocabulary import NO_RULE, Charm, Effect, Held
from game.rules.tour.plan import SLOTS, VALUES, Plan
from game.rules.tour.rows import Row
from game.rules.tour.setup import Setup
from game.rules.tour.terms import Terms, gilded_value, gilding_source

TOP_LEVEL = 3
TAX = Fraction(1, 2)
SMALLEST_SHOE = 40
ONE_DECK = (4,) * 9 + (16,)
# Work on the shoe keeps each of VALUES within these counts, so that hands still differ.
FEWEST_CARDS, MOST_CARDS = (1,) * 9 + (12,), (9,) * 9 + (24,)
NO_GAUGES = Gauges()

PLAIN_TABLE = Rules(
    decks=1, penetration=0.5, max_hands=2, surrender=False, insurance=False, side_bets=False, spots=1
)
_GREEDIEST = replace(PLAIN_TABLE, max_hands=4, dealer_stands_on=18)  # This table uses the most cards.


class Build(NamedTuple):
    shoe: tuple[int, ...] = ONE_DECK  # how many of each of VALUES, without what charms add
    gilding: tuple[int, ...] = (0,) * len(VALUES)
    charms: tuple[Held, ...] = ()
    slots: int = SLOTS

    def with_cards(self, changes: Mapping[Any, int]) -> Self:
        return self._replace(shoe=_changed(self.shoe, changes))

    def within_limits(self, removed: str, added: str) -> Self:
        """Take one card out and put one in, or change nothing if a limit forbids it. Either may be empty."""
        after = self.with_cards({removed: -1}).with_cards({added: 1})
        counts = zip(FEWEST_CARDS, self.shoe, after.shoe, MOST_CARDS, strict=True)
        fits = all(min(fewest, old) <= new <= max(most, old) for fewest, old, new, most in counts)
        return after if fits and is_playable(after.shoe) else self

    def gilded(self, value: str) -> Self:
        return self._replace(gilding=_changed(self.gilding, {value: 1}))

    def without(self, *charms: str) -> Self:
        return self._replace(charms=tuple(held for held in self.charms if held.id not in charms))

    def with_charm(self, charm: Charm, paid: int) -> Self:
        """Add a charm where it is likely to do most. A second copy raises the level instead."""
        if not self.held(charm.id):
            added = self._replace(charms=(*self.charms, Held.new(charm, paid)))
            return added.moved(len(self.charms), self._slot_for(charm))
        charms = (
            held._replace(paid=held.paid + paid, level=held.level + 1) if held.id == charm.id else held
            for held in self.charms
        )
        return self._replace(charms=tuple(charms))

    def _slot_for(self, charm: Charm) -> int:
        """Choose a new charm's slot. One that repeats its neighbour goes before the best earner."""
        if charm.loosens or charm.copies == "right":
            return max(range(len(self.charms)), key=lambda slot: self.charms[slot].earned, default=0)
        return 0 if goes_first(charm) else len(self.charms)

    def moved(self, slot: int, to: int) -> Self:
        """Move a charm to another slot. Those in between shift by one."""
        others = [*self.charms]
        others.insert(to, others.pop(slot))
        return self._replace(charms=tuple(others))

    def with_earnings(self, earnings: Mapping[str, int]) -> Self:
        charms = (held._replace(earned=earnings.get(held.id, 0)) for held in self.charms)
        return self._replace(charms=tuple(charms))

    def held(self, charm: str) -> Held | None:
        return next((held for held in self.charms if held.id == charm), None)

    @property
    def charm_ids(self) -> list[str]:
        """List the charms that are held, and those that they have eaten."""
        return [name for held in self.charms for name in (held.id, *(each.id for each in held.eaten))]

    @property
    def sources(self) -> list[str]:
        """List the names under which the gilding and the charms add to a take."""
        gilded = (value for value, layers in zip(VALUES, self.gilding, strict=True) if layers)
        return [*map(gilding_source, gilded), *(held.id for held in self.charms)]

    @property
    def is_full(self) -> bool:
        return len(self.charms) >= self.slots

    def hostages(self, rule: Effect) -> list[str]:
        """List the charms that the rule disables: the best earners, and of equals the dearest.

        The order of the slots has no say, so moving a charm cannot free it.
        """
        charms = self.charms if rule.hostages else ()
        ranked = sorted(charms, key=lambda held: (-held.earned, -held.paid, held.id))
        return [held.id for held in ranked[: rule.hostages]]

    def row_of_slots(self, plan: Plan, rule: Effect = NO_RULE) -> Slots:
        return Slots(plan.charms, self.charms, self.hostages(rule))

    def effects(self, plan: Plan, rule: Effect = NO_RULE) -> list[Effect]:
        """List the effects of tiers, guest, charms, challenge and dealer. Each overrules those before."""
        working = self.row_of_slots(plan, rule).working.items()
        charms = (
            charm.effect
            for slot, charm in working
            if not charm.needs_full or self.charms[slot].stored == charm.most
        )
        return [*plan.tiers_and_guest, *charms, plan.challenge_rule, rule]

    def cards(self, plan: Plan, rule: Effect = NO_RULE) -> tuple[int, ...]:
        """Count each of VALUES in the shoe, once the charms and the dealer's rule have changed it."""
        if rule.plain_deck:
            return ONE_DECK
        counts = self.shoe
        for effect in self.effects(plan, rule):
            counts = _changed(counts, effect.shoe) if effect.shoe else counts
        for old, new in rule.turns.items():
            turned = counts[VALUES.index(old)]
            counts = _changed(counts, {old: -turned, new: turned})
        return counts

    def rules(self, plan: Plan, rule: Effect = NO_RULE) -> Rules:
        """Return the table's rules, which decide the chips."""
        keys = {key: value for effect in self.effects(plan, rule) for key, value in effect.rules.items()}
        return _table(self.cards(plan, rule), frozenset(keys.items()))

    def table_terms(self, plan: Plan, rule: Effect = NO_RULE) -> Terms:
        """Return the terms without the rows of the take, or the judge's counts."""
        return _table_terms(self.effects(plan, rule))

    def before(self, plan: Plan, rule: Effect = NO_RULE, gauges: Gauges = NO_GAUGES) -> Before:
        """Return the charms' first hook, which knows what each of them counts."""
        cards = self.cards(plan, rule)
        read: dict[str, Amount] = {
            "family": len({plan.charms[held.id].family for held in self.charms}),
            "empty-slot": self.slots - len(self.charms),
            "seven": cards[VALUES.index("7")],
            "ace": cards[VALUES.index("A")],
            "hundred-chips": gauges.chips // 100,
            "late-minute": LATE_MINUTES - gauges.minutes,
            "count": gauges.running_count,
        }
        gilding = self._gilding_rows(plan, rule)
        return Before(plan.charms, self.row_of_slots(plan, rule), gilding, {**read, **gauges.stored})

    def terms(self, plan: Plan, rule: Effect = NO_RULE, taxed: str = "", gauges: Gauges = NO_GAUGES) -> Terms:
        """Return the terms, which decide the take. The source named by `taxed` adds half as much."""
        effects, before = self.effects(plan, rule), self.before(plan, rule, gauges)
        rows = [*self._gilding_rows(plan, rule), *before.rows()]
        rows = [row.scaled(TAX) if row.name == taxed else row for row in rows]
        if not all(effect.multiplies for effect in effects):
            rows = [row for row in rows if row.times == 1]
        rows += [row for effect in (*plan.house, rule) for row in effect.pays]
        if any(effect.shields for effect in effects):
            rows = [row for row in rows if not row.lowers]
        terms = _table_terms(effects)
        return terms._replace(rows=tuple(rows), counts=tuple(before.counts()), swap_count=before.swap_count())

    def silenced(self, plan: Plan, rule: Effect = NO_RULE) -> set[str]:
        """Name the charms that would multiply a win, where a rule says that none does."""
        if all(effect.multiplies for effect in self.effects(plan, rule)):
            return set()
        full = Gauges(stored={held.id: Fraction(plan.charms[held.id].most) for held in self.charms})
        growing = {held.id for held in self.charms if plan.charms[held.id].grows.times > 1}
        return growing | {row.name for row in self.before(plan, rule, full).rows() if row.times > 1}

    def _gilding_rows(self, plan: Plan, rule: Effect) -> list[Row]:
        return [
            _gilding_row(value, layers * plan.work["gild"].of(value))
            for value, layers in zip(VALUES, self.gilding, strict=True)
            if layers and not rule.plain_deck
        ]


def first_build(plan: Plan, setup: Setup) -> Build:
    """Return the build that a run starts with. Its charms count as bought at their usual prices."""
    guest, challenge = plan.guests[setup.guest], plan.challenges.get(setup.challenge)
    charms = (plan.charms[name] for name in (challenge.charms if challenge else [guest.charm]))
    held = tuple(Held.new(charm, plan.prices[charm.rarity]) for charm in charms)
    return Build(charms=held, slots=plan.slots).with_cards(guest.shoe)


def goes_first(charm: Charm) -> bool:
    """Say whether a new charm belongs on the left, because it adds or reads only what is on its right."""
    adds = any(row.adds for row in (charm.grows, *charm.effect.pays))
    return adds or bool(charm.disguises or charm.loosens or charm.copies in ("right", "gilding"))


def _table_terms(effects: Sequence[Effect]) -> Terms:
    return Terms(
        saves=tuple(row for effect in effects for row in effect.saves),
        sleeve=all(effect.sleeve for effect in effects),
        sleeve_card=max(effect.sleeve_card for effect in effects),  # An ace comes before a 7.
        shows_next=any(effect.shows_next for effect in effects),
        stands_from=max(effect.stands_from for effect in effects),
        two_hands=any(effect.two_hands for effect in effects),
        refill=sum(effect.refill for effect in effects),
        limit=min((effect.limit for effect in effects if effect.limit), default=0),
    )


@lru_cache(maxsize=64)
def _gilding_row(value: str, adds: Fraction) -> Row:
    return Row(gilding_source(value), each=(VALUES.index(value) + 1,), adds=adds)


@lru_cache(maxsize=64)
def _table(cards: tuple[int, ...], keys: Iterable[tuple[str, Any]]) -> Rules:
    shoe = tuple((rank, n) for rank, n in zip(RANKS, _by_rank(cards), strict=True) if n != len(SUITS))
    return replace(PLAIN_TABLE, **dict(keys), shoe=shoe)


def gilding_of(plan: Plan, terms: Terms) -> dict[str, int]:
    """Return the layers of gilding on each gilded rank under these terms."""
    adds = {gilded_value(row.name): row.adds for row in terms.rows}
    values = {rank: rank if rank in VALUES else "T" for rank in RANKS}
    return {
        rank: max(1, round(adds[value] / plan.work["gild"].of(value)))
        for rank, value in values.items()
        if value in adds
    }


@lru_cache(maxsize=256)
def is_playable(shoe: tuple[int, ...]) -> bool:
    """Say whether a shoe is large enough, and lasts a round under any charms."""
    return sum(shoe) >= SMALLEST_SHOE and lasts_a_round(_GREEDIEST, _by_rank(shoe), _GREEDIEST.max_hands)


def _changed(counts: tuple[int, ...], changes: Mapping[Any, int]) -> tuple[int, ...]:
    return tuple(count + changes.get(value, 0) for value, count in zip(VALUES, counts, strict=True))


def _by_rank(shoe: Sequence[int]) -> list[int]:
    """Turn counts by value into counts by rank, spreading the tens evenly over their four ranks."""
    return [*shoe[:-1], *((shoe[-1] + 3 - rank) // 4 for rank in range(4))]
