"""The chance that a total wins by standing, for the charms that know the odds.

Every card is taken to come from the whole shoe, so the figures are known before the round.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache

from game.rules.pays import Span
from game.rules.settlement import WINS, decide
from game.rules.table_rules import Rules
from game.rules.tour.rows import Row

MOST_ODDS = 4  # Longer odds count as these.
_TOTALS = (Span(1, 15), *(Span(total, total) for total in range(16, 22)))  # Each stands alike.


def by_total(rows: tuple[Row, ...], up: int, rules: Rules) -> tuple[Row, ...]:
    """Replace each row that depends on the odds with rows for the totals on which it acts."""
    return tuple(
        each for row in rows for each in (_for_totals(row, up, rules) if row.chance or row.odds else (row,))
    )


def _for_totals(row: Row, up: int, rules: Rules) -> Iterator[Row]:
    for totals, chance in zip(_TOTALS, standing_chances(up, rules), strict=True):
        halves = round(2 * min((1 - chance) / (chance or 1e-9), MOST_ODDS)) if row.odds else 2
        if halves and (row.chance is None or row.chance.holds(min(int(100 * chance), 99))):
            yield _on_totals(row, totals, halves)


@lru_cache(maxsize=512)
def _on_totals(row: Row, totals: Span, halves: int) -> Row:
    return replace(row, total=totals, chance=None, odds=False).scaled(Fraction(halves, 2))


@lru_cache(maxsize=256)
def standing_chances(up: int, rules: Rules) -> list[float]:
    """Return the chance of a win for each of `_TOTALS`, given that the dealer has no blackjack."""
    ends = _dealer_ends(up, rules)
    return [
        sum(chance for end, chance in ends.items() if decide(rules, None, totals.high, end)[0] in WINS)
        for totals in _TOTALS
    ]


def _dealer_ends(up: int, rules: Rules) -> dict[int, float]:
    """Return the chance of each total that the dealer can end on."""
    shoe = Counter(rules.values[card] for card in rules.full_shoe)
    holes = Counter({value: count for value, count in shoe.items() if {up, value} != {1, 10}})
    hands = {(up, up == 1): 1.0}  # A hand is its hard total, and whether it has an ace.
    ends: dict[int, float] = {}
    draws = {value: count / shoe.total() for value, count in shoe.items()}
    holes_drawn = {value: count / holes.total() for value, count in holes.items()}
    while hands:
        hard, ace = min(hands)
        chance, soft = hands.pop((hard, ace)), ace and hard <= 11
        if hard > up and not rules.dealer_draws(hard + 10 * soft, soft):
            ends[hard + 10 * soft] = ends.get(hard + 10 * soft, 0) + chance
            continue
        for value, share in (draws if hard > up else holes_drawn).items():
            after = hard + value, ace or value == 1
            hands[after] = hands.get(after, 0) + chance * share
    return ends
