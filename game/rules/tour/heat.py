"""The multiplier: sound moves heat it, and mistakes cool it."""

from collections.abc import Iterable

from game.rules.hand import Move
from game.rules.position import Verdict
from game.rules.tour.plan import Terms

_INSURANCE = (Move.INSURE, Move.DECLINE)


def after_moves(multiplier: float, verdicts: Iterable[Verdict], terms: Terms) -> float:
    """The multiplier once one round's verdicts are in."""
    allowance = terms.round_heat
    for verdict in verdicts:
        if not verdict.sound:
            # At least the tenth that the screen shows.
            multiplier -= max(terms.cooling * verdict.cost, 0.1)
            if verdict.move not in _INSURANCE:
                allowance = 0  # the choices that a mistake leads to are not earned
        elif not verdict.aided and verdict.move not in _INSURANCE:
            close = verdict.margin <= terms.close_margin
            heat = min(terms.close_heat if close else terms.sound_heat, allowance)
            allowance -= heat
            multiplier += heat
        multiplier = _bounded(multiplier, terms)
    return multiplier


def after_stairs(multiplier: float, terms: Terms) -> float:
    """Each floor has to be heated anew, so a full multiplier cannot be coasted on with hints."""
    return _bounded(multiplier * (1 - terms.stairs_cooling), terms)


def _bounded(multiplier: float, terms: Terms) -> float:
    return round(min(max(multiplier, 1.0), float(terms.max_multiplier)), 1)
