"""The table editor, through the real window."""

import errno
import random
import threading
from dataclasses import fields as fields_of
from functools import cache

import pygame
import pytest

from game.rules import Rules, RulesError, make_rules
from game.rules.reading.pays_key import ROW_KEYS
from game.screens.chooser import Chooser
from game.screens.editor import fields, preview, typed
from game.screens.editor.draft import Draft
from game.screens.editor.editor import Editor
from game.screens.entry import Entry
from game.store import Store
from game.tables import own
from game.tables.catalogue import built_in, rules_of
from game.view.widgets.scene import Scene

PAD = {"a": 0, "b": 1, "x": 2, "start": 6, "lb": 9, "rb": 10, "up": 11, "down": 12, "left": 13, "right": 14}
WANTED = make_rules(
    {"name": "Q", "max_bet": 7000, "shoe": {"T": 0}, "pays": [{"name": "Bonus 1", "holds": "7 7", "adds": 1}]}
)
SOLVE = cache(preview._solve)


@pytest.fixture(autouse=True)
def quick_odds(monkeypatch, no_house_edges):
    """Most of these tests change many rules, and do not look at the odds."""
    monkeypatch.setattr(preview, "_solve", lambda _rules: SOLVE(built_in()["stockholm"]))


def pad(game, *names):
    for name in names:
        kinds = pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP
        game.frame(*(pygame.Event(kind, button=PAD[name], instance_id=0) for kind in kinds))


def write(game, text):
    game.frame(pygame.Event(pygame.TEXTINPUT, text=text))


def editing(game):
    game.click("casino", "copy")
    return game.navigator.screen


def at_the_last_table(game, *buttons):
    game.click(*buttons)
    game.press("up")


def saved_table(game):
    game.until(lambda: isinstance(game.navigator.screen, Chooser))
    game.wait(0.35)
    chooser = game.navigator.screen
    return chooser.tables[chooser.index]


def own_table(folder, text):
    (folder / "tables").mkdir()
    (folder / "tables" / "mine.toml").write_text(text)


def test_every_key_has_a_row_whose_values_can_be_typed():
    assert {*fields.BY_KEY, "shoe", "pays"} == {field.name for field in fields_of(Rules)}
    assert {field.key for field in fields.ROW} == set(ROW_KEYS)
    for group in fields.BY_KEY.values(), fields.ROW:
        for field in (field for field in group if field.keypad):
            texts = [typed.spell(field.key, value) for value in field.values]
            assert [typed.read(field.key, text, in_row=group is fields.ROW) for text in texts] == [
                *field.values
            ]


def test_by_keyboard_alone(window):
    game = window()
    game.click("casino")
    game.press("right", "return", "return")
    game.press("m", "space", "x")  # while typing, these neither mute, nor confirm, nor clear
    assert not game.stage.muted and game.navigator.screen.text == "Strip 2"
    write(game, "Qé")
    game.press("backspace", "return", "down", "down", "down", "7")
    write(game, "000")
    game.press("return", "tab", "tab", *["down"] * 9, "0", "return", "r", "r", "r", "return", "down", "right")
    game.press(*["down"] * 4, "return")
    write(game, "77")
    game.press("return", "escape", "escape", "right", "return")
    assert saved_table(game).rules == WANTED
    game.press("m")
    assert game.stage.muted


def test_by_mouse_alone(window):
    game = window()
    editing(game)
    game.click(
        "name", "key q", "done", "max_bet", "key 7", "key 000", "done", "tab 2", "rank T", "key 0", "done"
    )
    game.click("tab 7", "add", "holds", "key 7", "key 7", "key 10", "erase", "done")
    box = game.button("adds").box
    arrow = game.stage.canvas.to_pixels(box.right - 12, box.centery)
    game.frame(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=arrow, button=pygame.BUTTON_LEFT))
    game.click("save")
    assert saved_table(game).rules == WANTED


def test_by_pad_alone(window):
    game = window()
    game.click("casino")
    pad(game, "right", "a", "a", "down", "a", "a", "x", "start", "down", "down", "down")
    pad(
        game,
        "a",
        "down",
        "down",
        "a",
        "down",
        "left",
        "a",
        "start",
        "rb",
        "rb",
        *["down"] * 9,
        *["left"] * 25,
    )
    pad(game, "lb", "lb", "lb", "a", "down", "right", *["down"] * 4, "a", "down", "right", "a", "a", "start")
    pad(game, "b", "b", "right", "a")
    assert saved_table(game).rules == WANTED


