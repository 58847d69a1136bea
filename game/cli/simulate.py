"""`simulate`: the house edge as it turns out over many rounds."""

import json
import secrets
import time
from argparse import Namespace
from collections.abc import Callable
from functools import partial

from game.analysis.counts import find_count
from game.analysis.default_ramp import default_ramp
from game.analysis.fast.batch import simulator
from game.analysis.prospects import Prospects
from game.analysis.simulation import play_rounds
from game.analysis.sitting import Results, Sitting
from game.analysis.totals import Totals
from game.cli import simulate_counter
from game.cli.batches import INTERRUPTED, add_up, spread
from game.cli.inputs.system import FLAGS, chosen_count
from game.cli.options import chosen_table, refuse_with, refuse_without
from game.cli.simulate_counter import System
from game.odds import basic_chart
from game.odds.indices import indices_of
from game.rules import Rules
from game.rules.counting import Indices
from game.rules.ramp import Ramp
from game.words import _, number, percent
from game.words.rule_names import rules_text

_ROUNDS, _SOLVED_ROUNDS = 1_000_000, 10_000  # The second is for the bot that solves every move.
_BATCHES = {"perfect": 500, "random": 10_000}  # These bots' moves cannot be tabulated.


def run(args: Namespace) -> int:
    refuse_without(args, "bot counter", "ramp", *FLAGS)
    refuse_without(args, "tour", "runs", "betting", "shopping", "endless", "tier", "bot casual", "bot book")
    refuse_without(args, "tour", "guest", "challenge")
    refuse_with(args, "challenge", "guest", "tier")
    refuse_with(args, "tour", "bot counter", "table", "set", "rounds")
    if args.tour:
        from game.cli.simulate_tour import run as run_tours

        return run_tours(args)
    rules, bot = chosen_table(args)[1], args.bot or "basic"
    seed = secrets.randbits(48) if args.seed is None else args.seed
    system = _system(args, rules) if bot == "counter" else None
    job, size = _job(rules, bot, system, seed)
    started, rounds = time.perf_counter(), args.rounds or (_SOLVED_ROUNDS if bot == "perfect" else _ROUNDS)
    totals = add_up(spread(job, rounds, size, args.jobs, _("Playing")), Totals.plus)
    _report(args, totals, totals.rounds / (time.perf_counter() - started), rules, bot, seed, system)
    return 0 if totals.rounds == rounds else INTERRUPTED


def _job(rules: Rules, bot: str, system: System | None, seed: int) -> tuple[Callable[[range], Totals], int]:
    """Return what plays a batch of rounds for this bot, and the size of a batch."""
    if bot in _BATCHES:
        return partial(play_rounds, rules, bot, None, seed), _BATCHES[bot]
    if system:
        sitting = Sitting.by_ramp(rules, basic_chart(rules), *system)
    else:
        chart = basic_chart(rules) if bot == "basic" else None
        sitting = Sitting(rules, chart, Indices(find_count(), {}), (), (rules.min_bet,))
    play, size, _is_fast = simulator(sitting, seed)
    return partial(_totals, sitting, play), size


def _totals(sitting: Sitting, play: Callable[[range], Results], batch: range) -> Totals:
    return sitting.totals(play(batch))


def _report(
    args: Namespace, totals: Totals, speed: float, rules: Rules, bot: str, seed: int, system: System | None
) -> None:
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
        return
    edge, error = (percent(each / 100, 3) for each in (totals.edge_percent, totals.standard_error_percent))
    print(_("{table}, bot {bot}, seed {seed}").format(table=rules.name, bot=bot, seed=seed))
    print(rules_text(rules))
    print(
        _("Rounds: {rounds}, at {speed} a second").format(rounds=number(totals.rounds), speed=number(speed))
    )
    print(_("House edge: {edge}, with a standard error of {error}").format(edge=edge, error=error))
    if system:
        print(*simulate_counter.lines(totals, rules, system), sep="\n")


def _system(args: Namespace, rules: Rules) -> System:
    count = chosen_count(args)
    ramp = default_ramp(count, rules) if args.ramp is None else Ramp.read(args.ramp).taken_at(rules)
    return System(indices_of(rules, count), ramp)
