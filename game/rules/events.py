"""What happened in a round, with every figure that a screen needs to show it.

`hand` is an index into the hands as they stood at that moment, and amounts are in hundredths.
"""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from game.rules.cards import Card
from game.rules.hand import Outcome
from game.rules.paid import RowPaid as RowPaid
from game.rules.paid import SideBetSettled as SideBetSettled
from game.rules.side_bets import Combo
from game.rules.table_rules import Ending

DEALER = -1


@dataclass(frozen=True, slots=True)
class CardDealt:
    hand: int  # or DEALER
    card: Card
    total: int
    soft: bool


@dataclass(frozen=True, slots=True)
class HoleDealt:
    """The hole card is dealt. The event names no card, so playing events back cannot reveal it."""


@dataclass(frozen=True, slots=True)
class HoleShown:
    card: Card
    total: int
    soft: bool


@dataclass(frozen=True, slots=True)
class SideBetHit:
    """The deal has won a side bet. The bet is paid when the round is settled."""

    spot: int
    bet: str
    combo: Combo


@dataclass(frozen=True, slots=True)
class Insured:
    hand: int
    premium: int
    staked: int  # This is 0 for a blackjack, whose premium comes out of its winnings.


@dataclass(frozen=True, slots=True)
class Peeked:
    blackjack: bool


@dataclass(frozen=True, slots=True)
class Doubled:
    hand: int
    stake: int
    free: bool = False  # The house put up the double.


@dataclass(frozen=True, slots=True)
class CardsSwitched:
    """The second cards of the two hands change places. Each field has a value for each hand."""

    totals: tuple[int, ...]
    softs: tuple[bool, ...]


@dataclass(frozen=True, slots=True)
class HandSplit:
    """A hand is split: its second card starts a new hand right after it. Both have this total."""

    hand: int
    total: int
    soft: bool
    free: bool = False  # The house put up the new hand's stake.


@dataclass(frozen=True, slots=True)
class TrickUsed:
    trick: str


@dataclass(frozen=True, slots=True)
class HoleSeen:
    """A trick lets the player see the hole card. It stays face down until `HoleShown`."""

    card: Card


@dataclass(frozen=True, slots=True)
class NextCardSeen:
    """A trick lets the player see the next card to be dealt or burned, if the round needs one."""

    card: Card


@dataclass(frozen=True, slots=True)
class CardBurned:
    card: Card


@dataclass(frozen=True, slots=True)
class CardSwapped:
    """A trick removes the hand's last card, which leaves this total. The replacement is dealt next."""

    hand: int
    card: Card
    total: int
    soft: bool


@dataclass(frozen=True, slots=True)
class SleeveDealt:
    """The Tour's third card is dealt, face up."""

    card: Card
    from_shoe: bool = True  # A charm may put a card there that is none of the shoe's.


@dataclass(frozen=True, slots=True)
class SleeveSwapped:
    """The card in the sleeve replaces the hand's card at `place`, which is discarded."""

    place: int
    card: Card
    discarded: Card
    total: int
    soft: bool
    hand: int = 0


@dataclass(frozen=True, slots=True)
class SleeveDiscarded:
    """The card in the sleeve was not used."""

    card: Card
    spot: int = 0


@dataclass(frozen=True, slots=True)
class RowDealt:
    """A card is dealt face up to the row that the players of Versus pick from."""

    card: Card


@dataclass(frozen=True, slots=True)
class CardPicked:
    """The row's card at `place` goes up a spot's sleeve."""

    spot: int
    place: int
    card: Card


@dataclass(frozen=True, slots=True)
class RowCleared:
    """Everyone has picked, and the card that is left is discarded."""


@dataclass(frozen=True, slots=True)
class HandEnded:
    """A hand needs no dealer: it is bust, surrendered, a blackjack, a Charlie or a 21 that wins at once."""

    hand: int
    outcome: Outcome


@dataclass(frozen=True, slots=True)
class DealerCalled:
    """The player has no more choices."""


@dataclass(frozen=True, slots=True)
class DealerFinished:
    total: int
    blackjack: bool
    bust: bool
    pushes: bool = False  # The total is a 22 that pushes, and so is no bust.


@dataclass(frozen=True, slots=True)
class TakeCounted:
    """One part of what the hand that is settled next takes from the Tour's bank. It pays no chips."""

    hand: int
    source: str  # A charm's id, or one of the sources that `game.rules.tour.terms` names.
    cards: tuple[int, ...]  # The places in the hand of the cards that earned it.
    adds: Fraction  # In first bets.
    times: Fraction
    take: int  # The hand's take with this part and those before it, in whole chips.
    link: str = ""  # The source that this one copies or follows.


@dataclass(frozen=True, slots=True)
class HandSaved:
    """The hand that is settled next would have lost, and a charm of the Tour makes it a push."""

    hand: int
    source: str


@dataclass(frozen=True, slots=True)
class HandSettled:
    hand: int
    outcome: Outcome
    net: int


@dataclass(frozen=True, slots=True)
class InsuranceSettled:
    hand: int
    net: int


class RoundSettled(NamedTuple):
    """The round is over. This is a tuple because it is also `Round.result`, which programs unpack."""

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
    | CardsSwitched
    | TrickUsed
    | HoleSeen
    | NextCardSeen
    | CardBurned
    | CardSwapped
    | SleeveDealt
    | SleeveSwapped
    | SleeveDiscarded
    | RowDealt
    | CardPicked
    | RowCleared
    | HandEnded
    | DealerCalled
    | DealerFinished
    | RowPaid
    | TakeCounted
    | HandSaved
    | HandSettled
    | InsuranceSettled
    | SideBetSettled
    | RoundSettled
)
