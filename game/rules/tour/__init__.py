"""The Tour's points, heat, perks and endings. It is handed each finished round and the coach's verdicts."""

from game.rules.tour.betting import sensible_bet
from game.rules.tour.plan import Floor, Perk, Plan, Tier, read_plan
from game.rules.tour.run import BestHand, Judged, Run
from game.rules.tour.scoring import Part, Scoring

__all__ = [
    "BestHand",
    "Floor",
    "Judged",
    "Part",
    "Perk",
    "Plan",
    "Run",
    "Scoring",
    "Tier",
    "read_plan",
    "sensible_bet",
]
