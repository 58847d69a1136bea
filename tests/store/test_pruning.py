"""A cabinet and a desktop that share a data folder."""

import shutil
from contextlib import closing

import pytest

from game.cabinet import cabinet
from game.cabinet.cabinet import Cabinet
from game.cabinet.keys import cabinet_key
from game.store import Store, backups, database
from tests.store.damaging import PAGE, start
from tests.store.playing import FIXTURES, play, save_rounds, sit

KEPT = [*range(1, 31), *range(71, 101), *range(131, 141)]  # in the `shared` folder


@pytest.fixture(autouse=True)
def _small_cabinet(monkeypatch):
    monkeypatch.setattr(cabinet, "KEPT_ROUNDS", 10)


def play_on_cabinet(folder, rounds):
    with closing(Store.open(folder)) as store:
        Cabinet(store, None)
        play(sit(store, cabinet_key("strip")), rounds)


def ids(folder):
    return [played.id for played in Store.read_only(folder).rounds()]


@pytest.fixture
def shared(tmp_path):
    for _ in range(2):
        save_rounds(tmp_path, 30)
        play_on_cabinet(tmp_path, 40)
    return tmp_path


def overwrite(folder, at, data):
    with (folder / database.NAME).open("r+b") as file:
        file.seek(at)
        file.write(data)


def test_a_cabinet_prunes_only_its_own_rounds(shared):
    assert ids(shared) == KEPT
    store = Store.read_only(shared)
    assert (store.round_after(30).id, store.round_before(131).id) == (71, 100)


def test_a_desktops_rounds_do_not_push_a_cabinets_out(tmp_path):
    play_on_cabinet(tmp_path, 4)
    save_rounds(tmp_path, 20)
    play_on_cabinet(tmp_path, 7)
    assert ids(tmp_path) == list(range(2, 32))


@pytest.mark.parametrize("name", ["save-format-1", "save-format-2-desktop"])
def test_the_rounds_of_a_released_desktop_are_kept(tmp_path, name):
    shutil.copy(FIXTURES / f"{name}.sqlite3", tmp_path / database.NAME)
    before = list(Store.read_only(tmp_path).rounds())
    play_on_cabinet(tmp_path, 12)
    assert list(Store.read_only(tmp_path).rounds())[:-10] == before


def test_recovery_neither_misses_pruned_rounds_nor_brings_them_back(shared):
    backups.backups_of(shared / database.NAME)[0].unlink()
    overwrite(shared, 0, bytes(100))
    reader = Store.read_only(shared)
    assert ([played.id for played in reader.rounds()], reader.history_notice) == (KEPT, "")
    found = start(shared)
    assert list(found.rounds) == KEPT
    assert found.notice.endswith("Nothing was lost.")


def test_only_rounds_that_were_kept_count_as_lost(shared):
    shutil.rmtree(shared / "backups")
    in_a_round = (shared / database.NAME).read_bytes().rindex(b"strip+cabinetA")  # its time follows its key
    overwrite(shared, in_a_round // PAGE * PAGE, bytes(PAGE))
    found = start(shared)
    assert set(found.rounds) < set(KEPT)
    assert f"The history lacks {len(KEPT) - len(found.rounds)} round" in found.notice
