"""The gallery's stops for the table editor, and for a table with house rules."""

from collections.abc import Iterator

from game.screens.chart import ChartPage
from game.screens.editor.editor import Editor
from tools.driver import Driver

Visit = Iterator[tuple[str, Driver]]
BONUS_GAME: dict[str, object] = {
    "table": "strip",
    "cards": "7S 9H 7D 8C 7H",
    "rules": {
        "shoe": {"T": 0},
        "ties": "player",
        "pays": [{"name": "Sevens", "each": "7", "adds": 1}, {"name": "Spot on", "total": 21, "times": 2}],
    },
}
SWITCH_GAME: dict[str, object] = {"table": "switchback", "cards": "TS 5H 6D 6S TD TH 6C"}
FREE_GAME: dict[str, object] = {"table": "on-the-house", "cards": "8S 6D 8H TD 8C 3C TH 2D 9C 3H"}
RESCUE_GAME: dict[str, object] = {"table": "seville", "cards": "5S KH 6H 9D 4C 6S 6D 7S KD 8S"}


def editor(game: Driver) -> Visit:
    game.click("casino", "copy")
    page = game.navigator.screen
    assert isinstance(page, Editor)
    game.until(lambda: page.preview.ready)
    yield "editor", game
    game.click("name")
    yield "editor-name", game
    game.click("done", "bankroll", "key 0", "done")
    yield "editor-number", game
    game.click("back", "tab 3", "dealer_hits_soft_17", "original_bets_only")
    game.until(lambda: page.preview.ready)
    yield "editor-dealer", game
    for tab, name in (1, "shoe"), (2, "cards"), (4, "moves"), (5, "twists"), (6, "payouts"):
        game.click(f"tab {tab}")
        yield f"editor-{name}", game
    game.click("tab 7", "add", "holds", "key 7", "key 7")
    yield "editor-holds", game
    game.click("done")
    yield "editor-bonus", game
    game.click("back")
    yield "editor-bonuses", game
    game.click("back")
    yield "editor-unsaved", game
    game.click("save")
    game.until(lambda: page not in game.navigator.screens)
    game.wait(0.35)
    yield "chooser-own", game
    game.click("delete")
    yield "chooser-delete", game
    game.click("yes")


def bonuses(game: Driver) -> Visit:
    game.play("space")
    game.tap("h")
    game.until(lambda: game.context.last_net is not None)
    game.wait(0.5)
    yield "bonuses", game
    game.settle()
    game.press("escape")
    yield "bonuses-pause", game


def _chart(game: Driver, name: str) -> Visit:
    """Visit the sheet of the hand in play, and then the next one."""
    game.press("c")
    page = game.navigator.screen
    assert isinstance(page, ChartPage)
    game.until(page.solving.done)
    yield name, game
    game.click("sheet")
    yield f"{name}-next", game
    game.press("c")


def _help(game: Driver, name: str) -> Visit:
    game.press("f1")
    yield name, game
    game.press("f1")


def switch(game: Driver) -> Visit:
    yield "switch-bets", game
    yield from _help(game, "switch-help")
    game.play("space")
    yield "switch", game
    yield from _chart(game, "switch-chart")
    game.play("y", "s")
    game.tap("s")
    game.until(lambda: game.context.effects.banner)
    game.wait(0.5)
    yield "push-on-22", game


def free_stakes(game: Driver) -> Visit:
    yield "free-bets", game
    yield from _help(game, "free-help")
    game.play("space", "p", "p", "d", "d")
    yield "free-stakes", game
    yield from _chart(game, "free-chart")


def rescue(game: Driver) -> Visit:
    yield "rescue-bets", game
    yield from _help(game, "rescue-help")
    game.play("space", "d")
    yield "rescue", game
    yield from _chart(game, "rescue-chart")
    game.play("r", "space")
    game.tap("h")
    game.until(lambda: game.context.effects.banner)
    game.wait(0.5)
    yield "bonus-21", game
