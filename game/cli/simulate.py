"""`simulate`: the house edge as it turns out over many rounds."""

import json
import secrets
import time
from argparse import Namespace
from functools import partial, reduce

from game.analysis.simulation import Totals, play_rounds
from game.cli.batches import spread
from game.cli.options import chosen_table, refuse_without_tour
from game.odds import basic_chart
from game.rules import InputError
from game.words import _, number, percent

_ROUNDS, _BATCH = 1_000_000, 10_000
_SOLVED_ROUNDS, _SOLVED_BATCH = 10_000, 500  # for the bot that solves every move


def run(args: Namespace) -> int:
    if args.tour:
        from game.cli.simulate_tour import run as run_tours

        return run_tours(args)
    refuse_without_tour(args, "runs", "betting", "shopping", "endless", "tier")
    if args.bot in ("casual", "book"):
        raise InputError("--{flag} needs --tour", flag=f"bot {args.bot}")
    rules, bot = chosen_table(args)[1], args.bot or "basic"
    rounds, size = (_SOLVED_ROUNDS, _SOLVED_BATCH) if bot == "perfect" else (_ROUNDS, _BATCH)
    seed = secrets.randbits(48) if args.seed is None else args.seed
    job = partial(play_rounds, rules, bot, basic_chart(rules) if bot == "basic" else None, seed)
    started = time.perf_counter()
    totals = reduce(Totals.plus, spread(job, args.rounds or rounds, size, args.jobs, _("Playing")))
    speed = totals.rounds / (time.perf_counter() - started)
    if args.json:
        figures = {
            "rounds": totals.rounds,
            "edge_percent": totals.edge_percent,
            "standard_error_percent": totals.standard_error_percent,
            "rounds_per_second": round(speed),
            "bot": bot,
            "seed": seed,
        }
        print(json.dumps(figures))
        return 0
    edge, error = (percent(each / 100, 3) for each in (totals.edge_percent, totals.standard_error_percent))
    print(_("{table}, bot {bot}, seed {seed}").format(table=rules.name, bot=bot, seed=seed))
    print(
        _("Rounds: {rounds}, at {speed} a second").format(rounds=number(totals.rounds), speed=number(speed))
    )
    print(_("House edge: {edge}, with a standard error of {error}").format(edge=edge, error=error))
    return 0
