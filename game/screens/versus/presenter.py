"""The presenter of Versus. It shows whose turn it is and each result, and decides whose presses count."""

from collections.abc import Sequence

from game.device.intents import PADS, Intent, Press, Station
from game.device.pads import Pad
from game.modes.game import Choice
from game.modes.versus import Versus
from game.rules import Bet, Move, Position
from game.rules.advice import Advice
from game.rules.events import Event, RoundSettled
from game.rules.hand import SWAPS
from game.screens.navigator import Navigator
from game.screens.versus.bets import Bets
from game.screens.versus.figures import COLOURS, station_name
from game.screens.versus.hud import VersusHud
from game.screens.versus.picks import Picks
from game.screens.versus.results import Results
from game.screens.versus.which_pad import WhichPad
from game.screens.versus.winner import WinnerScene
from game.states.context import TableContext
from game.states.page import TablePage
from game.states.presenter import Line, Presenter, SwapWords
from game.view.drawing import theme
from game.view.drawing.motion import Script
from game.view.table import layout
from game.view.table.furniture import Note
from game.view.widgets.buttons import Button
from game.words import _, chips
from game.words.rule_names import rank_name
from game.words.tour_verdicts import choice_name, hand_name
from game.words.versus import CHARACTERS

_ANYONE_MAY = {Intent.MENU, Intent.HELP, Intent.POINT}
_THINKS, _HURRIED = 0.55, 4


