"""The page that shows a table's chart and its indices, and marks the cell of the hand in play."""

from concurrent.futures import Future
from enum import Enum, auto

from pygame import FRect

from game.device.intents import Intent, Press
from game.rules import Move, Position, Rules
from game.rules.counting import INSURANCE, Index, Indices
from game.rules.grading import Grading
from game.rules.position import DOUBLED, SWITCH_CELL, Cell
from game.screens import chart_sheets
from game.screens.chart_sheets import POINTS, USUAL
from game.screens.navigator import Navigator
from game.screens.page import Page
from game.view.drawing import styles, theme
from game.view.drawing.containers import END, REST, START, Grid, columns, pad, place, rows
from game.view.widgets.buttons import Button
from game.view.widgets.chart import (
    COLOURS,
    MOVES,
    ChartMarks,
    Styler,
    draw_outline,
    draw_section,
    plain_style,
)
from game.view.widgets.indices import index_style
from game.view.widgets.lists import fold
from game.view.widgets.page import FOOTER, PAGE, footer_of
from game.words import N_, _
from game.words.charts import note_examples
from game.words.counting import cell_text, count_text, indices_note, signed
from game.words.rule_names import move_name

_BODY = pad(PAGE, 24, 0, top=68, bottom=16)
_CHART, _LEGEND, _FOOT = rows(_BODY, 520, 28, REST, gap=5)
_NOTED_CHART, _NOTED_LEGEND, _NOTED_FOOT = rows(_BODY, REST, 28, 68, gap=5)  # where cells have notes
_NOTES, _NOTE_SWATCH = Grid(height=34, columns=2, gap=10, row_gap=0), (42, 26)
_NOTE = styles.BODY.sized(18)
_SWITCH_COLOURS = {Move.KEEP: theme.IVORY, Move.SWITCH: theme.GOLD}
_TALLEST_SECTION, _SECTION_GAP = 360, 4
_HEAD_ROWS = 2  # a section's title and the dealer's cards
_KEYS, _SWATCH, _SWATCH_HEIGHT = Grid(width=130, least_width=100, columns=None, x=START), 22, 20
_LETTER = styles.Style(16, theme.INK, "bold")
_CAPTION = place(_FOOT, 650, x=START)
_BACK = place(pad(footer_of(PAGE), 3, 0), FOOTER.width, x=END)
_HEAD = place(pad(PAGE, 35, 20), height=42, y=START)
_HEAD_LEFT, _VIEW = place(_HEAD, FOOTER.width, x=START), place(_HEAD, FOOTER.width, x=END)
_LIST = _CHART.union(_LEGEND)
_INDEX_ROWS = Grid(height=30, columns=2, gap=24, row_gap=0, downward=True)
_INDEX_COLUMNS = 160, REST


class View(Enum):
    CHART = auto()
    INDICES = auto()
    LIST = auto()


_NEXT = {
    View.CHART: (View.INDICES, N_("Show indices")),
    View.INDICES: (View.LIST, N_("List indices")),
    View.LIST: (View.CHART, N_("Show the chart")),
}


