"""Finds every document and round of one file that still matches its checksum."""

from collections.abc import Iterable
from contextlib import suppress
from itertools import chain, pairwise
from pathlib import Path

from game.store import files, pruning
from game.store.age import Age
from game.store.database import DamageError, Stamp, checksum
from game.store.pages import Cell, Log, Pages
from game.store.rounds import Row

_DOCUMENTS, _KEYS, _ROUNDS = 2, 3, 4  # the root pages, in the order that format 1 creates them


class Salvage:
    def __init__(self, path: Path) -> None:
        self.log = Log(files.log_of(path))
        pages = Pages(path, self.log)
        current = [list(pages.search(page)) for page in pages.current.values()]
        replaced = [list(pages.search(page)) for page in pages.replaced]
        table, index = pages.walk(_DOCUMENTS), pages.walk(_KEYS)
        rowids = {cell.values[0]: cell.values[1] for cell in index if cell and _is_key(cell)}
        live = _live_documents(table, rowids, chain(*current))

        self.stamp = _stamp(chain(*current))
        self.documents: dict[str, str] = {cell.values[0]: cell.values[1] for cell in live}
        self.age = Age(self.stamp, {cell.values[0]: (cell.rowid, cell.values[2]) for cell in live})
        # Each text by key and checksum. Some are leftovers of documents that were replaced or deleted.
        self.texts: dict[tuple[str, int | None], str] = {
            (cell.values[0], cell.values[2]): cell.values[1]
            for cell in filter(_is_document, chain(*current, *replaced))
        }
        # What the file should hold: each key with its checksum if known, and the span of the rounds' ids.
        self.listed = _listed(self.stamp, live, rowids)
        self.lists_all = bool(self.stamp) or len(rowids) == len(index) or live == table
        self.span = _span(self.stamp, pages)
        self.pruned = self.stamp.pruned if self.stamp else ()
        found = _rows(current + replaced, self.span)
        self.rows = {id_: row for id_, row in found.items() if not pruning.holds(self.pruned, id_)}

    @property
    def is_whole(self) -> bool:
        expected = sum(map(len, pruning.without(self.pruned, self.span)))
        has_rounds = bool(self.stamp or self.span) and len(self.rows) >= expected
        return has_rounds and self.lists_all and self.listed.keys() == self.documents.keys()


def _live_documents(table: list[Cell | None], rowids: dict[str, int], found: Iterable[Cell]) -> list[Cell]:
    """List the documents that the table leads to, and those that it has lost but the index still names."""
    live = [cell for cell in table if cell and _is_document(cell)]
    missing = {key: rowids[key] for key in rowids.keys() - {cell.values[0] for cell in live}}
    return live + [c for c in found if _is_document(c) and missing.get(c.values[0]) == c.rowid]


def _listed(stamp: Stamp | None, live: list[Cell], rowids: dict[str, int]) -> dict[str, int | None]:
    listed: dict[str, int | None] = {cell.values[0]: cell.values[2] for cell in live}
    if stamp:
        return {key: listed[key] for key in listed if key in rowids} | stamp.documents
    read = {cell.rowid for cell in live}  # by rowid, as a key in the index may be garbled
    return listed | {key: None for key, rowid in rowids.items() if rowid not in read and key not in listed}


def _is_document(cell: Cell) -> bool:
    return len(cell.values) == 3 and cell.values[2] == checksum(*cell.values[:2])


def _is_key(cell: Cell) -> bool:
    return [type(value) for value in cell.values] == [str, int]


def _stamp(cells: Iterable[Cell]) -> Stamp | None:
    stamps = []
    for cell in cells:
        if len(cell.values) == 2:
            with suppress(DamageError):
                stamps.append(Stamp.from_row(*cell.values))
    return max(stamps, key=lambda stamp: stamp.commits, default=None)


def _span(stamp: Stamp | None, pages: Pages) -> range:
    """Return the range of the rounds' ids. With no stamp, it is empty unless the table's pages are sound."""
    if stamp:
        return range(stamp.first_round, stamp.last_round + 1)
    table = pages.walk(_ROUNDS)
    ids = [cell.rowid for cell in table if cell]
    if len(ids) < len(table) or any(one >= two for one, two in pairwise(ids)):
        return range(0)
    return range(ids[0], ids[-1] + 1 if _row(table[-1]) else ids[0] + len(ids))


def _row(cell: Cell | None) -> Row | None:
    match cell.values if cell else None:
        case [None, str(game), int(time) | float(time), str(rules), str(play), saved]:
            row = game, float(time), rules, play  # SQLite stores a whole number of seconds as an integer
            return row if saved == checksum(*row) else None
    return None


def _rows(pages: list[list[Cell]], span: range) -> dict[int, Row]:
    """Gather the rounds by id. Ids have no checksum, so each is checked by its page, where they fall by 1."""
    rows: dict[int, Row] = {}
    doubtful: list[tuple[int, list[int], Row]] = []
    for page in pages:
        cells = [cell for cell in page if len(cell.values) == 6]
        for n, cell in enumerate(cells):
            expected = [before.rowid - 1 for before in cells[max(0, n - 1) : n]]
            expected += [after.rowid + 1 for after in cells[n + 1 : n + 2]]
            if (row := _row(cell)) and cell.rowid in expected:
                rows.setdefault(cell.rowid, row)
            elif row:
                doubtful.append((cell.rowid, expected, row))
    likely, placed = span or range(min(rows, default=0), max(rows, default=0) + 1), set(rows.values())
    for own, expected, row in doubtful:
        ids = [own, *expected] if own in likely or own < span.start else [*expected, own]
        free = [number for number in ids if number > 0 and number not in rows]
        if free and row not in placed:
            rows[free[0]] = row
            placed.add(row)
    return rows
