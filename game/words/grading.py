"""What the coach says of a graded move or bet, and why the ways of grading differ."""

from game.rules import Move, Position
from game.rules.advice import Verdict
from game.rules.grading import Answer, Grading
from game.words import N_, _
from game.words.advice import chart_reason, exception_name, exception_text, mistake_text, why
from game.words.comparison import TIE
from game.words.counting import count_text
from game.words.rule_names import move_name

_GRADINGS = {Grading.CHART: N_("The chart"), Grading.COUNT: N_("The count"), Grading.EXACT: N_("Exact play")}


def grading_name(grading: Grading) -> str:
    return _(_GRADINGS[grading])


def hint_reason(position: Position, answer: Answer) -> str:
    """Why the answer differs from the chart or the exact cards, or else why it beats the runner-up."""
    if answer.is_exception:
        return exception_text(position, answer.advice, answer.move)
    explain = chart_reason if answer.move is answer.advice.book else why
    return disagreement(answer) or explain(position, answer.advice)


def verdict_text(verdict: Verdict, answer: Answer | None) -> str:
    """Word the coach's verdict, for the window, the history and `text`.

    It is empty for a move that is plainly right. `answer` is None in a mode with no choice of grading.
    """
    text = remark(answer, verdict.move, verdict.stake) if answer and answer.remarks_on(verdict.move) else ""
    return text if text or verdict.good else mistake_text(verdict)


def drill_mistake_text(verdict: Verdict, answer: Answer, *, near: bool) -> str:
    """Word a mistake in Practice, which has no chips to count its cost in."""
    text = _("Near, but the chart says {book}.") if near else _("The chart says {book}, not {move}.")
    if answer.is_exception:
        text = _("This hand is an exception: {book}, not {move}.")
    return text.format(book=move_name(verdict.best), move=move_name(verdict.move))


def disagreement(answer: Answer) -> str:
    """Why the answer is not the chart's move, or not the best for the exact cards. Empty if all agree."""
    advice, move = answer.advice, answer.move
    beaten = advice.values[advice.best] > advice.values[move] + TIE
    if move is advice.book and not beaten:
        return ""
    if answer.is_exception:
        return exception_name(advice, move)
    if answer.grading is Grading.COUNT and move is not advice.book:
        if beaten:
            sentence = _(
                "Count {count}, index {index}: {move}. The chart: {book}. These exact cards: {best}."
            )
        else:
            sentence = _(
                "The chart says {book}, but at a true count of {count} the index of {index} says {move}."
            )
    elif answer.grading is Grading.COUNT:
        sentence = _("The chart and the count say {move}, though for these exact cards {best} is worth more.")
    elif answer.grading is Grading.CHART:
        sentence = _("The chart says {book}, though for these exact cards {best} is worth more.")
    elif advice.values[move] > advice.values[advice.book] + TIE:
        sentence = _("The chart says {book}, but for these cards and this shoe {best} is worth more.")
    else:
        return ""  # a tie
    return _filled(sentence, answer)


def remark(answer: Answer, move: Move, stake: int) -> str:
    """Why a move is wrong, or why it passes against the chart or the hint. Otherwise empty."""
    if move is answer.move:
        return disagreement(answer)
    if move in answer.passing:
        return _filled(_close_call(answer), answer)
    if answer.nearest and move in (answer.nearest.move, answer.nearest.below):
        return _filled(_("{move}: the true count is {count}, and the index is {index}."), answer)
    cost = round(answer.judge(move, stake).cost * stake)
    if not cost and (why := disagreement(answer)):
        return why
    if not cost:
        return _filled(_("The chart says {book}, though here it makes almost no difference."), answer)
    if move is answer.advice.book and (answer.grading is Grading.EXACT or answer.is_exception):
        return disagreement(answer)
    return mistake_text(answer.judge(move, stake))


def _close_call(answer: Answer) -> str:
    if answer.grading is not Grading.EXACT and not answer.nearest:
        return _("That passes, but for this hand {move} is the better move.")
    if answer.nearest:
        return _("Close enough: the true count is {count}, and the index is {index}.")
    return _("Close enough: {best} is worth a little more.")


def _filled(sentence: str, answer: Answer) -> str:
    return sentence.format(
        move=move_name(answer.move),
        book=move_name(answer.advice.book),
        best=move_name(answer.advice.best),
        count=count_text(answer.true_count or 0),
        index=count_text(answer.nearest.index if answer.nearest else 0),
    )
