"""Amounts are integer hundredths of a chip."""

from decimal import Decimal
from fractions import Fraction

CHIP = 100
FLOAT_LIMIT = 10**13  # This is in chips. From here up, a float may lose the hundredths.


def in_chips(amount: int) -> int | float | Decimal:
    """Convert hundredths to chips, as JSON shows them: 750 is 7.5, and 1000 is 10."""
    if amount % CHIP == 0:
        return amount // CHIP
    return amount / CHIP if abs(amount) < FLOAT_LIMIT * CHIP else Decimal(f"{amount}e-2")


def times(amount: int, ratio: Fraction | int) -> int:
    """Multiply an amount by a ratio, rounding down. Only a row of `pays` can leave a remainder."""
    return amount * ratio.numerator // ratio.denominator


def spell_ratio(ratio: Fraction) -> str:
    return f"{ratio.numerator}:{ratio.denominator}"
