"""What a mode adds to the table. The states ask this, and so know no mode."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from game.device.display import Colour
from game.rules import Bet
from game.rules.events import RoundSettled
from game.states.page import Interlude, TablePage
from game.states.summary import SummaryPage
from game.view import theme
from game.view.buttons import Button
from game.view.chart import ChartMarks
from game.view.hud import Hud
from game.view.motion import Script
from game.view.sprites import TRAVEL
from game.words import _

if TYPE_CHECKING:
    from game.states.context import TableContext

Line = tuple[str, Colour]  # for the rail
READING_TIME = 0.75


class Holding(NamedTuple):
    """Something of the player's that changes the game, as the pause page lists it."""

    art: str
    name: str
    text: str


class Presenter:
    """As it stands, a plain table. A mode overrides what it does otherwise."""

    pace = 1.0  # on top of the player's game speed
    takes_bets = True  # if not, no chips are shown, and `opening_bets` are dealt as soon as it is `ready`
    judges_every_move = False  # whatever the coach is set to; hints then come only when asked for
    hinted_move_note = ""  # what the coach says of a good move that was made with a hint

    def __init__(self, table: "TableContext", hud: Hud) -> None:
        self.table = table
        self.hud = hud

    @property
    def ready(self) -> bool:
        return True

    def opening_bets(self) -> Sequence[Bet]:
        """What is laid out when there are no last bets to repeat."""
        return (Bet(self.table.game.rules.min_bet),)

    def open_betting(self) -> None:
        self.hud.refresh()

    def bet_prompt(self, staked: int) -> Line | None:
        return None

    def move_prompt(self) -> Line | None:
        return None

    def payout_prompt(self) -> Line | None:
        return None

    def before_booking(self) -> None:
        """What is put in the store here is saved with the round."""

    def reaction(self, moment: str) -> Script:
        """The dealer's, to a "win", "blackjack", "lose" or "bust". It plays while the chips fly."""
        yield from ()

    def result_shown(self, result: RoundSettled) -> Script:
        """While the cards and their results are still on the felt."""
        yield TRAVEL + READING_TIME

    def scoring(self) -> Script:
        """As the cards leave."""
        yield TRAVEL

    def after_round(self) -> Script:
        """On the cleared table, before any interlude or the game's summary."""
        ending = self.table.game.ending
        if ending and ending.won:
            self.hud.refresh()
            yield from self.finale(_("Goal reached"))

    def finale(self, title: str, line: str = "") -> Script:
        effects = self.table.effects
        self.table.stage.sound("victory")
        effects.announce(title, line, theme.MAGENTA, 3.6)
        for wave in range(9):
            effects.coins(((wave % 3 - 1) * 330, 640), 18)
            effects.sparks(((1 - wave % 3) * 260, 240), 10, (theme.MAGENTA, theme.CYAN)[wave % 2])
            yield 0.4

    def interlude(self) -> Interlude | None:
        """A page that must be answered before the next bet, or before the summary. Asked until it is None."""
        return None

    def summary(self) -> TablePage:
        return SummaryPage(self.table)

    def buttons(self) -> list[Button]:
        """Things on the table that explain themselves: pointing at one says its label."""
        return []

    def holdings(self) -> list[Holding]:
        return []

    def chart_marks(self) -> ChartMarks | None:
        return None
