"""The files that the editor writes."""

import errno
import os
import random
import tomllib

import pytest

from game.rules import InputError, Rules, RulesError, make_rules
from game.tables import own
from game.tables.catalogue import built_in, list_tables, rules_of
from game.tables.file import read_table

SEVENS, LONG = {"name": "Sevens", "each": "7", "adds": 1}, {"name": "Long", "cards": "5+", "times": 1.5}
TIDY = """# My game
decks = 2  # as in Reno
name = 'Back # Room'

# They are mean here.
blackjack_pays = "6:5"
charlie = 5

[shoe]  # thinned
ten = 0  # Spanish

# Friday only
[[pays]]
name = "Sevens"
each = "7"
adds = 1  # each

[[pays]]  # the long one
name = "Long"
cards = "5+"
times = 1.5
# The end
"""
LOOSE = """# Café rules
Name: “Joe's” # it's "his"
RULES = 2D H17 DAS  # from the sign
Blackjack pays = 6 to 5
shoe.A = 12 # rich
shoe.5 = 0
pays = [  # extras
  { name = "No. #1", each = 7, adds = 1 },  # first
  # between
  { name = Long, cards = 5+, times = 1.5 },
]
"""


def edited(folder, data, **changes):
    """The file's bytes after these changes, which it must read back with."""
    file = folder / "tables" / "Mine.toml"
    file.parent.mkdir(exist_ok=True)
    file.write_bytes(data.encode() if isinstance(data, str) else data)
    rules = make_rules(changes, read_table(file))
    assert own.update(folder, "own:Mine", rules) == "own:Mine"
    assert read_table(file) == rules and os.listdir(file.parent) == ["Mine.toml"]
    return file.read_bytes()


def test_a_new_file_has_only_the_keys_that_differ(tmp_path):
    rules = make_rules({"name": "Spanish", "decks": 8, "shoe": {"T": 0}, "pays": [SEVENS, LONG]})
    assert own.create(tmp_path, rules) == "own:spanish"
    assert (tmp_path / "tables" / "spanish.toml").read_text() == (
        'name = "Spanish"\ndecks = 8\nside_bets = false\nshoe = { T = 0 }\n\n'
        '[[pays]]\nname = "Sevens"\neach = "7"\nadds = 1\n\n'
        '[[pays]]\nname = "Long"\ncards = "5+"\ntimes = 1.5\n'
    )


def test_every_built_in_table_can_be_copied(tmp_path):
    for key, rules in built_in().items():
        copy = own.create(tmp_path, rules)
        assert copy != f"own:{key}" and rules_of(copy, tmp_path) == rules


def test_any_name_gives_a_safe_file_of_its_own(tmp_path):
    names = [
        "../../up",
        "a/b\\c",
        'say "hi"',
        "...",
        ".hidden",
        "CON",
        "com¹",
        "nul.txt",
        "Mine",
        "MINE",
        "Mine",
    ]
    names += ["x" * 60, "午夜" * 30, "🂡", "{0} # [x]", "a:b*?<>|", "1.000", "true"]
    keys = [own.create(tmp_path, Rules(name=name)) for name in names]
    assert [rules_of(key, tmp_path).name for key in keys] == names
    stems = [file.stem for file in tmp_path.rglob("*") if file.is_file()]
    assert len({stem.casefold() for stem in stems}) == len(names) == len(os.listdir(tmp_path / "tables"))
    assert all(stem.replace("-", "").isalnum() and stem not in ("con", "nul", "com1") for stem in stems)


def test_a_change_touches_only_its_own_lines(tmp_path):
    pays = [{**SEVENS, "adds": 2, "soft": False}, LONG, {"name": "New", "times": 2}]
    text = edited(tmp_path, TIDY, decks=6, charlie=0, spots=1, shoe={"T": 4, "A": 9}, pays=pays).decode()
    assert text == (
        TIDY.replace("decks = 2", "decks = 6")
        .replace("charlie = 5", "side_bets = false\nspots = 1")
        .replace("ten = 0  # Spanish", "T = 4  # Spanish\nA = 9")
        .replace("adds = 1  # each", "adds = 2  # each\nsoft = false")
        + '\n[[pays]]\nname = "New"\ntimes = 2\n'
    )
    assert tomllib.loads(text)["decks"] == 6


def test_removing_a_row_leaves_the_next_its_own_comments(tmp_path):
    text = edited(tmp_path, TIDY, pays=[{**LONG, "times": 3}]).decode()
    assert (
        "Sevens" not in text and '[[pays]]  # the long one\nname = "Long"\ncards = "5+"\ntimes = 3\n' in text
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
def test_loose_spellings_and_other_encodings_keep_their_comments(tmp_path, encoding):
    data = LOOSE.replace("\n", "\r\n").encode(encoding)
    text = edited(tmp_path, data, name="午夜", decks=4).decode()
    assert text.startswith('# Café rules\r\nname = "午夜" # it\'s "his"\r\ndecks = 4  # from the sign\r\n')
    assert LOOSE[LOOSE.index("Blackjack") :].replace("\n", "\r\n") in text


def test_a_markdown_fence_is_passed_over_and_kept(tmp_path):
    text = edited(tmp_path, "```toml\ndecks = 2\n```\n", decks=4, charlie=6)
    assert text == b"```toml\ndecks = 4\ncharlie = 6\n```\n"


@pytest.mark.parametrize(
    "start", [TIDY, LOOSE, "", "pays = []\nshoe = {}\n[[pays]]\ntimes = 2\n[shoe]\nA = 1"]
)
def test_random_edits_read_back_and_lose_no_comment(tmp_path, start):
    rng, text = random.Random(1), start
    comments = [
        line[line.rindex("# ") :] for line in start.splitlines() if "# " in line and "Room" not in line
    ]
    rows = [SEVENS, LONG, {"adds": 0}, {**LONG, "times": 1, "adds": "1:3"}, {**SEVENS, "dealer": "bust"}]
    for turn in range(32):
        choices = {
            "name": rng.choice(["a # b", "Mine", "Strip", '"q"']),
            "decks": rng.choice([2, 6]),
            "hole_card": rng.choice(["none", "face-down"]),
            "shoe": {rank: rng.randrange(9) for rank in rng.sample("AT5", rng.randrange(3))},
            "pays": rng.choices(rows, k=rng.randrange(4)),
        }
        changes = dict(rng.sample(list(choices.items()), 2))
        text = edited(tmp_path, text if turn % 4 else start, **changes).decode()
        assert all(comment in text for comment in comments)


def test_a_full_disk_changes_nothing(tmp_path, monkeypatch):
    def full(_file):
        raise OSError(errno.ENOSPC, "No space left on device")

    key = own.create(tmp_path, Rules(name="Mine"))
    monkeypatch.setattr(own.os, "fsync", full)
    with pytest.raises(InputError, match="No space left"):
        own.update(tmp_path, key, Rules(name="Other"))
    with pytest.raises(InputError, match="No space left"):
        own.create(tmp_path, Rules(name="Other"))
    assert os.listdir(tmp_path / "tables") == ["mine.toml"] and rules_of(key, tmp_path).name == "Mine"


def test_a_file_that_broke_meanwhile_is_not_overwritten_but_can_be_deleted(tmp_path):
    key = own.create(tmp_path, Rules(name="Mine"))
    (tmp_path / "tables" / "mine.toml").write_text("dekcs = 2")
    with pytest.raises(RulesError, match="dekcs"):
        own.update(tmp_path, key, Rules(name="Other"))
    own.delete(tmp_path, key)
    assert len(list_tables(tmp_path)) == len(built_in())
