"""A basic-strategy chart: its rows and columns, and how it is read."""

import re
from collections import Counter
from collections.abc import Collection, Mapping
from functools import cache
from itertools import combinations_with_replacement
from typing import TYPE_CHECKING, NamedTuple

from game.odds.hands import Values, total_of, values_of
from game.rules import Move, Position, Rules
from game.rules.cards import RANKS, SUITS, common_suit
from game.rules.hand import SWITCHING
from game.rules.position import DOUBLED, FREE, MARKS, SWITCH_CELL, Cell

if TYPE_CHECKING:
    from game.rules import Round

Row = tuple[str, str]  # section and row
LETTERS = {Move.STAND: "s", Move.HIT: "h", Move.DOUBLE: "d", Move.SPLIT: "p", Move.SURRENDER: "r"}
BLACKJACK_ROW: Row = ("soft", "BJ")  # among the points, where soft 21 is one that a switch has made
_MOVES = {letter: move for move, letter in LETTERS.items()}
_LAST_RESORTS = (Move.SPLIT, Move.DECLINE, Move.KEEP)
_BUST_POINTS = -100


class Chart(NamedTuple):
    """A table's basic strategy. The first legal move in a cell is made: `Dh` is "double, else hit".

    A code may end with when to hit instead: a number of cards, and one of MARKS.
    """

    columns: tuple[str, ...]
    hard: dict[str, list[str]]
    soft: dict[str, list[str]]
    pairs: dict[str, list[str]]  # for a hand that may be split, and for the lowest pairs in any case
    margins: dict[Cell, float]  # between the best two moves, for each cell in which a player can be asked
    more: Mapping[str, dict[str, list[str]]] = {}  # the sections whose names start with DOUBLED or FREE
    points: Mapping[str, dict[str, list[int]]] = {}  # what each start is worth, where hands may switch

    @property
    def sections(self) -> dict[str, dict[str, list[str]]]:
        return {"hard": self.hard, "soft": self.soft, "pairs": self.pairs, **self.more}

    def code(self, cell: Cell) -> str:
        section, row, column = cell
        return self.sections[section][row][self.columns.index(column)]

    def move(self, cell: Cell | None, legal: Collection[Move]) -> Move:
        """Return a cell's move, leaving its notes aside. Hands that may switch are kept."""
        return read(self.code(cell) if cell and cell != SWITCH_CELL else "H", legal)

    def move_in(self, position: Position) -> Move:
        """Return the chart's move for a position, with the cell's notes and the points for a switch."""
        cell = chart_cell(position)
        if cell != SWITCH_CELL:
            return read_for(position, self.code(cell) if cell else "H")
        return switch_by_points(position, self._column_points(position)[1])

    def switch_cells(self, position: Position) -> dict[Move, list[tuple[Cell, int]]]:
        """Return the two hands' cells and their points, if the cards are kept and if they are switched."""
        rules, (column, points) = position.rules, self._column_points(position)
        return {
            move: [
                ((*points_row(rules, cards, switched), column), points_of(rules, points, cards, switched))
                for cards in _two_hands(position, switched)
            ]
            for move, switched in ((Move.KEEP, False), (Move.SWITCH, True))
        }

    def _column_points(self, position: Position) -> tuple[str, dict[Row, int]]:
        column = column_of(position.rules, values_of(position.rules, position.dealer))
        at = self.columns.index(column)
        return column, {(name, row): by[at] for name, rows in self.points.items() for row, by in rows.items()}


class Code(NamedTuple):
    moves: tuple[Move, ...]
    size: int  # A hand of this many cards or more hits instead. 0 is never.
    level: int  # A hand whose `bonus_level` is this or more hits instead. 0 is never.


@cache
def parse(code: str) -> Code:
    parts = re.fullmatch(r"([a-z]+)(\d?)(.?)", code.lower())
    assert parts
    return Code(tuple(map(_MOVES.__getitem__, parts[1])), int(parts[2] or 0), MARKS.index(parts[3]))


def read(code: str, legal: Collection[Move], size: int = 2, level: int = 0) -> Move:
    """Return the first legal move in a cell's code. Split aces that may not hit are split again."""
    moves, from_size, from_level = parse(code)
    if (0 < from_size <= size or 0 < from_level <= level) and Move.HIT in legal:
        return Move.HIT
    for move in moves + _LAST_RESORTS:
        if move in legal:
            return move
    return Move.STAND


def read_for(position: Position, code: str) -> Move:
    """Return the move that a cell's code gives for the position's own hand."""
    if code.isalpha():
        return read(code, position.moves)
    rules, suits = position.rules, position.suits
    suit = suits[0] if len(set(suits)) == 1 and suits[0] in SUITS else ""
    level = bonus_level(rules, values_of(rules, position.player), suit)
    return read(code, position.moves, len(position.player), level)


def bonus_level(rules: Rules, cards: Values, suit: str) -> int:
    """Tell how good a three-card bonus two cards of one `suit`, or none, can make. It indexes MARKS."""
    if len(cards) != 2 or not rules.pays:
        return 0
    near = [pay for pay in rules.pays if len(pay.holds) == 3 and Counter(cards) <= Counter(pay.holds)]
    if not (near and suit):
        return int(bool(near))
    return 3 if any(pay.suit == suit for pay in near) else 2


