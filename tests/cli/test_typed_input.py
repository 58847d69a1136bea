"""Flags, cards and JSON as people type them."""

import json
from contextlib import closing

import pytest

from game import VERSION
from game.cli.arguments import parse
from game.cli.inputs.json_input import MAX_LINE, read_records
from game.rules import InputError
from game.store import Store
from game.tables import catalogue
from tests.store.playing import play, sit

WIN = {"id": 'a "{[\\', "bets": [10], "cards": "TS 9H TD 9C", "actions": ["stand"], "expect": {"net": 10}}
POSITION = {"player": ["T", "6"], "up": "T"}


@pytest.fixture
def with_file(command, tmp_path):
    def with_file(name, content):
        file = tmp_path / "input.json"
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        return command(*name.split(), file)

    return with_file


def test_set_takes_abbreviations_and_the_last_word_stands(command):
    ran = command("tables", "--json", "--set", "H17", "--set", "2D NDAS", "--set", "S17=true")
    keys = "dealer_hits_soft_17", "decks", "double_after_split"
    assert [ran.lines[0][key] for key in keys] == [False, 2, False]


@pytest.mark.parametrize(
    ("cards", "spellings"),
    [
        ("A 7", "A-7|A7|a,7|A+7|A/7|As7d|A♠7♦|A - 7|soft 18|Soft-18|S18"),
        ("8 8", "88|8,8|8-8|8s8h|pair of 8s|Pair of 8's|a pair of eights|eights|p8"),
        ("T 6", "Th6d|106|10-6|10h 6d|16|hard 16|H16|１６"),
        ("T T", "1010|TT|20|pair of 10s|tens"),
        ("2 2", "22|4|deuces"),
        ("6 4", "10"),
        ("6 5", "11"),
        ("A A", "AA|aces|soft 12|pair of As"),
        ("T 6 5", "21"),
    ],
)
def test_a_hand_however_it_is_typed(command, cards, spellings):
    flags = "--up", "10", "--json", "--set", "max_hands=1"
    meant = command("odds", cards, *flags).lines
    assert meant[0]["player"] == cards.split()
    for typed in spellings.split("|"):
        assert command("odds", *typed.split(), *flags).lines == meant, typed


@pytest.mark.parametrize(
    "typed",
    [
        "T 6 --up 9 --removed 5 5 K",
        "--up 9 T 6 --removed 55K",
        "--removed 5 5 K --up 9 T 6",
        "--up 9 --removed 5,5,K T,6",
        "--up 9 --removed 5 5 K --lang en T 6",
    ],
)
def test_unquoted_cards_before_or_after_the_flags(command, typed):
    assert command("odds", *typed.split()) == command("odds", "T 6", "--up", "9", "--removed", "5 5 K")


def test_unquoted_cards_of_a_face_up_dealer(command):
    for typed in "T 9 --up T 8", "--up T 8 T 9", "--up T8 T 9":
        assert "T 9 against T 8" in command("odds", *typed.split(), "--table", "shanghai").out


def test_a_chosen_hand_is_stated_and_suits_the_table(command, with_file):
    assert command("odds", "16", "--up", "T").out.startswith("Taking 16 as T 6.\n")
    assert command("odds", "22", "--up", "T").out.startswith("Taking 22 as 2 2.\n")
    assert "as 9 7." in command("odds", "16", "--up", "T", "--removed", "6666", "--set", "1D").out
    assert with_file("odds --file", '{"player": "soft 18", "up": 10}').lines[0]["player"] == ["A", "7"]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("AS --up T", "two cards"),
        ("3 --up T", "no hand"),
        ("soft 11 --up T", "no hand"),
        ("hard 22 --up T", "bust"),
        ("soft 18 --up T --table stockholm-pips", "no hand"),
        ("T 6 --up 11", "no such card: '11'"),
        ("--up T --removed 5 5 T 6", "give a hand"),
    ],
)
def test_an_unclear_hand_is_refused(command, typed, cause):
    ran = command("odds", *typed.split())
    assert (ran.status, ran.out) == (2, "") and cause in ran.err


