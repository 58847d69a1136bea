"""The title, the chooser, the settings, history and statistics."""

import sqlite3

import pytest

from game.screens.help import Help
from game.screens.pause import Pause
from game.screens.title import Title
from game.settings import Settings
from game.store import Store

PAGES = "casino", "practice", "course", "records", "settings", "help"
RECORDS = "scores", "leaks", "statistics", "history"


def reachable(game):
    """The buttons that the arrows can bring the focus to."""
    screen = game.navigator.screen
    found, ahead = set(), [screen.focused(screen.buttons()).name]
    while ahead:
        found.add(name := ahead.pop())
        for key in ("up", "down", "left", "right"):
            screen.focus = name
            if key in ("up", "down") or not game.button(name).adjust:
                game.tap(key)
            ahead += {screen.focused(screen.buttons()).name} - found
    return found


@pytest.mark.parametrize("path", ["", "settings", "settings controls", "help", "records", "records scores"])
def test_the_arrows_reach_every_button(window, path):
    game = window()
    game.click(*path.split())
    assert reachable(game) == {button.name for button in game.navigator.screen.buttons()}


@pytest.mark.parametrize("page", [*PAGES, *RECORDS])
def test_every_page_is_left_by_escape_and_by_mouse(window, page):
    game = window()
    if page in RECORDS:
        game.click("records")
    menu = game.navigator.screen
    for leave in (lambda: game.press("escape"), lambda: game.click("back")):
        game.click(page)
        assert game.navigator.screen is not menu
        leave()
        assert game.navigator.screen is menu


def test_the_title_has_one_thing_to_press_which_is_the_saved_game_if_there_is_one(window):
    store = Store()
    for first in "tour", "continue":
        game = window(store=store)
        title = game.navigator.screen
        main, *others = buttons = title.buttons()
        assert isinstance(title, Title) and title.focused(buttons) is main and main.name == first
        assert main.fill and all(not each.fill and each.box.height < main.box.height for each in others)
        assert reachable(game) == {button.name for button in buttons} >= {"tour", "versus", *PAGES}
        game.click(first)
        assert game.game.mode == "tour"


def test_the_title_explains_only_the_way_to_play_that_has_the_focus(window):
    game = window()
    casino, practice = game.button("casino").note, game.button("practice").note
    assert not {casino, practice} & set(game.texts)
    game.press("down")
    assert {casino, practice} & set(game.texts) == {casino}


def test_pause_and_help_stop_the_deal(window):
    game = window(table="strip", cards="TS 9H KD 8C")
    game.tap("space")
    for key, page in (("escape", Pause), ("f1", Help)):
        game.tap(key)
        dealt = len(game.context.tableau.cards)
        game.wait(2)
        assert isinstance(game.navigator.screen, page) and len(game.context.tableau.cards) == dealt < 4
        game.tap(key)


def test_the_chooser_sums_up_rules_and_lists_a_broken_table_with_its_cause(window, tmp_path):
    (tmp_path / "tables").mkdir()
    (tmp_path / "tables" / "a.toml").write_text("dekcs = 2")
    (tmp_path / "tables" / "b.toml").write_text(
        'name = "{0} [b]\\u001b \\U0001F0A1"\nblackjack_pays = "6 to 5"'
    )
    game = window()
    game.click("casino")
    game.until(lambda: "0.33%" in game.texts)
    game.press("up", "up", "return")
    assert "dekcs" in " ".join(game.texts)
    game.press("down")
    assert "Blackjack pays 6 to 5" in game.texts
    game.press("return")
    assert "{0} [B] \U0001f0a1" in game.texts


def test_settings_apply_at_once_and_are_there_next_time(window, tmp_path):
    game = window(store=Store.open(tmp_path))
    game.click("settings")
    game.click("four_colour", "large_text", "speed", "music", "fullscreen")
    assert game.stage.canvas.text_scale > 1 and game.display.fullscreen
    game.app.close()
    game = window(store=Store.open(tmp_path))
    assert game.stage.settings == Settings(
        0.7, 6, four_colour=True, large_text=True, fullscreen=True, bindings={"desktop": {}}
    )
    assert game.display.fullscreen


def test_a_key_is_remapped_and_the_button_shows_it(window):
    game = window(table="strip", cards="TS 9H 2D 8C 2S")
    game.press("escape")
    game.click("Settings", "controls", "hit")
    game.press("j", "escape", "escape", "escape")
    game.play("space", "h")
    assert game.game.round.actions == [] and "J" in game.texts
    game.play("j")
    assert game.game.round.actions == ["hit"]


