"""Asks a player whose pad is not known to press a button on it."""

from collections.abc import Callable

from game.device.intents import PADS, Press
from game.modes.versus import Versus
from game.screens.navigator import Navigator
from game.screens.page import ANYWHERE, Page
from game.screens.versus.figures import COLOURS, draw_player
from game.screens.versus.stations import seat_with, station_of
from game.view.drawing import styles
from game.view.drawing.canvas import box_at
from game.view.drawing.containers import REST, columns, rows
from game.view.widgets.buttons import Button
from game.view.widgets.page import FOOTER
from game.words import _
from game.words.versus import player_name

_FOOTER = FOOTER._replace(width=340)


class WhichPad(Page):
    """Stays open while `to_ask` returns a seat. `share` lets a seat go on without a pad."""

    box = box_at(0, 360, 760, 360)

    def __init__(
        self,
        navigator: Navigator,
        game: Versus,
        to_ask: Callable[[], int | None],
        share: Callable[[int], None],
    ) -> None:
        super().__init__(navigator, lambda: _("Which pad?"))
        self.focus = ""  # so that another player's stray press does not share the controls
        self._game, self._to_ask, self._share = game, to_ask, share
        self._seat = to_ask() or 0

    def update(self, dt: float) -> None:
        if (seat := self._to_ask()) is None:
            self.back()
        elif seat != self._seat:
            self._seat, self.focus = seat, ""
            self.stage.wake()

    def handle(self, press: Press) -> bool:
        controls, seats = self.stage.controls, self._game.match.seats
        taken = {station_of(controls, seats, seat) for seat in seats}
        if press.station not in PADS or press.station in taken:
            return super().handle(press)
        if press.intents and not press.direction and self._seat == self._to_ask():
            self._game.change_seat(self._seat, seat_with(controls, press.station))
            self.stage.sound("select")
        return True

    def buttons(self) -> list[Button]:
        share = Button("share", _("Share the controls"), ANYWHERE, lambda: self._share(self._seat))
        return self.footer(share, grid=_FOOTER)

    def draw_content(self) -> None:
        seats = self._game.match.seats
        figure, words = columns(self.body, 170, REST, gap=20)
        question, advice = rows(words, REST, 64)
        draw_player(self.canvas, seats, self._seat, figure)
        text = _("{name}, press a button on your pad.").format(name=player_name(seats, self._seat))
        styles.HEADING.wrap(self.canvas, text, question, COLOURS[self._seat])
        styles.BODY.wrap(self.canvas, _("If it is unplugged, plug it in first."), advice)