def test_a_near_miss_of_a_key_is_refused_and_other_keys_are_not(with_file):
    slips = {"remove": "removed", "removed_cards": "removed", "rule": "rules", "tabel": "table"}
    for slip, meant in slips.items():
        ran = with_file("odds --file", json.dumps(POSITION | {slip: ["5"]}))
        assert (ran.status, ran.lines[0]["message"]) == (2, f"unknown key '{slip}'; the nearest is {meant}")
    others = dict.fromkeys(["ev", "id", "name", "label", "title", "result", "played", "note", "best"], 1)
    assert with_file("odds --file", json.dumps(POSITION | others)).status == 0


def test_version_and_help(capsys):
    def printed(*argv):
        with pytest.raises(SystemExit, match="0"):
            parse(argv)
        return capsys.readouterr().out

    assert printed("--version") == f"midnight21 {VERSION}\n"
    assert printed("help") == printed("--help") != printed("help", "odds") == printed("odds", "--help")


def test_counts():
    counts = {
        "1e4": 10**4,
        "10k": 10**4,
        "1.5e6": 1_500_000,
        "2M": 2 * 10**6,
        "1.000.000": 10**6,
        "1 000": 1000,
    }
    for typed, count in counts.items():
        assert (
            parse(["simulate", "--rounds", typed]).rounds == parse(["history", "--last", typed]).last == count
        )
    for typed in "1.000", "12.500", "1e-1", "100%", "0k":
        with pytest.raises(InputError, match="not a whole number"):
            parse(["simulate", "--rounds", typed])


@pytest.mark.parametrize("typed", ["1e18", "1e99", "1e400", "9" * 30, "1,000,000,000,000,000,000"])
@pytest.mark.parametrize(
    "flag", ["simulate --rounds", "simulate --runs", "simulate --jobs", "history --last"]
)
def test_a_count_that_is_too_large_is_told_the_most(flag, typed):
    with pytest.raises(InputError, match="too large; the most is 999,999,999,999,999,999"):
        parse([*flag.split(), typed])


def test_an_ambiguous_amount_is_refused_wherever_it_is_text(with_file):
    for keys in (
        {"bankroll": "12.500"},
        {"bets": ["10.000"]},
        {"bets": [{"main": 10, "pairs": "5.000"}]},
        {"rules": {"max_bet": "1.500"}},
        {"expect": {"net": "10.000"}},
    ):
        ran = with_file("replay", json.dumps(WIN | keys))
        assert ran.status == 1 and "ambiguous" in ran.err
    clear = {12.5: 22.5, "12.50": 22.5, "12,5": 22.5, "1,500": 1510, "1,234.50": 1244.5, "1.234,50": 1244.5}
    for typed, after in clear.items():
        assert with_file("replay", json.dumps(WIN | {"bankroll": typed})).lines[0]["bankroll"] == after


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_array_or_indented_objects_read_as_json_lines_do(with_file, encoding):
    meant = with_file("replay", f"{json.dumps(WIN)}\n" * 2)
    assert (meant.status, len(meant.lines)) == (0, 2)
    for text in (
        json.dumps([WIN, WIN]),
        json.dumps([WIN, WIN], indent=2),
        f"\n{json.dumps(WIN, indent=0)}\n" * 2,
        f"{json.dumps(WIN)},\n" * 2,
    ):
        assert with_file("replay", text.replace("\n", "\r\n").encode(encoding)) == meant
    assert with_file("odds --file", json.dumps([POSITION], indent=1)).lines[0]["best"] == "surrender"


@pytest.mark.parametrize("indent", [None, 2])
def test_comments_and_a_markdown_fence_are_passed_over(with_file, indent):
    text = json.dumps(WIN, indent=indent)
    assert with_file("replay", f"```json\n# mine\n{text}\n// more\n```\n") == with_file("replay", text)


