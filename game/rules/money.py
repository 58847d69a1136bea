"""Amounts are integer hundredths of a chip."""

from fractions import Fraction

CHIP = 100


def in_chips(amount: int) -> int | float:
    """An amount as JSON shows it: 750 is 7.5, and 1000 is 10."""
    return amount // CHIP if amount % CHIP == 0 else amount / CHIP


def times(amount: int, ratio: Fraction | int) -> int:
    """Rounded down, which only a row of `pays` can call for: other ratios are whole hundredths."""
    return amount * ratio.numerator // ratio.denominator


def spell_ratio(ratio: Fraction) -> str:
    return f"{ratio.numerator}:{ratio.denominator}"
