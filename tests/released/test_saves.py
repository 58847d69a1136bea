"""Save files that released versions wrote. `save-format-N.json` is what that version said of each."""

import json
import shutil
from contextlib import closing
from math import ceil

import pytest

from game.analysis.coach import Coach
from game.cabinet.cabinet import Ledger, Options
from game.cabinet.pin import Pin
from game.modes.tour import Tour
from game.modes.tour.scores import EARLIER_BOARD, NOBODY, HighScores
from game.rules import CHIP
from game.rules.table_rules import Ending
from game.rules.tour.run import Place
from game.settings import Settings
from game.states import GameOver, PlayerTurn
from game.store import Store, database
from tests.modes.damage import released, spoiled, store_of
from tests.store.playing import FIXTURES

FACTS = json.loads((FIXTURES / "save-format-1.json").read_text())
NEAREST_CHARMS = {"underdog": "banana-skin", "charlie": "charlie"}


def copy_save(name, folder):
    shutil.copy(FIXTURES / f"save-format-1-{name}.sqlite3", folder / database.NAME)
    return FACTS[name]


def assert_goes_on(game, facts):
    assert (game.key, game.tally.rounds) == (facts["key"], facts["rounds"])
    assert (" ".join(game.round.cards) if game.round else None) == facts["cards"]
    assert " ".join(game.shoe.cards[::-1][:5]) == facts["next_cards"]
    if facts.get("offer"):  # the perk that was on offer is paid out, to be spent at the bar
        assert game.bankroll > facts["bankroll"] and game.run.place is Place.BAR
    else:
        whole = ceil(facts["bankroll"] / CHIP) * CHIP  # The Tour has only whole chips.
        assert game.bankroll == (whole if "score" in facts else facts["bankroll"])
    if "score" in facts:
        run = game.run
        assert (run.setup.tier, run.floor_number, run.score) == (
            facts["tier"],
            facts["floor"],
            facts["score"],
        )
        assert bool(run.bank) == bool(facts["needed"]) and run.bank <= run.full_bank
        assert run.multiplier >= 10 + facts["multiplier"] - 1
        assert game.ending == {None: None, "missed": Ending.MIDNIGHT}[facts["ending"]]
        assert [held.id for held in run.build.charms] == [NEAREST_CHARMS[perk] for perk in facts["perks"]]


@pytest.mark.parametrize("name", ["tour-hand", "tour-offer", "tour-ended"])
def test_a_run_goes_on_where_it_was_left(window, tmp_path, name):
    facts = copy_save(name, tmp_path)["tour"]
    game = window(store=Store.open(tmp_path))
    game.click("continue")
    assert isinstance(game.state, PlayerTurn) == bool(facts["cards"])
    assert isinstance(game.state, GameOver) == bool(facts["ending"])
    assert game.navigator.store.notice == ""
    assert_goes_on(game.game, facts)


def test_every_perk_becomes_a_charm_of_its_own():
    saved = released("tour-offer")["game:tour"]
    charms = set()
    for perk in saved["run"]["deck"]:
        store = store_of({"game:tour": spoiled(saved, ("run", "perks"), [perk])})
        charms.update(held.id for held in Tour.load("tour", store, Coach()).run.build.charms)
    assert len(charms) == len(saved["run"]["deck"]) == 16


def test_a_run_that_had_ended_signs_the_earlier_board():
    store = store_of(released("tour-ended"))
    tour = Tour.load("tour", store, Coach())
    assert NOBODY in [score.initials for score in HighScores(store, EARLIER_BOARD).top()]
    tour.sign("OLD")
    assert {"OLD", NOBODY} & {score.initials for score in HighScores(store, EARLIER_BOARD).top()} == {"OLD"}
    assert HighScores(store).top() == []


def test_an_open_hand_of_a_run_is_played_out(window, tmp_path):
    facts = copy_save("tour-hand", tmp_path)["tour"]
    game = window(store=Store.open(tmp_path))
    game.click("continue")
    game.settle()
    game.play("j", "s")  # the player had moved Hit to J
    assert game.game.tally.rounds == facts["rounds"] + 1


def test_settings_and_high_scores(tmp_path):
    copy_save("tour-hand", tmp_path)
    with closing(Store.open(tmp_path)) as store:
        settings, scores = Settings.load(store), HighScores(store, EARLIER_BOARD)
        assert (settings.speed, settings.music, settings.language, settings.count) == (1.6, 3, "sv", True)
        assert [tuple(score) for score in scores.top()] == [
            ("ACE", 61234, 5, 0.97, "2026-12-20", 1, True, False),
            ("B0B", 4321, 3, 0.8, "2026-12-21", 2, False, False),
        ]
        assert (scores.unlocked, HighScores(store).top()) == (2, [])


def test_practice_keeps_its_marks_and_its_open_hand(window, tmp_path):
    facts = copy_save("tour-hand", tmp_path)["practice"]
    game = window(store=Store.open(tmp_path))
    game.click("practice", "sit", "start")
    assert_goes_on(game.game, facts)
    assert sorted([*cell, mark] for cell, mark in game.game.mastery().items()) == facts["marks"]


def test_a_table_of_ones_own_keeps_its_chips(window, tmp_path):
    facts = copy_save("tour-hand", tmp_path)["casino"]
    (tmp_path / "tables").mkdir()
    (tmp_path / "tables" / "back-room.toml").write_text('name = "Back Room"\ndecks = 2\ncharlie = 5')
    game = window(store=Store.open(tmp_path))
    game.click("casino")
    game.press("up", "return")
    assert_goes_on(game.game, facts)


@pytest.mark.parametrize("name", ["cabinet-tour", "cabinet-casino"])
def test_a_cabinet_keeps_its_credits_its_pin_and_its_game(window, tmp_path, name):
    facts = copy_save(name, tmp_path)
    store = Store.open(tmp_path)
    ledger, options = Ledger.load(store), Options.load(store)
    assert (ledger.credits, ledger.coins) == (facts["credits"], facts["coins"])
    assert ledger.readings(lifetime=True).items() >= facts["meters"].items()
    assert (options.coins_per_credit, options.tables_off, options.blocked) == (2, ["vienna"], ["BAD"])
    assert [Pin.load(store).attempt(digits, 0) for digits in ("2468", "1111")] == [True, False]
    game = window(store=store, kiosk=True)
    game.until(lambda: game.game.judged)
    assert_goes_on(game.game, facts["game"])
    game.settle()
    game.play("left alt")
    assert Ledger.load(store).lifetime["rounds"] == facts["meters"]["rounds"] + 1


@pytest.mark.parametrize("file", sorted(FIXTURES.glob("*.sqlite3")), ids=lambda file: file.stem)
def test_the_history_replays_without_the_game_having_started(command, tmp_path, file):
    shutil.copy(file, tmp_path / database.NAME)
    history = command("history")
    (tmp_path / "history.jsonl").write_text(history.out, "utf-8")
    replayed = command("replay", tmp_path / "history.jsonl")
    assert (history.status, replayed.status) == (0, 0)
    assert len(replayed.lines) == len(history.lines) >= 4
    assert (tmp_path / database.NAME).read_bytes() == file.read_bytes()
