"""What the coach says of a graded move, and why the gradings differ."""

from collections.abc import Collection

from game.rules import Move, Position
from game.rules.advice import Verdict
from game.rules.grading import Grading, RightMoves
from game.words import N_, _
from game.words.advice import chart_reason, exception_name, exception_text, mistake_text, why
from game.words.comparison import TIE
from game.words.counting import count_text
from game.words.rule_names import move_name

_GRADINGS = {Grading.CHART: N_("The chart"), Grading.COUNT: N_("The count"), Grading.EXACT: N_("Exact play")}


def grading_name(grading: Grading) -> str:
    return _(_GRADINGS[grading])


def hint_reason(position: Position, right_moves: RightMoves) -> str:
    """Say why the right move differs from the chart's or the best one, or else why it beats the runner-up."""
    if Move.SWITCH in position.moves:
        return why(position, right_moves.advice)
    if right_moves.is_exception:
        return exception_text(position, right_moves.advice, right_moves.move)
    explain = chart_reason if right_moves.move is right_moves.advice.book else why
    return disagreement(right_moves, position.free_moves) or explain(position, right_moves.advice)


def verdict_text(verdict: Verdict, right_moves: RightMoves | None, free: Collection[Move] = ()) -> str:
    """Word the coach's verdict, for the window, the history and `text`.

    It is empty for a move that is plainly right. `right_moves` is None in a mode with no choice of grading.
    """
    text = (
        remark(right_moves, verdict.move, verdict.stake, free)
        if right_moves and right_moves.remarks_on(verdict.move)
        else ""
    )
    return (
        text
        if text or verdict.good
        else mistake_text(verdict, right_moves.advice.values if right_moves else (), free)
    )


def drill_mistake_text(
    verdict: Verdict, right_moves: RightMoves, free: Collection[Move] = (), *, near: bool
) -> str:
    """Word a mistake in Practice, which has no chips to count its cost in."""
    text = _("Near, but the chart says {book}.") if near else _("The chart says {book}, not {move}.")
    if right_moves.is_exception:
        text = _("This hand is an exception: {book}, not {move}.")
    among = right_moves.advice.values
    return text.format(book=move_name(verdict.best, among, free), move=move_name(verdict.move, among, free))


def disagreement(right_moves: RightMoves, free: Collection[Move] = ()) -> str:
    """Say why the right move is not the chart's, or not the best for these cards. It may be empty."""
    advice, move = right_moves.advice, right_moves.move
    beaten = advice.values[advice.best] > advice.values[move] + TIE
    if move is advice.book and not beaten:
        return ""
    if right_moves.is_exception:
        return exception_name(advice, move, free)
    if right_moves.grading is Grading.COUNT and move is not advice.book:
        if beaten:
            sentence = _(
                "Count {count}, index {index}: {move}. The chart: {book}. These exact cards: {best}."
            )
        else:
            sentence = _("The chart says {book}, but at a count of {count} the index of {index} says {move}.")
    elif right_moves.grading is Grading.COUNT:
        sentence = _("The chart and the count say {move}, though for these exact cards {best} is worth more.")
    elif right_moves.grading is Grading.CHART:
        sentence = _("The chart says {book}, though for these exact cards {best} is worth more.")
    elif advice.values[move] > advice.values[advice.book] + TIE:
        sentence = _("The chart says {book}, but for these cards and this shoe {best} is worth more.")
    else:
        return ""  # a tie
    return _filled(sentence, right_moves, free)


def remark(right_moves: RightMoves, move: Move, stake: int, free: Collection[Move] = ()) -> str:
    """Say why a move is wrong, or why it passes against the chart or the hint. Otherwise it is empty."""
    if move is right_moves.move:
        return disagreement(right_moves, free)
    if move in right_moves.passing:
        return _filled(_close_call(right_moves), right_moves, free)
    if right_moves.nearest and move in (right_moves.nearest.move, right_moves.nearest.below):
        return _filled(_("{move}: the count is {count}, and the index is {index}."), right_moves, free)
    cost = round(right_moves.judge(move, stake).cost * stake)
    if not cost and (why := disagreement(right_moves, free)):
        return why
    if not cost:
        return _filled(
            _("The chart says {book}, though here it makes almost no difference."), right_moves, free
        )
    if move is right_moves.advice.book and (right_moves.grading is Grading.EXACT or right_moves.is_exception):
        return disagreement(right_moves, free)
    return mistake_text(right_moves.judge(move, stake), right_moves.advice.values, free)


def _close_call(right_moves: RightMoves) -> str:
    if right_moves.grading is not Grading.EXACT and not right_moves.nearest:
        return _("That passes, but for this hand {move} is the better move.")
    if right_moves.nearest:
        return _("Close enough: the count is {count}, and the index is {index}.")
    return _("Close enough: {best} is worth a little more.")


def _filled(sentence: str, right_moves: RightMoves, free: Collection[Move]) -> str:
    among = right_moves.advice.values
    return sentence.format(
        move=move_name(right_moves.move, among, free),
        book=move_name(right_moves.advice.book, among, free),
        best=move_name(right_moves.advice.best, among, free),
        count=count_text(right_moves.true_count or 0),
        index=count_text(right_moves.nearest.index if right_moves.nearest else 0),
    )
