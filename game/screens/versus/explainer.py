"""The one screen that explains Versus before a match."""

from collections.abc import Callable

from pygame import FRect

from game.device.intents import Intent, Press
from game.rules import CHIP
from game.rules.versus.match import BONUS, OPEN_BETS, ROUNDS
from game.screens.navigator import Navigator
from game.screens.page import ANYWHERE, Page
from game.view.drawing import styles, theme
from game.view.drawing.bake import Plate
from game.view.drawing.containers import REST, Share, columns, pad, place, rows
from game.view.table.sprites import draw_stack
from game.view.widgets.buttons import Button
from game.view.widgets.page import FOOTER, INSET, draw_icon
from game.words import _, number

_CARD = 86


class Explainer(Page):
    """`joins` is offered each press first, and returns True if the press took a seat."""

    def __init__(
        self,
        navigator: Navigator,
        start: Callable[[], None],
        cost: Callable[[], str],
        joins: Callable[[Press], bool],
    ) -> None:
        super().__init__(navigator, lambda: _("How to win"))
        self._start, self._cost, self._joins = start, cost, joins

    def handle(self, press: Press) -> bool:
        return self._joins(press) or super().handle(press)

    def buttons(self) -> list[Button]:
        cost = self._cost()
        play = Button("play", _("Play"), ANYWHERE, self._start, fill=theme.CYAN, spends=bool(cost))
        play.label += f"  ·  {cost}" if cost else ""
        return self.footer(play, self.back_button(), grid=FOOTER._replace(width=280))

    def draw_content(self) -> None:
        goal, *cells = rows(pad(self.body, top=-14), 36, *[REST] * 4, gap=8)
        text = _("Play blackjack against the dealer. The most chips after {count} rounds wins.")
        styles.LARGE.draw(self.canvas, text.format(count=ROUNDS), goal)
        pictures = self._draw_bets, self._draw_row, self._draw_swap, self._draw_bonus
        for cell, draw_picture, (title, words) in zip(cells, pictures, self._steps(), strict=True):
            self.canvas.plate(cell, INSET)
            picture, text_box = columns(pad(cell, 14, 6), 290, REST, gap=20)
            heading, under = rows(text_box, REST, Share(1.7))
            draw_picture(picture)
            styles.HEADING.draw(self.canvas, title, heading, align="left")
            styles.LARGE.wrap(self.canvas, words, under, align="left", middle=False)

    def _steps(self) -> list[tuple[str, str]]:
        by_stick = self.stage.controls.device.few_buttons and not self.stage.glyph(Intent.SWAP_FIRST)
        swap = (
            _("Hold the stick towards one of your cards to swap it for the one that you took.")
            if by_stick
            else _("Before your first move, you may swap one of your cards for the one that you took.")
        )
        return [
            (
                _("Bet big, or pick first"),
                _("The smaller bet picks first. If the bets are equal, whoever is behind does."),
            ),
            (
                _("Take a card from the row"),
                _("Take one that you or your rival needs. Under each is the better hand that it would make."),
            ),
            (_("Swap it into your hand"), swap),
            (
                _("Play well for a bonus"),
                _("Each round without a mistake or a hint pays {amount} chips.").format(amount=number(BONUS)),
            ),
        ]

    def _draw_bets(self, box: FRect) -> None:
        for cell, chips in zip(columns(box, REST, REST), OPEN_BETS[1::2], strict=True):
            first = chips == OPEN_BETS[1]
            top, words = rows(cell, REST, 26)
            pile, amount = columns(top, REST, REST)
            draw_stack(self.canvas, chips * CHIP, pile.centerx, pile.centery + 14, 48)
            styles.FIGURE.draw(self.canvas, number(chips), amount, align="left")
            order = _("Picks first") if first else _("Picks second")
            styles.STRONG.draw(self.canvas, order, words, theme.CYAN if first else theme.MIST)

    def _draw_row(self, box: FRect) -> None:
        for cell, card in zip(columns(pad(box, 30, 0), REST, REST, REST), ("4C", "AH", "9S"), strict=True):
            self.canvas.put(self.canvas.card(card, _CARD), *cell.center)
            if card == "AH":
                self.canvas.plate(
                    place(cell, 74, 98 / self.canvas.stretch), Plate(None, theme.CYAN, cut=7, line=4)
                )

    def _draw_swap(self, box: FRect) -> None:
        kept, given, arrow, taken = columns(box, REST, REST, REST, REST)
        for cell, card in (kept, "KS"), (given, "6D"), (taken, "AH"):
            self.canvas.put(self.canvas.card(card, _CARD), *cell.center)
        draw_icon(self.canvas, "icons/reroll", arrow, 44, theme.CYAN)

    def _draw_bonus(self, box: FRect) -> None:
        mark, amount = columns(pad(box, 40, 0), 70, REST)
        draw_icon(self.canvas, "icons/check", mark, 60, theme.MINT)
        styles.BIG_FIGURE.draw(self.canvas, number(BONUS, signed=True), amount)
