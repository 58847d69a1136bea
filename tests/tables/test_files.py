import os
from fractions import Fraction

import pytest

from game.rules import Rules, RulesError
from game.tables.catalogue import built_in, find_table, list_tables, named_table, rules_of, vary

CLEAN = 'name = "Café"\ndecks = 2\nblackjack_pays = "6:5"\nresplit_aces = true\ndouble_on = "9-11"\n'
MEANT = Rules(name="Café", decks=2, blackjack_pays=Fraction(6, 5), resplit_aces=True, double_on="9-11")


@pytest.fixture
def read(tmp_path):
    def read(content):
        (tmp_path / "mine.toml").write_bytes(content if isinstance(content, bytes) else content.encode())
        return find_table(str(tmp_path / "mine.toml"), None)[1]

    return read


def test_the_built_in_tables_differ_from_the_defaults_as_documented():
    plain = {"spots": 1, "double_on": "none", "max_hands": 1, "surrender": False}
    plain |= {"insurance": False, "side_bets": False}
    one_deck = {**plain, "decks": 1, "shuffle": "every-round"}
    stockholm = {**one_deck, "hole_card": "none", "blackjack": "none"}
    expected = {
        "strip": {},
        "downtown": {"decks": 2, "dealer_hits_soft_17": True},
        "single-deck": {"decks": 1, "penetration": 0.6, "dealer_hits_soft_17": True}
        | {"double_after_split": False, "surrender": False, "side_bets": False},
        "monte-carlo": {"hole_card": "none", "double_on": "9-11", "max_hands": 2, "surrender": False},
        "riverboat": {"decks": 8, "dealer_hits_soft_17": True, "blackjack_pays": Fraction(6, 5)}
        | {"surrender": False},
        "macau": {"hole_card": "none", "surrender": False}
        | {"early_surrender": "not-ace", "original_bets_only": True},
        "double-exposure": {"decks": 8, "hole_card": "face-up", "ties": "dealer", "dealer_hits_soft_17": True}
        | {"blackjack_pays": 1, "max_hands": 2, "surrender": False, "insurance": False},
        "seville": {"dealer_hits_soft_17": True, "shoe": (("T", 0),), "side_bets": False, "rescue": True}
        | {"twenty_one_wins": True, "blackjack_ties": "player", "double_after_hit": True}
        | {"resplit_aces": True, "hit_split_aces": True, "pays": built_in()["seville"].pays},
        "on-the-house": {"name": "On the House", "dealer_hits_soft_17": True, "dealer_22": "push"}
        | {"free_doubles": True, "free_splits": "not-tens", "resplit_aces": True, "surrender": False},
        "switchback": {"dealer_hits_soft_17": True, "dealer_22": "push", "switch": True, "spots": 2}
        | {"blackjack_pays": 1, "surrender": False},
        "vienna": {**plain, "shuffle": "every-card", "hole_card": "none", "max_cards": 10}
        | {"dealer_blackjack_takes": Fraction(3, 2), "bankroll": 100, "max_bet": 50, "goal": 200},
        "stockholm": stockholm,
        "stockholm-pips": {**stockholm, "card_values": "pips"},
        "shanghai": {**one_deck, "hole_card": "face-up", "blackjack": "player", "blackjack_pays": 1},
    }
    assert list(built_in().items())[: len(expected)] == [
        (key, Rules(**{"name": key.replace("-", " ").title()} | keys)) for key, keys in expected.items()
    ]


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-be"]
)
def test_a_file_reads_the_same_however_it_was_saved(read, encoding, ending):
    assert read(CLEAN.replace("\n", ending).encode(encoding)) == MEANT


