"""The player lays out the bets."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.device.intents import CHIPS, Intent, Press
from game.modes.draft import Circle, Draft, seats_for
from game.rules import CHIP, Bet, BetError
from game.states.presented_table import PresentedTable
from game.states.presenter import Line, SetBet
from game.states.state import State, Trigger
from game.view.drawing import styles, theme
from game.view.drawing.canvas import box_at
from game.view.drawing.containers import REST, Share, columns
from game.view.table import bet_spots, layout
from game.view.table.sprites import Flight
from game.view.widgets.buttons import Button, Tip, draw_nothing
from game.words import N_, _, chips, explain, number
from game.words.rule_names import limits_text

_PREVIOUS_Y = 266
_DEAL_SHARE = 0.62  # Of half the bar's width.
_CAPTION, _CAPTION_BOX = styles.Style(21, theme.GOLD), box_at(0, 346, 500, 52)
_TALL_CAPTION_BOX = box_at(0, 334, 400, 60)
_EDITS = {
    Intent.UNDO: N_("Take back your last change to the bets."),
    Intent.DOUBLE: N_("Double every bet on the table."),
    Intent.CLEAR: N_("Take every bet off the table."),
    Intent.REPEAT: N_("Bet as on the previous hand."),
}


class Betting(State):
    def __init__(self, table: PresentedTable) -> None:
        super().__init__(table)
        game, rules = table.game, table.game.rules
        last = game.last_bets[: rules.spots] if table.presenter.repeats_bets else ()
        bets = last or table.presenter.opening_bets()
        if len(bets) != len(table.seats) or max(table.seats) >= rules.spots:
            table.seats = seats_for(len(bets), rules.spots)
        self.draft = Draft(rules, game.bankroll, bets, table.seats)
        self.circle = Circle(self.draft.seats[0])  # The circle that the next chip goes on.
        self._chip = next((value for value in self.draft.rack if value >= rules.min_bet), self.draft.rack[-1])
        self._lying: dict[Circle, int] = {}  # The chips that have landed on each circle.
        self._unasked = table.presenter.asks_for_bets or not table.presenter.takes_bets
        table.presenter.open_betting()
        self._move_chips()

    def update(self, dt: float) -> None:
        super().update(dt)
        table = self.table
        if self.trigger:
            return
        if table.abandoned:
            table.game.abandon()
            self.trigger = Trigger.GAME_ENDED
        elif self._unasked and table.presenter.ready:
            self._start(list(table.presenter.opening_bets()), table.seats)

    def handle(self, press: Press) -> bool:
        if Intent.CONFIRM in press.intents:  # Confirm always deals, wherever the focus is.
            self.focus = ""
        if not press.direction or self._unasked or not self.asking:
            return super().handle(press)
        across, down = press.direction
        circles = self.draft.circles
        if across and len(circles) > 1:
            self.circle = circles[(circles.index(self.circle) + across) % len(circles)]
            self.stage.sound("tick", bet_spots.place(self.circle, self.draft, self.canvas.right)[0])
        elif across and self.table.presenter.set_bets():
            self._step_focus(self.table.presenter.buttons(choosing=False), across)
        else:
            self._step(across - down)
        return True

    def controls(self) -> list[Button]:
        if self._unasked:
            return self.table.presenter.bet_buttons() or super().controls()
        draft = self.draft
        circles = [
            Button(
                f"{circle.seat} {circle.bet}",
                "",
                bet_spots.box(circle, draft, self.canvas.right),
                partial(self._touch, circle),
                sound="",
                paint=draw_nothing,
            )
            for circle in draft.circles
        ]
        steps = [
            Button(
                icon,
                "",
                box_at(side * 118, bet_spots.AMOUNT_Y, 48, 48),
                partial(self._step, side),
                icon=icon,
                sound="",
            )
            for side, icon in ((-1, "down"), (1, "up"))
        ]
        for step, text in zip(steps, (_("Bet less"), _("Bet more")), strict=True):
            step.tip = Tip(text, limits_text(draft.rules))
        set_bets = self.table.presenter.set_bets()
        buttons = [*circles, *steps, *(self._short_bar(set_bets) if set_bets else self._bar())]
        for button in buttons:
            button.focusable = False  # The ring around the chosen circle shows the focus.
        return buttons

    def _short_bar(self, set_bets: Sequence[SetBet]) -> list[Button]:
        """Make the buttons for the mode's set bets and for Deal."""
        lesser, deal = layout.bar(self.canvas.right, _DEAL_SHARE * layout.bar_edge(self.canvas.right))
        cells = columns(lesser, *[REST] * len(set_bets), gap=8)
        buttons = [
            Button(
                f"bet {n}",
                bet.name,
                cell,
                partial(self._edit, partial(self.draft.add, self.circle, bet.chips - self.draft.total)),
                CHIPS[n],
                edge=theme.GOLD if bet.chips == self.draft.total else theme.SLATE,
                note=number(bet.chips),
                sound="",
                size=19,
                tip=Tip(bet.name, bet.text),
            )
            for n, (bet, cell) in enumerate(zip(set_bets, cells, strict=True))
        ]
        return [*buttons, self._deal_button(deal)]

    def _deal_button(self, box: FRect) -> Button:
        tip = Tip(_("Deal"), _("Get closer to 21 than the dealer, without going over."), theme.CYAN)
        return Button(
            "deal",
            _("Deal"),
            box,
            self._deal,
            Intent.CONFIRM,
            fill=theme.CYAN,
            sound="",
            size=self.canvas.pick(26, 40),
            tip=tip,
            spends=self.table.cabinet,
        )

    def _bar(self) -> list[Button]:
        """Make the buttons for the rack's chips, the four edits and Deal."""
        draft, right = self.draft, self.canvas.right
        lesser, main = layout.bar(right, _DEAL_SHARE * layout.bar_edge(right) / 2)
        if self.canvas.tall:
            edit_row, (chip_row, deal) = lesser, columns(main, REST, 220, gap=8)
        else:
            (chip_row, edit_row), deal = columns(lesser, Share(0.9), REST, gap=8), main
        chip_cells, edit_cells = columns(chip_row, *[REST] * 5), columns(edit_row, *[REST] * 4, gap=6)
        too_big = _("The maximum bet is {limit}.").format(limit=number(draft.rules.max_bet))
        rack = [
            Button(
                f"chip {value}",
                str(value),
                chip_cells[n],
                partial(self._add, value),
                CHIPS[n],
                too_big if value > draft.rules.max_bet else "",
                sound="",
                paint=bet_spots.draw_chip,
            )
            for n, value in enumerate(draft.rack)
        ]
        empty = "" if draft.chips else _("There is no bet on the table.")
        edits = (
            (_("Undo"), draft.undo, Intent.UNDO, "" if draft.can_undo else _("There is nothing to undo.")),
            (_("Bet ×2"), draft.double, Intent.DOUBLE, empty),
            (_("Clear"), draft.clear, Intent.CLEAR, empty),
            (_("Repeat"), draft.repeat, Intent.REPEAT, ""),
        )
        rack += [
            Button(
                intent,
                label,
                edit_cells[n],
                partial(self._edit, edit),
                intent,
                why,
                sound="",
                size=18,
                tip=Tip(label, _(_EDITS[intent])),
            )
            for n, (label, edit, intent, why) in enumerate(edits)
        ]
        return [*rack, self._deal_button(deal)]

    def _add(self, value: int) -> None:
        self._chip = value
        self._edit(partial(self.draft.add_chip, self.circle, value))

    def _step(self, direction: int) -> None:
        self._edit(partial(self.draft.step, self.circle, direction))

    def _touch(self, circle: Circle) -> None:
        """Select the circle. Add a minimum bet if it is empty, or the last chip if already selected."""
        picked, self.circle = circle != self.circle, circle
        if circle not in self.draft.chips:
            self._step(1)
        elif not picked:
            self._add(self._chip)

    def _edit(self, change: Callable[[], None]) -> bool:
        try:
            change()
        except BetError as error:
            self.refuse(explain(error))
            return False
        self.table.message = None
        self._move_chips()
        return True

    def _move_chips(self) -> None:
        """Fly chips to or from the rack until the felt matches the draft."""
        if self._unasked:
            return
        tableau, rack = self.table.tableau, layout.rack(self.canvas.right).center
        for circle in self.draft.circles:
            wanted, lying = self.draft.chips.get(circle, 0), self._lying.get(circle, 0)
            place = bet_spots.place(circle, self.draft, self.canvas.right)
            if wanted > lying:
                tableau.flights.append(
                    Flight((wanted - lying) * CHIP, rack, place, partial(self._land, circle))
                )
            elif wanted < lying:
                tableau.flights.append(Flight((lying - wanted) * CHIP, place, rack))
                self._land(circle)
        tableau.bankroll.roll_to(self.draft.spare)

    def _land(self, circle: Circle) -> None:
        self._lying[circle] = self.draft.chips.get(circle, 0)
        self.stage.sound("chip", bet_spots.place(circle, self.draft, self.canvas.right)[0])

    def _deal(self) -> None:
        if not self.table.guard.deliberate():
            return
        if not self.draft.chips:
            self.draft.repeat()
        try:
            self.draft.check()
        except BetError as error:
            self.refuse(explain(error))
        else:
            self._start(self.draft.bets, self.draft.seats)

    def _start(self, bets: list[Bet], seats: list[int]) -> None:
        table = self.table
        table.seats = seats if len(seats) == len(bets) else seats_for(len(bets), table.game.rules.spots)
        table.playback.pending.extend(table.game.deal(bets))
        table.start_round()
        table.tableau.flights.clear()
        table.effects.banner = None
        self.trigger = Trigger.BETS_PLACED

    def prompt(self) -> Line | None:
        return self.table.presenter.bet_prompt(self.draft.total)

    def draw_felt(self) -> None:
        if self._unasked:
            return
        bet_spots.draw(
            self.canvas, self.draft, self._lying, self.circle, invites=not self.table.effects.banner
        )
        if caption := self.table.presenter.bet_caption(self.draft.total):
            _CAPTION.wrap(self.canvas, caption, self.canvas.pick(_CAPTION_BOX, _TALL_CAPTION_BOX))
        if (net := self.table.last_net) is not None:
            text = _("Previous hand: {amount}").format(amount=chips(net, signed=True))
            text = text if net else _("Previous hand: you broke even")
            self.canvas.text(text, 0, _PREVIOUS_Y, 20, room=310)
