"""The panels beside the dealer at a Casino table. The Tour and Practice have their own."""

from game.modes.game import Game
from game.rules import CHIP
from game.rules.position import hi_lo
from game.view import furniture, theme
from game.view.effects import Effects
from game.view.furniture import draw_figure
from game.view.stage import Stage
from game.view.tableau import Tableau
from game.words import _, chips, number
from game.words.rule_names import decks_text, limits_text


class Hud:
    """It shows the game as of the last `refresh`, since the game itself runs ahead of the animation."""

    last_word = ""  # the dealer's latest remark

    def __init__(self, stage: Stage, game: Game, tableau: Tableau, effects: Effects) -> None:
        self.stage = stage
        self.canvas = stage.canvas
        self.game = game
        self.tableau = tableau
        self.effects = effects
        self.look = theme.look_of(game.key)
        self.rules = game.round.rules if game.round else game.rules
        self._rounds, self._net = game.tally.rounds, game.bankroll - game.tally.start

    @property
    def name(self) -> str:
        return self.rules.name

    def refresh(self) -> None:
        """Between rounds."""
        self.rules = self.game.rules
        self._rounds, self._net = self.game.tally.rounds, self.game.bankroll - self.game.tally.start

    def remark(self, moment: str) -> None:
        """Something happened that a dealer with character would speak of."""

    def update(self, dt: float) -> None:
        self.stage.audio.piece = "lounge"

    def draw_light(self) -> None:
        """On the felt, under everything else."""

    def draw_over(self) -> None:
        """Over the cards."""

    def draw(self) -> None:
        furniture.draw_sign(self.canvas, self.name, self.look.emblem)
        self._draw_placard()
        self._draw_game()

    def _draw_placard(self) -> None:
        canvas, rules = self.canvas, self.rules
        counted = self.stage.settings.count and rules.shuffle != "every-card"
        box = furniture.side_panel(canvas, -1, 86, 128 if counted else 68)
        canvas.text(limits_text(rules), box.centerx, 108, 20, theme.GOLD, room=box.width - 20, face="bold")
        canvas.text(decks_text(rules), box.centerx, 134, 17, room=box.width - 20)
        if counted:
            running, true = self._count()
            canvas.fill(box.inflate(-24, 1 - box.height).move(0, 2), theme.SLATE)
            draw_figure(canvas, box, 170, _("Running count"), number(running, signed=True), theme.CYAN)
            draw_figure(canvas, box, 195, _("True count"), number(true, 1, signed=True), theme.CYAN)

    def _count(self) -> tuple[int, float]:
        showing = [sprite.card for sprite in self.tableau.cards if sprite.card and sprite.face_up]
        seen = self.game.shoe.discards + (showing if self.game.round else [])
        return hi_lo(seen, self.game.shoe.rules)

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
