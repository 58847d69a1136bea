"""The multiplier: sound moves heat it, and mistakes cool it."""

from collections.abc import Iterable

from game.rules.hand import Move
from game.rules.position import Verdict
from game.rules.tour.plan import Tuning

_INSURANCE = (Move.INSURE, Move.DECLINE)


def after_moves(multiplier: float, verdicts: Iterable[Verdict], tuning: Tuning) -> float:
    """The multiplier once one round's verdicts are in."""
    allowance = tuning.round_heat
    for verdict in verdicts:
        if not verdict.good:
            # At least the tenth that the screen shows.
            multiplier -= max(tuning.cooling * verdict.cost, 0.1)
            if verdict.move not in _INSURANCE:
                allowance = 0  # the choices that a mistake leads to are not earned
        elif not verdict.aided and verdict.move not in _INSURANCE:
            close = verdict.margin <= tuning.close_margin
            heat = min(tuning.close_heat if close else tuning.good_heat, allowance)
            allowance -= heat
            multiplier += heat
        multiplier = _bounded(multiplier, tuning)
    return multiplier


def after_stairs(multiplier: float, tuning: Tuning) -> float:
    """Each floor has to be heated anew, so a full multiplier cannot be coasted on with hints."""
    return _bounded(multiplier * (1 - tuning.stairs_cooling), tuning)


def _bounded(multiplier: float, tuning: Tuning) -> float:
    return round(min(max(multiplier, 1.0), float(tuning.max_multiplier)), 1)
