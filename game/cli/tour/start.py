"""Starts or continues the run that the flags ask for."""

from argparse import Namespace
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import partial

from game.analysis.coach import Coach
from game.cli import options
from game.cli.dialogue.questions import ask_to_start_again
from game.cli.dialogue.terminal import QuitError
from game.cli.dialogue.text_game import open_store, tell_of_set_aside
from game.cli.inputs.tour_names import chosen_challenge, chosen_guest
from game.cli.tour.play import TextTour
from game.cli.tour.signing import sign_score
from game.modes.tour import Tour, goals, load_plan, start
from game.modes.tour.progress import Progress
from game.modes.tour.scores import HighScores
from game.rules import InputError
from game.rules.tour.setup import read_code
from game.store import Store
from game.words import _, chips, number
from game.words.tour_runs import unlock_text


def run(args: Namespace) -> int:
    options.refuse_with(args, "tour", "table", "set")
    options.refuse_with(args, "challenge", "daily", "code", "guest", "tier")
    options.refuse_with(args, "daily", "tier", "guest", "seed", "code")
    options.refuse_with(args, "code", "tier", "guest", "seed")
    stacked, coach = options.stacked_cards(args), Coach()
    with open_store(args) as store, suppress(QuitError):
        start_run = _starter(args, store, coach)
        tour = Tour.load(Tour.mode, store, coach)
        tell_of_set_aside(store)
        if not tour or (_asks_for_new_run(args) and _gives_up(tour)):
            tour = start_run()
        tour.shoe.stack(stacked)
        TextTour(tour, options.is_rehearsal(args)).play()
    return 0


def _asks_for_new_run(args: Namespace) -> bool:
    return any(flag is not None for flag in (args.tier, args.guest, args.daily, args.code, args.challenge))


def _gives_up(tour: Tour) -> bool:
    """Ask whether to give up the saved run. If so, a score that it has earned is signed first."""
    run = tour.run
    line = _("You have a saved run on floor {floor}, with {chips} chips and a score of {score}.")
    print(line.format(floor=run.floor_number, chips=chips(run.chips), score=number(run.score)))
    gives_up = ask_to_start_again(_("Enter goes on with it. Type new to give it up:"))
    if gives_up and tour.entry.score and (place := tour.rank):
        sign_score(tour, place)
    return gives_up


def _starter(args: Namespace, store: Store, coach: Coach) -> Callable[[], Tour]:
    """Check the flags, and return a function that starts the run. Starting a daily run uses up its try."""
    if args.daily:
        return partial(start.daily_run, store, coach, date.today())
    if args.code is not None:
        read_code(load_plan(), args.code)
        return partial(start.coded_run, store, coach, args.code)
    if challenge := chosen_challenge(args):
        return partial(start.challenge_run, store, coach, options.seeded_random(args), challenge)
    guest, tier = chosen_guest(args), args.tier or 1
    if not options.is_rehearsal(args):  # A rehearsal earns nothing, so nothing is locked.
        _refuse_locked(store, guest, tier)
    return partial(start.new_run, store, coach, options.seeded_random(args), guest, tier)


def _refuse_locked(store: Store, guest: str, tier: int) -> None:
    if tier > HighScores(store).unlocked:
        raise InputError("tier {tier} is locked; clear tier {before} to open it", tier=tier, before=tier - 1)
    plan, progress = load_plan(), Progress.load(store)
    if guest and (feat := progress.feat_for(plan, guest)):
        how = unlock_text(feat, goals.first_step(progress, plan, feat))
        raise InputError("{guest} is locked. {how}", guest=guest, how=how)
