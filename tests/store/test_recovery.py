"""A damaged row or document costs only itself, and a save that has fallen behind is noticed."""

import random
import shutil
import sqlite3
from contextlib import closing

import pytest

from game.analysis.statistics import statistics
from game.cabinet.cabinet import Ledger
from game.rules import InputError
from game.settings import Settings
from game.store import Pruning, Store, backups, database
from tests.store.damaging import (
    PAGE,
    copy,
    flip,
    flip_within,
    losses,
    overwrite,
    place_of,
    save_two_sittings,
    start,
    to_format_1,
)
from tests.store.playing import open_a_round, play, run_program, save_rounds, sit

LOG = f"{database.NAME}-wal"
GAME = "game:strip"
FORMAT = len(database.MIGRATIONS)


@pytest.fixture(scope="module", params=[1, FORMAT], ids=["format 1", "the latest format"])
def save_in_each_format(request, tmp_path_factory):
    def save(rounds):
        folder = tmp_path_factory.mktemp("original")
        save_two_sittings(folder, rounds)
        if request.param == 1:
            for file in folder / database.NAME, *(folder / "backups").iterdir():
                to_format_1(file)
        return folder

    return save


@pytest.fixture(scope="module")
def original(save_in_each_format):
    """With several pages of rounds."""
    return save_in_each_format(100)


@pytest.fixture(scope="module")
def small(save_in_each_format, tmp_path_factory):
    """A folder with few rounds, and what a game finds in it."""
    folder = save_in_each_format(4)
    return folder, start(copy(folder, tmp_path_factory.mktemp("whole")))


@pytest.fixture(scope="module")
def whole(original, tmp_path_factory):
    return start(copy(original, tmp_path_factory.mktemp("whole")))


@pytest.fixture
def backed_up(original, tmp_path):
    return copy(original, tmp_path / "data")


@pytest.fixture
def alone(original, tmp_path):
    return copy(original, tmp_path / "data", backups=False)


def text_of(whole, number):
    return whole.rounds[number].as_row()[3]


def test_a_damaged_round_costs_only_itself_and_its_id_is_not_given_again(alone, whole):
    last = max(whole.rounds)
    for number in 52, last:
        flip_within(alone, text_of(whole, number))
    found = start(alone)
    assert losses(whole, found) == [set(), {52, last}]
    assert "The history lacks 2 rounds." in found.notice
    with closing(Store.open(alone)) as store:
        store.add_round(whole.rounds[1])
        store.commit().result()
        assert store.last_round_id() == last + 1


def test_a_damaged_round_comes_from_a_backup_that_is_itself_damaged(backed_up, whole):
    flip_within(backed_up, text_of(whole, 20))
    name = "backups/00000001.bak"
    flip(backed_up, place_of(backed_up, text_of(whole, 21), name), name=name)
    found = start(backed_up)
    assert losses(whole, found) == [set(), set()]
    assert found.notice.endswith("Nothing was lost.")


def test_a_damaged_id_is_put_right(alone, whole):
    record = place_of(alone, text_of(whole, 52))
    flip(alone, (alone / database.NAME).read_bytes().rindex(b"\x34\x08\x00", 0, record))
    assert losses(whole, start(alone)) == [set(), set()]


def test_damaged_settings_cost_only_themselves(alone, whole):
    flip_within(alone, '{"music":3')
    found = start(alone)
    assert losses(whole, found) == [{"settings"}, set()]
    assert found.notice.endswith("Lost: the settings.")


def test_damaged_settings_come_from_the_backup_and_a_deleted_game_does_not(backed_up, whole):
    flip_within(backed_up, '{"music":3')
    assert losses(whole, start(backed_up)) == [set(), set()]


def test_a_game_from_the_backup_has_the_latest_bankroll_and_a_fresh_shuffle(backed_up, whole):
    flip_within(backed_up, '"last_bets"')
    found = start(backed_up)
    assert losses(whole, found) == [{GAME}, set()]
    game = found.documents[GAME]
    assert (game["bankroll"], game["shoe"], game["round"]) == (whole.documents[GAME]["bankroll"], None, None)
    assert "older data: the game strip. The cards are shuffled afresh." in found.notice


