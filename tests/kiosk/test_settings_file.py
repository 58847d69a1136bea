import tomllib
from contextlib import closing
from dataclasses import fields

import pytest

from game.cabinet import choices
from game.cabinet.cabinet import Ledger, Options
from game.cabinet.pin import Pin
from game.cabinet.settings_file import NAME, CabinetSettings, read_settings
from game.cabinet.settings_keys import keys_for
from game.cli import main
from game.modes.calendar import Calendar
from game.rules import InputError
from game.screens.registry import cabinet_modes
from game.settings import Settings
from game.store import Store
from tests.kiosk.panel import BUTTON_1, BUTTON_2, COIN, ledger

OPTIONS = Options(
    coins_per_credit=3,
    modes="casino",
    tables_off=["strip"],
    blocked=["1E5", "BAD"],
    venue='Zum "Löwen" #1 \\ 酒吧',
    venue_line="=1+1 {x}",
    coin_cents=29,
    close_quits=True,
)
SETTINGS = Settings(music=2, language="sv", bindings={"cabinet": {"coin": ["joy:b11"]}, "desktop": {}})


def settings(folder, *flags):
    return main(["settings", *map(str, flags), "--data-dir", str(folder), "--lang", "en"])


def test_a_second_cabinet_takes_every_setting_and_keeps_its_own_pin_and_meters(tmp_path):
    first, second, file = tmp_path / "first", tmp_path / "second", tmp_path / "bar.toml"
    with closing(Store.open(first)) as store:
        for each in OPTIONS, SETTINGS, Calendar(6), Pin("5a17", "d16e57"), Ledger(credits=4321):
            each.put(store)
    with closing(Store.open(second)) as store:
        Pin("00", "11").put(store)
        Ledger(credits=1).put(store)
    assert settings(first, "--export", file) == settings(second, "--import", file) == 0
    text = file.read_text("utf-8")
    assert tomllib.loads(text)["venue"] == OPTIONS.venue
    assert not any(secret in text for secret in ("5a17", "d16e57", "4321"))
    store = Store.read_only(second)
    assert (Options.load(store), Settings.load(store), Calendar.load(store)) == (
        OPTIONS,
        SETTINGS,
        Calendar(6),
    )
    assert (Pin.load(store), Ledger.load(store)) == (Pin("00", "11"), Ledger(credits=1))
    assert settings(first, "--export", first / "save.sqlite3") == 2
    assert Ledger.load(Store.read_only(first)).credits == 4321


def test_the_file_has_every_option_and_every_game():
    assert {each.name for each in fields(Options)} - set(keys_for([])) == {"coin_cents"}
    assert set(choices.GAMES) == {"both", *(mode.name for mode in cabinet_modes())}


def test_a_file_is_read_as_people_type_and_save_it(tmp_path):
    typed = (
        "Venue: Café Nord\r\nCoin value = 0,50\r\nday-ends = 06:00\r\nblocked = abc, x1z\r\nmodes = “Tour”"
    )
    for encoding in "utf-8-sig", "utf-16", "utf-32":
        (tmp_path / NAME).write_bytes(typed.encode(encoding))
        read = read_settings(tmp_path / NAME, tmp_path)
        assert list(read.values()) == ["Café Nord", 50, 6, ["ABC", "X1Z"], "tour"]


@pytest.mark.parametrize(("venue", "encoding"), [("Café", "cp1252"), ("Győr", "cp1250"), ("Şişli", "cp1254")])
def test_a_file_that_is_not_unicode_is_refused_and_can_be_exported_over(tmp_path, capsys, venue, encoding):
    file = tmp_path / NAME
    Store.open(tmp_path).close()
    settings(tmp_path, "--export", file)
    file.write_text(file.read_text("utf-8").replace('venue = ""', f'venue = "{venue}"'), encoding)
    assert settings(tmp_path, "--import", file) == 2
    assert "save the file as UTF-8" in capsys.readouterr().err
    assert settings(tmp_path, "--export", file) == 0


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("coins_per_credit = 11", "0 to 10"),
        ("coins_per_credit = true", "0 to 10"),
        ("coin_value = 1.000", "ambiguous"),
        ("coin_value = -1", "two decimals"),
        ("coin_valu = 1", "the nearest is coin_value"),
        ("pin = 1234", "unknown key 'pin'"),
        ("music = 2", "given twice"),
        ("venue = Bar #1", "in quotes"),
        (f'venue = "{"x" * 61}"', "60 characters"),
        ('blocked = ["AB"]', "three letters"),
        ('tables_off = ["own:mine"]', "no table 'own:mine'"),
        ('cabinet_controls = {hit = ["joy:x+"]}', "joy:b0"),
        ('cabinet_controls = {hit = ["scan:34"]}', "given twice"),
        ('venue = "open', "syntax error"),
    ],
)
def test_a_fault_is_refused_with_its_line(tmp_path, line, cause):
    (tmp_path / NAME).write_text(f"music = 1\n{line}\n")
    with pytest.raises(InputError, match=f"line 2: .*{cause}"):
        read_settings(tmp_path / NAME, tmp_path)


def test_a_bad_or_empty_file_changes_nothing(tmp_path, capsys):
    for text in "music = 1\nmodes = poker", "# nothing":
        (tmp_path / NAME).write_text(text)
        assert settings(tmp_path, "--import", tmp_path / NAME) == 2
        assert "nothing was imported" in capsys.readouterr().err
    assert Settings.load(Store.read_only(tmp_path)) == Settings()


def test_the_menu_exports_and_imports_by_stick(cabinet, tmp_path):
    game, file = cabinet(coins_per_credit=1), tmp_path / NAME
    game.press("f2", "right", *["down"] * 6, BUTTON_1, "right", BUTTON_1)
    assert file.read_text() == CabinetSettings.load(game.navigator.store, tmp_path).as_toml()
    file.write_text("coins_per_credit = 2\nmusic = 11")
    game.press("right", BUTTON_1, "right", BUTTON_1)
    assert "line 2" in " ".join(game.texts) and Options.load(game.navigator.store).coins_per_credit == 1
    file.write_text("coins_per_credit = 2\nmusic = 1")
    game.press(BUTTON_1, "right", BUTTON_1, BUTTON_2, BUTTON_2, COIN)
    assert (ledger(game).credits, ledger(game).coins, game.stage.settings.music) == (0, 1, 1)
