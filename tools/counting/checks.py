"""Checks a plan's edges against the exact solver, and its risk of ruin against simulated bankrolls.

python -m tools.counting.checks
"""

from collections.abc import Iterable, Iterator
from math import sqrt
from statistics import fmean, stdev

import numpy as np

from game.analysis.counts import find_count
from game.analysis.fast.batch import simulator
from game.analysis.fast.rounds import to_the_cut_card
from game.analysis.fast.shoes import Shoes
from game.analysis.fast.states import Ints
from game.analysis.fast.tables import Tables
from game.analysis.planning.outlook import Outlook, outlook_of
from game.analysis.planning.wishes import Wishes
from game.analysis.prospects import Figure
from game.analysis.sitting import Results, Sitting
from game.odds import basic_chart, house_edge
from game.odds.indices import indices_of
from game.rules import CHIP, Rules
from game.tables.catalogue import built_in

_SHOES = 10_000  # dealt side by side
_SAFE = 6  # A bankroll that has grown to this many times its start is taken never to be lost.


def planned(wishes: Wishes, rounds: int) -> tuple[Sitting, Outlook]:
    rules, steps = wishes.rules, tuple(range(-30, 30))
    indices, bets = indices_of(rules, wishes.counted_by), (rules.min_bet,) * (len(steps) + 1)
    sitting = Sitting(rules, basic_chart(rules), indices, steps, bets)
    play, batch, _is_fast = simulator(sitting, 1)
    results = sum((play(range(start, start + batch)) for start in range(0, rounds, batch)), Results())
    return sitting, outlook_of(wishes, (steps[0] - 1, *steps), results)


def edges(
    rules: Rules, trues: Iterable[int], rounds: int, shoes: int
) -> Iterator[tuple[int, Figure, Figure]]:
    """Yield each count, the plan's house edge at it, and the solver's mean edge for shoes met at that count.

    The solver never insures, so the table should offer no insurance.
    """
    sitting, outlook = planned(Wishes(rules, find_count(), rules.bankroll), rounds)
    rng = np.random.default_rng(2)
    dealt = Shoes(rules, find_count(), 2000, rng)
    met = [(starts, played.steps) for starts, played in to_the_cut_card(Tables(sitting), dealt)]
    places, steps = map(np.concatenate, zip(*met, strict=True))
    rows = {row.true_count: row for row in outlook.rows}
    for true in trues:
        sample = rng.choice(places[steps == sitting.steps.index(true) + 1], shoes)
        seen = ([card.rank for card in dealt.real(int(place)).discards] for place in sample)
        exact = [house_edge(rules, ranks).optimal_percent for ranks in seen]
        simulated = Figure(-100 * rows[true].gain, 100 * rows[true].error)
        yield true, simulated, Figure(fmean(exact), stdev(exact) / sqrt(shoes))


def ruin(wishes: Wishes, rounds: int, players: int) -> tuple[Figure, Figure]:
    """Return the plan's risk of ruin, and the share of players who go broke on it, shoe after shoe."""
    sitting, outlook = planned(wishes, rounds)
    tables = Tables(
        Sitting.by_ramp(wishes.rules, basic_chart(wishes.rules), sitting.indices, outlook.plan.ramp)
    )
    rng, start = np.random.default_rng(3), wishes.bankroll * CHIP
    chips, broke = np.full(players, start), 0
    while len(chips):
        each = -(-_SHOES // len(chips))  # Each player who is left plays this many shoes in a row.
        nets, dips = (found.reshape(each, -1) for found in _whole_shoes(tables, each * len(chips), rng))
        after = chips + nets.cumsum(axis=0)
        is_broke = (after - nets + dips).min(axis=0) <= 0
        broke += int(is_broke.sum())
        chips = after[-1][~is_broke & (after[-1] < _SAFE * start)]
    share = broke / players
    return outlook.prospects.risk_of_ruin(wishes.bankroll), Figure(share, sqrt(share * (1 - share) / players))


def _whole_shoes(tables: Tables, width: int, rng: np.random.Generator) -> tuple[Ints, Ints]:
    """Return each shoe's net, and the lowest that its net was after any round."""
    shoes = Shoes(tables.sitting.rules, tables.sitting.indices.counted_by, width, rng)
    nets, dips = np.zeros((2, width), np.intp)
    for starts, played in to_the_cut_card(tables, shoes):
        nets[starts % width] += played.nets
        np.minimum(dips, nets, out=dips)
    return nets, dips


def main() -> None:
    for true, plan, exact in edges(Rules(insurance=False), range(-4, 7, 2), 40_000_000, 10):
        print(
            f"{true:+d}: plan {plan.value:+.2f} ± {plan.error:.2f},",
            f"solver {exact.value:+.2f} ± {exact.error:.2f}",
        )
    plan, played = ruin(Wishes(built_in()["downtown"], find_count(), 1000), 30_000_000, 2000)
    print(f"Ruin: plan {plan.value:.1%} ± {plan.error:.1%}, played {played.value:.1%} ± {played.error:.1%}")


if __name__ == "__main__":
    main()
