"""One go at a step: its questions in turn, the misses that come back, and the score."""

import math
import random
from collections import Counter, deque

from game.modes.course.drills import drill
from game.modes.course.full_table import FullTable, Happening, Script
from game.modes.course.playbook import Playbook
from game.modes.course.progress import Progress
from game.modes.course.setup import Setup
from game.rules.course.questions import Choice, Kind, Question
from game.rules.course.steps import MARKS, Result, Step

_BACK_AFTER = 3  # how many other questions are asked before a missed one comes back


def _in_turn(questions: list[Question]) -> Script:
    for question in questions:
        _answer = yield question


class Attempt:
    """One go at a step. While there is a `question`, show the `happenings`, `answer` it and `advance`."""

    def __init__(
        self, step: Step, setup: Setup, progress: Progress, playbook: Playbook | None, rng: random.Random
    ) -> None:
        """Start the step. Only the last two steps need a `playbook`."""
        self.step, self.setup, self._progress = step, setup, progress
        self.question: Question | None = None
        self.happenings: deque[Happening] = deque()
        self.asked: Counter[Kind] = Counter()
        self.right: Counter[Kind] = Counter()
        self.seconds = 0.0  # of the questions that are answered
        self.thinking = 0.0  # seconds on the open one
        self.streak = 0
        self._given: Choice | None = None
        self._coming_back: list[tuple[float, Question]] = []  # each is due after that many questions
        self._script: Script | None
        if step is Step.TABLE:
            assert playbook
            self._script = FullTable(setup, playbook, rng).play(MARKS[step].length)
        else:
            self._script = _in_turn(drill(step, setup, playbook, progress[step].missed, rng))
        self.advance()

    @property
    def result(self) -> Result:
        return Result(self.right.total(), self.asked.total(), self.seconds)

    @property
    def done(self) -> int:
        """How much of the step's length is done: questions, or rounds at the full table."""
        return self.asked[Kind.BET] if self.step is Step.TABLE else self.asked.total()

    @property
    def repeats_left(self) -> int:
        """Count the missed questions that are still to be answered, the open one included."""
        return len(self._coming_back) + bool(self.question and self.question.again)

    def answer(self, choice: Choice) -> bool:
        """Record an answer, and return whether it passes."""
        question, at_table = self.question, self.step is Step.TABLE
        assert question
        right = choice in question.passing
        self.streak = (self.streak + 1) * right
        if not question.again:
            self._given = choice
            self.seconds += self.thinking
            self.asked[question.kind] += 1
            self.right[question.kind] += right
            if question.item and not (at_table and right):  # the table's missed indices join the flashcards
                self._progress.note_answer(Step.INDICES if at_table else self.step, question.item, right)
        if not right and question.kind not in (Kind.RUNNING, Kind.ACES):
            due = math.inf if at_table else self.asked.total() + _BACK_AFTER
            self._coming_back.append((due, question._replace(again=True)))
        return right

    def advance(self) -> None:
        self.thinking = 0
        due = self._coming_back and self._coming_back[0][0] <= self.asked.total()
        self.question = None if due and self.done < MARKS[self.step].length else self._next_new()
        if not self.question and self._coming_back:
            self.question = self._coming_back.pop(0)[1]

    def _next_new(self) -> Question | None:
        """Return the next new question. If there is none, save the result, which repeats cannot change."""
        while self._script:
            given, self._given = self._given, None
            try:
                found = self._script.send(given)
            except StopIteration:
                self._script = None
                self._progress.add(self.step, self.result)
            else:
                if isinstance(found, Question):
                    return found
                self.happenings.append(found)
        return None
