"""What a move is called, and what that does to the multiplier."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Any, NamedTuple, Self

from game.rules.advice import Advice, Verdict
from game.rules.cards import parse_cards
from game.rules.hand import Move
from game.rules.table import Rules
from game.rules.tour.plan import Tuning

ORDINARY = Rules(surrender=False)  # the table whose chart is "the book"

# What a move loses against the best, as a share of what the hand is worth.
NEAR = 0.08  # up to this it is still Good
CLEARLY_WORSE = 0.25  # if the book loses more, the best move is Brilliant
_SMALLEST_MISTAKE = 0.125  # any smaller one costs as much


class Grade(StrEnum):
    BRILLIANT = "brilliant"
    GOOD = "good"
    BOOK = "book"
    MISTAKE = "mistake"


class Cause(StrEnum):
    CHARM = "charm"
    GILDING = "gilding"
    DEALER = "dealer"  # the dealer's rule
    MANY = "many"  # cards of a value are left
    FEW = "few"
    TRICK = "trick"  # a card that was seen
    BANK = "bank"  # the round must break it


class Reason(NamedTuple):
    """What made the best move differ from the book's."""

    cause: Cause
    name: str = ""  # a charm's id, or one of VALUES


class Ruling(Advice):
    """Advice whose `book` is the ordinary six-deck chart's move, which is blind to the build."""

    for_bank = False

    @property
    def worth(self) -> float:
        """The most that any move wins or loses, and at least the stake."""
        return max(1.0, *map(abs, self.values.values()))

    def share_lost(self, move: Move) -> float:
        return (self.values[self.best] - self.values[move]) / self.worth

    @property
    def off_book(self) -> bool:
        return self.share_lost(self.book) > CLEARLY_WORSE

    def grade(self, move: Move) -> Grade:
        lost = self.share_lost(move)
        if lost < 1e-9 and self.off_book:
            return Grade.BRILLIANT
        if lost <= NEAR:
            return Grade.GOOD
        return Grade.BOOK if move == self.book else Grade.MISTAKE

    def judge(self, move: Move, stake: int, aided: bool = False) -> Verdict:
        return super().judge(move, stake, aided)._replace(sound=self.grade(move) is not Grade.MISTAKE)


class BankRuling(Ruling):
    """For a round that must break the bank: each value is the chance of doing so."""

    for_bank = True

    @property
    def worth(self) -> float:
        return self.values[self.best]

    def judge(self, move: Move, stake: int, aided: bool = False) -> Verdict:
        """A lost chance is no sum of chips, so the history counts none."""
        return super().judge(move, stake, aided)._replace(cost=0.0)


class Judged(NamedTuple):
    """A move as it was judged. Amounts are in hundredths, and are 0 where only the bank mattered."""

    player: str  # the cards that showed, as in `8D 8S`
    dealer: str
    move: Move
    best: Move
    book: Move
    grade: Grade
    aided: bool
    off_book: bool
    share_lost: float
    expected: int  # with the best play from here on
    cost: int  # against the best move
    gain: int  # over the book's move

    @property
    def close_call(self) -> bool:
        """Good, though it was not quite the best, or beat the book by too little to be Brilliant."""
        return self.grade is Grade.GOOD and len({self.move, self.best, self.book}) > 1

    @classmethod
    def of(cls, player: str, dealer: str, ruling: Ruling, move: Move, stake: int, aided: bool) -> Self:
        values, best, book = ruling.values, ruling.best, ruling.book
        worth = values[best], values[best] - values[move], values[move] - values[book]
        expected, cost, gain = (0 if ruling.for_bank else round(value * stake) for value in worth)
        grading = ruling.grade(move), aided, ruling.off_book, ruling.share_lost(move)
        return cls(player, dealer, move, best, book, *grading, expected, cost, gain)

    @classmethod
    def from_list(cls, saved: list[Any]) -> Self:
        player, dealer = (" ".join(parse_cards(cards)) for cards in saved[:2])
        move, best, book = map(Move, saved[2:5])
        grade, aided, off_book, share_lost, expected, cost, gain = saved[5:]
        grading = Grade(grade), bool(aided), bool(off_book), float(share_lost)
        return cls(player, dealer, move, best, book, *grading, int(expected), int(cost), int(gain))


def forgiven(moves: Iterable[Judged], free: int) -> list[int]:
    """The places of the first mistakes, as many as are free."""
    return [place for place, move in enumerate(moves) if move.grade is Grade.MISTAKE][:free]


def multiplier_after(multiplier: float, moves: Iterable[Judged], tuning: Tuning) -> float:
    """The multiplier after one round's judged moves."""
    allowance = tuning.round_rise
    rises = {Grade.BRILLIANT: tuning.brilliant_rise, Grade.GOOD: tuning.good_rise}
    for move in moves:
        if move.grade is Grade.MISTAKE:
            multiplier -= tuning.fall * max(move.share_lost, _SMALLEST_MISTAKE)
            allowance = 0  # or a needless split would pay in further choices
        elif not move.aided:
            rise = min(rises.get(move.grade, 0), allowance)
            multiplier, allowance = multiplier + rise, allowance - rise
        multiplier = round(max(multiplier, 1.0), 1)
    return multiplier
