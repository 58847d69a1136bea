"""Bots that play whole runs of the Tour: the game that the window plays, with nothing saved."""

import random
from collections.abc import Callable
from typing import NamedTuple

from game.analysis.bots import mimic_dealer
from game.analysis.coach import Coach
from game.modes.tour.figures import RoundCounts, RunResult
from game.modes.tour.game import Tour
from game.modes.tour.plan import load_plan
from game.modes.tour.shopping import SHOPPINGS, Shopping, choose_door
from game.odds.tour.advice import values_of_moves
from game.rules import CHIP, Bet, Move
from game.rules.cards import RANKS
from game.rules.tour import setup
from game.rules.tour.betting import sensible_bet
from game.rules.tour.judge import TourAdvice
from game.rules.tour.run import Place, Run
from game.rules.tour.setup import SEEDS
from game.rules.tricks import Trick
from game.store import Store

Bot = Callable[[Tour, TourAdvice, random.Random], Move]
Betting = Callable[[Run], int]  # in chips
_BLUR = 0.15  # `casual` misjudges each move with this standard deviation, as a share of the hand's worth.


def _perfect(tour: Tour, advice: TourAdvice, rng: random.Random) -> Move:
    return advice.best


def _casual(tour: Tour, advice: TourAdvice, rng: random.Random) -> Move:
    return max(advice.values, key=lambda move: rng.gauss(advice.values[move], _BLUR * advice.worth))


def _basic(tour: Tour, advice: TourAdvice, rng: random.Random) -> Move:
    """Choose the build's best move without remembering the cards of earlier rounds."""
    assert tour.question
    position = tour.question.position
    seen = position.player + position.dealer + tour.question.sleeve
    unseen = tuple(
        max(n - seen.count(rank), 0) for rank, n in zip(RANKS, position.rules.rank_counts, strict=True)
    )
    values = values_of_moves(
        tour.question._replace(position=position._replace(unseen=unseen), hole="", next_card="")
    )
    return max(values, key=values.__getitem__)


def _dealer(tour: Tour, advice: TourAdvice, rng: random.Random) -> Move:
    assert tour.round
    return move if (move := mimic_dealer(tour.round)) in advice.values else Move.HIT


def _lowest_bet(run: Run) -> int:
    return run.limits[0]


def _highest_bet(run: Run) -> int:
    return min(run.limits[1], run.chips // CHIP)


BOTS: dict[str, Bot] = {
    "perfect": _perfect,
    "casual": _casual,
    "book": lambda tour, advice, rng: advice.book,
    "basic": _basic,
    "dealer": _dealer,
    "random": lambda tour, advice, rng: rng.choice(list(advice.values)),
}
BETTINGS: dict[str, Betting] = {"sensible": sensible_bet, "minimum": _lowest_bet, "maximum": _highest_bet}


def _trick_to_use(tour: Tour, advice: TourAdvice) -> Trick | None:
    """Pick Stopwatch when late, Champagne at a full bank, Swap on a bad hand, others on a close choice."""
    assert tour.round
    wanted = {
        Trick.STOPWATCH: tour.minutes <= 2,
        Trick.CHAMPAGNE: tour.run.bank == tour.run.full_bank,
        Trick.SWAP: advice.values[advice.best] < -0.25,
    }
    usable = (trick for trick in tour.run.pockets if not tour.round.trick_refusal(trick))
    return next((trick for trick in usable if wanted.get(trick, advice.close)), None)


class Player(NamedTuple):
    bot: Bot
    betting: Betting
    shopping: Shopping
    endless: bool = False

    def play_run(self, tier: int, seed: str, guest: str = "", challenge: str = "") -> RunResult:
        """Play one run. The same seed gives every player the same guest, doors, shelves and shuffles."""
        rng = random.Random(seed)
        plan, number = load_plan(), rng.randrange(SEEDS)
        start = (
            setup.challenge(plan, challenge, number)
            if challenge
            else setup.everything_unlocked(plan, number, tier)
        )
        tour = Tour.new(Tour.mode, start._replace(guest=guest or start.guest), Store(), Coach())
        tour.recorded = False
        return self.play_out(tour, rng)

    def play_out(self, tour: Tour, rng: random.Random) -> RunResult:
        run, rounds, build = tour.run, RoundCounts(), None
        while not tour.ending:
            if run.place is Place.SUMMIT:
                build = run.build
            at_table, floor, bank_size = run.place is Place.TABLE, run.floor_number, run.full_bank
            self.step(tour, rng)
            if at_table:
                rounds.add(tour, floor, bank_size)
        charms = tuple(dict.fromkeys((build or run.build).charm_ids))
        return RunResult(
            tour.ending, run.dealers_beaten, run.score, rounds.counts, rounds.minutes_left, charms
        )

    def step(self, tour: Tour, rng: random.Random) -> None:
        """Choose one door, play one round, visit the bar or leave the summit."""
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
            advice = tour.advice.result()
            assert isinstance(advice, TourAdvice)
            if trick := _trick_to_use(tour, advice):
                tour.use(trick)
            else:
                tour.play(self.bot(tour, advice, rng))
        tour.close_round()


def play_runs(
    bot: str,
    betting: str,
    shopping: str,
    endless: bool,
    tier: int,
    seed: int,
    batch: range,
    guest: str = "",
    challenge: str = "",
) -> list[RunResult]:
    """Play the runs numbered in `batch`. The results depend only on the arguments."""
    player = Player(BOTS[bot], BETTINGS[betting], SHOPPINGS[shopping], endless)
    return [player.play_run(tier, f"{seed}/{number}", guest, challenge) for number in batch]
