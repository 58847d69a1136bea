"""Reads a save file and its log as bytes, since SQLite stops at the first damage that it meets.

The layouts are those of https://www.sqlite.org/fileformat2.html.
"""

import re
import struct
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

PAGE = 4096  # bytes: SQLite's default, which is assumed because the header may be damaged
_LOG_HEADER, _FRAME_HEADER = 32, 24
_INDEX_BRANCH, _TABLE_BRANCH, _INDEX_LEAF, _TABLE_LEAF = 2, 5, 10, 13
_RECORD_START = re.compile(rb"[\x03-\x10]")  # the lengths that the headers of our records can have
_NUMBER_SIZES = 0, 1, 2, 3, 4, 6, 8, 8, 0, 0, 0, 0  # by serial type
_GARBLED = IndexError, KeyError, ValueError, struct.error


class Cell(NamedTuple):
    rowid: int
    values: list[Any]  # empty if they cannot be read


class Log:
    """The committed part of a write-ahead log, including what follows a damaged frame."""

    def __init__(self, path: Path) -> None:
        data = path.read_bytes() if path.exists() else b""
        size = _FRAME_HEADER + PAGE
        self._header = header = data[:_LOG_HEADER]
        frames = [data[at : at + size] for at in range(_LOG_HEADER, len(data) - size + 1, size)]
        self._header_is_whole = bool(frames) and self._sum(bytes(8), header[:24]) == header[24:]
        salts = header[16:24] if self._header_is_whole or not frames else frames[0][8:16]
        # Frames with other salts are left from before the log was last started again.
        self._commits = [
            index
            for index, frame in enumerate(frames)
            if any(frame[4:8]) and (frame[8:12] == salts[:4] or frame[12:16] == salts[4:])
        ]
        self._frames = frames[: self._commits[-1] + 1] if self._commits else []

    def pages(self) -> list[tuple[int, bytes]]:
        """List each page's number and content, oldest first."""
        return [(int.from_bytes(frame[:4]), frame[_FRAME_HEADER:]) for frame in self._frames]

    def is_damaged(self, *, last_commit_too: bool) -> bool:
        """Check the log's checksums. A bad last commit may be only a power cut, before it was shown."""
        if self._frames and not self._header_is_whole:
            return True
        commits = self._commits if last_commit_too else self._commits[:-1]
        before = self._header[24:]
        for frame in self._frames[: commits[-1] + 1] if commits else []:
            before = self._sum(before, frame[:8] + frame[_FRAME_HEADER:])
            if frame[8:_FRAME_HEADER] != self._header[16:24] + before:
                return True
        return False

    def _sum(self, before: bytes, data: bytes) -> bytes:
        first, second = struct.unpack(">II", before)
        for one, two in struct.iter_unpack(">II" if self._header[3] & 1 else "<II", data):
            first = (first + one + second) & 0xFFFFFFFF
            second = (second + two + first) & 0xFFFFFFFF
        return struct.pack(">II", first, second)


