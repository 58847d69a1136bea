"""The advice and the verdicts of the Tour's judge.

The judge counts what a win takes from the bank before the multiplier, less the chips that a loss costs.
"""

from enum import StrEnum
from typing import NamedTuple, Self

from game.rules.advice import Advice, Verdict
from game.rules.hand import SWAPS, Hand, Move
from game.rules.table_rules import Rules
from game.rules.tour.round import TourRound

ORDINARY = Rules(surrender=False)  # Best play at this table, off a fresh shoe, is "the book".

# These are what a move loses against the best, as a share of what the hand is worth.
LEVEL = 0.02  # Up to this, a move is as good as the best.
NEAR = 0.1  # Up to this, a move is still Good.
CLOSE = 0.25  # A choice is close if the second best move loses no more. A book that loses more is wrong.


class VerdictKind(StrEnum):
    BRILLIANT = "brilliant"
    GOOD = "good"
    BOOK = "book"  # It is a mistake here, though plain blackjack would make it.
    MISTAKE = "mistake"

    @property
    def good(self) -> bool:
        return self in (VerdictKind.BRILLIANT, VerdictKind.GOOD)


def _worth_of(values: dict[Move, float]) -> float:
    return max([1.0, *map(abs, values.values())])


class TourAdvice(Advice):
    """Advice whose `book` is the move of plain blackjack, which ignores the build."""

    for_bank = False
    # The values without doubling or splitting. They are set only if those would risk the last chips.
    safe_values: dict[Move, float] | None = None
    # Where a win may break the bank, these are the values for a player who wants no more than that.
    enough_values: dict[Move, float] | None = None

    @property
    def worth(self) -> float:
        """Return the most that any move wins or loses, in bets, and at least 1."""
        return _worth_of(self.values)

    def cost(self, move: Move) -> float:
        """Return the bets that the move loses against the best, by whichever values favour it most."""
        return min(lost for lost, _worth in self._losses(move))

    def share_lost(self, move: Move) -> float:
        """Return the cost as a share of the hand's worth, which is less where only the bank is counted."""
        return min(lost / worth for lost, worth in self._losses(move))

    def _losses(self, move: Move) -> list[tuple[float, float]]:
        """List what the move loses, and what the hand is worth, by each set of values that has the move."""
        safe, enough = self.safe_values or {}, self.enough_values or {}
        counts = (self.values, self.worth), (safe, self.worth), (enough, _worth_of(enough))
        return [(max(values.values()) - values[move], worth) for values, worth in counts if move in values]

    @property
    def off_book(self) -> bool:
        return self.share_lost(self.book) > CLOSE

    @property
    def close(self) -> bool:
        """Say whether the two best moves are close in worth. The two swaps of a pair count as one move."""
        best, *others = sorted(set(self.values.values()), reverse=True)
        return bool(others) and best - others[0] <= CLOSE * self.worth

    def rival(self, move: Move | None) -> Move:
        """Pick a worse move to compare the best with: `move`, else the book's, else the second best."""
        ranked = sorted(self.values, key=self.values.__getitem__, reverse=True)
        worse = (
            each for each in (move, self.book, *ranked) if each and self.values[each] < self.values[self.best]
        )
        return next(worse, ranked[-1])

    def kind_of(self, move: Move) -> VerdictKind:
        """Name the move by itself. `Marks` then calls a Brilliant move Good if it is no new find."""
        if self.values[move] == self.values[self.best] and self.off_book:
            return VerdictKind.BRILLIANT
        if self.share_lost(move) <= NEAR:
            return VerdictKind.GOOD
        return VerdictKind.BOOK if self.values[move] == self.values[self.book] else VerdictKind.MISTAKE

    def judge(self, move: Move, stake: int, aided: bool = False) -> Verdict:
        """Judge a move. A mistake costs its whole shortfall from the best move, which the player sees."""
        verdict, good = super().judge(move, stake, aided), self.kind_of(move).good
        return verdict._replace(cost=self.cost(move) if good else verdict.cost, good=good)


class BankAdvice(TourAdvice):
    """Advice for a round that must break the bank. Each value is the chance of doing so."""

    for_bank = True

    @property
    def worth(self) -> float:
        return self.values[self.best]

    def judge(self, move: Move, stake: int, aided: bool = False) -> Verdict:
        """Judge a move at a cost of 0, because a lost chance cannot be counted in chips."""
        return super().judge(move, stake, aided)._replace(cost=0.0)


class Showing(NamedTuple):
    """The cards that were face up at a choice, each as in `8D 8S`."""

    player: str
    dealer: str
    sleeve: str = ""

    @classmethod
    def of(cls, played: TourRound) -> Self:
        return cls(" ".join(played.hand.cards), " ".join(played.dealer.cards), played.sleeve or "")

    @property
    def ranks(self) -> str:
        """Return the ranks of the player's cards, as in `88`."""
        return "".join(card[0] for card in self.player.split())

    def kind_after(self, move: Move) -> str:
        """Classify the hand as soft, low, stiff or high. For a swap, classify the hand that it makes."""
        ranks = list(self.ranks)
        if move in SWAPS:
            ranks[SWAPS.index(move)] = self.sleeve[0]
        hand = Hand.of_ranks("".join(ranks), ORDINARY)
        return "soft" if hand.soft else "low" if hand.total < 12 else "stiff" if hand.total < 17 else "high"


class ChangedHand(NamedTuple):
    """A hand off a fresh shoe whose right move a purchase has changed. Its cards are ranks, as in `T6`."""

    player: str
    dealer: str
    sleeve: str  # It is empty unless one of the two moves is a swap.
    before: Move
    after: Move


class TourVerdict(NamedTuple):
    """The verdict on one move. Amounts are in hundredths, and are 0 if the round had to break the bank."""

    showing: Showing
    move: Move
    best: Move
    book: Move
    kind: VerdictKind
    aided: bool
    off_book: bool
    close: bool
    share_lost: float
    expected: int  # The hand's worth with the best play from here on.
    shortfall: int  # What the move lost against the best, even if it is graded Good.
    gain: int  # What the move gained over the book's.
    change: int = 0  # What it did to the multiplier.
    free: bool = False  # It is a mistake that a first run forgives.
    forced: bool = False  # It was the only move.

    @property
    def cost(self) -> int:
        return 0 if self.kind.good else self.shortfall

    @property
    def close_call(self) -> bool:
        """Say whether the player found the best move of a close choice."""
        return self.kind is VerdictKind.GOOD and self.close and self.share_lost <= LEVEL

    @property
    def idea(self) -> str:
        """Name the move and the kind of hand. Brilliant moves with the same idea count as repeats."""
        return f"{'swap' if self.move in SWAPS else self.move} {self.showing.kind_after(self.move)}"

    @classmethod
    def of(cls, showing: Showing, advice: TourAdvice, move: Move, stake: int, aided: bool) -> Self:
        values, best, book = advice.values, advice.best, advice.book
        worth = values[best], values[best] - values[move], values[move] - values[book]
        expected, shortfall, gain = (0 if advice.for_bank else round(value * stake) for value in worth)
        grading = advice.kind_of(move), aided, advice.off_book, advice.close, advice.share_lost(move)
        return cls(showing, move, best, book, *grading, expected, shortfall, gain, forced=len(values) == 1)
