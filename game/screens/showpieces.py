"""The heaviest scenes, each a real round on a stacked shoe, for the benchmark and the pictures."""

import random
from collections.abc import Sequence

from game.modes.casino import Casino
from game.modes.game import Game
from game.modes.tour import start
from game.rules import Bet, Move, parse_cards
from game.screens.navigator import Navigator
from game.screens.pilot import Pilot
from game.screens.table import TableScreen
from game.states.context import Exits
from game.tables.catalogue import built_in

_SPLIT, _HIT, _STAND, _DOUBLE = Move.SPLIT, Move.HIT, Move.STAND, Move.DOUBLE


def _play(navigator: Navigator, game: Game, bets: Sequence[Bet], cards: str, moves: Sequence[Move]) -> Pilot:
    game.last_bets = tuple(bets)
    game.shoe.stack(parse_cards(cards))
    table = TableScreen(navigator, game, Exits(lambda ended: ended, navigator.quit), lambda table: None)
    navigator.show(table)
    return Pilot(table, moves, thinks=0.31)


def twelve_hands(navigator: Navigator, rng: random.Random) -> Pilot:
    """Three spots split to four hands each, one of which draws to eleven cards."""
    game = Casino("strip", built_in()["strip"], navigator.store, navigator.coach, rng)
    deal = "2S 8H KS 6D 2H 8D QH TC"
    draws = "2D 2C AS AH AD AC 6S AS AH AD AC 2S  9H KD JS 9S  8S 8C 3D QC KH JD 9D  JC KC QD AH 9C TH  8C"
    moves = [_SPLIT] * 3 + [_HIT] * 9 + [_STAND, _DOUBLE, _STAND, _STAND]
    moves += [_SPLIT] * 3 + [_DOUBLE] + [_STAND] * 3 + [_SPLIT] * 3 + [_STAND] * 3
    return _play(navigator, game, [Bet(25, 5, 5)] * 3, f"{deal} {draws}", moves)


def jackpot(navigator: Navigator, rng: random.Random) -> Pilot:
    game = Casino("downtown", built_in()["downtown"], navigator.store, navigator.coach, rng)
    return _play(navigator, game, [Bet(100, 25, 25)] * 3, "AS QH KD QH KS QH KC 9C", [_STAND] * 2)


def tour_scoring(navigator: Navigator, rng: random.Random) -> Pilot:
    """A won double, at the highest multiplier."""
    tour = start.new_run(navigator.store, navigator.coach, rng)
    tour.open_door(0)
    return _play(navigator, tour, [Bet(tour.rules.max_bet)], "6S 5H 5D KC QH 9D", [_DOUBLE])
