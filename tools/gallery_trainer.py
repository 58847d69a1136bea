"""The gallery's stops for grading, the indices, the leaks and the drills."""

from collections.abc import Iterator

from game.rules.grading import Grading
from tools.driver import Driver

# One deck, so that the count moves: 16 against a ten, 11 against a six, and 12 against a three.
GAME: dict[str, object] = {"table": "single-deck", "cards": "TS TH 6D KC  5S 6H 6C TD 2C  TC 3H 2D 7C 9D"}


def _await_hand(game: Driver) -> None:
    game.until(lambda: game.state.choosing)
    game.settle()


def walk(game: Driver) -> Iterator[tuple[str, Driver]]:
    game.stage.settings.speed = 3
    game.play("space", "s")
    game.play("space", "s")
    game.tap("t")
    game.until(lambda: any("%" in text for text in game.texts))
    yield "edge", game
    game.stage.settings.grading = Grading.COUNT
    game.play("space")
    game.tap("t")
    game.until(lambda: game.button("hit").note)
    yield "graded-hint", game
    game.tap("c")
    game.until(lambda: any("≥ " in text for text in game.texts))
    yield "indices", game
    game.wait(0.4)
    game.click("view")
    yield "index-list", game
    game.press("c")
    game.play("d")
    game.press("escape")
    game.click("4", "older-mistake")
    yield "history-mistake", game
    game.click("back", "5", "leaks")
    game.wait(0.5)
    yield "leaks", game
    game.click("drill")
    game.until(lambda: "10" in game.texts)
    yield "drill-leaks", game
    game.click("start")
    _await_hand(game)
    game.tap("s")
    game.until(lambda: game.state.prompt() and not game.game.round)
    yield "lesson", game
    game.tap("space")
    _await_hand(game)
    game.click("drill", "topic", "first_only")
    game.until(lambda: "10" in game.texts)
    yield "drills", game
