"""The operator's menu, and the PIN in front of it."""

import math
import time
from collections.abc import Callable
from functools import partial

from game.cabinet.cabinet import Cabinet
from game.cabinet.pin import Pin
from game.modes.tour.scores import HighScores
from game.modes.tour.weekly import WeeklyScores
from game.rules import InputError
from game.screens.controls import ControlsPage
from game.screens.history import History
from game.screens.kiosk.blocked import BlockList
from game.screens.kiosk.boards import DeleteScore
from game.screens.kiosk.keypad import Keypad
from game.screens.kiosk.meters import Meters
from game.screens.kiosk.options import OptionsPage
from game.screens.kiosk.prices import credits_text
from game.screens.kiosk.tables import TablesOnOffer
from game.screens.kiosk.takings import TakingsPage
from game.screens.kiosk.transfer import TransferPage
from game.screens.kiosk.venue import VenuePage
from game.screens.navigator import NO_CABINET_FONT, Navigator
from game.screens.page import ANYWHERE, Confirm, Page
from game.view.drawing import styles, theme
from game.view.drawing.containers import MIDDLE, REST, Grid, columns, rows
from game.view.widgets.buttons import Button
from game.view.widgets.page import PAGE, body_of, draw_icon
from game.words import _, explain

_STATUS, _MENU, _CREDITS = rows(body_of(PAGE), 36, REST, 36, gap=8)
_ENTRIES = Grid(height=68, least_height=46, columns=2, gap=16, row_gap=8, downward=True)
_WARNING, _WARNING_GAP = 26, 11


def open_operator(navigator: Navigator, cabinet: Cabinet, end_game: Callable[[], None]) -> None:
    menu = partial(Operator, navigator, cabinet, end_game)
    pin = Pin.load(navigator.store)

    def check(digits: str) -> str:
        right = pin.attempt(digits, time.time())
        pin.save(navigator.store)
        if not right:
            return _("No entry. Try again in {seconds} s.").format(seconds=math.ceil(pin.wait(time.time())))
        navigator.screens[-1] = menu()
        return ""

    navigator.push(Keypad(navigator, _("Operator PIN"), check) if pin.digest else menu())


class Operator(Page):
    def __init__(self, navigator: Navigator, cabinet: Cabinet, end_game: Callable[[], None]) -> None:
        super().__init__(navigator, lambda: _("Operator"))
        self.cabinet = cabinet
        self._end_game = end_game
        if navigator.font_missing:
            navigator.toast(NO_CABINET_FONT, 8)

    def buttons(self) -> list[Button]:
        navigator, cabinet = self.navigator, self.cabinet
        entries: tuple[tuple[str, str, Callable[[], None]], ...] = (
            ("options", _("Settings"), lambda: navigator.push(OptionsPage(navigator, cabinet))),
            ("tables", _("Tables on offer"), lambda: navigator.push(TablesOnOffer(navigator, cabinet))),
            ("blocked", _("Blocked initials"), lambda: navigator.push(BlockList(navigator, cabinet))),
            ("input", _("Input test and remapping"), lambda: navigator.push(ControlsPage(navigator))),
            ("pin", _("Set the PIN"), lambda: navigator.push(Keypad(navigator, _("New PIN"), self._new_pin))),
            ("venue", _("Venue"), lambda: navigator.push(VenuePage(navigator, cabinet))),
            ("delete", _("Delete a score"), lambda: navigator.push(DeleteScore(navigator))),
            ("scores", _("Clear the high scores"), self._ask_to_clear),
            ("takings", _("Takings by day"), lambda: navigator.push(TakingsPage(navigator, cabinet))),
            ("meters", _("Meters"), lambda: navigator.push(Meters(navigator, cabinet))),
            ("recall", _("Previous hands"), lambda: navigator.push(History(navigator))),
            ("service", _("Add a service credit"), cabinet.add_service_credit),
            ("credits", _("Clear the credits"), self._ask_to_clear_credits),
            ("end", _("End the game in play"), self._ask_to_end),
            ("transfer", _("Export and import"), lambda: navigator.push(TransferPage(navigator, cabinet))),
            ("exit", _("Exit to the system"), self._ask_to_exit),
        )
        refusals = {
            "credits": "" if cabinet.ledger.credits or cabinet.ledger.coins else _("No credits are waiting."),
            "end": "" if cabinet.ledger.game else _("No game is in play."),
        }
        buttons = [
            Button(name, label, ANYWHERE, act, refusal=refusals.get(name, "")) for name, label, act in entries
        ]
        return [*self.pager.arrange(buttons, _ENTRIES, _MENU), *self.footer(self.back_button())]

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
            WeeklyScores(self.navigator.store).clear()
            self.navigator.store.commit()
            self.navigator.toast(_("The high scores are cleared."))

        question = _("Every board is emptied, with the past winners. This cannot be undone.")
        self._confirm(_("Clear the high scores"), question, clear)

    def _ask_to_clear_credits(self) -> None:
        question = _("The credits, and the coins towards the next one, are taken away and metered.")
        self._confirm(_("Clear the credits"), question, self.cabinet.clear_credits)

    def _ask_to_end(self) -> None:
        question = _("It leaves no score, and its credit is not given back.")
        self._confirm(_("End the game in play"), question, self._end_game)

    def _confirm(self, title: str, question: str, act: Callable[[], None]) -> None:
        self.navigator.push(Confirm(self.navigator, title, question, act))

    def _ask_to_exit(self) -> None:
        question = _("The credits, and any game in play, are kept for the next start.")
        self._confirm(_("Exit to the system"), question, self.navigator.quit)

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
