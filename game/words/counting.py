"""What counts, edges, cells and indices are called."""

from game.rules import InputError, Rules
from game.rules.counting import INSURANCE, Count, Indices, Rounding
from game.rules.position import DOUBLED, FREE, SWITCH_CELL, Cell
from game.words import N_, _, exact_number, explain, number, percent
from game.words.rule_names import rank_name

_ROUNDINGS = {
    Rounding.TENTH: N_("Down to a tenth"),
    Rounding.FLOOR: N_("Down"),
    Rounding.TRUNCATE: N_("Towards 0"),
    Rounding.NEAREST: N_("To the nearest"),
}
_MEANINGS = {
    Rounding.TENTH: N_(
        "A true count is the running count for each 52 unseen cards, rounded down to a tenth."
    ),
    Rounding.FLOOR: N_("A true count is the running count for each 52 unseen cards, rounded down."),
    Rounding.TRUNCATE: N_("A true count is the running count for each 52 unseen cards, rounded towards 0."),
    Rounding.NEAREST: N_(
        "A true count is the running count for each 52 unseen cards, rounded to the nearest."
    ),
}


def rounding_name(rounding: Rounding) -> str:
    return _(_ROUNDINGS[rounding])


def count_label(count: Count) -> str:
    """Name the figure that this system's bets and plays go by."""
    return _("True count") if count.balanced else _("Running count")


def count_meaning(count: Count, rules: Rules) -> str:
    if count.balanced:
        return _(_MEANINGS[count.rounding])
    text = _("{name} is unbalanced, so it goes by the running count. At this table that starts at {start}.")
    return text.format(name=count.name, start=signed(count.after((), rules)[0]))


def file_fault_text(fault: InputError) -> str:
    return _("The default is used until this file is mended. {fault}").format(fault=explain(fault))


def signed(value: float) -> str:
    """Format a tag or a count with its sign, and with decimals only where it has them."""
    return exact_number(value, signed=True)


def count_text(true: float) -> str:
    return number(true, 0 if isinstance(true, int) else 1, signed=True)


def house_edge_text(in_percent: float) -> str:
    """Format a house edge. Rich bonuses can give a huge one, which is written with an exponent."""
    if abs(in_percent) < 10**6:
        return percent(in_percent / 100, 2 if abs(in_percent) < 1000 else 0)
    digits, power = f"{in_percent:.1e}".split("e")
    return _("{number}%").format(number=f"{number(float(digits), 1)}e{int(power)}")


def your_edge_text(house_percent: float) -> str:
    """Format the player's edge, which is the house edge with the other sign."""
    return _("{number}%").format(number=number(-house_percent, 2, signed=True))


def cell_text(cell: Cell) -> str:
    section, row, column = cell
    if cell == INSURANCE:
        return _("Insurance")
    if cell == SWITCH_CELL:
        return _("Switch or keep")
    for prefix, kind in (DOUBLED, _("{hand}, doubled")), (FREE, _("{hand}, free")):
        if section.startswith(prefix):
            return kind.format(hand=cell_text((section.removeprefix(prefix), row, column)))
    text = {
        "hard": _("Hard {row} against {column}"),
        "soft": _("Soft {row} against {column}"),
        "pairs": _("{row},{row} against {column}"),
    }[section]
    return text.format(row=rank_name(row), column=_("Bust") if column == "bust" else rank_name(column))


def chart_note(rules: Rules) -> str:
    """Say which hands the table's chart does not fit. It is empty if the chart covers every rule."""
    if rules.pays:
        return _("A cell is an average, so a hand that can win a bonus may be an exception to it.")
    if rules.charlie or rules.max_cards:
        sentence = _(
            "The cells are for two cards. A hand that is close to {count} cards may be an exception."
        )
        return sentence.format(count=min(filter(None, (rules.charlie, rules.max_cards))))
    return ""


def indices_note(rules: Rules, indices: Indices) -> str:
    """Say why a table has no indices, or why they are of little use there. Otherwise it is empty."""
    if rules.shuffle == "every-card":
        return _("There are no indices: every card is a fresh draw, so the count never moves.")
    if not indices.listed:
        return _("There are no indices: no count that this shoe is likely to reach changes a play.")
    if rules.shuffle == "every-round":
        return _("This table shuffles every round, so only the cards on the table move the count.")
    if rules.switch or rules.plays_on_after_double or rules.free_splits != "none":
        return _("A switch, a doubled hand and a free hand have no indices, and follow the chart.")
    return ""
