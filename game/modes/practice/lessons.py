"""The cells of a table's chart, and the cards that bring each up."""

from collections import Counter
from itertools import combinations_with_replacement, product
from typing import NamedTuple

from game.rules import Move, Position, Rules
from game.rules.cards import RANKS
from game.rules.position import Cell


class Lesson(NamedTuple):
    """One cell of the chart, and the ranks that bring it up."""

    code: str
    margin: float
    deals: list[tuple[str, str]]  # the player's, and what the dealer shows


def plan_lessons(rules: Rules) -> dict[Cell, Lesson]:
    """Make a lesson of every cell in which a player can be asked, and that the table's shoe can deal."""
    from game.odds import basic_chart, chart_cell

    ranks = RANKS[:10] if rules.soft_aces else RANKS
    twos = ["".join(two) for two in combinations_with_replacement(ranks, 2)]
    hands: dict[tuple[str, str], list[str]] = {}
    for hand in twos:
        moves = (Move.SPLIT,) if hand[0] == hand[1] and rules.max_hands > 1 else ()
        if cell := chart_cell(Position(rules, hand, "2", (), moves)):
            hands.setdefault(cell[:2], []).append(hand)
    hands.setdefault(("hard", "20"), ["TT"])
    dealers: dict[str, list[str]] = {}
    for dealer in twos if rules.hole_card == "face-up" else ranks:
        if cell := chart_cell(Position(rules, "T6", dealer, (), ())):
            dealers.setdefault(cell[2], []).append(dealer)
    chart = basic_chart(rules)
    stock = Counter(rules.values[card] for card in rules.full_shoe)
    lessons = {}
    for cell, gap in chart.margins.items():
        openings = product(hands.get(cell[:2], []), dealers[cell[2]])
        if deals := [deal for deal in openings if _can_deal(rules, stock, *deal)]:
            lessons[cell] = Lesson(chart.code(cell), gap, deals)
    return lessons


def _can_deal(rules: Rules, stock: Counter[int], hand: str, shown: str) -> bool:
    needed = Counter(map(rules.value, hand + shown))
    if any(stock[value] < count for value, count in needed.items()):
        return False
    barred = barred_hole(rules, shown)
    return any(count > needed[value] for value, count in stock.items() if value != barred)


def barred_hole(rules: Rules, shown: str) -> int | None:
    """Return the value of the hole card that would make a blackjack and end the lesson, if any."""
    peeks = rules.hides_a_card and rules.blackjack == "both"
    return {"A": 10, "T": 1}.get(shown) if peeks else None
