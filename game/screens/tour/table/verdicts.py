"""What the judge says at the table."""

from game.rules.tour.judge import Grade, Judged, Ruling
from game.view import theme
from game.view.furniture import Note
from game.words import _, number
from game.words.tour_verdicts import grade_name, judgement_text, verdict_name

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


def stamp(judged: Judged) -> str:
    """The verdict, and what it did to the multiplier."""
    if judged.aided and judged.grade.good:
        return _("Hinted: no rise")
    name = grade_name(judged.grade) if judged.free else verdict_name(judged)
    name = _("Wrong here") if judged.grade is Grade.BOOK else name
    return f"{name}  {number(judged.change, signed=True)}" if judged.change else name


def note(judged: Judged, ruling: Ruling, reason: str) -> Note:
    """For any verdict but Good."""
    text = judgement_text(judged, ruling, reason)
    return Note(_ICONS[judged.grade], COLOURS[judged.grade], verdict_name(judged), text)
