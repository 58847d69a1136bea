"""The things that are bought at the bar or won behind a door, and what they do to a build."""

from enum import StrEnum
from typing import NamedTuple

from game.rules.errors import Phrase
from game.rules.pays import Pay
from game.rules.tour.build import MOST_OF_A_VALUE, MOST_SLOTS, TOP_LEVEL, Build, is_playable
from game.rules.tour.plan import VALUES, Plan
from game.rules.tricks import Trick


class Kind(StrEnum):
    CHARM = "charm"
    TRICK = "trick"
    ADD = "add"
    BURN = "burn"
    TURN = "turn"
    GILD = "gild"
    SLOT = "slot"
    # The rest are only prizes. RARE is a rare charm, which is not named until it is won.
    CHIPS = "chips"
    MINUTES = "minutes"
    RARE = "rare"


class Item(NamedTuple):
    kind: Kind
    name: str = ""  # A charm's or a trick's id, or one of VALUES.
    into: str = ""  # The value that Kind.TURN makes of it.


def cards_moved(plan: Plan, build: Build, item: Item) -> int:
    """How many cards the item adds, burns or turns. It is fewer if the shoe runs out of that value."""
    usual = int(plan.work[item.kind].of(item.name))
    return usual if item.kind is Kind.ADD else min(usual, build.shoe[VALUES.index(item.name)])


def build_with(plan: Plan, build: Build, item: Item, paid: int = 0) -> Build:
    match item.kind:
        case Kind.CHARM:
            return build.with_charm(item.name, paid)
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
    """Why the item could do nothing for this build, even with room for it and the chips to pay."""
    match item.kind:
        case Kind.CHARM:
            return _against_charm(plan, build, item.name)
        case Kind.TRICK if item.name == Trick.LOOK_HOLE and build.rules(plan).hole_card == "face-up":
            return Phrase("The dealer has no card that you have not seen.")
        case Kind.SLOT if build.slots >= MOST_SLOTS:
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
    if (
        rows
        and not plan.charms[charm].effect.rules
        and not _can_apply(plan, build.with_charm(charm, 0), rows[0])
    ):
        return Phrase("No hand of yours could earn that charm's pay.")
    return None


def _can_apply(plan: Plan, build: Build, row: Pay) -> bool:
    """Whether the shoe has the cards that the row asks for, and the table allows its move."""
    cards = build.cards(plan)
    needed = (*row.holds, *[1] * bool(row.soft))
    return (
        all(cards[value - 1] >= needed.count(value) for value in needed)
        and (not row.each or any(cards[value - 1] for value in row.each))
        and not (row.blackjack and not (cards[0] and cards[-1]))
        and not (row.doubled and build.rules(plan).double_on == "none")
    )


def _against_shoe(before: Build, after: Build) -> Phrase | None:
    if after == before:
        return Phrase("Your shoe has no such card.")
    if max(after.shoe) > MOST_OF_A_VALUE:
        return Phrase("Your shoe cannot hold more of those.")
    if not is_playable(after.shoe):
        return Phrase("Your shoe would be too small to play from.")
    return None
