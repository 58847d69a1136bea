"""The panels beside the dealer at a Casino table: the limits, the count, and the game so far."""

from game.rules import CHIP
from game.states.context import TableContext
from game.view import furniture, theme
from game.view.furniture import draw_figure
from game.view.hud import Hud
from game.words import _, chips, number
from game.words.rule_names import decks_text, limits_text


class CasinoHud(Hud):
    def __init__(self, table: TableContext) -> None:
        super().__init__(table.stage, table.game, table.tableau, table.effects)
        self._seen = table.seen
        self._note_totals()

    def refresh(self) -> None:
        super().refresh()
        self._note_totals()

    def _note_totals(self) -> None:
        self._rounds, self._net = self.game.tally.rounds, self.game.bankroll - self.game.tally.start

    def draw(self) -> None:
        super().draw()
        self._draw_placard()
        self._draw_game()

    def _draw_placard(self) -> None:
        canvas, rules = self.canvas, self.rules
        counted = self.stage.settings.count and rules.shuffle != "every-card"
        box = furniture.side_panel(canvas, -1, 86, 128 if counted else 68)
        canvas.text(limits_text(rules), box.centerx, 108, 20, theme.GOLD, room=box.width - 20, face="bold")
        canvas.text(decks_text(rules), box.centerx, 134, 17, room=box.width - 20)
        if counted:
            running, true = self._seen.count(self.rules)
            canvas.fill(box.inflate(-24, 1 - box.height).move(0, 2), theme.SLATE)
            draw_figure(canvas, box, 170, _("Running count"), number(running, signed=True), theme.CYAN)
            draw_figure(canvas, box, 195, _("True count"), number(true, 1, signed=True), theme.CYAN)

    def _draw_game(self) -> None:
        canvas, goal, limit = self.canvas, self.rules.goal, self.game.round_limit
        box = furniture.side_panel(canvas, 1, 86, 93 if goal else 68)
        this_round = number(self._rounds + 1)
        draw_figure(
            canvas,
            box,
            108,
            _("Round"),
            f"{min(self._rounds + 1, limit)} / {limit}" if limit else this_round,
            theme.IVORY,
        )
        colour = theme.CORAL if self._net < 0 else theme.GOLD
        draw_figure(canvas, box, 133, _("So far"), chips(self._net, signed=True), colour)
        if goal:
            draw_figure(canvas, box, 158, _("Goal"), chips(goal * CHIP))
