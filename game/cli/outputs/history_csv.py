"""`history --csv`: one row a decision, for a spreadsheet."""

import time
from collections.abc import Iterable

from game.analysis.decisions import Decision, decisions, take_of
from game.cli.outputs.reports import as_text, print_csv
from game.rules.counting import INSURANCE, Count
from game.rules.money import in_chips
from game.rules.position import SWITCH_CELL, Cell
from game.store import SavedRound

_HEADS = (
    "round time game table hand dealer cell true_count move best sound aided stake cost count outcome net"
    " sleeve rule bank take"
)


def write_csv(rounds: Iterable[SavedRound], count: Count, *, mistakes_only: bool) -> None:
    made = ((saved, each) for saved in rounds for each in decisions(saved, count))
    rows = (
        _row(saved, decision) for saved, decision in made if not (mistakes_only and decision.verdict.good)
    )
    print_csv(_HEADS.split(), rows)


def utc(seconds: float) -> str:
    return time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(seconds))


def _row(saved: SavedRound, decision: Decision) -> list[object]:
    verdict, terms = decision.verdict, saved.record.terms
    return [
        saved.id,
        utc(saved.time),
        as_text(saved.game),
        as_text(saved.record.rules.name),
        " ".join(decision.hand),
        " ".join(decision.dealer),
        _cell_name(decision.cell) if decision.cell else "",
        decision.true_count,
        verdict.move,
        verdict.best,
        int(verdict.good),
        int(verdict.aided),
        in_chips(verdict.stake),
        in_chips(verdict.loss),
        decision.counted_by.name if decision.true_count is not None else "",
        " ".join(str(hand.outcome) for hand in saved.record.replay().hands),
        in_chips(saved.net),
        decision.sleeve,
        as_text(terms.rule) if terms else "",
        terms.bank if terms else "",
        take_of(saved),
    ]


def _cell_name(cell: Cell) -> str:
    """Name a cell of the chart. The name starts with a word, since a spreadsheet reads 8,8 as a number."""
    return {INSURANCE: "insurance", SWITCH_CELL: "switch"}.get(cell) or "{} {} v {}".format(*cell)