@pytest.mark.parametrize("with_backup", [True, False])
def test_damaged_statistics_are_counted_again(original, whole, tmp_path, with_backup):
    folder = copy(original, tmp_path / "data", backups=with_backup)
    flip_within(folder, '"best_streak"')
    assert losses(whole, start(folder)) == [set(), set()]


@pytest.mark.parametrize("page", [1, 3, 4], ids=["header and schema", "index", "root of the rounds"])
def test_a_page_that_holds_no_rows_costs_nothing(alone, whole, page):
    overwrite(alone, (page - 1) * PAGE, bytes(PAGE))
    assert losses(whole, start(alone)) == [set(), set()]


def test_rows_are_found_on_a_page_whose_own_header_is_gone(alone, whole):
    for page in PAGE, place_of(alone, text_of(whole, 52)) // PAGE * PAGE:  # the documents', and one of rounds
        overwrite(alone, page, bytes(24))
    assert losses(whole, start(alone)) == [set(), set()]


def test_a_broken_page_costs_only_its_rounds_and_readers_step_over_it(alone, whole):
    page = place_of(alone, text_of(whole, 52)) // PAGE * PAGE
    held = (alone / database.NAME).read_bytes()[page : page + PAGE]
    gone = {number for number in whole.rounds if text_of(whole, number).encode() in held}
    overwrite(alone, page, bytes(PAGE))
    reader = Store.read_only(alone)
    assert reader.round_after(min(gone) - 1).id == max(gone) + 1
    assert reader.round_before(max(gone) + 1).id == min(gone) - 1
    reader = Store.read_only(alone)
    assert {played.id for played in reader.rounds()} == whole.rounds.keys() - gone
    assert reader.history_notice == f"{len(gone)} damaged rounds were skipped."
    assert losses(whole, start(alone)) == [set(), gone]


def test_a_reader_skips_what_is_damaged_says_so_and_changes_nothing(alone, whole):
    flip_within(alone, text_of(whole, 52))
    before = (alone / database.NAME).read_bytes()
    reader = Store.read_only(alone)
    assert reader.history_notice == ""
    assert (reader.round_after(51).id, reader.round_before(53).id) == (53, 51)
    assert {played.id for played in reader.rounds()} == whole.rounds.keys() - {52}
    assert reader.history_notice == "1 damaged round was skipped."
    assert (alone / database.NAME).read_bytes() == before
    flip_within(alone, '{"music":3')
    reader = Store.read_only(alone)
    assert (reader.get(GAME), len(list(reader.rounds()))) == (whole.documents[GAME], len(whole.rounds) - 1)
    with pytest.raises(InputError, match="damaged"):
        reader.get("settings")


def test_history_says_what_it_skipped(alone, whole):
    flip_within(alone, text_of(whole, 52))
    ran = run_program("history", "--data-dir", alone)
    assert (ran.returncode, ran.stderr.decode().strip()) == (0, "1 damaged round was skipped.")
    assert len(ran.stdout.splitlines()) == len(whole.rounds) - 1


@pytest.mark.slow
def test_any_flipped_bit_costs_at_most_one_row_and_is_announced(original, whole, tmp_path):
    rng, size = random.Random(21), (original / database.NAME).stat().st_size
    page_heads = [page + rng.randrange(16) for page in range(PAGE, size, PAGE)]
    for at in [*page_heads, *rng.sample(range(size), 15)]:
        folder = copy(original, tmp_path / "data", backups=rng.random() < 0.5)
        flip(folder, at, rng.randrange(8))
        found = start(folder)
        documents, rounds = losses(whole, found)
        assert len(documents) + len(rounds) <= bool(found.notice), at


