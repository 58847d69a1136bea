"""The operator's menu, and the PIN in front of it."""

import math
import time
from collections.abc import Callable
from functools import partial

from game.cabinet.cabinet import Cabinet
from game.cabinet.pin import Pin
from game.modes.tour.scores import HighScores
from game.rules import InputError
from game.screens.controls import ControlsPage
from game.screens.history import History
from game.screens.kiosk.credits import credits_text
from game.screens.kiosk.keypad import Keypad
from game.screens.kiosk.options import BlockList, Meters, OptionsPage, TablesOnOffer
from game.screens.navigator import Navigator
from game.screens.page import ANYWHERE, Confirm, Page
from game.view import styles, theme
from game.view.buttons import Button
from game.view.containers import MIDDLE, REST, Grid, columns, pad, rows
from game.view.page import PAGE, body_of, draw_icon
from game.words import _, explain

_STATUS, _MENU, _CREDITS = rows(body_of(PAGE), 40, REST, 64, gap=8)
_ENTRIES = Grid(height=68, least_height=46, columns=2, gap=16, row_gap=8, downward=True)
_WARNING, _WARNING_GAP = 26, 11


def open_operator(navigator: Navigator, cabinet: Cabinet) -> None:
    pin = Pin.load(navigator.store)

    def check(digits: str) -> str:
        right = pin.attempt(digits, time.time())
        pin.save(navigator.store)
        if not right:
            return _("No entry. Try again in {seconds} s.").format(seconds=math.ceil(pin.wait(time.time())))
        navigator.screens[-1] = Operator(navigator, cabinet)
        return ""

    navigator.push(
        Keypad(navigator, _("Operator PIN"), check) if pin.digest else Operator(navigator, cabinet)
    )


class Operator(Page):
    def __init__(self, navigator: Navigator, cabinet: Cabinet) -> None:
        super().__init__(navigator, lambda: _("Operator"))
        self.cabinet = cabinet

    def buttons(self) -> list[Button]:
        navigator, cabinet = self.navigator, self.cabinet
        entries: tuple[tuple[str, str, Callable[[], None]], ...] = (
            ("options", _("Settings"), lambda: navigator.push(OptionsPage(navigator, cabinet))),
            ("tables", _("Tables on offer"), lambda: navigator.push(TablesOnOffer(navigator, cabinet))),
            ("blocked", _("Blocked initials"), lambda: navigator.push(BlockList(navigator, cabinet))),
            ("input", _("Input test and remapping"), lambda: navigator.push(ControlsPage(navigator))),
            ("pin", _("Set the PIN"), lambda: navigator.push(Keypad(navigator, _("New PIN"), self._new_pin))),
            ("meters", _("Meters"), lambda: navigator.push(Meters(navigator, cabinet))),
            ("recall", _("Previous hands"), lambda: navigator.push(History(navigator))),
            ("service", _("Add a service credit"), cabinet.add_service_credit),
            ("scores", _("Clear the high scores"), self._ask_to_clear),
            ("exit", _("Exit to the system"), self._ask_to_exit),
        )
        buttons = [Button(name, label, ANYWHERE, act) for name, label, act in entries]
        return [*self.pager.arrange(buttons, _ENTRIES, pad(_MENU, top=24)), *self.footer(self.back_button())]

    def _new_pin(self, digits: str) -> str:
        try:
            pin = Pin.of(digits)
        except InputError as error:
            return explain(error)
        self.navigator.screens[-1] = Keypad(
            self.navigator, _("The same PIN again"), partial(self._confirm_pin, pin, digits)
        )
        return ""

    def _confirm_pin(self, pin: Pin, first: str, second: str) -> str:
        self.navigator.pop()
        if first == second:
            pin.save(self.navigator.store)
        self.navigator.toast(_("The PIN is set.") if first == second else _("The two PINs differ."))
        return ""

    def _ask_to_clear(self) -> None:
        def clear() -> None:
            HighScores(self.navigator.store).clear()
            self.navigator.store.commit()
            self.navigator.toast(_("The high scores are cleared."))

        self.navigator.push(
            Confirm(self.navigator, _("Clear the high scores"), _("This cannot be undone."), clear)
        )

    def _ask_to_exit(self) -> None:
        question = _("The credits, and any game in play, are kept for the next start.")
        self.navigator.push(Confirm(self.navigator, _("Exit to the system"), question, self.navigator.quit))

    def draw_content(self) -> None:
        canvas = self.canvas
        if Pin.load(self.navigator.store).digest:
            styles.LARGE.draw(canvas, _("This menu is behind a PIN."), _STATUS, theme.MINT)
        else:
            warning = _("No PIN is set: anyone with a keyboard can open this menu.")
            words = columns(_STATUS, _WARNING, REST, gap=_WARNING_GAP)[1]
            width = styles.LARGE_STRONG.draw(canvas, warning, words, theme.CORAL)
            icon = columns(_STATUS, _WARNING, width, gap=_WARNING_GAP, x=MIDDLE)[0]
            draw_icon(canvas, "icons/warning", icon, _WARNING, theme.CORAL)
        waiting = _("Credits waiting: {count}").format(count=self.cabinet.ledger.credits)
        price = waiting if self.cabinet.price else f"{credits_text(self.cabinet)}  ·  {waiting}"
        styles.LARGE_STRONG.draw(canvas, price, _CREDITS)
