"""The player answers insurance and plays each hand."""

from functools import partial

from game.device.intents import Device, Intent, Press
from game.rules import CHIP, Move, Round
from game.rules.events import DealerCalled
from game.rules.position import Advice
from game.states.context import TableContext
from game.states.presenter import Line
from game.states.state import State, Trigger
from game.view import move_bar, theme
from game.view.buttons import Button
from game.view.motion import Script
from game.view.move_bar import INSURANCE
from game.words import _, chips, number, percent
from game.words.advice import why
from game.words.rule_names import refusal_text


class PlayerTurn(State):
    def __init__(self, table: TableContext) -> None:
        super().__init__(table)
        assert table.game.round
        self.round: Round = table.game.round
        self.focus = ""  # on the hand itself, so that a stray Space or Enter makes no move
        self._hinted = False
        self._ask()

    def _ask(self) -> None:
        self.table.tableau.active = self.round.active
        self._hinted = self.table.always_hints
        if self._hinted:
            self.table.game.take_aid()

    @property
    def _insuring(self) -> bool:
        return Move.INSURE in self.round.legal_moves

    @property
    def _advice(self) -> Advice | None:
        """The hint, if it was asked for and is ready. It is always for the hand on the screen."""
        advice = self.table.game.advice
        return advice.result() if self._hinted and self.asking and advice and advice.done() else None

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.asking and self.table.abandoned:
            self._make(Move.DECLINE if self._insuring else Move.STAND)
        elif self._hinted and not self._advice:
            self.stage.wake(0.2)

    def handle(self, press: Press) -> bool:
        if press.direction and self.asking and self._cannot_confirm(press.device):
            return False
        if super().handle(press):
            return True
        refused = (self.round.refusal(move) for move in Move if Intent(move) in press.intents)
        if refusal := next(refused, None):
            self.refuse(refusal_text(refusal, self.round.rules))
        elif Intent.CONFIRM in press.intents:
            self.table.say(_("Choose one of the moves below."), theme.CYAN)
        return False

    def _cannot_confirm(self, device: Device) -> bool:
        """A desktop pad has a button for each move and none to spare, so it needs no focus."""
        return device is Device.MOUSE or (device.few_buttons and not self.table.cabinet)

    def point_at(self, button: Button, press: Press) -> None:
        """The pointer leaves the focus on the hand."""

    def buttons(self) -> list[Button]:
        if not self.asking:
            return super().buttons()
        moves = INSURANCE if self._insuring else move_bar.offered(self.round.rules)
        *plays, hint, chart = move_bar.buttons(moves, self.canvas.right)
        for move, button in zip(moves, plays, strict=True):
            self._arm(move, button)
        hint.act, chart.act = self._hint, self.table.show_chart
        return [*plays, hint, chart]

    def _arm(self, move: Move, button: Button) -> None:
        button.act, button.sound, button.edge = partial(self._choose, move), "", theme.CYAN
        if move is Move.INSURE and self.round.even_money:
            button.label = _("Even money")
        if refusal := self.round.refusal(move):
            button.refusal = refusal_text(refusal, self.round.rules)
        elif advice := self._advice:
            value = advice.values[move] * self.round.hand.stake / CHIP
            button.note = number(value, 2 if abs(value) < 100 else 0, signed=True)
            if move is advice.best:
                button.fill, button.icon = theme.CYAN, "star"

    def _hint(self) -> None:
        self._hinted, self.table.message = True, None
        self.table.game.take_aid()

    def _choose(self, move: Move) -> None:
        if self.table.guard.deliberate():
            self.stage.sound("tick")
            self._make(move)

    def _make(self, move: Move) -> None:
        if move in INSURANCE:
            self.focus = ""
        self.table.message = None
        self.table.playback.pending.extend(self.table.game.play(move))
        self.play(self._show_move())

    def _show_move(self) -> Script:
        yield from self.table.play_until(DealerCalled)
        if self.table.playback.pending:
            self.trigger = Trigger.DEALER_CALLED
        else:
            self._ask()

    def prompt(self) -> Line | None:
        position = self.table.game.position
        if not self.asking or position is None:
            return None
        if advice := self._advice:
            reason, chance = why(position, advice), percent(advice.bust_chance)
            if Move.HIT in advice.values and chance not in reason:
                reason += "  ·  " + _("Bust if you hit: {chance}").format(chance=chance)
            return reason, theme.CYAN
        if self._hinted:
            return _("Working out the odds…"), theme.MIST
        if self.round.even_money:
            return _("Even money? Take a sure 1 to 1 for your blackjack."), theme.CYAN
        if self._insuring:
            text = _("Insurance for {amount}? It pays 2 to 1 if the dealer has blackjack.")
            return text.format(amount=chips(self.round.premium)), theme.CYAN
        return self.table.presenter.move_prompt()
