"""The examples in the pages on the rules, the tables and the commands."""

import doctest
import json
import re

from game.rules import Rules, make_rules
from game.rules.table_rules import KEYS
from game.tables.catalogue import find_table
from tests.store.playing import ROOT


def page(name):
    return (ROOT / "docs" / f"{name}.md").read_text("utf-8")


def blocks(name, language):
    return re.findall(f"```{language}\n(.*?)```", page(name), re.DOTALL)


def test_the_python_example():
    failed, tried = doctest.testfile(str(ROOT / "docs" / "rules.md"), module_relative=False, encoding="utf-8")
    assert (failed, tried) == (0, 6)


def test_the_clean_table_and_the_typed_one_are_the_same(tmp_path):
    read = []
    for text in blocks("tables", "toml"):
        (tmp_path / "mine.toml").write_text(text, "utf-8")
        read.append(find_table(str(tmp_path / "mine.toml"), None))
    assert read[0] == read[-1]


def test_every_key_is_listed_with_its_default():
    section = page("tables").split("## Keys\n")[1].split("##")[0]
    defaults = dict(re.findall(r"^\| `(\w+)` \| `?(.+?)`? \|", section, re.MULTILINE))
    assert list(defaults) == list(KEYS)
    assert make_rules(defaults | {"name": "Strip"}) == Rules()


def test_the_replay_example(command, tmp_path):
    given, result, _of_the_tour = blocks("commands", "json")
    (tmp_path / "round.jsonl").write_text(given)
    assert command("replay", tmp_path / "round.jsonl").lines == [json.loads(result)]


def test_the_replay_example_of_the_tour(command, tmp_path):
    (tmp_path / "round.json").write_text(blocks("commands", "json")[2], "utf-8")
    ran = command("replay", tmp_path / "round.json")
    assert (ran.status, ran.lines[0]["sleeve"]) == (0, {"card": "AH", "replaced": "6D"})
