import pytest

from game.rules import Rules, RulesError, make_rules
from game.tables.catalogue import rules_of, vary
from game.tables.file import read_table

KEYS = {
    "shoe": {"A": 8, "5": 0, "T": 12},
    "pays": [
        {"name": "Lucky #7", "each": "7", "adds": 1},
        {"name": "Long way round", "cards": "5+", "total": "19-21", "soft": False, "times": 1.125},
    ],
}
MEANT = make_rules(KEYS, Rules(name="mine"))

SECTIONS = """
[shoe]
A = 8
5 = 0
T = 12

[[pays]]
name = "Lucky #7"
each = "7"
adds = 1

[[pays]]
name = "Long way round"
cards = "5+"
total = "19-21"
soft = false
times = 1.125
"""
TYPED_SECTIONS = """
shoe = {}
pays = []
[ Shoe ]  # fewer tens
a: 8
5: "0"
10 = 12.0
[Pays]
Name: Lucky #7
EACH = 7
adds = 1,0
[[ PAYS ]]
name = “Long way round”
cards = 5+
total = 19 to 21
soft = No
times = 9/8
"""
INLINE = """
shoe.A = 8
shoe.5 = 0
shoe."T" = 12
pays = [  # in order
    { name = "Lucky #7", each = ["7"], adds = 1 },
    { name = 'Long way round', cards = "5+", total = "19-21", soft = false, times = 1.125 },
]
"""
TYPED_INLINE = """
Shoe: { a: 8, "5": 0,
        10 = 12, }
PAYS = [{Name = “Lucky #7”, each: 7, adds = 01},
  {name: Long way round, cards = 5+, total = 19–21,
   soft = False, times = 9:8}]
"""


@pytest.fixture
def read(tmp_path):
    def read(text):
        (tmp_path / "mine.toml").write_text(text, "utf-8")
        return read_table(tmp_path / "mine.toml")

    return read


@pytest.mark.parametrize("text", [SECTIONS, TYPED_SECTIONS, INLINE, TYPED_INLINE], ids=range(4))
def test_sections_and_inline_tables_read_the_same_however_they_are_typed(read, text):
    assert read(text) == MEANT


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (SECTIONS.replace("5 = 0", "5 = 65"), "line 4: shoe.5 cannot be 65"),
        (SECTIONS.replace("5 = 0", "X = 1"), "line 4: shoe: no such rank: 'X'"),
        (SECTIONS.replace("5 = 0", "a = 1"), "line 4: shoe.A is given twice"),
        (SECTIONS.replace("5 = 0", "A = 1"), "line 4: 'A' is given twice"),
        (SECTIONS.replace("soft", "sotf"), "line 16: pays, row 2: unknown key 'sotf'; the nearest is soft"),
        (
            SECTIONS.replace("soft", "double"),
            "line 16: pays, row 2: unknown key 'double'; the nearest is doubled",
        ),
        (SECTIONS.replace('"5+"', "many"), "line 14: pays, row 2: cards cannot be 'many'"),
        (SECTIONS.replace("adds = 1", ""), "line 7: pays, row 1: a row needs adds"),
        (SECTIONS + "times = 2", "line 18: 'times' is given twice"),
        (SECTIONS + "decks = 2", "line 18: 'decks' must come before the first section"),
        (SECTIONS + "[[pay]]", "line 18: a table file has no sections but [shoe] and [[pays]]"),
        (INLINE.replace('"5+"', "0"), "line 7: pays, row 2: cards cannot be 0"),
        (INLINE.replace("1 },", "1 }"), "line 5: syntax error"),
        (INLINE.rstrip("]\n"), "line 5: syntax error"),
        (INLINE + "decks = 9", "line 9: decks cannot be 9"),
        ("pays = [1]", "line 1: pays cannot be [1]"),
        ("shoe = { A = 8 } 5", "line 1: syntax error"),
        ("[[pays]]\nadds = 1\n" * 3000, "line 129: pays has 65 rows"),
        ("pays = [" + '\\"' * 30_000, "line 1: syntax error"),
    ],
    ids=lambda value: value[:30].strip(),
)
def test_a_fault_has_its_line(read, text, cause):
    with pytest.raises(RulesError) as refused:
        read(text)
    assert str(refused.value).startswith(cause)


def test_a_game_with_a_changed_shoe_and_pays_resumes_from_its_key():
    key, rules = vary("strip", Rules(), KEYS)
    assert rules_of(key, None) == rules
    assert vary("strip", Rules(), KEYS | {"shoe": "10=12, a=8, 5=0"})[0] == key
