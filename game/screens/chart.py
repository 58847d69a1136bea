"""The table's basic strategy, with the cell of the hand in play marked."""

from pygame import FRect

from game.device.intents import Intent, Press
from game.rules import Position, Rules
from game.screens.navigator import Navigator
from game.screens.page import Page
from game.view import theme
from game.view.buttons import Button
from game.view.canvas import box_at
from game.view.chart import COLOURS, MOVES, ChartMarks, draw_section, plain_style
from game.words import _
from game.words.rule_names import move_name


class ChartPage(Page):
    def __init__(
        self, navigator: Navigator, rules: Rules, position: Position | None, marks: ChartMarks | None
    ) -> None:
        super().__init__(navigator, lambda: _("Chart"))
        self.solving = navigator.analyst.chart(rules, position)
        self._style = marks.style if marks else plain_style
        self._caption = marks.caption if marks else ""
        self._sections = ("soft", "pairs") if rules.max_hands > 1 else ("soft",)
        self._shown = False

    def buttons(self) -> list[Button]:
        return [self.back_button(330)]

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
            canvas.text(_("Working out the odds…"), 0, 340, 24, theme.MIST, room=800)
            return
        chart, cell = self.solving.result()
        left, right = FRect(-436, 86, 428, 520), FRect(8, 86, 428, 520)
        others = [section for section in self._sections if getattr(chart, section)]
        rows = sum(len(getattr(chart, section)) + 2 for section in others)
        draw_section(canvas, chart, "hard", left if others else left.union(right), cell, self._style)
        for section in others:
            height = min(360, right.height * (len(getattr(chart, section)) + 2) / rows)
            draw_section(
                canvas, chart, section, FRect(right.topleft, (right.width, height - 4)), cell, self._style
            )
            right.top += height
        self._draw_legend(
            {code[0] for s in ("hard", *others) for row in getattr(chart, s).values() for code in row}
        )

    def _draw_legend(self, letters: set[str]) -> None:
        canvas = self.canvas
        for n, (letter, move) in enumerate(item for item in MOVES.items() if item[0] in letters):
            x = -424 + n * 130
            canvas.fill(box_at(x, 628, 22, 20), COLOURS[letter])
            canvas.text(letter, x, 628, 16, theme.INK, room=20, face="bold")
            canvas.text(move_name(move), x + 17, 628, 17, room=98, align="left")
        text = _(
            "Your hand is on the left, the dealer's on top. A small letter is the move if the first is "
            "not allowed; else hit."
        )
        canvas.paragraph(self._caption or text, FRect(-436, 644, 650, 42), 16, theme.MIST, middle=True)
