"""What a finished round does to the bank, and what breaking the bank pays. Amounts are whole chips."""

from typing import NamedTuple

from game.rules.tour.charms.after import Act
from game.rules.tour.items import Item

TIP_FROM = 0.5  # A take that goes beyond the bank by this share of its size earns a tip.


class Scoring(NamedTuple):
    take: int  # Before the multiplier.
    multiplier: int
    refilled: int  # What a dealer's rule put back into the bank.
    bank: int  # As it stood before the round.
    acts: tuple[Act, ...] = ()  # What the charms then did, from left to right.
    saves: int = 0  # How many lost hands a charm made a push.

    @property
    def taken(self) -> int:
        return self.take * self.multiplier

    @property
    def refill(self) -> int:
        """Return what went back into the bank, before the multiplier."""
        return self.refilled // self.multiplier

    @property
    def left(self) -> int:
        """Return what is left in the bank. It is negative if more was taken than the bank held."""
        return self.bank + self.refilled - self.taken

    @property
    def broke_bank(self) -> bool:
        return self.left <= 0


class Reward(NamedTuple):
    """What a broken bank pays. Only a dealer's last bank has a purse or a prize."""

    purse: int
    tip: int  # For a take far beyond the bank.
    minutes: int  # The minutes added to the clock.
    spare_minutes: int  # Those that did not fit on the clock.
    spare_chips: int  # The chips paid for the spare minutes.
    prize: Item | None
    dealer_beaten: bool
    prize_replaced: bool = False  # The door's prize could not be used, so it is paid in chips.

    @property
    def chips(self) -> int:
        return self.purse + self.tip + self.spare_chips


def tip_for(beyond: int, size: int, most: int) -> int:
    """Return the tip for taking `beyond` more than the bank held. It is `most` once that equals `size`."""
    return round(most * min(beyond / size, 1)) if beyond >= TIP_FROM * size else 0