def has_notes(rules: Rules) -> bool:
    """Tell whether the table's chart says when a hand's size or a bonus makes it hit."""
    return rules.double_after_hit or rules.surrender_after_hit or rules.twenty_one_wins or rules.suits_matter


def is_blackjack(rules: Rules, cards: Values) -> bool:
    return rules.blackjack != "none" and sorted(cards) == [1, 10]


def points_row(rules: Rules, cards: Values, switched: bool) -> Row:
    if is_blackjack(rules, cards) and not switched:
        return BLACKJACK_ROW
    return (
        ("pairs", RANKS[cards[0] - 1])
        if cards[0] == cards[1] and rules.max_hands > 1
        else row_of(rules, cards)
    )


def points_of(rules: Rules, points: Mapping[Row, int], cards: Values, switched: bool) -> int:
    return _BUST_POINTS if sum(cards) > 21 else points.get(points_row(rules, cards, switched), 0)


def _two_hands(position: Position, switched: bool) -> tuple[Values, Values]:
    a, b, c, d = values_of(position.rules, position.player + position.other)
    return ((a, d), (c, b)) if switched else ((a, b), (c, d))


def switch_by_points(position: Position, points: Mapping[Row, int]) -> Move:
    """Switch if that gives the two hands more of one column's points."""
    kept, switched = (
        sum(points_of(position.rules, points, cards, switches) for cards in _two_hands(position, switches))
        for switches in (False, True)
    )
    return Move.SWITCH if switched > kept else Move.KEEP


def prefix_of(*, doubled: bool, free: bool) -> str:
    """Return how the names of a hand's sections start."""
    return DOUBLED if doubled else FREE if free else ""


def chart_cell(position: Position) -> Cell | None:
    """Return the chart's cell for a position, or None for insurance or a hand of one card."""
    if Move.INSURE in position.moves or len(position.player) < 2:
        return None
    if Move.SWITCH in position.moves:
        return SWITCH_CELL
    rules = position.rules
    cards = values_of(rules, position.player)
    section, row = ("pairs", RANKS[cards[0] - 1]) if Move.SPLIT in position.moves else row_of(rules, cards)
    prefix = prefix_of(doubled=position.doubles > 0, free=position.free)
    return prefix + section, row, column_of(rules, values_of(rules, position.dealer))


def open_position(played: "Round") -> Position:
    """Return a round's current choice as a chart sees it, which is without the shoe."""
    hand = played.hand
    return Position(
        played.rules,
        hand.ranks,
        played.dealer.ranks,
        (),
        played.legal_moves,
        doubles=hand.doubles,
        free=hand.free_stake > 0,
        other=played.hands[1].ranks if played.legal_moves is SWITCHING else "",
        suits=common_suit(hand.cards) * len(hand.cards) if played.rules.suits_matter else "",
    )


def situation(played: "Round") -> tuple[object, ...]:
    """Return all that a chart's move depends on in a round's current choice, as a key for a cache."""
    hand, dealer, legal = played.hand, played.dealer, played.legal_moves
    seen = hand.total, hand.soft, dealer.total, dealer.soft, legal
    if legal is SWITCHING:
        return *seen, *(played.rules.values[card] for each in played.hands for card in each.cards)
    size = len(hand.cards)
    two_cards = (played.rules.values[hand.cards[0]], common_suit(hand.cards)) if size == 2 else ()
    return *seen, hand.doubled, hand.free_stake > 0, size, two_cards


def goes_by_totals(rules: Rules) -> bool:
    """Tell whether the two totals and the legal moves are enough to read the table's chart."""
    return not (rules.switch or has_notes(rules) or more_rows(rules))


def open_cell(played: "Round") -> Cell | None:
    """Return the cell for a round's current choice."""
    return chart_cell(open_position(played))


def rows(rules: Rules) -> dict[str, list[str]]:
    """Return the rows of each section. Pips has no soft hands, and its pairs of court cards are bust."""
    return {
        "hard": [str(total) for total in range(_lowest_row(rules, soft=False), 22)],
        "soft": [str(total) for total in range(_lowest_row(rules, soft=True), 22) if rules.soft_aces],
        "pairs": list("23456789TA" if rules.soft_aces else "A23456789T"),
    }


def more_rows(rules: Rules) -> dict[str, list[str]]:
    """Return the rows of each section for doubled hands and for free hands, if the table needs them."""
    plain = rows(rules)
    found: dict[str, list[str]] = {}
    if rules.plays_on_after_double:
        found[DOUBLED + "hard"] = plain["hard"][rules.soft_aces : -1]  # Three cards make no hard 5.
        found[DOUBLED + "soft"] = plain["soft"][:-1]
    if rules.free_splits != "none" and rules.max_hands > 1:
        found |= {FREE + section: listed for section, listed in plain.items()}
        found[FREE + "pairs"] = [rank for rank in plain["pairs"] if rules.splits_free(rules.value(rank))]
    return found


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
