"""The player answers insurance and plays each hand."""

from functools import partial

from game.device.intents import Device, Intent, Press
from game.rules import Move, Round
from game.rules.advice import Advice
from game.rules.events import DealerCalled
from game.rules.hand import SWAPS, SWITCHING
from game.rules.legality import Refusal
from game.states.presented_table import PresentedTable
from game.states.presenter import Line
from game.states.state import State, Trigger
from game.states.stick_hold import StickHold
from game.view.drawing import theme
from game.view.drawing.motion import Script
from game.view.table import layout, move_bar, sleeve, switch_marks
from game.view.table.move_bar import INSURANCE
from game.view.table.shown_hand import Labels
from game.view.widgets.buttons import Button, Tip, draw_nothing
from game.words import _, chips
from game.words.rule_names import offered_name, refusal_text, switch_question, switched_totals

_PASSIVE = (Move.DECLINE, Move.KEEP, Move.STAND, Move.HIT)  # A hand that may not stand has to hit.
_AFTER_A_SWAP = (Move.HIT, Move.STAND, Move.DOUBLE, Move.SPLIT)

_FOOT_LABELS = 28  # A swap's tag stays this far above the foot of a card that has labels there.


class PlayerTurn(State):
    def __init__(self, table: PresentedTable) -> None:
        super().__init__(table)
        assert table.game.round
        self.round: Round = table.game.round
        self._hinted = self._warned = False
        self._hold: StickHold | None = None
        self._swapped: int | None = None  # The hand whose last move was a swap.
        self._early: Move | None = None  # A move that was pressed while that swap was shown.
        self._after_hold = False  # The last push began a hold, so its repeats must not steer.
        self._ask()

    def _ask(self) -> None:
        self.table.tableau.active = None if self._switching else self.round.active
        self.table.tableau.switching = self._switching
        self._hinted, self._warned = self.table.always_hints, False
        self.table.presenter.open_choice()
        if self._hinted:
            self.table.game.take_aid()

    @property
    def choosing(self) -> bool:
        return self.asking and bool(self.round.legal_moves)

    @property
    def _insuring(self) -> bool:
        return Move.INSURE in self.round.legal_moves

    @property
    def _switching(self) -> bool:
        return self.round.legal_moves is SWITCHING

    @property
    def _advice(self) -> Advice | None:
        """The hint, if it was asked for and is ready. It is always for the hand on the screen."""
        advice = self.table.game.advice
        return advice.result() if self._hinted and self.asking and advice and advice.done() else None

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._hold:
            self._follow_hold(self._hold)
        if self.asking and self.table.playback.pending:  # The presenter has acted on the round.
            self.play(self._show_move())
        elif self.choosing and self.table.abandoned:
            self._make(next(move for move in _PASSIVE if move in self.round.legal_moves))
        elif self.choosing and self._early:
            early, self._early = self._early, None
            if self._knows_hand and early in self.round.legal_moves:
                self._make(early)
        elif self.choosing and self.table.presenter.computer_to_move:
            if move := self.table.presenter.computer_move():
                self._make(move)
        elif self._hinted and not self._advice:
            self.stage.wake(0.2)

    def _follow_hold(self, hold: StickHold) -> None:
        self.stage.wake()
        if hold.released:
            self._hold = None
            self._answer(hold.press)
        elif hold.share == 1:
            self._make(hold.swap)

    def _swap_toward(self, press: Press) -> Move | None:
        """Return the swap that a sideways push of the stick means, or None if a button has the focus."""
        across = press.direction[0] if press.direction and press.device.few_buttons else 0
        swap = SWAPS[across > 0]
        return swap if across and self.asking and not self.focus and swap in self.round.legal_moves else None

    @property
    def _knows_hand(self) -> bool:
        """Say whether the hand in play was just made by a swap, which holds no card that is new."""
        return self._swapped == self.round.active and not self.table.presenter.computer_to_move

    def _pressed_move(self, press: Press) -> Move | None:
        point, clicked = self.canvas.to_units(press.point), Intent.CLICK in press.intents
        names = [each.name for each in self.controls() if clicked and each.box.collidepoint(point)]
        return next((move for move in _AFTER_A_SWAP if move in (*names, *press.intents)), None)

    def handle(self, press: Press) -> bool:
        if not self.asking and self._knows_hand and not self.stage.repeats.repeating:
            self._early = self._early or self._pressed_move(press)
        if self.asking and press.direction and press.device is Device.MOUSE:
            return False
        if press.repeated and (self._after_hold or self._swap_toward(press)):
            return True
        self._hold, self._after_hold = None, False
        if swap := self._swap_toward(press):
            self._hold, self._after_hold = StickHold(self.stage, press, swap), True
            return True
        return self._answer(press)

    def _answer(self, press: Press) -> bool:
        if self._handle_on_table(press) or super().handle(press):
            if self.asking and self.table.playback.pending:  # A presenter's button added events.
                self.focus, self._swapped = "", None
                self.play(self._show_move())
            return True
        refused = (self.round.refusal(move) for move in Move if Intent(move) in press.intents)
        if refusal := next(refused, None):
            if refusal is Refusal.NO_INSURANCE and self.round.rules.switch:  # The two share their keys.
                refusal = Refusal.NO_SWITCH
            self.refuse(refusal_text(refusal, self.round.rules))
        elif Intent.CONFIRM in press.intents:
            self.table.say(_("Choose one of the moves below."), theme.CYAN)
        return False

    def _handle_on_table(self, press: Press) -> bool:
        """Let a pad focus and press the presenter's buttons. Its Confirm is also Hit, so this runs first."""
        if not (self.asking and press.device.few_buttons):
            return False
        things = self.table.presenter.buttons(choosing=True)
        focused = self.focused(things)
        if focused and focused.act and Intent.CONFIRM in press.intents:
            return self.push(focused)
        if self.table.cabinet or not press.direction:
            return False
        self._step_focus(things, sum(press.direction))  # a desktop pad has a button for each move
        return True

    def controls(self) -> list[Button]:
        if self.asking and not self.choosing:
            return self.table.presenter.pick_buttons() or super().controls()
        if not self.asking or self.table.presenter.computer_to_move:
            return super().controls()
        moves = (
            self.round.legal_moves
            if self._insuring or self._switching
            else move_bar.offered(self.round.rules)
        )
        *plays, hint, chart = move_bar.buttons(moves, self.canvas.right)
        for move, button in zip(moves, plays, strict=True):
            button.label = offered_name(self.round, move)
            self._bind_move(move, button, move_bar.meaning(move, self.round))
        hint.act, chart.act = self._hint, self.table.show_chart
        hint.tip = Tip(hint.label, f"{_('Shows the best move.')} {self.table.presenter.hint_cost()}".strip())
        chart.tip = Tip(chart.label, _("The usual move for every hand."))
        swaps = (self._swap_button(swap) for swap in SWAPS if swap in self.round.legal_moves)
        return [*plays, hint, chart, *swaps, *(self._switch_buttons() if self._switching else ())]

    def _switch_buttons(self) -> list[Button]:
        """Make the buttons on the felt: either of the two cards, or the arrows between them, switches."""
        boxes = [hand.cards[1].box for hand in self.table.tableau.hands] + [switch_marks.between_hands()]
        paints = [draw_nothing, draw_nothing, switch_marks.draw_arrows]
        switch, note = partial(self._choose, Move.SWITCH), switched_totals(self.round)
        return [
            Button(f"switch {n}", "", box, switch, note=note, focusable=False, sound="", paint=paint)
            for n, (box, paint) in enumerate(zip(boxes, paints, strict=True))
        ]

    def _swap_button(self, swap: Move) -> Button:
        """Make the button for a swap. It covers the card that would be given up."""
        place, intent = SWAPS.index(swap), Intent(swap)
        hand = self.table.tableau.hands[self.round.active]
        box = hand.cards[place].box
        if hand.labels is Labels.AT_THE_FOOT and box.height == layout.CARD_HEIGHT:
            box.height -= _FOOT_LABELS
        name, makes, meaning = self.table.presenter.swap_words(swap)
        button = Button(swap, name, box, intent=intent)
        self._bind_move(swap, button, meaning)
        by_stick = self.stage.controls.device.few_buttons and not (self.stage.glyph(intent) or self.focus)
        held = self._hold.share if self._hold and self._hold.swap is swap else 0
        button.paint = partial(sleeve.draw_swap, makes, ("left", "right")[place] if by_stick else "", held)
        return button

    def _bind_move(self, move: Move, button: Button, meaning: str) -> None:
        button.act, button.sound, button.edge = partial(self._choose, move), "", theme.CYAN
        button.spends = self.table.cabinet and move in (Move.DOUBLE, Move.SPLIT, Move.INSURE)
        if move is Move.INSURE and self.round.even_money:
            button.label = _("Even money")
        if move in self.round.legal_moves and self.round.hand.is_free(move, self.round.rules):
            button.edge = theme.MINT
        more = ""
        if refusal := self.round.refusal(move):
            more = button.refusal = refusal_text(refusal, self.round.rules)
        elif advice := self._advice:
            button.note, more = self.table.presenter.hint_figure(advice, move, self.round.hand.stake)
            if move is advice.best:
                button.fill, button.icon = theme.CYAN, "star"
        else:
            button.note, more = self.table.presenter.move_note(move), self.table.presenter.move_tip(move)
        button.tip = Tip(button.label, f"{meaning} {more}".strip(), theme.CYAN)

    def _hint(self) -> None:
        if self.table.presenter.hint_cost() and not (self._warned or self.table.game.aided):
            self._warned, self.table.message = True, None
            return
        self._hinted, self.table.message = True, None
        self.table.game.take_aid()

    def _choose(self, move: Move) -> None:
        if self.table.guard.deliberate() or (self._knows_hand and not self.stage.repeats.repeating):
            self.stage.sound("tick")
            self._make(move)

    def _make(self, move: Move) -> None:
        if move in INSURANCE or move in SWITCHING or self.focus in SWAPS:
            self.focus = ""
        self.table.message = self._hold = None
        self._swapped = self.round.active if move in SWAPS else None
        self.table.tableau.switching = False
        self.table.playback.pending.extend(self.table.game.play(move))
        self.play(self._show_move())

    def _show_move(self) -> Script:
        self.table.presenter.close_choice()
        yield from self.table.play_until(DealerCalled)
        if self.table.playback.pending:
            self.trigger = Trigger.DEALER_CALLED
        else:
            self._ask()

    def prompt(self) -> Line | None:
        position = self.table.game.position
        if not self.asking or position is None:
            return self.table.presenter.move_prompt() if self.asking else None
        if advice := self._advice:
            return self.table.presenter.hint_text(position, advice), theme.CYAN
        if self._hinted:
            return _("Working out the odds…"), theme.MIST
        if self._warned:
            return f"{self.table.presenter.hint_cost()} {_('Press Hint again to see it.')}", theme.GOLD
        if self.round.even_money:
            return _("Even money? Take a sure 1 to 1 for your blackjack."), theme.CYAN
        if self._insuring:
            text = _("Insurance for {amount}? It pays 2 to 1 if the dealer has blackjack.")
            return text.format(amount=chips(self.round.premium)), theme.CYAN
        return self.table.presenter.move_prompt() or self._twist_prompt()

    def _twist_prompt(self) -> Line | None:
        """Point out a choice that plain blackjack does not have."""
        hand, moves = self.round.hand, self.round.legal_moves
        if self._switching:
            return switch_question(self.round), theme.CYAN
        if hand.doubled and Move.SURRENDER in moves:
            return _("You have doubled. Rescue gives the hand up, and returns half of its stake."), theme.CYAN
        if free := next((move for move in moves if hand.is_free(move, self.round.rules)), None):
            text = _("{move}: the house puts up the stake, and you keep what it wins.")
            return text.format(move=offered_name(self.round, free)), theme.MINT
        return None