@pytest.mark.parametrize(
    "typed",
    [
        'NAME = "Café"\nDecks = "2"\nBlackjack-Pays = "6 to 5"\nresplit-aces = True\nDouble_On = "9-11"',
        "name = Café\ndecks = 02\nblackjack pays = 6:5 # mean\nresplit aces = yes\ndouble on = 9-11",
        "name = “Café”\ndecks=2.0\nblackjack_pays=1.2\n\tresplit_aces\xa0= ON\ndouble_on = ‘9 to 11’",
        "name: Café\ndecks: 2\nblackjack_pays: 6/5\nresplit_aces: TRUE\ndouble_on: '9–11'\n\x1a",
    ],
)
def test_a_file_reads_the_same_however_it_was_typed(read, typed):
    assert read(typed) == MEANT


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("decks = 2\n\nsurender = no", "line 3: unknown key 'surender'; the nearest is surrender"),
        ("# mine\nDecks = 9", "line 2: decks cannot be 9; allowed: a whole number from 1 to 8"),
        ("max_bet = 1.000", "line 1: max_bet cannot be '1.000'"),
        ("spots = 1\ndecks 6\nsurrender = no", "line 2: syntax error in 'decks 6'"),
        ('spots = 1\nname = "open\n', "line 2: syntax error"),
        ("name = 'open\n\nspots = 1\n", "line 1: syntax error"),
        ("decks =", "line 1: syntax error"),
        ("decks = 2\ndecks = 3", "line 2: 'decks' is given twice"),
        ("decks = 2\nDECKS = 3", "decks is given twice"),
        ("[table]\ndecks = 2", "line 1: a table file has no sections"),
        ("hole_card = none\nsurrender = yes", "surrender = true contradicts hole_card = none"),
        ("decks = " + "[" * 5000, "syntax error"),
        ("decks = " + "9" * 5000, "decks cannot be"),
        ("a" + " " * 60_000 + "b", "line 1: syntax error"),
        ("#" * 65_537, "larger than 64 KB"),
        (bytes(range(256)), "save the file as UTF-8"),
    ],
    ids=lambda value: repr(value[:24]),
)
def test_a_fault_is_one_line_with_the_file_and_the_cause(read, content, cause):
    with pytest.raises(RulesError, match=r"mine\.toml: ") as refused:
        read(content)
    assert cause in str(refused.value)
    assert str(refused.value).isprintable()


def test_a_name_is_the_files_by_default_and_only_ever_text(read):
    assert read("").name == "mine"
    assert read("name = 'Cafe\u0301'").name == "Café"
    assert read(r'name = "\u001b[31m../{a}\n\u202eb"').name == "[31m../{a} b"


def test_own_tables_are_listed_last_and_a_broken_one_with_its_cause(tmp_path):
    folder = tmp_path / "tables"
    (folder / "folder.toml").mkdir(parents=True)
    for name, text in {
        "Good.TOML": CLEAN,
        "bad.toml": "decks = 0",
        "strip.toml": "",
        "._x.toml": "?",
    }.items():
        (folder / name).write_text(text, "utf-8")
    bad, not_a_file, good, strip = list_tables(tmp_path)[len(built_in()) :]
    assert (bad.rules, not_a_file.rules, good.rules, strip.key) == (None, None, MEANT, "own:strip")
    assert "decks cannot be 0" in bad.problem
    for name in "good", "CAFÉ", "own:Good", "Good.toml", str(folder / "Good.TOML"):
        assert find_table(name, tmp_path) == ("own:Good", MEANT)
    assert find_table("strip", tmp_path) == ("strip", Rules())
    with pytest.raises(RulesError, match="bad: line 1: decks"):
        find_table("bad", tmp_path)


def test_a_table_is_found_by_any_spelling_or_refused_with_the_nearest(tmp_path):
    assert {find_table(name, None)[0] for name in ("Monte Carlo", "MONTE_CARLO")} == {"monte-carlo"}
    with pytest.raises(RulesError, match="the nearest is vienna"):
        find_table("viena", None)
    with pytest.raises(RulesError, match=r"absent\.toml: cannot be read"):
        find_table(str(tmp_path / "absent.toml"), None)
    (tmp_path / "there.toml").touch()
    with pytest.raises(RulesError, match="no such table"):
        named_table(str(tmp_path / "there.toml"), tmp_path)


def test_a_key_stands_for_one_file_and_one_set_of_changes(tmp_path, monkeypatch):
    files = [tmp_path / folder / "50% å.toml" for folder in "ab"]
    for file in files:
        file.parent.mkdir()
        file.write_text("decks = 2")
    keys = [find_table(str(file), None)[0] for file in files]
    files[0].write_text("name = 'Edited'")
    monkeypatch.chdir(files[0].parent)
    assert find_table(os.path.join(".", files[0].name), None)[0] == keys[0] != keys[1]
    key, rules = vary("strip", Rules(), {"Decks": "2", "blackjack_pays": "1.2", "name": "a&b?"})
    assert vary("strip", Rules(), {"name": "a&b?", "blackjack-pays": "6:5", "decks": 2})[0] == key != "strip"
    assert (rules_of(key, None), rules_of(keys[0], None).name) == (rules, "Edited")


