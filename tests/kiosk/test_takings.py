import csv
import io
import json
import shutil
from contextlib import closing
from datetime import datetime, timedelta

import pytest

from game.cabinet.cabinet import Cabinet, Ledger, Options
from game.cli import main
from game.modes import calendar
from game.modes.calendar import Calendar
from game.store import Store
from tests.kiosk.panel import BUTTON_1, BUTTON_2, COIN, LOW, START, attracting, deal, ledger, meters
from tests.store.playing import FIXTURES

HOSTILE = '=HYPERLINK("x");[red]:smile:\x1b[2J'


def coins_by_day(cabinet):
    return {str(day.date): day.reading("coins_in") for day in cabinet.ledger.days(cabinet.store)}


def drop_coins(cabinet, clock, *times):
    for each in times:
        clock(each)
        cabinet.insert_coin()


def test_a_day_ends_at_the_operators_hour_and_a_clock_set_back_adds_to_its_day(clock):
    store = Store()
    Calendar(day_ends=6).save(store)
    clock("2026-05-01 20:00")
    cabinet = Cabinet(store, None)
    drop_coins(cabinet, clock, "2026-05-01 23:59", "2026-05-02 05:59", "2026-05-02 06:00")
    assert coins_by_day(cabinet) == {"2026-05-01": 2, "2026-05-02": 1}
    drop_coins(cabinet, clock, "2026-05-01 12:00", "1970-01-01 00:00", "2026-05-02 12:00")
    assert coins_by_day(cabinet) == {"1969-12-31": 1, "2026-05-01": 3, "2026-05-02": 2}


def test_weeks_switched_off_leave_no_days_and_a_power_cut_loses_no_coin(clock):
    store = Store()
    clock("2026-05-01 20:00")
    Cabinet(store, None).insert_coin()
    clock("2026-06-20 20:00")
    cabinet = Cabinet(store, None)
    assert coins_by_day(cabinet) == {"2026-05-01": 1, "2026-06-20": 0}
    assert [day.reading("recoveries") for day in cabinet.ledger.days(store)] == [0, 1]


@pytest.mark.parametrize(
    ("change", "shift", "hours"), [("2026-03-29 02:00", 1, 23), ("2026-10-25 03:00", -1, 25)]
)
def test_a_day_follows_the_wall_clock_through_daylight_saving(monkeypatch, change, shift, hours):
    change = datetime.fromisoformat(change)
    began = change.replace(hour=4) - timedelta(days=1)
    times = [began + timedelta(hours=hour) for hour in range(30)]
    times = [time + timedelta(hours=shift) if time >= change else time for time in times]
    monkeypatch.setattr(calendar, "now", lambda: times[0])
    cabinet = Cabinet(Store(), None)
    while times:
        cabinet.insert_coin()
        times.pop(0)
    assert list(coins_by_day(cabinet).values()) == [hours, 30 - hours]


@pytest.fixture
def audit(tmp_path, clock, capsys):
    """Of a cabinet that took seven coins before it kept days, and whose coin then went up in value."""
    with closing(Store.open(tmp_path)) as store:
        Options(coins_per_credit=2, coin_cents=10, venue=HOSTILE).save(store)
        Ledger(lifetime={"coins_in": 7}, since_cleared={"coins_in": 7}).save(store)
        clock("2026-05-01 20:00")
        cabinet = Cabinet(store, None)
        drop_coins(cabinet, clock, *["2026-05-01 21:00"] * 3)
        cabinet.clear_meters()
        cabinet.options.coin_cents = 200
        drop_coins(cabinet, clock, "2026-05-02 21:00")

    def run(*flags):
        assert main(["audit", *flags, "--data-dir", str(tmp_path), "--lang", "en"]) == 0
        return capsys.readouterr().out

    return run


