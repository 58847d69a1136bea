"""The main loop. It reads events and draws frames, and stops drawing while nothing moves."""

import importlib
import pkgutil
import time
from collections.abc import Iterable
from typing import TYPE_CHECKING

import pygame

from game import screens
from game.device.display import FAILURES, Display
from game.device.intents import Intent, Press
from game.device.placement import PlacementKeeper
from game.log import write_log
from game.screens.desktop import Desktop
from game.screens.navigator import Launch, Navigator
from game.settings import Settings
from game.store import Store
from game.view.drawing.viewport import UPRIGHT
from game.view.stage import Stage
from game.worker import Pool, give_way

if TYPE_CHECKING:
    from game.screens.kiosk.kiosk import Kiosk

FPS = 60
_RESTS_AFTER, _STEP_AT_REST = 1.0, 0.04
_PAUSE_AFTER_FAULT = 0.2  # a fault on every frame must not spin the processor or flood the disk
_REDRAWS = {pygame.RENDER_TARGETS_RESET, *range(pygame.WINDOWSHOWN, pygame.WINDOWDISPLAYCHANGED + 1)}


class App:
    """The game in its window. `frame` takes the time and the events, so that a test can drive it all."""

    longest_step = 0.05  # after a stall, the animation goes on rather than jumps

    def __init__(self, display: Display, store: Store, launch: Launch) -> None:
        self.display = display
        self.pool = Pool()
        try:
            self.stage = Stage(display, Settings.load(store), self.pool)
            self.stage.muted = launch.muted
            self.navigator = Navigator(self.stage, store, launch, self.pool)
            self.navigator.read_own_files()
            self.front_end = _front_end(self.navigator)
        except BaseException:
            self.pool.stop()
            raise
        self.frames = 0  # how many frames have been drawn
        self.first_frame_at = 0.0
        self._display_lost = self._loading_the_rest = False
        self._placement = PlacementKeeper(display, store)  # It ignores fullscreen, and so a cabinet.

    def run(self) -> None:
        clock, watchdog = pygame.Clock(), None
        if self.navigator.launch.kiosk:
            from game.cabinet.watchdog import Watchdog  # Its sockets would delay a desktop's first frame.

            watchdog = Watchdog()
        try:
            while self.navigator.running:
                dt, events = self._wait(clock)
                if not self.frame(dt, events):
                    time.sleep(_PAUSE_AFTER_FAULT)
                elif watchdog:
                    watchdog.feed(dt)
        finally:
            self.close()

    def _wait(self, clock: pygame.Clock) -> tuple[float, list[pygame.Event]]:
        """Wait for the next frame. At rest, input is polled just as often, but fewer frames are made."""
        dt = 0.0
        while True:
            dt += clock.tick(FPS if self.frames else 0) / 1000  # drivers may ignore vsync
            events = pygame.event.get()
            if events or self._lively or dt > _STEP_AT_REST:
                return dt, events

    @property
    def _lively(self) -> bool:
        return self.stage.awake or self.stage.coasting or not self.frames

    def close(self) -> None:
        """Save and stop. Call it before the display closes, since the pool may be painting for that."""
        try:
            self._placement.save()
            self.front_end.close()
            self.navigator.store.close()  # first, because a mixer can hang as it quits
            self.stage.audio.stop()
        finally:
            self.pool.stop()

    def frame(self, dt: float, events: Iterable[pygame.Event]) -> bool:
        """Run one frame. On a cabinet, which nobody can restart, log any exception and return False."""
        events = iter(events)
        self.pool.begin_frame(first=not self.frames)
        try:
            self._frame(dt, events)
        except Exception as error:
            if isinstance(self.front_end, Desktop):
                self.navigator.store.roll_back()  # Otherwise closing would save half of a change.
                raise
            write_log(self.navigator.launch.data_dir, "recovered from an exception", error)
            self._display_lost |= isinstance(error, FAILURES)
            self.front_end.recover()
            if waiting := list(events):  # a coin may be among them
                self.frame(0, waiting)
            return False
        finally:
            self.pool.end_frame()
        return True

    def _frame(self, dt: float, events: Iterable[pygame.Event]) -> None:
        stage = self.stage
        stage.controls.coin_switches.pass_time(dt)
        for event in events:
            self._notice(event)
            for press in stage.controls.read(event):
                self._handle(press)
        if self._display_lost:
            self.display.reopen()
            self._display_lost = False
            stage.wake(_RESTS_AFTER)
        step = min(dt, self.longest_step)
        for press in stage.controls.update(step):
            self._handle(press)
        stage.update(step)
        self._placement.update(dt)
        self.front_end.update(dt)
        self.navigator.update(step)
        if self._lively:
            self.draw()

    def _handle(self, press: Press) -> None:
        self.stage.wake(_RESTS_AFTER)
        if Intent.POINT not in press.intents:
            # Wait for the modes. Two threads that enter a package by different modules can deadlock.
            importlib.import_module("game.screens.registry")
        self.stage.repeats.note(press, self.stage.now)
        if Intent.POINT in press.intents or Intent.CLICK in press.intents:
            self.stage.pointer_pixel = press.point
        if not self.front_end.handle(press):
            self.navigator.handle(press)

    def _notice(self, event: pygame.Event) -> None:
        """Handle the events that concern the window and the devices, rather than the game."""
        self.display.notice(event)
        self._placement.notice(event)
        self.stage.audio.notice(event)
        alt_f4 = event.type == pygame.KEYDOWN and event.key == pygame.K_F4 and event.mod & pygame.KMOD_ALT
        # A grabbed keyboard hides Alt+F4 from the window manager.
        if alt_f4 or event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.front_end.ask_to_close()
        elif event.type == pygame.RENDER_DEVICE_RESET:
            self._display_lost = True
        elif event.type in _REDRAWS:
            self.stage.wake(_RESTS_AFTER)

    def draw(self) -> None:
        self.stage.canvas.begin()
        self.stage.coasting = False
        self.navigator.draw()
        with self.stage.canvas.using(UPRIGHT):
            self.front_end.draw()
        if self.display.gpu:  # It sleeps until the monitor's refresh, and jobs can use that time.
            self.pool.end_frame()
        self.display.renderer.present()
        self.frames += 1
        if self.frames == 1:  # These start after the first frame, so that they do not delay it.
            self.first_frame_at = time.perf_counter()
            self.stage.audio.start()
            self.stage.controls.start_pads()
        if not self._loading_the_rest and self.stage.canvas.room_shown:  # It would delay the backdrop.
            self._loading_the_rest = True
            self.navigator.coach.warm_up(_load_the_rest)


def _front_end(navigator: Navigator) -> "Kiosk | Desktop":
    if not navigator.launch.kiosk:
        return Desktop(navigator)
    from game.screens.kiosk.kiosk import Kiosk  # It brings every mode, which the desktop loads later.

    return Kiosk(navigator)


def _load_the_rest() -> None:
    """Load what the first frame did not need, so that no later frame has to."""
    from game.screens.registry import MODES

    for module in pkgutil.walk_packages(screens.__path__, "game.screens."):
        give_way()
        importlib.import_module(module.name)
    for mode in list(MODES.values()):
        mode.warm_up()
