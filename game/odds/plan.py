"""One column of a chart, in the form in which a `Tree` plays by it."""

from functools import cache

import numpy as np

from game.odds import chart
from game.odds.chart import Row
from game.odds.hands import Ints, hands_of, total_of, two_cards
from game.odds.payoffs import Stake
from game.odds.tree import Plan
from game.rules import Move, Rules
from game.rules.position import DOUBLED

_MOVES = (Move.STAND, Move.HIT, Move.DOUBLE, Move.SURRENDER)
_FIRST, _NEVER = -1, 99


def plan_of(rules: Rules, codes: dict[Row, str]) -> Plan:
    """Return the plan that makes the moves of these codes, for any hand that is not to be split."""
    hands = hands_of(rules)
    soft = hands.soft.astype(int)

    @cache
    def ranks(prefix: str, suit: str) -> dict[Move, Ints]:
        by_total = np.full((len(_MOVES) + 2, 2, 22), _NEVER)
        for (total, is_soft), code in _by_total(rules, codes, prefix).items():
            by_total[:, int(is_soft), total] = _figures(code)
        *ranked, sizes, levels = by_total[:, soft, hands.total]
        hits = hands.size >= sizes
        for cards, row in two_cards(hands).items() if rules.pays else ():
            hits[row] |= chart.bonus_level(rules, cards, suit) >= levels[row]
        found = dict(zip(_MOVES, ranked, strict=True))
        return found | {Move.HIT: np.where(hits, _FIRST, found[Move.HIT])}

    def plan(stake: Stake, suit: str) -> dict[Move, Ints]:
        return ranks(chart.prefix_of(doubled=stake.doubles > 0, free=stake.free > 0), suit)

    return plan


def _by_total(rules: Rules, codes: dict[Row, str], prefix: str) -> dict[tuple[int, bool], str]:
    found = {
        (int(row), section == prefix + "soft"): code
        for (section, row), code in codes.items()
        if section in (prefix + "hard", prefix + "soft")
    }
    for pair in ((1, 1), (2, 2)) if prefix != DOUBLED else ():
        section, row = chart.row_of(rules, pair)
        found[total_of(rules, pair)] = codes[prefix + section, row]
    return found


@cache
def _figures(code: str) -> tuple[int, ...]:
    """Return the rank of each of `_MOVES` in a code, and then the size and the level from which it hits."""
    moves, size, level = chart.parse(code)
    order = (*moves, Move.STAND)
    return (
        *(order.index(move) if move in order else _NEVER for move in _MOVES),
        size or _NEVER,
        level or _NEVER,
    )