def test_a_file_may_be_written_in_abbreviations(read):
    assert read("name: Café\ndecks: DD\nBJ = 6to5\nRSA = yes\ndouble = D9\nS17 = true") == MEANT
    assert read("min = 2000\nbankroll = 10k").min_bet == 2000


def test_the_same_rules_have_the_same_key_however_they_are_spelled():
    released = "strip?blackjack_pays=6%3A5&dealer_hits_soft_17=True&decks=2"
    for changes in {"S17": "no", "decks": "DD", "BJ": "6to5"}, {"rules": "H17 2D 6:5"}:
        key, rules = vary("strip", Rules(), changes)
        assert (key, rules_of(key, None)) == (released, rules)
    key, rules = vary("strip", Rules(), {"pen": "5/6"})
    assert rules_of(key, None) == rules


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        *((name, name) for name in ("Table #3", "Table#3", "C# Club", "#1 Table", "21 #3", "Room #2 (VIP)")),
        ("Table #3  # the quiet one", "Table #3"),
        ("Back Room # the quiet one", "Back Room"),
        ('"Table #A" #mine', "Table #A"),
        ('"""Two\nlines"""', "Two lines"),
    ],
)
def test_a_name_keeps_its_hash(read, typed, name):
    assert read(f"name = {typed}\ndecks = 2 #3") == Rules(name=name, decks=2)


@pytest.mark.parametrize("typed", ["Table #A", "Table # 3", "Table # B", "#winning"])
def test_a_hash_that_may_be_either_is_refused(read, typed):
    with pytest.raises(RulesError, match=r"line 1: # may be part of the name .* in quotes"):
        read(f"name = {typed}")


FOREIGN = {
    "gbk": "后屋 上海 VIP厅 VIP室 贵宾厅 二十一点 桌 客厅 澳门3号",
    "big5": "後屋 台北 貴賓廳",
    "shift_jis": "カジノ 東京 大阪 卓 奥の部屋 表 ソファ",
    "euc_kr": "서울 카지노",
    "cp1251": "Стол Казино Москва Роса Да VIP-зал",
    "koi8_r": "Стол казино",
    "cp1253": "Αθήνα",
    "cp1255": "שולחן",
    "cp1256": "طاولة",
    "cp874": "โต๊ะ",
    "cp1250": "Łódź Główna Złota Gdańsk Plzeň Győr",
    "cp1252": "Café £5–£50",
    "cp1254": "Şişli Beyoğlu",
    "cp850": "Größe Café",
    "mac_roman": "Café Größe",
}


@pytest.mark.parametrize("encoding", FOREIGN)
def test_another_encoding_is_refused_with_its_line_and_read_once_saved_as_utf_8(read, encoding):
    for name in FOREIGN[encoding].split():
        for line in f'name = "{name}"', f"name = {name}", f"# {name}":
            with pytest.raises(RulesError, match=r"line 2: .* save the file as UTF-8"):
                read(f"decks = 2\r\n{line}\r\n".encode(encoding))
        assert read(f'name = "{name}"').name == name


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_a_file_that_ends_inside_a_character_is_refused(read, encoding):
    with pytest.raises(RulesError, match=r"line 2: .* save the file as UTF-8"):
        read("decks = 2\nname = Café".encode(encoding)[:-1])


@pytest.mark.parametrize(
    "content",
    [
        "a." * 30_000 + "a=1",
        "[" + "a." * 30_000 + "a]",
        '"=#".' * 10_000 + "a=1",
        "a . " * 15_000,
        "a = " + "{a=" * 15_000,
        "a = " + "[\n" * 30_000,
    ],
    ids=lambda content: repr(content[:12]),
)
def test_deep_nesting_is_refused_by_its_limit(read, content):
    with pytest.raises(RulesError, match=r"line 1: .*nested more than 8 levels"):
        read(content)
