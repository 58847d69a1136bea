"""A betting ramp: how many minimum bets to stake at each true count."""

import re
from collections.abc import Mapping
from itertools import accumulate, pairwise
from typing import NamedTuple, Self

from game.rules.counting import Count
from game.rules.counting.unbalanced import like_hi_lo
from game.rules.errors import InputError, quote
from game.rules.reading.spelling import plain
from game.rules.table_rules import Rules

_TRUE = r"[+-]?\d{1,3}(?:\.\d)?"
_STEP = re.compile(rf"(?:tc)?(?:>=|≥)?({_TRUE})\+?:[x×]?(\d{{1,6}})[x×u]?")


def bet_of(units: float, rules: Rules) -> int:
    """Return the chips for this many minimum bets, capped at the table's maximum."""
    return min(int(units) * rules.min_bet, rules.max_bet)


class Ramp(NamedTuple):
    steps: tuple[tuple[float, int], ...]  # pairs of a true count and its minimum bets, lowest count first

    @classmethod
    def read(cls, text: str) -> Self:
        """Read a ramp such as `1:1,2:2,3:4` or `+1=1; +2=2x`, in any order. A fault raises `InputError`."""
        joined = re.sub(r"\s*(?::|=>|->|→|(?<!>)=)\s*", ":", re.sub("[−–]", "-", plain(text)))
        steps: dict[float, int] = {}
        for typed in re.findall(r"[^\s,;/{}\"']+", joined.replace("tc ", "tc")) or [""]:
            step = _STEP.fullmatch(typed)
            if not step:
                raise InputError(
                    "a ramp's step is a true count and a whole number of minimum bets, as in 3:4, not {step}",
                    step=quote(typed),
                )
            if steps.setdefault(float(step[1]), int(step[2])) != int(step[2]):
                raise InputError("the ramp has two bets for the true count {count}", count=step[1])
        if not any(steps.values()):
            raise InputError("the ramp never bets")
        return cls(tuple(sorted(steps.items())))

    @classmethod
    def of(cls, units: Mapping[int, int]) -> Self:
        """Make the shortest ramp with these minimum bets at these whole counts, which are lowest first."""
        changes = [step for before, step in pairwise(units.items()) if step[1] != before[1]]
        first = next(iter(units.values()))
        return cls(((changes[0][0] - 1 if changes else 0, first), *changes))

    def __str__(self) -> str:
        return ",".join(f"{true:g}:{units}" for true, units in self.steps)

    @property
    def changes(self) -> list[tuple[float, int]]:
        """Return the steps whose bet differs from the one at the counts just below."""
        return [(true, units) for true, units in self.steps if units != self.units(true - 0.05)]

    def adapted(self, count: Count, rules: Rules) -> Self:
        """Adapt a Hi-Lo ramp to another count. A step that would fall on the one before it is moved up."""
        trues = accumulate(
            (like_hi_lo(count, rules, true) for true, _ in self.steps), lambda a, b: max(a + 1, b)
        )
        return type(self)(tuple(zip(trues, (units for _true, units in self.steps), strict=True)))

    def sitting_out_below(self, lowest: float) -> Self:
        """Return the same ramp, but with no bet below this count."""
        later = (step for step in self.changes if step[0] > lowest)
        return type(self)(((round(lowest - 1, 1), 0), (lowest, self.units(lowest)), *later))

    def top_bet(self, rules: Rules) -> int:
        """Return the ramp's largest bet in whole chips, whether or not the table allows it."""
        return max(units for _true, units in self.steps) * rules.min_bet

    def taken_at(self, rules: Rules) -> Self:
        """Return the ramp, or raise `InputError` if it passes the table's maximum."""
        if self.top_bet(rules) > rules.max_bet:
            raise InputError(
                "the ramp bets {bet}, but the table's maximum is {limit}",
                bet=self.top_bet(rules),
                limit=rules.max_bet,
            )
        return self

    def units(self, true: float) -> int:
        """Return how many minimum bets to stake at this true count. 0 sits the round out.

        Below the first step it is 1, unless that step bets 0.
        """
        for start, units in reversed(self.steps):
            if true >= start:
                return units
        return min(self.steps[0][1], 1)

    def bet(self, true: float, rules: Rules) -> int:
        return bet_of(self.units(true), rules)


DEFAULT_RAMP = Ramp.read("1:1,2:2,3:4,4:8")
