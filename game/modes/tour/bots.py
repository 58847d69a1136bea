"""Bots that play whole runs of the Tour: the game that the window plays, with nothing saved."""

import random
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import replace
from functools import cache
from statistics import median
from typing import NamedTuple

from game.analysis.coach import Coach
from game.analysis.simulation import mimic_dealer
from game.modes.tour.game import Tour, load_plan
from game.odds import Chart, basic_chart, chart_cell, move_values, play_key
from game.rules import CHIP, Bet, Move, Position, Round, Rules
from game.rules.position import Advice
from game.rules.table import Ending
from game.rules.tour import Run, sensible_bet
from game.store import Store

Bot = Callable[[Round, Advice, random.Random], Move]
Betting = Callable[[Run, int], int]  # from a bankroll in hundredths to a bet in chips
Adviser = Callable[[Position], Advice]

# Floors and perks make more tables than the odds keep in their own cache.
_charts: dict[str, Chart] = {}


@cache
def kind_of_table(rules: Rules) -> str:
    """Equal for tables that are played alike. What a blackjack pays changes no choice."""
    return play_key(replace(rules, blackjack_pays=Rules.blackjack_pays))


def exact_advice(position: Position) -> Advice:
    """The coach's values and chart move, without the chances of a bust, which no bot reads."""
    table = kind_of_table(position.rules)
    if table not in _charts:
        _charts[table] = basic_chart(position.rules)
    return Advice(move_values(position), _charts[table].move(chart_cell(position), position.moves), 0, 0)


BOTS: dict[str, Bot] = {
    "perfect": lambda played, advice, rng: advice.best,
    "basic": lambda played, advice, rng: advice.book,
    "dealer": lambda played, advice, rng: mimic_dealer(played),
    "random": lambda played, advice, rng: rng.choice(played.legal_moves),
}
BETTINGS: dict[str, Betting] = {
    "sensible": sensible_bet,
    "minimum": lambda run, bankroll: run.rules.min_bet,
    "maximum": lambda run, bankroll: min(run.rules.max_bet, bankroll // CHIP),
}


class Result(NamedTuple):
    ending: Ending
    floor: int  # where it ended
    score: int
    rounds: int


class _BotsCoach(Coach):
    def __init__(self, adviser: Adviser) -> None:
        super().__init__(inline=True)
        self._adviser = adviser

    def advise(self, position: Position) -> Future[Advice]:
        return self._worker.submit(lambda: self._adviser(position))


class Player(NamedTuple):
    bot: Bot
    betting: Betting
    advise: Adviser

    def play_run(self, tier: int, seed: str) -> Result:
        """Perks are picked at random. The same seed deals every player the same shoes and offers."""
        rng = random.Random(seed)
        tour = self.sit(Run.new(load_plan(), tier, rng))
        picks = [rng.random() for _ in tour.run.floors]
        self.play_floor(tour, seed)
        while tour.run.offer:
            tour.choose_perk(int(picks.pop() * len(tour.run.offer)))
            self.play_floor(tour, seed)
        assert tour.ending
        return Result(tour.ending, tour.run.floor_number, tour.run.score, tour.tally.rounds)

    def sit(self, run: Run) -> Tour:
        tour = Tour(Tour.mode, run, Store(), _BotsCoach(self.advise), random.Random(0))
        tour.recorded = False
        return tour

    def play_floor(self, tour: Tour, seed: str) -> None:
        """Each floor's shoes have their own seed, so that how one floor went does not change the next."""
        run = tour.run
        tour.shoe.rng = random.Random(f"{seed}/shoe {run.floor_number}")
        tour.shuffle()
        whims = random.Random(f"{seed}/bot {run.floor_number}")
        while run.rounds_left and not tour.ending:
            tour.deal([Bet(self.betting(run, tour.bankroll))])
            while tour.round and tour.advice:
                tour.play(self.bot(tour.round, tour.advice.result(), whims))
            tour.close_round()


def play_runs(bot: str, betting: str, tier: int, seed: int, batch: range) -> list[Result]:
    """The runs with these numbers. They depend on nothing but the arguments."""
    player = Player(BOTS[bot], BETTINGS[betting], exact_advice)
    return [player.play_run(tier, f"{seed}/{number}") for number in batch]


class RunFigures(NamedTuple):
    runs: int
    clear_rate: float
    broke_rate: float
    median_score: float
    median_rounds: float
    floor_rates: tuple[float, ...]  # the share of runs that got past each floor


def summarise(results: Sequence[Result]) -> RunFigures:
    runs = len(results)
    passed = [result.floor - (result.ending is not Ending.CLEARED) for result in results]
    floors = range(1, len(load_plan().floors) + 1)
    rates = tuple(sum(count >= floor for count in passed) / runs for floor in floors)
    return RunFigures(
        runs,
        rates[-1],
        sum(result.ending is Ending.BROKE for result in results) / runs,
        median(result.score for result in results),
        median(result.rounds for result in results),
        rates,
    )
