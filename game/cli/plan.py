"""`plan`: what to bet at each count, what it wins, and the risk of ruin."""

import json
from argparse import Namespace
from contextlib import closing
from operator import add

from game.analysis.planning.outlook import Outlook, outlook_of
from game.analysis.planning.study import Study
from game.analysis.planning.wishes import SEED, USUAL_PACE, Wishes
from game.cli.batches import INTERRUPTED, add_up, spread
from game.cli.inputs.system import with_system
from game.cli.options import chosen_table, data_dir, refuse_with
from game.cli.outputs import plan_report
from game.modes.casino.plans import keep_plan
from game.rules import InputError, Rules
from game.rules.counting import Count
from game.rules.ramp import Ramp
from game.settings import Settings
from game.store import Store
from game.words import _


def run(args: Namespace) -> int:
    refuse_with(args, "ramp", "spread")
    key, rules = chosen_table(args)
    settings = with_system(args, Settings.load(Store.read_only(data_dir(args))))
    wishes, seed = _wishes(args, rules, settings.chosen_count), SEED if args.seed is None else args.seed
    study = Study(wishes, seed)
    rounds, (play, size, is_fast) = args.rounds or study.rounds_wanted, study.simulator
    results = add_up(spread(play, rounds, size, args.jobs, _("Playing")), add)
    outlook, finished = outlook_of(wishes, study.true_counts, results), results.total() == rounds
    if args.json:
        print(json.dumps(plan_report.as_json(outlook) | {"seed": seed}))
    else:
        print(*plan_report.lines(outlook, is_fast=is_fast), sep="\n")
    if args.adopt and finished:
        _adopt(args, key, outlook)
    if finished and not args.json and (args.adopt or outlook.prospects.beatable):
        adopted = _("The plan is yours: this table now grades your bets by it.")
        print(adopted if args.adopt else _("Add --adopt to have this table grade your bets by this plan."))
    return 0 if finished else INTERRUPTED


def _wishes(args: Namespace, rules: Rules, count: Count) -> Wishes:
    ramp = None if args.ramp is None else Ramp.read(args.ramp).taken_at(rules)
    lowest = args.sit_out_below
    if lowest is not None and (round(lowest, 1) != lowest or abs(lowest) > 998):
        raise InputError("--sit-out-below takes a count with at most one decimal, from -998 to 998")
    bankroll, pace = args.bankroll or rules.bankroll, args.rounds_per_hour or USUAL_PACE
    return Wishes(rules, count, bankroll, pace, args.others or 0, lowest, args.spread, ramp)


def _adopt(args: Namespace, key: str, outlook: Outlook) -> None:
    """Save the plan, and make its system the one in the settings, since the table counts by that."""
    with closing(Store.open(data_dir(args))) as store:
        with_system(args, Settings.load(store)).put(store)
        keep_plan(store, key, outlook.wishes.rules, outlook.plan)
        store.commit().result()
        if store.failing:
            raise InputError("the plan was not adopted, because the save file cannot be written")
