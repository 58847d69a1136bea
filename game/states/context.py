"""What the states share: the game, and all that is shown of it."""

from collections.abc import Callable
from typing import NamedTuple

from game.device.intents import Device
from game.device.renderer import Colour
from game.modes.draft import seats_for
from game.modes.game import Choice, Game
from game.modes.seen import SeenCards
from game.rules.events import Event
from game.states.guard import PressGuard
from game.states.playback import Playback
from game.states.presenter import Presenter
from game.view import furniture, theme
from game.view.effects import Effects
from game.view.motion import Script
from game.view.stage import Stage
from game.view.table_dealer import TableDealer
from game.view.tableau import Tableau

_HURRY = 4
_SAID_FOR = 3.0


class Exits(NamedTuple):
    """Where an ended game leads, on the desktop or on a cabinet."""

    again: Callable[[Game], Game]  # given the one that ended
    leave: Callable[[], None]
    why_not_again: Callable[[], str] = lambda: ""
    allows_initials: Callable[[str], bool] = lambda initials: True
    why_not_continue: Callable[[], str] = lambda: ""
    pay_to_continue: Callable[[], None] = lambda: None


class TableContext:
    def __init__(
        self,
        stage: Stage,
        game: Game,
        present: Callable[["TableContext"], Presenter],
        exits: Exits,
        show_chart: Callable[[], None],
        *,
        cabinet: bool,
    ) -> None:
        self.stage = stage
        self.exits = exits
        self.show_chart = show_chart
        self.cabinet = cabinet
        self.guard = PressGuard(stage)
        self.hurried = False
        self._present = present
        self.take(game)

    def take(self, game: Game) -> None:
        """Sit down to a game, new or saved. Nothing of the last one is left."""
        self.game = game
        self.abandoned = False  # nobody is there: stand, and end the game
        self.seats = seats_for(len(game.last_bets), (game.round or game).rules.spots)  # of the last bets
        self.last_net: int | None = None
        self.note: Choice | None = None  # the move of this round that the coach remarks on
        self.message: tuple[str, Colour, float] | None = None
        self.effects = Effects(self.stage)
        self.tableau = Tableau(self.stage.canvas, game.bankroll)
        self.dealer = TableDealer(self.stage)
        self.seen = SeenCards()
        self.seen.catch_up(game.shoe)
        self.presenter = self._present(self)
        self.hud = self.presenter.hud
        self.tableau.stakes_shown = self.presenter.takes_bets
        self.playback = Playback(self.stage, self.tableau, self.effects, self.seen, self.dealer)
        self._shuffles = game.shoe.shuffles
        self._judged = len(game.choices)
        if game.round:
            self.playback.catch_up(game.round, self.seats)
        self._show_shoe()

    @property
    def pace(self) -> float:
        return self.stage.settings.speed * (_HURRY if self.hurried else self.presenter.pace)

    @property
    def always_hints(self) -> bool:
        return self.stage.settings.coach == "hints" and not self.presenter.judges_every_move

    def say(self, text: str, colour: Colour = theme.IVORY) -> None:
        self.message = text, colour, self.stage.now + _SAID_FOR
        self.stage.wake(_SAID_FOR + 0.1)

    def start_round(self) -> None:
        self.note, self.message, self._judged = None, None, 0

    def play_until(self, *kinds: type[Event]) -> Script:
        """Everything before the next event of these kinds, but nothing before it is safely saved."""
        yield self.game.saved.done
        yield from self.show_shuffle()
        yield from self.playback.until(*kinds)

    def show_shuffle(self) -> Script:
        """If the shoe was shuffled since it was last seen."""
        shoe = self.game.shoe
        if shoe.shuffles == self._shuffles:
            return
        self._shuffles = shoe.shuffles
        self.seen.catch_up(shoe)
        if shoe.rules.shuffle != "every-card" and self.presenter.takes_bets:
            self.stage.sound("shuffle")
            self.tableau.shuffling = furniture.SHUFFLE
            yield furniture.SHUFFLE

    def update(self, dt: float) -> None:
        tableau, pointing = self.tableau, self.stage.controls.device is Device.MOUSE
        tableau.calm, tableau.pointer = self.effects.calm, self.stage.pointer if pointing else None
        tableau.update(dt * self.pace)
        self.dealer.figure.look_at(next((card.place for card in tableau.cards if card.moving), None))
        self.dealer.update(dt, self.pace)
        self.effects.update(dt, self.pace)
        self.hud.update(dt * self.pace)
        self._show_shoe()
        self._hear_coach()
        self.presenter.update()
        if self.message and self.stage.now > self.message[2]:
            self.message = None
        if self.tableau.moving or self.effects.moving:
            self.stage.wake()

    def _show_shoe(self) -> None:
        tableau = self.tableau
        tableau.in_shoe, tableau.in_tray = (0, 0) if tableau.shuffling else self.seen.shares(self.game.shoe)

    def _hear_coach(self) -> None:
        """Each verdict as it comes in."""
        for choice in self.game.choices[self._judged :]:
            if not (choice.advice.done() and self.game.saved.done()):
                return
            self._judged += 1
            if not self.abandoned:
                self.presenter.hear(choice)
                self.stage.wake()
