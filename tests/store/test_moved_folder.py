"""Another program deletes, moves or copies the data folder while a game runs."""

import os
import shutil
import subprocess
import threading
from contextlib import closing

import pytest

from game.rules import InputError
from game.store import Store, database, files, writer
from tests.store.playing import MAIN, play, run_program, save_rounds, saved_state, sit

pytestmark = pytest.mark.skipif(os.name == "nt", reason="Windows neither deletes nor moves an open file")


def delete(folder, earlier):
    shutil.rmtree(folder)


def move(folder, earlier):
    folder.rename(folder.with_name("moved"))


def move_and_copy_back(folder, earlier):
    shutil.copytree(folder.rename(folder.with_name("moved")), folder)


def replace_with_an_earlier_copy(folder, earlier):
    shutil.rmtree(folder)
    earlier.rename(folder)


def overwrite_with_an_earlier_copy(folder, earlier):
    shutil.copytree(earlier, folder, dirs_exist_ok=True)


def replace_the_file_alone(folder, earlier):
    (earlier / database.NAME).replace(folder / database.NAME)


def copy_half_back(folder, earlier):
    replace_with_an_earlier_copy(folder, earlier)
    os.truncate(folder / database.NAME, 5000)
    files.log_of(folder / database.NAME).unlink()


def delete_the_log(folder, earlier):
    files.log_of(folder / database.NAME).unlink()


def delete_the_lock(folder, earlier):
    (folder / "lock").unlink()


CHANGES = [
    delete,
    move,
    move_and_copy_back,
    replace_with_an_earlier_copy,
    overwrite_with_an_earlier_copy,
    replace_the_file_alone,
    copy_half_back,
    delete_the_log,
    delete_the_lock,
]


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "data"


@pytest.fixture
def earlier(tmp_path):
    return tmp_path / "earlier"


@pytest.fixture
def game(folder, earlier):
    """It has seven rounds, of which the `earlier` copy of its folder has five."""
    save_rounds(folder, 3)
    with closing(Store.open(folder)) as store:
        store.put("settings", {"music": 3})
        game = play(sit(store), 2)
        shutil.copytree(folder, earlier)
        yield play(game, 2)


def assert_holds(folder, game, rounds):
    """As a kill would leave the folder."""
    with closing(Store.open(shutil.copytree(folder, folder.with_name("killed")))) as store:
        assert (store.notice, store.get("settings")) == ("", {"music": 3})
        assert saved_state(sit(store, seed=2)) == saved_state(game)
        assert [played.id for played in store.rounds()] == list(range(1, rounds + 1))


@pytest.mark.parametrize("change", CHANGES)
def test_the_next_save_puts_all_play_and_the_lock_back(game, folder, earlier, change):
    change(folder, earlier)
    assert not play(game, 2).store.failing
    with pytest.raises(InputError, match="already running"):
        Store.open(folder)
    assert_holds(folder, game, 9)


@pytest.mark.parametrize("change", CHANGES)
def test_quitting_puts_all_play_back(game, folder, earlier, change):
    change(folder, earlier)
    game.store.close()
    assert game.store.closed_saved
    assert_holds(folder, game, 7)


def test_a_folder_may_be_copied_back_over_the_one_that_the_game_made_anew(game, folder, earlier):
    move(folder, earlier)
    play(game, 2)
    shutil.copytree(folder.with_name("moved"), folder, dirs_exist_ok=True)
    assert not play(game, 2).store.failing
    assert_holds(folder, game, 11)


def test_a_save_in_the_middle_of_that_copy_loses_no_round(game, folder, earlier):
    move(folder, earlier)
    play(game, 2)
    os.truncate(folder / database.NAME, 0)  # as a copy begins
    assert not play(game, 2).store.failing
    assert_holds(folder, game, 11)


