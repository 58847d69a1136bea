"""Shows the mode's last interludes and then the game's summary, which offers another game."""

from game.device.intents import Intent, Press
from game.rules.table_rules import Ending
from game.states.page import Interlude
from game.states.presented_table import PresentedTable
from game.states.state import State, Trigger


class GameOver(State):
    def __init__(self, table: PresentedTable) -> None:
        super().__init__(table)
        table.note = None
        table.hud.refresh()
        ending = table.game.ending
        if not (ending and (ending.won or ending is Ending.MIDNIGHT)):  # These have their own sounds.
            self.stage.sound("game-over")
        self._turn_page()

    def _turn_page(self) -> None:
        presenter = self.table.presenter
        self.interlude: Interlude | None = presenter.interlude()
        self.page = self.interlude or presenter.summary()
        self.began = self.stage.now  # When the current page opened.
        self._guarded = True
        self.table.guard.ask()

    def update(self, dt: float) -> None:
        if self.trigger:
            return
        super().update(dt)
        self._leave_interlude()
        if self.table.abandoned:
            while self.interlude:
                self.time_out()
            self.table.exits.leave()

    def time_out(self) -> None:
        if self.interlude:
            self.interlude.time_out()
            self._turn_page()

    def handle(self, press: Press) -> bool:
        if self.trigger:
            return True
        if self._guarded and Intent.POINT not in press.intents and self._still_hurrying(press):
            return True
        used = super().handle(press)
        self._leave_interlude()
        if not self.table.game.ending:  # The player began a new game or continued this one.
            self.trigger = Trigger.NEW_GAME_ASKS if self.table.presenter.interlude() else Trigger.NEW_GAME
        return used

    def _leave_interlude(self) -> None:
        if self.interlude and self.interlude.done:
            self._turn_page()

    @property
    def pause(self) -> float:
        """The quiet seconds needed before a press counts. It is longer if a press could spend a credit."""
        spends = self.interlude.spends_credit if self.interlude else self.table.cabinet
        return 1.5 if spends else 0.7

    def _still_hurrying(self, press: Press) -> bool:
        """Return whether to ignore a press as left over from the last round or page, so none is skipped."""
        shown, quiet = self.table.guard.press()
        aimed = Intent.CLICK in press.intents
        self._guarded = shown < self.pause or (quiet < self.pause and not aimed)
        return self._guarded
