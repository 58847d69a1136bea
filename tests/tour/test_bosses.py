"""The doors, the order of the floors, and bosses with several banks."""

from dataclasses import replace

import pytest

from game.rules import CHIP
from game.rules.tour.items import Kind
from game.rules.tour.run import Place, Run
from tests.tour.playing import LOSS, PLAN, RULES, SETUP, WIN, at_table, play

RUNS = [Run.new(PLAN, SETUP._replace(seed=seed)) for seed in range(40)]
(REFILL,) = (name for name, rule in RULES.items() if rule.refill)
(TWO_MINUTES,) = (name for name, rule in RULES.items() if rule.round_minutes == 2)


def test_floors_2_to_4_come_in_every_order_with_their_own_bosses():
    orders = {run.floors for run in RUNS}
    assert len(orders) == 6 and {(order[0], order[-1]) for order in orders} == {(0, 4)}
    for run in RUNS:
        floors = [replace(run, table=table) for table in range(1, 10, 2)]
        assert all(each.boss.dealer == each.floor.boss for each in floors)


def test_each_boss_has_two_or_three_banks_with_a_different_rule_at_each():
    for boss in (replace(run, table=table).boss for run in RUNS for table in range(0, 14, 2)):
        assert len(set(boss.rules)) == len(boss.rules) in (2, 3)


def test_the_third_door_is_harder_and_hides_a_rare_charm():
    for run in (replace(run, table=table) for run in RUNS for table in range(0, 12, 2)):
        first, second, third = run.doors
        assert len({door.dealer for door in run.doors}) == len({door.prize.kind for door in run.doors}) == 3
        assert (first.hard, second.hard, third.hard, third.prize.kind) == (False, False, True, Kind.RARE)
        assert run.bank_of(third, run.table) > run.bank_of(third._replace(hard=False), run.table)


def test_nothing_carries_over_to_a_boss_s_next_bank():
    tour = at_table(dealer="fox", rule=("hostage", "pickpocket"), table=1, bank=1, multiplier=40, minutes=5)
    play(tour, WIN)
    run, reward = tour.run, tour.reward
    assert (run.place, run.phase, run.multiplier) == (Place.TABLE, 1, PLAN.tuning.first_multiplier)
    assert run.bank == run.full_bank == run.bank_of(run.opponent, 1, 1)
    assert (run.rule, run.minutes, tour.shoe.discards) == (RULES["fox", "pickpocket"], 4 + PLAN.rewind, [])
    assert (reward.dealer_beaten, reward.purse, run.dealers_beaten) == (False, 0, 1)
    run.bank = 1
    play(tour, WIN)
    assert (tour.reward.dealer_beaten, run.place, run.dealers_beaten) == (True, Place.BAR, 2)


def test_a_refill_can_raise_the_bank_past_its_size_and_is_doubled_in_the_last_minute():
    for minutes in 9, 1:
        tour = at_table(dealer=REFILL[0], rule=REFILL[1], bank=500, full_bank=500, minutes=minutes)
        scoring = play(tour, LOSS)
        assert (tour.run.bank, tour.run.chips) == (500 + 20 * scoring.multiplier, 980 * CHIP)
    assert scoring.multiplier == 2 * PLAN.tuning.first_multiplier


@pytest.mark.parametrize(("minutes", "last"), [(3, False), (2, True), (1, True)])
def test_a_round_of_two_minutes_is_the_last_when_no_other_would_fit(minutes, last):
    tour = at_table(dealer=TWO_MINUTES[0], rule=TWO_MINUTES[1], minutes=minutes)
    assert tour.run.must_break() == last
    play(tour, WIN)
    assert (bool(tour.ending), tour.run.minutes) == (last, max(minutes - 2, 0))
