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
from game.rules.tour.charms.vocabulary import Held
from game.rules.tour.judge import TourAdvice
from game.store import Store
from tools.tour_judge_speed import judge

_SPARE_MINUTES = 12
_BATCH = 5


def _stall(tour: Tour, advice: TourAdvice, rng: random.Random) -> Move:
    """While there is time it takes hints, which keep the multiplier low, so that a bank yields more chips."""
    if tour.minutes > _SPARE_MINUTES:
        tour.take_aid()
    return advice.best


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


def _play(player: Player, tier: int, seed: int, batch: range) -> list[RunResult]:
    return [player.play_run(tier, f"{seed}/{number}") for number in batch]


def _report(label: str, player: Player, tier: int, args: argparse.Namespace) -> None:
    batches = spread(partial(_play, player, tier, args.seed), args.runs, _BATCH, None, label)
    found = summarise([result for batch in batches for result in batch])
    print(f"{label:12} clears tier {tier} in {found.clear_rate:.1%}, median score {found.median_score:,.0f}")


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


def families(args: argparse.Namespace) -> None:
    """A bot that buys no charm outside one family."""
    for family in dict.fromkeys(charm.family for charm in load_plan().charms.values()):
        if family != "house":
            _report(
                family, Player(BOTS["perfect"], BETTINGS["sensible"], partial(greedy, family=family)), 3, args
            )


def stalling(args: argparse.Namespace) -> None:
    for label, bot in ("perfect", BOTS["perfect"]), ("stalling", _stall):
        _report(label, Player(bot, BETTINGS["sensible"], greedy), len(load_plan().tiers), args)


def charms(args: argparse.Namespace) -> None:
    """Each charm's exact edge, alone with a plain deck."""
    plan = load_plan()
    for charm in plan.charms.values():
        build = Build(charms=(Held(charm.id, 0),))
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
        measure.__name__: measure for measure in (policies, families, stalling, charms, speed, judge, credit)
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=measures)
    parser.add_argument("--runs", type=int, default=500)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    measures[args.what](args)


if __name__ == "__main__":
    main()
