"""The scenes that cost most to draw, for the benchmark and the pictures. Each is a real, stacked round."""

import random
from collections.abc import Sequence

from game.modes.casino import Casino
from game.modes.game import Game
from game.modes.tour import Tour, start
from game.rules import Bet, Move, parse_cards
from game.rules.tour.build import Build
from game.rules.tour.charms.vocabulary import Held
from game.rules.tour.multiplier import CHOICES_A_BRILLIANT
from game.rules.tricks import Trick
from game.screens.navigator import Navigator
from game.screens.pilot import Pilot
from game.screens.table_screen import TableScreen
from game.states.context import Exits
from game.tables.catalogue import built_in

_SPLIT, _HIT, _STAND, _DOUBLE = Move.SPLIT, Move.HIT, Move.STAND, Move.DOUBLE
_CHARMS = "lucky-seven", "horseshoe", "ladder", "bullseye", "cherries"
_BOSS_CHARMS = "lucky-seven", "horseshoe", "jackpot-bell", "looking-glass", "cherries", "domino"
_BOSS_TABLE = 5  # With the floors in order, its last rule leaves the sleeve, charms and gilding in play.


def sit(navigator: Navigator, game: Game, bets: Sequence[Bet], cards: str, moves: Sequence[Move]) -> Pilot:
    game.last_bets = tuple(bets)
    game.shoe.stack(parse_cards(cards))
    table = TableScreen(navigator, game, Exits(lambda ended: ended, navigator.quit), lambda table: None)
    navigator.show(table)
    return Pilot(table, moves, thinks=0.31)


def twelve_hands(navigator: Navigator, rng: random.Random) -> Pilot:
    """Set up three spots that split to four hands each. One hand draws to eleven cards."""
    game = Casino("strip", built_in()["strip"], navigator.store, navigator.coach, rng)
    deal = "2S 8H KS 6D 2H 8D QH TC"
    draws = "2D 2C AS AH AD AC 6S AS AH AD AC 2S  9H KD JS 9S  8S 8C 3D QC KH JD 9D  JC KC QD AH 9C TH  8C"
    moves = [_SPLIT] * 3 + [_HIT] * 9 + [_STAND, _DOUBLE, _STAND, _STAND]
    moves += [_SPLIT] * 3 + [_DOUBLE] + [_STAND] * 3 + [_SPLIT] * 3 + [_STAND] * 3
    return sit(navigator, game, [Bet(25, 5, 5)] * 3, f"{deal} {draws}", moves)


def jackpot(navigator: Navigator, rng: random.Random) -> Pilot:
    game = Casino("downtown", built_in()["downtown"], navigator.store, navigator.coach, rng)
    return sit(navigator, game, [Bet(100, 25, 25)] * 3, "AS QH KD QH KS QH KC 9C", [_STAND] * 2)


def _seated_run(navigator: Navigator, rng: random.Random, table: int, held: Sequence[str]) -> Tour:
    """Make a run with these charms, gilded 7s and two tricks, and open the table's first door."""
    tour = start.new_run(navigator.store, navigator.coach, rng)
    run = tour.run
    charms = tuple(Held(charm, paid) for paid, charm in enumerate(held))
    run.build = Build(charms=charms, slots=max(len(charms), Build().slots)).with_cards({"7": 3}).gilded("7")
    run.table, run.chips, run.score = table, 3 * run.chips, round(sum(run.plan.banks[:table]))
    run.free_mistakes = 0
    run.pockets = [Trick.LOOK_NEXT, Trick.SWAP]
    tour.open_door(0)
    return tour


def tour_at_table(navigator: Navigator, rng: random.Random, table: int = 2) -> Tour:
    """Make a run with five charms, seated at a dealer who has no rule."""
    tour = _seated_run(navigator, rng, table, _CHARMS)
    run = tour.run
    assert run.opponent
    run.opponent = run.opponent._replace(rules=("",))
    _set_table(tour)
    return tour


def _set_table(tour: Tour) -> None:
    tour.rules, tour.bankroll = tour.run.rules, tour.run.chips
    tour.shuffle()


def tour_scoring(navigator: Navigator, rng: random.Random) -> Pilot:
    """Set up a Brilliant swap and a hit to three 7s. They fire five charms and break a floor's last bank."""
    return _three_sevens(navigator, tour_at_table(navigator, rng, table=3))


def tour_boss(navigator: Navigator, rng: random.Random) -> Pilot:
    """Set up the hand of `tour_scoring` at a boss's last bank, just before midnight. Six charms fire."""
    tour = _seated_run(navigator, rng, _BOSS_TABLE, _BOSS_CHARMS)
    run = tour.run
    run.floors = tuple(sorted(run.floors))
    run.opponent, run.phase = run.boss, len(run.boss.rules) - 1
    run.minutes = 3
    run.bank = run.full_bank = run.bank_of(run.opponent, run.table, run.phase)
    _set_table(tour)
    return _three_sevens(navigator, tour)


def _three_sevens(navigator: Navigator, tour: Tour) -> Pilot:
    tour.run.multiplier, tour.run.journal.choices = 24, CHOICES_A_BRILLIANT
    return sit(navigator, tour, (), "7S TH 2H QC 7H 7D", [Move.SWAP_SECOND, _HIT])
