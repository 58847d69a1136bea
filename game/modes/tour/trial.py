"""Plays a few rounds for the bots, to see what an estimate cannot: stores, shoe work and early sight."""

import random
from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from statistics import mean
from typing import NamedTuple

from game.modes.tour.plan import load_plan
from game.odds.tour.advice import advise_tour, values_of_moves
from game.rules import CHIP, Bet, Position, Rules, Shoe
from game.rules.pays import NO_LIMIT, Span
from game.rules.record import Record
from game.rules.tour.build import PLAIN_TABLE, Build
from game.rules.tour.charms.after import After, Played
from game.rules.tour.charms.slots import Slots
from game.rules.tour.charms.vocabulary import Held
from game.rules.tour.question import Question
from game.rules.tour.round import TourRound
from game.rules.tour.rows import Row
from game.rules.tour.terms import Terms
from game.rules.tricks import Trick

_ROUNDS, _DEALS_SEEN = 144, 120
ROUNDS_A_BANK, ROUNDS_A_DEALER = 6, 12
_ROUNDS_A_BRILLIANT = 6
_USUAL_ROWS = Row(adds=Fraction(1)), Row(cards=Span(3, NO_LIMIT), adds=Fraction(3))
_CHIPS = 1000


class Trial(NamedTuple):
    """What a charm's triggers come to. Each figure is a mean over the rounds."""

    stored: Fraction
    full: float  # The share of rounds in which its store was full.
    shoe: tuple[int, ...]  # The change in each value's count.
    gilding: tuple[int, ...]
    interest: float  # The share of the chips that a round pays.
    value: float  # The chips, at the first bar's prices, that a round adds to what it sells for.


def trial_of(slots: Slots, slot: int, terms: Terms, dealers: int) -> Trial:
    """Try the charm in this slot against so many dealers, with the others that bear on its triggers."""
    table = Terms(
        saves=terms.saves, sleeve=terms.sleeve, stands_from=terms.stands_from, two_hands=terms.two_hands
    )
    company = tuple(
        Held(charm.id, 0, slots.held[slot].stored * (other == slot))
        for other, charm in slots.working.items()
        if other == slot
        or (other < slot and charm.disguises)
        or (other == slot + 1 and (charm.echoes or charm.locks))
        or (abs(other - slot) == 1 and any(trigger.feeds for trigger in charm.on))
    )
    return _trial(slots.held[slot].id, company, table, dealers)


@lru_cache(maxsize=4096)
def _trial(charm: str, company: tuple[Held, ...], table: Terms, dealers: int) -> Trial:
    charms, start, rounds = load_plan().charms, Build(charms=company), _rounds(table)
    builds, gained = [], 0
    for number, played in enumerate(rounds):
        if number % (dealers * ROUNDS_A_DEALER) == 0:
            build = start
        builds.append(build)
        after = After(charms, build, played, chips=_CHIPS)
        build, gained = after.build, gained + after.chips - _CHIPS
    held = [each for build in builds if (each := build.held(charm))]
    shoe, gilding = (
        tuple(round(sum(counts) / len(builds)) - counts[0] for counts in zip(*parts, strict=True))
        for parts in zip(*((build.shoe, build.gilding) for build in builds), strict=True)
    )
    stored = Fraction(round(16 * sum(each.stored for each in held) / len(held)), 16)
    full = sum(each.stored == charms[charm].most for each in held) / len(held)
    value = sum(trigger.gains_value for trigger in charms[charm].on) / ROUNDS_A_DEALER
    return Trial(stored, full, shoe, gilding, gained / _CHIPS / len(rounds), value)


@lru_cache(maxsize=64)
def _rounds(table: Terms) -> list[Played]:
    """Return the trial's rounds. A save changes too few moves for them to be judged anew."""
    rounds = []
    for number, (record, close_calls) in enumerate(_judged(table._replace(saves=())), 1):
        played = record._replace(terms=table).replay()
        assert isinstance(played, TourRound)
        rounds.append(
            played.as_played()._replace(
                close_calls=close_calls,
                brilliants=number % _ROUNDS_A_BRILLIANT == 0,
                broke_bank=number % ROUNDS_A_BANK == 0,
                beat_dealer=number % ROUNDS_A_DEALER == 0,
            )
        )
    return rounds


@lru_cache(maxsize=8)
def _judged(table: Terms) -> list[tuple[Record, int]]:
    """Play rounds with the best moves for a usual build, and count each one's close calls."""
    rounds = []
    for played, shoe in _dealt(PLAIN_TABLE, table._replace(rows=_USUAL_ROWS), _ROUNDS):
        close_calls = 0
        while played.legal_moves:
            advice = advise_tour(Question.of(Position.of(played, shoe), played))
            close_calls += advice.close
            played.play(advice.best)
        rounds.append((Record.of(played), close_calls))
    return rounds


def _dealt(rules: Rules, terms: Terms, rounds: int) -> Iterator[tuple[TourRound, Shoe]]:
    for number in range(rounds):
        shoe = Shoe(rules, random.Random(number))
        yield TourRound(rules, [Bet(rules.min_bet)], _CHIPS * CHIP, shoe, terms), shoe


def gain_of_sight(rules: Rules, terms: Terms, win: int) -> float:
    """Return the bets that the cards shown early add to a round in which a win takes `win` bets."""
    face_up = rules.hole_card == "face-up"
    return _gain_of_sight(face_up, terms.shows_next, win) if face_up or terms.shows_next else 0


@lru_cache(maxsize=8)
def _gain_of_sight(face_up: bool, shows_next: bool, win: int) -> float:
    """Deal some rounds, and see what the best move gains over the one that would be made blind."""
    gains = []
    for played, shoe in _dealt(PLAIN_TABLE, Terms((Row(adds=Fraction(win - 1)),)), _DEALS_SEEN):
        blind = values_of_moves(Question.of(Position.of(played, shoe), played)) if played.legal_moves else {}
        for trick in [Trick.LOOK_HOLE] * face_up + [Trick.LOOK_NEXT] * shows_next if blind else ():
            played.use(trick)
        seen = values_of_moves(Question.of(Position.of(played, shoe), played)) if blind else {}
        gains.append(max(seen.values()) - seen[max(blind, key=blind.__getitem__)] if blind else 0)
    return mean(gains)
