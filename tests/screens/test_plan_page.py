"""The plan's page, and what the table and the statistics make of a plan."""

from game.analysis.counts import find_count
from game.analysis.statistics import statistics
from game.modes.casino.plans import keep_plan
from game.rules.counting.bets import BettingPlan
from game.rules.ramp import Ramp
from game.screens.chart import ChartPage
from game.screens.plan.page import PlanPage
from game.screens.plan.system import SystemPage
from game.screens.statistics import StatisticsPage
from game.store import Store
from game.tables.catalogue import built_in
from game.words import chips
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
    assert game.button(game.navigator.screen.focus).note != "5"  # It opens where the bets begin to rise.
    game.navigator.screen.focus = "7"
    game.press("right", "escape")
    game.until(lambda: page.planner.finished)
    assert page.planner.finished.plan.ramp.units(7) == 5
    game.wait(0.4)
    game.click("adopt")
    assert game.button("adopt").label == "Drop my plan"
    game.click("table")
    assert game.button("sit").label == "Done" and "No surrender" in game.texts
    game.click("sit")
    assert page.planner.options.table == "single-deck"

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


def test_the_statistics_show_the_risk_that_too_large_a_bet_added(window):
    store, rules = Store(), built_in()["strip"]
    keep_plan(store, "strip", rules, BettingPlan(find_count(), Ramp(((0, 1),)), ((0, 0.01),)))
    game = window(table="strip", store=store, cards="TS 9H TD 8C")
    game.settle()
    game.press("4", "space")
    game.until(lambda: any("adds risk, which counts as" in text for text in game.texts))
    while not store.games():
        game.settle()
        game.press("s")
    game.navigator.push(StatisticsPage(game.navigator))
    game.wait(0.2)
    risk = statistics(store, store.games()[0]).bet_risk
    assert risk > 900 and {"Added risk cost", chips(-risk, signed=True)} <= set(game.texts)


def test_the_plan_can_be_looked_up_at_a_bet_and_the_chart_at_a_move(window):
    store, ramp = Store(), Ramp.read("1:1,2:3,4:8")
    keep_plan(store, "strip", built_in()["strip"], BettingPlan(find_count(), ramp, ((0, 0.01),)))
    game = window(table="strip", store=store, cards="TS 9H TD 8C")
    game.settle()
    game.click("plan")
    assert {"under +2", "5", "from +2", "15", "from +4", "40"} <= set(game.texts)
    game.press("c")
    assert game.navigator.screen is game.table
    game.press("c")
    game.wait(0.4)
    game.click("chart")
    assert isinstance(game.navigator.screen, ChartPage)
    game.press("escape", "space")
    game.settle()
    assert "My plan" not in game.texts
    game.press("c")
    assert isinstance(game.navigator.screen, ChartPage)


def test_an_unbalanced_count_s_start_is_given_for_the_table(window):
    game = window()
    game.stage.settings.counted_by = "ko"
    game.navigator.push(SystemPage(game.navigator, built_in()["strip"]))
    assert "At Strip it starts at −20" in " ".join(game.texts)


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
