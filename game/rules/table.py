"""The rules of one table. `game.rules.keys` builds them from what people write."""

from dataclasses import dataclass, fields
from enum import StrEnum
from fractions import Fraction
from functools import cached_property
from typing import Literal

from game.rules.cards import DECK, RANKS, SUITS, Card
from game.rules.money import CHIP, spell_ratio
from game.rules.pays import Pay


class Ending(StrEnum):
    BROKE = "broke"
    GOAL = "goal"
    MIDNIGHT = "midnight"  # the Tour: the clock ran out
    CLEARED = "cleared"  # the Tour: every bank was broken
    TIME = "time"  # a cabinet: the rounds or floors that the credit bought are played
    LEFT = "left"  # the player walked away

    @property
    def won(self) -> bool:
        return self in (Ending.GOAL, Ending.CLEARED)


@dataclass(frozen=True)
class Rules:
    """Limits, the bankroll and the goal are in whole chips, as in a table file."""

    name: str = "Strip"
    decks: int = 6
    shuffle: Literal["cut-card", "every-round", "every-card"] = "cut-card"
    penetration: float = 0.75
    card_values: Literal["standard", "pips"] = "standard"
    hole_card: Literal["face-down", "face-up", "none"] = "face-down"
    dealer_hits_soft_17: bool = False
    blackjack: Literal["both", "player", "none"] = "both"
    blackjack_pays: Fraction = Fraction(3, 2)
    dealer_blackjack_takes: Fraction = Fraction(1)
    double_on: Literal["any", "9-11", "10-11", "none"] = "any"
    double_after_split: bool = True
    max_hands: int = 4
    resplit_aces: bool = False
    hit_split_aces: bool = False
    surrender: bool = True
    insurance: bool = True
    charlie: int = 0
    max_cards: int = 0
    side_bets: bool = True
    spots: int = 3
    min_bet: int = 5
    max_bet: int = 500
    bankroll: int = 1000
    goal: int = 0
    shoe: tuple[tuple[str, int], ...] = ()  # the ranks that are named, each with its count
    ties: Literal["push", "dealer", "player"] = "push"
    original_bets_only: bool = False
    early_surrender: Literal["none", "not-ace", "any"] = "none"
    dealer_stands_on: int = 17
    side_bet_pays: Literal["by-decks", "six-deck"] = "by-decks"
    pays: tuple[Pay, ...] = ()

    @cached_property
    def rank_counts(self) -> tuple[int, ...]:
        """How many of each of RANKS the whole shoe holds."""
        named = dict(self.shoe)
        return tuple(named.get(rank, len(SUITS) * self.decks) for rank in RANKS)

    @cached_property
    def full_shoe(self) -> tuple[Card, ...]:
        """Every card of the shoe, unshuffled. A rank's suits go round in turn."""
        return tuple(
            Card(rank + SUITS[turn % len(SUITS)])
            for turn in range(max(self.rank_counts))
            for rank, count in zip(RANKS, self.rank_counts, strict=True)
            if turn < count
        )

    @property
    def shoe_changed(self) -> bool:
        """Whether the shoe is anything but its whole decks."""
        return any(count != len(SUITS) * self.decks for _rank, count in self.shoe)

    @property
    def has_own_side_bet_pays(self) -> bool:
        """Whether the side bets pay otherwise than in six decks."""
        unlike_six_decks = self.decks < 6 or self.shuffle == "every-card"
        return self.side_bets and self.side_bet_pays == "by-decks" and unlike_six_decks

    def dealer_draws(self, total: int, soft: bool) -> bool:
        return total < self.dealer_stands_on or (total == 17 and soft and self.dealer_hits_soft_17)

    @cached_property
    def dealer_draws_on(self) -> tuple[tuple[bool, ...], ...]:
        """`dealer_draws` for each hard total up to 22, then for each soft one."""
        return tuple(tuple(self.dealer_draws(total, soft) for total in range(23)) for soft in (False, True))

    def surrenders(self, up: int) -> bool:
        """Whether a hand may be surrendered against an up card of this value."""
        return (
            self.surrender or self.early_surrender == "any" or (self.early_surrender == "not-ace" and up != 1)
        )

    def value(self, rank: str) -> int:
        """What a rank counts, an ace as one."""
        pips = RANKS.index(rank) + 1
        return pips if self.card_values == "pips" else min(pips, 10)

    @cached_property
    def values(self) -> dict[Card, int]:
        return {card: self.value(card.rank) for card in DECK}

    @cached_property
    def soft_aces(self) -> bool:
        """Whether an ace counts eleven while that does not bust."""
        return self.card_values == "standard"

    @property
    def hit_or_stand_only(self) -> bool:
        surrenders = self.surrender or self.early_surrender != "none"
        return self.double_on == "none" and self.max_hands == 1 and not surrenders

    def doubles(self, total: int, soft: bool) -> bool:
        """Whether two cards of this total may be doubled."""
        if self.double_on in ("any", "none"):
            return self.double_on == "any"
        return not soft and (9 if self.double_on == "9-11" else 10) <= total <= 11

    def ending(self, bankroll: int, rounds_left: int | None = None) -> Ending | None:
        """Whether a bankroll, in hundredths, ends the game, or else a limit on its rounds does."""
        if bankroll < self.min_bet * CHIP:
            return Ending.BROKE
        if self.goal and bankroll >= self.goal * CHIP:
            return Ending.GOAL
        return Ending.TIME if rounds_left == 0 else None

    def as_dict(self) -> dict[str, object]:
        """Every key as a table file spells it."""
        values = {field.name: getattr(self, field.name) for field in fields(self)}
        values |= {"shoe": dict(self.shoe), "pays": [pay.as_dict() for pay in self.pays]}
        return {key: spell_ratio(v) if isinstance(v, Fraction) else v for key, v in values.items()}
