"""A table's file was changed so that it would end the game that is saved at it."""

import pytest

from game.rules import CHIP, Bet, Rules, parse_cards
from game.screens.navigator import Launch
from game.states import Betting
from game.store import Store
from game.tables.catalogue import find_table
from tests.device.virtual import Virtual
from tests.store.playing import sit
from tests.view.faults import faults

KEY, RICH = "own:mine", 50_000 * CHIP
GOAL, MINIMUM = "goal = 2000", "min_bet = 60000\nmax_bet = 60000\nbankroll = 100000"


@pytest.fixture
def changed(window, tmp_path, monkeypatch):
    def come_back(change=GOAL, way="continue", *, mid_round=False):
        store = Store()
        game = sit(store, KEY, Rules(name="mine"))
        game.bankroll = RICH
        game.shoe.stack(parse_cards("TS TH 9D 9C"))
        game.deal([Bet(5)]) if mid_round else game.save()
        store.put("last", {"mode": "casino", "key": KEY})
        (tmp_path / "tables").mkdir()
        (tmp_path / "tables" / "mine.toml").write_text(change)
        if way == "flag":
            table = find_table("mine", tmp_path)
            monkeypatch.setattr(
                "tools.driver.Launch", lambda at, _, *rest, **more: Launch(at, table, *rest, **more)
            )
        game = window(store=store)
        if way == "continue":
            game.click("continue")
        elif way == "chooser":
            game.click("casino")
            game.press("up", "return")
        return game

    return come_back


def asked(game):
    return "NEW RULES" in game.texts


def kept(game):
    saved = game.navigator.store.get(f"game:{KEY}")
    return saved["bankroll"], saved["ending"]


@pytest.mark.parametrize(
    ("change", "way", "mid_round"),
    [(GOAL, "continue", True), (MINIMUM, "chooser", False), (GOAL, "flag", False), (MINIMUM, "flag", True)],
)
def test_the_player_is_asked_and_plays_on_under_the_old_rules(changed, change, way, mid_round):
    game = changed(change, way, mid_round=mid_round)
    game.settle()
    if mid_round:
        assert not asked(game)
        game.play("s")
    assert asked(game) and kept(game) == (RICH, None)
    game.play("return")
    assert isinstance(game.state, Betting) and (game.game.rules.goal, game.game.rules.min_bet) == (0, 5)
    assert kept(game) == (RICH, None)


def by_keys(game):
    game.press("left", "return", "right", "return")


def by_mouse(game):
    game.click("start-again", "yes")


def by_pad(game):
    with Virtual(game) as pad:
        pad.press("left", "a", "right", "a")


@pytest.mark.parametrize("start_again", [by_keys, by_mouse, by_pad])
def test_starting_again(changed, start_again):
    game = changed()
    game.wait(1)
    start_again(game)
    game.settle()
    assert isinstance(game.state, Betting) and game.game.rules.goal == 2000
    assert kept(game) == (1000 * CHIP, None) and "1,000" not in game.texts and "995" in game.texts


def test_mashing_through_the_round_starts_nothing_again(changed):
    game = changed(mid_round=True)
    game.settle()
    game.tap("s")
    while not isinstance(game.state, Betting):
        game.tap("space")
    assert kept(game) == (RICH, None)


def test_escape_leaves_the_question_open_and_the_game_as_it_was(changed):
    game = changed()
    game.press("right", "escape")
    game.click("Leave the table")
    assert kept(game) == (RICH, None)
    game.click("continue")
    assert asked(game)


@pytest.mark.parametrize("stray", ["clicks", "keys"])
def test_hurrying_on_with_the_pointer_over_start_again_starts_nothing_again(changed, stray):
    game = changed()
    move, click, _release = game.mouse_events("start-again")
    for _ in range(12):
        game.frame(move)
        game.frame(click) if stray == "clicks" else game.tap("space")
        game.wait(0.35)
    assert kept(game) == (RICH, None)


def test_the_question_and_its_key_fit(changed):
    game = changed()
    game.press("left")
    assert asked(game) and "Space" in game.texts and not faults(game)
