"""The gallery's stops in the Tour's lesson: one at each line."""

from collections.abc import Iterator

from game.screens.tour.lesson.screen import LessonScreen
from tools.driver import Driver


def lines(game: Driver) -> Iterator[LessonScreen]:
    """Stops whenever the lesson waits for a press, until it is over."""
    screen = game.table
    assert isinstance(screen, LessonScreen)
    while True:
        game.until(lambda: game.table is not screen or screen.presenter.waiting or game.state.choosing)
        if game.table is not screen:
            return
        game.wait(0.75)
        yield screen


def answer(screen: LessonScreen) -> str:
    """The name of the button that the line asks for."""
    return "next" if screen.presenter.waiting else str(screen.lesson.asked.move)


def walk(game: Driver) -> Iterator[tuple[str, Driver]]:
    """With a stand too soon in the first hand, a bust in the second and the wrong swap in the third."""
    game.stage.settings.speed = 3
    game.click("tour")
    slips = {0: "stand", 1: "hit", 2: "swap-first"}
    for stop, screen in enumerate(lines(game), 1):
        yield f"lesson-{stop:02}", game
        slip = slips.pop(screen.lesson.number, "") if game.state.choosing else ""
        game.click(slip or answer(screen))
