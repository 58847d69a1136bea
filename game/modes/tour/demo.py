"""The attract loop's game: three chosen hands, of which the last breaks the bank."""

import random
from typing import NamedTuple

from game.analysis.coach import Coach
from game.modes.tour.game import Origin, Tour
from game.modes.tour.plan import load_plan
from game.rules import CHIP, Bet, Move, Shoe, parse_cards
from game.rules.tour.build import Held
from game.rules.tour.opponents import Opponent
from game.rules.tour.plan import USUAL_LOSS, Plan
from game.rules.tour.round import TourRound
from game.rules.tour.run import Place, Run
from game.rules.tour.setup import Setup
from game.store import Store


class _Hand(NamedTuple):
    cards: str  # as they leave the shoe
    moves: tuple[Move, ...]


_HANDS = (
    _Hand("AS 9D 5H 8C KH", (Move.SWAP_SECOND,)),
    _Hand("6H 6C 5S TD 2C KS QC", (Move.DOUBLE,)),
    _Hand("7H TS 9D KC 7D 7S", (Move.SWAP_SECOND, Move.DOUBLE)),
)
CARDS = [card for hand in _HANDS for card in parse_cards(hand.cards)]
MOVES = [move for hand in _HANDS for move in hand.moves]
_CHARMS = "top-hat", "dice", "boxing-glove", "lucky-seven", "jackpot-bell"
_TABLE, _MULTIPLIER = 3, 16  # the second floor's boss, well into the game
_ROUNDS_EXPECTED = 9  # The edge is set so that the highest bet is suggested, and lasts this many rounds.
_BETS_IN_HAND = 200  # The chips, in lowest bets. They let every hand be played for the highest bet.


def demo_tour(coach: Coach) -> Tour:
    """Make the demo's game on a store of its own, so that no meter or score is touched."""
    tour = Tour(Tour.mode, demo_run(load_plan()), Store(), coach, Origin.REPLAY)
    tour.shoe.stack(CARDS)
    return tour


def demo_run(plan: Plan) -> Run:
    """Make the demo's run. Its bank is sized from the hands, so the last breaks it under any tuning."""
    run = Run.new(plan, Setup(21, next(iter(plan.guests))))
    run.build = run.build._replace(charms=tuple(Held(name, 0) for name in _CHARMS if name in plan.charms))
    run.place, run.table, run.multiplier = Place.TABLE, _TABLE, _MULTIPLIER
    run.opponent = Opponent(run.floor.boss, ("",))
    run.chips = _BETS_IN_HAND * run.limits[0] * CHIP
    take = sum(_take(run, hand) for hand in _HANDS)
    run.bank = run.full_bank = take * _MULTIPLIER
    run.table_edge = take / run.limits[1] / _ROUNDS_EXPECTED - USUAL_LOSS
    return run


def _take(run: Run, hand: _Hand) -> int:
    shoe = Shoe(run.rules, random.Random(0))
    shoe.stack(parse_cards(hand.cards))
    played = TourRound(run.rules, [Bet(run.limits[1])], run.chips, shoe, run.terms)
    for move in hand.moves:
        played.play(move)
    return played.take
