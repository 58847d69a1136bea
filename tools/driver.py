"""Drives the real game frame by frame with real input events, for tests and pictures."""

import os
import random
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import pygame

from game import words
from game.app import App
from game.device.display import Display
from game.modes.game import Game
from game.rules import make_rules, parse_cards
from game.screens.navigator import Launch
from game.screens.table_screen import TableScreen
from game.states import GameOver
from game.states.presented_table import PresentedTable
from game.states.state import State
from game.store import Store
from game.tables.catalogue import built_in
from game.view.widgets.buttons import Button
from game.view.widgets.scene import Scene

_SCANCODES = {"return": 40, "escape": 41, "left ctrl": 224, "left shift": 225, "left alt": 226}


class _App(App):
    """Drawing is most of a frame's cost, so it can be left until someone looks."""

    watched = True

    def draw(self) -> None:
        if self.watched or not self.frames:
            super().draw()
        else:
            self.stage.canvas.begin()


class Driver:
    """With no `store`, nothing is saved; unless `watched`, frames are not drawn. Other keywords
    go to `Launch`. The Tour starts past its lesson, unless `lesson` is true.
    """

    def __init__(
        self,
        folder: Path,
        *,
        table: str = "",
        rules: dict[str, object] | None = None,
        cards: str = "",
        seed: int | None = 1,
        size: tuple[int, int] = (800, 600),
        store: Store | None = None,
        step: float = 0.05,
        watched: bool = False,
        **launch: Any,
    ) -> None:
        os.environ["SDL_VIDEODRIVER"] = "dummy"
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as `game.cli` sets it
        # There is no sound, since a folder cannot be written to. A missing driver would not do: SDL counts
        # each try at one in a single byte, and can close its event queue when that wraps.
        os.environ.setdefault("SDL_AUDIODRIVER", "disk")
        os.environ.setdefault("SDL_DISKAUDIOFILE", os.curdir)
        chosen = (table, make_rules(rules or {}, built_in()[table])) if table else None
        rng = None if seed is None else random.Random(seed)
        self.step = step
        self.display = Display(size, "software")
        launch.setdefault("language", "en")
        launch.setdefault("lesson", False)
        self.app = _App(
            self.display, store or Store(), Launch(folder, chosen, rng, parse_cards(cards), **launch)
        )
        self.app.watched = watched
        self.app.stage.canvas.pictures.may_be_late = False  # the clock here outruns the painters
        self.navigator, self.stage = self.app.navigator, self.app.stage
        self.on_frame: Callable[[], object] | None = None
        pygame.event.clear()
        self.wait(0.4)

    def close(self) -> None:
        self.app.close()
        self.display.close()
        words.set_language("en")

    @property
    def table(self) -> TableScreen:
        return next(screen for screen in self.navigator.screens[::-1] if isinstance(screen, TableScreen))

    @property
    def state(self) -> State:
        return self.table.machine.state

    @property
    def context(self) -> PresentedTable:
        return self.table.context

    @property
    def game(self) -> Game:
        return self.context.game

    @property
    def texts(self) -> list[str]:
        """What the screen shows now."""
        App.draw(self.app)
        return [lettering.text for lettering in self.stage.canvas.lettering]

    def frame(self, *events: pygame.Event) -> None:
        self.app.frame(self.step, [*events, *pygame.event.get()])
        if self.on_frame:
            self.on_frame()

    def wait(self, seconds: float) -> None:
        for _ in range(round(seconds / self.step)):
            self.frame()

    def until(self, done: Callable[[], object]) -> None:
        """The clock here runs far ahead of the coach's and the disk's, so it gives them time."""
        gives_up, frames = time.monotonic() + 30, 0
        while not done():
            if time.monotonic() > gives_up:
                raise TimeoutError(f"still showing {self.texts}")
            self.frame()
            frames += 1
            time.sleep(0.005 * (frames > 200))

    def settle(self) -> None:
        """Until the table asks something, and long enough for an answer to count."""
        self.until(lambda: self.state.asking)
        self.wait(self.state.pause + 0.05 if isinstance(self.state, GameOver) else 0.35)
        self.stage.repeats.forget()

    def _pause(self) -> None:
        """After this, the same press again counts as a new one. Use `tap` to repeat a press."""
        self.wait(0.35)
        self.stage.repeats.forget()

    def send_key(self, name: str, kind: int, mod: int = 0) -> pygame.Event:
        scancode = _SCANCODES.get(name) or getattr(pygame, f"KSCAN_{name.upper()}", 0)
        return pygame.Event(kind, key=pygame.key.key_code(name), scancode=scancode, mod=mod)

    def tap(self, name: str, mod: int = 0) -> None:
        """One frame, with a key going down and up."""
        self.frame(self.send_key(name, pygame.KEYDOWN, mod), self.send_key(name, pygame.KEYUP, mod))

    def press(self, *names: str) -> None:
        for name in names:
            self.tap(name)
            self._pause()

    def play(self, *names: str) -> None:
        """Each key, and then all that follows from it."""
        for name in names:
            self.tap(name)
            self.settle()

    def button(self, name: str) -> Button:
        """By its name or its label."""
        buttons = self.navigator.screen.buttons()
        if isinstance(self.navigator.screen, TableScreen):
            buttons = [*buttons, *self.state.buttons()]
        return next(button for button in buttons if name in (button.name, button.label))

    def place_of(self, name: str) -> tuple[float, float]:
        scene: Scene = self.navigator.screen
        if isinstance(scene, TableScreen) and name not in (button.name for button in scene.buttons()):
            scene = self.state.page or scene
        with self.stage.canvas.using(scene.portrait):
            return self.stage.canvas.to_pixels(*self.button(name).box.center)

    def mouse_events(self, name: str) -> tuple[pygame.Event, ...]:
        place = self.place_of(name)
        return (
            pygame.Event(pygame.MOUSEMOTION, pos=place, rel=(1, 1)),
            pygame.Event(pygame.MOUSEBUTTONDOWN, pos=place, button=pygame.BUTTON_LEFT),
            pygame.Event(pygame.MOUSEBUTTONUP, pos=place, button=pygame.BUTTON_LEFT),
        )

    def click(self, *names: str) -> None:
        for name in names:
            self.frame(*self.mouse_events(name))
            self._pause()

    def touch(self, *names: str, seconds: float = 0) -> None:
        for name in names:
            (x, y), (width, height) = self.place_of(name), self.display.size
            self.frame(pygame.Event(pygame.FINGERDOWN, x=x / width, y=y / height))
            self.wait(seconds)
            self.frame(pygame.Event(pygame.FINGERUP, x=x / width, y=y / height))
            self._pause()

    def picture(self) -> pygame.Surface:
        """The screen, once its backdrop is painted."""
        App.draw(self.app)
        while self.stage.canvas.painting:
            time.sleep(0.01)
            App.draw(self.app)
        return self.display.renderer.screenshot()
