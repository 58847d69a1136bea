"""The ramp of a simulated counter who is given none."""

from game.analysis.counts import find_count
from game.odds import house_edge
from game.rules import Rules
from game.rules.counting import Count
from game.rules.ramp import DEFAULT_RAMP, Ramp

_USUAL_EDGE = 0.5  # percent; the ramp is made for a table with this edge at a count of 0
_EDGE_PER_COUNT = 0.5  # percent; about what one true count of Hi-Lo is worth


def default_ramp(count: Count, rules: Rules) -> Ramp:
    """Return the usual ramp for this count. With a changed shoe, it starts where the edge is a usual one."""
    ramp = DEFAULT_RAMP
    if rules.shoe_changed:
        fresh = find_count("hi-lo").true(rules.rank_counts)
        shift = round(fresh + (house_edge(rules).basic_percent - _USUAL_EDGE) / _EDGE_PER_COUNT)
        ramp = Ramp(tuple((true + shift, units) for true, units in ramp.steps))
    return ramp.adapted(count, rules)
