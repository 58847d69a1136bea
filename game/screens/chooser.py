"""The table chooser: each table's rules, its house edge and the chips waiting there."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.device.intents import Intent, Press
from game.rules import CHIP, Rules
from game.screens.navigator import Navigator
from game.screens.page import Page
from game.tables.catalogue import Table
from game.view import theme
from game.view.bake import Plate
from game.view.buttons import Button, ButtonState, draw_body
from game.view.canvas import Canvas, box_at
from game.view.page import draw_stat
from game.words import _, chips, explain, percent
from game.words.rule_names import rule_summary

_ROWS = 8
_CARD = FRect(-120, 96, 548, 520)


def starting_chips(key: str, rules: Rules) -> int:
    return rules.bankroll * CHIP


class Chooser(Page):
    def __init__(
        self,
        navigator: Navigator,
        tables: Sequence[Table],
        then: Callable[[str, Rules], None],
        *,
        chips_at: Callable[[str, Rules], int] | None = starting_chips,
    ) -> None:
        super().__init__(navigator, lambda: _("Choose a table"))
        self.tables = tables
        self.index = 0  # of the table on show
        self._then = then
        self._chips_at = chips_at  # None where nothing is staked
        self._edge: float | None = None

    def buttons(self) -> list[Button]:
        first = self.index // _ROWS * _ROWS
        self.focus = str(self.index)
        buttons = [
            Button(
                str(n),
                table.name,
                FRect(-428, 96 + (n - first) * 60, 290, 52),
                partial(self._pick, n),
                sound="",
                paint=_draw_row,
                icon=theme.look_of(table.key).emblem if table.rules else "",
            )
            for n, table in list(enumerate(self.tables))[first : first + _ROWS]
        ]
        if len(self.tables) > _ROWS:
            pages = f"{first // _ROWS + 1} / {-(-len(self.tables) // _ROWS)}"
            buttons.append(
                Button(
                    "more",
                    f"{_('More tables')}  {pages}",
                    FRect(-428, 576, 290, 40),
                    partial(self._turn, first + _ROWS),
                    size=18,
                )
            )
        sit = Button(
            "sit",
            _("Sit down"),
            box_at(154, 656, 260, 46),
            partial(self._pick, self.index),
            fill=theme.CYAN,
            sound="",
        )
        return [*buttons, sit, self.back_button(-283)]

    def handle(self, press: Press) -> bool:
        if press.direction:
            self._turn((self.index + sum(press.direction)) % len(self.tables))
            return True
        return super().handle(press)

    def point_at(self, button: Button, press: Press) -> None:
        """A mouse shows a table as it passes; a finger has to touch it first."""
        if button.name.isdigit() and Intent.POINT in press.intents and int(button.name) != self.index:
            self._turn(int(button.name))

    def _turn(self, index: int) -> None:
        self.index, self._edge = index if index < len(self.tables) else 0, None
        self.stage.sound("tick")

    def _pick(self, index: int) -> None:
        table = self.tables[index]
        if index != self.index:
            self._turn(index)
        elif table.rules:
            self.stage.sound("select")
            self._then(table.key, table.rules)
        else:
            self.stage.sound("deny")

    def update(self, dt: float) -> None:
        rules = self.tables[self.index].rules
        if rules and self._edge is None:
            self._edge = self.navigator.analyst.edge_percent(rules)
            if self._edge is not None:
                self.stage.wake()

    def draw_content(self) -> None:
        canvas, table = self.canvas, self.tables[self.index]
        look = theme.look_of(table.key)
        canvas.frame(
            _CARD, Plate(look.felt if table.rules else theme.NIGHT, theme.BRASS, cut=16, framed=True), 28
        )
        canvas.art(f"emblems/{look.emblem}", _CARD.left + 70, 158, 88)
        canvas.text(
            table.name, _CARD.left + 130, 158, 40, room=_CARD.width - 156, face="display", align="left"
        )
        if table.rules is None:
            canvas.text(
                _("This table's file cannot be read:"),
                _CARD.left + 30,
                240,
                22,
                theme.CORAL,
                room=490,
                face="bold",
                align="left",
            )
            canvas.paragraph(explain(table.problem), FRect(_CARD.left + 30, 266, 490, 320), 21)
            return
        lines = rule_summary(table.rules)
        step = min(30, 296 / len(lines))
        for n, line in enumerate(lines):
            canvas.art("suits/D", _CARD.left + 40, 226 + n * step, 11, theme.GOLD)
            canvas.text(line, _CARD.left + 56, 226 + n * step, min(20, step * 0.78), room=470, align="left")
        self._draw_figures(table.key, table.rules)

    def _draw_figures(self, key: str, rules: Rules) -> None:
        strip = FRect(_CARD.left + 20, 522, _CARD.width - 40, 76)
        self.canvas.plate(strip, Plate(theme.INK, None))
        edge = "…" if self._edge is None else percent(self._edge / 100, 2)
        x = strip.left + 150 if self._chips_at else strip.centerx
        draw_stat(self.canvas, x, 548, 280, _("House edge with perfect play"), edge, theme.CYAN)
        if self._chips_at:
            draw_stat(
                self.canvas, strip.right - 110, 548, 200, _("Your chips"), chips(self._chips_at(key, rules))
            )


def _draw_row(canvas: Canvas, button: Button, state: ButtonState) -> None:
    box, ink = button.box, draw_body(canvas, button, state)
    if button.icon:
        canvas.art(f"emblems/{button.icon}", box.left + 30, box.centery, 40)
    else:
        canvas.art("icons/warning", box.left + 30, box.centery, 28, theme.CORAL)
    canvas.text(
        button.label, box.left + 60, box.centery, 23, ink, room=box.width - 70, face="bold", align="left"
    )
