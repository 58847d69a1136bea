"""What moves and tricks do to the multiplier, which is always a whole number."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import ceil

from game.rules.tour.judge import TourVerdict, VerdictKind
from game.rules.tour.plan import Tuning
from game.rules.tricks import Trick

LOWEST = 5
CHAMPAGNE_RISE = 10
STOPWATCH_MINUTES = 2
LAST_MINUTE_FACTOR = 2
CHOICES_A_BRILLIANT = 6  # Over a run, at most one choice in this many is Brilliant.
_REPEATS = (1, 0.8, 0.6)  # The share of its rise that a find earns each time. After that it is routine.

Step = TourVerdict | Trick


@dataclass
class Marks:
    """Follows a round's moves and tricks in the order in which they were made."""

    tuning: Tuning
    multiplier: int
    minutes: int
    round_minutes: int  # What the round costs.
    free_mistakes: int
    choices: int  # In the whole run, as are the `finds`.
    finds: list[str]  # The idea of each Brilliant move.
    moves: list[TourVerdict] = field(default_factory=list)
    _risen: int = 0  # By this round's Good moves.

    @property
    def last_minute(self) -> bool:
        """Whether the run ends unless this round breaks the bank."""
        return self.minutes <= self.round_minutes

    @property
    def in_force(self) -> int:
        """The multiplier that a win would get."""
        return self.multiplier * (LAST_MINUTE_FACTOR if self.last_minute else 1)

    def follow(self, steps: Sequence[Step]) -> None:
        for step in steps:
            if isinstance(step, TourVerdict):
                self._mark(step)
            elif step is Trick.CHAMPAGNE:
                self.multiplier += CHAMPAGNE_RISE
            elif step is Trick.STOPWATCH:
                self.minutes += STOPWATCH_MINUTES

    def _mark(self, move: TourVerdict) -> None:
        """In the last minute no move changes the multiplier, so that what the hand must take is known."""
        self.choices += 1
        if move.grade is VerdictKind.BRILLIANT and not self._is_find(move):
            move = move._replace(grade=VerdictKind.GOOD)
        if not self.last_minute:
            move = self._rise(move) if move.grade.good else self._fall(move)
        if move.grade is VerdictKind.BRILLIANT:
            self.finds.append(move.idea)
        self.multiplier += move.change
        self.moves.append(move)

    def _is_find(self, move: TourVerdict) -> bool:
        has_room = (len(self.finds) + 1) * CHOICES_A_BRILLIANT <= self.choices
        return has_room and self._is_fresh(move) and not move.aided

    def _is_fresh(self, move: TourVerdict) -> bool:
        return self.finds.count(move.idea) < len(_REPEATS)

    def _rise(self, move: TourVerdict) -> TourVerdict:
        """A round's Good moves add only so much, or needless hits and splits would pay in more choices."""
        if move.aided:
            return move
        if move.grade is VerdictKind.BRILLIANT:
            rise = round(self.tuning.brilliant_rise * _REPEATS[self.finds.count(move.idea)])
            return move._replace(change=ceil(rise * self.tuning.brilliant_times))
        took_thought = move.close_call or (move.off_book and self._is_fresh(move))
        earned = self.tuning.close_rise if took_thought else self.tuning.easy_rise
        rise = ceil(min(earned, self.tuning.round_rise - self._risen))
        self._risen += rise
        return move._replace(change=rise)

    def _fall(self, move: TourVerdict) -> TourVerdict:
        if self.free_mistakes:
            self.free_mistakes -= 1
            return move._replace(free=True)
        return move._replace(change=-min(ceil(self.tuning.fall * move.share_lost), self.multiplier - LOWEST))
