"""Visits every screen and state. `python -m tools.gallery FOLDER [WxH] [LANGUAGE]` saves the pictures."""

import random
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from pathlib import Path

import pygame

from game.modes.casino import Casino
from game.rules import make_rules
from game.screens import showpieces
from game.screens.help import PAGES
from game.screens.kiosk.kiosk import Kiosk
from game.screens.pilot import Pilot
from game.settings import Settings
from game.states import PlayerTurn
from game.store import Store
from tools import (
    gallery_charms,
    gallery_course,
    gallery_lesson,
    gallery_plan,
    gallery_stage,
    gallery_tables,
    gallery_tour,
    gallery_trainer,
    gallery_versus,
)
from tools.driver import Driver

Open = Callable[..., Driver]
Visit = Iterator[tuple[str, Driver]]
_WIN, _LOSE = "TS 9H KD 8C", "TS TH 6D KC"


def _fly(game: Driver, pilot: Pilot, done: Callable[[], object]) -> None:
    game.on_frame = partial(pilot.update, game.step)
    game.until(done)
    game.on_frame = None


def _menus(game: Driver) -> Visit:
    yield "title", game
    game.click("casino")
    game.until(lambda: "…" not in game.texts)
    yield "chooser", game
    game.press("up", "up", "up", "up")
    yield "chooser-vienna", game
    game.click("back", "settings")
    yield "settings", game
    game.click("controls")
    yield "controls", game
    game.click("back", "back", "help")
    for page in range(len(PAGES)):
        yield f"help-{page + 1}", game
        game.click("next")


def _casino(game: Driver) -> Visit:
    game.press("3", "right", "1", "1")
    yield "betting", game
    game.play("space")
    yield "insurance", game
    game.play("y")
    game.tap("t")
    game.until(lambda: game.button("hit").note)
    yield "hint", game
    game.tap("c")
    game.until(lambda: "H" in game.texts)
    yield "chart", game
    game.press("c", "p")
    yield "refused", game
    game.tap("s")
    game.until(lambda: game.context.last_net is not None)
    game.wait(0.5)
    yield "payout", game
    game.settle()
    game.tap("space")
    game.until(lambda: game.context.effects.banner)
    game.wait(0.45)
    yield "blackjack", game
    game.settle()
    game.press("escape")
    yield "pause", game
    game.click("4", "older")
    yield "history", game
    game.click("back", "5")
    game.until(lambda: "…" not in game.texts)
    yield "statistics", game


def _broke(game: Driver) -> Visit:
    game.play("space", "s")
    yield "game-over", game


def _new_rules(game: Driver) -> Visit:
    assert isinstance(game.game, Casino)
    game.game.new_rules = make_rules({"bankroll": 100, "goal": 500})
    game.play("space", "s")
    yield "new-rules", game


def _showpieces(game: Driver) -> Visit:
    game.stage.settings.speed = 3
    pilot = showpieces.twelve_hands(game.navigator, random.Random(1))
    _fly(game, pilot, lambda: isinstance(game.state, PlayerTurn) and game.context.tableau.active == 11)
    game.settle()
    yield "twelve-hands", game
    game.stage.settings.speed = 1
    _fly(game, pilot, lambda: game.context.last_net is not None)
    game.wait(0.5)
    yield "twelve-results", game
    _fly(game, showpieces.jackpot(game.navigator, random.Random(1)), lambda: game.context.effects.banner)
    game.wait(0.6)
    yield "jackpot", game


def _practice(game: Driver) -> Visit:
    game.click("practice", "sit", "start")
    game.stage.settings.speed = 3
    _fly(game, Pilot(game.table, thinks=0.35), lambda: game.game.tally.rounds == 6)
    game.until(lambda: isinstance(game.state, PlayerTurn) and game.state.asking)
    yield "practice", game
    game.tap("c")
    game.until(lambda: "H" in game.texts)
    yield "practice-chart", game


_OPERATOR_PAGES = "venue", "delete", "takings", "credits", "end", "transfer"


def _kiosk(game: Driver) -> Visit:
    kiosk = game.app.front_end
    assert isinstance(kiosk, Kiosk)
    kiosk.cabinet.options.coins_per_credit = 2
    for page in ("title", "demo", "buttons", "versus", "join", "help"):
        game.wait(2 if page in ("demo", "versus") else 0.8)
        yield f"attract-{page}", game
        game.press("right")
    game.press("5", "5", "5", "1")
    yield "kiosk-modes", game
    game.press("left ctrl")
    game.play("1")
    kiosk.idle = kiosk.cabinet.options.walk_away_seconds + 3
    game.wait(0.2)
    yield "kiosk-countdown", game
    game.press("5")
    yield "kiosk-left-game", game
    game.press("left alt", "f2")
    yield "operator", game
    for page in ("options", "tables", "blocked", "input", "pin", "meters", "scores", *_OPERATOR_PAGES):
        game.click(page)
        yield f"operator-{page}", game
        game.click("back")


_RICH = {"bankroll": 7_654_321}
# Each walk, and the keywords that its game is opened with.
WALKS: tuple[tuple[Callable[[Driver], Visit], dict[str, object]], ...] = (
    (_menus, {}),
    (_casino, {"table": "strip", "rules": _RICH, "cards": "9S AH 5D 7C  AS 9H KD 7C"}),
    (_broke, {"table": "vienna", "rules": {"bankroll": 5}, "cards": _LOSE}),
    (_new_rules, {"table": "strip", "cards": _LOSE}),
    (_showpieces, {}),
    (gallery_stage.walk, {}),
    (gallery_charms.walk, {}),
    (gallery_lesson.walk, {"lesson": True}),
    (_practice, {}),
    (gallery_trainer.walk, gallery_trainer.GAME),
    (gallery_course.course, {}),
    (gallery_plan.plan, {}),
    (gallery_tables.editor, {}),
    (gallery_tables.bonuses, gallery_tables.BONUS_GAME),
    (gallery_tables.switch, gallery_tables.SWITCH_GAME),
    (gallery_tables.free_stakes, gallery_tables.FREE_GAME),
    (gallery_tables.rescue, gallery_tables.RESCUE_GAME),
    (gallery_tour.pages, {}),
    (gallery_versus.walk, {}),
    (gallery_versus.cabinet, {"kiosk": True, "cards": gallery_versus.OF_TWO}),
    (_kiosk, {"kiosk": True, "cards": _LOSE}),
)


def visit(folder: Path, size: tuple[int, int], language: str, *, calm: bool = False) -> Visit:
    """Each stop's name, and the game standing at it. `calm` is with reduced motion."""
    for walk, launch in WALKS:
        store = Store()
        Settings(reduced_motion=calm, count=True).put(store)
        opened: Open = partial(Driver, folder, size=size, store=store, language=language)
        with closing(opened(**launch)) as game:
            game.display.set_fullscreen(False)
            game.wait(0.6)
            yield from walk(game)


def main(out: str, size: str = "1920x1080", language: str = "en") -> None:
    width, height = map(int, size.split("x"))
    Path(out).mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        for name, game in visit(Path(folder), (width, height), language):
            pygame.image.save(game.picture(), Path(out, f"{name}.png"))
            for lettering in game.stage.canvas.lettering:
                if lettering.cut:
                    print(f"{name}: {lettering.text!r} does not fit")


if __name__ == "__main__":
    main(*sys.argv[1:])
