"""What a finished round scores."""

from collections.abc import Sequence
from itertools import accumulate
from math import prod
from operator import mul
from typing import NamedTuple

from game.rules.money import CHIP
from game.rules.round import Round
from game.rules.tour.feats import Feat
from game.rules.tour.plan import Bonus

Boosts = tuple[tuple[str, float], ...]


class Part(NamedTuple):
    label: str
    points: int


class Scoring(NamedTuple):
    """`points` is the sum of the parts, times the multiplier, times each boost."""

    parts: tuple[Part, ...]
    multiplier: float
    boosts: Boosts
    points: int

    @property
    def subtotals(self) -> list[int]:
        """After each part, the multiplier and each boost. The last is `points`."""
        sums = list(accumulate(part.points for part in self.parts))
        factors = accumulate((self.multiplier, *(factor for _, factor in self.boosts)), mul)
        return [*sums, *(_whole(sums[-1] * factor) for factor in list(factors)[:-1]), self.points]


def boosts(bonuses: Sequence[Bonus], feats: Sequence[Feat]) -> Boosts:
    return tuple((bonus.label, bonus.times) for bonus in bonuses if bonus.times != 1 and bonus.when in feats)


def score(
    played: Round, feats: Sequence[Feat], multiplier: float, bonuses: Sequence[Bonus], win_label: str
) -> Scoring:
    assert played.result
    parts = [Part(win_label, _whole(played.result.net / CHIP))] if played.result.net > 0 else []
    for bonus in bonuses:
        if bonus.bets and bonus.when in feats:
            parts.append(
                Part(bonus.label, _whole(bonus.bets * feats.count(bonus.when) * played.bets[0].main))
            )
    if not parts:
        return Scoring((), multiplier, (), 0)
    factors = boosts(bonuses, feats)
    points = sum(part.points for part in parts) * multiplier * prod(factor for _, factor in factors)
    return Scoring(tuple(parts), multiplier, factors, _whole(points))


def _whole(points: float) -> int:
    """Halves go up, also one that a float holds as a hair less."""
    return int(points + 0.500001)
