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
    N_("hit if {cards} is possible"),
    N_("hit if it can be suited"),
    N_("hit if it can be {suits}"),
)


def section_title(section: str) -> str:
    return _(_TITLES[section])


def notes_legend(rules: Rules, codes: Iterable[str]) -> list[str]:
    """Explain each kind of note that these codes have."""
    used = "".join(codes)
    size = next((character for character in used if character.isdigit()), "")
    lines = [_("{size}: hit with {size} or more cards").format(size=size)] if size else []
    bonuses = ("-".join(value_names(pay.holds)) for pay in rules.pays if len(pay.holds) == 3)
    *others, last = list(dict.fromkeys(bonuses)) or [""]
    cards = _("{others} or {last}").format(others=listed(others), last=last) if others else last
    suits = listed(dict.fromkeys(suit_text(pay.suit) for pay in rules.pays if pay.suit))
    if marks := [place for place, mark in enumerate(MARKS[1:]) if mark in used]:
        lines += [
            f"{MARKS[1 + place]} {_(_MARKS[place]).format(cards=cards, suits=suits)}"
            for place in sorted({0, *marks})
        ]
    return lines


def doubled_note(rules: Rules) -> str:
    if not rules.rescue:
        return _("After a double, D is a redouble: the whole stake again, for one more card.")
    return _("After a double, R is a rescue: give the hand up, and keep half of its stake.")


def free_note() -> str:
    return _("A free hand is one that the house has staked. It loses you nothing, so it plays more boldly.")


def points_note() -> str:
    return _("Add up the points of both hands, and switch if that gives more. BJ is a dealt blackjack.")
