"""The main loop: events in, a frame out, and rest when nothing moves."""

import logging
import time
from collections.abc import Iterable
from contextlib import suppress
from logging.handlers import RotatingFileHandler

import pygame

from game.device.display import FAILURES, Display
from game.device.intents import Intent, Press
from game.modes.settings import Settings
from game.screens.kiosk.kiosk import Kiosk
from game.screens.lobby import Lobby
from game.screens.shell import Launch, Shell
from game.store import Store
from game.view.stage import Stage

FPS = 60
_LONGEST_STEP = 0.05  # after a stall, the animation goes on rather than jumps
_RESTS_AFTER = 1.0
_LOG_BYTES = 256 * 1024


class App:
    """`frame` takes the time and the events, so that a test can drive the whole game."""

    def __init__(self, display: Display, store: Store, launch: Launch) -> None:
        self.display = display
        self.stage = Stage(display, Settings.load(store))
        self.stage.muted = launch.muted
        self.shell = Shell(self.stage, store, launch)
        self.house = Kiosk(self.shell) if launch.kiosk else Lobby(self.shell)
        self.frames = 0  # that were drawn
        self.first_frame_at = 0.0

    def run(self) -> None:
        clock = pygame.Clock()
        try:
            while self.shell.running:
                dt = clock.tick(FPS if self.frames else 0) / 1000  # drivers may ignore vsync
                self.frame(dt, pygame.event.get())
        finally:
            self.close()

    def close(self) -> None:
        self.house.close()
        self.shell.store.close()  # first, because a mixer can hang as it quits
        self.stage.audio.stop()

    def frame(self, dt: float, events: Iterable[pygame.Event]) -> None:
        """A cabinet has nobody to restart it, so there an exception is logged and survived."""
        events = iter(events)
        while True:
            try:
                return self._frame(dt, events)
            except Exception as error:
                if not isinstance(self.house, Kiosk):
                    raise
                self._recover(self.house, error)
                if (waiting := next(events, None)) is None:  # a coin may be among them
                    return None
                events = iter([waiting, *events])

    def _frame(self, dt: float, events: Iterable[pygame.Event]) -> None:
        stage = self.stage
        for event in events:
            self._notice(event)
            for press in stage.controls.read(event):
                self._handle(press)
        step = min(dt, _LONGEST_STEP)
        for press in stage.controls.repeats(step):
            self._handle(press)
        stage.update(step)
        self.house.update(dt)
        self.shell.update(step)
        if stage.awake or not self.frames:
            self.draw()

    def _handle(self, press: Press) -> None:
        self.stage.wake(_RESTS_AFTER)
        if Intent.POINT in press.intents or Intent.CLICK in press.intents:
            self.stage.pointer = self.stage.canvas.to_units(press.point)
        if not self.house.handle(press):
            self.shell.handle(press)

    def _notice(self, event: pygame.Event) -> None:
        """What happens to the window and the devices, rather than in the game."""
        alt_f4 = event.type == pygame.KEYDOWN and event.key == pygame.K_F4 and event.mod & pygame.KMOD_ALT
        if (
            event.type in (pygame.QUIT, pygame.WINDOWCLOSE) or alt_f4
        ):  # a grabbed keyboard hides it from the desktop
            self.house.ask_to_close()
        elif event.type in (pygame.RENDER_DEVICE_RESET, pygame.RENDER_TARGETS_RESET):
            self.display.reopen()
            self.stage.wake(_RESTS_AFTER)
        elif event.type == pygame.AUDIODEVICEREMOVED and not event.iscapture:
            self.stage.audio.start()
        elif pygame.WINDOWSHOWN <= event.type <= pygame.WINDOWDISPLAYCHANGED:
            self.stage.wake(_RESTS_AFTER)

    def draw(self) -> None:
        self.stage.canvas.begin()
        self.shell.draw()
        self.house.draw()
        self.display.present()
        self.frames += 1
        if self.frames == 1:  # what the first frame need not wait for
            self.first_frame_at = time.perf_counter()
            self.stage.audio.start()
            self.stage.controls.start_pads()
            self.shell.coach.warm_up()

    def _recover(self, kiosk: Kiosk, error: Exception) -> None:
        log = self.shell.launch.data_dir / "midnight21.log"
        with suppress(OSError):
            handler = RotatingFileHandler(log, maxBytes=_LOG_BYTES, backupCount=1, encoding="utf-8")
            handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
            handler.emit(
                logging.makeLogRecord(
                    {"msg": "recovered", "exc_info": (type(error), error, error.__traceback__)}
                )
            )
            handler.close()
        if isinstance(error, FAILURES):
            with suppress(*FAILURES):  # the next frame fails too, and tries again
                self.display.reopen()
        kiosk.recover()
        time.sleep(0.2)  # a fault on every frame must not spin the processor or flood the disk