def test_the_edge_and_the_chart_follow_and_stale_jobs_are_dropped(window, monkeypatch):
    solved, go = [], threading.Event()
    monkeypatch.setattr(
        preview, "_solve", lambda rules: (go.wait(30), solved.append(rules), SOLVE(rules))[-1]
    )
    game = window()
    editor = editing(game)
    game.click("tab 3", "ties", "ties", "ties", "dealer_hits_soft_17")
    assert "Working out the odds…" in game.texts
    go.set()
    game.until(lambda: editor.preview.ready)
    assert len(solved) <= 3  # The first rules, the last, and one that the second thread had begun.
    assert {"0.53%", "+0.20%", "6 plays have changed"} <= set(game.texts)
    assert {("hard", "11", "A"), ("soft", "19", "6")} < editor.preview.changed


def test_the_total_that_the_dealer_stands_on_is_set_and_lettered(window):
    game = window()
    editing(game)
    game.click("tab 3", "dealer_stands_on", "save")
    assert saved_table(game).rules.dealer_stands_on == 18 and "Dealer stands on 18" in game.texts


def test_a_rule_that_gave_way_comes_back():
    draft = Draft(Rules())
    assert draft.set("hole_card", "face-up") == ["insurance"]
    assert draft.set("hole_card", "none") == ["surrender", "insurance"]
    draft.set("hole_card", "face-down")
    draft.set("card_values", "pips")
    draft.set("card_values", "standard")
    draft.set_rank("T", 0)
    draft.set_rank("T", 24)
    assert draft.rules == Rules()


def test_any_value_is_taken_from_any_table_or_explained():
    awkward = make_rules({"shoe": {"T": 0}, "pays": [{"adds": 1}], "goal": 2000, "hole_card": "none"})
    refused = set()
    for rules in (*built_in().values(), awkward):
        for field in fields.BY_KEY.values():
            for value in [*field.values][:: 1 if len(field.values) < 20 else 7]:
                draft = Draft(rules)
                try:
                    draft.set(field.key, value)
                    assert getattr(draft.rules, field.key) == value
                except RulesError as error:
                    assert draft.rules == rules and "contradicts" not in str(error)
                    refused.add(field.key)
    assert refused == {"side_bets", "card_values", "goal"}


def test_a_bad_value_is_explained_and_can_be_put_right(window):
    game = window()
    editor = editing(game)
    game.click("tab 6", "blackjack_pays", "key 0", "done")
    assert isinstance(game.navigator.screen, Entry) and "10:1" in " ".join(game.texts)
    game.click("clear", "key 6", "key :", "key 5", "done")
    assert editor.rules.as_dict()["blackjack_pays"] == "6:5"
    game.click("undo", "back")
    assert isinstance(game.navigator.screen, Chooser)


def test_leaving_asks_and_a_failed_save_keeps_the_edits(window, tmp_path, monkeypatch):
    def full(_file):
        raise OSError(errno.ENOSPC, "No space left on device")

    game = window()
    editor = editing(game)
    game.click("spots", "back")
    game.press("return")
    assert game.navigator.screen is editor
    monkeypatch.setattr(own.os, "fsync", full)
    game.click("save")
    game.until(lambda: not editor.saving)
    assert "No space left on device" in " ".join(game.texts) and editor.rules.spots == 1
    game.click("back", "discard")
    assert isinstance(game.navigator.screen, Chooser) and not list((tmp_path / "tables").iterdir())


def test_renaming_and_deleting_keep_the_saved_game(window, tmp_path):
    own_table(tmp_path, "min_bet = 10")
    game = window(store=Store.open(tmp_path), cards="TS 9H KD 8C")
    game.click("casino")
    game.press("up", "return")
    game.settle()
    game.play("space", "s")
    game.press("escape")
    at_the_last_table(game, "Leave the table", "casino")
    game.click("edit", "name", "key z", "done", "save")
    assert saved_table(game).name == "Z" and "1,010" in game.texts
    game.click("delete", "back")
    assert rules_of("own:mine", tmp_path)
    game.click("delete", "yes")
    assert not rules_of("own:mine", tmp_path) and game.navigator.store.get("game:own:mine")
    game.click("copy", "name")
    write(game, "Mine")
    game.click("done", "save")
    assert saved_table(game).key == "own:mine-2"


def test_the_game_of_a_deleted_table_is_listed_until_it_is_deleted_too(window, tmp_path):
    own_table(tmp_path, "min_bet = 10")
    game = window(store=Store.open(tmp_path), cards="TS 9H KD 8C")
    at_the_last_table(game, "casino")
    game.click("sit")
    game.settle()
    game.play("space", "s")
    game.press("escape")
    at_the_last_table(game, "Leave the table", "casino")
    game.click("delete", "yes")
    assert {"OTHER SAVED GAMES", "1,010"} <= set(game.texts) and "Edit" not in game.texts
    game.click("sit")
    assert (game.game.key, game.game.rules.min_bet, game.game.bankroll) == ("own:mine", 10, 101_000)
    game.press("escape")
    at_the_last_table(game, "Leave the table", "casino")
    game.click("delete", "back")
    assert game.navigator.store.get("game:own:mine")
    game.click("delete", "yes")
    assert not game.navigator.store.get("game:own:mine") and saved_table(game).key in built_in()


