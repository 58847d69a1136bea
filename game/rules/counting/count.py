"""A counting system, and the count that it gives for the cards that are unseen.

Bets and plays go by one figure, which the code calls the true count. For an unbalanced system it is the
running count. It reaches an index or a step of a ramp when it is equal or higher.
"""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import Any, NamedTuple, Self

from game.rules.cards import DECK, RANKS, Card
from game.rules.errors import InputError, quote
from game.rules.hand import Move
from game.rules.table_rules import Rules

LEEWAY = 0.5  # of a true count, since a player judges the decks that are left by eye
WEIGHT = 10 * len(DECK)  # A running count times this, divided by the unseen cards, is in tenths.
LARGEST_TAG = 20


class Rounding(StrEnum):
    TENTH = "tenth"  # down to a tenth; the others give whole numbers
    FLOOR = "floor"
    TRUNCATE = "truncate"
    NEAREST = "nearest"

    def tenths(self, weight: Any, unseen: Any) -> Any:
        """Divide a running count times WEIGHT by the unseen cards. Both may be integers or arrays of them."""
        if self is Rounding.TENTH:
            return weight // unseen
        if self is Rounding.NEAREST:
            weight = weight + 5 * unseen
        elif self is Rounding.TRUNCATE:
            weight = weight + (weight < 0) * (10 * unseen - 1)
        return weight // (10 * unseen) * 10

    def whole_index(self, index: float) -> int:
        """Return the whole number that a count rounded this way reaches nearest to an exact index."""
        if self is Rounding.NEAREST:
            return round(index + 0.5)
        if self is Rounding.TRUNCATE:  # All from -1 to 1 is 0, so no whole number is reached at 0.
            return max(round(index), 1) if index >= 0 else min(round(index), -1) + 1
        return round(index)


def true_count(running: float, unseen: int, rounding: Rounding = Rounding.TENTH) -> float:
    """Return the running count per 52 unseen cards."""
    return float(rounding.tenths(round(WEIGHT * running), max(unseen, 1)) / 10)


class OwnPlay(NamedTuple):
    """A line of the player's own indices: make `move` from `index` up, or only `under` it."""

    section: str
    row: str
    column: str
    move: Move
    index: float  # type: ignore[assignment]  # It hides `tuple.index`, as in `Index`.
    under: bool = False


