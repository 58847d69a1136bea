"""What a won round takes from a dealer's bank."""

from typing import NamedTuple

from game.rules.money import CHIP


class Scoring(NamedTuple):
    """What a finished round did to the bank."""

    net: int  # hundredths
    multiplier: float
    taken: int
    bank: int  # as it stood before
    grown: tuple[str, ...]  # charms
    forgiven: int = 0  # mistakes

    @property
    def broke_bank(self) -> bool:
        return self.taken >= self.bank


def taken_by(net: int, multiplier: float) -> int:
    """Chips won times the multiplier, rounded up."""
    return max(0, -(-net * round(10 * multiplier) // (10 * CHIP)))


def least_win(bank: int, multiplier: float) -> int:
    """The smallest net, in hundredths, that takes the whole bank."""
    return (bank - 1) * 10 * CHIP // round(10 * multiplier) + 1