def test_the_game_of_a_refused_file_is_listed_and_opens(window, tmp_path):
    own_table(tmp_path, "min_bet = 10")
    game = window(store=Store.open(tmp_path), cards="TS 9H KD 8C")
    at_the_last_table(game, "casino")
    game.click("sit")
    game.settle()
    game.play("space", "s")
    (tmp_path / "tables" / "mine.toml").write_text("min_bet = 25  # £25", "cp1252")
    game.press("escape")
    game.click("Leave the table", "casino")
    game.press("up")
    assert {"OTHER SAVED GAMES", "1,010"} <= set(game.texts)
    game.click("sit")
    assert (game.game.key, game.game.rules.min_bet, game.game.bankroll) == ("own:mine", 10, 101_000)


def test_a_mouse_on_its_way_to_a_button_does_not_change_the_table(window):
    game = window()
    game.click("casino")
    game.frame(game.mouse_events("Downtown")[0])
    game.wait(0.2)
    for passed in ("Single Deck", "Macau", "Switchback", "copy"):
        game.frame(game.mouse_events(passed)[0])
    game.wait(0.5)
    game.click("copy")
    assert "Downtown 2" in game.texts
    game.click("back", "Macau")
    assert game.game.key == "macau"


def test_a_broken_file_can_only_be_deleted(window, tmp_path):
    own_table(tmp_path, "dekcs = 2")
    game = window()
    at_the_last_table(game, "practice")
    assert not {"Copy", "Edit"} & set(game.texts)
    game.press("delete", "right", "return")
    assert not list((tmp_path / "tables").iterdir())


def test_the_chooser_has_groups_and_a_cabinets_has_no_editor(window):
    game = window()
    game.click("casino")
    texts, tops = game.texts, {piece.text: piece.box.top for piece in game.stage.canvas.lettering}
    order = ["CASINO GAMES", "Downtown", "Double Exposure", "Switchback"]
    assert sorted(order, key=tops.get) == order and "Copy and edit" in texts
    game.click("more")
    assert {"HOUSE GAMES: HIT OR STAND", "Vienna", "Shanghai"} <= set(game.texts)
    game = window(kiosk=True)
    chooser = Chooser(game.navigator, game.app.front_end.offer.tables(), print)
    assert {button.name for button in chooser.buttons() if not button.name.isdigit()} == {
        "sit",
        "back",
        "more",
    }


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_whatever_a_monkey_saves_reads_back_as_shown(window, tmp_path, seed):
    rng, game, saves = random.Random(seed), window(step=0.4), 0
    game.app.longest_step = game.step  # so that no click is taken for half of a double click
    game.frame()
    game.frame(*game.mouse_events("casino"))
    keys = ["up", "down", "down", "left", "right", "right", "return", "return", "tab", "backspace", "5"]
    for _sitting in range(6):
        names = [button.name for button in game.navigator.screen.buttons()]
        game.frame()
        game.frame(*game.mouse_events("edit" if "edit" in names and rng.random() < 0.7 else "copy"))
        editor = game.navigator.screen
        assert isinstance(editor, Editor)
        for _press in range(90):
            screen: Scene = game.navigator.screen
            if editor not in game.navigator.screens or editor.saving:
                break
            if isinstance(screen, Entry) and rng.random() < 0.4:
                write(
                    game,
                    rng.choice(["0", "7", "21", "5+", "6:5", "1.5", "a/b", '"#', "午", "999999", "\x1b"]),
                )
                game.tap(rng.choice(["return", "return", "escape"]))
            elif rng.random() < 0.4:
                buttons = [
                    b for b in screen.buttons() if screen is not editor or b.name not in ("save", "back")
                ]
                game.frame(*game.mouse_events(rng.choice(buttons).name))
            else:
                game.tap(rng.choice(keys))
        if editor in game.navigator.screens:
            del game.navigator.screens[game.navigator.screens.index(editor) + 1 :]
            assert game.texts
            editor.saving or editor.save()
            table = saved_table(game)
            assert table.rules == editor.rules == rules_of(table.key, tmp_path)
            saves += 1
    assert saves >= 3


def test_a_window_that_is_being_closed_closes_once_the_table_is_saved(window, tmp_path):
    game = window()
    editing(game)
    game.click("spots")
    game.frame(pygame.Event(pygame.QUIT))
    game.wait(0.35)
    game.click("save")
    game.until(lambda: not game.navigator.running)
    assert rules_of("own:strip-2", tmp_path).name == "Strip 2"


def test_closing_the_window_asks_once(window):
    game = window()
    editing(game)
    game.click("spots", "name")
    game.frame(pygame.Event(pygame.WINDOWCLOSE), pygame.Event(pygame.QUIT))
    assert game.navigator.running and "UNSAVED CHANGES" in game.texts
    game.frame(pygame.Event(pygame.QUIT))
    assert not game.navigator.running
