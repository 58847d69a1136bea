"""Turns SDL's events into presses. Nothing else sees a key code."""

from contextlib import suppress

import pygame
from pygame._sdl2 import controller

from game.device import keyboard
from game.device.bindings import Bindings, second_side_intent, service_intent
from game.device.coins import CoinSwitches
from game.device.display import FAILURES, Display
from game.device.intents import PADS, Device, Intent, Press, Station, meanings
from game.device.pad_labels import Labels, labels_of
from game.device.pads import Pads
from game.device.wheel import Wheel

_PAD_BUTTONS = (
    "a",
    "b",
    "x",
    "y",
    "back",
    "guide",
    "start",
    "ls",
    "rs",
    "lb",
    "rb",
    "up",
    "down",
    "left",
    "right",
)
_PUSHED, _RELEASED = 0.6, 0.4  # apart, so that a trembling stick presses once
_REPEAT_AFTER, _REPEAT_EVERY = 0.38, 0.09
_PAD_IDLE_AFTER = 120.0


class Controls:
    def __init__(self, display: Display, bindings: Bindings) -> None:
        self.display = display
        self.bindings = bindings
        self.device = self._keyboard  # the one last used
        self.station = Station.FIRST  # the one last used
        self.held: dict[tuple[int, str], Press] = {}  # by instance (the keyboard is -1) and control
        self.aliases: tuple[str, ...] = ()  # every name of the control last pressed
        self.servicing = False  # the operator's menu is open
        self.touching = False
        self.pointer_down = False  # The left mouse button or a finger is down.
        self.dragged_to = 0.0, 0.0  # The pixel at which it last was.
        self.pads = Pads()
        self.coin_switches = CoinSwitches()
        self._coin_typed = False  # the text that follows is a coin key's
        self._on_lift: tuple[Press, float] | None = None  # and the time by which the finger must lift
        self._controllers: dict[int, controller.Controller] = {}
        self._joysticks: dict[int, pygame.joystick.JoystickType] = {}
        self._labels: dict[int, Labels] = {}
        self._wheel = Wheel()
        self._now = self._repeat_in = 0.0
        self._typing = self._typing_asked = False
        self._pad_used_at: float | None = None  # None once the screen saver is allowed again

    def use(self, bindings: Bindings) -> None:
        bindings.takes_coins = self.bindings.takes_coins
        bindings.pad_labels, self.bindings = self.bindings.pad_labels, bindings
        self.held.clear()  # what is held may mean something else in this layout
        if self.device in (Device.KEYBOARD, Device.PANEL):
            self.device = self._keyboard

    def keep_typing(self) -> None:
        """Make the keys that type give text and nothing else, for as long as this is called every frame."""
        self._typing_asked = True
        if not self._typing:
            self._typing = True
            pygame.key.start_text_input()

    def start_pads(self) -> None:
        """Find the pads and joysticks. This can be slow, so it is called after the first frame."""
        with suppress(*FAILURES):
            pygame.joystick.init()
            controller.init()
            for index in range(pygame.joystick.get_count()):
                self._plug(index)

    @property
    def _keyboard(self) -> Device:
        return Device.PANEL if self.bindings.layout == "cabinet" else Device.KEYBOARD

    @property
    def stations(self) -> list[Station]:
        """The stations that are plugged in and can be used."""
        sides = (Station.FIRST, Station.SECOND) if self._keyboard is Device.PANEL else (Station.FIRST,)
        return [*sides, *(station for station in PADS if self.pads.at(station))]

    def read(self, event: pygame.Event) -> list[Press]:
        self.coin_switches.notice(event)
        self._follow_drag(event)
        presses = self._from_keys(event) or self._from_pointer(event) or self._from_pads(event)
        for press in presses:
            if press.intents and press.intents[0] not in (Intent.COIN, Intent.OPERATOR):
                self.device, self.station = press.device, press.station
            if press.device is Device.PAD:
                self.bindings.pad_labels = self._labels.get(getattr(event, "instance_id", -1), {})
            if press.device in (Device.PAD, Device.JOYSTICK):  # the system does not count these as activity
                self._pad_used_at = self._now
                self.display.allow_screen_saver(False)
        return presses

    def update(self, dt: float) -> list[Press]:
        """Let time pass, and return the repeated press of a held direction when one is due."""
        self._now += dt
        if self._typing and not self._typing_asked:
            self._typing = False
            pygame.key.stop_text_input()
        self._typing_asked = False
        if self._pad_used_at is not None and self._now - self._pad_used_at > _PAD_IDLE_AFTER:
            self._pad_used_at = None
            self.display.allow_screen_saver(True)
        self._repeat_in -= dt
        directions = [press for press in self.held.values() if press.direction]
        if not directions or self._repeat_in > 0:
            return []
        self._repeat_in = _REPEAT_EVERY
        return [directions[-1]._replace(repeated=True)]

    def _down(
        self, instance: int, device: Device, *names: str, letter: str = "", held_as: str = ""
    ) -> list[Press]:
        held = instance, held_as or names[0]
        if held in self.held:
            return []
        intent = self.bindings.intent(*names)
        if self.servicing and intent is not Intent.COIN:
            intent = service_intent(*names) or intent
        station = Station.FIRST if device is self._keyboard else self.pads.plug(instance).station
        if (
            device is Device.PANEL
            and not (intent or self.servicing)
            and (intent := second_side_intent(*names))
        ):
            station = Station.SECOND
        intents = meanings(intent, device) if intent else ()
        press = Press(intents, device, letter=letter, control=names[0], station=station)
        self.held[held] = press
        self.aliases = names
        self._repeat_in = _REPEAT_AFTER
        return [press]

    def _up(self, instance: int, name: str) -> list[Press]:
        self.held.pop((instance, name), None)
        return []

    def _forget(self, instance: int) -> None:
        self.held = {key: press for key, press in self.held.items() if key[0] != instance}

    def _from_keys(self, event: pygame.Event) -> list[Press]:
        if event.type == pygame.WINDOWFOCUSLOST:
            self._forget(-1)
        elif self._typing and event.type == pygame.WINDOWFOCUSGAINED:  # the display has just turned it off
            pygame.key.start_text_input()
        elif self._typing and event.type == pygame.TEXTINPUT:
            return [] if self._coin_typed else [Press((), self._keyboard, text=event.text)]
        if event.type not in (pygame.KEYDOWN, pygame.KEYUP):
            return []
        scancode, mod = getattr(event, "scancode", 0), getattr(event, "mod", 0)
        place = f"scan:{scancode}"  # its other names can change while it is held, as with Num Lock
        self._up(-1, place)  # pygame drops a key's own repeats, so each of these is a new press
        if event.type == pygame.KEYUP:
            return []
        if self._keyboard is Device.PANEL:
            names, letter = keyboard.panel_key(scancode, mod)
        elif event.key in (pygame.K_RETURN, pygame.K_KP_ENTER) and mod & pygame.KMOD_ALT:
            return [Press((Intent.FULLSCREEN,))]
        else:
            names, letter = keyboard.desktop_key(event.key, scancode, mod, self.bindings)
        self._coin_typed = self.bindings.intent(*names) is Intent.COIN
        types = self._typing and keyboard.types(event.key, scancode, mod)
        if (types or self._is_shortcut(mod, event.key)) and not self._coin_typed:
            return []
        if self.servicing:  # a cabinet starts with Num Lock off, and its PIN must still go in
            letter = keyboard.keypad_digit(scancode) or letter
        return self._down(-1, self._keyboard, *names, letter=letter, held_as=place)

    def _is_shortcut(self, mod: int, code: int = 0) -> bool:
        return self._keyboard is Device.KEYBOARD and keyboard.is_shortcut(mod, self.bindings, code)

    def repeat_on_lift(self, press: Press, within: float) -> None:
        """Send a touch again, marked `lifted`, if the finger lifts `within` so many seconds."""
        self._on_lift = press._replace(lifted=True), self._now + within

    def _follow_drag(self, event: pygame.Event) -> None:
        if event.type in (pygame.FINGERDOWN, pygame.FINGERMOTION):
            width, height = self.display.size
            self.pointer_down, self.dragged_to = True, (event.x * width, event.y * height)
        elif event.type in (pygame.FINGERUP, pygame.WINDOWFOCUSLOST):
            self.pointer_down = False
        elif getattr(event, "touch", False):
            return
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self.pointer_down, self.dragged_to = True, self.display.to_pixels(event.pos)
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self.pointer_down = False
        elif event.type == pygame.MOUSEMOTION and self.pointer_down and not self.touching:
            self.dragged_to = self.display.to_pixels(event.pos)

    def _from_pointer(self, event: pygame.Event) -> list[Press]:
        if event.type == pygame.FINGERUP:
            waiting, self._on_lift, self.touching = self._on_lift, None, False
            return [waiting[0]] if waiting and self._now < waiting[1] else []
        if event.type == pygame.FINGERDOWN:
            self._on_lift, self.touching = None, True
            width, height = self.display.size
            return [Press((Intent.CLICK,), Device.TOUCH, (event.x * width, event.y * height))]
        if getattr(event, "touch", False):  # a mouse event that SDL made from a touch
            return []
        if event.type == pygame.MOUSEWHEEL and not self._is_shortcut(pygame.key.get_mods()):  # Ctrl: a pinch
            step = self._wheel.step(event, self._now)
            return [Press((Intent.UP if step > 0 else Intent.DOWN,), Device.MOUSE)] if step else []
        if event.type == pygame.MOUSEMOTION and any(event.rel):
            return [Press((Intent.POINT,), Device.MOUSE, self.display.to_pixels(event.pos))]
        if event.type == pygame.MOUSEBUTTONDOWN and event.button in (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT):
            intents = (Intent.CLICK,) if event.button == pygame.BUTTON_LEFT else (Intent.UNDO, Intent.BACK)
            return [Press(intents, Device.MOUSE, self.display.to_pixels(event.pos))]
        return []

    def _from_pads(self, event: pygame.Event) -> list[Press]:
        instance = getattr(event, "instance_id", -1)
        if event.type == pygame.JOYDEVICEADDED:
            self._plug(event.device_index)
        elif event.type == pygame.JOYDEVICEREMOVED:
            self._controllers.pop(instance, None)
            self._joysticks.pop(instance, None)
            self._labels.pop(instance, None)
            self.pads.unplug(instance)
            self._forget(instance)
        elif event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            name = _PAD_BUTTONS[event.button] if event.button < len(_PAD_BUTTONS) else f"b{event.button}"
            down = event.type == pygame.CONTROLLERBUTTONDOWN
            return (
                self._down(instance, Device.PAD, f"pad:{name}") if down else self._up(instance, f"pad:{name}")
            )
        elif event.type == pygame.CONTROLLERAXISMOTION:
            return self._lean(instance, Device.PAD, f"pad:a{event.axis}", event.value / 32768)
        elif instance not in self._controllers:  # a pad sends each of these as well
            return self._from_joystick(event, instance)
        return []

    def _from_joystick(self, event: pygame.Event, instance: int) -> list[Press]:
        if event.type == pygame.JOYBUTTONDOWN:
            return self._down(instance, Device.JOYSTICK, f"joy:b{event.button}")
        if event.type == pygame.JOYBUTTONUP:
            return self._up(instance, f"joy:b{event.button}")
        if event.type == pygame.JOYAXISMOTION:
            return self._lean(instance, Device.JOYSTICK, f"joy:a{event.axis}", event.value)
        if event.type == pygame.JOYHATMOTION:
            leans = (self._lean(instance, Device.JOYSTICK, f"joy:h{n}", v) for n, v in enumerate(event.value))
            return [press for lean in leans for press in lean]
        return []

    def _lean(self, instance: int, device: Device, axis: str, value: float) -> list[Press]:
        presses = []
        for name, lean in ((f"{axis}+", value), (f"{axis}-", -value)):
            if lean > _PUSHED:
                presses += self._down(instance, device, name)
            elif lean < _RELEASED:
                self._up(instance, name)
        return presses

    def _plug(self, index: int) -> None:
        with suppress(*FAILURES, IndexError):  # it may have been pulled again already
            joystick = pygame.joystick.Joystick(index)
            instance = joystick.get_instance_id()
            self._joysticks[instance] = joystick
            self.pads.plug(instance, joystick.get_guid())
            if (
                controller.get_init()
                and controller.is_controller(index)
                and instance not in self._controllers
            ):
                self._controllers[instance] = controller.Controller(index)
                names = f"{self._controllers[instance].name} {joystick.get_name()}"
                self._labels[instance] = labels_of(names, joystick.get_guid())