class ChartPage(Page):
    def __init__(
        self, navigator: Navigator, rules: Rules, position: Position | None, marks: ChartMarks | None
    ) -> None:
        super().__init__(navigator, lambda: _(chart_sheets.NAMES[self.sheet]) if self.sheet else _("Chart"))
        self.solving = navigator.analyst.chart(rules, position)
        self.view = View.CHART
        self._rules, self._charted = rules, position is None or position.charted
        self._position = position
        self._marks = marks or ChartMarks(plain_style, "")
        self._deriving: Future[Indices] | None = None
        self._sheet: str | None = None  # Until the player turns it, it is the sheet of the hand in play.
        if self._marks.counted and self.stage.settings.chosen_grading is Grading.COUNT:
            self._turn()

    def _turn(self) -> None:
        self.view = _NEXT[self.view][0]
        if self._deriving is None:
            self._deriving = self.navigator.analyst.indices(self._rules, self.stage.settings.chosen_count)

    @property
    def sheet(self) -> str:
        if self.view is not View.CHART or not self.solving.done():
            return USUAL
        return chart_sheets.place_of(self.solving.result()[1])[0] if self._sheet is None else self._sheet

    @property
    def _next_sheet(self) -> str:
        sheets = chart_sheets.sheets_of(self.solving.result()[0])
        return sheets[(sheets.index(self.sheet) + 1) % len(sheets)]

    def _turn_sheet(self) -> None:
        self._sheet = self._next_sheet

    @property
    def indices(self) -> Indices | None:
        """Return the indices, or None if the view does not show them or they are not derived yet."""
        wanted = self.view is not View.CHART and self._deriving
        return wanted.result() if wanted and wanted.done() else None

    def buttons(self) -> list[Button]:
        buttons = [self.back_button(_BACK)]
        if self._marks.counted:
            buttons.append(Button("view", _(_NEXT[self.view][1]), _VIEW, self._turn, Intent.HINT, size=19))
        if self.view is View.CHART and self.solving.done() and self._next_sheet != self.sheet:
            name = _(chart_sheets.NAMES[self._next_sheet])
            buttons.append(Button("sheet", name, _HEAD_LEFT, self._turn_sheet, Intent.SURRENDER, size=19))
        if self.view is View.LIST and self._listed():
            buttons += self.pager.buttons(_HEAD_LEFT)
        return buttons

    def handle(self, press: Press) -> bool:
        if Intent.CHART in press.intents:
            self.back()
            return True
        return super().handle(press)

    def update(self, dt: float) -> None:
        self.redraw_on_change((self.solving.done(), self.indices is None))

    def draw_content(self) -> None:
        indices = self.indices
        if not self.solving.done() or (self.view is View.LIST and not indices):
            styles.LARGE.draw(self.canvas, _("Working out the odds…"), _CHART, theme.MIST)
            return
        if self.view is View.LIST:
            for index, box in self._listed():
                self._draw_index(index, box)
        else:
            self._draw_chart(index_style(indices) if indices and indices.listed else self._marks.style)
        if examples := self._note_examples():
            self._draw_notes(examples)
        else:
            styles.NOTE.wrap(self.canvas, self._caption(), _CAPTION, align="left")

    def _note_examples(self) -> list[tuple[str, str]]:
        """Return the notes of the usual sheet, unless something else needs its caption."""
        if self.view is not View.CHART or self.sheet != USUAL or self._marks.caption:
            return []
        return note_examples(self._rules, chart_sheets.codes_of(self.solving.result()[0], USUAL))

    def _draw_notes(self, examples: list[tuple[str, str]]) -> None:
        canvas, box = self.canvas, place(_NOTED_FOOT, _CAPTION.width, x=START)
        for (code, meaning), cell in fold(canvas, examples, _NOTES, box):
            swatch, words = columns(cell, _NOTE_SWATCH[0], REST, gap=6)
            canvas.fill(place(swatch, *_NOTE_SWATCH), COLOURS[code[0]])
            _LETTER.sized(20).draw(canvas, code, swatch)
            _NOTE.wrap(canvas, meaning, words, align="left")

    def _caption(self) -> str:
        indices = self.indices
        explained = chart_sheets.explanation(self.solving.result()[0], self.sheet, self._rules)
        if self.view is View.CHART and explained:
            return explained if self.sheet else f"{self._marks.caption} {explained}".strip()
        if self.view is View.CHART and not self._charted:
            return _(
                "A rule that the chart leaves out may make this hand an exception. A hint allows for it."
            )
        if self.view is View.CHART:
            return self._marks.caption or _(
                "Your hand is on the left, the dealer's on top. A small letter is the move if the first is "
                "not allowed; else hit."
            )
        if indices is None:
            return _("Working out the indices…")
        if self.view is View.LIST:
            text = _("{count}, derived for this table. The indices nearest to 0 come up most, and are first.")
        else:
            text = _("{count}, rounded. {up}: stand from a count of 4 up. {down}: hit below −1.")
        lines = [text.format(count=indices.counted_by.name, up="S≥4", down="H<−1")] if indices.listed else []
        note = indices_note(self._rules, indices)
        if self.view is View.INDICES:
            note = (
                self._marks.caption
                or note
                or _("Otherwise make the chart's move, whose colour the cell has.")
            )
        return " ".join([*lines, note]).strip()

    def _draw_chart(self, style: Styler) -> None:
        canvas, sheet, (whole, asked) = self.canvas, self.sheet, self.solving.result()
        chart, (its_sheet, cell) = chart_sheets.as_chart(whole, sheet), chart_sheets.place_of(asked)
        if sheet != USUAL:
            style = chart_sheets.points_style if sheet == POINTS else plain_style
        if sheet != its_sheet:
            cell = None
        box, legend = (_NOTED_CHART, _NOTED_LEGEND) if self._note_examples() else (_CHART, _LEGEND)
        choices = self._switch_choices()
        outlined = [
            (each, _SWITCH_COLOURS[move]) for move, hands in choices.items() for each, _points in hands
        ]
        left, right = columns(box, REST, REST, gap=16)
        others = [section for section in ("soft", "pairs") if getattr(chart, section)]
        draw_section(canvas, chart, "hard", left if others else box, cell, style, outlined)
        lengths = [len(getattr(chart, section)) + _HEAD_ROWS for section in others]
        heights = [min(_TALLEST_SECTION, right.height * length / sum(lengths)) for length in lengths]
        for section, part in zip(others, rows(right, *heights), strict=True):
            draw_section(canvas, chart, section, pad(part, bottom=_SECTION_GAP), cell, style, outlined)
        codes = [code for s in ("hard", *others) for row in getattr(chart, s).values() for code in row]
        self._draw_legend({code[0] for code in codes}, legend)
        self._draw_sums(choices)

    def _switch_choices(self) -> dict[Move, list[tuple[Cell, int]]]:
        """Return the cells and points of the player's hands, while the sheet for their switch is on show."""
        chart, asked = self.solving.result()
        asking = self.sheet == POINTS and asked == SWITCH_CELL
        return chart.switch_cells(self._position) if asking and self._position else {}

    def _draw_sums(self, choices: dict[Move, list[tuple[Cell, int]]]) -> None:
        halves = columns(place(pad(_LEGEND, 8, 0), _CAPTION.width, x=START), REST, REST)
        for (move, ((_one, first), (_other, second))), half in zip(choices.items(), halves, strict=False):
            swatch, words = columns(half, _SWATCH, REST, gap=14)
            draw_outline(self.canvas, place(swatch, height=12), _SWITCH_COLOURS[move])
            text = f"{move_name(move)}:  {signed(first)}  {signed(second)}  =  {signed(first + second)}"
            styles.STRONG.draw(self.canvas, text, words, _SWITCH_COLOURS[move], align="left")

    def _draw_legend(self, letters: set[str], box: FRect) -> None:
        canvas = self.canvas
        among = [Move.STAND] if self.sheet == DOUBLED else []
        used = [letter for letter in MOVES if letter in letters]
        for letter, cell in fold(canvas, used, _KEYS, box):
            swatch, name = columns(cell, _SWATCH, REST, gap=6)
            canvas.fill(place(swatch, height=_SWATCH_HEIGHT), COLOURS[letter])
            _LETTER.draw(canvas, letter, swatch)
            styles.SMALL.draw(canvas, move_name(MOVES[letter], among), name, align="left")
        listed = self.indices.listed if self.indices else []
        if insurance := next((index for index in listed if index.cell == INSURANCE), None):
            text = f"{cell_text(INSURANCE)} ≥ {count_text(insurance.index)}"
            styles.STRONG.draw(canvas, text, _HEAD_LEFT, align="left")

    def _listed(self) -> list[tuple[Index, FRect]]:
        listed = self.indices.listed if self.indices else []
        listed.sort(key=lambda index: (index.cell != INSURANCE, abs(index.index)))
        return self.pager.show(listed, _INDEX_ROWS, _LIST) if listed else []

    def _draw_index(self, index: Index, box: FRect) -> None:
        canvas, (hand, play) = self.canvas, columns(box, *_INDEX_COLUMNS, gap=8)
        canvas.fill(place(box, height=1, y=END), theme.SLATE)
        styles.SMALL_STRONG.draw(canvas, cell_text(index.cell), hand, align="left")
        text = _("{move} from {index}, else {below}").format(
            move=move_name(index.move), index=count_text(index.index), below=move_name(index.below)
        )
        styles.SMALL.draw(canvas, text, play, align="left")
