"""What screens and states share: buttons, reached by focus, by shortcut and by pointing."""

import math

from game.device.intents import Device, Intent, Press
from game.view.drawing.viewport import UPRIGHT, Portrait
from game.view.stage import Stage
from game.view.widgets.buttons import Button, ButtonState, draw_button, option_arrows
from game.view.widgets.tips import draw_tip
from game.words import _

_PRESSED_FOR = 0.12
_TIP_AFTER = 0.45  # The delay before a tip on a button that acts, so that passing or pressing it shows none.


class Scene:
    """The base of screens and states. A subclass lists `buttons`, and may extend `handle` and `draw`."""

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.canvas = stage.canvas
        self.focus: str | None = None  # A button's name. None means the first; an unknown name means none.
        self._pressed = "", 0.0
        self._attended = "", 0.0  # the button under the pointer, the focus or a finger, and since when
        self._first_pointer = stage.pointer_pixel

    @property
    def portrait(self) -> Portrait:
        """The units that it uses on a tall screen. By default it cuts its boxes from `viewport.TALL`."""
        return UPRIGHT

    def buttons(self) -> list[Button]:
        return []

    def takes_letters(self) -> bool:
        """Whether typed letters come before the shortcuts."""
        return False

    def takes_controls(self) -> bool:
        """Whether every control comes here before the shortcuts, as when one is being bound."""
        return False

    def asks_before_closing(self) -> bool:
        """Called when the window is being closed. Return True to keep it open and ask a question."""
        return False

    def update(self, dt: float) -> None:
        pass

    def refuse(self, why: str) -> None:
        self.stage.sound("deny")

    def draw(self) -> None:
        buttons = self.buttons()
        self.draw_buttons(buttons)
        if (button := self.explained(buttons)) and button.tip:
            draw_tip(self.canvas, button.tip, button.box)

    def explained(self, buttons: list[Button]) -> Button | None:
        """Return the button whose tip should show, if any."""
        button, now = self._attention(buttons), self.stage.now
        name = button.name if button else ""
        if name != self._attended[0]:
            self._attended = name, now
        if not (button and button.tip):
            return None
        if (button.act or button.adjust) and now < self._attended[1] + _TIP_AFTER:
            if self._attended[1] < math.inf:
                self.stage.wake()
            return None
        return button

    def _attention(self, buttons: list[Button]) -> Button | None:
        controls, pointer = self.stage.controls, self.stage.pointer
        if controls.device not in (Device.MOUSE, Device.TOUCH):
            return self.focused(buttons)
        button = next((b for b in buttons if pointer and b.box.collidepoint(pointer)), None)
        tapped = controls.device is Device.TOUCH and not controls.touching
        unmoved = controls.device is Device.MOUSE and self.stage.pointer_pixel == self._first_pointer
        return None if (tapped or unmoved) and button and (button.act or button.adjust) else button

    def draw_buttons(self, buttons: list[Button]) -> None:
        focused = self.focused(buttons)
        pointer = self.stage.pointer if self.stage.controls.device is Device.MOUSE else None
        for button in sorted(buttons, key=lambda each: each is not focused):  # its glow goes under the rest
            state = ButtonState(
                button is focused,
                bool(pointer and button.box.collidepoint(pointer)),
                self._pressed[0] == button.name and self.stage.now < self._pressed[1],
                self.stage.glyph(button.intent),
            )
            (button.paint or draw_button)(self.canvas, button, state)

    def focused(self, buttons: list[Button]) -> Button | None:
        return next((b for b in buttons if b.focusable and self.focus in (None, b.name)), None)

    def handle(self, press: Press) -> bool:
        """Act on a press, and return whether it was used."""
        buttons = self.buttons()
        if Intent.POINT in press.intents or Intent.CLICK in press.intents:
            return self._point(buttons, press)
        focused = self.focused(buttons)
        for intent in press.intents:
            if intent is Intent.CONFIRM and focused:
                return self.push(focused)
            if shortcut := next((button for button in buttons if button.intent is intent), None):
                return self.push(shortcut)
        return bool(press.direction and self.steer(buttons, focused, press.direction))

    def push(self, button: Button, step: int = 1) -> bool:
        if button.spends and self.stage.repeats.repeating:
            self.refuse(_("Wait a moment, and then press once."))
            return True
        self._pressed = button.name, self.stage.now + _PRESSED_FOR
        if button.act or button.adjust:  # Once pressed, it shows no tip until the player returns to it.
            self._attended = button.name, math.inf
        if button.refusal:
            self.refuse(button.refusal)
        elif button.adjust:
            button.adjust(step)
            self.stage.sound("tick")
        elif button.act:
            if button.sound:
                self.stage.sound(button.sound, button.box.centerx)
            button.act()
        return True

    def point_at(self, button: Button, press: Press) -> None:
        self.move_focus(button)

    def move_focus(self, button: Button) -> None:
        if button.focusable and self.focus != button.name:
            self.focus = button.name
            self.stage.sound("tick", button.box.centerx)

    def _point(self, buttons: list[Button], press: Press) -> bool:
        point, clicked = self.canvas.to_units(press.point), Intent.CLICK in press.intents
        button = next((button for button in buttons if button.box.collidepoint(point)), None)
        if button is None:
            return False
        self.point_at(button, press)
        if press.device is Device.TOUCH and button.tip and not press.lifted:
            self._pressed = button.name, self.stage.now + _PRESSED_FOR
            self._attended = button.name, self.stage.now
            self.stage.controls.repeat_on_lift(press, _TIP_AFTER)
            return True
        left = option_arrows(button.box)[0]
        return not clicked or self.push(button, -1 if abs(point[0] - left) < 36 else 1)

    def steer(self, buttons: list[Button], focused: Button | None, direction: tuple[int, int]) -> bool:
        if focused and focused.adjust and direction[0]:
            return self.push(focused, direction[0])
        others = [button for button in buttons if button.focusable and button is not focused]
        if not others:
            return False
        target = min(others, key=lambda other: _distance(focused, other, direction)) if focused else others[0]
        if focused and _distance(focused, target, direction)[0] == 2:
            return False
        self.move_focus(target)
        return True


def _distance(start: Button, end: Button, direction: tuple[int, int]) -> tuple[int, float]:
    """Rank a button for steering: 0 if ahead, 1 if behind (to wrap round), 2 if it cannot be reached."""
    dx, dy = end.box.centerx - start.box.centerx, end.box.centery - start.box.centery
    ahead, aside = (dx * direction[0], abs(dy)) if direction[0] else (dy * direction[1], abs(dx))
    same_row = abs(dy) <= max(start.box.height, end.box.height) / 2
    if abs(ahead) < 1 or same_row != bool(direction[0]):
        return 2, 0
    return (0, ahead + aside * 0.1) if ahead > 0 else (1, ahead + aside * 0.1)
