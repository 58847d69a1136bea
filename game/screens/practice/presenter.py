"""Practice's presenter. It deals without asking for a bet, and stops after a mistake to explain it."""

from collections.abc import Sequence
from functools import partial

from game.modes.game import Choice
from game.modes.graded import right_moves_of
from game.modes.practice import Practice, Topic, is_near
from game.rules import Bet, Move
from game.rules.advice import Advice
from game.rules.events import RoundSettled
from game.screens.navigator import Navigator
from game.screens.practice.drills import TOPICS, DrillPage
from game.screens.practice.hud import PracticeHud
from game.screens.practice.marks import cell_style
from game.states.context import TableContext
from game.states.presenter import Line, Presenter
from game.view.drawing import theme
from game.view.drawing.motion import Script
from game.view.table.furniture import Note
from game.view.widgets.buttons import Button
from game.view.widgets.chart import ChartMarks
from game.words import _, percent
from game.words.advice import lesson
from game.words.grading import drill_mistake_text


class PracticePresenter(Presenter):
    hud: PracticeHud
    pace = 1.4
    takes_bets = False
    judges_every_move = True

    def __init__(self, table: TableContext, practice: Practice, navigator: Navigator) -> None:
        super().__init__(table, PracticeHud(table, practice, navigator.analyst))
        self._practice = practice
        self._navigator = navigator
        self._lesson = ""

    @property
    def ready(self) -> bool:
        return self._practice.ready

    def opening_bets(self) -> Sequence[Bet]:
        return self._practice.stake

    def open_choice(self) -> None:
        self.hud.follow()

    def buttons(self, *, choosing: bool) -> list[Button]:
        practice = self._practice
        topic = practice.drill.topic if practice.cells_of(practice.drill) or not self.ready else Topic.ALL
        box = self.hud.drill_box
        change = Button("drill", _("Change drill"), box, self._change_drill, note=_(TOPICS[topic]), size=18)
        return [change, *super().buttons(choosing=choosing)]

    def _change_drill(self) -> None:
        self._navigator.push(DrillPage(self._navigator, self._practice, self._practice.drill))

    def hint_figure(self, advice: Advice, move: Move, stake: int) -> tuple[str, str]:
        return percent(advice.values[move], 1), _("The figure is the share of a bet that it wins on average.")

    def hear(self, choice: Choice) -> None:
        super().hear(choice)
        if self._practice.drill.first_only:
            self.table.hurried = True  # through the rest of the hand, which the chart plays

    def note(self, choice: Choice) -> Note | None:
        note, verdict = super().note(choice), choice.verdict()
        if verdict.good or note is None:
            return note
        near = is_near(verdict)
        text = drill_mistake_text(
            verdict, right_moves_of(choice.advice.result()), choice.position.free_moves, near=near
        )
        return note._replace(text=text, colour=theme.GOLD if near else note.colour)

    def result_shown(self, result: RoundSettled) -> Script:
        self.hud.refresh()  # so that the cell is marked before the map turns to the next hand's
        yield from super().result_shown(result)
        table, note = self.table, self.table.note
        if note and not note.verdict().good:
            self._lesson = lesson(note.position, right_moves_of(note.advice.result()).advice, note.move)
            table.hurried = False
            yield lambda: table.hurried  # wait for a press, or the next hand would wipe the lesson
            self._lesson = ""

    def payout_prompt(self) -> Line | None:
        return (f"{self._lesson}  ·  {_('Press any key')}", theme.CYAN) if self._lesson else None

    def chart_marks(self) -> ChartMarks | None:
        caption = _("A cell fills in when you have mastered it. A miss is marked !, and a near miss ~.")
        return ChartMarks(partial(cell_style, self._practice.mastery()), caption)
