"""What the judge says at the table."""

from game.rules import Rules
from game.rules.tour.judge import TourAdvice, TourVerdict, VerdictKind
from game.view.drawing import theme
from game.view.table.furniture import Note
from game.words import _, number
from game.words.tour_verdicts import (
    choice_name,
    hand_name,
    tour_verdict_text,
    verdict_kind_name,
    verdict_name,
)

COLOURS = {
    VerdictKind.BRILLIANT: theme.MAGENTA,
    VerdictKind.GOOD: theme.MINT,
    VerdictKind.BOOK: theme.IVORY,
    VerdictKind.MISTAKE: theme.CORAL,
}
SOUNDS = {
    VerdictKind.BRILLIANT: "brilliant",
    VerdictKind.GOOD: "good-move",
    VerdictKind.BOOK: "book-move",
    VerdictKind.MISTAKE: "mistake",
}
_ICONS = {VerdictKind.BRILLIANT: "gem", VerdictKind.BOOK: "book", VerdictKind.MISTAKE: "warning"}


def stamp(verdict: TourVerdict) -> str:
    """Word the verdict, and what it did to the multiplier."""
    if verdict.aided and verdict.kind.good:
        return _("Hinted: no rise")
    name = verdict_kind_name(verdict.kind) if verdict.free else verdict_name(verdict)
    name = _("Wrong here") if verdict.kind is VerdictKind.BOOK else name
    return f"{name}  {number(verdict.change, signed=True)}" if verdict.change else name


def note(verdict: TourVerdict, advice: TourAdvice, reason: str, rules: Rules) -> Note:
    """Make the note that explains a verdict. A Good move has none."""
    text = tour_verdict_text(verdict, advice, reason, rules)
    return Note(_ICONS[verdict.kind], COLOURS[verdict.kind], verdict_name(verdict), text)


def past_note(verdict: TourVerdict, rules: Rules) -> Note:
    """Make the note for a verdict once the next choice is open. It names the hand that it was about."""
    ranks = verdict.showing.ranks
    if verdict.kind is VerdictKind.BRILLIANT:
        text = _("On {hand}, your choice beat the book.")
    else:
        text = _("On {hand}, {move} would have been better.")
    title = _("Previous move: {verdict}").format(verdict=_short_name(verdict.kind))
    return Note(
        _ICONS[verdict.kind],
        theme.MIST,
        title,
        text.format(hand=hand_name(ranks), move=choice_name(verdict.best, ranks, rules)),
    )


def _short_name(kind: VerdictKind) -> str:
    return _("Wrong here") if kind is VerdictKind.BOOK else verdict_kind_name(kind)
