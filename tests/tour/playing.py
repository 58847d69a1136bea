"""Runs for the tests, placed by hand or played at random. No test relies on a number of assets/tour."""

import json
import random
from dataclasses import replace
from datetime import date

from hypothesis import HealthCheck, settings

from game.analysis.coach import Coach
from game.modes.tour import Origin, Tour, load_plan
from game.rules import CHIP, Bet, InputError, Move
from game.rules.tour.build import Build
from game.rules.tour.charms.vocabulary import Held
from game.rules.tour.opponents import Opponent
from game.rules.tour.run import Place, Run
from game.rules.tour.setup import Setup, challenge, daily, everything_unlocked
from game.store import Store
from tests.rules.dealing import spades

PLAN = load_plan()
COACH = Coach()
SETUP = Setup(1, next(iter(PLAN.guests)))
RULES = {
    (dealer.id, name): rule.effect for dealer in PLAN.dealers.values() for name, rule in dealer.rules.items()
}
# The first card, the up card, the second card and the hole card. `deal` adds the sleeve's card.
WIN, LOSS, TIE = "T 9 T 8", "T T 8 T", "T T T T"


def seeded(examples):
    return settings(
        max_examples=examples,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )


def holding(*charms):
    """Each was dearer than the one before it."""
    return Build(charms=tuple(Held(charm, 50 + 10 * slot) for slot, charm in enumerate(charms)))


def tour_of(run, origin=Origin.NEW, store=None):
    tour = Tour(Tour.mode, run, store or Store(), COACH, origin)
    tour.shoe.rng = random.Random(1)
    tour.shuffle()
    tour.save()
    return tour


def at_table(*charms, dealer="toad", rule="", prize=None, origin=Origin.NEW, store=None, **state):
    """With chips to spare, and a bank that no round breaks. A tuple as `rule` gives one bank for each."""
    rules = (rule,) if isinstance(rule, str) else rule
    run = replace(Run.new(PLAN, state.get("setup", SETUP)), build=holding(*charms), chips=1000 * CHIP)
    seated = {
        "place": Place.TABLE,
        "opponent": Opponent(dealer, rules, prize),
        "bank": 10**6,
        "full_bank": 10**6,
    }
    return tour_of(replace(run, **seated | state), origin, store)


def at_bar(*charms, **state):
    tour = at_table(*charms, **{"place": Place.BAR, "bank": 0, "chips": 10**5 * CHIP} | state)
    if not tour.run.visit.shelf:
        tour.run.stock_shelf()
        tour.save()
    return tour


def deal(tour, ranks, bet=20, sleeve="2"):
    """From a fresh shoe, with these ranks taken to its top. The sleeve's card goes after the fourth."""
    tour.shuffle()
    left, cards, in_order = list(tour.shoe.cards), [], spades(ranks)
    if tour.run.terms.sleeve and not tour.run.terms.sleeve_card:
        in_order[4:4] = spades(sleeve)
    for wanted in in_order:
        value = tour.rules.value(wanted.rank)
        alike = [card for card in left if tour.rules.value(card.rank) == value]
        cards.append(max(alike, key=lambda card: card.rank == wanted.rank, default=wanted))
        left = [card for card in left if card is not cards[-1]]
    tour.shoe.stack(cards)
    tour.deal([Bet(bet)])


def play(tour, ranks, moves="stand", bet=20, sleeve="2"):
    deal(tour, ranks, bet, sleeve)
    for move in moves.split():
        tour.play(Move(move))
    tour.close_round()
    return tour.scoring


def resumed(tour):
    return Tour.load(tour.key, tour.store, COACH)


def state_of(tour):
    return json.loads(json.dumps(tour.as_dict()))


def random_held(held, rng):
    charm = PLAN.charms[held.id]
    level = rng.choice([1, 1, 2, 3]) if charm.effect.pays else 1
    return held._replace(level=level, stored=rng.randint(0, charm.most) * (charm.per == "stored"))


def random_build(rng, slots=5):
    """Charms in any order, at any level and with any store, and some gilding."""
    charms = holding(*rng.sample(list(PLAN.charms), rng.randint(0, slots))).charms
    held = tuple(random_held(each, rng) for each in charms)
    return Build(charms=held, slots=slots).gilded(rng.choice("A27T"))


def random_setup(rng):
    """Any guest on any tier, a challenge, or a daily run with its twist."""
    seed = rng.randrange(10**6)
    return rng.choice(
        [
            *[everything_unlocked(PLAN, seed, rng.randint(1, len(PLAN.tiers)))] * 2,
            challenge(PLAN, rng.choice(list(PLAN.challenges)), seed),
            daily(PLAN, date.fromordinal(seed + 1)),
        ]
    )


def random_run(rng, setup=None):
    """Any setup, with random charms and tricks, at any pair of doors."""
    run = Run.new(PLAN, setup or random_setup(rng))
    run.build = random_build(rng, run.build.slots)._replace(shoe=run.build.shoe)
    run.pockets = rng.choices(list(PLAN.tricks), k=2)
    run.table, run.minutes, run.chips = (
        rng.randrange(0, 12, 2),
        rng.randint(1, 4),
        rng.choice([60, 3000]) * CHIP,
    )
    return run


def random_step(tour, rng):
    """One thing that a player could do, and that is saved."""
    run = tour.run
    if run.build.charms and not tour.round and rng.random() < 0.1:
        tour.move_charm(*rng.choices(range(len(run.build.charms)), k=2))
    elif run.place is Place.DOORS:
        tour.open_door(rng.randrange(len(run.doors)))
        if rng.random() < 0.7:  # or random play would hardly ever reach the bar
            run.bank = 1
            tour.save()
    elif run.place is Place.SUMMIT:
        tour.leave_summit(go_on=rng.random() < 0.5)
    elif run.place is Place.BAR:
        _shop(tour, rng)
    elif not tour.round:
        tour.deal([Bet(rng.choice([tour.rules.min_bet, tour.suggested_bet]))])
    elif tour.round.result:
        tour.close_round()
    elif tricks := [
        each for each in run.pockets if not tour.round.trick_refusal(each) and rng.random() < 0.4
    ]:
        tour.use(tricks[0])
    elif rng.random() < 0.1:
        tour.take_aid()
    else:
        moves = tour.round.legal_moves
        tour.play(Move.SPLIT if Move.SPLIT in moves else rng.choice([*moves, tour.advice.result().best]))


def _shop(tour, rng):
    roll = rng.random()
    try:
        if roll < 0.25:
            tour.leave_bar()
        elif roll < 0.35 and tour.run.build.charms:
            tour.sell(rng.randrange(len(tour.run.build.charms)))
        elif roll < 0.45:
            tour.reroll()
        elif roll < 0.5:
            tour.appraise(rng.randrange(len(tour.bar.shelf)))
        else:
            tour.buy(rng.randrange(len(tour.bar.shelf)))
    except InputError:
        pass  # a refusal is a step too, and must change nothing
