"""The screen for entering three initials, by keyboard, mouse or stick."""

from collections.abc import Callable
from functools import partial

from game.device.intents import Intent, Press
from game.view.drawing import styles, theme
from game.view.drawing.bake import Plate
from game.view.drawing.canvas import box_at
from game.view.drawing.containers import REST, Grid, pad, rows
from game.view.stage import Stage
from game.view.widgets.buttons import Button
from game.view.widgets.scene import Scene
from game.words import _

_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
_COLUMNS = Grid(width=84, columns=None, gap=20).cells(box_at(0, 418, 292, 202), 3)
_SLOTS = [rows(column, 42, REST, 42, gap=9) for column in _COLUMNS]  # each an arrow, a letter and an arrow
_DONE = box_at(0, 580, 240, 52)
_SLOT, _CHOSEN_SLOT = Plate(theme.NIGHT, theme.BRASS, line=1.5), Plate(theme.NIGHT, theme.CYAN, line=4)
_LETTER = styles.BIG_FIGURE.sized(72)


class Initials(Scene):
    def __init__(self, stage: Stage, entered: Callable[[], None]) -> None:
        super().__init__(stage)
        self.letters = ["A", "A", "A"]
        self.slot = 0  # 3 is Done
        self._entered = entered
        self._refused: list[str] = []

    @property
    def refused(self) -> bool:
        """Tell whether the letters that stand were refused."""
        return self.letters == self._refused

    def refuse_letters(self) -> None:
        self._refused, self.slot = self.letters.copy(), 0
        self.stage.sound("deny")

    def buttons(self) -> list[Button]:
        self.focus = "done" if self.slot == len(_SLOTS) else ""
        arrows = [
            Button(
                f"{icon} {n}",
                "",
                box,
                partial(self._turn, n, step),
                icon=icon,
                focusable=False,
                sound="",
            )
            for n, (up, _letter, down) in enumerate(_SLOTS)
            for icon, step, box in (("up", 1, up), ("down", -1, down))
        ]
        return [*arrows, Button("done", _("Done"), _DONE, self._entered, fill=theme.CYAN)]

    def point_at(self, button: Button, press: Press) -> None:
        """Ignore hovering, so that only a press changes the slot."""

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
        for n, (_up, box, _down) in enumerate(_SLOTS):
            self.canvas.plate(box, _CHOSEN_SLOT if n == self.slot else _SLOT)
            _LETTER.draw(self.canvas, self.letters[n], pad(box, 4))
        super().draw()
