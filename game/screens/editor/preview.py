"""Shows the house edge and the chart of the edited rules, compared with the rules before editing."""

from concurrent.futures import Executor, Future
from typing import TYPE_CHECKING, NamedTuple

from pygame import FRect

from game.analysis.charts import as_played
from game.rules import Rules
from game.rules.position import Cell
from game.screens.chart import ChartPage
from game.screens.navigator import Navigator
from game.view.drawing import styles, theme
from game.view.drawing.canvas import Canvas
from game.view.drawing.containers import REST, Share, columns, pad, rows
from game.view.widgets.chart import COLOURS, SECTIONS, CellStyle, ChartMarks, cells, draw_section, plain_style
from game.view.widgets.page import INSET, draw_stat
from game.words import _, ngettext
from game.words.counting import house_edge_text

if TYPE_CHECKING:
    from game.odds import Chart

_FIGURES_HEIGHT, _CAPTION_HEIGHT = 70, 24
_MOST_COLUMNS = 14  # the most that fit with two sections side by side; a face-up dealer has more
_TITLE_ROWS = 2.4  # a section's title and column heads, in rows


class Odds(NamedTuple):
    edge: float  # in percent
    chart: "Chart"
    codes: dict[Cell, str]


def _solve(rules: Rules) -> Odds:
    from game import odds  # NumPy is kept off the start-up path

    chart = as_played(odds.basic_chart(rules), rules)
    codes = {cell: code for name in SECTIONS for *_place, cell, code in cells(chart, name)}
    return Odds(odds.house_edge(rules).optimal_percent, chart, codes)


class Preview:
    def __init__(self, rules: Rules, worker: Executor) -> None:
        self._wanted, self._worker = rules, worker
        self._first = worker.submit(_solve, rules)
        self._solving: Future[Odds] | None = self._first
        self.odds: Odds | None = None  # the latest result, which is shown while the next is worked out
        self.changed: set[Cell] = set()

    @property
    def ready(self) -> bool:
        return self._solving is None

    def follow(self, rules: Rules) -> bool:
        """Solve the rules if they changed, and return whether to redraw. Call it on every frame."""
        if rules != self._wanted:
            self.stop()
            self._wanted, self._solving = rules, self._worker.submit(_solve, rules)
        if not (self._solving and self._solving.done() and self._first.done()):
            return False
        self.odds, self._solving = self._solving.result(), None
        first = self._first.result().codes
        self.changed = {cell for cell, code in self.odds.codes.items() if first.get(cell) != code}
        return True

    def stop(self) -> None:
        if self._solving and self._solving is not self._first:
            self._solving.cancel()

    def style(self, cell: Cell, code: str) -> CellStyle:
        return plain_style(cell, code) if cell in self.changed else CellStyle(theme.NIGHT, COLOURS[code[0]])

    def draw(self, canvas: Canvas, box: FRect) -> None:
        figures, chart, caption = rows(box, _FIGURES_HEIGHT, REST, _CAPTION_HEIGHT, gap=4)
        canvas.plate(figures, INSET)
        self._draw_figures(canvas, pad(figures, 8, 4))
        if self.odds:
            self._draw_chart(canvas, self.odds, chart)
        styles.NOTE.draw(canvas, self._caption(), caption, theme.GOLD if self.changed else None)

    def _caption(self) -> str:
        count = len(self.changed)
        if not self.ready:
            return _("Working out the odds…")
        if not count:
            return _("Plays that change light up here")
        return ngettext("{count} play has changed", "{count} plays have changed", count).format(count=count)

    def _draw_figures(self, canvas: Canvas, box: FRect) -> None:
        edge_shown = change_shown = "…"
        edge_colour = change_colour = theme.MIST
        if self.odds:
            change = round(self.odds.edge - self._first.result().edge, 2)
            edge_shown = house_edge_text(self.odds.edge)
            change_shown = "+" * (change > 0) + house_edge_text(change)
            if self.ready:
                edge_colour = theme.CYAN
                change_colour = theme.CORAL if change > 0 else theme.MINT if change else theme.MIST
        edge, difference = columns(box, Share(3), Share(2), gap=8)
        draw_stat(canvas, edge, _("House edge: fresh shoe, perfect play"), edge_shown, edge_colour)
        draw_stat(canvas, difference, _("From your changes"), change_shown, change_colour)

    def _draw_chart(self, canvas: Canvas, odds: Odds, box: FRect) -> None:
        names = [name for name in SECTIONS if getattr(odds.chart, name)]
        if len(odds.chart.columns) > _MOST_COLUMNS:
            names = [max(names, key=lambda name: sum(cell[0] == name for cell in self.changed))]
        boxes = [box]
        if len(names) > 1:
            hard, others = columns(box, REST, REST, gap=8)
            heights = [Share(len(getattr(odds.chart, name)) + _TITLE_ROWS) for name in names[1:]]
            boxes = [hard, *rows(others, *heights)]
        for name, place in zip(names, boxes, strict=True):
            draw_section(canvas, odds.chart, name, place, None, self.style)


class PreviewChart(ChartPage):
    """Shows the whole chart. It keeps updating the preview, which may still be finding the changed cells."""

    def __init__(self, navigator: Navigator, rules: Rules, preview: Preview) -> None:
        caption = _("The plays that your changes have altered are lit.")
        super().__init__(navigator, rules, None, ChartMarks(preview.style, caption))
        self._preview = preview

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._preview.follow(self._rules):
            self.stage.wake()
