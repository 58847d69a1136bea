"""The course's questions. Each carries its answer, the answers that pass, and the facts that explain it."""

import math
from collections.abc import Collection, Sequence
from enum import Enum, auto
from typing import NamedTuple

from game.rules.cards import DECK, RANKS, Card
from game.rules.counting import Count, Index, Rounding, deciding_index, indexed_move
from game.rules.hand import Move
from game.rules.ramp import Ramp, bet_of
from game.rules.table_rules import Rules

Choice = float | Move
_TRAY_LEEWAY = 0.75  # An answer passes within this share of the gap between two choices.


class Kind(Enum):
    TAG = auto()
    DECK = auto()
    TRAY = auto()
    TRUE = auto()
    BET = auto()
    PLAY = auto()
    RUNNING = auto()
    ACES = auto()


class Question(NamedTuple):
    kind: Kind
    right: Choice
    passing: frozenset[Choice]
    choices: tuple[Choice, ...] = ()  # If this is empty, any whole number may be given.
    cards: tuple[Card, ...] = ()
    dealer: tuple[Card, ...] = ()
    held_back: tuple[Card, ...] = ()
    running: float = 0
    unseen: int = 0  # cards
    true: int = 0
    deciding: Index | None = None  # If this is None, the chart decides a play.
    exception: bool = False  # a rule of the table decides the play, against the chart or the index
    item: str = ""  # the id by which a drill tracks the question
    again: bool = False  # The question was missed, and is being asked again.
    aces: int | None = None  # how many are left, for a bet by a side count

    @property
    def decks_left(self) -> float:
        return self.unseen / len(DECK)


def ask_tag(count: Count, card: Card) -> Question:
    tag = count.tag(card)
    return Question(Kind.TAG, tag, frozenset([tag]), tuple(sorted(set(map(count.tag, DECK)))), (card,))


def ask_deck(count: Count, deck: Sequence[Card], held_back: int) -> Question:
    shown = tuple(deck[held_back:])
    running = sum(map(count.tag, shown))
    return Question(Kind.DECK, running, frozenset([running]), cards=shown, held_back=tuple(deck[:held_back]))


def ask_running(running: float, on_the_table: Sequence[Card]) -> Question:
    return Question(Kind.RUNNING, running, frozenset([running]), cards=tuple(on_the_table), running=running)


def ask_aces(seen: Sequence[Card], on_the_table: Sequence[Card]) -> Question:
    aces = sum(card.rank == "A" for card in seen)
    return Question(Kind.ACES, aces, frozenset([aces]), cards=tuple(on_the_table))


def tray_marks(size: int) -> range:
    """Return the tray's marks in cards left: every half deck, or every quarter with up to two decks."""
    gap = len(DECK) // (4 if size <= 2 * len(DECK) else 2)
    return range(gap, size + gap // 2 + 1, gap)


def ask_tray(rules: Rules, unseen: int) -> Question:
    """Ask how many decks are left. Where that is about halfway between two marks, both pass."""
    marks = tray_marks(sum(rules.rank_counts))
    nearest = min(marks, key=lambda mark: abs(mark - unseen))
    near = [nearest, *(mark for mark in marks if abs(mark - unseen) <= _TRAY_LEEWAY * marks.step)]
    passing, choices = ([mark / len(DECK) for mark in some] for some in (near, marks))
    return Question(Kind.TRAY, passing[0], frozenset(passing), tuple(choices), unseen=unseen)


def ask_true(count: Count, running: float, unseen: int) -> Question:
    true, passing = whole_count(count, running, unseen), frozenset(_roundings(count, running, unseen))
    return Question(Kind.TRUE, true, passing, running=running, unseen=unseen, true=true)


def whole_count(count: Count, running: float, unseen: int) -> int:
    """Return the true count as the course teaches it: a whole number."""
    return math.floor(count.in_whole_numbers.true_of(running, unseen))


def _roundings(count: Count, running: float, unseen: int) -> set[int]:
    """Return the whole true count. Unless the player chose a rounding, the one towards 0 passes too."""
    other = count._replace(rounding=Rounding.TRUNCATE) if count.rounding is Rounding.TENTH else count
    return {whole_count(each, running, unseen) for each in (count, other)}


def with_spare_aces(count: Count, running: float, unseen: int, aces: int | None) -> float:
    """Return the running count that a bet goes by, with this many aces left. None leaves it as it is."""
    return running if aces is None else running + count.spare_ace * (aces - unseen / len(RANKS))


def counts_by_eye(
    rules: Rules, count: Count, running: float, unseen: int, on_the_table: int = 0, aces: int | None = None
) -> set[int]:
    """Return each whole true count that a fair reading of the tray gives, or that is within the leeway.

    The tray does not hold the cards that are `on_the_table`, and a player may or may not allow for them.
    """
    trays = (ask_tray(rules, left).passing for left in (unseen, unseen + on_the_table))
    judged = {unseen, *(round(float(decks) * len(DECK)) for passing in trays for decks in passing)}
    divided = (_roundings(count, with_spare_aces(count, running, left, aces), left) for left in judged)
    near = count.in_whole_numbers.near(with_spare_aces(count, running, unseen, aces), unseen)
    return set(map(math.floor, near)).union(*divided)


def ask_bet(
    rules: Rules,
    count: Count,
    ramp: Ramp,
    running: float,
    unseen: int,
    aces: int | None = None,
    *,
    by_eye: bool = False,
) -> Question:
    """Ask how many minimum bets to stake. If the decks are judged `by_eye`, the count has some leeway."""
    true = whole_count(count, with_spare_aces(count, running, unseen, aces), unseen)
    fair = counts_by_eye(rules, count, running, unseen, aces=aces) if by_eye else {true}
    choices, wanted = (
        tuple(sorted({units for _true, units in ramp.steps})),
        {ramp.bet(n, rules) for n in fair},
    )
    passing = frozenset(units for units in choices if bet_of(units, rules) in wanted)
    question = Question(Kind.BET, ramp.units(true), passing, choices)
    return question._replace(running=running, unseen=unseen, true=true, aces=aces)


def ask_play(
    legal: Sequence[Move], book: Move, rising: Sequence[Index], true: int, taught: Collection[Index]
) -> Question:
    """Ask for the move by these whole-number indices. The move by the `taught` ones alone passes too."""
    move = indexed_move(rising, true, book)
    passing = {move, indexed_move([index for index in rising if index in taught], true, book)}
    index = deciding_index(rising, true, move)
    if index not in taught:
        passing.add(book)
        index = None if move is book else index
    return Question(Kind.PLAY, move, frozenset(passing), tuple(legal), true=true, deciding=index)
