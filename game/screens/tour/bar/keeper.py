"""The barkeeper, who stands behind the counter and speaks the bar's notes."""

from pygame import FRect

from game.rules.tour.run import Run
from game.screens.tour.notes import Note
from game.view.rooms.scenes import back_bar
from game.view.stage import Stage
from game.view.table.dealer import DealerFigure, Mood
from game.view.widgets.buttons import Button
from game.words import N_, _
from game.words.tour import item_name

_GREETINGS = (
    N_("What will it be? I'll say what anything does, and once a visit I'll appraise a thing."),
    N_("Unsure? Have it appraised, and I'll say what it would do to your edge."),
    N_("Chips are for spending. Only keep enough to bet with."),
    N_("Things that go together take most. I only mention it."),
    N_("Minutes are money here. New goods cost one."),
    N_("Change the shoe, and the right move changes with it."),
)


def greeting(run: Run) -> Note:
    if gift := run.visit.gift:
        text = _("Your prize is on the shelf, and it is on the house: {charm}.")
        return Note("", text.format(charm=item_name(run.plan, gift)))
    return Note("", _(_GREETINGS[run.table % len(_GREETINGS)]))


class Keeper(DealerFigure):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage, "barkeeper")
        self.prepare(self.box)
        self.speak(0.8)
        stage.sound("voice/barkeeper", self.box.centerx)

    @property
    def box(self) -> FRect:
        return back_bar(self._stage.canvas.tall).keeper

    def serve(self) -> None:
        """Gesture at the counter's edge. A hand that reached further would cover the player's things."""
        self.gesture("pay", self.box.midbottom)
        self.mood = Mood.SMUG

    def refuse(self) -> None:
        self.mood = Mood.WORRIED
        self.speak(0.4)

    def attend(self, focused: Button | None, *, busy: bool) -> None:
        """Look at the focused button. The keeper stays worried while it is one that refuses."""
        self.look_at(focused.box.center if focused else None)
        if not busy and (self.mood is Mood.SMUG or not (focused and focused.refusal)):
            self.mood = Mood.CALM
