"""The attract loop's Tour. Each one has a new boss, new charms and new cards.

Its first hand or two are chosen to show the game: each is won with the sleeve, the first sets off a chain
of charms and one that copies or follows them, and together they break the boss's first bank. The shoe deals
the rest.
"""

import random
from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from game.analysis.coach import Coach
from game.modes.tour.game import Origin, Tour
from game.rules import CHIP, Bet, Card, Move, Rules, Shoe
from game.rules.events import TakeCounted
from game.rules.hand import SWAPS, Hand
from game.rules.shoe import Stack
from game.rules.tour.build import Build
from game.rules.tour.charms.vocabulary import Charm, Held
from game.rules.tour.plan import SLOTS, Plan
from game.rules.tour.round import TourRound
from game.rules.tour.run import Place, Run
from game.rules.tour.setup import SEEDS, everything_unlocked
from game.store import Store

CHAIN = 3  # This many charms act on the first hand.
_BETS_IN_HAND = 30  # The chips, in highest bets.
_TRIES = 20  # The hands to try in one search, since a boss's rule may deny them all a take.
_SECOND_SHARE = 0.6
_HOSTAGE_EARNED = 10**9  # A boss holds the best earner hostage, so no charm of the chain may pass it.
_MOST_CARDS = 16  # No hand with one swap needs more.
_BLACKJACK = 21
_WEAK, _STRONG, _DOUBLED, _DEALER_WEAK = range(12, 17), (19, 20), 11, "456"
_AFTER_THE_SWAP = (Move.STAND,), (Move.DOUBLE,), ()  # A swap that makes a blackjack ends the hand.


class _Hand(NamedTuple):
    cards: list[Card]  # as they leave the shoe
    moves: tuple[Move, ...]


class _Demo(Tour):
    @property
    def suggested_bet(self) -> int:
        return self.run.limits[1]


def demo_tour(plan: Plan, coach: Coach, rng: random.Random, shown: Collection[str] = ()) -> Tour:
    """Make the demo's game on a store of its own, so that no meter or score is touched.

    It has none of the charms in `shown`, which are those of the demo before it.
    """
    run, first = _chained_run(plan, rng, shown)
    # A second hand must take enough to be needed, or its cards would be left over for the next bank.
    enough = _play(run, first).take * _SECOND_SHARE
    seconds = (hand for hand in islice(_hands(run.rules, rng), _TRIES) if _play(run, hand).take >= enough)
    hands = first, *islice(seconds, 1)
    run.bank = run.full_bank = run.multiplier * sum(_play(run, hand).take for hand in hands)
    tour = _Demo(Tour.mode, run, Store(), coach, Origin.REPLAY)
    tour.shoe.stack([card for hand in hands for card in _used(run, hand)])
    return tour


def _chained_run(plan: Plan, rng: random.Random, shown: Collection[str]) -> tuple[Run, _Hand]:
    """Find a run and a hand on which a chain of its charms acts."""
    while True:
        run = _at_a_boss(plan, rng)
        moves = rng.choice(_AFTER_THE_SWAP)  # Each kind of hand sets off other charms.
        tried = islice((hand for hand in _hands(run.rules, rng) if hand.moves[1:] == moves), _TRIES)
        if not (hand := next((hand for hand in tried if _play(run, hand).take), None)):
            continue
        charms = [charm for charm in plan.charms.values() if charm.id not in shown and _only_pays(charm)]
        rng.shuffle(charms)
        hostages = [Held(charms.pop().id, 0, earned=_HOSTAGE_EARNED) for _each in range(run.rule.hostages)]
        run.build = Build(charms=tuple(hostages), slots=max(SLOTS, len(hostages) + CHAIN + 1))
        chain = list(islice((charm for charm in charms if _acts(run, hand, charm)), CHAIN))
        for charm in chain:
            run.build = run.build.with_charm(charm, 0)
        linked = (charm for charm in charms if charm not in chain and _acts(run, hand, charm, linked=True))
        if len(chain) == CHAIN and (link := next(linked, None)):
            run.build = run.build.with_charm(link, 0)
            return run, hand


def _acts(run: Run, hand: _Hand, charm: Charm, *, linked: bool = False) -> bool:
    """Tell whether the charm would raise the hand's take, by itself or else by way of another charm."""
    played = _play(replace(run, build=run.build.with_charm(charm, 0)), hand)
    parts = (event for event in played.events if isinstance(event, TakeCounted) and event.source == charm.id)
    return played.takes[charm.id] > 0 and any(bool(part.link) == linked for part in parts)


def _at_a_boss(plan: Plan, rng: random.Random) -> Run:
    """Seat a run with no charms at the boss of a floor below the last."""
    run = Run.new(plan, everything_unlocked(plan, rng.randrange(SEEDS), 1))
    run.build, run.place, run.table = Build(), Place.BAR, 2 * rng.randrange(len(plan.floors) - 1)
    run.chips = _BETS_IN_HAND * run.limits[1] * CHIP
    run.leave_bar()
    return run


def _only_pays(charm: Charm) -> bool:
    """Tell whether the charm changes nothing but the take, and stays the same from hand to hand."""
    effect = charm.effect
    if any(row.odds or row.dealer or (row.total and row.total.high in _WEAK) for row in effect.pays):
        return False  # It could make keeping the weak hand better than the swap.
    return not (charm.on or charm.most or effect.rules or effect.shoe or effect.sleeve_card) and bool(
        effect.pays or charm.copies or charm.loosens or charm.follows
    )


def _hands(rules: Rules, rng: random.Random) -> Iterator[_Hand]:
    """Shuffle until a weak hand comes that a swap plainly mends, and give each such hand."""
    while True:
        shoe = Shoe(rules, rng)
        cards = [shoe.draw() for _card in range(_MOST_CARDS)]
        first, up, second, hole, sleeve = (card.rank for card in cards[:5])
        if "A" in (first, second, up, hole) or Hand.of_ranks(first + second, rules).total not in _WEAK:
            continue
        totals = [Hand.of_ranks(kept + sleeve, rules).total for kept in (second, first)]
        if sleeve == "A":
            if _BLACKJACK in totals:
                yield _Hand(cards, (SWAPS[totals.index(_BLACKJACK)],))
        elif max(totals) in _STRONG and min(totals) in _WEAK:
            yield _Hand(cards, (SWAPS[totals.index(max(totals))], Move.STAND))
        elif _DOUBLED in totals and max(totals) < _WEAK.stop and up in _DEALER_WEAK:
            yield _Hand(cards, (SWAPS[totals.index(_DOUBLED)], Move.DOUBLE))


def _play(run: Run, hand: _Hand) -> TourRound:
    """Play the hand as far as the table's rules allow. It takes nothing unless it is played out and won."""
    played = TourRound(run.rules, [Bet(run.limits[1])], run.chips, Stack(hand.cards), run.terms)
    for move in hand.moves:
        if move not in played.legal_moves:
            break
        played.play(move)
    return played


def _used(run: Run, hand: _Hand) -> list[Card]:
    played = _play(run, hand)
    # One more card was dealt than is left on the table: the one given up for the sleeve's.
    count = len(played.dealer.cards) + len(played.hands[0].cards) + 1
    return hand.cards[:count]
