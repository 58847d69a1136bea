"""Plays a table with the presses that a person would make, for the attract demo and the benchmark."""

from collections import deque
from collections.abc import Iterable

from game.device.intents import Intent, Press, Station
from game.rules import Move
from game.screens.table_screen import TableScreen
from game.states import GameOver, PlayerTurn


class Pilot:
    """Makes the given `moves` first, and after those always the best move."""

    def __init__(self, table: TableScreen, moves: Iterable[Move] = (), thinks: float = 0.9) -> None:
        self.table = table
        self._moves = deque(moves)
        self._thinks = thinks
        self._waited = 0.0

    @property
    def played_a_round(self) -> bool:
        return self.table.context.game.tally.rounds > 0 and self.table.machine.state.asking

    def update(self, dt: float) -> None:
        state, advice = self.table.machine.state, self.table.context.game.advice
        self._waited = self._waited + dt if state.asking else 0
        if self._waited < self._thinks or isinstance(state, GameOver) or (advice and not advice.done()):
            return
        self._waited = 0
        if isinstance(state, PlayerTurn) and advice:
            intent = Intent(self._moves.popleft() if self._moves else advice.result().best)
        else:
            intent = Intent.CONFIRM
        if state.page:
            state.page.aim_demo()
        self.table.handle(Press((intent,), station=self.table.context.presenter.station or Station.FIRST))
