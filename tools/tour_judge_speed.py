"""Times the Tour's judge on the builds and hands that are hardest for it."""

import argparse
import random
import time
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from statistics import median
from typing import TypeVar

from game.modes.tour.plan import load_plan
from game.odds.tour.advice import advise_tour
from game.odds.tour.edge import solve_build
from game.odds.tour.reasons import find_reason
from game.rules import CHIP, Bet, Move, Position, Shoe
from game.rules.tour.build import TOP_LEVEL, Build
from game.rules.tour.charms.vocabulary import Held
from game.rules.tour.items import Item, Kind, build_with, why_useless
from game.rules.tour.opponents import Opponent
from game.rules.tour.plan import MOST_SLOTS, VALUES, Plan
from game.rules.tour.question import Question
from game.rules.tour.round import TourRound
from game.rules.tour.run import Place, Run
from game.rules.tour.setup import everything_unlocked
from game.rules.tricks import Trick

_SLOW_CHARMS = "candelabra", "crowbar", "slot-lever", "accordion", "absinthe", "x-ray-specs"
_Answer = TypeVar("_Answer")
Times = dict[str, list[tuple[float, str]]]  # For each kind of job, the seconds and the case.


def nasty_build(plan: Plan, rng: random.Random) -> Build:
    """Six charms, much gilding, and often a shoe of small cards, which a round can empty."""
    wanted = [*rng.sample(_SLOW_CHARMS, rng.randrange(4)), *rng.sample(list(plan.charms), MOST_SLOTS)]
    charms = tuple(Held(charm, 50, level=rng.randint(1, TOP_LEVEL)) for charm in dict.fromkeys(wanted))
    gilding = tuple(rng.choice([0, 0, 1, 2, 5]) for _ in VALUES)
    build = Build(gilding=gilding, charms=charms[:MOST_SLOTS], slots=MOST_SLOTS)
    for _ in range(rng.choice([0, 10, 30, 60])):
        work = Item(rng.choice([Kind.TURN, Kind.BURN]), rng.choice("56789TTT"), rng.choice("A234"))
        work = work if work.kind is Kind.TURN else work._replace(into="")
        build = build if why_useless(plan, build, work) else build_with(plan, build, work)
    return build


def nasty_run(plan: Plan, rng: random.Random) -> Run:
    run = Run.new(plan, everything_unlocked(plan, rng.randrange(100), 1))
    dealer = rng.choice(list(plan.dealers.values()))
    run.place, run.opponent = Place.TABLE, Opponent(dealer.id, (rng.choice(list(dealer.rules)),))
    run.build = nasty_build(plan, rng)
    return run


def deal_pair(run: Run, rng: random.Random) -> tuple[TourRound, Shoe]:
    """A low pair, from a shoe that is fresh or dealt down to the cut card."""
    shoe = Shoe(run.rules, rng)
    shoe.discard([shoe.draw() for _ in range(rng.choice([0, (shoe.size - 1) // 2]))])
    pairs = [rank for rank in "A2347" if sum(card.rank == rank for card in shoe.cards) > 1]
    if pairs:
        rank = rng.choice(pairs)
        pair = [card for card in shoe.cards if card.rank == rank][:2]
        shoe.stack([pair[0], next(card for card in shoe.cards if card not in pair), pair[1]])
    return TourRound(run.rules, [Bet(run.rules.min_bet)], 10**4 * CHIP, shoe, run.terms), shoe


def time_round(run: Run, rng: random.Random, times: Times, case: str) -> None:
    """It splits whenever it can. Half of the rounds must break the bank, and some have cards seen."""
    played, shoe = deal_pair(run, rng)
    needed = rng.choice([0, 0, 0, 3, 20, 100]) * run.rules.min_bet
    while played.legal_moves:
        for trick in Trick.LOOK_NEXT, Trick.LOOK_HOLE:
            if rng.random() < 0.25 and not played.trick_refusal(trick):
                played.use(trick)
        question = Question.of(Position.of(played, shoe), played, needed)
        hand = f"{case}, {question.position.player} against {question.position.dealer}"
        advice = _timed(partial(advise_tour, question), times["last minute" if needed else "ruling"], hand)
        why = partial(find_reason, question, advice, advice.rival(None), run.tables_without)
        _timed(why, times["reason"], hand)
        played.play(Move.SPLIT if Move.SPLIT in played.legal_moves else advice.best)


def _timed(job: Callable[[], _Answer], times: list[tuple[float, str]], case: str) -> _Answer:
    started = time.process_time()
    answer = job()
    times.append((time.process_time() - started, case))
    return answer


def judge(args: argparse.Namespace) -> None:
    """CPU time for advice, a reason and the bar's edge. Each of the runs is one build and one round."""
    plan, times = load_plan(), defaultdict[str, list[tuple[float, str]]](list)
    for number in range(args.runs):
        rng, case = random.Random(f"{args.seed}/{number}"), f"build {number}"
        run = nasty_run(plan, rng)
        time_round(run, rng, times, case)
        _timed(partial(solve_build, run.build.rules(plan), run.build.terms(plan)), times["edge"], case)
    for job, timed in times.items():
        middle, (longest, case) = median(seconds for seconds, _case in timed), max(timed)
        print(f"{job:12} {len(timed):5} times, median {middle:.3f} s, longest {longest:.3f} s ({case})")
