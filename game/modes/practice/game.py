"""Quick hands with nothing at stake, dealt to teach a table's chart."""

import math
import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date
from functools import partial
from itertools import islice
from typing import Any, Self

from game.analysis.coach import Coach
from game.modes import saved as saving
from game.modes.game import Choice
from game.modes.graded import GradedGame
from game.modes.practice.drill import Drill
from game.modes.practice.lessons import Lesson, barred_hole, plan_lessons
from game.modes.practice.record import MASTERED, MISSED, NEAR, SEEN, PracticeRecord, is_near
from game.modes.saved import Saved
from game.rules import CHIP, Bet, Card, Move, Position, Rules
from game.rules.advice import Verdict
from game.rules.events import Event
from game.rules.hand import SWITCHING
from game.rules.position import Cell, ample_bets
from game.rules.reading.readers import MAX_CHIPS
from game.rules.tricks import TrickRound
from game.store import Store

_CLOSE = 0.1  # if the best two moves are this close, in bets, mastery takes two right answers
_WEIGHTS = {MISSED: 30, NEAR: 30, SEEN: 2, None: 1, MASTERED: 0.1}  # how often a cell is dealt, by its mark
_TRIES = 30  # for a second hand with which the lesson's hand is right to play


def _streak_after(streak: int, verdicts: Sequence[Verdict]) -> int:
    for verdict in verdicts:
        streak = streak + (not verdict.aided) if verdict.good else 0
    return streak


