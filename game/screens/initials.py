"""Three initials, by keyboard, mouse or stick."""

from collections.abc import Callable
from functools import partial

from game.device.intents import Intent, Press
from game.view import theme
from game.view.bake import Plate
from game.view.buttons import Button
from game.view.canvas import box_at
from game.view.scene import Scene
from game.view.stage import Stage
from game.words import _

_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
_Y, _APART = 418, 104


class Initials(Scene):
    def __init__(self, stage: Stage, entered: Callable[[], None]) -> None:
        super().__init__(stage)
        self.letters = ["A", "A", "A"]
        self.slot = 0  # 3 is Done
        self._entered = entered

    def buttons(self) -> list[Button]:
        self.focus = "done" if self.slot == 3 else ""
        arrows = [
            Button(
                f"{icon} {n}",
                "",
                box_at((n - 1) * _APART, _Y - 80 * step, 84, 42),
                partial(self._turn, n, step),
                icon=icon,
                focusable=False,
                sound="",
            )
            for n in range(3)
            for icon, step in (("up", 1), ("down", -1))
        ]
        return [*arrows, Button("done", _("Done"), box_at(0, 580, 240, 52), self._entered, fill=theme.CYAN)]

    def point_at(self, button: Button, press: Press) -> None:
        """The slot moves only when it is asked to."""

    def handle(self, press: Press) -> bool:
        across, down = press.direction or (0, 0)
        if press.letter:
            self.slot %= 3  # typing on at Done starts again
            self.letters[self.slot] = press.letter
            self._move(1)
        elif down and self.slot < 3:
            self._turn(self.slot, -down)
        elif across or down:
            self._move(across or -1)
        elif Intent.CONFIRM in press.intents and self.slot < 3:
            self._move(1)
        elif Intent.UNDO in press.intents:
            self._move(-1)
        else:
            return super().handle(press)
        return True

    def _move(self, step: int) -> None:
        self.slot = max(0, min(3, self.slot + step))
        self.stage.sound("tick")

    def _turn(self, slot: int, step: int) -> None:
        self.slot = slot
        self.letters[slot] = _LETTERS[(_LETTERS.index(self.letters[slot]) + step) % len(_LETTERS)]
        self.stage.sound("tick")

    def draw(self) -> None:
        for n, letter in enumerate(self.letters):
            box, chosen = box_at((n - 1) * _APART, _Y, 84, 100), n == self.slot
            self.canvas.plate(
                box, Plate(theme.NIGHT, theme.CYAN if chosen else theme.BRASS, line=4 if chosen else 1.5)
            )
            self.canvas.text(letter, *box.center, 72, theme.GOLD, room=76, face="display")
        super().draw()
