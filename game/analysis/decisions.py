"""The decisions of a saved round, each with its cell of the chart and the count at the time."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from game.analysis.counts import find_count
from game.rules import Card, Move
from game.rules.advice import Verdict
from game.rules.counting import INSURANCE, Count
from game.rules.position import Cell
from game.rules.tour.round import TourRound
from game.rules.versus.round import DraftRound
from game.store import SavedRound
from game.store.rounds import UNUSABLE


class Decision(NamedTuple):
    step: int  # how many of the round's actions came before it
    hand: tuple[Card, ...]
    dealer: tuple[Card, ...]  # face up
    cell: Cell | None  # None on the Tour, which has no chart of its own
    true_count: float | None  # None if the round was saved without it
    counted_by: Count
    verdict: Verdict
    sleeve: Card | None = None  # on the Tour and in Versus, until the first move


def decisions(saved: SavedRound, count: Count | None = None) -> list[Decision]:
    """List a saved round's decisions. The list is empty if the round is too damaged to replay."""
    from game.odds.chart import open_cell  # NumPy is kept off the start-up path

    count, true_counts = _true_counts(saved, count or find_count())
    found, judged = [], iter(zip_longest(saved.verdicts, true_counts[: len(saved.verdicts)]))
    try:
        for step, (action, played) in enumerate(
            zip(saved.record.actions, saved.record.steps(), strict=False)
        ):
            if isinstance(action, Move):
                verdict, true = next(judged)
                hand, dealer = tuple(played.hand.cards), tuple(played.dealer.cards)
                cell = None if on_tour(saved.game) else open_cell(played) or INSURANCE
                sleeve = played.sleeve if isinstance(played, TourRound | DraftRound) else None
                found.append(Decision(step, hand, dealer, cell, true, count, verdict, sleeve))
    except (*UNUSABLE, StopIteration):
        return []
    return found


def _true_counts(saved: SavedRound, count: Count) -> tuple[Count, Sequence[float]]:
    """Return the count used and each move's true count. A save without unseen cards uses the default."""
    if not saved.unseen:
        return find_count(), saved.true_counts
    return count, [count.true(unseen) for unseen in saved.unseen[1:]]


def take_of(saved: SavedRound) -> int | None:
    """Return the round's take in whole chips, or None if it has no take or cannot be replayed."""
    try:
        played = saved.record.replay() if saved.record.terms else None
    except UNUSABLE:
        return None
    return played.take if isinstance(played, TourRound) else None


def has_mistake(saved: SavedRound) -> bool:
    """Tell whether the player made a mistake. Versus never counts, as its moves are several people's."""
    return not (in_versus(saved.game) or all(verdict.good for verdict in saved.verdicts))


def in_versus(game: str) -> bool:
    return game.partition("+")[0] == "versus"


def on_tour(game: str) -> bool:
    """Tell whether a game's key is the Tour's. On a cabinet the key has a suffix after "+"."""
    return game.partition("+")[0] == "tour"
