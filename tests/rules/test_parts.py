"""A win's parts add up to what the rules paid."""

import random

from game.rules.tour.parts import parts_of

from game.modes.tour import load_plan
from game.rules import Bet, Move, Round, Shoe
from game.rules.events import HandSettled, RowPaid
from game.rules.tour.build import Build, Held, gilding_of
from game.rules.tour.run import NO_RULE


def test_the_last_part_is_the_hands_net_under_any_build():
    plan, rng, paid = load_plan(), random.Random(1), 0
    for _ in range(300):
        charms = tuple(Held(charm, 0) for charm in rng.sample(sorted(plan.charms), 5))
        rules = Build(charms=charms).gilded(rng.choice("A27T")).rules(plan, NO_RULE)
        played = Round(rules, [Bet(35)], 100_000, Shoe(rules, rng))
        while played.legal_moves:
            played.play(rng.choice([*played.legal_moves, Move.STAND]))
        for settled in (event for event in played.events if isinstance(event, HandSettled) and event.net > 0):
            rows = [row for row in played.events if isinstance(row, RowPaid) and row.hand == settled.hand]
            hand = played.hands[settled.hand]
            parts = list(parts_of(rules, settled, rows, hand.cards, hand.stake))
            assert parts[-1].net == settled.net
            assert {part.name for part in parts[1:]} == {row.name for row in rows}
            paid += bool(rows)
    assert paid > 40


def test_gilding_is_read_back_from_a_table():
    plan = load_plan()
    rules = Build().gilded("7").gilded("7").gilded("T").rules(plan, NO_RULE)
    assert gilding_of(plan, rules) == {"7": 2, "T": 1, "J": 1, "Q": 1, "K": 1}
