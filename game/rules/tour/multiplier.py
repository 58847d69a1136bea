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
_REPEATS = (1, 0.8, 0.6)  # The share of the Brilliant rise that an idea earns each time. Then it is Good.

Step = TourVerdict | Trick


@dataclass
class Marks:
    """Tracks the multiplier and the clock through a round's moves and tricks, in order."""

    tuning: Tuning
    multiplier: int
    minutes: int
    round_minutes: int  # What the round costs.
    free_mistakes: int
    choices: int  # This and `finds` cover the whole run.
    finds: list[str]  # The idea of each Brilliant move.
    moves: list[TourVerdict] = field(default_factory=list)
    _risen: int = 0  # What this round's Good moves have added.

    @property
    def last_minute(self) -> bool:
        """Say whether the run ends unless this round breaks the bank."""
        return self.minutes <= self.round_minutes

    @property
    def in_force(self) -> int:
        """Return the multiplier that a win would get."""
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
        """Record a verdict. In the last minute it leaves the multiplier, so the take needed is fixed."""
        self.choices += 1
        if move.kind is VerdictKind.BRILLIANT and not self._is_find(move):
            move = move._replace(kind=VerdictKind.GOOD)
        if not self.last_minute:
            move = self._rise(move) if move.kind.good else self._fall(move)
        if move.kind is VerdictKind.BRILLIANT:
            self.finds.append(move.idea)
        self.multiplier += move.change
        self.moves.append(move)

    def _is_find(self, move: TourVerdict) -> bool:
        has_room = (len(self.finds) + 1) * CHOICES_A_BRILLIANT <= self.choices
        return has_room and self._is_fresh(move) and not move.aided

    def _is_fresh(self, move: TourVerdict) -> bool:
        return self.finds.count(move.idea) < len(_REPEATS)

    def _rise(self, move: TourVerdict) -> TourVerdict:
        """Set a good move's rise. Good moves are capped per round, so needless hits and splits don't pay."""
        if move.aided or move.forced:
            return move
        if move.kind is VerdictKind.BRILLIANT:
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
