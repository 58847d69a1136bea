"""What a winning hand takes from the dealer's bank, before the multiplier."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import ceil
from typing import NamedTuple

from game.rules import settlement
from game.rules.events import TakeCounted
from game.rules.hand import Hand
from game.rules.money import CHIP
from game.rules.pays import Win
from game.rules.table_rules import Rules
from game.rules.tour.rows import Row
from game.rules.tour.terms import DOUBLE, LIMIT, WIN, Terms, with_split_shares


class _Part(NamedTuple):
    source: str
    cards: tuple[int, ...]
    adds: Fraction = Fraction(0)
    times: Fraction = Fraction(1)
    link: str = ""


def count_take(rules: Rules, terms: Terms, index: int, hand: Hand, dealer: int) -> list[TakeCounted]:
    """List the parts of a hand's take in the order in which they count. A hand that does not win has none.

    The plain win comes first, and then each row in turn adds or multiplies. A double adds one bet after
    those, so that no charm pays on it. What lowers a win comes last, so that "half" is half of everything.
    Only a limit follows that. The take is rounded up to a whole chip. `terms` are `given` the swap.
    """
    outcome, base = settlement.decide(rules, hand.outcome, hand.total, dealer)
    if outcome not in settlement.WINS:
        return []
    values = [rules.values[card] for card in hand.cards]
    win = settlement.as_win(rules, hand, outcome, dealer)
    earned = list(_earned(with_split_shares(terms.rows), win, values))
    parts = [
        _Part(WIN, tuple(range(len(values))), Fraction(base)),
        *(part for part in earned if part.times >= 1),
        *[_Part(DOUBLE, (len(values) - 1,), Fraction(1))] * hand.doubled,
        *(part for part in earned if part.times < 1),
    ]
    first_bet, bets, counted = hand.stake // (1 + hand.doubled) // CHIP, Fraction(0), []
    for source, cards, adds, times, link in parts:
        bets = (bets + adds) * times
        counted.append(TakeCounted(index, source, cards, adds, times, ceil(first_bet * bets), link))
    if 0 < terms.limit < bets:
        over = terms.limit - bets
        counted.append(TakeCounted(index, LIMIT, (), over, Fraction(1), first_bet * terms.limit))
    return counted


def _earned(rows: Sequence[Row], win: Win, values: list[int]) -> Iterator[_Part]:
    """Yield a part for each row that applies. An `each` row has one for each of its cards."""
    for row in rows:
        if row.count(win):
            named = tuple(place for place, value in enumerate(values) if row.names(value))
            for cards in [(place,) for place in named] if row.each else [named]:
                yield _Part(row.name, cards, row.adds, row.times, row.link)
