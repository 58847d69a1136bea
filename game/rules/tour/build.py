"""The player's shoe, gilding and charms, and the table that they make with a dealer's rule."""

from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any, NamedTuple, Self

from game.rules.cards import RANKS, SUITS
from game.rules.pays import Pay
from game.rules.shoe import lasts_a_round
from game.rules.table_rules import Rules
from game.rules.tour.plan import NO_RULE, VALUES, Effect, Plan
from game.rules.tour.terms import Terms, gilded_value, gilding_source, scaled

SLOTS, MOST_SLOTS = 5, 6
TOP_LEVEL = 3
TAX = Fraction(1, 2)
SMALLEST_SHOE = 40
ONE_DECK = (4,) * 9 + (16,)
# Work on the shoe keeps each of VALUES within these counts, so that hands still differ.
FEWEST_CARDS, MOST_CARDS = (1,) * 9 + (12,), (9,) * 9 + (24,)

PLAIN_TABLE = Rules(
    decks=1, penetration=0.5, max_hands=2, surrender=False, insurance=False, side_bets=False, spots=1
)
_GREEDIEST = replace(PLAIN_TABLE, max_hands=4, dealer_stands_on=18)  # This table uses the most cards.
_BETTER_FIRST: dict[str, tuple[object, ...]] = {
    "max_hands": (4, 3, 2, 1),
    "charlie": (5, 6, 7, 8, 0),
    "ties": ("player", "push", "dealer"),
    "double_on": ("any", "9-11", "10-11", "none"),
    "dealer_stands_on": (18, 17, 16),
    "hole_card": ("face-up", "face-down"),
}


class Held(NamedTuple):
    """A charm in its slot."""

    id: str
    paid: int  # chips
    growth: int = 0
    grew_at: int = -1  # The table at which it last grew.
    level: int = 1
    earned: int = 0  # What it had added to the run's takes when the last bank broke.


