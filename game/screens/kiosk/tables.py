"""The operator's choice of the tables on offer."""

from functools import partial

from game.cabinet.cabinet import Cabinet
from game.screens.navigator import Navigator
from game.screens.page import ANYWHERE, Page
from game.tables.catalogue import list_tables
from game.view.drawing import styles, theme
from game.view.drawing.bake import Plate
from game.view.drawing.canvas import Canvas
from game.view.drawing.containers import REST, Grid, columns, pad, place
from game.view.widgets.buttons import Button, ButtonState, draw_body
from game.view.widgets.page import PAGE, body_of, draw_icon
from game.words import _

_TABLE_LIST = pad(body_of(PAGE), top=4, bottom=24)
_TABLE_ROWS = Grid(height=116, least_height=54, columns=2, gap=16, row_gap=8, downward=True)
_TABLE_EMBLEM, _FADED = 80, 0.3
_TICK_BOX, _TICK_PLATE, _TICK = 36, Plate(theme.INK, theme.DIM, cut=5), 20


class TablesOnOffer(Page):
    def __init__(self, navigator: Navigator, cabinet: Cabinet) -> None:
        super().__init__(navigator, lambda: _("Tables on offer"))
        self.options = cabinet.options
        self._tables = [table for table in list_tables(navigator.launch.data_dir) if table.rules]

    def buttons(self) -> list[Button]:
        off = self.options.tables_off
        buttons = [
            Button(
                t.key,
                t.name,
                ANYWHERE,
                partial(self._switch, t.key),
                icon="cross" if t.key in off else "check",
                paint=_draw_table,
            )
            for t in self._tables
        ]
        return [*self.pager.arrange(buttons, _TABLE_ROWS, _TABLE_LIST), *self.footer(self.back_button())]

    def _switch(self, key: str) -> None:
        off = set(self.options.tables_off) ^ {key}
        if all(table.key in off for table in self._tables):
            self.refuse(_("At least one table must stay on offer."))
        else:
            self.options.tables_off = sorted(off)
            self.options.save(self.navigator.store)


def _draw_table(canvas: Canvas, button: Button, state: ButtonState) -> None:
    inside, offered = pad(button.box, 16, 7), button.icon == "check"
    size, colour = min(_TABLE_EMBLEM, inside.height), theme.MINT if offered else theme.DIM
    emblem, name, tick = columns(inside, size, REST, _TICK_BOX, gap=14)
    draw_body(canvas, button, state)
    canvas.art(
        f"emblems/{theme.look_of(button.name).emblem}", *emblem.center, size, alpha=1 if offered else _FADED
    )
    styles.SUBHEADING.draw(canvas, button.label, name, None if offered else theme.DIM, align="left")
    canvas.plate(place(tick, height=_TICK_BOX), _TICK_PLATE._replace(edge=colour))
    draw_icon(canvas, f"icons/{button.icon}", tick, _TICK, colour)
