import shutil
import sqlite3
import threading
from contextlib import closing

import pytest

from game.rules import Bet, InputError, Move
from game.store import Pruning, Store, database
from tests.store.playing import FIXTURES, finish, open_a_round, play, save_rounds, saved_state, sit


@pytest.fixture(params=["memory", "file"])
def store(request, tmp_path):
    with closing(Store() if request.param == "memory" else Store.open(tmp_path)) as store:
        yield store


def contents(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def test_documents_are_copies_and_none_deletes(store):
    value = {"name": "Café \udcff", "list": [1]}
    store.put("a", value)
    store.get("a")["list"].append(2)
    assert store.get("a") == value
    store.put("a", None)
    store.put("never there", None)
    store.commit().result()
    assert (store.get("a"), store.failing) == (None, False)


def test_the_history_steps_both_ways_and_streams(store):
    assert (store.last_round_id(), store.round_before(1), list(store.rounds())) == (0, None, [])
    play(sit(store, "one"), 3)
    play(sit(store, "two"), 2, [Bet(10, 1, 2), Bet(5)])
    assert store.games() == ["two", "one"]
    assert store.last_round_id() == 5
    assert (store.round_before(1), store.round_after(5)) == (None, None)
    assert (store.round_before(4).game, store.round_after(3).game) == ("one", "two")
    assert [played.id for played in store.rounds(last=2)] == [4, 5]
    assert [played.id for played in store.rounds("one", last=2)] == [2, 3]
    assert [played.id for played in store.rounds("two", last=10**30)] == [4, 5]
    for played in store.rounds():
        assert played.record.replay().result.net == played.net
        assert tuple(verdict.move for verdict in played.verdicts) == played.record.actions


def test_a_long_history_streams_across_pages(store):
    play(sit(store), 1)
    played = store.round_after(0)
    for _ in range(1200):
        store.add_round(played)
    store.commit().result()
    assert [played.id for played in store.rounds()] == list(range(1, 1202))


def test_keeping_the_last_rounds_bounds_the_file(tmp_path):
    sizes = []
    for _ in range(4):
        with closing(Store.open(tmp_path)) as store:
            store.pruning = Pruning("strip", 100)
            play(sit(store), 1)
            played = next(store.rounds(last=1))
            for number in range(1, 1000):
                store.add_round(played)
                if number % 111 == 0:
                    store.commit().result()
            assert len(list(store.rounds())) == 100
        sizes.append((tmp_path / database.NAME).stat().st_size)
    assert store.summary("strip").rounds == 4000
    assert sizes[-1] <= sizes[0] * 1.2


def test_an_open_round_comes_back_with_the_same_cards_to_come(tmp_path):
    with closing(Store.open(tmp_path)) as store:
        game = open_a_round(play(sit(store), 5))
    with closing(Store.open(tmp_path)) as store:
        again = sit(store, seed=2)
        assert saved_state(again) == saved_state(game)
        assert again.round.play(Move.HIT) == game.round.play(Move.HIT)


def test_a_commit_returns_before_the_disk_and_its_future_does_not(tmp_path, monkeypatch):
    disk, write = threading.Event(), database.write
    monkeypatch.setattr(database, "write", lambda *args: disk.wait(30) and write(*args))
    with closing(Store.open(tmp_path)) as store:
        store.put("a", 1)
        saved = store.commit()
        store.put("b", 2)
        assert (store.get("a"), saved.done()) == (1, False)
        disk.set()
        saved.result()
        assert [Store.read_only(tmp_path).get(key) for key in "ab"] == [1, None]
        assert store._writer._file.db.execute("PRAGMA synchronous").fetchone() == (2,)
    store.close()
    assert Store.read_only(tmp_path).get("b") == 2


def test_a_signal_in_the_middle_of_booking_a_round_does_not_book_it_twice(tmp_path):
    def interrupt():
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt), closing(Store.open(tmp_path)) as store:
        game = sit(store)
        game.on_round_closed = interrupt
        play(game, 1)
    with closing(Store.open(tmp_path)) as store:
        finish(sit(store))
    assert store.last_round_id() == store.summary("strip").rounds == 1


def test_reading_and_rehearsing_change_nothing(tmp_path):
    assert list(Store.read_only(tmp_path / "absent").rounds()) == []
    assert not (tmp_path / "absent").exists()
    with closing(Store.open(tmp_path)) as store:
        store.put("settings", {"language": "sv"})
        play(sit(store), 2)
    before = contents(tmp_path)
    reader, rehearsal = Store.read_only(tmp_path), Store.rehearsal(tmp_path)
    assert (rehearsal.get("settings"), rehearsal.get("game:strip")) == ({"language": "sv"}, None)
    for store in reader, rehearsal:
        play(sit(store), 3)
        store.close()
    assert (reader.last_round_id(), rehearsal.last_round_id()) == (2, 3)
    assert contents(tmp_path) == before


def test_a_folder_may_have_any_name(tmp_path):
    folder = tmp_path / "50% #1 å"
    save_rounds(folder, 2)
    assert Store.read_only(folder).last_round_id() == 2
    assert len(list((folder / "backups").iterdir())) == 1


def test_the_kept_file_of_format_1_opens_and_plays_on(tmp_path):
    shutil.copy(FIXTURES / "save-format-1.sqlite3", tmp_path / database.NAME)
    with closing(Store.open(tmp_path)) as store:
        assert (store.notice, store.get("last")) == ("", {"mode": "casino", "key": "strip"})
        rounds = list(store.rounds("strip"))
        assert len(rounds) == store.summary("strip").rounds == 12
        assert all(played.record.replay().result.net == played.net for played in store.rounds())
        game = sit(store)
        assert game.bankroll == 100_000 + sum(played.net for played in rounds)
        assert game.round.legal_moves
        finish(game)


def test_an_older_format_is_migrated_whole_or_not_at_all(tmp_path, monkeypatch):
    def described():
        with closing(sqlite3.connect(tmp_path / database.NAME)) as db:
            return database.format_of(db), len(db.execute("SELECT * FROM sqlite_master").fetchall())

    game, steps = save_rounds(tmp_path, 3), database.MIGRATIONS
    version, parts = described()
    monkeypatch.setattr(database, "MIGRATIONS", [*steps, ("CREATE TABLE more (a)", "NOT SQL")])
    with pytest.raises(sqlite3.Error), closing(database.connect(tmp_path / database.NAME)) as db:
        database.migrate(db)
    assert described() == (version, parts)
    monkeypatch.setattr(database, "MIGRATIONS", [*steps, ("CREATE TABLE more (a)",)])
    with pytest.raises(InputError, match="older format"):
        Store.read_only(tmp_path)
    with closing(Store.open(tmp_path)) as store:
        assert (sit(store).bankroll, store.notice) == (game.bankroll, "")
    assert described() == (version + 1, parts + 1)
