"""A game whose moves are graded by the chart, by the count or by exact play."""

import random
from collections.abc import Sequence
from concurrent.futures import Future
from functools import lru_cache
from typing import NamedTuple

from game.analysis.coach import Coach
from game.analysis.counts import find_count, read_count
from game.modes.game import Game
from game.modes.saved import Saved
from game.rules import Card, Move, Position, Rules
from game.rules.advice import Advice, Verdict
from game.rules.counting import Count, reds_after
from game.rules.events import Event
from game.rules.grading import Grading, RightMoves, by_chart, by_exact_play
from game.rules.tricks import TrickRound
from game.store import SavedRound, Store
from game.worker import then


class Standard(NamedTuple):
    grading: Grading
    counted_by: Count


class GradedAdvice(Advice):
    """Advice that takes `best` and its verdicts from one `RightMoves`, so that hint and verdict agree."""

    right_moves: RightMoves

    @classmethod
    def of(cls, right_moves: RightMoves) -> Advice:
        graded = cls(*right_moves.advice)
        graded.right_moves = right_moves
        return graded

    @property
    def best(self) -> Move:
        return self.right_moves.move

    def judge(self, move: Move, stake: int, aided: bool = False) -> Verdict:
        return self.right_moves.judge(move, stake, aided)


def right_moves_of(advice: Advice) -> RightMoves:
    assert isinstance(advice, GradedAdvice)
    return advice.right_moves


class GradedGame(Game):
    """A game that grades moves by the chart, until `grade_by` chooses another grading."""

    def __init__(
        self, key: str, rules: Rules, store: Store, coach: Coach, rng: random.Random | None = None
    ) -> None:
        super().__init__(key, rules, store, coach, rng)
        self.standard = Standard(Grading.CHART, find_count())
        self._standards: list[Standard] = []  # of the open round's choices
        self._reds: dict[Position, tuple[int, ...]] = {}  # the unseen red cards at the open round's choices
        self._deriving = lru_cache(8)(lambda *asked: coach.pool.analysis.submit(_derive_indices, *asked))

    def grade_by(self, grading: Grading, count: Count) -> None:
        """Change the grading from the current position on. A move that was made keeps its verdict."""
        if (grading, count) == self.standard:
            return
        self.standard = Standard(grading, count)
        if grading is Grading.COUNT:
            self._deriving(self.rules, count)  # while the player bets
        if self.position:
            self.advice = self._graded(self.position, self.standard)

    def play(self, move: Move) -> list[Event]:
        self._standards[len(self.choices) :] = [self.standard]
        return super().play(move)

    def _advise(self, position: Position, played: TrickRound) -> Future[Advice]:
        self._reds[position] = reds_after([*self.shoe.discards, *played.face_up], played.rules)
        return self._graded(position, self.standard)

    def _graded(self, position: Position, standard: Standard) -> Future[Advice]:
        grading, count = standard
        advice, reds = self.coach.advise(position), self._reds.get(position, ())
        if grading is not Grading.COUNT:
            grade = by_chart if grading is Grading.CHART else by_exact_play
            return then(advice, lambda solved: GradedAdvice.of(grade(solved)))

        def by_count() -> Advice:
            from game.analysis.grading import answer_by_count  # NumPy is kept off the start-up path

            return GradedAdvice.of(answer_by_count(position, advice.result(), count, reds))

        # Waiting for the indices can take seconds, which must not hold up the answers to other questions.
        has_indices = self._deriving(position.rules, count).done()
        return self.coach.submit(by_count) if has_indices else self.coach.pool.analysis.submit(by_count)

    def close_round(self) -> None:
        super().close_round()
        self._reds.clear()

    def _for_history(self, saved: SavedRound, seen: Sequence[Card]) -> SavedRound:
        by_colour = self.standard.counted_by.red_extras
        return saved._replace(reds=reds_after(seen, saved.record.rules)) if by_colour else saved

    def _right_moves(self) -> tuple[RightMoves | None, ...]:
        answers = ((right_moves_of(choice.advice.result()), choice.move) for choice in self.choices)
        return tuple(right_moves if right_moves.remarks_on(move) else None for right_moves, move in answers)

    def as_dict(self) -> Saved:
        made = self._standards[: len(self.choices)] if self.round else []
        return {**super().as_dict(), "standards": [[grading, *count] for grading, count in made]}

    def _restore(self, saved: Saved) -> None:
        """Restore the game with each choice's grading standard, which a format-1 save lacks."""
        self._standards = [
            Standard(Grading(grading), read_count(count)) for grading, *count in saved.get("standards", ())
        ]
        super()._restore(saved)
        self._standards += [self.standard] * (len(self.choices) - len(self._standards))
        self.choices = [
            choice if each == self.standard else choice._replace(advice=self._graded(choice.position, each))
            for choice, each in zip(self.choices, self._standards, strict=True)
        ]


def _derive_indices(rules: Rules, count: Count) -> None:
    from game.odds.indices import indices_of

    indices_of(rules, count)
