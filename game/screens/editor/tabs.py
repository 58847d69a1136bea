"""The editor's tabs: the rows that each holds, and the buttons and shortcuts that switch between them."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.device.intents import Intent, Press
from game.screens.editor import widgets
from game.screens.editor.form import Form, Row
from game.view.drawing.containers import Grid, pad, place
from game.view.stage import Stage
from game.view.widgets.buttons import Button, draw_glyph
from game.words import N_, _

_GLYPH_WIDTH, _GAP = 40, 7
_LIST = Grid(height=48, least_height=38, gap=_GAP)
_BONUSES = Grid(height=70, least_height=66, gap=_GAP)
TWO_COLUMNS = Grid(height=50, least_height=38, columns=2, gap=_GAP, downward=True)
_KEYS = {"key:tab": 1, "key:page down": 1, "key:page up": -1}
_SHOULDERS = {Intent.SURRENDER: -1, Intent.HINT: 1}  # a pad's LB and RB


class Tab(NamedTuple):
    name: str
    rows: Callable[[Form], list[Row]]
    grid: Grid = _LIST


TABS = (
    Tab(N_("Table"), lambda form: form.keys("table")),
    Tab(N_("Shoe"), lambda form: form.keys("shoe")),
    Tab(N_("Cards"), Form.ranks, TWO_COLUMNS),
    Tab(N_("Dealer"), lambda form: form.keys("dealer")),
    Tab(N_("Moves"), lambda form: form.keys("moves")),
    Tab(N_("Twists"), lambda form: form.keys("twists")),
    Tab(N_("Payouts"), lambda form: form.keys("payouts")),
    Tab(N_("Bonuses"), Form.bonuses, _BONUSES),
)


def buttons(box: FRect, shown: int, show: Callable[[int], None]) -> list[Button]:
    cells = Grid(columns=len(TABS), gap=4).cells(pad(box, _GLYPH_WIDTH, 0), len(TABS))
    button = partial(Button, sound="", paint=widgets.draw_tab)
    return [
        button(f"tab {n}", _(tab.name), cell, partial(show, n), focusable=n == shown)
        for n, (tab, cell) in enumerate(zip(TABS, cells, strict=True))
    ]


def step_of(press: Press) -> int:
    """Return -1 or 1 for a shortcut to the previous or next tab, and 0 for any other press."""
    shoulders = (step for intent, step in _SHOULDERS.items() if intent in press.intents)
    return next(shoulders, _KEYS.get(press.control, 0))


def draw_shortcuts(stage: Stage, box: FRect) -> None:
    for side, intent in enumerate(_SHOULDERS):
        cap = place(box, _GLYPH_WIDTH, x=side)
        draw_glyph(stage.canvas, stage.glyph(intent), *cap.center, _GLYPH_WIDTH - 6)
