"""`simulate`: the house edge as it turns out over many rounds."""

import json
import secrets
import time
from argparse import Namespace
from functools import partial, reduce

from game.analysis.counter import System
from game.analysis.counts import find_count
from game.analysis.prospects import Prospects
from game.analysis.simulation import count_rounds, play_rounds
from game.analysis.totals import Totals
from game.cli import simulate_counter
from game.cli.batches import spread
from game.cli.options import chosen_table, refuse_with, refuse_without
from game.odds import basic_chart
from game.odds.indices import indices_of
from game.rules import InputError, Rules
from game.rules.ramp import DEFAULT_RAMP, Ramp
from game.words import _, number, percent
from game.words.rule_names import rules_text

_ROUNDS, _BATCH = 1_000_000, 10_000
_SOLVED_ROUNDS, _SOLVED_BATCH = 10_000, 500  # for the bot that solves every move


def run(args: Namespace) -> int:
    refuse_without(args, "bot counter", "ramp", "count")
    refuse_without(args, "tour", "runs", "betting", "shopping", "endless", "tier", "bot casual", "bot book")
    refuse_with(args, "tour", "bot counter", "table", "set", "rounds")
    if args.tour:
        from game.cli.simulate_tour import run as run_tours

        return run_tours(args)
    rules, bot = chosen_table(args)[1], args.bot or "basic"
    rounds, size = (_SOLVED_ROUNDS, _SOLVED_BATCH) if bot == "perfect" else (_ROUNDS, _BATCH)
    seed = secrets.randbits(48) if args.seed is None else args.seed
    system = _system(args, rules) if bot == "counter" else None
    if system:
        job = partial(count_rounds, rules, basic_chart(rules), system, seed)
    else:
        job = partial(play_rounds, rules, bot, basic_chart(rules) if bot == "basic" else None, seed)
    started = time.perf_counter()
    totals = reduce(Totals.plus, spread(job, args.rounds or rounds, size, args.jobs, _("Playing")))
    speed = totals.rounds / (time.perf_counter() - started)
    if args.json:
        figures: dict[str, object] = {
            "rounds": totals.rounds,
            "edge_percent": totals.edge_percent,
            "standard_error_percent": totals.standard_error_percent,
            "rounds_per_second": round(speed),
            "bot": bot,
            "seed": seed,
            "rules": rules.as_dict(),
        }
        figures |= simulate_counter.with_error("variance", Prospects(totals).variance)
        print(json.dumps(figures | (simulate_counter.as_json(totals, rules, system) if system else {})))
        return 0
    edge, error = (percent(each / 100, 3) for each in (totals.edge_percent, totals.standard_error_percent))
    print(_("{table}, bot {bot}, seed {seed}").format(table=rules.name, bot=bot, seed=seed))
    print(rules_text(rules))
    print(
        _("Rounds: {rounds}, at {speed} a second").format(rounds=number(totals.rounds), speed=number(speed))
    )
    print(_("House edge: {edge}, with a standard error of {error}").format(edge=edge, error=error))
    if system:
        print(*simulate_counter.lines(totals, rules, system), sep="\n")
    return 0


def _system(args: Namespace, rules: Rules) -> System:
    count = find_count(args.count)
    ramp = DEFAULT_RAMP.scaled(count.level) if args.ramp is None else Ramp.read(args.ramp)
    if ramp.top_bet(rules) > rules.max_bet and args.ramp is not None:
        raise InputError(
            "the ramp bets {bet}, but the table's maximum is {limit}",
            bet=ramp.top_bet(rules),
            limit=rules.max_bet,
        )
    return System(indices_of(rules, count), ramp)
