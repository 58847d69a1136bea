import random
from contextlib import suppress

import pytest

from game.modes.draft import Circle, Draft, stack_of
from game.rules import CHIP, Bet, BetError, make_rules

MAIN = Circle(1)


def test_a_bet_that_can_no_longer_be_paid_comes_down():
    assert Draft(make_rules({}), 4250, [Bet(100, 5), Bet(50)], [0, 1]).bets == [Bet(42)]


def test_stepping_up_stops_at_all_in_and_then_says_why():
    draft = Draft(make_rules({}), 23 * CHIP, [Bet(15)], [1])
    draft.step(MAIN, 1)
    draft.step(MAIN, 1)
    assert draft.total == 23
    with pytest.raises(BetError, match="only 23"):
        draft.step(MAIN, 1)


def test_side_bets_come_down_with_their_main_bet():
    draft = Draft(make_rules({}), 1000 * CHIP, [Bet(10, 10, 3)], [1])
    draft.step(MAIN, -1)
    assert draft.bets == [Bet(5, 5, 3)]


@pytest.mark.parametrize("seed", range(20))
def test_steps_only_ever_make_bets_that_the_table_takes(seed):
    rng = random.Random(seed)
    low = rng.choice((1, 3, 5, 25, 1000))
    rules = make_rules({"min_bet": low, "max_bet": low * rng.choice((1, 7, 100)), "bankroll": low * 40})
    draft = Draft(rules, rules.bankroll * CHIP - 50, [Bet(low)], [1])
    for _ in range(200):
        with suppress(BetError):
            draft.step(rng.choice(draft.circles), rng.choice((1, 1, -1)))
        assert draft.spare >= 0
        assert all(low <= bet.main <= rules.max_bet and max(bet) == bet.main for bet in draft.bets)


def test_chips_stack_to_the_amount():
    assert all(sum(stack_of(chips)) == chips for chips in range(1, 501))


def test_a_chip_takes_the_bet_up_to_the_highest_and_is_refused_there():
    draft = Draft(make_rules({}), 1000 * CHIP, [Bet(15)], [0])
    draft.add_chip(Circle(0), 500)
    assert draft.bets == [Bet(500)]
    with pytest.raises(BetError, match="maximum bet is 500"):
        draft.add_chip(Circle(0), 1)
