"""The barkeeper's one appraisal of a visit: the tab that asks for it, and his answer."""

from collections.abc import Callable
from concurrent.futures import Future

from pygame import FRect

from game.device.intents import Intent
from game.device.renderer import Colour
from game.modes.tour import Tour
from game.rules.tour.items import Item, why_useless
from game.screens.tour.notes import Note
from game.view.drawing import styles, theme
from game.view.drawing.bake import Plate
from game.view.drawing.canvas import Canvas
from game.view.drawing.containers import REST, START, columns, pad, place
from game.view.widgets.buttons import Button, ButtonState, draw_glyph
from game.words import _
from game.words.tour import edge_text

_TAB, _TAB_WIDTH, _TAB_HEIGHT, _GLYPH = Plate(theme.INK, theme.CYAN, cut=6, line=2), 132, 27, 26
_OVERHANG = 3  # The tab stands this far above its place.


def appraise_tab(over: FRect, appraise: Callable[[], None]) -> Button:
    """Make the Appraise tab. It uses Double's control, which even a cabinet with few buttons has."""
    box = tab_over(over)
    return Button("appraise", _("Appraise"), box, appraise, Intent.DOUBLE, focusable=False, paint=_paint_tab)


def appraisal_note() -> Note:
    return Note(_("Appraise"), _("Once a visit, I'll tell you what one thing would do to your edge."))


def tab_over(goods: FRect) -> FRect:
    return place(goods, _TAB_WIDTH, _TAB_HEIGHT, y=START).move(0, -_OVERHANG)


def _paint_tab(canvas: Canvas, button: Button, state: ButtonState) -> None:
    canvas.plate(button.box, _TAB._replace(fill=theme.SLATE, edge=theme.IVORY) if state.hovered else _TAB)
    glyph, label = columns(pad(button.box, 4, 0), _GLYPH * bool(state.glyph), REST)
    draw_glyph(canvas, state.glyph, *glyph.center, glyph.width)
    styles.SMALL_STRONG.draw(canvas, button.label, label, theme.CYAN)


class Appraisal:
    """Shows the appraisal. It is remade after each change at the bar, and never waits for the solver."""

    def __init__(self, tour: Tour) -> None:
        self._tour, run = tour, tour.run
        on_sale = [item for at, item in enumerate(run.visit.shelf) if at not in run.visit.sold_out]
        item = run.visit.appraised
        usable = item and item in on_sale and not why_useless(run.plan, run.build, item)
        self.item: Item | None = item if usable else None
        self._after: Future[float] | None = tour.appraisal() if usable else None

    @property
    def edges(self) -> tuple[float, float] | None:
        """Return the edge without the item and with it, or None until both are solved."""
        before = self._tour.edge
        return (
            (before, self._after.result())
            if before is not None and self._after and self._after.done()
            else None
        )

    @property
    def solving(self) -> bool:
        return bool(self.item) and not self.edges

    def added_to(self, note: Note) -> Note:
        """Add the barkeeper's answer to the foot of the appraised item's note."""
        if not (edges := self.edges):
            return note._replace(foot=_("Let me see…"), colour=theme.MIST)
        before, after = map(edge_text, edges)
        answer = _("It would take your edge from {before} to {after}.").format(before=before, after=after)
        return note._replace(foot=answer, colour=_colour(*edges))

    def draw(self, canvas: Canvas, over: FRect) -> None:
        """Draw the answer as a label on the item, so that it stays in sight."""
        edges, box = self.edges, tab_over(over)
        text, colour = (" › ".join(map(edge_text, edges)), _colour(*edges)) if edges else ("…", theme.MIST)
        canvas.plate(box, _TAB._replace(edge=colour))
        styles.SMALL_STRONG.draw(canvas, text, pad(box, 4, 0), colour)


def _colour(before: float, after: float) -> Colour:
    return theme.MINT if after > before else theme.CORAL
