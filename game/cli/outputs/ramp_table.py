"""A plan's bets as a table of text. It needs no NumPy, so `text` can show it at a bet."""

from collections.abc import Iterator, Sequence

from rich.cells import cell_len

from game.rules import Rules
from game.rules.counting.bets import BettingPlan
from game.words import _, number
from game.words.counting import count_label
from game.words.planning import ramp_steps


def ramp_table(plan: BettingPlan, rules: Rules) -> Iterator[str]:
    units = _("Units of {chips}").format(chips=number(rules.min_bet))
    return aligned([(count_label(plan.counted_by), _("Chips"), units), *ramp_steps(plan.ramp, rules)])


def aligned(table: Sequence[Sequence[str]]) -> Iterator[str]:
    widths = [max(map(cell_len, column)) + 2 for column in zip(*table, strict=True)]
    for row in table:
        yield "".join(" " * (width - cell_len(cell)) + cell for cell, width in zip(row, widths, strict=True))
