"""What happened in a round, with every figure that a screen needs to show it.

`hand` is an index into the hands as they stood at that moment, and amounts are in hundredths.
"""

from typing import NamedTuple

from game.rules.cards import Card
from game.rules.hand import Outcome
from game.rules.side_bets import Combo
from game.rules.table import Ending

DEALER = -1


class CardDealt(NamedTuple):
    hand: int  # or DEALER
    card: Card
    total: int
    soft: bool


class HoleDealt(NamedTuple):
    """It names no card, so nothing that plays events back can give the hole card away."""


class HoleShown(NamedTuple):
    card: Card
    total: int
    soft: bool


class SideBetHit(NamedTuple):
    """It is decided by the deal, and paid with the round."""

    spot: int
    bet: str
    combo: Combo


class Insured(NamedTuple):
    hand: int
    premium: int
    staked: int  # nothing for a blackjack, whose premium comes out of its winnings


class Peeked(NamedTuple):
    blackjack: bool


class Doubled(NamedTuple):
    hand: int
    stake: int


class HandSplit(NamedTuple):
    """The second card starts a new hand, right after this one. Both now have this total."""

    hand: int
    total: int
    soft: bool


class HandEnded(NamedTuple):
    """A hand needs no dealer: it is bust, surrendered, a blackjack or a Charlie."""

    hand: int
    outcome: Outcome


class DealerCalled(NamedTuple):
    """The player has no more choices."""


class DealerFinished(NamedTuple):
    total: int
    blackjack: bool
    bust: bool


class HandSettled(NamedTuple):
    hand: int
    outcome: Outcome
    net: int


class InsuranceSettled(NamedTuple):
    hand: int
    net: int


class SideBetSettled(NamedTuple):
    spot: int
    bet: str  # "pairs" or "poker"
    combo: Combo | None
    net: int


class RoundSettled(NamedTuple):
    net: int
    bankroll: int
    ending: Ending | None


Event = (
    CardDealt
    | HoleDealt
    | HoleShown
    | SideBetHit
    | Insured
    | Peeked
    | Doubled
    | HandSplit
    | HandEnded
    | DealerCalled
    | DealerFinished
    | HandSettled
    | InsuranceSettled
    | SideBetSettled
    | RoundSettled
)
