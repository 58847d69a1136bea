"""How the language is chosen, and how each one writes numbers and plays `text`."""

import io
import plistlib
import signal
from datetime import date

import pytest

from game import words
from game.cli import main
from game.rules import RulesError, make_rules
from game.rules.errors import quote
from game.words.rule_names import decks_text


@pytest.fixture
def command(tmp_path, capsys, monkeypatch):
    def command(*args, typed=""):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        main([*args, "--data-dir", str(tmp_path)])
        return capsys.readouterr().out

    handler = signal.getsignal(signal.SIGTERM)
    yield command
    signal.signal(signal.SIGTERM, handler)


@pytest.mark.parametrize(
    ("environment", "code"),
    [
        ({"LANG": "de_AT.UTF-8"}, "de"),
        ({"LANG": "zh-Hans-CN"}, "zh"),
        ({"LANG": "de_DE", "LC_ALL": "sv_FI.UTF-8"}, "sv"),
        ({"LANG": "de_DE", "LANGUAGE": "fr:sv:de"}, "sv"),
        ({"LANG": "fr_FR.UTF-8"}, "en"),
        ({"LANG": "C"}, "en"),
    ],
)
def test_the_system_locale_chooses(monkeypatch, environment, code):
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    assert words.system_language() == code


@pytest.mark.parametrize(
    ("spelled", "code"),
    [("German_Germany", "de"), ("Swedish_Sweden", "sv"), ("Chinese (Simplified)_China", "zh"), (None, "en")],
)
def test_a_windows_locale_chooses(monkeypatch, spelled, code):
    monkeypatch.setattr("locale.getlocale", lambda: (spelled, None))
    assert words.system_language() == code


@pytest.mark.parametrize(("name", "code"), [("nb-NO", "en"), ("sv-SE", "sv"), ("zh-Hans-CN", "zh")])
def test_a_locale_that_python_cannot_parse_chooses(monkeypatch, name, code):
    monkeypatch.setattr("sys.platform", "win32")
    monkeypatch.setattr("locale._setlocale", lambda *_query: name)
    assert words.system_language() == code


def test_with_no_lang_the_window_asks_sdl(window, monkeypatch):
    preferred = [{"language": "nb", "country": "NO"}, {"language": "sv", "country": None}]
    monkeypatch.setattr("pygame.system.get_pref_locales", lambda: preferred)
    assert "Inställningar" in window(language="").texts


@pytest.mark.parametrize(
    ("saved", "code"),
    [(plistlib.dumps({"AppleLanguages": ["fr-CH", "de-CH"]}), "de"), (b"<?xml damaged", "en")],
)
def test_with_no_lang_a_mac_is_read_from_its_preferences(monkeypatch, tmp_path, saved, code):
    (tmp_path / "Library" / "Preferences").mkdir(parents=True)
    (tmp_path / "Library" / "Preferences" / ".GlobalPreferences.plist").write_bytes(saved)
    monkeypatch.setattr("pathlib.Path.home", lambda: tmp_path)
    monkeypatch.setattr("locale.getlocale", lambda: (None, None))
    monkeypatch.setattr("sys.platform", "darwin")
    assert words.system_language() == code


def test_lang_comes_before_the_locale_in_text(command, monkeypatch):
    monkeypatch.setenv("LANG", "sv_SE.UTF-8")
    assert "Välkommen" in command("text")
    assert "Willkommen" in command("text", "--lang", "de")


def test_lang_comes_before_the_locale_in_the_window(window, monkeypatch):
    monkeypatch.setenv("LANG", "sv_SE.UTF-8")
    assert "Inställningar" in window(language="").texts
    assert "Einstellungen" in window(language="de").texts


@pytest.mark.parametrize(
    ("code", "written"),
    [
        ("en", ["−1,234,567.50", "12.5%", "×2.5", "2026-12-24", "1 deck", "6 decks"]),
        ("de", ["−1.234.567,50", "12,5\xa0%", "×2,5", "24.12.2026", "1 Deck", "6 Decks"]),
        ("sv", ["−1\xa0234\xa0567,50", "12,5\xa0%", "×2,5", "2026-12-24", "1 lek", "6 lekar"]),
        ("zh", ["−1,234,567.50", "12.5%", "×2.5", "2026/12/24", "1 副牌", "6 副牌"]),
    ],
)
def test_numbers_dates_and_plurals(code, written):
    words.set_language(code)
    figures = (
        words.chips(-123456750),
        words.percent(0.125, 1),
        words.times(2.5),
        words.day(date(2026, 12, 24)),
    )
    assert [*figures, *(decks_text(make_rules({"decks": n})) for n in (1, 6))] == written


@pytest.mark.parametrize(
    ("code", "bet", "stand", "told"),
    [
        ("en", "1,000", "stand", ["10 of spades", "You win 1,000."]),
        ("de", "1.000", "Halten", ["Pik-10", "Du gewinnst 1.000."]),
        ("sv", "1 000", "stanna", ["spader 10", "Du vinner 1\xa0000."]),
        ("zh", "1,000", "停牌", ["黑桃10", "你赢了 1,000。"]),
    ],
)
def test_text_takes_a_bet_as_it_writes_it_and_a_move_by_key_or_name(command, code, bet, stand, told):
    table = "--set", "max_bet=5000", "--set", "bankroll=9000", "--cards", "TS 9H KD 8C"
    for move in ("s", stand):
        out = command("text", "--lang", code, *table, typed=f"{bet}\n{move}\nn\n")
        assert [text for text in told if text not in out] == []


def test_an_error_is_translated_throughout():
    words.set_language("de")
    with pytest.raises(RulesError) as raised:
        make_rules({"charlie": 2})
    assert words.explain(raised.value).endswith("erlaubt: 0 oder eine ganze Zahl von 5 bis 8")
    assert str(raised.value).endswith("allowed: 0, or a whole number from 5 to 8")


def test_json_stays_english(command, tmp_path):
    (tmp_path / "tables").mkdir()
    (tmp_path / "tables" / "bad.toml").write_text("decks = 0")
    rounds = tmp_path / "rounds.jsonl"
    rounds.write_text('{"table": "bad", "cards": "", "bets": [5]}\n{"rules": 5}\n')
    for args in (("tables", "--json"), ("replay", str(rounds))):
        english = command(*args, "--lang", "en")
        assert "allowed: a whole number" in english
        assert command(*args, "--lang", "de") == english


def test_a_huge_amount_keeps_every_digit():
    assert words.chips(10**32 + 150).replace(",", "") == f"{10**30 + 1}.50"
    assert words.number(-(10**30) - 1).replace(",", "") == f"−{10**30 + 1}"


def test_a_quoted_name_keeps_a_joined_emoji_whole_and_escapes_control_characters():
    family = "\U0001f468\u200d\U0001f469\u200d\U0001f467"
    assert quote(family) == f"'{family}'" and quote("a" * 36 + family + "bbb") == "'" + "a" * 36 + "…"
    assert quote("a\x1b\n") == "'a\\x1b\\n'"
