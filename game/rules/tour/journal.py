"""What is remembered of a run, for its judge, its summary and its feats."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from game.rules.events import TakeCounted
from game.rules.hand import Move, Outcome
from game.rules.money import CHIP
from game.rules.tour.build import Build
from game.rules.tour.charms.after import Deed
from game.rules.tour.items import Item
from game.rules.tour.judge import Showing, TourVerdict, VerdictKind
from game.rules.tour.multiplier import Marks
from game.rules.tour.plan import VALUES, Feat
from game.rules.tour.round import TourRound
from game.rules.tour.scoring import Scoring
from game.rules.tour.terms import WIN

# These are the counts that feats can ask for. `Progress` sets the last, which covers every run so far.
FIGURES = (
    *("sevens", "aces", "gildings", "dealers", "last_minute_breaks", "brilliant_moves", "pushes"),
    *("longest_win", "doubles_won", "splits_won", "stiffs_won", "twenty_ones_won"),
    *("longest_chain", "most_bets", "steps_stored", "cards_changed", "challenges"),
)
_SHOE_DEEDS = (Deed.BURNT, Deed.ADDED, Deed.TURNED, Deed.GILDED)


class BestHand(NamedTuple):
    cards: str
    taken: int


class Moment(NamedTuple):
    """A move that the summary recalls, with the difference in worth between it and another move."""

    showing: Showing
    move: Move
    other: Move
    amount: int  # In hundredths.


class Purchase(NamedTuple):
    item: Item
    price: int
    edge_gain: float | None = None  # In bets a round. It is None until it is solved.


@dataclass
class Journal:
    figures: Counter[str] = field(default_factory=Counter)  # By FIGURES.
    earnings: Counter[str] = field(default_factory=Counter)  # What each source has added to the takes.
    choices: int = 0
    finds: list[str] = field(default_factory=list)  # The idea of each Brilliant move.
    best_hand: BestHand | None = None
    most_brilliant: Moment | None = None  # Its `other` is the book's move.
    costliest: Moment | None = None  # Its `other` is the best move.
    purchases: list[Purchase] = field(default_factory=list)
    feats: list[str] = field(default_factory=list)  # Those that the run has done.
    marked_guest: bool = False  # The run has raised the player's mark for its guest,
    marked_charms: list[str] = field(default_factory=list)  # and for these charms.
    # These two are in hundredths, as the judge counts.
    skill: int = 0  # What the moves were worth over the book's.
    luck: int = 0  # What the cards after each deal gave over what the moves were worth.

    @property
    def best_and_worst_purchase(self) -> tuple[Purchase, Purchase] | None:
        """Rank the paid purchases that changed the edge, by gain per chip. Return None if none raised it.

        The worst is one that also gained no more in all than the best did, and so may be the best itself.
        """
        moved = [bought for bought in self.purchases if bought.edge_gain and bought.price]
        ranked = sorted(moved, key=lambda bought: (bought.edge_gain or 0) / bought.price)
        if not ranked or (most := ranked[-1].edge_gain or 0) <= 0:
            return None
        return ranked[-1], next(bought for bought in ranked if (bought.edge_gain or 0) <= most)

    def progress(self, feat: Feat) -> float:
        """Return how far the run has come towards the feat, from 0 to 1."""
        return min(self.figures[feat.figure] / feat.at_least, 1)

    def note_build(self, build: Build, cards: Sequence[int]) -> None:
        for figure, value in ("sevens", "7"), ("aces", "A"):
            self._note_most(figure, cards[VALUES.index(value)])
        self._note_most("gildings", sum(build.gilding))

    def note_round(self, played: TourRound, marks: Marks, scoring: Scoring) -> None:
        self._note_hands(played)
        self._note_charms(played, scoring)
        self.earnings.update(played.takes)
        self.choices, self.finds = marks.choices, marks.finds
        self.figures["last_minute_breaks"] += marks.last_minute and scoring.broke_bank
        if scoring.taken > (self.best_hand.taken if self.best_hand else 0):
            cards = max(played.hands, key=lambda hand: hand.net).cards
            self.best_hand = BestHand(" ".join(cards), scoring.taken)
        for move in marks.moves:
            self._note_move(move)
        if marks.moves and marks.moves[0].expected:
            came = (played.take - played.lost * (1 + played.terms.refill)) * CHIP
            came += round(played.counted * played.bets[0].main * CHIP)
            self.luck += came - marks.moves[0].expected + sum(move.shortfall for move in marks.moves)

    def _note_charms(self, played: TourRound, scoring: Scoring) -> None:
        parts = (part for part in played.events if isinstance(part, TakeCounted) and part.source != WIN)
        rises = Counter(part.hand for part in parts if part.adds > 0 or part.times > 1)
        self._note_most("longest_chain", max(rises.values(), default=0))
        self._note_most("most_bets", played.take // played.bets[0].main)
        self.figures["steps_stored"] += sum(act.deed in (Deed.STORED, Deed.FED) for act in scoring.acts)
        self.figures["cards_changed"] += sum(act.deed in _SHOE_DEEDS for act in scoring.acts)

    def _note_hands(self, played: TourRound) -> None:
        for hand in played.hands:
            self.figures["pushes"] += hand.outcome is Outcome.PUSH
            if hand.net > 0:
                self._note_most("longest_win", len(hand.cards))
                self.figures["doubles_won"] += hand.doubled
                self.figures["splits_won"] += hand.from_split
                self.figures["stiffs_won"] += hand.total <= 16
                self.figures["twenty_ones_won"] += hand.total == 21

    def _note_move(self, move: TourVerdict) -> None:
        self.skill += move.gain
        if move.kind is VerdictKind.BRILLIANT:
            self.figures["brilliant_moves"] += 1
            if self.most_brilliant is None or move.gain > self.most_brilliant.amount:
                self.most_brilliant = Moment(move.showing, move.move, move.book, move.gain)
        if move.cost > (self.costliest.amount if self.costliest else 0):
            self.costliest = Moment(move.showing, move.move, move.best, move.cost)

    def _note_most(self, figure: str, amount: int) -> None:
        self.figures[figure] = max(self.figures[figure], amount)
