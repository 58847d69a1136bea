"""Bots that play whole runs of the Tour: the game that the window plays, with nothing saved."""

import random
from collections import Counter
from collections.abc import Callable, Sequence
from statistics import median
from typing import NamedTuple

from game.analysis.coach import Coach
from game.analysis.simulation import mimic_dealer
from game.modes.tour.game import Tour, load_plan
from game.modes.tour.shopping import SHOPPINGS, Shopping, choose_door
from game.odds import book_move
from game.rules import CHIP, Bet, Move
from game.rules.table import Ending
from game.rules.tour.betting import sensible_bet
from game.rules.tour.judge import Ruling
from game.rules.tour.run import Place, Run
from game.rules.tour.setup import SEEDS, everything_unlocked
from game.rules.tricks import Trick
from game.store import Store

Bot = Callable[[Tour, Ruling, random.Random], Move]
Betting = Callable[[Run], int]  # in chips
_BLUR = 0.15  # of what a hand is worth: the standard deviation by which `casual` misjudges each move
_OFF_BOOK_FROM_FLOOR = 3


def _perfect(tour: Tour, ruling: Ruling, rng: random.Random) -> Move:
    return ruling.best


def _casual(tour: Tour, ruling: Ruling, rng: random.Random) -> Move:
    return max(ruling.values, key=lambda move: rng.gauss(ruling.values[move], _BLUR * ruling.worth))


def _basic(tour: Tour, ruling: Ruling, rng: random.Random) -> Move:
    assert tour.position
    return book_move(tour.position)


def _dealer(tour: Tour, ruling: Ruling, rng: random.Random) -> Move:
    assert tour.round
    return mimic_dealer(tour.round)


BOTS: dict[str, Bot] = {
    "perfect": _perfect,
    "casual": _casual,
    "book": lambda tour, ruling, rng: ruling.book,
    "basic": _basic,
    "dealer": _dealer,
    "random": lambda tour, ruling, rng: rng.choice(list(ruling.values)),
}
BETTINGS: dict[str, Betting] = {
    "sensible": sensible_bet,
    "minimum": lambda run: run.limits(run.opponent, run.table)[0],
    "maximum": lambda run: min(run.limits(run.opponent, run.table)[1], run.chips // CHIP),
}


def _trick_to_use(tour: Tour, ruling: Ruling) -> Trick | None:
    """Adds minutes when few are left, raises the multiplier at once, swaps a bad hand, looks if close."""
    assert tour.round
    best, second = sorted(ruling.values.values(), reverse=True)[:2]
    wanted = {
        Trick.STOPWATCH: tour.minutes <= 2,
        Trick.CHAMPAGNE: tour.run.bank == tour.run.full_bank,
        Trick.SWAP: best < -0.25,
    }
    close = best - second < 0.15 * ruling.worth
    usable = (trick for trick in tour.run.pockets if not tour.round.trick_refusal(trick))
    return next((trick for trick in usable if wanted.get(trick, close)), None)


class Result(NamedTuple):
    ending: Ending
    banks: int  # broken
    score: int
    rounds: int
    late_choices: int  # on the upper floors
    off_book: int  # among those
    charms: tuple[str, ...]  # held when the last boss was beaten, or at the end if that never came


class Player(NamedTuple):
    bot: Bot
    betting: Betting
    shopping: Shopping
    endless: bool = False

    def play_run(self, tier: int, seed: str) -> Result:
        """The same seed gives every player the same guest, doors, shelves and shuffles."""
        rng = random.Random(seed)
        setup = everything_unlocked(load_plan(), rng.randrange(SEEDS), tier)
        tour = Tour.new(Tour.mode, setup, Store(), Coach(inline=True))
        tour.recorded = False
        run, late, build = tour.run, [], None
        while not tour.ending:
            if run.place is Place.SUMMIT:
                build = run.build
            on_upper_floor = run.floor_number >= _OFF_BOOK_FROM_FLOOR and run.place is Place.TABLE
            self.step(tour, rng)
            late += [move.off_book for move in tour.judged_moves] * on_upper_floor
        charms = tuple(held.id for held in (build or run.build).charms)
        return Result(
            tour.ending, run.banks_broken, run.score, tour.tally.rounds, len(late), sum(late), charms
        )

    def step(self, tour: Tour, rng: random.Random) -> None:
        """One door, one round, or one visit to the bar."""
        place = tour.run.place
        if place is Place.TABLE:
            self.play_round(tour, rng)
        elif place is Place.DOORS:
            tour.open_door(choose_door(tour.run))
        elif place is Place.BAR:
            self.shopping(tour, rng)
            tour.leave_bar()
        else:
            tour.leave_summit(go_on=self.endless)

    def play_round(self, tour: Tour, rng: random.Random) -> None:
        tour.deal([Bet(self.betting(tour.run))])
        while tour.advice:
            ruling = tour.advice.result()
            assert isinstance(ruling, Ruling)
            if trick := _trick_to_use(tour, ruling):
                tour.use(trick)
            else:
                tour.play(self.bot(tour, ruling, rng))
        tour.close_round()


def play_runs(
    bot: str, betting: str, shopping: str, endless: bool, tier: int, seed: int, batch: range
) -> list[Result]:
    """The runs with these numbers. They depend on nothing but the arguments."""
    player = Player(BOTS[bot], BETTINGS[betting], SHOPPINGS[shopping], endless)
    return [player.play_run(tier, f"{seed}/{number}") for number in batch]


class RunFigures(NamedTuple):
    runs: int
    clear_rate: float
    broke_rate: float
    median_score: float
    median_rounds: float
    floor_rates: tuple[float, ...]  # the share of runs that got past each floor
    dealer_rates: tuple[float, ...]  # and past each dealer
    p99_score: int
    off_book_share: float
    charms: dict[str, float]  # the share of cleared runs that held each


def summarise(results: Sequence[Result]) -> RunFigures:
    plan, runs = load_plan(), len(results)
    rates = tuple(sum(result.banks > table for result in results) / runs for table in range(len(plan.banks)))
    cleared = [result for result in results if result.banks >= len(plan.banks)]
    held = Counter(charm for result in cleared for charm in result.charms)
    scores = sorted(result.score for result in results)
    return RunFigures(
        runs,
        rates[-1],
        sum(result.ending is Ending.BROKE for result in results) / runs,
        median(scores),
        median(result.rounds for result in results),
        rates[1::2],
        rates,
        scores[-1 - runs // 100],
        sum(result.off_book for result in results) / max(1, sum(result.late_choices for result in results)),
        {charm: held[charm] / max(1, len(cleared)) for charm in plan.charms},
    )