def test_history_steps_card_by_card_and_statistics_add_up(window):
    game = window(table="strip", cards="TS 7H 6D KC  AS 9H KD 7C")
    game.play("space", "s", "space")
    game.press("escape")
    game.click("History", "older")
    assert {"Round 1", "1,000", "995", "Stand"} <= set(game.texts)
    assert any(text.startswith("Hit was better") for text in game.texts)
    shown = []
    for _ in range(6):
        game.click("step")
        shown.append(sum(sprite.face_up for sprite in game.navigator.screen.tableau.cards))
    assert shown == [1, 2, 3, 3, 3, 4]
    game.click("back", "Statistics")
    game.until(lambda: "…" not in game.texts)
    texts = game.texts
    figures = [texts[texts.index(label) - 1] for label in ("Perfect play expects", "Mistakes cost", "Luck")]
    assert sum(float(figure.replace("−", "-")) for figure in figures) == pytest.approx(2.5)
    assert figures[0] == "−0.03"


def test_a_full_disk_shows_a_notice_and_play_goes_on(window, tmp_path, monkeypatch):
    def full(*_args):
        raise sqlite3.OperationalError("database or disk is full")

    monkeypatch.setattr("game.store.database.write", full)
    game = window(table="strip", cards="AS 9H KD 7C", store=Store.open(tmp_path))
    game.play("space")
    assert game.game.tally.rounds == 1 and "Not saving" in game.texts


def test_a_damaged_save_is_announced(window, tmp_path):
    Store.open(tmp_path).close()
    next(tmp_path.glob("*.sqlite3")).write_bytes(b"not a database" * 100)
    assert "damaged" in " ".join(window(store=Store.open(tmp_path)).texts)


def test_a_muted_start_can_be_undone_by_mouse(window):
    game = window(muted=True)
    game.click("settings", "muted")
    assert game.stage.audio.effects_volume > 0


def test_an_open_round_keeps_its_place_when_the_table_gains_spots(window, tmp_path):
    game = window(table="strip", rules={"spots": 1}, cards="TS 9H KD 8C", store=Store.open(tmp_path))
    game.play("space")
    game.app.close()
    game = window(table="strip", store=Store.open(tmp_path))
    assert game.context.tableau.hands[0].fan.x == 0


def test_left_and_right_turn_the_pages_of_the_guide(window):
    game = window()
    game.click("help")
    game.press("right", "right", "left")
    assert "YOUR MOVES" in game.texts
    game.press("down", "return")
    assert isinstance(game.navigator.screen, Title)


def test_each_setting_says_what_it_does_when_it_has_the_focus(window):
    game = window()
    game.click("settings")
    settings = [button for button in game.navigator.screen.buttons() if button.name != "back"]
    game.press("up")
    unexplained, said = set(game.texts), set()
    for _setting in settings:
        game.press("down")
        said.add(frozenset(game.texts) - unexplained)
    assert len(said) == len(settings) and all(said)


@pytest.mark.parametrize(("rounds", "focus"), [(1, "back"), (2, "older")])
def test_history_opens_with_the_focus_on_a_button_that_works(window, rounds, focus):
    game = window(table="strip", cards="TS 9H TD 9C TH 9S TC 9D")
    game.play(*["space", "s"] * rounds)
    game.press("escape")
    game.click("History")
    assert game.navigator.screen.focus == focus and not game.button(focus).refusal


def test_statistics_list_a_charlie_or_a_surrender_only_once_it_has_happened(window, no_house_edges):
    game = window(table="strip", cards="TS 9H 6D 9C")
    game.play("space", "r")
    game.press("escape")
    game.click("Statistics")
    assert {"Win", "Gave up", "Charlie"} & set(game.texts) == {"Win", "Gave up"}


@pytest.mark.parametrize("page", ["versus", "challenges", "daily", "course", "help"])
def test_the_way_back_is_the_first_button_from_the_left(window, page):
    game = window()
    game.click(page)
    back = game.button("back").box
    row = [button.box for button in game.navigator.screen.buttons() if button.box.top == back.top]
    assert len(row) > 1 and min(box.left for box in row) == back.left


def test_a_table_with_one_bet_does_not_give_a_range(window):
    game = window(table="strip", rules={"min_bet": 10, "max_bet": 10})
    game.press("escape")
    assert "Every bet is 10" in game.texts
