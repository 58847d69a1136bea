"""Save files to damage, and what a game finds in them afterwards."""

import shutil
import sqlite3
from contextlib import closing
from typing import NamedTuple

from game.store import Store, database
from tests.store.playing import open_a_round, play, sit

PAGE = 4096


class Found(NamedTuple):
    documents: dict
    rounds: dict
    notice: str


def start(folder):
    """What a game that starts on the folder is given. It must be able to save."""
    with closing(Store.open(folder)) as store:
        store.commit().result()
        assert not store.failing
        documents = {key: store.get(key) for key in store._documents}
        return Found(documents, {played.id: played for played in store.rounds()}, store.notice)


def save_two_sittings(folder, rounds):
    """With settings, a deleted document and an open round. The one backup holds half of the rounds."""
    with closing(Store.open(folder)) as store:
        store.put("settings", {"music": 3})
        store.put("game:gone", {"deleted": "later"})
        play(sit(store), rounds // 2)
    with closing(Store.open(folder)) as store:
        store.put("game:gone", None)
        game = sit(store)
        play(game, rounds // 2)
        open_a_round(game)
    for later in sorted((folder / "backups").iterdir())[1:]:
        later.unlink()


def to_format_1(file):
    with closing(sqlite3.connect(file)) as db:
        db.executescript("DROP TABLE stamp; PRAGMA user_version = 1")


def copy(source, target, *, backups=True):
    """Of a running game's folder, this is what a kill leaves."""
    shutil.rmtree(target, ignore_errors=True)
    left_out = ["lock", "*-shm", *([] if backups else ["backups"])]
    return shutil.copytree(source, target, ignore=shutil.ignore_patterns(*left_out))


def overwrite(folder, at, data, name=database.NAME):
    with (folder / name).open("r+b") as file:
        file.seek(at)
        file.write(data)


def flip(folder, at, bit=0, name=database.NAME):
    overwrite(folder, at, bytes([(folder / name).read_bytes()[at] ^ 1 << bit]), name)


def place_of(folder, text, name=database.NAME):
    return (folder / name).read_bytes().rindex(text.encode())


def flip_within(folder, text):
    """In every copy, as SQLite may have left old ones lying in the file."""
    file = folder / database.NAME
    data = text.encode()
    assert data in file.read_bytes()
    file.write_bytes(file.read_bytes().replace(data, data[:-1] + bytes([data[-1] ^ 1])))


def losses(before, after):
    """The keys and the ids of all that is missing, changed or new."""
    return [
        {key for key in was.keys() | now.keys() if was.get(key) != now.get(key)}
        for was, now in ((before.documents, after.documents), (before.rounds, after.rounds))
    ]
