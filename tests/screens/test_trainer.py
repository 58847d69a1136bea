"""Grading, the indices, the edge, the leaks and the drills, as a player meets them in the window."""

from concurrent.futures import Future

import pytest

from game.analysis.counts import find_count
from game.modes.practice import Drill, Topic
from game.rules import Move
from game.rules.counting import Index, Indices
from game.rules.course.steps import Step
from game.rules.grading import Grading
from game.screens.history import History
from game.screens.leaks import LeaksPage
from game.view.drawing import theme
from game.view.widgets.chart import COLOURS, CellStyle
from game.view.widgets.indices import index_style
from tests.screens.test_editor import pad

SMALL = {"table": "single-deck", "rules": {"max_hands": 1}}
# The first round takes out eight low cards. Then comes 12 against a three.
COUNTED = "2S 4H 2D 4C 5S 5H 3S 6D 4D  TS 3H 2C 7C 9C"
# Standing is wrong on 16 against a ten, right on 20, and wrong on 11 against a six.
THREE_ROUNDS = "TS TH 6D KC  KS 9H KD 8C  5S 6H 6C TD 2C"


def said(game):
    return " ".join(game.texts)


def at_a_high_count(window, grading):
    game = window(**SMALL, cards=COUNTED)
    game.stage.settings.speed, game.stage.settings.grading = 3, grading
    game.play("space", "h", "h", "h", "s", "space")
    return game


def after_three_rounds(window):
    game = window(**SMALL, cards=THREE_ROUNDS)
    game.stage.settings.speed = 3
    game.play(*["space", "s"] * 3)
    return game


@pytest.mark.parametrize(
    ("grading", "starred", "why"),
    [
        (Grading.CHART, "hit", "though for these exact cards Stand is worth more"),
        (Grading.COUNT, "stand", "but at a count of"),
        (Grading.EXACT, "stand", "but for these cards and this shoe"),
    ],
)
def test_the_hint_the_chart_the_verdict_and_the_history_say_the_same(window, grading, starred, why):
    game = at_a_high_count(window, grading)
    game.press("t")
    assert game.button(starred).fill == theme.CYAN and why in said(game)
    game.press("c")
    game.until(lambda: why in said(game))
    game.press("c")
    game.play("s")
    assert why in said(game) and game.context.note.verdict().good == (starred == "stand")
    game.navigator.push(History(game.navigator))
    assert why in said(game)


def test_the_chart_shows_its_indices_and_no_frame_waits_for_them(window):
    game = window(**SMALL)
    analyst, held = game.navigator.analyst, Future()
    derive, analyst.indices = analyst.indices, lambda *_: held
    game.press("c", "t")
    game.until(lambda: "Working out the indices…" in game.texts)
    held.set_result(derive(game.game.rules, game.stage.settings.chosen_count).result())
    assert "Insurance ≥ +1." in said(game)
    game.click("view")
    listed = game.texts
    assert listed[listed.index("Insurance") + 1].startswith("Insure from +1.")
    game.touch("more")
    assert "Insurance" not in game.texts


def test_the_edge_is_shown_on_request_until_the_deal(window, monkeypatch):
    monkeypatch.setattr("game.odds.shoe_edge.effects_of_removal", lambda _rules: (0.1,) * 13)
    game = window(**SMALL, cards="TS TH 6D KC")
    assert "Exact" not in game.texts
    game.press("t")
    game.until(lambda: "Exact" in game.texts)
    exact, estimate = (game.texts[game.texts.index(label) - 1] for label in ("Exact", "By the count"))
    assert exact == estimate and exact.startswith("−0.")  # of a fresh shoe
    game.frame(game.mouse_events("edge figures")[0])
    assert game.state.explained(game.state.buttons()).tip.title == "Your edge"
    game.play("space")
    assert "Exact" not in game.texts and "Your edge" not in game.texts


def test_history_jumps_from_mistake_to_mistake(window):
    game = after_three_rounds(window)
    game.navigator.push(history := History(game.navigator))
    visited = []
    for key in "rrrtt":
        game.press(key)
        visited.append(history.round.id)
    assert visited == [3, 1, 1, 3, 3]
    assert "Double was better" in said(game) and "no more mistakes" in said(game)
    game.click("older-mistake")
    assert "Hit was better" in said(game)


def test_leaks_are_ranked_by_cost_and_drilled_with_no_chips_in_the_lesson(window):
    game = after_three_rounds(window)
    game.navigator.push(page := LeaksPage(game.navigator))
    cells = ("hard", "11", "6"), ("hard", "16", "T")
    assert [leak.cell for leak in page.ranked] == list(cells) and "Hard 16 against 10" in game.texts
    game.press("space", "up", "right", "down", "space")
    assert game.game.drill == Drill(Topic.LEAKS, first_only=True, leaks=cells)
    game.until(lambda: game.state.choosing)
    game.settle()
    assert game.game.asked in cells
    game.tap("s")
    game.until(lambda: "Press any key" in said(game))
    assert game.game.choices[0].move is Move.STAND and "The chart says" in said(game)
    assert "chip" not in said(game).lower() and game.state.prompt()
    assert game.navigator.store.last_round_id() == 3


def test_a_missed_index_play_leads_to_the_flashcards_and_not_to_practice(window):
    game = at_a_high_count(window, Grading.EXACT)
    game.play("h", "s")
    game.navigator.push(page := LeaksPage(game.navigator))
    game.until(lambda: "Off the chart" in said(game))
    assert ("hard", "12", "3") in [leak.cell for leak in page.ranked] and "Stand" in game.texts
    game.settle()
    game.click("indices")
    lesson = game.navigator.screen
    assert lesson.step is Step.INDICES and lesson.course.options.table == game.game.key
    game.press("escape", "escape")
    assert ("hard", "12", "3") not in page._for_practice()


def test_the_indices_are_derived_before_the_first_bet(window, monkeypatch):
    derived = []
    monkeypatch.setattr("game.modes.graded._derive_indices", lambda rules, count: derived.append(rules))
    game = window()
    game.stage.settings.grading = Grading.COUNT
    game.click("casino", "sit")
    game.until(lambda: derived)
    assert derived == [game.game.rules] and not game.game.round


def test_a_cell_with_an_index_has_the_colour_of_the_charts_move():
    index = Index("hard", "13", "2", Move.STAND, Move.HIT, -0.8)
    style = index_style(Indices(find_count(), {(index.cell, frozenset(Move)): (index,)}))
    assert style(index.cell, "S") == CellStyle(COLOURS["S"], theme.INK, text="H<−1")


def test_a_pad_alone_changes_the_drill_at_the_table(window):
    game = window()
    game.click("practice", "sit", "start")
    game.until(lambda: game.state.choosing)
    game.settle()
    for button in "right", "a", "down", "right", "right", "up", "a":
        pad(game, button)
        game.wait(0.35)
    game.until(lambda: game.state.choosing)
    assert game.game.drill.topic is Topic.SOFT and game.game.asked[0] == "soft"


def test_a_drill_with_nothing_in_it_is_refused_and_the_map_is_labelled(window):
    game = window()
    game.click("practice", "sit")
    game.until(lambda: "PAIRS" in game.texts)
    assert {"5", "20", "A", "Near miss", "Missed", "Mastered"} <= set(game.texts)
    game.press("down", "left", "up", "space")
    assert "You have no missed cells at this table." in game.texts
