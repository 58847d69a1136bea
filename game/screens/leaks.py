"""The Leaks page, which ranks the chart's cells by the chips that mistakes in them have cost."""

from collections.abc import Iterable, Iterator

from pygame import FRect

from game.analysis.leaks import Leak, Leaks, Slip
from game.analysis.statistics import statistics
from game.cabinet.keys import on_cabinet
from game.modes.practice import Drill, Practice, Topic
from game.rules import InputError, Move, Rules
from game.rules.counting import INSURANCE
from game.rules.course.steps import Step, can_be_counted
from game.rules.position import DOUBLED, Cell
from game.screens.course.menu import CourseMenu
from game.screens.navigator import Navigator
from game.screens.page import ANYWHERE, Page
from game.screens.practice.drills import DrillPage
from game.tables.catalogue import rules_of
from game.view.drawing import styles, theme
from game.view.drawing.containers import END, MIDDLE, REST, START, Grid, columns, pad, place, rows
from game.view.widgets.buttons import Button
from game.view.widgets.chart import MOVES, SECTIONS
from game.view.widgets.page import INSET, PAGE, body_of, draw_icon
from game.words import _, chips, explain, number, percent
from game.words.counting import cell_text
from game.words.rule_names import move_name

_ABOVE, _HEADS, _LIST, _NOTE = rows(pad(body_of(PAGE), top=-10), 50, 24, REST, 24, gap=4)
_CHOICE = place(_ABOVE, 560, 44, y=START)
_ROWS, _FREE_ROW = Grid(height=40, gap=4), 0.5
_COLUMNS, _BAR_HEIGHT = (30, 200, 150, 120, 80, REST, 90), 12
_EMPTY_PICTURE, _EMPTY_TEXT = rows(pad(body_of(PAGE), 100, bottom=60), 90, 80, gap=20, y=MIDDLE)


