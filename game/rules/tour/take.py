"""What a winning hand takes from the dealer's bank, before the multiplier."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import ceil
from typing import NamedTuple

from game.rules import settlement
from game.rules.events import TakeCounted
from game.rules.hand import Hand
from game.rules.money import CHIP
from game.rules.pays import Pay, Win
from game.rules.table_rules import Rules
from game.rules.tour.terms import DEALER_RULE, DOUBLE, WIN, Terms, with_split_shares


class _Part(NamedTuple):
    source: str
    cards: tuple[int, ...]
    adds: Fraction = Fraction(0)
    times: Fraction = Fraction(1)


def count_take(rules: Rules, terms: Terms, index: int, hand: Hand, dealer: int) -> list[TakeCounted]:
    """List the parts of a hand's take in the order in which they count. A hand that does not win has none.

    The plain win comes first, then all that adds, then all that multiplies. A double adds one bet after
    those, so that no charm pays on it. What lowers a win comes last, so that "half" is half of everything.
    Only a dealer's limit follows that. The take is rounded up to a whole chip.
    """
    outcome, base = settlement.decide(rules, hand.outcome, hand.total, dealer)
    if outcome not in settlement.WINS:
        return []
    values = [rules.values[card] for card in hand.cards]
    win = settlement.as_win(rules, hand, outcome, dealer)
    earned = list(_earned(with_split_shares(terms.rows), win, values))
    parts = [
        _Part(WIN, tuple(range(len(values))), Fraction(base)),
        *(_Part(row.name, cards, adds=row.adds) for row, cards in earned if row.adds),
        *(_Part(row.name, cards, times=row.times) for row, cards in earned if row.times > 1),
        *[_Part(DOUBLE, (len(values) - 1,), Fraction(1))] * hand.doubled,
        *(_Part(row.name, cards, times=row.times) for row, cards in earned if row.times < 1),
    ]
    first_bet, bets, counted = hand.stake // (1 + hand.doubled) // CHIP, Fraction(0), []
    for part in parts:
        bets = (bets + part.adds) * part.times
        counted.append(TakeCounted(index, *part, ceil(first_bet * bets)))
    if 0 < terms.limit < bets:
        over = _Part(DEALER_RULE, (), terms.limit - bets)
        counted.append(TakeCounted(index, *over, first_bet * terms.limit))
    return counted


def _earned(rows: Sequence[Pay], win: Win, values: list[int]) -> Iterator[tuple[Pay, tuple[int, ...]]]:
    """Yield each row that applies, with the places of its cards. An `each` row comes once for each card."""
    for row in rows:
        if row.count(win):
            named = tuple(place for place, value in enumerate(values) if value in (row.each or row.holds))
            yield from ((row, (place,)) for place in named) if row.each else [(row, named)]
