"""A table's chart and indices, with a flashcard for each index."""

import math
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from itertools import combinations_with_replacement
from typing import TYPE_CHECKING, NamedTuple

from game.rules import CHIP, Move, Position, Rules
from game.rules.cards import RANKS
from game.rules.counting import INSURANCE, Count, Index, Indices
from game.rules.course.questions import Question, ask_play
from game.rules.hand import Hand
from game.rules.legality import legal_moves
from game.rules.ramp import DEFAULT_RAMP

if TYPE_CHECKING:
    from game.odds import Chart

_TRUE_COUNTS = [half / 2 for half in range(-40, 41)]
_SWING = 2  # a true count gets e times rarer for each so many points from 0, at a count of level 1
_THREE_CARDS = 0.5  # roughly the share of two-card hands that take a third
_HANDS_TRIED = 3  # for a flashcard; an index that holds for none of them is not taught


class Flashcard(NamedTuple):
    """An index, with the commonest hand that it applies to."""

    play: Index
    position: Position

    @property
    def item(self) -> str:
        return " ".join((*self.play.cell, self.play.move, self.play.below))

    @property
    def true_counts(self) -> list[int]:
        """The true counts to ask it at: two on each side of the index, the nearer twice as often."""
        return [int(self.play.index) + step for step in (0, 0, 1, -1, -1, -2)]


class Playbook(NamedTuple):
    chart: "Chart"
    indices: Indices  # in whole numbers, like the true counts of the course
    flashcards: tuple[Flashcard, ...]  # first those that gain the most over the chart

    def taught(self, how_many: int) -> tuple[Flashcard, ...]:
        """Return the first `how_many` flashcards, or all of them for 0."""
        return self.flashcards[: how_many or None]

    def look_up(self, position: Position) -> tuple[Move, Sequence[Index]]:
        """Return the chart's move in a position, and the indices that apply to it."""
        from game.odds import chart_cell

        cell = chart_cell(position)
        return self.chart.move_in(position), self.indices.at(cell or INSURANCE, position.moves)

    def ask(self, position: Position, true: int, taught: Collection[Index]) -> Question:
        """Make the question for a position. The chart and indices answer it, unless they ignore a rule."""
        from game.odds.advice import right_at_count

        book, rising = self.look_up(position)
        question = ask_play(position.moves, book, rising, true, taught)
        if position.charted:
            return question
        first = Move(str(question.right))
        usual = first, *(move for move in position.moves if move in question.passing - {first})
        right = right_at_count(position, self.indices.counted_by, true, usual)
        if right[0] is not first:
            question = question._replace(right=right[0], deciding=None, exception=True)
        return question._replace(passing=frozenset(right))


@lru_cache(maxsize=8)
def solve_playbook(rules: Rules, count: Count) -> Playbook:
    """Work out the playbook. It takes seconds, so a screen gives it to the pool."""
    from game.odds import basic_chart  # NumPy is kept off the start-up path
    from game.odds.indices import indices_of

    playbook = Playbook(basic_chart(rules), indices_of(rules, count).rounded(), ())
    start, level = count.true(rules.rank_counts), count.level
    worth: dict[Index, float] = defaultdict(float)
    hands: dict[Index, list[Position]] = defaultdict(list)
    for chance, position in sorted(_positions(rules), key=lambda found: -found[0]):
        book, rising = playbook.look_up(position)
        for index in rising:
            upwards = book is index.below if book in (index.move, index.below) else index.index > start
            past = _points_past((index.index - start) / level, upwards)
            worth[index] += chance * playbook.indices.slopes[index] * past
            hands[index].append(position)
    ranked = sorted(worth, key=worth.__getitem__, reverse=True)
    cards = (_flashcard(playbook, index, hands[index]) for index in ranked)
    return playbook._replace(flashcards=tuple(filter(None, cards)))


def _flashcard(playbook: Playbook, index: Index, hands: list[Position]) -> Flashcard | None:
    """Make a flashcard from the commonest of `hands` that is no exception to the index."""
    for position in hands[:_HANDS_TRIED]:
        card = Flashcard(index, position)
        if not any(playbook.ask(position, true, ()).exception for true in set(card.true_counts)):
            return card
    return None


@lru_cache(maxsize=1024)
def _points_past(index: float, upwards: bool) -> float:
    """Measure how far the true count goes past an index, weighted by how often and by the ramp's bet."""
    return sum(
        abs(true - index) * math.exp(-abs(true) / _SWING) * DEFAULT_RAMP.units(true)
        for true in _TRUE_COUNTS
        if (true > index) == upwards
    )


def _positions(rules: Rules) -> Iterator[tuple[float, Position]]:
    """Yield each position with two or three cards, with roughly how often it comes up."""
    dealers = list(_hands(rules, 2 if rules.hole_card == "face-up" else 1))
    for size, share in ((2, 1), (3, _THREE_CARDS)):
        for chance, hand in _hands(rules, size):
            for dealer_chance, dealer in dealers if hand.total < 21 else ():
                moves = legal_moves(rules, hand, [hand], CHIP, dealer.cards[0])
                position = Position(rules, hand.ranks, dealer.ranks, (), moves)
                if dealer.total < 21:
                    yield share * chance * dealer_chance, position
                if dealer.ranks == "A" and size == 2:
                    yield chance * dealer_chance, position._replace(moves=(Move.INSURE, Move.DECLINE))


def _hands(rules: Rules, size: int) -> Iterator[tuple[float, Hand]]:
    """Yield each hand of `size` cards with its chance. One rank stands for all ranks of its value."""
    shares: dict[int, float] = defaultdict(float)
    for rank, cards in zip(RANKS, rules.rank_counts, strict=True):
        shares[rules.value(rank)] += cards / sum(rules.rank_counts)
    for values in combinations_with_replacement(sorted(filter(shares.get, shares), reverse=True), size):
        hand = Hand.of_ranks("".join(RANKS[value - 1] for value in values), rules)
        orders = math.factorial(size) / math.prod(map(math.factorial, Counter(values).values()))
        yield orders * math.prod(shares[value] for value in values), hand
