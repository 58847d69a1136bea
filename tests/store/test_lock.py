"""The lock against that of earlier releases, which call `flock` on the same file."""

import pytest

from game.rules import InputError
from game.store.lock import Lock

fcntl = pytest.importorskip("fcntl")


def test_each_release_keeps_the_other_out(tmp_path):
    lock = Lock(tmp_path)
    with (tmp_path / "lock").open("w") as older:
        fcntl.flock(older, fcntl.LOCK_EX | fcntl.LOCK_NB)
        with pytest.raises(InputError, match="already running"):
            lock.take()
        assert not lock.held
        fcntl.flock(older, fcntl.LOCK_UN)
        lock.take()
        with pytest.raises(BlockingIOError):
            fcntl.flock(older, fcntl.LOCK_EX | fcntl.LOCK_NB)
        lock.release()
        fcntl.flock(older, fcntl.LOCK_EX | fcntl.LOCK_NB)


def test_letting_go_of_a_deleted_lock_spares_the_game_that_took_its_place(tmp_path):
    first, second = Lock(tmp_path), Lock(tmp_path)
    first.take()
    (tmp_path / "lock").unlink()
    second.take()
    with pytest.raises(InputError, match="already running"):
        first.take()
    assert second.held and not first.held
    second.release()
