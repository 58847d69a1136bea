"""Card counts, and the indices at which a count changes a play.

A true count is rounded down to a tenth, once, in `true_count`. That figure is shown, and it reaches an
index or a step of a ramp when it is equal or higher.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple, Self

from game.rules.cards import DECK, RANKS
from game.rules.errors import InputError, quote
from game.rules.hand import Move
from game.rules.position import Cell
from game.rules.table_rules import Rules

INSURANCE: Cell = ("insurance", "", "A")


def true_count(running: int, unseen: int) -> float:
    """Return the running count per 52 unseen cards, rounded down to a tenth."""
    return 10 * running * len(DECK) // max(unseen, 1) / 10


class Count(NamedTuple):
    name: str
    tags: tuple[int, ...]  # for each of RANKS

    @classmethod
    def of(cls, name: str, tags: Sequence[int]) -> Self:
        """Make a count from the tags of A, 2 to 9 and the tens. Raise `InputError` unless it balances."""
        if len(tags) != 10 or any(type(tag) is not int for tag in tags) or not any(tags):
            raise InputError(
                "the count {name} needs ten whole tags, for A, 2 to 9 and the tens, not all 0",
                name=quote(name),
            )
        count = cls(name, (*tags, *[tags[-1]] * 3))
        if total := sum(map(count.tag, DECK)):
            raise InputError(
                "the count {name} is not balanced: a deck adds up to {total}", name=quote(name), total=total
            )
        return count

    @property
    def level(self) -> int:
        """Return the size of the largest tag. True counts are about this many times Hi-Lo's."""
        return max(map(abs, self.tags))

    def tag(self, card: str) -> int:
        """Return the tag of a card or of a rank."""
        return self.tags[RANKS.index(card[0])]

    def running(self, unseen: Sequence[int]) -> int:
        """Return the running count, given how many cards of each of RANKS are unseen.

        A changed shoe starts at its imbalance, so that 0 means an even mix at any table.
        """
        return -sum(tag * cards for tag, cards in zip(self.tags, unseen, strict=True))

    def true(self, unseen: Sequence[int]) -> float:
        return true_count(self.running(unseen), sum(unseen))

    def after(self, seen: Iterable[str], rules: Rules) -> tuple[int, float]:
        """Return the running count and the true count after these cards of the shoe have been seen."""
        unseen = left_after(seen, rules)
        return self.running(unseen), self.true(unseen)


def left_after(seen: Iterable[str], rules: Rules) -> tuple[int, ...]:
    """Return how many of each of RANKS are unseen. With a shuffle at every card, it is the whole shoe."""
    ranks = [] if rules.shuffle == "every-card" else [card[0] for card in seen]
    return tuple(held - ranks.count(rank) for rank, held in zip(RANKS, rules.rank_counts, strict=True))


class Index(NamedTuple):
    """A true count at which a play changes: make `move` at `index` or higher, and `below` under it."""

    section: str
    row: str
    column: str
    move: Move
    below: Move
    index: float  # type: ignore[assignment]  # The JSON key's name hides `tuple.index`.

    @property
    def cell(self) -> Cell:
        return self.section, self.row, self.column


class Indices(NamedTuple):
    """One table's indices for one count. Where there is none, the chart holds."""

    counted_by: Count
    by_choice: dict[tuple[Cell, frozenset[Move]], tuple[Index, ...]]  # by cell and legal moves; lowest first
    slopes: Mapping[Index, float] = {}  # what `move` gains on `below` for each point of true count, in bets

    @property
    def listed(self) -> list[Index]:
        """List each index once, in the chart's order. In a cell, those with every move legal come first."""
        return list(dict.fromkeys(index for rising in self.by_choice.values() for index in rising))

    def at(self, cell: Cell, legal: Collection[Move]) -> tuple[Index, ...]:
        return self.by_choice.get((cell, frozenset(legal)), ())

    def rounded(self) -> "Indices":
        """Return the indices as whole numbers, for a counter who rounds the true count down."""
        by_choice = {choice: _rounded(rising, self.slopes) for choice, rising in self.by_choice.items()}
        slopes = {index: slope for rising in by_choice.values() for index, slope in rising.items()}
        kept = {choice: tuple(rising) for choice, rising in by_choice.items() if rising}
        return Indices(self.counted_by, kept, slopes)


def _rounded(rising: Sequence[Index], slopes: Mapping[Index, float]) -> dict[Index, float]:
    """Map each rounded index to its slope. Those that round to the same number merge, or cancel out."""
    found = {}
    for whole, group in groupby(rising, key=lambda index: round(index.index)):
        same = list(group)
        if same[0].below is not same[-1].move:
            found[same[0]._replace(move=same[-1].move, index=whole)] = sum(slopes[index] for index in same)
    return found


def indexed_move(rising: Sequence[Index], true: float, otherwise: Move) -> Move:
    """Return the move that one choice's indices give at a true count, or `otherwise` if it has none."""
    for index in rising:
        if true < index.index:
            return index.below
    return rising[-1].move if rising else otherwise


def deciding_index(rising: Sequence[Index], true: float, move: Move) -> Index | None:
    """Return the index nearest to this true count, among those at which `move` begins or ends."""
    bounds = (index for index in rising if move in (index.move, index.below))
    return min(bounds, key=lambda index: abs(index.index - true), default=None)
