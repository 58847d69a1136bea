"""The ways to start a run. Each gives one that is not saved yet."""

import random
from datetime import date

from game.analysis.coach import Coach
from game.modes.tour import daily
from game.modes.tour.game import Origin, Tour
from game.modes.tour.plan import load_plan
from game.modes.tour.progress import Progress
from game.rules.tour import setup
from game.rules.tour.run import FREE_MISTAKES
from game.store import Store


def new_run(store: Store, coach: Coach, rng: random.Random | None, guest: str = "", tier: int = 1) -> Tour:
    seed = _draw_seed(store, rng)
    progress = Progress.load(store)
    tour = Tour.new(Tour.mode, progress.setup(load_plan(), seed, guest, tier), store, coach)
    tour.run.feats_before = [*progress.feats]
    if not progress.found:  # a guest's own charm is found behind the first door
        tour.run.free_mistakes = FREE_MISTAKES
    return tour


def daily_run(store: Store, coach: Coach, day: date) -> Tour:
    origin = Origin.REPLAY if store.is_rehearsal or Progress.load(store).has_tried(day) else Origin.DAILY
    Progress.note_seen(store, setup.daily_seed(day))
    tour = Tour.new(Tour.mode, setup.daily(load_plan(), day), store, coach, origin)
    tour.run.feats_before = Progress.load(store).feats
    return tour


def challenge_run(store: Store, coach: Coach, rng: random.Random | None, challenge: str) -> Tour:
    tour = Tour.new(Tour.mode, setup.challenge(load_plan(), challenge, _draw_seed(store, rng)), store, coach)
    tour.run.feats_before = Progress.load(store).feats
    return tour


def coded_run(store: Store, coach: Coach, code: str) -> Tour:
    """Start the run that a code names. Raises `InputError` for a mistyped code."""
    named = setup.read_code(load_plan(), code)
    Progress.note_seen(store, named.seed)
    return Tour.new(Tour.mode, named, store, coach, Origin.REPLAY)


def cabinet_run(key: str, store: Store, coach: Coach, rng: random.Random | None) -> Tour:
    """Start a cabinet's run. Every player gets a first run, whatever anyone has unlocked."""
    tour = Tour.new(key, Progress().setup(load_plan(), _draw_seed(store, rng)), store, coach, Origin.CABINET)
    tour.run.free_mistakes = FREE_MISTAKES
    return tour


def _draw_seed(store: Store, rng: random.Random | None) -> int:
    """Draw a seed. A daily run's seed is recorded as seen, since a seeded game could be made to draw it."""
    seed = (rng or random.SystemRandom()).randrange(setup.SEEDS)
    if daily.date_of(seed):
        Progress.note_seen(store, seed)
    return seed
