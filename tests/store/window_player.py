"""The real game on a slow disk, playing itself until it is killed: `python -m ... FOLDER MODE SEED`.

It prints each game that it opens or saves, and after each frame which of those saves the frame gave away.
"""

import json
import random
import sys
import time
from collections import Counter

import pygame

from game import cli
from game.app import App
from game.modes.game import Game
from game.screens.pilot import Pilot
from game.screens.table_screen import TableScreen
from game.screens.title import Title
from game.screens.tour.bar.screen import BarScene
from game.states import GameOver
from game.store import database

SLOW_DISK = 0.2  # seconds for each write, so that many kills come between a save and its write
BROWSES = 1.5  # seconds at the bar with random keys
AT_THE_BAR = pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN, *[pygame.K_RETURN] * 4


def tell(**news):
    print(json.dumps(news), flush=True)


def tap(key):
    for kind in pygame.KEYDOWN, pygame.KEYUP:
        pygame.event.post(pygame.Event(kind, key=key, scancode=0, mod=0))


class Player:
    def __init__(self, mode, rng):
        self.mode, self.rng = mode, rng
        self.pilot = None
        self.saves = []  # the cards dealt and the build of each

    def note_save(self, game):
        if game.recorded:
            build = game.run.build if self.mode == "tour" else None
            self.saves.append((Counter(game.round.cards if game.round else ()), build))
            tell(saved=game.as_dict())

    def after_frame(self, app):
        screen, app.stage.settings.speed = app.navigator.screen, 3
        app.stage.wake()
        if isinstance(screen, TableScreen):
            self.tell_what_is_shown(screen)
            self.play(screen)
        elif isinstance(screen, Title):
            screen.focus = "continue" if screen.buttons()[0].name == "continue" else self.mode
            tap(pygame.K_RETURN)
        elif app.frames % 20 == 0:
            tap(pygame.K_RETURN)

    def play(self, table):
        if not self.pilot or self.pilot.table is not table:
            self.pilot = Pilot(table, thinks=0.1)
        state = table.machine.state
        if isinstance(state.page, BarScene) and state.page.age < BROWSES:
            if self.rng.random() < 0.2:
                state.page.aim_demo() if self.rng.random() < 0.2 else tap(self.rng.choice(AT_THE_BAR))
        elif isinstance(state, GameOver) and self.rng.random() < 0.03:
            tap(pygame.K_RETURN)
        else:
            self.pilot.update(1 / 60)

    def tell_what_is_shown(self, table):
        page = table.machine.state.page
        seen = Counter(sprite.card for sprite in table.context.tableau.cards if sprite.face_up)
        if isinstance(page, BarScene):
            tell(place="bar", shown=self.first_of_last(lambda _, build: build == page.bar.run.build))
        elif seen and not page and table.context.game.recorded:
            tell(place=self.mode, shown=self.first_of_last(lambda cards, _: seen <= cards))

    def first_of_last(self, tells):
        """The first of the last unbroken run of saves that `tells` holds for."""
        found = [number for number, save in enumerate(self.saves) if tells(*save)]
        return max((number for number in found if number - 1 not in found), default=0)


def before(owner, name, step):
    real = getattr(owner, name)
    setattr(owner, name, lambda self, *more: (step(self), real(self, *more))[1])


if __name__ == "__main__":
    folder, mode, seed = sys.argv[1:]
    player = Player(mode, random.Random(seed))
    before(Game, "save", player.note_save)
    before(App, "frame", lambda app: app.frames and player.after_frame(app))
    before(database, "write", lambda _: time.sleep(SLOW_DISK))
    sys.exit(cli.main(["--data-dir", folder, "--size", "640x480", "--lang", "en"]))
