"""Reads index plays from a CSV file with the columns hand, dealer, move and index."""

import csv
import re
from collections.abc import Iterator, Mapping

from game.rules import InputError, Move, RulesError
from game.rules.cards import parse_ranks
from game.rules.counting import INSURANCE, OwnPlay
from game.rules.errors import Phrase, quote
from game.rules.reading.spelling import bad_value, plain, read_key, read_number
from game.tables.statements import in_line, is_remark

_COLUMNS = ("hand", "dealer", "move", "index")
_MOVES = {move.value: move for move in (Move.HIT, Move.STAND, Move.DOUBLE, Move.SPLIT, Move.SURRENDER)}
_MOVES |= dict(zip("hsdpr", _MOVES.values(), strict=True))
_INSURE = ("insurance", "insure", "i")
_HIGHEST_INDEX = 999


def plays_in(text: str) -> tuple[OwnPlay, ...]:
    """Read the plays under a file's heading. A fault raises `InputError` with its line."""
    plays: dict[tuple[object, ...], OwnPlay] = {}
    for line, cells in _rows(text):
        with in_line(line):
            play = _play(cells)
            choice = *play[:3], Move.STAND if play.move is Move.HIT else play.move
            if plays.setdefault(choice, play) != play:
                raise RulesError("an earlier line has another index for this hand and move")
    if not plays:
        raise RulesError("the file has no plays")
    return tuple(plays.values())


def _rows(text: str) -> Iterator[tuple[int, dict[str, str]]]:
    """Yield each row's line and its cells by column. The heading decides what separates the cells."""
    lines = text.split("\n")
    start, delimiter, heads = _heading(lines)
    for line, cells in _cells(lines, start, delimiter):
        if not any(cells) or (cells[0] and is_remark(cells[0])) or list(map(read_key, cells)) == heads:
            continue
        if any(cells[len(heads) :]):
            with in_line(line):
                raise RulesError('there are more cells than columns; put a hand such as "8,8" in quotes')
        yield line, dict.fromkeys(_COLUMNS, "") | dict(zip(heads, cells, strict=False))


def _cells(lines: list[str], start: int, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """Yield the line and the cells of each row after the first `start` lines."""
    trimmed = (line.rstrip(" ") for line in lines[start:])
    rows, line = csv.reader(trimmed, delimiter=delimiter, skipinitialspace=True, strict=True), start + 1
    try:
        for row in rows:
            yield line, [cell.strip() for cell in row]
            line = start + rows.line_num + 1
    except csv.Error:
        with in_line(line):
            raise RulesError("a quoted cell must end with a quotation mark") from None


def _heading(lines: list[str]) -> tuple[int, str, list[str]]:
    for number, line in enumerate(lines, 1):
        for delimiter in ",;\t|":
            heads = list(map(read_key, next(csv.reader([line], delimiter=delimiter), [])))
            if all(heads.count(column) == 1 for column in _COLUMNS):
                return number, delimiter, heads
    with in_line(1):
        raise RulesError("the plays need a heading with the columns {columns}", columns=", ".join(_COLUMNS))


def _play(cells: Mapping[str, str]) -> OwnPlay:
    hand, move = plain(cells["hand"]), plain(cells["move"])
    if hand in _INSURE or move in _INSURE:
        if move not in ("", *_INSURE) or hand not in ("", "any", *_INSURE):
            raise RulesError("insurance has one index, for any hand: write insurance,A,insure,3")
        return OwnPlay(*INSURANCE, Move.INSURE, *_index(cells["index"]))
    section, row = _hand(cells["hand"])
    if move not in _MOVES:
        raise bad_value("move", cells["move"], "hit, stand, double, split, surrender, insure")
    if _MOVES[move] is Move.SPLIT and section != "pairs":
        raise RulesError("only a pair can be split, and {hand} is none", hand=quote(cells["hand"]))
    return OwnPlay(section, row, _column(cells["dealer"]), _MOVES[move], *_index(cells["index"]))


def _hand(typed: str) -> tuple[str, str]:
    """Read a total such as `16` or `soft 18`, or two cards such as `A,7` or `TT`, as a chart's row."""
    if total := re.fullmatch(r"(hard|soft|h|s|) ?(\d\d?)(?:[.,]0+)?", plain(typed)):
        soft = total[1].startswith("s")
        if (13 if soft else 5) <= int(total[2]) <= 20:
            return "soft" if soft else "hard", str(int(total[2]))
    ranks = _ranks(typed)
    if len(ranks) == 2 and ranks[0] == ranks[1]:
        return "pairs", ranks[0]
    if len(ranks) == 2 and "A" in ranks and "T" not in ranks:
        return "soft", str(11 + int(min(ranks)))
    raise bad_value("hand", typed, Phrase("a total such as 16 or soft 18, a pair such as 8-8, or insurance"))


def _column(typed: str) -> str:
    """Read an up card, or the total of a dealer whose cards are both face up."""
    text = re.sub(r"[.,]0+$", "", plain(typed)).replace("soft ", "s").replace("ace", "a")
    if re.fullmatch(r"s1[2-7]|1[1-9]|20", text):
        return text
    if len(ranks := _ranks(text)) == 1:
        return ranks[0]
    raise bad_value("dealer", typed, Phrase("an up card: 2 to 10, or A"))


def _ranks(typed: str) -> list[str]:
    try:
        return ["T" if rank in "JQK" else rank for rank in parse_ranks(typed)]
    except InputError:
        return []


def _index(typed: str) -> tuple[float, bool]:
    """Read an index such as `+2`, `2+` or `<-1`. Return it, and whether the move is for under it."""
    parts = re.fullmatch(r"(<=|≤|<|>=|≥|)\s*(.*?)\+?", plain(typed).replace("–", "-"), re.DOTALL)
    number = read_number(parts[2]) if parts and "%" not in typed else None
    if not parts or number is None or abs(number) > _HIGHEST_INDEX or (10 * number).denominator > 1:
        raise bad_value("index", typed, Phrase("a count such as 2 or -1.5, or <2 for a move under it"))
    tenths = int(10 * number) + (parts[1] in ("<=", "≤"))
    return tenths / 10, parts[1] in ("<", "<=", "≤")