class Build(NamedTuple):
    shoe: tuple[int, ...] = ONE_DECK  # how many of each of VALUES, without what charms add
    gilding: tuple[int, ...] = (0,) * len(VALUES)
    charms: tuple[Held, ...] = ()
    slots: int = SLOTS

    def with_cards(self, changes: Mapping[str, int]) -> Self:
        return self._replace(shoe=_changed(self.shoe, changes))

    def gilded(self, value: str) -> Self:
        return self._replace(gilding=_changed(self.gilding, {value: 1}))

    def without(self, *charms: str) -> Self:
        return self._replace(charms=tuple(held for held in self.charms if held.id not in charms))

    def with_charm(self, charm: str, paid: int) -> Self:
        """Add a charm. A second copy raises its level, and takes no slot."""
        if not self.held(charm):
            return self._replace(charms=(*self.charms, Held(charm, paid)))
        charms = (
            held._replace(paid=held.paid + paid, level=held.level + 1) if held.id == charm else held
            for held in self.charms
        )
        return self._replace(charms=tuple(charms))

    def grown(self, plan: Plan, paid: Container[str], table: int) -> tuple[Self, tuple[str, ...]]:
        """Grow the charms in `paid`, and return the new build and the ids of those that grew.

        A charm grows only once at a table, so that stalling gains nothing.
        """
        grown = tuple(
            held.id
            for held in self.charms
            if plan.charms[held.id].grows and held.id in paid and held.grew_at != table
        )
        charms = (
            held._replace(growth=held.growth + 1, grew_at=table) if held.id in grown else held
            for held in self.charms
        )
        return self._replace(charms=tuple(charms)), grown

    def with_earnings(self, earnings: Mapping[str, int]) -> Self:
        charms = (held._replace(earned=earnings.get(held.id, 0)) for held in self.charms)
        return self._replace(charms=tuple(charms))

    def held(self, charm: str) -> Held | None:
        return next((held for held in self.charms if held.id == charm), None)

    @property
    def is_full(self) -> bool:
        return len(self.charms) >= self.slots

    def hostages(self, rule: Effect) -> list[str]:
        """List the charms that the rule disables: the best earners, and of equals the dearest."""
        ranked = sorted(self.charms, key=lambda held: (-held.earned, -held.paid))
        return [held.id for held in ranked[: rule.hostages]]

    def effects(self, plan: Plan, rule: Effect) -> list[Effect]:
        """List the effects of the charms that work under this dealer's rule."""
        return [plan.charms[held.id].effect for held in self._working(rule)]

    def _working(self, rule: Effect) -> tuple[Held, ...]:
        return self.without(*self.hostages(rule)).charms if rule.hostages else self.charms

    def cards(self, plan: Plan, rule: Effect = NO_RULE) -> tuple[int, ...]:
        """Count each of VALUES in the shoe, once the charms and the dealer's rule have changed it."""
        if rule.plain_deck:
            return ONE_DECK
        counts = self.shoe
        for effect in (*self.effects(plan, rule), rule):
            counts = _changed(counts, effect.shoe)
        for old, new in rule.turns.items():
            turned = counts[VALUES.index(old)]
            counts = _changed(counts, {old: -turned, new: turned})
        return counts

    def rules(self, plan: Plan, rule: Effect = NO_RULE) -> Rules:
        """Return the table's rules, which decide the chips. The dealer's rule overrides any charm's."""
        counts = zip(RANKS, _by_rank(self.cards(plan, rule)), strict=True)
        shoe = tuple((rank, count) for rank, count in counts if count != len(SUITS))
        return replace(PLAIN_TABLE, **{**_best_keys(self.effects(plan, rule)), **rule.rules}, shoe=shoe)

    def terms(self, plan: Plan, rule: Effect = NO_RULE, taxed: str = "") -> Terms:
        """Return the terms, which decide the take. The source named by `taxed` adds half as much."""
        rows = [] if rule.plain_deck else self._gilding_rows(plan)
        for held in self._working(rule):
            rows += plan.charms[held.id].rows(held.growth, held.level)
        rows = [scaled(row, TAX) if row.name == taxed else row for row in rows]
        if not rule.multiplies:
            rows = [row for row in rows if row.times == 1]
        return Terms((*rows, *rule.pays), rule.swap_pays, rule.sleeve, rule.refill, limit=rule.limit)

    def _gilding_rows(self, plan: Plan) -> list[Pay]:
        return [
            Pay(gilding_source(value), each=(index + 1,), adds=layers * plan.work["gild"].of(value))
            for index, (value, layers) in enumerate(zip(VALUES, self.gilding, strict=True))
            if layers
        ]


def gilding_of(plan: Plan, terms: Terms) -> dict[str, int]:
    """Return the layers of gilding on each gilded rank under these terms."""
    adds = {gilded_value(row.name): row.adds for row in terms.rows}
    values = {rank: rank if rank in VALUES else "T" for rank in RANKS}
    return {
        rank: max(1, round(adds[value] / plan.work["gild"].of(value)))
        for rank, value in values.items()
        if value in adds
    }


def is_playable(shoe: Sequence[int]) -> bool:
    """Say whether a shoe is large enough, and lasts a round under any charms."""
    return sum(shoe) >= SMALLEST_SHOE and lasts_a_round(_GREEDIEST, _by_rank(shoe), _GREEDIEST.max_hands)


def _changed(counts: tuple[int, ...], changes: Mapping[str, int]) -> tuple[int, ...]:
    return tuple(count + changes.get(value, 0) for value, count in zip(VALUES, counts, strict=True))


def _by_rank(shoe: Sequence[int]) -> list[int]:
    """Turn counts by value into counts by rank, spreading the tens evenly over their four ranks."""
    return [*shoe[:-1], *((shoe[-1] + 3 - rank) // 4 for rank in range(4))]


def _best_keys(effects: Iterable[Effect]) -> dict[str, Any]:
    """Merge the effects' table keys. Where two set the same key, the better value for the player wins."""
    keys: dict[str, Any] = {}
    for effect in effects:
        for key, value in effect.rules.items():
            order = _BETTER_FIRST.get(key, (True, False))
            keys[key] = min(value, keys.get(key, value), key=order.index)
    return keys
