"""Pays the bets, clears the table and shows the mode's interludes before the next bet."""

from collections.abc import Callable
from functools import partial

from game.device.intents import Press
from game.rules.events import RoundSettled
from game.states.page import Interlude
from game.states.presented_table import PresentedTable
from game.states.presenter import Line
from game.states.state import State, Trigger
from game.view.drawing import theme
from game.view.drawing.canvas import Point
from game.view.drawing.motion import Script
from game.view.table import layout
from game.view.table.shown_hand import ShownHand
from game.view.table.sprites import TRAVEL, Flight
from game.words import _, chips

_READING_A_BONUS, _MOST_READ = 0.6, 3  # The seconds to read one bonus, and the most that are waited for.


class Payout(State):
    def __init__(self, table: PresentedTable) -> None:
        super().__init__(table)
        self._result: RoundSettled | None = None  # Set only while the result is on show.
        self.interlude: Interlude | None = None
        if table.game.round:
            self.play(self._pay())
        else:
            self.page = self.interlude = table.presenter.interlude()

    def _pay(self) -> Script:
        table, game = self.table, self.table.game
        events = list(table.playback.pending)
        table.playback.pending.clear()
        result = events[-1]
        assert isinstance(result, RoundSettled)
        yield lambda: game.judged
        table.presenter.before_booking()
        game.close_round()
        yield game.saved.done
        for event in events:
            table.playback.show_result(event)
        table.tableau.celebrating = result.net > 0
        yield from table.presenter.count_up(events, result.net)
        for hand in table.tableau.hands:
            self._pay_hand(hand)
        self._result, table.last_net = result, result.net
        yield from table.presenter.celebrate(events, result.net)
        if bonuses := sum(len(hand.bonuses) for hand in table.tableau.hands):
            yield _READING_A_BONUS * min(bonuses, _MOST_READ)
        yield from table.presenter.result_shown(result)
        self._collect(result)
        yield from self._sweep()
        yield from table.presenter.after_round()
        yield from self._go_on()

    def _pay_hand(self, hand: ShownHand) -> None:
        """Fly a lost stake to the dealer, or the winnings to the hand."""
        net = hand.net or 0
        if net <= 0:
            self._return_tokens(hand)
        if net < 0:
            self._fly(-net, hand.spot, layout.DEALER_RACK)
            hand.chips = max(0, hand.chips + net)
        elif net > 0:
            self.table.playback.gesture("pay", hand.spot)
            self._fly(net, layout.DEALER_RACK, hand.spot, partial(setattr, hand, "chips", hand.chips + net))

    def _return_tokens(self, hand: ShownHand) -> None:
        if self.table.tableau.stakes_shown:
            boxes = map(hand.token_box, range(hand.tokens))
            self.table.tableau.flights += [Flight(0, box.center, layout.DEALER_RACK) for box in boxes]
        hand.tokens = 0

    def _fly(self, amount: int, start: Point, end: Point, landed: Callable[[], None] | None = None) -> None:
        if self.table.tableau.stakes_shown:
            self.table.tableau.flights.append(Flight(amount, start, end, landed))
            self.stage.sound("chips", end[0])

    def _collect(self, result: RoundSettled) -> None:
        tableau, rack = self.table.tableau, layout.rack(self.canvas.right).center
        for hand in tableau.hands:
            self._return_tokens(hand)
            if hand.chips:
                self._fly(hand.chips, hand.spot, rack)
                hand.chips = 0
        for tag in tableau.tags.values():
            if tag.net:
                self._fly(
                    abs(tag.net), (tag.seat_x, tableau.tags_y), rack if tag.net > 0 else layout.DEALER_RACK
                )
        tableau.bankroll.roll_to(result.bankroll)

    def _sweep(self) -> Script:
        table = self.table
        self.stage.sound("sweep", table.tableau.tray[0])
        table.playback.gesture("sweep", (table.tableau.tray[0] / 4, layout.DEALER_Y))
        table.tableau.sweep()
        yield TRAVEL
        table.seen.sweep()
        self._result = None

    def _go_on(self) -> Script:
        table = self.table
        yield table.game.saved.done
        self.page = self.interlude = None if table.game.ending else table.presenter.interlude()
        if table.game.ending:
            self.trigger = Trigger.GAME_ENDED
        elif not self.interlude:
            table.hud.refresh()
            yield from table.show_shuffle()
            self.trigger = Trigger.TABLE_CLEARED

    def handle(self, press: Press) -> bool:
        used = super().handle(press)
        self._leave_interlude()
        return used

    def update(self, dt: float) -> None:
        super().update(dt)
        self._leave_interlude()
        if self.asking and self.table.abandoned:
            self.table.game.abandon()
            self.trigger = Trigger.GAME_ENDED

    def _leave_interlude(self) -> None:
        if self.asking and self.interlude and self.interlude.done:
            self.page = self.interlude = None
            self.play(self._go_on())

    def prompt(self) -> Line | None:
        presenter = self.table.presenter
        if line := presenter.payout_prompt():
            return line
        if self._result is None or not (presenter.takes_bets and presenter.rail_is_free):
            return None
        net = self._result.net
        if net > 0:
            return _("You win {amount}").format(amount=chips(net)), theme.GOLD
        return (
            (_("You lose {amount}").format(amount=chips(-net)), theme.CORAL)
            if net
            else (_("You break even"), theme.IVORY)
        )
