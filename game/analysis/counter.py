"""A bot that counts cards. It is shown the discards and the face-up cards, and never the shoe."""

from collections.abc import Sequence

from game.analysis.bots import Bot, chart_bot, mimic_dealer
from game.odds.chart import Chart, goes_by_totals, open_cell, situation
from game.rules import Card, Move, Round, Rules
from game.rules.cards import DECK
from game.rules.counting import INSURANCE, Count, Index, Indices, indexed_move
from game.rules.counting.count import WEIGHT


def weights(count: Count, rules: Rules) -> tuple[int, dict[Card, int]]:
    """Return a fresh shoe's running count and each card's tag, times WEIGHT so that they are whole."""
    remembers = rules.shuffle != "every-card"
    tags = {card: round(WEIGHT * count.tag(card)) * remembers for card in DECK}
    return round(WEIGHT * count.after((), rules)[0]), tags


class KeptCount:
    """Keeps one count through a shoe, adding only the cards that are new since it was last asked."""

    def __init__(self, count: Count, rules: Rules) -> None:
        self._count, self._size = count, sum(rules.rank_counts)
        self._fresh, self._tags = weights(count, rules)
        self._remembers = rules.shuffle != "every-card"
        self._tray: Sequence[Card] = ()
        self._counted = self._running = 0

    def true(self, discards: Sequence[Card], face_up: Sequence[Card] = ()) -> float:
        tag = self._tags.__getitem__
        if discards is not self._tray:  # a shuffle starts a new list
            self._tray, self._counted, self._running = discards, 0, self._fresh
        self._running += sum(map(tag, discards[self._counted :]))
        self._counted = len(discards)
        unseen = max(self._size - (len(discards) + len(face_up)) * self._remembers, 1)
        return float(self._count.tenths(self._running + sum(map(tag, face_up)), unseen) / 10)


class CardCounter:
    """Plays by the indices where there are some, and else by the chart. With no chart it draws to 17."""

    def __init__(self, rules: Rules, chart: Chart | None, indices: Indices) -> None:
        self.book: Bot = chart_bot(chart, rules) if chart else mimic_dealer
        self._chart, self._indices, self._by_totals = chart, indices, goes_by_totals(rules)
        self._kept = KeptCount(indices.counted_by, rules)
        self._known: dict[tuple[object, ...], Sequence[Index]] = {}

    def move(self, played: Round, discards: Sequence[Card]) -> Move:
        book = self.book(played)
        if rising := self.indices_for(played):
            return indexed_move(rising, self._kept.true(discards, played.face_up), book)
        return book

    def indices_for(self, played: Round) -> Sequence[Index]:
        if not (self._chart and self._indices.by_choice):
            return ()
        hand, dealer, legal = played.hand, played.dealer, played.legal_moves
        totals = hand.total, hand.soft, dealer.total, dealer.soft, legal
        seen = totals if self._by_totals else situation(played)
        if seen not in self._known:
            cell = open_cell(played)
            # A cell's note outranks its index.
            noted = self.book(played) is not self._chart.move(cell, legal)
            self._known[seen] = () if noted else self._indices.at(cell or INSURANCE, legal)
        return self._known[seen]
