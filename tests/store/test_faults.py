import errno
import os
import random
import sqlite3
import threading
from contextlib import closing

import pytest

from game.rules import InputError
from game.store import Store, backups, database
from tests.store.playing import finish, open_a_round, play, run_program, save_rounds, saved_state, sit

DAMAGE = {
    "noise": lambda data: random.Random(1).randbytes(len(data)),
    "emptied": lambda data: b"",
    "cut short": lambda data: data[: len(data) // 2],
    "header zeroed": lambda data: bytes(100) + data[100:],
    "last page zeroed": lambda data: data[:-4096] + bytes(4096),
    "schema garbled": lambda data: data.replace(b"CREATE TABLE rounds", b"CREATE T\xffBLE rounds"),
    "schema changed": lambda data: data.replace(b"id INTEGER PRIMARY", b"id INTEGER PRIMARX"),
    "a digit changed": lambda data: data.replace(b'"min_bet":5', b'"min_bet":6'),
    "a round changed": lambda data: data.replace(b'"hit"', b'"h\xfft"'),
}

GAME_UNREADABLE = "noise", "emptied", "cut short"  # after the others, the game is known to be the latest


def damage(folder, how="noise"):
    file = folder / database.NAME
    damaged = DAMAGE[how](file.read_bytes())
    assert damaged != file.read_bytes()
    file.write_bytes(damaged)
    return damaged


@pytest.mark.parametrize("how", DAMAGE)
def test_a_damaged_file_is_kept_and_the_backup_restored(tmp_path, how):
    with closing(Store.open(tmp_path)) as store:
        game = open_a_round(play(sit(store), 10))
    damaged = damage(tmp_path, how)
    with closing(Store.open(tmp_path)) as store:
        assert "damaged-1.sqlite3. The latest backup is restored" in store.notice
        again = sit(store, seed=2)
        if how in GAME_UNREADABLE:
            assert (again.bankroll, again.round, len(again.shoe.cards)) == (game.bankroll, None, 312)
        else:
            assert saved_state(again) == saved_state(game)
        assert len(list(store.rounds())) == game.tally.rounds
        if again.round:
            finish(again)
        assert not play(again, 1).store.failing
    assert (tmp_path / "damaged-1.sqlite3").read_bytes() == damaged
    with closing(Store.open(tmp_path)) as store:
        assert store.notice == ""


def test_damaged_backups_are_passed_over_and_no_damaged_file_is_ever_replaced(tmp_path):
    bankrolls = [save_rounds(tmp_path, rounds).bankroll for rounds in range(1, 6)]
    kept = backups.backups_of(tmp_path / database.NAME)
    assert len(kept) == backups.KEPT
    kept[0].write_bytes(b"junk")
    for how in "noise", "emptied":
        damage(tmp_path, how)
        with closing(Store.open(tmp_path)) as store:
            assert (sit(store).bankroll, store.last_round_id()) == (bankrolls[-2], 10)
    assert len(list(tmp_path.glob("damaged-*"))) == 2


def test_with_no_backup_the_game_says_so_and_starts_afresh(tmp_path):
    (tmp_path / database.NAME).write_text("not a database at all")
    with pytest.raises(InputError, match="damaged"):
        Store.read_only(tmp_path)
    with closing(Store.open(tmp_path)) as store:
        assert "no backup" in store.notice
        play(sit(store), 2)
    assert store.last_round_id() == 2


def test_damage_deep_in_a_large_file_is_found_later_and_newer_play_is_rescued(tmp_path, monkeypatch):
    save_rounds(tmp_path, 10)
    damage(tmp_path, "a round changed")
    found, note = threading.Event(), backups.note_fault
    monkeypatch.setattr(database, "SMALL", 0)
    monkeypatch.setattr(backups, "FIRST_AFTER", 0.01)
    monkeypatch.setattr(backups, "note_fault", lambda *args: (note(*args), found.set()))
    with closing(Store.open(tmp_path)) as store:
        assert store.notice == ""
        game = play(sit(store), 5)
        assert found.wait(30)
    assert len(backups.backups_of(tmp_path / database.NAME)) == 1
    with closing(Store.open(tmp_path)) as store:
        assert "restored" in store.notice
        assert (sit(store).bankroll, len(list(store.rounds()))) == (game.bankroll, 15)


def test_a_newer_file_is_named_and_left_untouched(tmp_path):
    save_rounds(tmp_path, 1)
    file = tmp_path / database.NAME
    with closing(sqlite3.connect(file)) as db:
        db.execute("PRAGMA user_version = 99")
    before = file.read_bytes(), sorted(tmp_path.rglob("*"))
    for opening in Store.open, Store.open, Store.read_only:
        with pytest.raises(InputError, match=r"save\.sqlite3' was saved by a newer version"):
            opening(tmp_path)
    assert (file.read_bytes(), sorted(tmp_path.rglob("*"))) == before


def test_a_second_copy_is_told_so_while_history_works(tmp_path):
    with closing(Store.open(tmp_path)) as store:
        game = play(sit(store), 3)
        second = run_program("text", "--data-dir", tmp_path, typed="10\ns\n")
        assert (second.returncode, second.stdout) == (2, b"")
        assert b"already running" in second.stderr
        assert len(run_program("history", "--data-dir", tmp_path).stdout.splitlines()) == 3
        assert not play(game, 1).store.failing
    assert store.last_round_id() == 4


def test_a_data_folder_that_is_a_file_is_refused(tmp_path):
    (tmp_path / "file").touch()
    for opening in Store.open, Store.read_only:
        with pytest.raises(InputError, match="not a folder"):
            opening(tmp_path / "file")


@pytest.mark.parametrize("rounds_before", [0, 2])
def test_a_full_disk_keeps_play_until_there_is_room(tmp_path, rounds_before):
    resource = pytest.importorskip("resource", reason="Windows cannot limit the size of a process's files")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    start = save_rounds(tmp_path, rounds_before).bankroll if rounds_before else 100_000
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))  # the system refuses every write
    try:
        store = Store.open(tmp_path)
        game = sit(store)
        seen = game.bankroll, play(game, 3).store.failing, store.notice
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    with closing(store):
        assert seen == (start, True, "")
        store.commit().result()
        assert not store.failing
    assert store.last_round_id() == rounds_before + 3
    assert Store.read_only(tmp_path).get(game.slot)["bankroll"] == game.bankroll


