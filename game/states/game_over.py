"""The game is summed up, a high score is signed, and another game is offered."""

from datetime import date

from game.device.intents import Intent, Press
from game.modes.scores import HighScores, Score
from game.rules.table import Ending
from game.states.initials import Initials
from game.states.seat import Seat
from game.states.state import State, Trigger
from game.view import summary, theme
from game.view.buttons import Button
from game.view.canvas import box_at
from game.words import _

_NOBODY = "---"


class GameOver(State):
    def __init__(self, seat: Seat) -> None:
        super().__init__(seat)
        self.scores = HighScores(seat.game.store)
        self.place = self.scores.rank(seat.tour.run.score) if seat.tour else None
        self.initials = Initials(self.stage, self._sign) if self.place else None
        self.began = self._guarded_from = self.stage.now
        self._guarded = True
        seat.note = None
        seat.hud.refresh()
        if not (seat.game.ending and seat.game.ending.won):  # a win had its fanfare at the table
            self.stage.sound("game-over")
        if seat.tour and not self.initials:
            seat.tour.forget()

    def takes_letters(self) -> bool:
        return self.initials is not None

    @property
    def covers_table(self) -> bool:
        return True

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.seat.abandoned:
            self.give_up_initials()
            self.seat.host.leave()

    def give_up_initials(self) -> None:
        """Time is up: the score goes in with the letters as they stand."""
        if self.initials:
            letters = "".join(self.initials.letters)
            signed = letters != "AAA" or self.initials.slot > 0
            self._enter(letters if signed and self.seat.host.allows_initials(letters) else _NOBODY)

    def _sign(self) -> None:
        assert self.initials
        letters = "".join(self.initials.letters)
        if self.seat.host.allows_initials(letters):
            self._enter(letters)
        else:
            self.initials.slot = 0
            self.refuse(_("Please choose other initials."))

    def _enter(self, letters: str) -> None:
        tour = self.seat.tour
        assert tour
        run, today, cleared = tour.run, date.today().isoformat(), tour.ending is Ending.CLEARED
        self.scores.add(
            Score(letters, run.score, run.floor_number, tour.tally.accuracy, today, run.tier, cleared)
        )
        tour.forget()
        self.initials = None
        self._guarded, self._guarded_from = True, self.stage.now

    def handle(self, press: Press) -> bool:
        if self._guarded and Intent.POINT not in press.intents and self._still_hurrying(press):
            return True
        return self.initials.handle(press) if self.initials else super().handle(press)

    @property
    def pause(self) -> float:
        """The seconds without a press before one counts. Longer where it could spend a credit."""
        return 1.5 if self.seat.host.cabinet and not self.initials else 0.7

    def _still_hurrying(self, press: Press) -> bool:
        """Presses that run on from the last round, or from the initials, must not skip a page unread."""
        now, seat = self.stage.now, self.seat
        shown, quiet, seat.pressed_at = now - self._guarded_from, now - seat.pressed_at, now
        aimed = Intent.CLICK in press.intents
        self._guarded = shown < self.pause or (quiet < self.pause and not aimed)
        return self._guarded

    def buttons(self) -> list[Button]:
        if self.initials:
            return []
        host = self.seat.host
        buttons = [
            Button(
                "again",
                host.why_not_again() or self._again_label(),
                summary.PAGE,
                self._again,
                Intent.CONFIRM,
                host.why_not_again(),
                theme.CYAN,
            )
        ]
        if self.seat.tour:
            buttons.append(
                Button("scores", _("High scores"), summary.PAGE, lambda: host.show_scores(self.place))
            )
        buttons.append(Button("leave", _("Leave"), summary.PAGE, host.leave, Intent.BACK))
        for n, button in enumerate(buttons):
            button.box = box_at((n - (len(buttons) - 1) / 2) * 236, 574, 220, 58)
        return buttons

    def _again_label(self) -> str:
        run = self.seat.tour.run if self.seat.tour and not self.seat.host.cabinet else None
        return _("Next tier") if run and run.next_tier != run.tier else _("Play again")

    def _again(self) -> None:
        self.seat.take(self.seat.host.again(self.seat.game))
        self.trigger = Trigger.NEW_GAME

    def draw(self) -> None:
        if self.initials and self.place and self.seat.tour:
            summary.draw_high_score(self.canvas, self.seat.tour, self.place)
            self.initials.draw()
        else:
            summary.draw(self.canvas, self.seat.game)
            super().draw()
