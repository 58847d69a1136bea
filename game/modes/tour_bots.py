"""Bots that play whole runs of the Tour, through its real rules and with nothing saved."""

import random
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from statistics import median
from typing import NamedTuple

from game.analysis.simulation import mimic_dealer
from game.modes.tour import load_plan
from game.odds import Chart, basic_chart, chart_cell, move_values, play_key
from game.rules import CHIP, Bet, Move, Position, Round, Rules, Shoe
from game.rules.position import Advice
from game.rules.table import Ending
from game.rules.tour import Judged, Run, sensible_bet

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


class Player(NamedTuple):
    bot: Bot
    betting: Betting
    advise: Adviser

    def play_run(self, tier: int, seed: str) -> Result:
        """Perks are picked at random. The same seed deals every player the same shoes and offers."""
        rng = random.Random(seed)
        run = Run.new(load_plan(), tier, rng)
        picks = [rng.random() for _ in run.floors]
        bankroll = self.play_floor(run, run.rules.bankroll * CHIP, seed)
        while run.offer:
            bankroll += run.choose_perk(int(picks.pop() * len(run.offer)))
            bankroll = self.play_floor(run, bankroll, seed)
        assert run.ending
        rounds = (run.floor_number - 1) * run.plan.rounds + run.rounds_played
        return Result(run.ending, run.floor_number, run.score, rounds)

    def play_floor(self, run: Run, bankroll: int, seed: str) -> int:
        """Gives the bankroll that is left."""
        shoe = Shoe(run.rules, random.Random(f"{seed}/shoe {run.floor_number}"))
        whims = random.Random(f"{seed}/bot {run.floor_number}")
        while run.rounds_left and not run.ending:
            if shoe.needs_shuffle:
                shoe.shuffle()
            played = Round(run.rules, [Bet(self.betting(run, bankroll))], bankroll, shoe)
            moves = []
            while not played.result:
                position = Position.of(played, shoe)
                advice = self.advise(position)
                verdict = advice.judge(self.bot(played, advice, whims), played.hand.stake)
                moves.append(Judged(position.player, position.dealer, verdict))
                played.play(verdict.move)
            run.book(played, moves)
            shoe.discard(played.cards)
            bankroll = played.result.bankroll
        return bankroll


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
