"""A table's chart and indices, with a flashcard for each index."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from game.rules import Move, Position, Rules
from game.rules.counting import INSURANCE, Count, Index, Indices
from game.rules.course.questions import Question, ask_play

if TYPE_CHECKING:
    from game.odds import Chart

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
    from game.odds.index_plays import ranked
    from game.odds.indices import indices_of

    playbook = Playbook(basic_chart(rules), indices_of(rules, count.in_whole_numbers), ())
    cards = (_flashcard(playbook, index, hands) for index, hands in ranked(rules, playbook.indices).items())
    return playbook._replace(flashcards=tuple(filter(None, cards)))


def _flashcard(playbook: Playbook, index: Index, hands: list[Position]) -> Flashcard | None:
    """Make a flashcard from the commonest of `hands` that is no exception to the index."""
    for position in hands[:_HANDS_TRIED]:
        card = Flashcard(index, position)
        if not any(playbook.ask(position, true, ()).exception for true in set(card.true_counts)):
            return card
    return None
