import os
import sqlite3
import sys
from contextlib import closing
from pathlib import Path, PureWindowsPath
from types import SimpleNamespace
from urllib.parse import unquote, urlsplit

import pytest

from game.rules import InputError
from game.store import Store, database, disk, files
from tests.store.damaging import overwrite, start
from tests.store.playing import play, save_rounds, sit

ON_NETWORK = {r"\\nas\games\a #1": True, r"\\?\UNC\nas\games\a": True, r"\\?\C:\a": False, r"C:\50%": False}
posix_only = pytest.mark.skipif(os.name == "nt", reason="stands in for part of a POSIX system")


@pytest.mark.parametrize("name", ON_NETWORK)
def test_a_windows_path_reaches_sqlite_whole_and_names_no_server(name):
    parts = urlsplit(disk.address(PureWindowsPath(name), "rw"))
    assert (parts.netloc, unquote(parts.path), parts.query) == ("", name, "mode=rw")
    assert disk.on_network(PureWindowsPath(name)) == ON_NETWORK[name]


def test_a_folder_whose_name_starts_with_two_slashes_saves_and_backs_up(tmp_path):
    folder = Path(f"\\\\?\\{tmp_path}" if os.name == "nt" else f"/{tmp_path}")
    save_rounds(folder, 2)
    assert (Store.read_only(tmp_path).last_round_id(), len(list(tmp_path.glob("backups/*")))) == (2, 1)


@posix_only
def test_a_network_folder_saves_without_shared_memory(tmp_path, monkeypatch):
    folder, mounts = tmp_path / "my share", tmp_path / "mounts"
    save_rounds(folder, 2)
    mounts.write_text(f"/dev/a / ext4 rw 0 0\n//nas/games {tmp_path}/my\\040share cifs rw 0 0\n")
    monkeypatch.setattr(disk, "_MOUNTS", mounts)
    assert files.journal_mode(tmp_path / database.NAME) == "WAL"
    with closing(Store.open(folder)) as store:
        play(sit(store), 2)
        assert (Store.read_only(folder).last_round_id(), list(folder.glob("*-shm"))) == (4, [])
    overwrite(folder, 63, b"\x63")
    assert start(folder).notice.endswith("Nothing was lost.")


def test_a_file_that_cannot_be_opened_is_not_called_damaged(tmp_path, monkeypatch):
    save_rounds(tmp_path, 1)
    monkeypatch.setattr(disk, "address", lambda path, mode: "file:a?mode=unknown")
    with pytest.raises(sqlite3.Error) as refused:
        sqlite3.connect(disk.address(tmp_path, "rw"), uri=True)
    assert refused.value.sqlite_errorcode == sqlite3.SQLITE_ERROR  # as for a garbled schema
    with pytest.raises(InputError, match="cannot read"):
        Store.read_only(tmp_path)
    with closing(Store.open(tmp_path)) as store:
        assert (play(sit(store), 1).store.failing, store.notice) == (True, "")
    assert not (tmp_path / "needs-restoring").exists()


def test_flushing_keeps_a_last_byte_that_windows_takes_for_the_end_of_text(tmp_path):
    file = tmp_path / "file"
    file.write_bytes(b"a\x1a")
    disk.sync(file)
    assert file.read_bytes() == b"a\x1a"


@posix_only
@pytest.mark.parametrize("supported", [True, False])
def test_on_macos_backups_and_restores_are_flushed_from_the_drive(tmp_path, monkeypatch, supported):
    flushed = set()

    def flush(handle, command=None):
        if command and not supported:
            raise OSError
        flushed.add((os.fstat(handle).st_ino, command))

    stand_in = SimpleNamespace(**vars(pytest.importorskip("fcntl")) | {"fcntl": flush, "F_FULLFSYNC": 51})
    monkeypatch.setitem(sys.modules, "fcntl", stand_in)
    monkeypatch.setattr(disk, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setattr(os, "fsync", flush)
    save_rounds(tmp_path, 1)
    overwrite(tmp_path, 0, b"junk")
    start(tmp_path)
    for name in ".", database.NAME, "damaged-1.sqlite3", "backups", "backups/00000001.bak":
        assert ((tmp_path / name).stat().st_ino, 51 if supported else None) in flushed
