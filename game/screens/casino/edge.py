"""A panel that shows, before a bet, the exact edge of the cards left and the count's estimate of it."""

from concurrent.futures import Future
from typing import TYPE_CHECKING

from pygame import FRect

from game.analysis.analyst import Analyst
from game.device.intents import Intent
from game.states.context import TableContext
from game.view.drawing import styles, theme
from game.view.drawing.containers import REST, pad, rows
from game.view.table import furniture, layout
from game.view.table.furniture import ROW, draw_figure
from game.view.widgets import tips
from game.view.widgets.buttons import Button, Tip
from game.words import _
from game.words.counting import count_label, count_text, your_edge_text

if TYPE_CHECKING:
    from game.odds.shoe_edge import ShoeEdge

_UNDER_FIGURES, _BUTTON_HEIGHT, _CAPTION_HEIGHT, _GAP = 92, 54, 22, 6
_PANEL_HEIGHT = _CAPTION_HEIGHT + 3 * ROW + 12


class EdgePanel:
    """Offers a button on the felt. Once it is pressed, the figures take its place until the next deal."""

    def __init__(self, table: TableContext, analyst: Analyst) -> None:
        self._table = table
        self._analyst = analyst
        self._betting = self._shown = False
        self._edge: Future[ShoeEdge] | None = None
        self._count = table.stage.settings.chosen_count

    def open_betting(self) -> None:
        self._betting, self._edge = not self._table.cabinet, None

    def update(self) -> None:
        if self._table.game.round:
            self._betting, self._edge = False, None
        if self._edge and self._count != self._table.stage.settings.chosen_count:
            self._ask()
        if self._edge and self._edge.done() and not self._shown:
            self._shown = True
            self._table.stage.wake()

    def _ask(self) -> None:
        game, self._count = self._table.game, self._table.stage.settings.chosen_count
        self._shown = False
        self._edge = self._analyst.shoe_edge(game.rules, self._count, tuple(game.shoe.discards))

    def _box(self, height: float) -> FRect:
        side = pad(layout.side(self._table.stage.canvas.right, 1), 6, 0, top=_UNDER_FIGURES)
        return FRect(side.topleft, (side.width, height))

    @property
    def next_box(self) -> FRect:
        """Return the box for another button: under this one, or on a tall screen across the felt."""
        canvas, box = self._table.stage.canvas, self._box(_BUTTON_HEIGHT)
        if canvas.tall:
            return pad(layout.side(canvas.right, -1), 6, 0).move_to(top=box.bottom + _GAP, height=box.height)
        return box.move(0, _GAP + (_PANEL_HEIGHT if self._edge else _BUTTON_HEIGHT))

    def buttons(self) -> list[Button]:
        if not self._betting:
            return []
        label = _("Your edge")
        tip = Tip(label, _("What the cards left are worth: exactly, and by the count."))
        if self._edge:
            return [tips.label("edge figures", self._box(_PANEL_HEIGHT), tip)]
        box = self._box(_BUTTON_HEIGHT)
        return [Button("edge", label, box, self._ask, Intent.HINT, focusable=False, size=18, tip=tip)]

    def draw(self) -> None:
        if self._edge is None:
            return
        canvas, box = self._table.stage.canvas, self._box(_PANEL_HEIGHT)
        canvas.plate(box, furniture.PANEL)
        caption, below = rows(pad(box, 10, 6), _CAPTION_HEIGHT, REST)
        styles.CAPTION.draw(canvas, _("Your edge"), caption, theme.GOLD)
        if not self._edge.done():
            styles.SMALL.wrap(canvas, _("Working out the odds…"), below)
            return
        true, exact, estimate = self._edge.result()
        *edges, count = rows(below, ROW, ROW, ROW)
        for row, label, edge in zip(edges, (_("Exact"), _("By the count")), (exact, estimate), strict=True):
            colour = theme.MINT if edge is not None and edge < 0 else theme.CORAL
            draw_figure(canvas, row, label, "–" if edge is None else your_edge_text(edge), colour)
        draw_figure(canvas, count, count_label(self._count), count_text(true), theme.CYAN)
