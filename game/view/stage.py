"""The canvas, audio, controls and clock that every scene shares."""

from pygame import Surface

from game import words
from game.device.audio import Audio
from game.device.bindings import Bindings
from game.device.controls import Controls
from game.device.display import Display
from game.device.intents import Intent
from game.device.repeats import Repeats
from game.settings import FULL_VOLUME, Settings
from game.view.drawing import fonts
from game.view.drawing.canvas import Canvas, Point
from game.view.drawing.theme import Room
from game.worker import Pool


def paint_room(room: Room, size: tuple[int, int]) -> Surface:
    from game.view.rooms import catalogue  # The title's first frame needs no room.

    return catalogue.paint_room(room, size)


class Stage:
    def __init__(self, display: Display, settings: Settings, pool: Pool) -> None:
        self.display = display
        self.settings = settings
        self.canvas = Canvas(display, paint_room, pool.painting)
        self.audio = Audio(pool.files)
        self.controls = Controls(display, self._bindings("desktop"))
        self.repeats = Repeats()
        self.muted = False
        self.hushed = False  # True while a cabinet's attract loop is to be silent.
        self.now = 0.0  # seconds of play, as the frames add up
        self.pointer_pixel: Point | None = None
        self.coasting = False  # the last frame showed something that was slowing to a stop
        self._awake_until = 0.0

    @property
    def pointer(self) -> Point | None:
        """Where the pointer is, in the units that the canvas is using."""
        return self.pointer_pixel and self.canvas.to_units(self.pointer_pixel)

    def _bindings(self, layout: str) -> Bindings:
        return Bindings(layout, self.settings.bindings.setdefault(layout, {}))

    def use_layout(self, layout: str) -> None:
        self.controls.use(self._bindings(layout))

    def use_language(self, code: str) -> bool:
        """Switch language. If it has no font on this system, use English and return False."""
        readable = code != "zh" or fonts.chinese() is not None
        words.set_language(code if readable else "en")
        return readable

    def update(self, dt: float) -> None:
        """Advance the clock and apply the settings. They are read on every frame, so they act at once."""
        self.now += dt
        self.repeats.repeating = False
        settings, heard = self.settings, not (self.muted or self.hushed)
        self.canvas.large_text = settings.large_text
        self.canvas.four_colour = settings.four_colour
        self.canvas.round_buttons = self.controls.device.few_buttons
        self.audio.music_volume = heard * (settings.music / FULL_VOLUME) ** 1.5
        self.audio.effects_volume = heard * (settings.effects / FULL_VOLUME) ** 1.5
        self.audio.update(dt)

    def wake(self, seconds: float = 0.1) -> None:
        """Keep drawing frames for `seconds`. When nothing asks for this, drawing stops."""
        self._awake_until = max(self._awake_until, self.now + seconds)

    @property
    def awake(self) -> bool:
        return self.now <= self._awake_until or self.canvas.painting

    @property
    def idle_for(self) -> float:
        """The seconds since anything last asked to be drawn."""
        return max(0, self.now - self._awake_until)

    def sound(self, name: str, x: float = 0) -> None:
        self.audio.play(name, x / 640)

    def glyph(self, intent: Intent | None) -> str:
        return self.controls.bindings.glyph(intent, self.controls.device) if intent else ""
