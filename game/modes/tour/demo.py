"""The attract loop's game: three chosen hands, of which the last breaks the bank."""

import random
from typing import NamedTuple

from game.analysis.coach import Coach
from game.modes.tour.game import Origin, Tour
from game.modes.tour.plan import load_plan
from game.rules import CHIP, Bet, Move, Shoe, parse_cards
from game.rules.tour.betting import sensible_bet
from game.rules.tour.build import Held
from game.rules.tour.offers import Opponent
from game.rules.tour.plan import Plan
from game.rules.tour.run import Place, Run
from game.rules.tour.scoring import taken_by
from game.rules.tour.setup import Setup
from game.rules.tricks import TrickRound
from game.store import Store


class _Hand(NamedTuple):
    cards: str  # as they leave the shoe
    moves: tuple[Move, ...]


_HANDS = (
    _Hand("AS 9D KH 8C", ()),
    _Hand("6H 6C 5S TD KS QC", (Move.DOUBLE,)),
    _Hand("7H TS 7D KC 7S", (Move.DOUBLE,)),
)
CARDS = [card for hand in _HANDS for card in parse_cards(hand.cards)]
MOVES = [move for hand in _HANDS for move in hand.moves]
_CHARMS = "top-hat", "dice", "boxing-glove", "lucky-seven", "jackpot-bell"
_TABLE, _MULTIPLIER = 3, 4.0  # the second floor's boss, well into the game
_BETS_IN_HAND = 200  # lowest ones: enough that every hand is played for the highest bet


def demo_tour(coach: Coach) -> Tour:
    """On a store of its own, so that no meter or score is touched."""
    tour = Tour(Tour.mode, demo_run(load_plan()), Store(), coach, Origin.REPLAY)
    tour.shoe.stack(CARDS)
    return tour


def demo_run(plan: Plan) -> Run:
    """Its bank is worked out from the hands, so that the last one breaks it however the Tour is tuned."""
    run = Run.new(plan, Setup(21, next(iter(plan.guests))))
    run.build = run.build._replace(charms=tuple(Held(name, 0) for name in _CHARMS if name in plan.charms))
    run.place, run.table, run.multiplier = Place.TABLE, _TABLE, _MULTIPLIER
    run.opponent = Opponent(run.floor.boss, "")
    run.chips = _BETS_IN_HAND * run.floor.min_bet * CHIP
    run.bank = run.full_bank = sum(taken_by(_net(run, hand), _MULTIPLIER) for hand in _HANDS)
    return run


def _net(run: Run, hand: _Hand) -> int:
    shoe = Shoe(run.rules, random.Random(0))
    shoe.stack(parse_cards(hand.cards))
    played = TrickRound(run.rules, [Bet(sensible_bet(run))], run.chips, shoe)
    for move in hand.moves:
        played.play(move)
    assert played.result
    return played.result.net