def test_a_last_comma_and_an_empty_file_are_named(with_file):
    assert "remove the comma" in with_file("replay", '{"bets": [10], }').err
    assert "remove the comma" in with_file("odds --file", '{"player": ["T", 6,], "up": "T"}').err
    assert with_file("replay", "") == (0, "", "midnight21: the input is empty, so nothing was done\n")


def test_a_fault_in_an_array_is_said_once_with_its_line(with_file):
    good = json.dumps(WIN)
    for text, played, cause in (
        (f'[\n{good},\n{{\n"bets":\n}},\n{good}]', 2, "in line 5"),
        (f"[\n{good},\n", 1, "ends before its array"),
        (json.dumps([WIN], indent=2) + "\nthe end", 1, "one array of objects"),
        (json.dumps([1, 2, 3], indent=2), 0, "one array of objects"),
        (f'[{{"note": "{"x" * MAX_LINE}"}}, {good}]', 1, "longer than 1 MB"),
    ):
        ran = with_file("replay", text)
        assert (ran.status, sum("net" in line for line in ran.lines), ran.err.count("\n")) == (1, played, 1)
        assert cause in ran.err


def test_an_array_on_one_long_line_is_read_in_pieces(tmp_path):
    rounds = [{"note": "é" * 100_001}] * 12
    (tmp_path / "long.json").write_text(json.dumps(rounds, ensure_ascii=False), "utf-8")
    assert [record.read() for record in read_records(str(tmp_path / "long.json"))] == rounds


@pytest.mark.parametrize(("text", "encoding"), [("后屋", "gbk"), ("Łódź", "cp1250"), ("é", "cp1252")])
@pytest.mark.parametrize(("name", "line"), [("odds --file", POSITION), ("replay", WIN)])
def test_a_line_that_is_not_unicode_is_refused_with_the_cure(with_file, name, line, text, encoding):
    lines = (json.dumps(line | {"id": each}, ensure_ascii=False) for each in (text, "plain"))
    refused, answered = with_file(name, "\n".join(lines).encode(encoding)).lines
    assert "save the file as UTF-8" in refused["message"] and "error" not in answered


@pytest.mark.parametrize(("name", "line"), [("odds --file", POSITION), ("replay", WIN)])
def test_table_files_are_read_once_for_all_lines(with_file, tmp_path, monkeypatch, name, line):
    (tmp_path / "tables").mkdir()
    (tmp_path / "tables" / "a.toml").write_text("decks = 1")
    reads, read = [], catalogue.read_table
    monkeypatch.setattr(catalogue, "read_table", lambda file: reads.append(file) or read(file))
    lines = [line | {"table": table, "rules": {"spots": spots}} for table in "ab" for spots in (1, 2, 3)]
    ran = with_file(name, "\n".join(map(json.dumps, lines)))
    assert (["error" in answer for answer in ran.lines], len(reads)) == ([False] * 3 + [True] * 3, 1)


@pytest.mark.parametrize("broken", [False, True])
def test_a_tables_history_outlasts_its_file(command, tmp_path, broken):
    (tmp_path / "tables").mkdir()
    files = {tmp_path / "tables" / "a å.toml": "Back Room", tmp_path / "b.toml": "Attic"}
    with closing(Store.open(tmp_path)) as store:
        for file, name in files.items():
            file.write_text(f"name = '{name}'")
            play(sit(store, *catalogue.find_table(str(file), tmp_path), 1), 1)
            file.write_text("decks = 0") if broken else file.unlink()
    own, other = files
    spellings = {1: ["a å", "A Å.toml", "own:a å", "back room", own], 2: ["b", "Attic", other]}
    for number, names in spellings.items():
        for name in names:
            assert [line["id"] for line in command("history", "--table", name).lines] == [number], name
    assert command("history", "--table", "nowhere").status == 2
