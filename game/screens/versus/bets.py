"""Takes a match's bets, one player after another."""

from functools import partial

from pygame import FRect

from game.device.intents import CHIPS, Intent, Press
from game.modes.versus import Versus
from game.rules import CHIP
from game.screens.versus.figures import COLOURS
from game.screens.versus.hud import VersusHud
from game.states.context import TableContext
from game.states.presenter import Line
from game.view.drawing import styles, theme
from game.view.drawing.bake import Plate
from game.view.drawing.canvas import Canvas, box_at
from game.view.drawing.containers import REST, columns, pad
from game.view.drawing.motion import Playing, Script
from game.view.table import bet_spots, layout
from game.view.table.shown_hand import badge
from game.view.table.sprites import Flight, draw_stack
from game.view.widgets.buttons import Button, ButtonState, draw_button
from game.view.widgets.page import draw_icon
from game.words import N_, _, number
from game.words.versus import CHARACTERS

_FIRST_CHOICE = 1
_PICKS = N_("Picks first"), N_("Picks second"), N_("Picks third")
_TURNS = N_("Bets first"), N_("Bets second"), N_("Bets third")
_SECRET_WAYS = Intent.DOWN, Intent.LEFT, Intent.RIGHT, Intent.UP
_THINKS, _BEFORE_THE_DEAL, _SUSPENSE = 0.6, 0.4, 0.8
_MAIN_WIDTH = 190
_CIRCLE, _AMOUNT, _STEP, _STEP_APART = 46, (136, 52), 44, 98


