"""What the coach says of a move: which other move it is set against, and what a mistake cost."""

from collections.abc import Collection
from math import floor

from game.rules import CHIP, Move, Position
from game.rules.advice import Advice, Verdict
from game.words import _, chips, ngettext, percent
from game.words.comparison import TIE, Comparison
from game.words.rule_names import move_name

_HOPELESS = -0.4  # Above this value nobody is tempted to surrender, so surrender is no runner-up.


def why(position: Position, advice: Advice) -> str:
    """Say in one sentence why the best move beats the chart's move, or else the runner-up."""
    if advice.values[advice.best] > advice.values[advice.book] + TIE and Move.STAND in advice.values:
        sentence = _("The chart says {book}, but for these cards and this shoe {best} is worth more.")
        return sentence.format(
            book=_name(position, advice, advice.book), best=_name(position, advice, advice.best)
        )
    return _compare(position, advice, advice.best, _runner_up(advice, advice.best))


def exception_text(position: Position, advice: Advice, move: Move) -> str:
    """Say why `move` is right for this hand, though the chart gives another."""
    if advice.values[move] <= advice.values[advice.book] + TIE:
        return exception_name(advice, move, position.free_moves)
    reason = _compare(position, advice, move, advice.book)
    return _("An exception to the chart. {reason}").format(reason=reason)


def exception_name(advice: Advice, move: Move, free: Collection[Move] = ()) -> str:
    sentence = _("The chart says {book}, but this hand is an exception: {move}.")
    return sentence.format(
        book=move_name(advice.book, advice.values, free), move=move_name(move, advice.values, free)
    )


def lesson(position: Position, advice: Advice, played: Move | None = None) -> str:
    """Say why the right move beats the one that was played, or else the runner-up. It names no chips."""
    if advice.basic[0] is not advice.book:
        return exception_text(position, advice, advice.basic[0])
    return chart_reason(position, advice, played)


def chart_reason(position: Position, advice: Advice, played: Move | None = None) -> str:
    """Give the `lesson` for a hand on which the chart's move is right."""
    book = advice.book
    rival = _runner_up(advice, book) if played in (None, book) else played
    if rival and advice.values[rival] > advice.values[book] + TIE:
        sentence = _("The chart says {book}, though for these exact cards {best} is worth more.")
        return sentence.format(book=_name(position, advice, book), best=_name(position, advice, rival))
    return _compare(position, advice, book, rival)


def mistake_text(verdict: Verdict, among: Collection[Move] = (), free: Collection[Move] = ()) -> str:
    """Name the better move, and say what missing it cost. `among` and `free` are as for `move_name`."""
    cost = round(verdict.cost * verdict.stake)
    return ngettext(
        "{move} was better, by {chips} chip on average.",
        "{move} was better, by {chips} chips on average.",
        1 if cost == CHIP else 2,  # a fraction is plural
    ).format(move=move_name(verdict.best, among, free), chips=chips(cost))


def bust_chance_text(chance: float) -> str:
    return _("Bust if you hit: {chance}").format(chance=percent(chance))


def _name(position: Position, advice: Advice, move: Move) -> str:
    return move_name(move, advice.values, position.free_moves)


def _runner_up(advice: Advice, move: Move) -> Move | None:
    others = [other for other in advice.values if other is not move]
    if advice.values[move] > _HOPELESS and others != [Move.SURRENDER]:
        others = [other for other in others if other is not Move.SURRENDER]
    return max(others, key=advice.values.__getitem__, default=None)


def _compare(position: Position, advice: Advice, move: Move, rival: Move | None) -> str:
    if rival is None:
        return _("This hand takes no more cards.")
    return Comparison(position, advice, move, rival).text()


def accuracy_text(share: float, places: int = 0) -> str:
    """Format a share of good moves. It is rounded down, so that only play with no mistake shows as 100%."""
    steps = 100 * 10**places
    return percent(floor(share * steps + 1e-9) / steps, places)
