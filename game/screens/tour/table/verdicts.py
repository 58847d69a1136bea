"""What the judge says at the table."""

from game.rules import CHIP
from game.rules.advice import Verdict
from game.rules.tour.judge import Grade, Judged, Ruling
from game.view import theme
from game.view.furniture import Note
from game.words import _, number, percent
from game.words.advice import mistake_text
from game.words.rule_names import move_name
from game.words.tour_verdicts import grade_name

COLOURS = {
    Grade.BRILLIANT: theme.MAGENTA,
    Grade.GOOD: theme.MINT,
    Grade.BOOK: theme.IVORY,
    Grade.MISTAKE: theme.CORAL,
}
SOUNDS = {
    Grade.BRILLIANT: "brilliant",
    Grade.GOOD: "good-move",
    Grade.BOOK: "book-move",
    Grade.MISTAKE: "mistake",
}
_ICONS = {Grade.BRILLIANT: "gem", Grade.BOOK: "book", Grade.MISTAKE: "warning"}


def stamp(judged: Judged, change: float) -> str:
    """The verdict, and what it did to the multiplier."""
    if judged.aided and judged.grade in (Grade.BRILLIANT, Grade.GOOD):
        return _("Hinted: no rise")
    name = _("Close call") if judged.close_call else grade_name(judged.grade)
    if not change and judged.grade in (Grade.BRILLIANT, Grade.GOOD):
        return _("No more rise this hand")
    return f"{name}  {number(change, 1 if change % 1 else 0, signed=True) if change else ''}".strip()


def is_explained(judged: Judged) -> bool:
    return judged.grade is not Grade.GOOD and not (judged.aided and judged.grade is Grade.BRILLIANT)


def note(judged: Judged, ruling: Ruling, verdict: Verdict, reason: str) -> Note:
    if judged.grade is Grade.BRILLIANT:
        text = _("The book says {move}.").format(move=move_name(judged.book))
    elif ruling.for_bank:
        text, reason = _("{move} had a {best} chance to break the bank, against {yours}."), ""
        chances = (percent(ruling.values[move]) for move in (judged.best, judged.move))
        text = text.format(move=move_name(judged.best), best=next(chances), yours=next(chances))
    else:
        whole = max(1, round(judged.cost / CHIP)) * CHIP  # hundredths of a chip are too fine to matter here
        text = mistake_text(verdict._replace(cost=1, stake=whole))
        if judged.best is judged.book:
            reason = _("The book says so too.")
    return Note(
        _ICONS[judged.grade], COLOURS[judged.grade], grade_name(judged.grade), f"{text} {reason}".strip()
    )
