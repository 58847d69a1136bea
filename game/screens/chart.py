"""The table's basic strategy, with the cell of the hand in play marked."""

from game.device.intents import Intent, Press
from game.rules import Position, Rules
from game.screens.navigator import Navigator
from game.screens.page import Page
from game.view import styles, theme
from game.view.buttons import Button
from game.view.chart import COLOURS, MOVES, ChartMarks, draw_section, plain_style
from game.view.containers import END, REST, START, Grid, columns, pad, place, rows
from game.view.lists import fold
from game.view.page import FOOTER, PAGE, footer_of
from game.words import _
from game.words.rule_names import move_name

_CHART, _LEGEND, _FOOT = rows(pad(PAGE, 24, 0, top=68, bottom=16), 520, 28, REST, gap=5)
_HARD, _OTHERS = columns(_CHART, REST, REST, gap=16)
_TALLEST_SECTION, _SECTION_GAP = 360, 4
_HEAD_ROWS = 2  # a section's title and the dealer's cards
_KEYS, _SWATCH, _SWATCH_HEIGHT = Grid(width=130, least_width=100, columns=None, x=START), 22, 20
_LETTER = styles.Style(16, theme.INK, "bold")
_CAPTION = place(_FOOT, 650, x=START)
_BACK = place(pad(footer_of(PAGE), 3, 0), FOOTER.width, x=END)


class ChartPage(Page):
    def __init__(
        self, navigator: Navigator, rules: Rules, position: Position | None, marks: ChartMarks | None
    ) -> None:
        super().__init__(navigator, lambda: _("Chart"))
        self.solving = navigator.analyst.chart(rules, position)
        self._style = marks.style if marks else plain_style
        self._caption = marks.caption if marks else ""
        self._shown = False

    def buttons(self) -> list[Button]:
        return [self.back_button(_BACK)]

    def handle(self, press: Press) -> bool:
        if Intent.CHART in press.intents:
            self.back()
            return True
        return super().handle(press)

    def update(self, dt: float) -> None:
        if self.solving.done() and not self._shown:
            self._shown = True
            self.stage.wake()

    def draw_content(self) -> None:
        canvas = self.canvas
        if not self.solving.done():
            styles.LARGE.draw(canvas, _("Working out the odds…"), _CHART, theme.MIST)
            return
        chart, cell = self.solving.result()
        others = [section for section in ("soft", "pairs") if getattr(chart, section)]
        draw_section(canvas, chart, "hard", _HARD if others else _CHART, cell, self._style)
        lengths = [len(getattr(chart, section)) + _HEAD_ROWS for section in others]
        heights = [min(_TALLEST_SECTION, _OTHERS.height * length / sum(lengths)) for length in lengths]
        for section, box in zip(others, rows(_OTHERS, *heights), strict=True):
            draw_section(canvas, chart, section, pad(box, bottom=_SECTION_GAP), cell, self._style)
        self._draw_legend(
            {code[0] for s in ("hard", *others) for row in getattr(chart, s).values() for code in row}
        )

    def _draw_legend(self, letters: set[str]) -> None:
        canvas = self.canvas
        used = [letter for letter in MOVES if letter in letters]
        for letter, cell in fold(canvas, used, _KEYS, _LEGEND):
            swatch, name = columns(cell, _SWATCH, REST, gap=6)
            canvas.fill(place(swatch, height=_SWATCH_HEIGHT), COLOURS[letter])
            _LETTER.draw(canvas, letter, swatch)
            styles.SMALL.draw(canvas, move_name(MOVES[letter]), name, align="left")
        text = _(
            "Your hand is on the left, the dealer's on top. A small letter is the move if the first is "
            "not allowed; else hit."
        )
        styles.NOTE.wrap(canvas, self._caption or text, _CAPTION, align="left")
