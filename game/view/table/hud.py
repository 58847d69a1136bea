"""The table's sign, and whatever else a mode puts on the table."""

from game.modes.game import Game
from game.view.drawing import theme
from game.view.stage import Stage
from game.view.table import furniture, layout
from game.view.table.effects import Effects
from game.view.table.tableau import Tableau
from game.view.widgets import tips
from game.view.widgets.buttons import Button, Tip
from game.words import _


class Hud:
    """Draws the game as of the last `refresh`, since the game itself runs ahead of the animation."""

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
        """Read the game again. Call this only between rounds."""
        self.rules = self.game.rules

    def update(self, dt: float) -> None:
        self.stage.audio.piece = "lounge"

    def labels(self) -> list[Button]:
        """Return the tips for the sleeve, the totals, the stakes and the rack."""
        tableau, hands = self.tableau, self.tableau.hands
        total = _("Get closer to 21 than the dealer, without going over. An ace counts 1 or 11.")
        dealer = _("The dealer draws until the total is {total} or more.").format(
            total=self.rules.dealer_stands_on
        )
        stake = _("The chips on this hand, and at the end what it won or lost.")
        free = _("The house put up this stake. It is paid if the hand wins, and costs you nothing if not.")
        rack = layout.rack(self.canvas.right) if tableau.stakes_shown else None
        sleeve = tableau.sleeve.box if tableau.sleeve and not tableau.sleeve.used else None
        swap = _("Before your first move, you may swap this card for one of your two.")
        explained = [
            (sleeve, Tip(_("Up your sleeve"), swap, theme.CYAN)),
            (tableau.dealer.total_box, Tip(_("The dealer's total"), dealer)),
            *((hand.total_box, Tip(_("Your total"), total)) for hand in hands),
            *((hand.stake_box, Tip(_("Your bet"), stake)) for hand in hands),
            *((hand.token_box(0), Tip(_("Free stake"), free, theme.MINT)) for hand in hands if hand.tokens),
            (
                rack,
                Tip(
                    _("Chips"),
                    _("What you have to bet with. The game ends if you cannot pay the lowest bet."),
                ),
            ),
        ]
        return [tips.label(f"label {n}", box, tip) for n, (box, tip) in enumerate(explained) if box]

    def side_label(self, side: int, title: str, text: str) -> Button:
        return tips.label(f"side {side}", layout.side(self.canvas.right, side), Tip(title, text))

    def draw_rack(self) -> None:
        furniture.draw_rack(self.canvas, self.tableau)

    def draw_over(self) -> None:
        """Draw whatever a mode shows on top of the cards."""

    def draw(self) -> None:
        if not (self.tableau.dealer.cards or self.tableau.shuffling or self.effects.banner):
            self.draw_empty_felt()
        furniture.draw_wall_sign(self.canvas, self.name, self.look.emblem)

    def draw_empty_felt(self) -> None:
        furniture.draw_felt_lines(self.canvas, self.rules)