class Pages:
    def __init__(self, path: Path, log: Log) -> None:
        data = path.read_bytes()
        self._usable = PAGE - (12 if data[20:21] == b"\x0c" else 0)  # Apple's SQLite reserves 12 bytes
        self.current = {at // PAGE + 1: data[at : at + PAGE] for at in range(0, len(data), PAGE)}
        self.replaced: list[bytes] = []  # the earlier contents of pages that the log has changed
        for number, page in log.pages():
            if number in self.current:
                self.replaced.append(self.current[number])
            self.current[number] = page

    def search(self, page: bytes) -> Iterator[Cell]:
        """Yield all that looks like a table's row, deleted or not, without trusting the page's header."""
        for match in _RECORD_START.finditer(page, 2):
            at = match.start()
            last_type = page[at + page[at] - 1 : at + page[at]]
            if b"\x01" <= last_type <= b"\x09":  # every row ends in its checksum, an integer
                with suppress(*_GARBLED):
                    yield self._cell_around(page, at)

    def _cell_around(self, page: bytes, record: int) -> Cell:
        """Read the cell that holds a record, by stepping back over the rowid and size that precede it."""
        size = page[record] + sum(map(_size_of, _types(page, record)[0]))
        start = record - 1
        while page[start - 1] & 0x80:
            start -= 1
        start -= (size.bit_length() + 6) // 7
        if _varint(page, start)[0] != size:
            raise ValueError
        return self._cell(page, start, indexed=False)

    def walk(self, root: int) -> list[Cell | None]:
        """List the cells of a table or an index, in order. None stands for a part that cannot be reached."""
        return list(self._walk(root, set()))

    def _walk(self, number: int, seen: set[int]) -> Iterator[Cell | None]:
        page = self.current.get(number, b"")
        kinds = _INDEX_BRANCH, _TABLE_BRANCH, _INDEX_LEAF, _TABLE_LEAF
        count = int.from_bytes(page[3:5])
        if number in seen or len(page) < PAGE or page[0] not in kinds or not 0 < count < PAGE // 4:
            yield None
            return
        seen.add(number)
        branch = page[0] in (_INDEX_BRANCH, _TABLE_BRANCH)
        for at in struct.unpack_from(f">{count}H", page, 12 if branch else 8):
            if branch:
                yield from self._walk(int.from_bytes(page[at : at + 4]), seen)
            if page[0] != _TABLE_BRANCH:
                try:
                    yield self._cell(page, at + 4 * branch, indexed=page[0] != _TABLE_LEAF)
                except _GARBLED:
                    yield None
        if branch:
            yield from self._walk(int.from_bytes(page[8:12]), seen)

    def _cell(self, page: bytes, at: int, *, indexed: bool) -> Cell:
        size, at = _varint(page, at)
        rowid, at = (0, at) if indexed else _varint(page, at)
        try:
            return Cell(rowid, _values(self._record(page, at, size)))
        except _GARBLED:
            return Cell(rowid, [])

    def _record(self, page: bytes, at: int, size: int) -> bytes:
        """Read a record's bytes. A long record goes on in a chain of overflow pages."""
        most, least = self._usable - 35, (self._usable - 12) * 32 // 255 - 23
        if size <= most:
            return page[at : at + size]
        local = least + (size - least) % (self._usable - 4)
        local = local if local <= most else least
        parts, following = [page[at : at + local]], page[at + local : at + local + 4]
        for _ in range(min(-((local - size) // (self._usable - 4)), len(self.current))):
            page = self.current[int.from_bytes(following)]
            parts.append(page[4 : self._usable])
            following = page[:4]
        return b"".join(parts)[:size]


def _varint(data: bytes, at: int) -> tuple[int, int]:
    """Read a variable-length integer, and return it with the offset at which it ends."""
    value = 0
    for end in range(at, at + 8):
        value = value << 7 | data[end] & 0x7F
        if data[end] < 0x80:
            return value, end + 1
    raise ValueError


def _types(data: bytes, start: int) -> tuple[list[int], int]:
    """Return the serial types in a record's header, and the offset at which its values start."""
    length, at = _varint(data, start)
    types = []
    while at < start + length:
        kind, at = _varint(data, at)
        types.append(kind)
    return types, at


def _size_of(kind: int) -> int:
    return _NUMBER_SIZES[kind] if kind < 12 else (kind - 12) // 2


def _values(record: bytes) -> list[Any]:
    types, at = _types(record, 0)
    values: list[Any] = []
    for kind in types:
        data, at = record[at : at + _size_of(kind)], at + _size_of(kind)
        if kind >= 12:
            values.append(data.decode(errors="replace"))
        elif kind == 7:
            values.append(struct.unpack(">d", data)[0])
        else:
            values.append({0: None, 8: 0, 9: 1}.get(kind, int.from_bytes(data, signed=True)))
    return values
