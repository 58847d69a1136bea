"""Plays run after run from a new save, to see how long the Tour's collection takes."""

import random

from game.analysis.coach import Coach
from game.modes.tour.bots import BETTINGS, BOTS, Player
from game.modes.tour.game import Tour
from game.modes.tour.plan import load_plan
from game.modes.tour.progress import Progress
from game.modes.tour.shopping import greedy
from game.rules.tour import setup
from game.store import Store

MOST_RUNS = 60


def feats_by_run(seed: str) -> list[list[str]]:
    """List each run's new feats, until the guests, tiers and challenges have none left to give."""
    rng, progress, tier = random.Random(seed), Progress(), 1
    player, runs = Player(BOTS["perfect"], BETTINGS["sensible"], greedy), list[list[str]]()
    while len(runs) < MOST_RUNS and (start := _next_setup(progress, tier, rng)):
        tour = Tour.new(Tour.mode, start, Store(), Coach())
        tour.recorded, tour.run.feats_before = False, [*progress.feats]
        player.play_out(tour, rng)
        runs.append([feat.id for feat in progress.follow(tour.run)])
        tier = max(tier, tour.run.tier_reached)
    return runs


def _next_setup(progress: Progress, tier: int, rng: random.Random) -> setup.Setup | None:
    """Play the newest guest at the highest open tier, and when those have no feat left, a new challenge."""
    plan, seed = load_plan(), rng.randrange(setup.SEEDS)
    figures = {feat.figure for feat in progress.open_feats(plan)}
    if "dealers" in figures:
        return progress.setup(plan, seed, progress.guests(plan)[-1].id, tier)
    left = [name for name in plan.challenges if name not in progress.challenges]
    return setup.challenge(plan, rng.choice(left), seed) if "challenges" in figures else None
