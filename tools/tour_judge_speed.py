"""Times the Tour's judge on usual rounds, and on the builds and hands that are hardest for it."""

import argparse
import random
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from math import ceil
from statistics import mean
from typing import TypeVar

from game.modes.tour.plan import load_plan
from game.odds.chart_and_edge import book_move
from game.odds.setup import set_up
from game.odds.tour.advice import advise_tour
from game.odds.tour.edge import solve_build
from game.odds.tour.reasons import find_reason
from game.rules import CHIP, Bet, Move, Position, Shoe
from game.rules.tour.build import TOP_LEVEL, Build
from game.rules.tour.charms.vocabulary import Held
from game.rules.tour.items import Item, Kind, build_with, why_useless
from game.rules.tour.judge import ORDINARY
from game.rules.tour.opponents import Opponent
from game.rules.tour.plan import MOST_SLOTS, VALUES, Plan
from game.rules.tour.question import Question
from game.rules.tour.round import TourRound
from game.rules.tour.run import Place, Run
from game.rules.tour.setup import everything_unlocked
from game.rules.tour.without import tables_without
from game.rules.tricks import Trick

_SLOW_CHARMS = "candelabra", "crowbar", "slot-lever", "accordion", "absinthe", "x-ray-specs"
# These give the judge most to solve: resplits, late doubles, two sets of rows, and takes that all differ.
_SLOWEST_BUILD = "candelabra", "crowbar", "tightrope", "wand", "coupon", "accordion", "free-lunch"
_ROUNDS = 50  # For each usual build. The last is a last minute, which a run has less often than that.
_RUNS_A_LONG_JOB = 10
_Answer = TypeVar("_Answer")
Times = dict[str, list[tuple[float, str]]]  # For each kind of job, the seconds and the case.


def nasty_build(plan: Plan, rng: random.Random) -> Build:
    """Seven charms, much gilding, and often a shoe of small cards, which a round can empty."""
    wanted = [*rng.sample(_SLOW_CHARMS, rng.randrange(4)), *rng.sample(list(plan.charms), MOST_SLOTS)]
    charms = tuple(Held(charm, 50, level=rng.randint(1, TOP_LEVEL)) for charm in dict.fromkeys(wanted))
    gilding = tuple(rng.choice([0, 0, 1, 2, 5]) for _ in VALUES)
    build = Build(gilding=gilding, charms=charms[:MOST_SLOTS], slots=MOST_SLOTS)
    for _ in range(rng.choice([0, 10, 30, 60])):
        work = Item(rng.choice([Kind.TURN, Kind.BURN]), rng.choice("56789TTT"), rng.choice("A234"))
        work = work if work.kind is Kind.TURN else work._replace(into="")
        build = build if why_useless(plan, build, work) else build_with(plan, build, work)
    return build


def seven_charms(plan: Plan, names: Sequence[str], rng: random.Random) -> Build:
    """Seven of these charms in any order, at any level and store, with some gilding."""
    charms = tuple(
        Held(name, 50, rng.randint(0, plan.charms[name].most), level=rng.randint(1, TOP_LEVEL))
        for name in rng.sample(names, MOST_SLOTS)
    )
    return Build(gilding=tuple(rng.choice([0, 0, 0, 1, 2]) for _ in VALUES), charms=charms, slots=MOST_SLOTS)


def seated(plan: Plan, build: Build, rng: random.Random) -> Run:
    """Any guest, under any dealer's rule."""
    setup = everything_unlocked(plan, rng.randrange(100), rng.randint(1, len(plan.tiers)))
    run = Run.new(plan, setup._replace(guest=rng.choice(list(plan.guests))))
    dealer = rng.choice(list(plan.dealers.values()))
    run.place, run.opponent = Place.TABLE, Opponent(dealer.id, (rng.choice(list(dealer.rules)),))
    run.build = build
    return run


def time_usual_rounds(run: Run, rng: random.Random, case: str) -> list[tuple[float, str]]:
    """Deal rounds from one shoe, and play them as the judge says, against banks of any size."""
    rules, spent = run.rules, list[tuple[float, str]]()
    shoe = Shoe(rules, rng)
    for number in range(_ROUNDS):
        if len(shoe.cards) < shoe.size / 2:
            shoe = Shoe(rules, rng)
        played = TourRound(rules, [Bet(rules.min_bet)], 10**4 * CHIP, shoe, run.terms)
        enough = rng.choice([2, 5, 20, 100]) * rules.min_bet
        while played.legal_moves:
            question = Question.of(Position.of(played, shoe), played, enough * (number == _ROUNDS - 1))
            ruling = partial(advise_tour, question._replace(enough=enough))
            played.play(_timed(ruling, spent, _named(case, question)).best)
        shoe.discard(played.cards)
    return spent


def _named(case: str, question: Question) -> str:
    return f"{case}, {question.position.player} against {question.position.dealer}"


def _percentile(timed: list[tuple[float, str]]) -> float:
    return sorted(timed)[ceil(0.99 * len(timed)) - 1][0]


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
        hand = _named(case, question)
        kind = "nasty last minute" if needed else "nasty ruling"
        advice = _timed(partial(advise_tour, question), times[kind], hand)
        why = partial(find_reason, question, advice, advice.rival(None), tables_without(run))
        _timed(why, times["nasty reason"], hand)
        played.play(Move.SPLIT if Move.SPLIT in played.legal_moves else advice.best)


def _timed(job: Callable[[], _Answer], times: list[tuple[float, str]], case: str) -> _Answer:
    started = time.process_time()
    answer = job()
    times.append((time.process_time() - started, case))
    return answer


def judge(args: argparse.Namespace) -> None:
    """CPU time for advice, a reason and the bar's edge. Each of the runs is a usual build and a nasty one."""
    plan, times = load_plan(), defaultdict[str, list[tuple[float, str]]](list)
    for up in VALUES:  # The game solves each column of the book once, when it is first needed.
        _timed(partial(book_move, set_up(ORDINARY, "T6", up)), times["book's column"], f"against {up}")
    for number in range(args.runs):
        rng, case = random.Random(f"{args.seed}/{number}"), f"build {number}"
        spent = time_usual_rounds(seated(plan, seven_charms(plan, [*plan.charms], rng), rng), rng, case)
        times["usual ruling"] += spent
        times["a build's 99%"].append((_percentile(spent), case))
        run = seated(plan, nasty_build(plan, rng), rng)
        time_round(run, rng, times, case)
        if number % _RUNS_A_LONG_JOB == 0:
            slowest = seated(plan, seven_charms(plan, _SLOWEST_BUILD, rng), rng)
            times["slowest build"] += time_usual_rounds(slowest, rng, case)
            _timed(partial(solve_build, *run.plain_table(run.build)), times["nasty edge"], case)
    for job, timed in times.items():
        average, (longest, case) = mean(seconds for seconds, _case in timed), max(timed)
        print(
            f"{job:18} {len(timed):6} times, mean {1000 * average:.1f} ms, "
            f"99% within {1000 * _percentile(timed):.1f} ms, longest {1000 * longest:.1f} ms ({case})"
        )
