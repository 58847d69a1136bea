"""`history --csv`: one row a decision, for a spreadsheet."""

import csv
import sys
import time
from collections.abc import Iterable

from game.analysis.decisions import Decision, decisions
from game.rules.counting import INSURANCE
from game.rules.money import in_chips
from game.rules.position import Cell
from game.store import SavedRound

_HEADS = "round time game table hand dealer cell true_count move best sound aided stake cost"
_VALUES = {"true", "false", "wahr", "falsch", "sant", "falskt", "nan", "inf", "infinity"}


def write_csv(rounds: Iterable[SavedRound], *, mistakes_only: bool) -> None:
    print(*_HEADS.split(), sep=",")
    # All text is quoted, since many spreadsheets also start a new cell at a semicolon.
    rows = csv.writer(sys.stdout, lineterminator="\n", quoting=csv.QUOTE_NONNUMERIC)
    for saved in rounds:
        rows.writerows(
            _row(saved, each) for each in decisions(saved) if not (mistakes_only and each.verdict.good)
        )


def utc(seconds: float) -> str:
    return time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(seconds))


def _row(saved: SavedRound, decision: Decision) -> list[object]:
    verdict = decision.verdict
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
    ]


def _cell_name(cell: Cell) -> str:
    """It starts with a word, since a spreadsheet would read 8,8 as a number."""
    return "insurance" if cell == INSURANCE else "{} {} v {}".format(*cell)


def as_text(name: str) -> str:
    """With an apostrophe before anything that a spreadsheet might read as a formula, number, date or flag."""
    safe = name[:1].isalpha() and not any(map(str.isnumeric, name)) and name.casefold() not in _VALUES
    return name if safe else "'" + name
