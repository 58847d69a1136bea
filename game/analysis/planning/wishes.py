"""What a player asks of a plan."""

from typing import NamedTuple

from game.rules import Rules
from game.rules.cards import DECK
from game.rules.counting import Count
from game.rules.ramp import Ramp

USUAL_PACE = 100  # rounds an hour
SEED = 1  # With one seed, the command and the page give the same plan each time.


class Wishes(NamedTuple):
    rules: Rules
    counted_by: Count
    bankroll: int  # whole chips
    rounds_per_hour: int = USUAL_PACE
    others: int = 0
    sit_out_below: float | None = None
    spread: int | None = None  # in minimum bets; None is the usual one
    ramp: Ramp | None = None  # the player's own, to judge in place of the best

    @property
    def seated_others(self) -> int:
        """Return how many others are dealt in. Where hands may switch, a round has only one player."""
        return 0 if self.rules.switch else self.others

    @property
    def top_units(self) -> int:
        """Return the spread that the best ramp is sought within, cut to the table's maximum."""
        return min(self.spread or usual_spread(self.rules), self.rules.max_bet // self.rules.min_bet)


def usual_spread(rules: Rules) -> int:
    """Return a spread that counters commonly use. More decks have fewer high counts, so need a wider one."""
    decks = len(rules.full_shoe) / len(DECK)
    return 4 if decks <= 1 else 8 if decks <= 2 else 12