def make_read_only(patch):
    """File modes would not stop an administrator, so the calls that write are refused instead."""

    def refuse(*args):
        raise OSError(errno.EROFS, os.strerror(errno.EROFS))

    connect = database.connect
    patch.setattr(os, "open", refuse)
    patch.setattr("filelock.FileLock.acquire", refuse)  # On Windows it opens its file another way.
    patch.setattr(database, "connect", lambda path, mode="": connect(path, "ro&immutable=1"))


def test_a_read_only_disk_plays_on_from_the_saved_game(tmp_path, monkeypatch):
    before = save_rounds(tmp_path, 2)
    with monkeypatch.context() as patch:
        make_read_only(patch)
        store = Store.open(tmp_path)
        game = sit(store)
        assert (store.failing, game.bankroll) == (True, before.bankroll)
        assert play(game, 2).store.failing
        assert store.last_round_id() == 2
    store.close()
    assert store.last_round_id() == 4


def test_a_game_that_began_without_the_lock_never_overwrites_later_play(tmp_path, monkeypatch):
    save_rounds(tmp_path, 2)
    with monkeypatch.context() as patch:
        make_read_only(patch)
        stale = play(sit(Store.open(tmp_path)), 1)
    later = save_rounds(tmp_path, 3)
    assert play(stale, 1).store.failing
    stale.store.close()
    assert Store.read_only(tmp_path).get("game:strip")["tally"]["rounds"] == later.tally.rounds
