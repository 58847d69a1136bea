"""The things that are bought at the bar or won behind a door, and what they do to a build."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from enum import StrEnum
from functools import lru_cache
from itertools import combinations_with_replacement
from typing import NamedTuple

from game.rules.errors import Phrase
from game.rules.pays import DEALER_BUST, Pay, Win
from game.rules.table_rules import Rules
from game.rules.tour.build import FEWEST_CARDS, MOST_CARDS, TOP_LEVEL, Build, is_playable
from game.rules.tour.charms.vocabulary import Charm, When
from game.rules.tour.plan import MOST_SLOTS, VALUES, Plan
from game.rules.tour.rows import Row
from game.rules.tricks import Trick

_LONGEST_HAND = 6  # No charm asks for more cards.


class Kind(StrEnum):
    CHARM = "charm"
    TRICK = "trick"
    ADD = "add"
    BURN = "burn"
    TURN = "turn"
    GILD = "gild"
    SLOT = "slot"
    # The rest are only prizes. RARE is a rare charm, of which only the family is known until it is won.
    CHIPS = "chips"
    MINUTES = "minutes"
    RARE = "rare"


class Item(NamedTuple):
    kind: Kind
    name: str = ""  # A charm's or a trick's id, a family, or one of VALUES.
    into: str = ""  # The value that Kind.TURN makes of it.


def cards_moved(plan: Plan, build: Build, item: Item) -> int:
    """Count the cards that the item adds, burns or turns. They are fewer near the shoe's limits."""
    counts = [int(plan.work[item.kind].of(item.name))]
    if item.kind is not Kind.ADD:
        taken = VALUES.index(item.name)
        counts.append(build.shoe[taken] - FEWEST_CARDS[taken])
    if item.kind is not Kind.BURN:
        added = VALUES.index(item.into or item.name)
        counts.append(MOST_CARDS[added] - build.shoe[added])
    return max(min(counts), 0)


def build_with(plan: Plan, build: Build, item: Item, paid: int = 0) -> Build:
    match item.kind:
        case Kind.CHARM:
            return build.with_charm(plan.charms[item.name], paid)
        case Kind.SLOT:
            return build._replace(slots=build.slots + 1)
        case Kind.GILD:
            return build.gilded(item.name)
        case Kind.ADD:
            return build.with_cards({item.name: cards_moved(plan, build, item)})
        case Kind.BURN | Kind.TURN:
            count = cards_moved(plan, build, item)
            return build.with_cards({item.name: -count, item.into: count})
    return build


def why_useless(plan: Plan, build: Build, item: Item) -> Phrase | None:
    """Say why the item could do nothing for this build, even given room and chips, or return None."""
    match item.kind:
        case Kind.CHARM:
            return _against_charm(plan, build, item.name)
        case Kind.TRICK if item.name == Trick.LOOK_HOLE and build.rules(plan).hole_card == "face-up":
            return Phrase("The dealer has no card that you have not seen.")
        case Kind.SLOT if build.slots >= min(plan.slots + 1, MOST_SLOTS):
            return Phrase("You have all the slots there are.")
        case Kind.GILD if not build.cards(plan)[VALUES.index(item.name)]:
            return Phrase("Your shoe has no such card.")
        case Kind.ADD | Kind.BURN | Kind.TURN:
            return _against_shoe(build, build_with(plan, build, item))
    return None


def _against_charm(plan: Plan, build: Build, charm: str) -> Phrase | None:
    rows, held = plan.charms[charm].rows(), build.held(charm)
    if held and (held.level >= TOP_LEVEL or not rows):
        return Phrase("That charm cannot rise any higher.")
    after = build.with_charm(plan.charms[charm], 0)
    if plan.charms[charm].effect.rules and not rows and after.rules(plan) == build.rules(plan):
        return Phrase("You play by that rule already.")
    if _is_ruled_out(plan, after, plan.charms[charm]):
        return Phrase("That charm can do nothing under your rules.")
    if _needs_sleeve(plan.charms[charm]) and not build.terms(plan).sleeve:
        return Phrase("You have no card up your sleeve.")
    if rows and not _can_apply(rows[0], after.cards(plan), _doubled_sizes(after.rules(plan))):
        return Phrase("No hand of yours could earn that charm's pay.")
    return None


def _is_ruled_out(plan: Plan, build: Build, charm: Charm) -> bool:
    """Say whether the run's rules forbid what the charm is for, or give it already."""
    effect, house, rules = charm.effect, plan.house, build.rules(plan)
    first = next(iter(charm.rows(charm.most)), Row())
    saves = {replace(row, name=charm.id) for each in house for row in each.saves}
    multiplies = (first.times > 1 and not effect.rules) or charm.follows
    return bool(
        (rules.max_hands == 1 and (first.split or "free_splits" in effect.rules))
        or (rules.double_on == "none" and effect.rules.keys() & {"double_after_hit", "free_doubles"})
        or (multiplies and not all(each.multiplies for each in house))
        or (effect.shows_next and any(each.shows_next for each in house))
        or (effect.saves and saves.issuperset(effect.saves))
        or (any(each.gains_value for each in charm.on) and not plan.tuning.under(house).sale)
    )


def _needs_sleeve(charm: Charm) -> bool:
    swaps = charm.disguises == "doubled" or any(row.swapped for row in charm.effect.pays)
    return (
        swaps
        or bool(charm.effect.sleeve_card)
        or any(each.when in (When.SWAP, When.KEEP) for each in charm.on)
    )


def _doubled_sizes(rules: Rules) -> range:
    """Return the numbers of cards that a doubled hand can have."""
    most = _LONGEST_HAND if rules.double_after_hit else 3
    return range(3, most + 1) if rules.double_on != "none" else range(0)


@lru_cache(maxsize=256)  # The bar's screen asks on every frame.
def _can_apply(row: Pay, shoe: tuple[int, ...], doubled_sizes: range) -> bool:
    """Say whether the shoe can deal a hand that earns the row."""
    doubled, split = bool(row.doubled), bool(row.split)
    for cards in _hands(shoe, doubled_sizes if doubled else range(2, _LONGEST_HAND + 1)):
        soft = 1 in cards and sum(cards) <= 11
        total, counts = sum(cards) + 10 * soft, [cards.count(value) for value in range(1, 11)]
        blackjack = cards == (1, 10) and not split
        if row.count(Win(counts, total, len(cards), soft, doubled, split, blackjack, DEALER_BUST)):
            return True
    return False


def _hands(shoe: tuple[int, ...], sizes: Iterable[int]) -> Iterator[tuple[int, ...]]:
    """Yield the values of each hand of these sizes that the shoe can deal and that is not bust."""
    for size in sizes:
        for cards in combinations_with_replacement(range(1, 11), size):
            if sum(cards) <= 21 and all(cards.count(value) <= shoe[value - 1] for value in cards):
                yield cards


def _against_shoe(before: Build, after: Build) -> Phrase | None:
    if after == before:
        return Phrase("Your shoe is at the house's limit for those cards.")
    if not is_playable(after.shoe):
        return Phrase("Your shoe would be too small to play from.")
    return None
