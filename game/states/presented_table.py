"""Joins a table to its mode's presenter, and updates both on each frame."""

from collections.abc import Callable

from game.device.intents import Device
from game.modes.game import Game
from game.states.context import Exits, TableContext
from game.states.presenter import Presenter
from game.view.stage import Stage

_HURRY = 4


class PresentedTable(TableContext):
    """The table as the states see it. Each new game gets a new presenter from `present`."""

    def __init__(
        self,
        stage: Stage,
        game: Game,
        present: Callable[[TableContext], Presenter],
        exits: Exits,
        show_chart: Callable[[], None],
        *,
        cabinet: bool,
    ) -> None:
        self._present = present
        super().__init__(stage, game, exits, show_chart, cabinet=cabinet)

    def take(self, game: Game) -> None:
        super().take(game)
        self.presenter = self._present(self)
        self.hud = self.presenter.hud
        self.tableau.stakes_shown = self.presenter.takes_bets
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

    def start_round(self) -> None:
        self.note, self.message, self._judged = None, None, 0

    def update(self, dt: float) -> None:
        tableau, pointing = self.tableau, self.stage.controls.device is Device.MOUSE
        tableau.calm, tableau.pointer = self.effects.calm, self.stage.pointer if pointing else None
        tableau.update(dt * self.pace)
        self.dealer.figure.look_at(next((card.place for card in tableau.cards if card.moving), None))
        self.dealer.update(dt, self.pace)
        self.effects.update(dt, self.pace)
        self.hud.update(dt * self.pace)
        self._show_shoe()
        self._pass_on_verdicts()
        self.presenter.update()
        if self.message and self.stage.now > self.message[2]:
            self.message = None
        if self.tableau.moving or self.effects.moving:
            self.stage.wake()

    def _show_shoe(self) -> None:
        tableau = self.tableau
        tableau.in_shoe, tableau.in_tray = (0, 0) if tableau.shuffling else self.seen.shares(self.game.shoe)

    def _pass_on_verdicts(self) -> None:
        """Hand each new verdict to the presenter, in order, once it is ready and the game is saved."""
        for choice in self.game.choices[self._judged :]:
            if not (choice.advice.done() and self.game.saved.done()):
                return
            self._judged += 1
            if not self.abandoned:
                self.presenter.hear(choice)
                self.stage.wake()
