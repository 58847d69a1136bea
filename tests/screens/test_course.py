"""The counting course in the window."""

import pygame
import pytest

from game.analysis.counts import counts
from game.cli.tables import as_toml
from game.modes.course.progress import Progress
from game.rules import make_rules
from game.rules.course.steps import MARKS, Step
from game.screens.course.lesson import Lesson
from game.screens.course.results import Results
from game.store import Store
from game.tables.catalogue import built_in
from tools.gallery_course import answer, reach_question, start

_MOVE_KEYS = {"split": "p", "surrender": "r", "insure": "y", "decline": "n"}
_PAD = {"a": 0, "b": 1, "x": 2, "y": 3, "lb": 9, "down": 12, "left": 13, "right": 14}
_MOVE_BUTTONS = {"hit": "a", "stand": "b", "double": "x", "split": "y", "surrender": "lb"}


@pytest.fixture
def small_table(tmp_path):
    """A store in which the course is at a table whose indices are quickly derived."""
    (tmp_path / "tables").mkdir()
    rules = make_rules({"max_hands": 1}, built_in()["single-deck"])
    (tmp_path / "tables" / "small.toml").write_text(as_toml(rules), "utf-8")
    store = Store()
    store.put("course", {"table": "own:small"})
    return store


def open_step(game, step):
    game.click("course", step)
    drill = start(game)
    drill.attempt.setup.options.pace = 0
    return drill


def by_keyboard(game, drill):
    right = drill.attempt.question.right
    for key in _MOVE_KEYS.get(right, right[0]) if isinstance(right, str) else f"{right:g}":
        bar = drill.bar
        game.tap(key)
    if drill.bar is bar:
        game.wait(0.35)
        game.tap("return")


def by_pad(game, drill):
    def push(name):
        kinds = pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP
        game.frame(*(pygame.Event(kind, instance_id=0, button=_PAD[name]) for kind in kinds))

    right, choices = drill.attempt.question.right, drill.attempt.question.choices
    if isinstance(right, str):
        push((_MOVE_BUTTONS | {"insure": "x", "decline": "b"})[right])
    elif choices == (-1, 0, 1):
        push(("left", "down", "right")[right + 1])
    else:
        for _ in range(len(choices) or abs(right) + 1):
            if not choices or drill.focused(drill.buttons()).name != str(right):
                push("right" if right > 0 else "left")
        push("a")


@pytest.mark.parametrize("give", [by_keyboard, by_pad, answer], ids=["keyboard", "pad", "mouse"])
@pytest.mark.parametrize("step", Step)
def test_every_step_takes_its_answers_from_each_device(window, small_table, step, give):
    game = window(store=small_table)
    drill = open_step(game, step)
    while drill.attempt.result.asked < 9 and reach_question(game, drill):
        game.wait(0.35)
        before = drill.attempt.result.right
        give(game, drill)
        assert drill.attempt.result[:2] == (before + 1, before + 1)


def test_a_pass_is_shown_saved_for_its_count_and_leads_on(window):
    store = Store()
    game = window(store=store)
    drill = open_step(game, Step.TAGS)
    while reach_question(game, drill):
        answer(game, drill)
    assert isinstance(game.navigator.screen, Results)
    assert {"Passed", f"{MARKS[Step.TAGS].length} / {MARKS[Step.TAGS].length}"} <= set(game.texts)
    game.press("return")
    assert isinstance(game.navigator.screen, Lesson)
    assert game.navigator.screen.step is Step.DECK
    game.press("escape")
    assert game.button("tags").icon == "check"
    game.click("system")
    game.press("right", "escape")
    assert (game.button("tags").icon, game.stage.settings.chosen_count.name) == (
        "",
        list(counts().values())[1].name,
    )
    assert Progress(store, "hi-lo")[Step.TAGS].passed


def test_a_miss_shows_the_answer_and_its_reason_and_neither_that_nor_a_pause_is_timed(window):
    game = window()
    drill = open_step(game, Step.TRUE)
    game.press("escape")
    thought = drill.attempt.thinking
    game.wait(5)
    game.press("escape")
    game.touch("key9", "key9", "enter")
    assert drill.attempt.seconds - thought == pytest.approx(1.2, abs=0.15)
    game.wait(5)
    assert drill.attempt.seconds - thought < 1.5
    said = " ".join(game.texts)
    assert "not +99." in said
    assert "Rounded down" in said


def test_turning_past_the_last_card_gives_no_answer(window):
    game = window()
    drill = open_step(game, Step.DECK)
    for key in ["space"] * 70 + ["right"] * 3 + ["7"]:
        game.tap(key)
    assert (drill.bar.shown, drill.attempt.result.asked) == ("+7", 0)


def test_the_table_is_chosen_from_those_that_can_be_counted_and_is_kept(window, no_house_edges):
    store = Store()
    store.put("course", {"table": "vienna"})
    game = window(store=store)
    game.click("course", "Table: Strip")
    assert built_in()["vienna"].name not in game.texts
    game.press("down", "return")
    assert "Table: Downtown" in game.texts
    assert store.get("course")["table"] == "downtown"