class Bets:
    """Takes one round's bets. It shows a bet only once it is saved, and a secret one only once all are in."""

    def __init__(self, table: TableContext, game: Versus, hud: VersusHud, last: dict[int, int]) -> None:
        """`last` holds each person's previous choice of the four bets, and is kept up to date."""
        self._table, self._game, self._match, self._hud, self._last = table, game, game.match, hud, last
        self._stage, self._canvas = table.stage, table.stage.canvas
        self.shown = game.match.open_bets
        self.asked: int | None = None  # the person whose bet is awaited
        self.amount = 0
        self._choice = 0  # the index of `amount` among the bets on offer
        self._playing = Playing(self._take())

    @property
    def done(self) -> bool:
        return self._playing.done

    def update(self, dt: float) -> None:
        self._playing.update(dt)
        if self.asked is None:
            self._stage.wake()

    def _take(self) -> Script:
        game, match = self._game, self._match
        while (seat := match.bettor) is not None:
            self._hud.turn, self._hud.staked = seat, 0
            if rival := game.rival:
                yield _THINKS
                game.bet(game.rival_bet())
            else:
                self._ask(seat)
                yield lambda: self.asked is None
            yield game.saved.done
            self._lay(seat, None if match.secret else match.open_bets[seat])
            if rival and match.secret:
                self._hud.say(seat, _(CHARACTERS[rival].seals))
        self._hud.turn = None
        for seat in [seat for seat, chips in self.shown.items() if chips is None]:
            yield _SUSPENSE
            self._lay(seat, match.open_bets[seat])
            self._table.effects.sparks((self._hud.seat_x(seat), layout.SPOT_Y), 12, COLOURS[seat])
        yield 2 * _SUSPENSE if match.secret else _BEFORE_THE_DEAL

    def _ask(self, seat: int) -> None:
        self.asked, self._table.message = seat, None
        self._set(0 if self._match.secret else self._last.get(seat, _FIRST_CHOICE))
        self._table.guard.ask()

    def _lay(self, seat: int, chips: int | None) -> None:
        x = self._hud.seat_x(seat)
        self.shown[seat] = chips
        self._stage.sound("chips" if chips else "slide", x)
        if chips and not self._match.secret:
            rack = layout.rack(self._canvas.right).center
            self._table.tableau.flights.append(Flight(chips * CHIP, rack, (x, layout.SPOT_Y)))

    def _set(self, choice: int) -> None:
        assert self.asked is not None
        self._choice, self.amount = choice, self._match.bet_choices(self.asked)[choice]
        self._hud.staked = 0 if self._match.secret else self.amount * CHIP

    def _choose(self, choice: int) -> None:
        """Choose a bet. Every choice sounds the same, so that the others cannot tell a secret one."""
        self._set(choice)
        self._stage.sound("tick" if self._match.secret else "chip")

    def _step(self, way: int) -> None:
        self._choose(max(0, min(len(_SECRET_WAYS) - 1, self._choice + way)))

    def _confirm(self) -> None:
        if self._table.guard.deliberate():
            self.place()

    def place(self) -> None:
        """Make the bet that is chosen."""
        if self.asked is not None:
            self._last[self.asked], self.asked = self._choice, None
            self._game.bet(self.amount)

    def steer(self, press: Press) -> bool:
        if self.asked is None or not press.direction:
            return False
        across, down = press.direction
        if self._match.secret:
            self._choose(next(n for n, way in enumerate(_SECRET_WAYS) if way in press.intents))
        else:
            self._step(across - down)
        return True

    @property
    def _hidden(self) -> bool:
        """Tell whether to hide the choice: the bet is secret, and another person is still playing."""
        return self._match.secret and len(set(self._match.people) & set(self._match.playing)) > 1

    def buttons(self) -> list[Button]:
        if (seat := self.asked) is None:
            return []
        lesser, main = layout.bar(self._canvas.right, _MAIN_WIDTH)
        cells = columns(lesser, *[REST] * len(_SECRET_WAYS), gap=8)
        secret = self._match.secret
        label = _("Seal the bet") if secret else _("Bet {amount}").format(amount=number(self.amount))
        place = Button("deal", label, main, self._confirm, Intent.CONFIRM, fill=theme.CYAN, sound="")
        place.size, place.spends = self._canvas.pick(24, 36), self._table.cabinet
        buttons = [*(self._secret_buttons if secret else self._open_buttons)(seat, cells), place]
        for button in buttons:
            button.focusable = False
        return buttons

    def _open_buttons(self, seat: int, cells: list[FRect]) -> list[Button]:
        buttons = self._choice_buttons(seat, cells)
        for side, icon in ((-1, "left"), (1, "right")):
            box = box_at(self._hud.seat_x(seat) + side * _STEP_APART, bet_spots.AMOUNT_Y, _STEP, _STEP)
            buttons.append(Button(icon, "", box, partial(self._step, side), icon=icon, sound=""))
        return buttons

    def _secret_buttons(self, seat: int, cells: list[FRect]) -> list[Button]:
        buttons = self._choice_buttons(seat, cells)
        for button, way in zip(buttons, _SECRET_WAYS, strict=True):
            button.icon, button.paint = way, _draw_unmoved
        return buttons

    def _choice_buttons(self, seat: int, cells: list[FRect]) -> list[Button]:
        return [
            Button(
                f"bet {n}",
                number(chips),
                cell,
                partial(self._choose, n),
                CHIPS[n],
                fill=theme.GOLD if n == self._choice and not self._hidden else None,
                edge=theme.SLATE,
                sound="",
            )
            for n, (chips, cell) in enumerate(zip(self._match.bet_choices(seat), cells, strict=True))
        ]

    def prompt(self) -> Line | None:
        if self.asked is None:
            return None
        if self._hidden:
            text = _("{name}, push a direction in secret, then seal it. Your choice is not shown.")
        elif self._match.secret:
            text = _("{name}, choose your secret bet.")
        else:
            text = _("{name}, place your bet. The smaller bet picks first.")
        return text.format(name=self._hud.name_of(self.asked)), theme.CYAN

    def draw(self) -> None:
        for seat in self._match.playing:
            self._draw_spot(seat)
        self._draw_pick_order()

    def _draw_pick_order(self) -> None:
        """Show who would pick when, once every bet is open or is the one being chosen."""
        bets = {seat: chips for seat, chips in self.shown.items() if chips}
        if self.asked is not None and not self._match.secret:
            bets[self.asked] = self.amount
        if len(bets) < len(self._match.playing):
            return
        for turn, seat in enumerate(self._match.pick_order(bets)):
            at, colour = (self._hud.seat_x(seat), bet_spots.AMOUNT_Y - 44), theme.MIST if turn else theme.CYAN
            badge(self._canvas, _(_PICKS[turn]), at, 200, colour, size=20, filled=not turn)

    def _draw_spot(self, seat: int) -> None:
        canvas, x, turn = self._canvas, self._hud.seat_x(seat), seat == self._hud.turn
        circle = box_at(x, layout.SPOT_Y, 2 * _CIRCLE, 2 * _CIRCLE)
        canvas.ring(
            *circle.center, _CIRCLE, theme.CYAN if turn else COLOURS[seat], 4.5 if turn else 1.8, 0.22
        )
        if seat not in self.shown and seat != self.asked:
            styles.SMALL.wrap(
                canvas, _(_TURNS[self._match.betting_order.index(seat)]), pad(circle, 12), COLOURS[seat]
            )
            return
        chips = self.shown.get(seat, None if self._hidden else self.amount)
        if chips:
            draw_stack(canvas, chips * CHIP, x, circle.centery + 12, 48)
        elif seat in self.shown:
            draw_icon(canvas, "icons/lock", circle, 44, theme.MAGENTA)
        box = box_at(x, bet_spots.AMOUNT_Y, *_AMOUNT)
        canvas.plate(box, Plate(theme.INK, theme.CYAN if turn else theme.BRASS, cut=12, opacity=0.85))
        styles.BANNER.draw(
            canvas, number(chips) if chips else "?", pad(box, 8, 0), theme.GOLD if chips else theme.MAGENTA
        )


def _draw_unmoved(canvas: Canvas, button: Button, state: ButtonState) -> None:
    """Draw a button that neither sinks nor lights up, since that would give the secret choice away."""
    draw_button(canvas, button, ButtonState(glyph=state.glyph))