class VersusPresenter(Presenter):
    asks_for_bets = True
    repeats_bets = False
    judges_every_move = True  # for the bonus
    hud: VersusHud

    def __init__(self, table: TableContext, game: Versus, navigator: Navigator) -> None:
        super().__init__(table, VersusHud(table, game))
        self._game, self._match = game, game.match
        self._navigator = navigator
        self._sharing: dict[int, set[Pad]] = {}  # by seat, the pads that were there when it chose to share
        self.bets: Bets | None = None
        self.picks: Picks | None = None
        self._timed: tuple[int, ...] | None = None  # the turn that the clock was started for
        self._choosing = False  # A move is awaited.
        self._noted = 0  # the seat whose mistake the note is about
        self._last_bets: dict[int, int] = {}
        self._results: Results | None = None  # of the latest round
        self._now, self._thought, self._hurried = table.stage.now, 0.0, False
        table.seats = self._match.playing

    @property
    def ready(self) -> bool:
        return bool(self.bets and self.bets.done)

    def opening_bets(self) -> Sequence[Bet]:
        return self._match.bets if self.ready else super().opening_bets()

    def open_betting(self) -> None:
        super().open_betting()
        self.table.note = self._results = None
        match, hud = self._match, self.hud
        self.table.seats = match.playing
        self.bets = Bets(self.table, self._game, hud, self._last_bets)
        hud.draw_bets = self.bets.draw
        if match.secret:
            self.table.stage.sound("last-minute")
            self.table.effects.announce(
                _("Final round"), _("Secret bets, and higher ones"), theme.MAGENTA, 2.2
            )
        elif not match.played and (rivals := [seat for seat in match.playing if match.seats[seat].rival]):
            hud.say(rivals[0], _(CHARACTERS[match.seats[rivals[0]].rival].greets))

    def bet_buttons(self) -> list[Button]:
        return self.bets.buttons() if self.bets else []

    def bet_prompt(self, staked: int) -> Line | None:
        return self.bets.prompt() if self.bets else None

    def update(self) -> None:
        stage, game = self.table.stage, self._game
        dt, self._now = (stage.now - self._now) * stage.settings.speed, stage.now
        dt *= _HURRIED if self._hurried else 1
        self._thought += dt
        if self._seat_without_pad() is not None:
            self._navigator.push(WhichPad(self._navigator, game, self._seat_without_pad, self._share))
        if game.round or game.ending:
            self.bets = self.hud.draw_bets = None
        if self.picks and not self.picks.done:
            self.picks.update(self._thought)
        if self.picks and self.picks.done:
            self.picks = self.hud.draw_picks = None
        if self.bets:
            self.bets.update(dt)
            self._hurried &= self.bets.asked is None
        elif self.table.tableau.dealer_drawing:
            self.hud.turn = None

    def time_turn(self, dt: float) -> bool:
        """Run a person's turn down, and act for them once it is over. Return whether it is.

        Only a cabinet calls this. The chosen bet or card is taken, or the hand stands.
        """
        game, clock, seat = self._game, self.hud.clock, self._asked()
        if seat is None:
            clock.stop()
            self._timed = None
            return False
        steps = len(game.round.picks) + len(game.round.actions) if game.round else -1
        if self._timed != (turn := (self._match.played, seat, steps)):
            self._timed = turn
            clock.start(seat, first_round=not self._match.played and not any(self._match.wins))
        clock.pass_time(dt)
        if clock.run_out and self.bets:
            self.bets.place()
        elif clock.run_out and self.picks:
            self.picks.take(self.picks.chosen)
        return clock.run_out

    def _asked(self) -> int | None:
        """Return the person whom the table is waiting for."""
        if self.bets:
            return self.bets.asked
        waiting = self._choosing or (self.picks and not self.picks.done)
        return self._game.turn if waiting and not self._game.rival else None

    def _seat_without_pad(self) -> int | None:
        """Find a seat whose pad is missing. One that chose to share counts again once a pad is plugged in."""
        if self._game.ending or self.table.abandoned:
            return None
        pads = set(self.table.stage.controls.pads)
        for seat in self._match.playing:
            shares = seat in self._sharing and pads <= self._sharing[seat]
            if self._match.seats[seat].station in PADS and not (self.hud.station_of(seat) or shares):
                return seat
        return None

    def _share(self, seat: int) -> None:
        self._sharing[seat] = set(self.table.stage.controls.pads)

    def open_choice(self) -> None:
        game, hud = self._game, self.hud
        assert game.round and game.turn is not None
        hud.turn, self._thought, self._hurried = game.turn, 0, False
        hud.staked = self._match.players[game.turn].purse - game.round.free_for(game.round.hand)
        self._choosing = not game.picking
        if game.picking:
            self.picks = Picks(self.table, game, hud)
            hud.draw_picks = self.picks.draw

    def close_choice(self) -> None:
        self._choosing, self.picks, self.hud.draw_picks = False, None, None
        self.hud.clock.stop()

    def pick_buttons(self) -> list[Button]:
        return self.picks.buttons() if self.picks and not self.picks.done else []

    def swap_words(self, swap: Move) -> SwapWords:
        played = self._game.round
        assert played and played.sleeve
        ranks, place = played.hand.ranks, SWAPS.index(swap)
        hand = hand_name(played.sleeve.rank + ranks[1 - place])
        text = _("Give up the {card} for the {other} up your sleeve. That makes {hand}.")
        meaning = text.format(card=rank_name(ranks[place]), other=rank_name(played.sleeve.rank), hand=hand)
        return SwapWords(choice_name(swap, ranks), f"= {hand}", meaning)

    @property
    def computer_to_move(self) -> bool:
        return bool(self._game.rival) or (self._choosing and self.hud.clock.run_out)

    def computer_move(self) -> Move | None:
        game, tableau = self._game, self.table.tableau
        assert game.round and game.turn is not None
        on_hand = tableau.hands[game.round.active].fan.x, layout.ON_HAND_Y
        if not game.rival:
            game.take_aid()  # A stand that the clock made earns no bonus.
            self.table.effects.pop(_("Out of time"), on_hand, theme.CORAL, 1.2)
            return Move.STAND
        self.table.stage.wake()
        if self._thought < _THINKS or not (game.advice and game.advice.done()):
            return None
        move = game.rival_move()
        self.table.effects.pop(choice_name(move, game.round.hand.ranks), on_hand, COLOURS[game.turn])
        return move

    @property
    def station(self) -> Station | None:
        return None if self.hud.turn is None else self.hud.station_of(self.hud.turn)

    def intercept(self, press: Press) -> bool:
        """Let only the player whose turn it is act. Any other press at most hurries a rival."""
        turn, stage = self.hud.turn, self.table.stage
        if _ANYONE_MAY & set(press.intents) or not press.intents or self._on_corner_button(press):
            return False
        if self._seat_without_pad() is not None:  # `update` asks for the pad on the next frame
            return True
        if turn is None or turn != self._game.turn:  # the table is catching up, and a press hurries it
            self._hurried = bool(self.bets and not self._match.secret)
            return Intent.CHART in press.intents
        if self._match.seats[turn].rival:
            self._hurried = self.table.hurried = True
            self.table.guard.press()
            return True
        if self.station and self.station is not press.station:
            text = _("It is the turn of {name}: {controls}.")
            controls = station_name(stage, self.station)
            self.table.say(text.format(name=self.hud.name_of(turn), controls=controls), theme.CORAL)
            return True
        self.table.message = None
        self.hud.clock.note_press(turn)
        if self.picks:
            return self.picks.done or self.picks.steer(press)
        return bool(self.bets and self.bets.steer(press))

    def _on_corner_button(self, press: Press) -> bool:
        """Tell whether a click is on the wall, where the only buttons are the menu's and the help's."""
        return Intent.CLICK in press.intents and self.hud.canvas.to_units(press.point)[1] < layout.TABLE_EDGE

    def hint_cost(self) -> str:
        return _("A hint or the chart costs this round's bonus.")

    def hint_text(self, position: Position, advice: Advice) -> str:
        if advice.best in SWAPS:
            return _("The best move: {move}.").format(move=choice_name(advice.best, position.player))
        values = {move: value for move, value in advice.values.items() if move not in SWAPS}
        return super().hint_text(position._replace(moves=tuple(values)), advice._replace(values=values))

    def hear(self, choice: Choice) -> None:
        """Tell a person of a mistake, since it costs them the bonus."""
        game = self._game
        if game.round and not choice.verdict().good:
            seat = self._match.playing[game.round.movers[game.choices.index(choice)]]
            if seat in self._match.people:
                self.table.note, self._noted = choice, seat
                self.table.stage.sound("mistake")

    def note(self, choice: Choice) -> Note | None:
        verdict = choice.verdict()
        text = _("The best move: {move}. It is worth {amount} more on average.").format(
            move=choice_name(verdict.best, choice.position.player), amount=chips(verdict.loss)
        )
        title = _("No bonus for {name}").format(name=self.hud.name_of(self._noted))
        return Note("warning", theme.CORAL, title, text)

    def move_prompt(self) -> Line | None:
        if self.picks:
            return self.picks.prompt()
        if self.computer_to_move or self.hud.turn is None:
            return None
        name, played = self.hud.name_of(self.hud.turn), self._game.round
        if played and set(SWAPS) & set(played.legal_moves):
            text = _("{name}, you have {hand}. Swap a card, or play on.")
            return text.format(name=name, hand=hand_name(played.hand.ranks)), theme.CYAN
        return _("{name}, it is your move.").format(name=name), theme.CYAN

    def before_booking(self) -> None:
        self._results = Results(self.table, self._game, self.hud)

    def celebrate(self, events: Sequence[Event], net: int) -> Script:
        yield from self._results.celebrate() if self._results else ()

    def payout_prompt(self) -> Line | None:
        return self._results.line() if self._results else None

    def result_shown(self, result: RoundSettled) -> Script:
        yield from self._results.pay() if self._results else ()

    def after_round(self) -> Script:
        yield from self._results.announce() if self._results else ()

    def summary(self) -> TablePage:
        return WinnerScene(self.table, self._game)