def test_audit_by_day_balances_with_the_meters_and_dates_a_clearing(audit):
    read = json.loads(audit("--by-day", "--json"))
    days = [(day["day"], day["coins_in"], day["takings_cents"]) for day in read["days"]]
    assert days == [("2026-05-01", 3, 30), ("2026-05-02", 1, 200)]
    assert (read["coins_in"], read["undated_coins"], read["since_cleared"]["coins_in"]) == (11, 7, 1)
    (clearing,) = read["clearings"]
    assert (clearing["time"], clearing["readings"]["coins_in"]) == ("2026-05-01T21:00:00", 10)
    assert read["venue"] == HOSTILE
    lines = [" ".join(line.split()) for line in audit("--by-day").splitlines()]
    assert lines[0] == HOSTILE.replace("\x1b", "")
    assert lines[-3:] == [
        "Total 4 2.30 0 0 0",
        "Coins from before the first day: 7",
        "Meters cleared 2026-05-01 21:00. Coins: 10, takings: 0.30",
    ]
    assert audit().splitlines()[-2:] == ["Credits waiting: 2", lines[-1]]


def test_audit_as_csv_keeps_the_venue_as_text(audit):
    first, second = csv.DictReader(io.StringIO(audit("--by-day", "--csv")))
    assert (first["day"], first["takings"], first["coins_in"]) == ("2026-05-01", "0.30", "3")
    assert (first["meters_cleared"], second["meters_cleared"]) == ("'2026-05-01T21:00:00", "")
    assert first["venue"] == "'" + HOSTILE.replace("\x1b", "")


def test_a_released_cabinet_keeps_its_meters_and_scores_and_its_coins_have_no_day(tmp_path, capsys):
    shutil.copy(FIXTURES / "save-format-1-cabinet-tour.sqlite3", tmp_path / "save.sqlite3")
    with closing(Store.open(tmp_path)) as store:
        Cabinet(store, None).insert_coin()
    for command in ["audit", "--by-day"], ["scores"]:
        assert main([*command, "--json", "--data-dir", str(tmp_path)]) == 0
    read, scores = map(json.loads, capsys.readouterr().out.splitlines())
    assert [read[key] for key in ("coins_in", "undated_coins", "credits", "rounds")] == [8, 7, 4, 4]
    assert [(day["coins_in"], day["rounds"]) for day in read["days"]] == [(1, 0)]
    assert [score["initials"] for score in scores["earlier"]] == ["CAB"]


@pytest.mark.parametrize("command", ["audit", "audit --json", "audit --by-day --csv", "scores"])
def test_a_folder_with_no_save_file_is_refused(tmp_path, capsys, command):
    assert main([*command.split(), "--data-dir", str(tmp_path / "typo"), "--lang", "en"]) == 2
    printed = capsys.readouterr()
    assert not printed.out and "no save file" in printed.err and not (tmp_path / "typo").exists()


def test_the_menu_sets_a_coins_value_by_stick_and_shows_the_takings(cabinet, clock):
    clock("2026-05-01 20:00")
    game = cabinet(coins_per_credit=1)
    game.press("f2", *["down"] * 5, BUTTON_1)
    game.navigator.screen.focus = "coin_value"
    game.press(BUTTON_1, "right", START, COIN, *["up"] * 1, "right", BUTTON_1)  # 2, a coin, Done
    assert Options.load(game.navigator.store).coin_cents == 200
    game.press("down", "right", BUTTON_2)
    assert Calendar.load(game.navigator.store).day_ends == 5
    game.touch("meters", "clear", "yes", "back", "takings")
    game.press(COIN)
    assert {"2026-05-01", "3.00", "Meters cleared 2026-05-01 20:00. Coins: 1, takings: 1.00"} <= {*game.texts}


def test_ending_the_game_and_clearing_the_credits_are_metered(cabinet):
    game = cabinet(LOW, coins_per_credit=2, modes="casino")
    game.press(*[COIN] * 7)
    deal(game)
    game.press("f2")
    game.touch("end", "yes", "credits", "yes", "end")
    assert "No game is in play." in game.texts
    game.touch("back")
    counted = "games_ended games_finished credits_cleared coins_cleared credits_refunded"
    assert [meters(game)[name] for name in counted.split()] == [1, 1, 2, 1, 0]
    saved = Ledger.load(game.navigator.store)
    assert attracting(game) and (saved.credits, saved.coins, saved.game) == (0, 0, None)
    game.press(COIN, COIN)
    deal(game)
    assert ledger(game).game and meters(game)["games_started"] == 2