class LeaksPage(Page):
    """Opens at the table whose key is `first`, or else at the last one played that has leaks."""

    def __init__(self, navigator: Navigator, first: str = "") -> None:
        super().__init__(navigator, lambda: _("Leaks"))
        self.ranked: list[Leak] = []
        self._leaks = Leaks(navigator.store)
        self._reading: Iterator[float] | None = self._leaks.catch_up()
        self._share_read = 0.0
        self._games: list[str] = []
        self._game = first
        self._read_on()

    def update(self, dt: float) -> None:
        self._read_on()
        self.redraw_on_change(
            (self._share_read, bool(self._reading), bool(self.ranked) and self._chart.done())
        )

    def _read_on(self) -> None:
        """Read a few more rounds of the history. It is called on each frame, so the page never stalls."""
        if self._reading is None:
            return
        try:
            self._share_read = next(self._reading)
        except StopIteration:
            self._open()
        except InputError as error:
            self.navigator.toast(explain(error))
            self._open()

    def _open(self) -> None:
        self._reading = None
        games = (key for key in self.navigator.store.games() if not on_cabinet(key))
        self._games = [key for key in games if self._leaks.ranked(key)]
        if self._games:
            self._game = self._game if self._game in self._games else self._games[0]
            self.focus = "drill"
            self._turn(0)

    def _turn(self, step: int) -> None:
        self._game = self._games[(self._games.index(self._game) + step) % len(self._games)]
        self.ranked, self.pager.page = self._leaks.ranked(self._game), 0
        self._rules = self._rules_played()
        self._chart = self.navigator.analyst.chart(self._rules)

    def _rules_played(self) -> Rules:
        """Return the table's rules. If its file is gone, take them from its saved rounds."""
        staked = statistics(self.navigator.store, self._game).stakes
        return rules_of(self._game, self.navigator.launch.data_dir) or (staked[-1][0] if staked else Rules())

    def _shown(self) -> list[tuple[Leak, FRect]]:
        return self.pager.show(self.ranked, _ROWS, _LIST)

    def buttons(self) -> list[Button]:
        if not self.ranked:
            return [self.back_button()]
        place_in_list = {"number": self._games.index(self._game) + 1, "count": len(self._games)}
        label = _("Table {number} of {count}").format(**place_in_list)
        drill = Button("drill", _("Drill these"), ANYWHERE, self._drill, fill=theme.CYAN)
        if not self._for_practice():
            only_insurance = all(leak.cell == INSURANCE for leak, _box in self._shown())
            drill.refusal = (
                _("Practice does not offer insurance.")
                if only_insurance
                else _("Practice teaches only the chart's moves.")
            )
        flashcards = [Button("indices", _("Index plays"), ANYWHERE, self._learn_indices)]
        offered = any(map(self._off_chart, self.ranked)) and can_be_counted(self._rules)
        return [
            Button("game", label, _CHOICE, note=self._rules.name, adjust=self._turn),
            *self.footer(self.back_button(), *(flashcards if offered else ()), drill),
        ]

    def _drill(self) -> None:
        navigator = self.navigator
        practice = Practice.sit(
            self._game, self._rules, navigator.store, navigator.coach, navigator.launch.rng
        )
        drill = Drill(Topic.LEAKS, practice.drill.first_only, self._for_practice())
        navigator.push(DrillPage(navigator, practice, drill))

    def _learn_indices(self) -> None:
        self.navigator.push(menu := CourseMenu(self.navigator))
        menu.course.choose_table(self._game, self._rules)
        menu.learn(Step.INDICES)

    def _for_practice(self) -> tuple[Cell, ...]:
        """Return the cells to drill. One whose mistakes were all the chart's move would only get worse."""
        leaks = (leak for leak, _box in self._shown() if leak.cell[0] in SECTIONS)
        return tuple(leak.cell for leak in leaks if leak.slips != self._off_chart(leak))

    def _any_off_chart(self) -> bool:
        return any(self._off_chart(leak) for leak, _box in self._shown())

    def _off_chart(self, leak: Leak) -> frozenset[Slip]:
        """Return the slips whose right move is off the chart. Hit is added as every cell's last resort."""
        charted = self._charted(leak)
        return leak.off_chart([*charted, Move.HIT]) if charted else frozenset()

    def draw_content(self) -> None:
        canvas = self.canvas
        if self._reading:
            text = _("Reading your rounds… {share}").format(share=percent(self._share_read))
            styles.LARGE.draw(canvas, text, _LIST, theme.MIST)
        elif not self.ranked:
            draw_icon(canvas, "icons/check", _EMPTY_PICTURE, _EMPTY_PICTURE.height, theme.SLATE)
            text = _("No leaks yet. Mistakes at Casino tables are ranked here by what they cost.")
            styles.LARGE.wrap(canvas, text, _EMPTY_TEXT)
        else:
            self._draw_heads()
            for leak, box in self._shown():
                self._draw_leak(leak, box)
            self._draw_free_ranks()
            if self._any_off_chart():
                text = _(
                    "Off the chart: a rule, the count or exact play called for it. Practice drills the chart."
                )
                styles.NOTE.draw(canvas, text, _NOTE)

    def _draw_free_ranks(self) -> None:
        """Fill the rest of the page with numbered rows."""
        cells, used = _ROWS.cells(_LIST, _ROWS.capacity(_LIST)), len(self._shown())
        for rank, box in enumerate(cells[used:], len(self.ranked) + 1):
            self.canvas.plate(box, INSET, _FREE_ROW)
            styles.HINT.draw(self.canvas, number(rank), _columns(box)[0])

    def _draw_heads(self) -> None:
        _rank, hand, move, other, mistakes, bar, cost = _columns(_HEADS)
        styles.CAPTION.draw(self.canvas, _("Hand"), hand, align="left")
        styles.CAPTION.draw(self.canvas, _("The chart says"), move, align="left")
        if self._any_off_chart():
            styles.CAPTION.draw(self.canvas, _("Off the chart"), other, align="left")
        styles.CAPTION.draw(self.canvas, _("Mistakes"), mistakes)
        styles.CAPTION.draw(self.canvas, _("Cost in chips"), bar.union(cost), align="right")

    def _draw_leak(self, leak: Leak, box: FRect) -> None:
        canvas, (rank, hand, move, other, mistakes, bar, cost) = self.canvas, _columns(box)
        canvas.plate(box, INSET)
        styles.HINT.draw(canvas, number(self.ranked.index(leak) + 1), rank)
        styles.STRONG.draw(canvas, cell_text(leak.cell), hand, theme.IVORY, align="left")
        styles.BODY.draw(canvas, _names(self._charted(leak), leak), move, theme.CYAN, align="left")
        missed = {right for _made, right in self._off_chart(leak)}
        styles.BODY.draw(
            canvas, _names((each for each in Move if each in missed), leak), other, theme.GOLD, align="left"
        )
        styles.BODY.draw(canvas, number(leak.mistakes), mistakes)
        share = leak.cost / max(1, self.ranked[0].cost)
        canvas.fill(place(bar, bar.width * share, _BAR_HEIGHT, x=END), theme.CORAL)
        styles.STRONG.draw(canvas, chips(leak.cost), cost, theme.CORAL, align="right")

    def _charted(self, leak: Leak) -> list[Move]:
        """Return the chart's moves for the cell, or none if the chart is not solved yet or lacks the cell."""
        if leak.cell == INSURANCE:
            return [Move.DECLINE]
        chart = self._chart.result()[0] if self._chart.done() else None
        section, row, column = leak.cell
        if not (chart and row in chart.sections.get(section, ()) and column in chart.columns):
            return []
        if section in SECTIONS and leak.cell not in chart.margins:
            return []
        return [MOVES[letter] for letter in chart.code(leak.cell).upper() if letter in MOVES]


def _names(moves: Iterable[Move], leak: Leak) -> str:
    among = [Move.STAND] if leak.cell[0].startswith(DOUBLED) else []
    return " / ".join(move_name(move, among) for move in moves)


def _columns(row: FRect) -> list[FRect]:
    return columns(pad(row, 12, 0), *_COLUMNS, gap=10)
