"""Measures what `simulate --tour` has no flag for: `python -m tools.tour_balance --help`."""

import argparse
import os
import random
import time
from collections.abc import Callable
from functools import partial
from statistics import mean, median

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as the game does, before NumPy is imported

from game.analysis.coach import Coach
from game.cabinet.cabinet import Options
from game.cli.batches import spread
from game.modes.tour.bots import BETTINGS, BOTS, Bot, Player
from game.modes.tour.figures import RunResult, summarise
from game.modes.tour.game import Tour
from game.modes.tour.plan import load_plan
from game.modes.tour.shopping import at_random, greedy
from game.modes.tour.start import cabinet_run
from game.odds.tour.edge import solve_build
from game.rules import Move
from game.rules.hand import SWAPS
from game.rules.tour.build import Build
from game.rules.tour.judge import TourAdvice
from game.rules.tour.run import Run
from game.store import Store
from tools.tour.career import feats_by_run
from tools.tour.farmers import FARMERS
from tools.tour_judge_speed import judge

_BATCH = 5


def _always(move: Move, up_to: int, tour: Tour, advice: TourAdvice, rng: random.Random) -> Move:
    """After the book's swap it makes this move on any total up to a limit, and else the book's."""
    assert tour.round
    wanted = move in advice.values and tour.round.hand.total <= up_to
    return move if wanted and advice.book not in SWAPS else advice.book


def _swap_lower(tour: Tour, advice: TourAdvice, rng: random.Random) -> Move:
    """It swaps the lower card whenever that is allowed, and then plays as `casual` does. An ace is high."""
    assert tour.round
    first, second, *_rest = ((tour.round.rules.values[card] - 2) % 10 for card in tour.round.hand.cards)
    swap = SWAPS[second < first]
    plain = TourAdvice(
        {move: value for move, value in advice.values.items() if move not in SWAPS}, *advice[1:]
    )
    return swap if swap in advice.values else BOTS["casual"](tour, plain, rng)


def _highest_bet_late(run: Run) -> int:
    return BETTINGS["maximum" if run.floor_number >= 3 else "sensible"](run)


def _play(player: Player, tier: int, seed: int, start: dict[str, str], batch: range) -> list[RunResult]:
    return [player.play_run(tier, f"{seed}/{number}", **start) for number in batch]


def _report(label: str, player: Player, tier: int, args: argparse.Namespace, **start: str) -> None:
    batches = spread(partial(_play, player, tier, args.seed, start), args.runs, _BATCH, None, label)
    found = summarise([result for batch in batches for result in batch])
    line = f"{label:17} clears tier {tier} in {found.clear_rate:.1%}, median score {found.median_score:,.0f}"
    print(line, flush=True)


def policies(args: argparse.Namespace) -> None:
    """Bots with a one-line policy. Each shops greedily, and again for the family that suits it."""
    suited: dict[str, tuple[Bot, str]] = {
        "double": (partial(_always, Move.DOUBLE, 17), "doubles"),
        "stand": (partial(_always, Move.STAND, 21), "stiff"),
        "split": (partial(_always, Move.SPLIT, 21), "splits"),
        "swap lower": (_swap_lower, "twenty-one"),
    }
    for label, (bot, family) in suited.items():
        _report(label, Player(bot, BETTINGS["sensible"], greedy), 1, args)
        _report(f"  {family}", Player(bot, BETTINGS["sensible"], partial(greedy, family=family)), 1, args)
    for betting in "minimum", "maximum":
        _report(betting, Player(BOTS["casual"], BETTINGS[betting], greedy), 1, args)
    _report("  from floor 3", Player(BOTS["casual"], _highest_bet_late, greedy), 1, args)


def tiers(args: argparse.Namespace) -> None:
    for number, tier in enumerate(load_plan().tiers, 1):
        _report(tier.name, FARMERS["honest"], number, args)


def guests(args: argparse.Namespace) -> None:
    for guest in load_plan().guests:
        _report(guest, FARMERS["honest"], 1, args, guest=guest)


def challenges(args: argparse.Namespace) -> None:
    for challenge in load_plan().challenges:
        _report(challenge, FARMERS["honest"], 1, args, challenge=challenge)


def farming(args: argparse.Namespace) -> None:
    """Each plays the guest who starts with a charm that gains from a bust."""
    for label, player in FARMERS.items():
        _report(label, player, 1, args, guest="colonel")


def career(args: argparse.Namespace) -> None:
    """Each of the runs is here a whole career."""
    for number in range(args.runs):
        runs = feats_by_run(f"{args.seed}/{number}")
        left = load_plan().feats.keys() - {feat for feats in runs for feat in feats}
        print(f"{len(runs)} runs; the first did {runs[0]}; never done: {sorted(left)}", flush=True)


def charms(args: argparse.Namespace) -> None:
    """Each charm's exact edge, alone with a plain deck."""
    plan = load_plan()
    for charm in plan.charms.values():
        build = Build().with_charm(charm, 0)
        edge = 100 * solve_build(build.rules(plan), build.terms(plan)).edge
        print(f"{charm.name:18} {charm.family:10} {charm.rarity:9} {edge:+5.0f}%")


def speed(args: argparse.Namespace) -> None:
    """CPU time for one run, on one core."""
    for name, bot in BOTS.items():
        player, seconds = Player(bot, BETTINGS["sensible"], greedy), []
        for number in range(args.runs):
            started = time.process_time()
            player.play_run(1, f"{args.seed}/{number}")
            seconds.append(time.process_time() - started)
        print(f"{name:8} mean {mean(seconds):.2f} s, longest {max(seconds):.2f} s")


def rounds_of_a_credit(seed: str) -> int:
    """On a cabinet with the default settings, for `casual` shopping at random."""
    rng, player = random.Random(seed), Player(BOTS["casual"], BETTINGS["sensible"], at_random)
    tour = cabinet_run(Tour.mode, Store(), Coach(), rng)
    tour.recorded = False
    tour.limit_to_credit(Options.tour_floors)
    while not tour.ending:
        player.step(tour, rng)
    return tour.tally.rounds


def credit(args: argparse.Namespace) -> None:
    rounds = [rounds_of_a_credit(f"{args.seed}/{number}") for number in range(args.runs)]
    print(f"a credit lasts a median of {median(rounds):g} rounds, from {min(rounds)} to {max(rounds)}")


def main() -> None:
    measures: dict[str, Callable[[argparse.Namespace], None]] = {
        measure.__name__: measure
        for measure in (policies, tiers, guests, challenges, farming, career, charms, speed, judge, credit)
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=measures)
    parser.add_argument("--runs", type=int, default=500)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    measures[args.what](args)


if __name__ == "__main__":
    main()
