"""A framed screen that Esc, or its Back button, leaves."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from pygame import FRect

from game.device.intents import Intent, Press
from game.screens.navigator import Navigator
from game.view.drawing import styles, theme
from game.view.drawing.canvas import box_at
from game.view.drawing.containers import Grid, place
from game.view.drawing.viewport import Portrait, stretched
from game.view.widgets.buttons import Button
from game.view.widgets.lists import Pager, placed
from game.view.widgets.page import FOOTER, PAGE, body_of, draw_page, footer_of
from game.view.widgets.scene import Scene
from game.words import _

ANYWHERE = FRect(0, 0, 0, 0)  # for a button that a container will place
_DIMMED = 0.6  # how much the room behind a page is darkened


class Page(Scene):
    """A subclass lays its buttons and content out in `body`, and ends its buttons with `footer`."""

    box = PAGE
    listed = False  # up and down follow the order of the buttons, across columns

    def __init__(self, navigator: Navigator, title: Callable[[], str]) -> None:
        """`title` is called on each frame, since the language may change while the page is open."""
        super().__init__(navigator.stage)
        self.navigator = navigator
        self.title = title
        self.pager = Pager()  # for the page's main list
        self._drawn_state: object = None
        self._room = self.canvas.room

    @property
    def portrait(self) -> Portrait:
        return stretched(self.box)

    @property
    def body(self) -> FRect:
        return body_of(self.box)

    def footer(self, *buttons: Button, grid: Grid = FOOTER) -> list[Button]:
        """Place buttons in a row at the page's foot, and add the pager's if the list has several pages.

        Back lies at the left on every page. The list keeps its order, which decides the first focus.
        """
        row = [*buttons, *self.pager.buttons(ANYWHERE)]
        from_left = sorted(row, key=lambda button: button.name != "back")
        placed(zip(from_left, grid.cells(footer_of(self.box), len(row)), strict=True))
        return row

    def redraw_on_change(self, state: object) -> None:
        """Redraw only when `state` changes. Constant drawing would slow a thread that the page waits on."""
        if state != self._drawn_state:
            self._drawn_state = state
            self.stage.wake()

    def back(self) -> None:
        self.navigator.pop()

    def back_and(self, act: Callable[[], object]) -> None:
        self.navigator.pop()
        act()

    def back_button(self, box: FRect | None = None, label: str = "") -> Button:
        """Make the Back button. It lies in the middle of the footer, unless it is given a box."""
        box = box or place(footer_of(self.box), FOOTER.width)
        return Button("back", label or _("Back"), box, self.back, Intent.BACK, sound="back")

    def refuse(self, why: str) -> None:
        super().refuse(why)
        self.navigator.toast(why)

    def handle(self, press: Press) -> bool:
        if not (self.listed and press.direction and press.direction[1]):
            return super().handle(press)
        buttons = [button for button in self.buttons() if button.focusable]
        now = buttons.index(self.focused(buttons) or buttons[0])
        self.move_focus(buttons[(now + press.direction[1]) % len(buttons)])
        return True

    def draw(self) -> None:
        self.canvas.backdrop(self._room)
        if self._room != theme.LOBBY:
            self.canvas.fill(self.canvas.whole, theme.INK, _DIMMED)
        draw_page(self.canvas, self.box, self.title())
        self.draw_content()
        super().draw()

    def draw_content(self) -> None:
        pass


def option(
    label: str, owner: object, field: str, choices: Mapping[Any, str], changed: Callable[[], object]
) -> Button:
    """Make a button that steps a field of `owner` through its choices."""
    values = list(choices)
    index = values.index(getattr(owner, field)) if getattr(owner, field) in values else 0

    def adjust(step: int) -> None:
        ends = len(values) > 6  # a long scale, such as a volume, must not jump from off to full
        wanted = max(0, min(len(values) - 1, index + step)) if ends else (index + step) % len(values)
        setattr(owner, field, values[wanted])
        changed()

    return Button(field, label, ANYWHERE, note=choices[values[index]], adjust=adjust)


def off_or_on() -> dict[bool, str]:
    return {False: _("Off"), True: _("On")}


class Confirm(Page):
    """Asks before an action. Cancel has the focus, so that a stray press destroys nothing."""

    box = box_at(0, 360, 660, 280)

    def __init__(self, navigator: Navigator, title: str, question: str, act: Callable[[], object]) -> None:
        super().__init__(navigator, partial(str, title))
        self._question = question
        self._act = act

    def buttons(self) -> list[Button]:
        cancel = self.back_button(label=_("Cancel"))
        agree = partial(self.back_and, self._act)
        return self.footer(cancel, Button("yes", _("Yes"), ANYWHERE, agree, fill=theme.CORAL))

    def draw_content(self) -> None:
        styles.LARGE.wrap(self.canvas, self._question, self.body)