class Practice(GradedGame):
    """A game graded by the chart. Wait for `ready`, then call `deal(stake)`, `play` and `close_round`."""

    mode = "practice"

    def __init__(
        self, key: str, rules: Rules, store: Store, coach: Coach, rng: random.Random | None = None
    ) -> None:
        # The bankroll pays for every split and double, and for every loss in full.
        stakes = (ample_bets(rules) + 2) * rules.least_bets * math.ceil(rules.dealer_blackjack_takes)
        bet = min(rules.min_bet, MAX_CHIPS // stakes)
        chips = max(rules.bankroll, stakes * bet)
        rules = replace(rules, side_bets=False, insurance=False, goal=0, min_bet=bet, bankroll=chips)
        rules = replace(rules, spots=rules.least_bets)
        super().__init__(key, rules, store, coach, rng)
        self.stake: tuple[Bet, ...] = (Bet(bet),) * rules.least_bets
        self._lessons = coach.pool.analysis.submit(plan_lessons, rules)
        self.record = PracticeRecord()
        self.drill = Drill()
        self._last: Cell | None = None
        self._streak = 0  # before the open round

    @classmethod
    def sit(
        cls, key: str, rules: Rules, store: Store, coach: Coach, rng: random.Random | None = None
    ) -> Self:
        """Open Practice at a table, with the player's saved record and any hand that was left open."""
        new = partial(cls, key, rules, store, coach, rng)
        return saving.load(store, cls.slot_of(key), lambda saved: new()._going_on_from(saved)) or new()

    def _going_on_from(self, saved: Saved) -> Self:
        self.record, self.drill = PracticeRecord.from_saved(saved), Drill.from_saved(saved)
        if saved["round"]:
            self._restore(saved)
        return self

    @classmethod
    def slot_of(cls, key: str) -> str:
        return f"practice:{key}"

    @property
    def ready(self) -> bool:
        """Whether `deal` can run without waiting for the chart."""
        return self._lessons.done()

    @property
    def judged(self) -> bool:
        return self.ready and super().judged

    @property
    def needs_shuffle(self) -> bool:
        """Always False: every hand gets a fresh shoe, so there is no shuffle to show."""
        return False

    def mastery(self) -> dict[Cell, str]:
        """Return the mark of each cell that was answered unaided."""
        return dict(self.record.marks)

    @property
    def cells(self) -> list[Cell]:
        """The cells that can occur at this table. The list is empty until `ready`."""
        return list(self._lessons.result()) if self.ready else []

    @property
    def asked(self) -> Cell | None:
        """The cell of the current position. It is None until `ready`."""
        if not (self.ready and self.position):
            return None
        from game.odds import chart_cell

        return chart_cell(self.position)

    def cells_of(self, drill: Drill) -> list[Cell]:
        return drill.among(self.cells, set(self.record.missed))

    def mastered(self, cells: Sequence[Cell]) -> int:
        return sum(self.record.marks.get(cell) == MASTERED for cell in cells)

    @property
    def progress(self) -> tuple[int, int]:
        """How many cells are mastered, and how many can occur."""
        return self.mastered(self.cells), len(self.cells)

    def choose(self, drill: Drill) -> None:
        """Switch to a drill. A hand that another drill dealt is dropped, unless a move was made in it."""
        if drill != self.drill and not self.choices:
            self.round = self.position = self.advice = None
        self.drill = drill
        self.save()

    @property
    def streak(self) -> int:
        """The number of unaided good moves in a row, counting the verdicts that are ready."""
        return _streak_after(self._streak, self.verdicts_so_far)

    def deal(self, bets: Sequence[Bet]) -> list[Event]:
        lessons = self._lessons.result()
        self.shuffle()
        drilled = self.cells_of(self.drill) or self.cells  # a drill of missed cells may have none left
        # A strange shoe may have one lesson, or none.
        if cells := [cell for cell in drilled if cell != self._last] or drilled:
            weights = [
                _WEIGHTS[self.record.marks.get(cell)] / (lessons[cell].margin + _CLOSE) for cell in cells
            ]
            self._last = self.shoe.rng.choices(cells, weights)[0]
            self.shoe.stack(self._opening(lessons[self._last]))
        return super().deal(bets)

    def _after_move(self, played: TrickRound) -> list[Event]:
        from game.odds import advise

        events: list[Event] = []
        while self.drill.first_only and played.legal_moves and played.actions[-1] not in SWITCHING:
            events += played.play(advise(Position.of(played, self.shoe)).basic[0])
        return events

    def _restore_choices(self, played: TrickRound, saved: list[Any]) -> Iterator[Choice]:
        """Restore only the player's choices. The moves that the chart made after them are left out."""
        return islice(super()._restore_choices(played, saved), len(saved))

    def _opening(self, lesson: Lesson) -> list[Card]:
        """Pick the cards that bring up a lesson, in the order of the deal."""
        rng, rules = self.shoe.rng, self.rules
        pool = list(rules.full_shoe)

        def take(values: set[int]) -> Card:
            card = rng.choice([card for card in pool if rules.values[card] in values])
            pool.remove(card)
            return card

        hand, shown = rng.choice(lesson.deals)
        first, second = (take({rules.value(rank)}) for rank in rng.sample(hand, 2))
        dealer = [take({rules.value(rank)}) for rank in rng.sample(shown, len(shown))]
        if rules.hides_a_card:
            barred = barred_hole(rules, shown)
            dealer.append(take({value for value in rules.values.values() if value != barred}))
        if not rules.switch:
            return [first, dealer[0], second, *dealer[1:]]
        third, fourth = self._other_hand(first.rank + second.rank, shown, pool)
        # Half of the time it takes a switch to bring the lesson up.
        seconds = rng.sample([second, fourth], 2)
        return [first, third, dealer[0], *seconds, *dealer[1:]]

    def _other_hand(self, hand: str, shown: str, pool: list[Card]) -> list[Card]:
        """Pick a second hand. If it can, it picks one that the chart would keep beside `hand`."""
        from game.odds import book_move

        def kept(other: list[Card]) -> bool:
            ranks = "".join(card.rank for card in other)
            return book_move(Position(self.rules, hand, shown, (), SWITCHING, other=ranks)) is Move.KEEP

        tries = [self.shoe.rng.sample(pool, 2) for _ in range(_TRIES)]
        return next(filter(kept, tries), tries[0])

    def _book(self, played: TrickRound, verdicts: tuple[Verdict, ...]) -> None:
        self.bankroll = self.tally.peak = self.rules.bankroll * CHIP
        for choice, verdict in zip(self.choices, verdicts, strict=True):
            self._streak = _streak_after(self._streak, [verdict])
            self.record.best_streak = max(self.record.best_streak, self._streak)
            if not verdict.aided:
                self._mark(choice.position, verdict)

    def _mark(self, position: Position, verdict: Verdict) -> None:
        from game.odds import book_move, chart_cell

        lessons, asked, marks = self._lessons.result(), chart_cell(position), self.record.marks
        if asked is None or (len(position.player) > 2 and verdict.best is not book_move(position)):
            return  # an exception for a longer hand says nothing of its cell
        self.record.add(asked, verdict, date.today())
        # Two tens are the only hard 20 that can be dealt, so standing on them answers that row as well.
        tens = verdict.good and asked[:2] == ("pairs", "T") and self.rules.soft_aces
        every_move_open = len(position.player) == 2 and position.hands == 1
        for cell in filter(lessons.__contains__, [asked, ("hard", "20", asked[2])] if tens else [asked]):
            mark = marks.get(cell)
            if not verdict.good:
                marks[cell] = NEAR if is_near(verdict) else MISSED
            elif every_move_open or len(lessons[cell].code) == 1:  # hitting does not show "double, else hit"
                shaky = mark in (MISSED, NEAR) or (mark is None and lessons[cell].margin < _CLOSE)
                marks[cell] = SEEN if shaky else MASTERED

    def as_dict(self) -> Saved:
        return {**super().as_dict(), **self.record.as_saved(), "drill": self.drill}
