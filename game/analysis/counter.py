"""A bot that counts cards. It is shown the discards and the face-up cards, and never the shoe."""

from collections.abc import Sequence
from typing import NamedTuple

from game.odds.chart import Chart, chart_cell, goes_by_totals, open_position, situation
from game.rules import Card, Move, Round, Rules
from game.rules.cards import DECK
from game.rules.counting import INSURANCE, Index, Indices, indexed_move, true_count
from game.rules.ramp import Ramp


class System(NamedTuple):
    """What a counter knows besides the chart: the indices and the ramp."""

    indices: Indices
    ramp: Ramp


class CardCounter:
    def __init__(self, rules: Rules, chart: Chart, system: System) -> None:
        self._rules, self._chart, self._system = rules, chart, system
        count, remembers = system.indices.counted_by, rules.shuffle != "every-card"
        self._tags = {card: count.tag(card) * remembers for card in DECK}
        self._remembers, self._by_totals = remembers, goes_by_totals(rules)
        self._fresh = count.running(rules.rank_counts)
        self._size = sum(rules.rank_counts)
        self._tray: Sequence[Card] = ()
        self._counted = self._running = 0
        self._known: dict[tuple[object, ...], tuple[Sequence[Index], Move]] = {}

    def bet(self, discards: Sequence[Card]) -> int:
        """Return the next bet in whole chips. A bet of 0 sits the round out."""
        return self._system.ramp.bet(self._true_count(discards, ()), self._rules)

    def move(self, played: Round, discards: Sequence[Card]) -> Move:
        rising, book = self._look_up(played)
        if not rising:
            return book
        face_up = [card for hand in (played.dealer, *played.hands) for card in hand.cards]
        return indexed_move(rising, self._true_count(discards, face_up), book)

    def _look_up(self, played: Round) -> tuple[Sequence[Index], Move]:
        hand, dealer, legal = played.hand, played.dealer, played.legal_moves
        seen = (
            (hand.total, hand.soft, dealer.total, dealer.soft, legal)
            if self._by_totals
            else situation(played)
        )
        if seen not in self._known:
            position = open_position(played)
            cell, book = chart_cell(position), self._chart.move_in(position)
            noted = book is not self._chart.move(cell, legal)  # A cell's note outranks its index.
            self._known[seen] = () if noted else self._system.indices.at(cell or INSURANCE, legal), book
        return self._known[seen]

    def _true_count(self, discards: Sequence[Card], face_up: Sequence[Card]) -> float:
        tag = self._tags.__getitem__
        if discards is not self._tray:  # a shuffle starts a new list
            self._tray, self._counted, self._running = discards, 0, self._fresh
        self._running += sum(map(tag, discards[self._counted :]))
        self._counted = len(discards)
        gone = (len(discards) + len(face_up)) * self._remembers
        return true_count(self._running + sum(map(tag, face_up)), self._size - gone)
