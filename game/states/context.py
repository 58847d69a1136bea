"""What the states share: the game, and all that is shown of it."""

from collections.abc import Callable
from typing import NamedTuple

from game.device.renderer import Colour
from game.modes.draft import seats_for
from game.modes.game import Choice, Game
from game.modes.seen import SeenCards
from game.rules.events import Event
from game.states.guard import PressGuard
from game.states.playback import Playback
from game.view.drawing import theme
from game.view.drawing.motion import Script
from game.view.stage import Stage
from game.view.table import furniture
from game.view.table.effects import Effects
from game.view.table.hud import Hud
from game.view.table.table_dealer import TableDealer
from game.view.table.tableau import Tableau

_SAID_FOR = 3.0


class Exits(NamedTuple):
    """The callbacks for leaving, restarting or continuing an ended game. A cabinet has its own."""

    again: Callable[[Game], Game]  # Makes a new game from the one that ended.
    leave: Callable[[], None]
    why_not_again: Callable[[], str] = lambda: ""
    why_not_continue: Callable[[], str] = lambda: ""
    pay_to_continue: Callable[[], None] = lambda: None


class TableContext:
    """The game, and the things on its table. Presenters and pages work with this."""

    hud: Hud  # The mode's presenter makes it.

    def __init__(
        self, stage: Stage, game: Game, exits: Exits, show_chart: Callable[[], None], *, cabinet: bool
    ) -> None:
        self.stage = stage
        self.exits = exits
        self.show_chart = show_chart
        self.cabinet = cabinet
        self.guard = PressGuard(stage)
        self.hurried = False
        self.focus: str | None = ""  # The name of the button that has the state's focus.
        self.take(game)

    def take(self, game: Game) -> None:
        """Switch to a game, new or saved, and clear all that was shown of the last one."""
        self.game = game
        self.abandoned = False  # The player has left, so the states stand and end the game.
        self.seats = seats_for(len(game.last_bets), (game.round or game).rules.spots)  # One for each bet.
        self.last_net: int | None = None
        self.note: Choice | None = None  # The move of this round whose verdict is on show.
        self.message: tuple[str, Colour, float] | None = None
        self.effects = Effects(self.stage)
        self.tableau = Tableau(self.stage.canvas, game.bankroll)
        self.dealer = TableDealer(self.stage)
        self.seen = SeenCards()
        self.seen.catch_up(game.shoe)
        self.playback = Playback(self.stage, self.tableau, self.effects, self.seen, self.dealer)
        self._shuffles = game.shoe.shuffles

    def say(self, text: str, colour: Colour = theme.IVORY) -> None:
        self.message = text, colour, self.stage.now + _SAID_FOR
        self.stage.wake(_SAID_FOR + 0.1)

    def play_until(self, *kinds: type[Event]) -> Script:
        """Wait for the game to be saved, then play back up to the next event of these kinds."""
        yield self.game.saved.done
        yield from self.show_shuffle()
        yield from self.playback.until(*kinds)

    def show_shuffle(self) -> Script:
        """Show the shuffle, if the shoe has been shuffled since this was last called."""
        shoe = self.game.shoe
        if shoe.shuffles == self._shuffles:
            return
        self._shuffles = shoe.shuffles
        self.seen.catch_up(shoe)
        if shoe.rules.shuffle != "every-card" and self.tableau.stakes_shown:
            self.stage.sound("shuffle")
            self.tableau.shuffling = furniture.SHUFFLE
            yield furniture.SHUFFLE
