"""The gallery's stops on the pages of the plan."""

from unittest.mock import patch

from game.screens.plan.page import PlanPage
from tools.driver import Driver
from tools.gallery_course import Visit


def plan(game: Driver) -> Visit:
    """From the title screen. The plan is made from a hundredth of the usual rounds."""
    with patch("game.analysis.planning.study._FAST_ROUNDS", 200_000):
        game.click("plan")
        page = game.navigator.screen
        assert isinstance(page, PlanPage)
        game.until(lambda: page.planner.finished is not None)
    game.wait(0.3)
    yield "plan", game
    for name in "ramp", "system":
        game.click(name)
        yield f"plan-{name}", game
        game.click("back")
