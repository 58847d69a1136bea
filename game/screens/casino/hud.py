"""The lettering on the felt at a Casino table: the limits, the count, and the game so far."""

from game.rules import CHIP
from game.rules.counting import Rounding
from game.screens.casino.edge import EdgePanel
from game.states.context import TableContext
from game.view.drawing import styles, theme
from game.view.drawing.bake import Plate
from game.view.drawing.canvas import box_at
from game.view.drawing.containers import REST, pad, rows
from game.view.table import furniture, layout
from game.view.table.furniture import ROW, draw_figure
from game.view.table.hud import Hud
from game.view.widgets.buttons import Button
from game.words import _, chips, number
from game.words.counting import count_meaning, count_text, signed
from game.words.rule_names import bonus_rates, decks_text, limits_text, twists

_PLACARD_ROWS, _DIVIDER = (26, 24), 11
_LESSON_Y, _LESSON_HEIGHT = 338, 64


class CasinoHud(Hud):
    def __init__(self, table: TableContext, edge: EdgePanel) -> None:
        super().__init__(table.stage, table.game, table.tableau, table.effects)
        self._seen = table.seen
        self._edge = edge
        self._note_totals()

    def refresh(self) -> None:
        super().refresh()
        self._note_totals()

    def _note_totals(self) -> None:
        self._rounds, self._net = self.game.tally.rounds, self.game.bankroll - self.game.tally.start

    def labels(self) -> list[Button]:
        table = _("The lowest and the highest bet, and the decks in the shoe.")
        count = _("The count rises as low cards are dealt. The true count is that for each deck left.")
        if not self.stage.settings.chosen_count.balanced:
            start_text = count_meaning(self.stage.settings.chosen_count, self.rules)
            count = f"{_('The count rises as low cards are dealt.')} {start_text}"
        elif start := self.stage.settings.chosen_count.running(self.rules.rank_counts):
            count += " " + _("This shoe's mix of cards starts it at {count}.").format(count=signed(start))
        return [
            *super().labels(),
            self.side_label(-1, self.name, f"{table} {count}" if self.stage.settings.count else table),
            self.side_label(1, _("So far"), _("The chips that you have won or lost in this game.")),
        ]

    def draw(self) -> None:
        super().draw()
        furniture.draw_felt_emblem(self.canvas, self.look.emblem)
        self._draw_placard()
        self._draw_game()
        self._edge.draw()

    def draw_empty_felt(self) -> None:
        """Until a round has been played, teach the table's twist in place of the lettering."""
        if self.game.tally.rounds or not (sentences := twists(self.rules)):
            super().draw_empty_felt()
            return
        free_felt = 2 * layout.dealer_reach(self.canvas.right) - 8
        plate = box_at(0, _LESSON_Y, min(free_felt, 600), _LESSON_HEIGHT)
        self.canvas.plate(plate, Plate(theme.INK, theme.CYAN, cut=12, line=1.5))
        twist, *others = sentences
        lines = [twist, " ".join(others)] if others else [twist]
        boxes = rows(pad(plate, 14, 6), *[REST] * len(lines))
        for line, box, colour in zip(lines, boxes, (theme.IVORY, theme.MIST), strict=False):
            styles.BODY.draw(self.canvas, line, box, colour)

    def _draw_placard(self) -> None:
        canvas, rules = self.canvas, self.rules
        counted = self.stage.settings.count and rules.shuffle != "every-card"
        figures, colour = (self._count_figures(), theme.CYAN) if counted else (bonus_rates(rules), theme.GOLD)
        heights = (_DIVIDER, *[ROW] * len(figures)) if figures else ()
        limits, decks, *below = furniture.side_rows(canvas, -1, *_PLACARD_ROWS, *heights)
        styles.STRONG.draw(canvas, limits_text(rules), limits)
        styles.SMALL.draw(canvas, decks_text(rules), decks)
        if figures:
            divider, *figure_rows = below
            furniture.draw_divider(canvas, divider)
            for row, (label, value) in zip(figure_rows, figures, strict=True):
                draw_figure(canvas, row, label, value, colour)

    def _count_figures(self) -> list[tuple[str, str]]:
        count = self.stage.settings.chosen_count
        running, true = self._seen.count(self.rules, count)
        figures = [(_("Running count"), signed(running))]
        if count.balanced:
            figures.append(
                (_("True count"), count_text(true) if count.rounding is Rounding.TENTH else signed(true))
            )
        if count.spare_ace:
            figures.append((_("Aces left"), number(self._seen.left(self.rules)["A"])))
        return figures

    def _draw_game(self) -> None:
        goal, limit, this_round = self.rules.goal, self.game.round_limit, self._rounds + 1
        figures = [
            (_("Round"), f"{min(this_round, limit)} / {limit}" if limit else number(this_round), theme.IVORY),
            (_("So far"), chips(self._net, signed=True), theme.IVORY if self._net < 0 else theme.GOLD),
        ]
        if goal:
            label = _("Chips to end with") if limit else _("Chips to reach")
            figures.append((label, chips(goal * CHIP), theme.GOLD))
        for row, figure in zip(
            furniture.side_rows(self.canvas, 1, *[ROW] * len(figures)), figures, strict=True
        ):
            draw_figure(self.canvas, row, *figure)
