"""What a finished round does to the bank, and what breaking the bank pays. Amounts are whole chips."""

from typing import NamedTuple

from game.rules.tour.items import Item

TIP_FROM = 0.5  # A take that goes beyond the bank by this share of its size earns a tip.


class Scoring(NamedTuple):
    take: int  # Before the multiplier.
    multiplier: int
    refilled: int  # What a dealer's rule put back into the bank.
    bank: int  # As it stood before the round.
    grown: tuple[str, ...] = ()  # The ids of the charms that grew.

    @property
    def taken(self) -> int:
        return self.take * self.multiplier

    @property
    def refill(self) -> int:
        """What went back into the bank, before the multiplier."""
        return self.refilled // self.multiplier

    @property
    def left(self) -> int:
        """What is left in the bank. It is negative by as much as the take went beyond it."""
        return self.bank + self.refilled - self.taken

    @property
    def broke_bank(self) -> bool:
        return self.left <= 0


class Reward(NamedTuple):
    """What a broken bank pays. Only a dealer's last bank has a purse or a prize."""

    purse: int
    tip: int  # For a take far beyond the bank.
    minutes: int  # By which the clock went back.
    spare_minutes: int  # Those that did not fit on the clock.
    spare_chips: int  # What they were paid in.
    prize: Item | None
    dealer_beaten: bool

    @property
    def chips(self) -> int:
        return self.purse + self.tip + self.spare_chips


def tip_for(beyond: int, size: int, most: int) -> int:
    """It grows with how far the take went beyond the bank, and is `most` from a whole bank's size on."""
    return round(most * min(beyond / size, 1)) if beyond >= TIP_FROM * size else 0
