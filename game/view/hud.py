"""The table's sign, and whatever else a mode puts on the table."""

from game.modes.game import Game
from game.view import furniture, theme
from game.view.effects import Effects
from game.view.stage import Stage
from game.view.tableau import Tableau


class Hud:
    """It shows the game as of the last `refresh`, since the game itself runs ahead of the animation."""

    def __init__(self, stage: Stage, game: Game, tableau: Tableau, effects: Effects) -> None:
        self.stage = stage
        self.canvas = stage.canvas
        self.game = game
        self.tableau = tableau
        self.effects = effects
        self.look = theme.look_of(game.key)
        self.rules = game.round.rules if game.round else game.rules

    @property
    def name(self) -> str:
        return self.rules.name

    def refresh(self) -> None:
        """Between rounds."""
        self.rules = self.game.rules

    def update(self, dt: float) -> None:
        self.stage.audio.piece = "lounge"

    def draw_over(self) -> None:
        """Over the cards."""

    def draw(self) -> None:
        if not (self.tableau.dealer.cards or self.tableau.shuffling):
            furniture.draw_felt_lines(self.canvas, self.rules)
        furniture.draw_wall_sign(self.canvas, self.name, self.look.emblem)
