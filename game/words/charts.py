"""What a chart's sections are called, and how its notes are read."""

from collections.abc import Iterable

from game.rules import Rules
from game.rules.position import DOUBLED, FREE, MARKS
from game.words import N_, _, listed
from game.words.pay_rows import suit_text, value_names

_TITLES = {
    "hard": N_("Hard totals"),
    "soft": N_("Soft totals"),
    "pairs": N_("Pairs"),
    DOUBLED + "hard": N_("Hard totals after a double"),
    DOUBLED + "soft": N_("Soft totals after a double"),
    FREE + "hard": N_("Hard totals on a free hand"),
    FREE + "soft": N_("Soft totals on a free hand"),
    FREE + "pairs": N_("Pairs on a free hand"),
}
_MARKS = (
    N_("Hit to try for {cards}"),
    N_("Hit to try for a suited {cards}"),
    N_("Hit to try for {cards}, {suits}"),
)


def section_title(section: str) -> str:
    return _(_TITLES[section])


def notes_legend(rules: Rules, codes: Iterable[str]) -> list[str]:
    return [f"{example}: {meaning}" for example, meaning in note_examples(rules, codes)]


def note_examples(rules: Rules, codes: Iterable[str]) -> list[tuple[str, str]]:
    """Return one of these codes for each kind of note that they have, with what the note means."""
    noted = sorted((code.replace("h", "") for code in codes if not code.isalpha()), key=len)
    sized = [(code, size) for code in noted for size in code if size.isdigit()]
    examples = [
        (code, _("With {size} or more cards, hit instead").format(size=size)) for code, size in sized[:1]
    ]
    bonuses = ("-".join(value_names(pay.holds)) for pay in rules.pays if len(pay.holds) == 3)
    *others, last = list(dict.fromkeys(bonuses)) or [""]
    cards = _("{others} or {last}").format(others=listed(others), last=last) if others else last
    suits = listed(dict.fromkeys(suit_text(pay.suit) for pay in rules.pays if pay.suit))
    for mark, meaning in zip(MARKS[1:], _MARKS, strict=True):
        if example := next((code for code in noted if mark in code), None):
            examples.append((example, _(meaning).format(cards=cards, suits=suits)))
    return examples


def doubled_note(rules: Rules) -> str:
    if not rules.rescue:
        return _("After a double, D is a redouble: the whole stake again, for one more card.")
    return _("After a double, R is a rescue: give the hand up, and keep half of its stake.")


def free_note() -> str:
    return _("A free hand is one that the house has staked. It loses you nothing, so it plays more boldly.")


def points_note() -> str:
    return _("Add up the points of both hands, and switch if that gives more. BJ is a dealt blackjack.")
