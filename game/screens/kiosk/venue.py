"""The venue's own settings: its name, its line, a coin's value and the end of its day."""

from collections.abc import Callable
from functools import partial

from game.cabinet.cabinet import Cabinet
from game.cabinet.choices import read_coin_value
from game.cabinet.meters import money
from game.modes.calendar import HOURS
from game.rules.reading.spelling import printable
from game.screens.entry import LETTERS, Entry, Keypad
from game.screens.navigator import Navigator
from game.screens.page import ANYWHERE, Page, option
from game.view.drawing import styles
from game.view.drawing.canvas import Canvas
from game.view.drawing.containers import REST, Grid, columns, pad, rows
from game.view.widgets.buttons import Button, ButtonState, draw_body
from game.view.widgets.page import PAGE, body_of
from game.words import _

_WORDS = LETTERS._replace(keys=(*LETTERS.keys, *"&@#%/()?€$£¥"))
_AMOUNT = Keypad((*"1234567890", "."), 3)
_LIST, _NOTE = rows(pad(body_of(PAGE), 0, 12), REST, 90, gap=4)
_ROWS = Grid(height=62, least_height=46, gap=12)


class PanelEntry(Entry):
    """Types only with the on-screen keys. A panel's buttons send key presses, so Start would type a 1."""

    starts_on_done = False

    def update(self, dt: float) -> None:
        pass


class VenuePage(Page):
    listed = True

    def __init__(self, navigator: Navigator, cabinet: Cabinet) -> None:
        super().__init__(navigator, lambda: _("Venue"))
        self.cabinet = cabinet

    def buttons(self) -> list[Button]:
        calendar, worth = self.cabinet.calendar, money(self.cabinet.options.coin_cents)
        hours, save = {hour: f"{hour:02}:00" for hour in HOURS}, partial(calendar.save, self.navigator.store)
        settings = [
            self._words("venue", _("Name of the venue")),
            self._words("venue_line", _("A line of its own")),
            self._words("price_words", _("The price in your words")),
            Button(
                "coin_value", _("Value of a coin"), ANYWHERE, self._ask_value, note=worth, paint=_draw_row
            ),
            option(_("A day ends at"), calendar, "day_ends", hours, save),
        ]
        return [*self.pager.arrange(settings, _ROWS, _LIST), *self.footer(self.back_button())]

    def _words(self, field: str, label: str) -> Button:
        text = printable(getattr(self.cabinet.options, field))
        hint = _("Shown in the attract loop. It may be empty.")
        ask = partial(self._ask, label, hint, text, _WORDS, partial(self._keep, field))
        return Button(field, label, ANYWHERE, ask, note=text or "–", paint=_draw_row)

    def _ask_value(self) -> None:
        label, text = _("Value of a coin"), f"{self.cabinet.options.coin_cents / 100:.2f}"
        hint = _("In your currency, such as 0.50. Earlier takings stay as they are.")
        self._ask(
            label, hint, text, _AMOUNT, lambda typed: self._keep("coin_cents", read_coin_value(label, typed))
        )

    def _ask(self, title: str, hint: str, text: str, keys: Keypad, accept: Callable[[str], None]) -> None:
        self.navigator.push(PanelEntry(self.navigator, title, hint, text, keys, accept))

    def _keep(self, field: str, value: object) -> None:
        setattr(self.cabinet.options, field, value)
        self.cabinet.options.save(self.navigator.store)

    def draw_content(self) -> None:
        note = _(
            "Until that hour, coins count for the day before. The weekly board starts afresh then on Monday."
        )
        styles.HINT.wrap(self.canvas, note, _NOTE)


def _draw_row(canvas: Canvas, button: Button, state: ButtonState) -> None:
    label, value = columns(pad(button.box, 16, 6), 220, REST, gap=12)
    draw_body(canvas, button, state)
    styles.BODY.draw(canvas, button.label, label, align="left")
    styles.STRONG.draw(canvas, button.note, value, align="right")
