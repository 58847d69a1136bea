"""A basic-strategy chart: its rows and columns, and how it is read."""

from collections.abc import Collection
from functools import cache
from itertools import combinations_with_replacement
from typing import NamedTuple

from game.odds.hands import Values, total_of, values_of
from game.rules import Move, Position, Round, Rules
from game.rules.cards import RANKS
from game.rules.position import Cell

Row = tuple[str, str]  # section and row
LETTERS = {Move.STAND: "s", Move.HIT: "h", Move.DOUBLE: "d", Move.SPLIT: "p", Move.SURRENDER: "r"}
_MOVES = {letter: move for move, letter in LETTERS.items()}


class Chart(NamedTuple):
    """A table's basic strategy. The first legal move in a cell is made: `Dh` is "double, else hit"."""

    columns: tuple[str, ...]
    hard: dict[str, list[str]]
    soft: dict[str, list[str]]
    pairs: dict[str, list[str]]  # for a hand that may be split, and for the lowest pairs in any case
    margins: dict[Cell, float]  # between the best two moves, for each cell in which a player can be asked

    def code(self, cell: Cell) -> str:
        section, row, column = cell
        sections = {"hard": self.hard, "soft": self.soft, "pairs": self.pairs}
        return sections[section][row][self.columns.index(column)]

    def move(self, cell: Cell | None, legal: Collection[Move]) -> Move:
        return read(self.code(cell) if cell else "H", legal)


def read(code: str, legal: Collection[Move]) -> Move:
    """Return the first legal move in a cell's code. Split aces that may not hit are split again."""
    return next((move for move in _wanted(code) if move in legal), Move.STAND)


@cache
def _wanted(code: str) -> tuple[Move, ...]:
    return *(_MOVES[letter] for letter in code.lower()), Move.SPLIT, Move.DECLINE


def chart_cell(position: Position) -> Cell | None:
    """Return the chart's cell for a position, or None for insurance or a hand of one card."""
    if Move.INSURE in position.moves or len(position.player) < 2:
        return None
    rules = position.rules
    cards = values_of(rules, position.player)
    row = ("pairs", RANKS[cards[0] - 1]) if Move.SPLIT in position.moves else row_of(rules, cards)
    return *row, column_of(rules, values_of(rules, position.dealer))


def open_cell(played: Round) -> Cell | None:
    """Return the cell for a round's current choice. It needs no shoe, since a chart ignores the shoe."""
    return chart_cell(Position(played.rules, played.hand.ranks, played.dealer.ranks, (), played.legal_moves))


def rows(rules: Rules) -> dict[str, list[str]]:
    """Return the rows of each section. Pips has no soft hands, and its pairs of court cards are bust."""
    return {
        "hard": [str(total) for total in range(_lowest_row(rules, soft=False), 22)],
        "soft": [str(total) for total in range(_lowest_row(rules, soft=True), 22) if rules.soft_aces],
        "pairs": list("23456789TA" if rules.soft_aces else "A23456789T"),
    }


def row_of(rules: Rules, cards: Values) -> Row:
    """Return the row of a hand that is not to be split. The lowest totals have only their pair's row."""
    total, soft = total_of(rules, cards)
    if total < _lowest_row(rules, soft=soft):
        return "pairs", RANKS[cards[0] - 1]
    return "soft" if soft else "hard", str(total)


def _lowest_row(rules: Rules, *, soft: bool) -> int:
    if soft:
        return 13
    return 5 if rules.soft_aces else 3


def column_of(rules: Rules, dealer: Values) -> str:
    """Name the dealer's column: the up card, or a face-up total, with an `s` if it is soft and must draw."""
    if len(dealer) == 1:
        return RANKS[dealer[0] - 1]
    total, soft = total_of(rules, dealer)
    if total > 21:
        return "bust"
    if total == 21 and rules.blackjack == "both":
        return "blackjack"
    return f"s{total}" if soft and rules.dealer_draws(total, soft) else str(total)


@cache
def _dealer_hands(soft_aces: bool, face_up: bool) -> list[Values]:
    if face_up:
        return sorted(combinations_with_replacement(range(1, 11 if soft_aces else 14), 2), key=sum)
    return [(value,) for value in ([*range(2, 11), 1] if soft_aces else range(1, 14))]


def columns(rules: Rules) -> dict[str, list[Values]]:
    """Return the dealer's hands in each column, in order. No chart shows "blackjack", which ends a round."""
    found: dict[str, list[Values]] = {}
    for dealer in _dealer_hands(rules.soft_aces, rules.hole_card == "face-up"):
        found.setdefault(column_of(rules, dealer), []).append(dealer)
    if rules.hole_card != "face-up":
        return found
    return {name: found[name] for name in sorted(found, key=lambda name: (name[0] > "9", name.zfill(2)))}
