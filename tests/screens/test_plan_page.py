"""The plan's page, and what the table and the statistics make of a plan."""

from game.screens.plan.page import PlanPage
from game.screens.statistics import StatisticsPage
from game.store import Store
from game.tables.catalogue import built_in
from tools.gallery_course import answer, reach_question, start


def test_a_plan_is_changed_without_new_rounds_and_then_grades_the_bets(window, monkeypatch):
    monkeypatch.setattr("game.analysis.planning.study._FAST_ROUNDS", 100_000)
    game = window(store=(store := Store()))
    game.stage.settings.plays = "0"
    game.navigator.push(page := PlanPage(game.navigator, ("single-deck", built_in()["single-deck"])))
    game.until(lambda: page.planner.finished)
    study = page.planner.worked.study
    game.press("right")
    game.until(lambda: page.planner.finished)
    assert page.planner.finished.wishes.bankroll == 1500 and page.planner.worked.study is study
    game.wait(0.4)
    game.click("ramp")
    game.press("up", "up", "right", "escape")
    game.until(lambda: page.planner.finished)
    assert page.planner.finished.plan.ramp.units(7) == 5
    game.wait(0.4)
    game.click("adopt")
    assert game.button("adopt").label == "Drop my plan"

    game = window(table="single-deck", store=store)
    game.settle()
    game.press("2", "space")
    game.until(lambda: any("Your plan bets 5 at a count of 0." in text for text in game.texts))
    while not game.navigator.store.games():
        game.settle()
        game.press("n", "s")
    game.navigator.push(StatisticsPage(game.navigator))
    game.wait(0.2)
    assert {"Bad bets cost", "Bad plays cost", "Good bets"} <= set(game.texts)


def test_a_count_with_halves_can_be_typed(window):
    game = window()
    game.stage.settings.counted_by = "halves"
    game.click("course")
    game.click("deck")
    drill = start(game)
    reach_question(game, drill)
    game.wait(0.4)
    question = drill.attempt.question
    drill.attempt.question = question._replace(right=-1.5, passing=frozenset([-1.5]))
    answer(game, drill)
    assert drill.given == -1.5
