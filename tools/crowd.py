"""A bar's customers for the soak run, who use only the panel and the screen."""

import random
from collections import Counter
from collections.abc import Iterator

import pygame

from game.device.intents import Station
from game.modes.game import Game
from game.modes.tour import Tour
from game.screens.kiosk.attract import Attract
from game.screens.kiosk.kiosk import Kiosk
from game.screens.tour.bar.screen import BarScene
from game.screens.tour.results.continuing import ContinueOffer
from game.states import PlayerTurn
from tools.driver import Driver

COIN = "5"
_MOVES = {
    "hit": "left ctrl",
    "stand": "left alt",
    "double": "space",
    "split": "left shift",
    "surrender": "z",
    "insure": "space",
    "decline": "left alt",
}
_SWAPS = {"swap-first": "left", "swap-second": "right"}
_SECOND_SIDE = {"left ctrl": "a", "left alt": "s", "space": "q", "left shift": "w", "z": "i", "1": "2"}
_SECOND_SIDE |= {"up": "r", "left": "d", "right": "g"}
_STICK = ("up", "down", "left", "right")
_MASHED = (
    *_STICK,
    *_MOVES.values(),
    "1",
    "2",
    "return",
    "x",
    "c",
    COIN,
    "escape",
    "tab",
    "f11",
    "f4",
    "s",
    "d",
)
_MOST_CONTINUES = 1  # that one customer pays for
_LEAVES_THE_BAR = 0.05  # the chance at each move, since random presses may never find the way out
_PATIENCE = 3000  # moves in one game

Frames = Iterator[list[pygame.Event]]  # the events of each, a game second apart


class Crowd:
    """It keeps its own count of what it put in and played, to hold the meters against."""

    def __init__(self, game: Driver, rng: random.Random) -> None:
        assert isinstance(game.app.front_end, Kiosk)
        self.game, self.kiosk, self.rng = game, game.app.front_end, rng
        self.visits: Counter[str] = Counter()
        self.games: Counter[str] = Counter()  # by mode
        self.coins = self.people = self.continues = 0
        self._playing: Game | None = None
        self._continued = 0  # in that game
        self._due: list[str] = []

    def visit(self) -> Frames:
        """From the attract loop and back to it. Each kind comes once before any comes again."""
        self._due = self._due or self.rng.sample(["pass_by", "play", "versus", "abandon", "mash"], 5)
        kind = self._due.pop()
        self.visits[kind] += 1
        for events in getattr(self, kind)():
            yield events
            self._count_game()
        self._playing = None

    def _count_game(self) -> None:
        game = self.kiosk.table.context.game if self.kiosk.table else None
        if game and game is not self._playing:
            self._playing, self._continued = game, 0
            self.games[game.mode] += 1
            self.people += game.people
        if isinstance(game, Tour):
            self.continues += game.run.continues - self._continued
            self._continued = game.run.continues

    def pass_by(self) -> Frames:
        yield from self._pause(self.rng.uniform(20, 100))

    def play(self) -> Frames:
        yield from self._start()
        yield from self._play_out()

    def versus(self) -> Frames:
        """Two friends, one on each side of the panel."""
        yield from self._pay(2)
        for key in "2", "1", "1", "1":  # Each takes a seat. Then they start, and read the rules.
            yield self._keys(key)
            yield from self._pause(1)
        yield from self._play_out()

    def abandon(self) -> Frames:
        yield from self._start()
        for _ in range(self.rng.randrange(40)):
            yield from self._move()
        yield from self._walk_away()

    def mash(self) -> Frames:
        rng = self.rng
        for _ in self._pause(rng.uniform(10, 90)):
            keys = dict.fromkeys(rng.choices(_MASHED, k=rng.randrange(6)))
            touch = pygame.Event(pygame.FINGERDOWN, x=rng.random(), y=rng.random())
            yield [*self._keys(*keys, mod=rng.choice((0, pygame.KMOD_LALT))), touch]
        yield from self._walk_away()

    def _keys(self, *names: str, mod: int = 0) -> list[pygame.Event]:
        self.coins += names.count(COIN)
        return [self.game.send_key(n, kind, mod) for n in names for kind in (pygame.KEYDOWN, pygame.KEYUP)]

    def _touch(self, button: str) -> list[pygame.Event]:
        (x, y), (width, height) = self.game.place_of(button), self.game.display.size
        return [
            pygame.Event(kind, x=x / width, y=y / height) for kind in (pygame.FINGERDOWN, pygame.FINGERUP)
        ]

    def _pause(self, seconds: float) -> Frames:
        for _ in range(round(seconds)):
            yield []

    def _pay(self, credits: int) -> Frames:
        while self.kiosk.cabinet.ledger.credits < credits:
            yield self._keys(COIN)

    def _start(self) -> Frames:
        """The Tour half of the time, and otherwise whatever the stick comes to."""
        yield from self._pay(1)
        yield self._keys("1")
        browsing = self.rng.random() < 0.5
        while not self.kiosk.table:
            for _ in range(self.rng.randrange(8) * browsing):
                yield self._keys("right")
            yield self._keys("1")

    def _play_out(self) -> Frames:
        for _ in range(_PATIENCE):
            if not self.kiosk.cabinet.ledger.game:
                break
            yield from self._move()
        else:
            raise AssertionError(f"a game never ended, and shows {self.game.texts}")
        yield from self._walk_away()

    def _move(self) -> Frames:
        """Mostly the best one, so that some runs reach the upper floors."""
        yield from self._pause(self.rng.uniform(0, 1.5))
        if not self.kiosk.table:
            yield []
        elif self.game.navigator.screen is not self.kiosk.table:  # the help, the chart or the lesson
            yield self._keys("left alt")
        elif isinstance(self.game.state.page, ContinueOffer):
            yield from self._continue()
        elif isinstance(self.game.state.page, BarScene) and self.rng.random() < _LEAVES_THE_BAR:
            yield self._touch("leave")
        elif isinstance(self.game.state, PlayerTurn) and (advice := self.game.game.advice):
            yield from self._choose(advice.result().best)
        else:
            yield self._on_either_side(self.rng.choice(("1", "1", "1", "1", "up", "up", "right")))

    def _choose(self, best: str) -> Frames:
        """A swap is made by holding the stick to one side."""
        if self.rng.random() >= 0.9:
            yield self._on_either_side(self.rng.choice(_MASHED))
        elif best in _SWAPS:
            second = self.game.context.presenter.station is Station.SECOND
            key = _SECOND_SIDE[_SWAPS[best]] if second else _SWAPS[best]
            yield [self.game.send_key(key, pygame.KEYDOWN, 0)]
            yield from self._pause(2)
            yield [self.game.send_key(key, pygame.KEYUP, 0)]
        else:
            yield self._on_either_side(_MOVES[best])

    def _on_either_side(self, key: str) -> list[pygame.Event]:
        """Friends do not always wait for their turn."""
        second = self.game.game.people > 1 and self.rng.random() < 0.5
        return self._keys(_SECOND_SIDE.get(key, key) if second else key)

    def _continue(self) -> Frames:
        if self._continued < _MOST_CONTINUES:
            yield from self._pay(1)
            yield self._keys("1")
        else:
            yield self._keys("left alt")

    def _walk_away(self) -> Frames:
        for _ in self._pause(600):
            if isinstance(self.game.navigator.screen, Attract):
                return
            yield []
        raise AssertionError(f"never came back to the attract loop from {self.game.texts}")