def test_a_file_that_is_overwritten_during_a_commit_loses_no_round(game, folder, monkeypatch):
    move(folder, None)
    play(game, 2)
    write = database.write

    def write_while_overwritten(*args):
        monkeypatch.undo()
        stamp = write(*args)
        shutil.copyfile(folder.with_name("moved") / database.NAME, folder / database.NAME)
        return stamp

    monkeypatch.setattr(database, "write", write_while_overwritten)
    assert not play(game, 2).store.failing
    assert_holds(folder, game, 11)


def test_the_games_own_writing_is_never_taken_for_another_programs(game, folder):
    before = (folder / database.NAME).stat()
    for number in range(12):  # enough for the log to be copied into the file and begun again
        game.store.put("large", str(number % 10) * 1_000_000)
        game.store.commit().result()
        assert not game.store.failing
    after = (folder / database.NAME).stat()
    assert os.path.samestat(before, after) and after.st_size > before.st_size
    assert not list(folder.glob("damaged-*"))


def test_the_folder_comes_back_while_nothing_is_played(folder, monkeypatch):
    monkeypatch.setattr(writer, "LOOK_EVERY", 0.01)
    with closing(Store.open(folder)) as store:
        store.put("settings", {"music": 3})
        game, saved = play(sit(store), 2), threading.Event()
        monkeypatch.setattr(writer, "note_commit", lambda *_: saved.set())
        move(folder, None)
        assert saved.wait(30)
        with pytest.raises(InputError, match="already running"):
            Store.open(folder)
        assert_holds(folder, game, 2)


@pytest.mark.parametrize("change", [delete, move_and_copy_back])
def test_another_games_play_is_never_overwritten(game, folder, earlier, change):
    change(folder, earlier)
    with closing(Store.open(folder)) as store:
        other = play(sit(store, seed=2), 3)
        assert play(game, 1).store.failing
    assert play(game, 1).store.failing
    game.store.close()
    assert not game.store.closed_saved
    assert Store.read_only(folder).get(other.slot) == saved_state(other)


def test_another_file_that_is_put_beside_the_games_log_is_kept(game, folder):
    save_rounds(other := folder.with_name("other"), 1)
    theirs = (other / database.NAME).read_bytes()
    (other / database.NAME).replace(folder / database.NAME)
    assert not play(game, 1).store.failing
    assert (folder / "damaged-1.sqlite3").read_bytes() == theirs
    assert_holds(folder, game, 8)


def test_play_is_held_back_until_the_folder_can_be_made_again(game, folder):
    shutil.rmtree(folder)
    folder.touch()
    assert play(game, 1).store.failing
    folder.unlink()
    assert not play(game, 1).store.failing
    assert_holds(folder, game, 9)


def test_the_window_says_so_when_it_cannot_save_there(window, folder, monkeypatch):
    monkeypatch.setattr(writer, "LOOK_EVERY", 0.01)
    (first := folder.with_name("first")).mkdir()
    folder.symlink_to(first)
    game = window(store=Store.open(folder))
    game.navigator.store.commit().result()
    save_rounds(other := folder.with_name("other"), 1)
    (link := folder.with_name("link")).symlink_to(other)
    link.replace(folder)  # in one step, so that the game never finds the folder missing
    game.until(lambda: "Not saving" in game.texts)
    assert game.navigator.store.failing


def test_text_saves_to_the_folder_that_was_copied_back(folder):
    save_rounds(folder, 2)
    command = [*MAIN, "text", "--lang", "en", "--data-dir", str(folder)]
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen(command, text=True, env=os.environ | {"PYTHONUNBUFFERED": "1"}, **pipes) as text:
        next(line for line in text.stdout if line.startswith("Bankroll"))
        move_and_copy_back(folder, None)
        said, errors = text.communicate("10\nn\ns\nn\n", timeout=60)
    assert (said.count("You now have"), errors) == (1, "")
    assert len(run_program("history", "--data-dir", folder).stdout.splitlines()) == 3
