"""A table as the chooser shows it: its rules, its house edge and the chips waiting there."""

from pygame import FRect

from game.tables.catalogue import Table
from game.view.drawing import styles, theme
from game.view.drawing.bake import Plate
from game.view.drawing.canvas import Canvas
from game.view.drawing.containers import REST, columns, pad, rows
from game.view.widgets.buttons import Button
from game.view.widgets.lists import Bullets
from game.view.widgets.page import draw_icon, draw_stat
from game.words import _, chips, explain
from game.words.counting import house_edge_text
from game.words.rule_names import rule_summary

_PLATE, _BORDER = Plate(theme.NIGHT, theme.BRASS, cut=16, framed=True), 28


class TableCard:
    def __init__(self, table: Table, box: FRect) -> None:
        self._table, self._box = table, box
        self._head, self._list, self._figures = rows(pad(box, 20, 18), 88, REST, 76, gap=9)
        self._bullets = Bullets("rules")
        self.pager = self._bullets.pager

    def _lines(self) -> list[str]:
        return rule_summary(self._table.rules) if self._table.rules else []

    def buttons(self) -> list[Button]:
        """Return the button that turns the rules' pages, if there are several."""
        return self._bullets.buttons(self._lines(), self._list)

    def draw(self, canvas: Canvas, edge: float | None, bankroll: int | None) -> None:
        """Draw the card. `edge` is None until it is known, and `bankroll` is None if nothing is staked."""
        table, look = self._table, theme.look_of(self._table.key)
        emblem, name = columns(self._head, 100, REST, gap=10)
        canvas.frame(self._box, _PLATE._replace(fill=look.room.felt) if table.rules else _PLATE, _BORDER)
        draw_icon(canvas, f"emblems/{look.emblem}", emblem, emblem.height)
        styles.BANNER.draw(canvas, table.name, name, align="left")
        if table.rules:
            self._bullets.draw(canvas, self._lines(), self._list)
            self._draw_figures(canvas, edge, bankroll)
        else:
            self._draw_problem(canvas)

    def _draw_figures(self, canvas: Canvas, edge: float | None, bankroll: int | None) -> None:
        canvas.plate(self._figures, Plate(theme.INK, None))
        left, right = columns(pad(self._figures, 10, 0), 280, REST, gap=8)
        figure = "…" if edge is None else house_edge_text(edge)
        box = self._figures if bankroll is None else left
        draw_stat(canvas, box, _("House edge: fresh shoe, perfect play"), figure, theme.CYAN)
        if bankroll is not None:
            draw_stat(canvas, right, _("Your chips"), chips(bankroll))

    def _draw_problem(self, canvas: Canvas) -> None:
        heading, cause = rows(pad(self._list.union(self._figures), 10), 46, REST)
        unreadable = _("This table's file cannot be read:")
        styles.LARGE_STRONG.draw(canvas, unreadable, heading, theme.CORAL, align="left")
        styles.BODY.wrap(canvas, explain(self._table.problem), cause, align="left", middle=False)
