"""The coach at a table whose moves are graded by the chart, by the count or by exact play."""

from game.modes.game import Choice
from game.modes.graded import answer_of
from game.rules import Position
from game.rules.advice import Advice
from game.states.presenter import Presenter
from game.view.furniture import Note
from game.words.grading import hint_reason, remark


class GradedPresenter(Presenter):
    def hint_reason(self, position: Position, advice: Advice) -> str:
        return hint_reason(position, answer_of(advice))

    def hear(self, choice: Choice) -> None:
        """A good move is remarked on too, if the chart or the exact cards would have it otherwise."""
        super().hear(choice)
        table = self.table
        outranked = table.note and not table.note.verdict().good
        if table.stage.settings.coach != "off" and not outranked and _remark(choice):
            table.note = choice

    def note(self, choice: Choice) -> Note | None:
        note = super().note(choice)
        return note and note._replace(text=_remark(choice) or note.text)


def _remark(choice: Choice) -> str:
    return remark(answer_of(choice.advice.result()), choice.move, choice.stake)
