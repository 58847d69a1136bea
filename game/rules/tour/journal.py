"""What is remembered of a run, for its summary and its feats."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Self

from game.rules.cards import parse_cards
from game.rules.round import Round
from game.rules.tour.build import Build
from game.rules.tour.judge import Grade, Judged
from game.rules.tour.offers import Item, Kind
from game.rules.tour.plan import VALUES, Feat


class BestHand(NamedTuple):
    cards: str
    taken: int


class Purchase(NamedTuple):
    item: Item
    price: int
    edge_gain: float | None = None  # in bets a round; None until it is solved


@dataclass
class Journal:
    """Amounts are in hundredths."""

    figures: Counter[str] = field(default_factory=Counter)  # what feats ask for
    best_hand: BestHand | None = None
    most_brilliant: Judged | None = None
    costliest: Judged | None = None
    purchases: list[Purchase] = field(default_factory=list)
    skill: int = 0  # what the moves were worth over the book's
    luck: int = 0  # what the cards after each deal gave over what the moves were worth

    @property
    def best_and_worst_purchase(self) -> tuple[Purchase, Purchase] | None:
        """Ranked by the edge gained for the price, among the purchases that changed the edge."""
        moved = [bought for bought in self.purchases if bought.edge_gain]
        ranked = sorted(moved, key=lambda bought: (bought.edge_gain or 0) / bought.price)
        return (ranked[-1], ranked[0]) if ranked else None

    def progress(self, feat: Feat) -> float:
        """How far the run has come towards the feat, where 1 is done."""
        return min(self.figures[feat.figure] / feat.at_least, 1)

    def note_build(self, build: Build, cards: Sequence[int]) -> None:
        for figure, value in ("sevens", "7"), ("aces", "A"):
            self._note_most(figure, cards[VALUES.index(value)])
        self._note_most("gildings", sum(build.gilding))

    def note_round(self, played: Round, moves: Sequence[Judged], taken: int) -> None:
        assert played.result
        self._note_hands(played)
        if taken > (self.best_hand.taken if self.best_hand else 0):
            self.best_hand = BestHand(" ".join(max(played.hands, key=lambda hand: hand.net).cards), taken)
        for move in moves:
            self._note_move(move)
        if moves and moves[0].expected:
            self.luck += played.result.net - moves[0].expected + sum(move.cost for move in moves)

    def _note_hands(self, played: Round) -> None:
        for hand in played.hands:
            if hand.net > 0:
                self._note_most("longest_win", len(hand.cards))
                self.figures["doubles_won"] += hand.doubled
                self.figures["splits_won"] += hand.from_split
                self.figures["stiffs_won"] += hand.total <= 16
                self.figures["twenty_ones_won"] += hand.total == 21

    def _note_move(self, move: Judged) -> None:
        self.skill += move.gain
        if move.grade is Grade.BRILLIANT and not move.aided:
            self.figures["brilliant_moves"] += 1
            if self.most_brilliant is None or move.gain > self.most_brilliant.gain:
                self.most_brilliant = move
        highest_cost = self.costliest.cost if self.costliest else 0
        if move.grade in (Grade.BOOK, Grade.MISTAKE) and move.cost > highest_cost:
            self.costliest = move

    def _note_most(self, figure: str, amount: int) -> None:
        self.figures[figure] = max(self.figures[figure], amount)

    def as_dict(self) -> dict[str, Any]:
        return {**vars(self), "figures": dict(+self.figures), "purchases": list(self.purchases)}

    @classmethod
    def from_dict(cls, saved: dict[str, Any]) -> Self:
        best = saved["best_hand"]
        brilliant, costliest = (
            saved[key] and Judged.from_list(saved[key]) for key in ("most_brilliant", "costliest")
        )
        return cls(
            Counter({figure: int(amount) for figure, amount in saved["figures"].items()}),
            BestHand(" ".join(parse_cards(best[0])), int(best[1])) if best else None,
            brilliant or None,
            costliest or None,
            [
                Purchase(read_item(item), int(price), None if gain is None else float(gain))
                for item, price, gain in saved["purchases"]
            ],
            int(saved["skill"]),
            int(saved["luck"]),
        )


def read_item(saved: Sequence[str]) -> Item:
    kind, name, into = saved
    return Item(Kind(kind), str(name), str(into))
