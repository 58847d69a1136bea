"""The decisions of a saved round, each with its cell of the chart and the count at the time."""

from collections.abc import Sequence
from typing import NamedTuple

from game.analysis.counts import find_count
from game.rules import Card, Move
from game.rules.advice import Verdict
from game.rules.counting import INSURANCE, Count, reds_among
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

    count = count if count and saved.unseen else find_count()  # Older rounds hold only the default's counts.
    found, judged = [], enumerate(saved.verdicts)
    try:
        for step, (action, played) in enumerate(
            zip(saved.record.actions, saved.record.steps(), strict=False)
        ):
            if isinstance(action, Move):
                number, verdict = next(judged)
                true = _true_count(saved, count, number, played.face_up)
                hand, dealer = tuple(played.hand.cards), tuple(played.dealer.cards)
                cell = None if on_tour(saved.game) else open_cell(played) or INSURANCE
                sleeve = played.sleeve if isinstance(played, TourRound | DraftRound) else None
                found.append(Decision(step, hand, dealer, cell, true, count, verdict, sleeve))
    except (*UNUSABLE, StopIteration):
        return []
    return found


def _true_count(saved: SavedRound, count: Count, move: int, face_up: Sequence[Card]) -> float | None:
    """Return the true count at a round's move, or None if the round was saved without what that takes."""
    if not saved.unseen:
        return saved.true_counts[move] if move < len(saved.true_counts) else None
    if move + 1 >= len(saved.unseen) or (count.red_extras and not saved.reds):
        return None
    gone = reds_among(() if saved.record.rules.shuffle == "every-card" else face_up)
    return count.true(saved.unseen[move + 1], [red - out for red, out in zip(saved.reds, gone, strict=False)])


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
