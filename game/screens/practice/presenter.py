"""Practice at the table: hands come unasked, and a mistake stops for its lesson."""

from collections.abc import Sequence
from functools import partial

from game.analysis.analyst import Analyst
from game.modes.practice import Practice
from game.rules import Bet
from game.rules.events import RoundSettled
from game.screens.practice.hud import PracticeHud
from game.screens.practice.marks import cell_style
from game.states.context import TableContext
from game.states.presenter import Line, Presenter
from game.view import theme
from game.view.chart import ChartMarks
from game.view.motion import Script
from game.words import _
from game.words.advice import why


class PracticePresenter(Presenter):
    pace = 1.4
    takes_bets = False
    judges_every_move = True

    def __init__(self, table: TableContext, practice: Practice, analyst: Analyst) -> None:
        super().__init__(table, PracticeHud(table.stage, practice, table.tableau, table.effects, analyst))
        self._practice = practice
        self._lesson = ""

    @property
    def ready(self) -> bool:
        return self._practice.ready

    def opening_bets(self) -> Sequence[Bet]:
        return self._practice.stake

    def result_shown(self, result: RoundSettled) -> Script:
        yield from super().result_shown(result)
        table, note = self.table, self.table.note
        if note and not note.verdict().good:
            self._lesson, table.hurried = why(note.position, note.advice.result()), False
            yield lambda: table.hurried  # the next hand comes unasked, and would wipe the lesson
            self._lesson = ""

    def payout_prompt(self) -> Line | None:
        return (f"{self._lesson}  ·  {_('Press any key')}", theme.CYAN) if self._lesson else None

    def chart_marks(self) -> ChartMarks | None:
        caption = _("A cell fills in when you have mastered it. A cell that you missed is marked with !")
        return ChartMarks(partial(cell_style, self._practice.mastery()), caption)