def test_pruned_rounds_do_not_come_back(tmp_path):
    save_rounds(tmp_path, 30)
    with closing(Store.open(tmp_path)) as store:
        store.pruning = Pruning("strip", 10)
        play(sit(store), 5)
    backups.backups_of(tmp_path / database.NAME)[0].unlink()
    overwrite(tmp_path, 0, bytes(100))
    assert list(start(tmp_path).rounds) == list(range(26, 36))


@pytest.mark.parametrize(
    ("at", "data"),
    [
        *[(at, b"\x55") for at in (0, 16, 18, 19, 20, 21, 31, 35, 39, 47, 55, 59, 60, 67, 68, 80)],
        *[(60, number.to_bytes(4)) for number in (0, 5, 0xFFFFFFFF)],
    ],
)
def test_a_damaged_header_is_mended(small, tmp_path, at, data):
    folder = copy(small[0], tmp_path / "data")
    overwrite(folder, at, data)
    found = start(folder)
    assert losses(small[1], found) == [set(), set()]
    assert "damaged" in found.notice


@pytest.mark.parametrize("number", [1, FORMAT + 1, 99])
def test_a_format_number_is_damage_only_if_sqlite_did_not_write_it(tmp_path, number):
    save_rounds(tmp_path, 1)
    overwrite(tmp_path, 60, number.to_bytes(4))
    assert start(tmp_path).notice.endswith("Nothing was lost.")
    with closing(sqlite3.connect(tmp_path / database.NAME)) as db:
        db.execute(f"PRAGMA user_version = {max(FORMAT + 1, number)}")
    with pytest.raises(InputError, match="newer version"):
        Store.open(tmp_path)


def test_a_file_that_a_later_version_only_migrated_is_left_alone(tmp_path, monkeypatch):
    save_rounds(tmp_path, 1)
    with monkeypatch.context() as patch, closing(database.connect(tmp_path / database.NAME)) as db:
        patch.setattr(database, "MIGRATIONS", [*database.MIGRATIONS, ()])
        database.migrate(db)
        assert database.read_stamp(db).format == FORMAT + 1
    with pytest.raises(InputError, match="newer version"):
        Store.open(tmp_path)


