"""Why one move is better than another."""

from enum import StrEnum
from typing import NamedTuple


class Cause(StrEnum):
    CHARM = "charm"
    GILDING = "gilding"
    DEALER = "dealer"  # The dealer's rule.
    HOUSE = "house"  # The guest's, a tier's or a challenge's rule.
    MANY = "many"  # Many cards of a value are left.
    FEW = "few"
    TRICK = "trick"  # A card that was seen.
    BANK = "bank"  # The round must break it.
    # The causes below are those of plain blackjack.
    SWAP = "swap"  # The sleeve makes a better hand.
    KEEP = "keep"  # The hand is better as it was dealt.
    SURRENDER = "surrender"
    NO_SURRENDER = "no-surrender"
    DOUBLE = "double"
    NO_DOUBLE = "no-double"
    SPLIT = "split"
    NO_SPLIT = "no-split"
    BUSTS = "busts"  # A hit busts too often.
    SPOILS = "spoils"  # A hit cannot bust, but is likely to make the hand worse.
    TOO_LOW = "too-low"  # Standing wins too seldom.


class Reason(NamedTuple):
    cause: Cause
    name: str = ""  # A charm's id, one of VALUES, or the ranks of the better hand.
    chance: float = 0  # Of the bust, or of the win by standing.