class Count(NamedTuple):
    """A counting system as one player uses it. The last two fields are the player's choices."""

    name: str
    tags: tuple[float, ...]  # for each of RANKS; the mean of the two colours where they differ
    red_extras: tuple[float, ...] = ()  # A red card counts this much over its rank's tag, a black one under.
    ends_at: float = 0  # the running count once the whole shoe is seen
    spare_ace: float = 0  # what each ace left beyond its share adds to the running count, for bets only
    rounding: Rounding = Rounding.TENTH
    plays: int | tuple[OwnPlay, ...] | None = None  # the most valuable few, the player's own, or None for all

    @classmethod
    def of(cls, name: str, tags: Sequence[float], red_tags: Sequence[float] | None = None) -> Self:
        """Make a count from the tags of A, 2 to 9 and the tens. Raise `InputError` if they are unusable."""
        black, red = (_of_each_rank(name, each) for each in (tags, tags if red_tags is None else red_tags))
        means = tuple(_plain((one + other) / 2) for one, other in zip(black, red, strict=True))
        if len(set(means)) == 1:
            raise InputError("the count {name} needs tags that differ", name=quote(name))
        return cls(
            name, means, () if red == black else tuple(r - mean for r, mean in zip(red, means, strict=True))
        )

    @property
    def level(self) -> int:
        """Return the whole part of the largest tag. True counts are about this many times Hi-Lo's."""
        return max(1, int(max(map(abs, self.tags))))

    @property
    def balanced(self) -> bool:
        return abs(sum(self.tags)) < 1e-9

    @property
    def has_halves(self) -> bool:
        return any(self.tag(card) % 1 for card in DECK) or bool(self.ends_at % 1)

    @property
    def for_bets(self) -> Self:
        """Return the count that bets go by. A side count of aces comes to a change of every tag."""
        if not self.spare_ace:
            return self
        aces, *others = (tag + self.spare_ace / len(RANKS) for tag in self.tags)
        return self._replace(tags=(aces - self.spare_ace, *others), spare_ace=0)

    @property
    def in_whole_numbers(self) -> Self:
        """Return the count as it is kept in the head, where a tenth is too fine."""
        return self._replace(rounding=Rounding.FLOOR) if self.rounding is Rounding.TENTH else self

    def tag(self, card: str) -> float:
        """Return the tag of a card or of a rank."""
        rank = RANKS.index(card[0])
        if not self.red_extras or len(card) == 1:
            return self.tags[rank]
        return _plain(self.tags[rank] + self.red_extras[rank] * (1 if Card(card).red else -1))

    def running(self, unseen: Sequence[int], reds: Sequence[int] = ()) -> float:
        """Return the running count, given how many of each of RANKS are unseen, and how many of them are red.

        A changed shoe starts at its imbalance, so that a count means the same mix at any table.
        """
        left = sum(tag * cards for tag, cards in zip(self.tags, unseen, strict=True))
        colours = zip(self.red_extras, reds, unseen, strict=False)
        return _plain(self.ends_at - left - sum(extra * (2 * red - cards) for extra, red, cards in colours))

    def tenths(self, weight: Any, unseen: Any) -> Any:
        """Return the true count in tenths, from the running count times WEIGHT. It takes arrays too."""
        return self.rounding.tenths(weight, unseen) if self.balanced else weight // len(DECK)

    def true_of(self, running: float, unseen: int) -> float:
        return float(self.tenths(round(WEIGHT * running), max(unseen, 1)) / 10)

    def true(self, unseen: Sequence[int], reds: Sequence[int] = ()) -> float:
        return self.true_of(self.running(unseen, reds), sum(unseen))

    def near(self, running: float, unseen: int) -> set[float]:
        """Return each true count that a player may reach who is off by LEEWAY. A running count has none."""
        most = round(10 * LEEWAY) if self.balanced else 0
        return {self.true_of(running + off * unseen / WEIGHT, unseen) for off in range(-most, most + 1)}

    def after(self, seen: Sequence[str], rules: Rules) -> tuple[float, float]:
        """Return the running count and the true count after these cards of the shoe have been seen."""
        unseen = left_after(seen, rules)
        running = self.running(unseen, reds_after(seen, rules) if self.red_extras else ())
        return running, self.true_of(running, sum(unseen))


def _of_each_rank(name: str, tags: Sequence[float]) -> tuple[float, ...]:
    usable = all(type(tag) in (int, float) and abs(tag) <= LARGEST_TAG and not 2 * tag % 1 for tag in tags)
    if len(tags) != 10 or not usable:
        raise InputError(
            "the count {name} needs ten tags, for A, 2 to 9 and the tens, each whole or a half, up to {most}",
            name=quote(name),
            most=LARGEST_TAG,
        )
    return *tags, *[tags[-1]] * 3


def _plain(number: float) -> float:
    """Return a whole number as an integer, so that it is written without decimals."""
    return number if number % 1 else int(number)


def left_after(seen: Iterable[str], rules: Rules) -> tuple[int, ...]:
    """Return how many of each of RANKS are unseen. With a shuffle at every card, it is the whole shoe."""
    ranks = [] if rules.shuffle == "every-card" else [card[0] for card in seen]
    return tuple(held - ranks.count(rank) for rank, held in zip(RANKS, rules.rank_counts, strict=True))


def reds_after(seen: Iterable[str], rules: Rules) -> tuple[int, ...]:
    """Do as `left_after`, for the red cards alone."""
    gone = reds_among(() if rules.shuffle == "every-card" else seen)
    return tuple(held - out for held, out in zip(reds_among(rules.full_shoe), gone, strict=True))


def reds_among(cards: Iterable[str]) -> tuple[int, ...]:
    spelled = "".join(cards)
    return tuple(spelled.count(rank + "H") + spelled.count(rank + "D") for rank in RANKS)