def test_a_file_that_a_later_version_closed_is_left_alone(tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(database, "MIGRATIONS", [*database.MIGRATIONS, ()])
        save_rounds(tmp_path, 1)
    with pytest.raises(InputError, match="newer version"):
        Store.open(tmp_path)


@pytest.fixture(scope="module")
def killed_game(tmp_path_factory):
    """Three rounds are in the file, six in the backup, and nine and an open one in the log."""
    live = tmp_path_factory.mktemp("live")
    save_rounds(live, 3)
    with closing(Store.open(live)) as store:
        game = play(sit(store), 3)
        store._writer._backups.stop()
        open_a_round(play(game, 3))
        folder = copy(live, tmp_path_factory.mktemp("killed"))
    return folder, start(live)


def test_a_kill_alone_is_no_damage(killed_game, tmp_path):
    assert start(copy(killed_game[0], tmp_path)) == killed_game[1]


@pytest.mark.parametrize(("with_backup", "with_note"), [(True, True), (True, False), (False, True)])
def test_a_lost_log_is_noticed_and_its_cards_are_not_dealt_again(
    killed_game, tmp_path, with_backup, with_note
):
    folder = copy(killed_game[0], tmp_path, backups=with_backup)
    (folder / LOG).unlink()
    if not with_note:
        (folder / "last-commit").unlink()
    found = start(folder)
    assert "older than the last save" in found.notice
    assert len(found.rounds) == found.documents[GAME]["tally"]["rounds"] == (6 if with_backup else 3)
    assert found.documents[GAME]["shoe"] is None
    assert start(folder).notice == ""


@pytest.mark.parametrize("at", [0, 17, 32 + 3, 32 + 9, 32 + 20, 2000, 20_000, 40_000])
def test_play_after_damage_in_the_log_is_kept(killed_game, tmp_path, at):
    folder = copy(killed_game[0], tmp_path, backups=False)
    flip(folder, at, name=LOG)
    found = start(folder)
    assert losses(killed_game[1], found) == [set(), set()]
    assert "damaged" in found.notice


@pytest.mark.parametrize("with_note", [True, False])
def test_damage_in_the_last_commit_of_the_log_is_noticed(killed_game, tmp_path, with_note):
    folder = copy(killed_game[0], tmp_path, backups=False)
    if not with_note:
        (folder / "last-commit").unlink()
    flip(folder, (folder / LOG).stat().st_size - PAGE - 1, name=LOG)  # the last frame's checksum
    found = start(folder)
    assert found.notice and found.rounds == killed_game[1].rounds
    assert found.documents[GAME]["round"] == (killed_game[1].documents[GAME]["round"] if with_note else None)


@pytest.mark.parametrize("rounds_before", [0, 3])
def test_a_format_1_file_that_is_behind_its_backup_is_restored(tmp_path, rounds_before):
    file, old = tmp_path / database.NAME, tmp_path / "old"
    if rounds_before:
        save_rounds(tmp_path, rounds_before)
        to_format_1(shutil.copy(file, old))
    else:
        with closing(sqlite3.connect(old)) as db:
            steps = ["BEGIN", *database.MIGRATIONS[0], "PRAGMA user_version = 1", "COMMIT"]
            db.executescript(";".join([*steps, "PRAGMA journal_mode = WAL"]))
    game = save_rounds(tmp_path, 4)
    to_format_1(backups.backups_of(file)[0])
    old.replace(file)
    found = start(tmp_path)
    assert "older than the last save" in found.notice
    assert (len(found.rounds), found.documents[GAME]["bankroll"]) == (rounds_before + 4, game.bankroll)


def test_a_deleted_file_starts_afresh_and_stays_so(backed_up):
    (backed_up / database.NAME).unlink()
    assert start(backed_up) == start(backed_up) == ({}, {}, "")
    save_rounds(backed_up, 2)
    backups.backups_of(backed_up / database.NAME)[0].unlink()
    assert start(backed_up).notice == ""
    to_format_1(backed_up / database.NAME)
    found = start(backed_up)
    assert (len(found.rounds), found.notice) == (2, "")


@pytest.mark.parametrize("value", [7, "text", [1], {"unknown": 1}, {"music": "loud", "lifetime": {"a": []}}])
def test_an_unusable_document_takes_its_defaults(value):
    store = Store()
    for key in "settings", "cabinet", "summary:strip":
        store.put(key, value)
    assert (Settings.load(store), Ledger.load(store)) == (Settings(), Ledger())
    play(sit(store), 2)
    assert statistics(store, "strip").rounds == 2


def test_an_unusable_field_costs_only_itself():
    store = Store()
    store.put("settings", {"music": 3, "speed": float("nan"), "bindings": {"desktop": 4}})
    stakes = {"a": ['{"decks":"many"}', [1, 0, 0]], "b": ["{}", [1]]}
    store.put("summary:strip", {"rounds": 5, "sound_moves": 4, "net": None, "stride": 0, "stakes": stakes})
    assert Settings.load(store) == Settings(music=3)
    totals = statistics(store, "strip")
    assert (totals.rounds, totals.net, totals.stakes, store.summary("strip").good_moves) == (5, 0, [], 4)
    assert store.summary("strip").as_saved()["sound_moves"] == 4


def test_unusable_rounds_and_text_that_is_not_json_cost_only_themselves(tmp_path):
    save_rounds(tmp_path, 1)
    good = game, time, rules, played = Store.read_only(tmp_path).round_after(0).as_row()
    bad = [(game, time, '{"decks":0}', played), (game, time, rules, "[]"), (game, 1e300, rules, played)]
    with closing(database.connect(tmp_path / database.NAME)) as db:
        database.write(db, {"settings": "{not json"}, [*bad, good])
    with closing(Store.open(tmp_path)) as store:
        assert ([played.id for played in store.rounds()], store.round_after(1).id) == ([1, 5], 5)
        assert (store.get("settings"), store.history_notice) == (None, "3 damaged rounds were skipped.")
