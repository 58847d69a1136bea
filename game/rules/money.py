"""Amounts are integer hundredths of a chip."""

from decimal import Decimal
from fractions import Fraction

CHIP = 100
FLOAT_LIMIT = 10**13  # chips; from here up, a float may lose the hundredths


def in_chips(amount: int) -> int | float | Decimal:
    """An amount as JSON shows it: 750 is 7.5, and 1000 is 10."""
    if amount % CHIP == 0:
        return amount // CHIP
    return amount / CHIP if abs(amount) < FLOAT_LIMIT * CHIP else Decimal(f"{amount}e-2")


def times(amount: int, ratio: Fraction | int) -> int:
    """Rounded down, which only a row of `pays` can call for: other ratios are whole hundredths."""
    return amount * ratio.numerator // ratio.denominator


def spell_ratio(ratio: Fraction) -> str:
    return f"{ratio.numerator}:{ratio.denominator}"
