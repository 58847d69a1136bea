"""Amounts are integer hundredths of a chip, so nothing is ever rounded."""

from fractions import Fraction

CHIP = 100


def in_chips(amount: int) -> int | float:
    """An amount as JSON shows it: 750 is 7.5, and 1000 is 10."""
    return amount // CHIP if amount % CHIP == 0 else amount / CHIP


def times(amount: int, ratio: Fraction) -> int:
    """Exact, because stakes are whole chips and ratios are whole hundredths."""
    return amount * ratio.numerator // ratio.denominator


def spell_ratio(ratio: Fraction) -> str:
    return f"{ratio.numerator}:{ratio.denominator}"
