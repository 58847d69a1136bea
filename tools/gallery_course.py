"""The gallery's stops in the counting course."""

from collections.abc import Iterator

from game.rules.course.questions import Kind
from game.rules.course.steps import Step
from game.screens.course.drill import Drill
from tools.driver import Driver

Visit = Iterator[tuple[str, Driver]]


def start(game: Driver) -> Drill:
    """From a step's lesson."""
    game.until(lambda: not game.button("start").refusal)
    game.click("start")
    drill = game.navigator.screen
    assert isinstance(drill, Drill)
    return drill


def reach_question(game: Driver, drill: Drill) -> bool:
    """False if the step ends first."""
    while not drill.bar and game.navigator.screen is drill:
        game.tap("return") if drill.turning or drill.missed else game.frame()
    return game.navigator.screen is drill


def answer(game: Driver, drill: Drill, *, right: bool = True) -> None:
    """With the mouse."""
    question = drill.attempt.question
    assert question
    if question.choices:
        names = [
            str(question.right if right else next(c for c in question.choices if c not in question.passing))
        ]
    else:
        names = [*(f"key{key}" for key in str(question.right if right else 99)), "enter"]
    for name in names:
        game.frame(*game.mouse_events(name))


def _drill(game: Driver, step: Step) -> Visit:
    drill = start(game)
    if step is Step.DECK:
        game.press("space", "space")
        yield "course-deck-turning", game
    reach_question(game, drill)
    game.wait(0.4)
    yield f"course-{step}", game
    answer(game, drill, right=False)
    yield f"course-{step}-missed", game
    game.press("escape")
    game.click("leave")


def _table(game: Driver) -> Visit:
    drill, unseen = start(game), {Kind.BET, Kind.PLAY, Kind.RUNNING}
    drill.attempt.setup.options.pace = 0
    while reach_question(game, drill) and (question := drill.attempt.question):
        first = question.kind in unseen and drill.attempt.done >= 3
        if first:
            unseen.remove(question.kind)
            yield f"course-table-{question.kind.name.lower()}", game
        answer(game, drill, right=not first)
        if first:
            yield f"course-table-{question.kind.name.lower()}-missed", game
    game.wait(1.5)
    yield "course-results", game


def course(game: Driver) -> Visit:
    game.click("course")
    for step in Step:
        game.click(step)
        game.until(lambda: not game.button("start").refusal)
        yield f"course-{step}-lesson", game
        yield from _table(game) if step is Step.TABLE else _drill(game, step)
    game.click("back")
    yield "course", game
