import json
import os
import subprocess
import sys
import tomllib

import pytest

from game.tables.catalogue import built_in, find_table
from tests.store.playing import FIXTURES, ROOT, run_program


@pytest.mark.parametrize("key", built_in())
def test_a_printed_table_reads_back_as_itself(command, tmp_path, key):
    printed = command("tables", key).out
    (tmp_path / "copy.toml").write_text(printed, "utf-8")
    assert find_table(str(tmp_path / "copy.toml"), None)[1] == built_in()[key]
    assert tomllib.loads(printed) == command("tables", key, "--json").lines[0]


def test_the_list_shows_names_as_text_and_a_broken_file_with_its_cause(command, tmp_path):
    (tmp_path / "tables").mkdir()
    (tmp_path / "tables" / "loud.toml").write_text(r'name = "[/red] :smile: \u001b[2J"')
    (tmp_path / "tables" / "bad.toml").write_text("decks = 9")
    ran = command("tables")
    assert all(text in ran.out for text in (*built_in(), "[/red] :smile: [2J", "decks cannot be 9"))
    assert (ran.status, "\x1b" in ran.out) == (0, False)
    listed = json.loads(command("tables", "--json").out)
    assert [table["table"] for table in listed if table["problem"]] == ["own:bad"]


def test_set_takes_every_spelling(command):
    typed = command("tables", "strip", "--set", "Blackjack-Pays = 6 to 5", "--set", 'RESPLIT_ACES="Yes"')
    assert typed == command("tables", "strip", "--set", "blackjack_pays=6:5", "--set", "resplit_aces=true")


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["tables", "viena"], "the nearest is vienna"),
        (["tables", "--set", "decks"], "KEY=VALUE"),
        (["text", "--set", "decks=0"], "decks cannot be"),
        (["text", "--cards", "AS 1X"], "no such card: '1X'"),
        (["text", "--table", ""], "no such table"),
        (["history", "--last", "0"], "--last"),
        (["simulate", "--rounds", "1,5"], "--rounds"),
    ],
)
def test_bad_input_is_one_line_and_status_2(command, args, cause):
    ran = command(*args)
    assert (ran.status, ran.out, ran.err.count("\n")) == (2, "", 1)
    assert cause in ran.err


def test_a_name_survives_an_output_encoding_that_lacks_it():
    ran = run_program(
        "tables", "strip", "--set", "name=上海 é", env=os.environ | {"PYTHONIOENCODING": "ascii"}
    )
    assert tomllib.loads(ran.stdout.decode("ascii"))["name"] == "上海 é"


def test_the_terminal_commands_never_import_pygame(tmp_path):
    commands = [["tables"], ["history"], ["replay", str(FIXTURES / "rounds.jsonl")], ["text"]]
    script = f"""
import sys
from game.cli import main
for args in {commands!r}:
    assert main([*args, "--data-dir", {str(tmp_path)!r}]) == 0
assert "pygame" not in sys.modules
"""
    ran = subprocess.run([sys.executable, "-c", script], input=b"10\ns\n", capture_output=True, cwd=ROOT)
    assert ran.returncode == 0, ran.stderr


def test_set_counts_on_both_sides_of_the_command(command):
    ran = command("--set", "decks=2", "--set", "spots=1", "tables", "--set", "spots=2", "--json")
    assert (ran.lines[0]["decks"], ran.lines[0]["spots"]) == (2, 2)


@pytest.mark.parametrize("key", ["name", "surrender"])
def test_a_file_with_an_endless_number_is_listed_as_broken(command, tmp_path, key):
    (tmp_path / "tables").mkdir()
    (tmp_path / "tables" / "long.toml").write_text(f"{key} = 0x{'f' * 5000}")
    assert f"{key} cannot be" in command("tables", "--json").lines[0][-1]["problem"]


@pytest.mark.skipif(os.name == "nt", reason="only POSIX can close a child's stream")
@pytest.mark.parametrize(
    ("closed", "args", "status"), [(0, ["pin"], 2), (1, ["tables", "strip"], 0), (2, ["tables", "none"], 2)]
)
def test_a_closed_stream_is_an_empty_one(tmp_path, closed, args, status):
    ran = run_program(*args, "--data-dir", str(tmp_path), preexec_fn=lambda: os.close(closed))
    assert (ran.returncode, ran.stdout) == (status, b"")
