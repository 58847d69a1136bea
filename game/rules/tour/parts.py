"""A won hand's net, taken apart in the order in which it is counted up."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from game.rules.cards import Card
from game.rules.events import HandSettled, RowPaid
from game.rules.hand import Outcome
from game.rules.money import times
from game.rules.pays import Pay
from game.rules.table import Rules


class Part(NamedTuple):
    name: str  # of its row; the plain win has none
    cards: tuple[int, ...]  # the places in the hand of those that it is paid for
    times: Fraction  # 1 if it adds
    net: int  # with this part and all before it, in hundredths


def parts_of(
    rules: Rules, settled: HandSettled, rows: Sequence[RowPaid], cards: Sequence[Card], stake: int
) -> Iterator[Part]:
    """The plain win, then whatever adds, then whatever multiplies. A row with `each` pays card by card."""
    bets = Fraction(rules.blackjack_pays if settled.outcome is Outcome.BLACKJACK else 1)
    yield Part("", tuple(range(len(cards))), Fraction(1), times(stake, bets))
    values = [rules.values[card] for card in cards]
    shares: list[tuple[Pay, tuple[int, ...]]] = []
    for pay in (rules.pays[row.row] for row in rows):
        named = tuple(n for n, value in enumerate(values) if value in (pay.each or pay.holds))
        shares += [(pay, (n,)) for n in named] if pay.each else [(pay, named)]
    for pay, places in shares:
        if pay.adds:
            bets += pay.adds
            yield Part(pay.name, places, Fraction(1), times(stake, bets))
    for pay, places in shares:
        if pay.times != 1:
            bets *= pay.times
            yield Part(pay.name, places, pay.times, times(stake, bets))
