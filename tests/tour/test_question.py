"""What a player is told for free, to reason with."""

import pytest

from game.odds.tour.seen import standing_win_chance
from game.rules import CHIP, Move
from game.rules.tour.winnings import improvement, usual_win
from game.rules.tricks import Trick
from tests.tour.playing import PLAN, at_bar, at_table, deal


def dealt(cards, *charms, **state):
    tour = at_table(*charms, **state)
    deal(tour, cards, 10)
    return tour


def raised_by(charm):
    return (1 + PLAN.charms[charm].effect.pays[0].adds) * 10 * CHIP


def test_one_more_card_is_named_only_where_it_would_pay_more():
    plain, sevens, pearls = (dealt("T 9 2 8 3", *charms) for charms in ((), ["lucky-seven"], ["pearls"]))
    assert improvement(plain.question, plain.round.hand) is None
    assert improvement(sevens.question, sevens.round.hand) == (raised_by("lucky-seven"), "7")
    assert improvement(pearls.question, pearls.round.hand) is None
    pearls.play(Move.HIT)
    assert improvement(pearls.question, pearls.round.hand) == (raised_by("pearls"), "")
    assert len(pearls.round.hand.cards) == 3


def test_a_card_that_would_bust_or_cannot_come_promises_nothing():
    high = dealt("T 9 5 8", "lucky-seven")
    seen = dealt("T 9 2 8 3", "lucky-seven", pockets=[Trick.LOOK_NEXT])
    seen.use(Trick.LOOK_NEXT)
    assert [improvement(tour.question, tour.round.hand) for tour in (high, seen)] == [None, None]


@pytest.mark.parametrize(
    "tricks", [[], [Trick.LOOK_HOLE], [Trick.LOOK_NEXT], [Trick.LOOK_HOLE, Trick.LOOK_NEXT]]
)
def test_a_stiff_hand_that_stands_wins_exactly_when_the_dealer_busts(tricks):
    tour = dealt("T 6 2 9 8", pockets=list(tricks))
    for trick in tricks:
        tour.use(trick)
    chance = standing_win_chance(tour.question)
    assert 2 * chance - 1 == pytest.approx(tour.advice.result().values[Move.STAND])
    assert (chance == 1) == (len(tricks) == 2)


def test_a_hand_that_can_tie_wins_less_often_than_it_does_not_lose():
    tour = dealt("T 9 9 T", pockets=[Trick.LOOK_HOLE])
    assert 0 < standing_win_chance(tour.question) < (tour.advice.result().values[Move.STAND] + 1) / 2
    tour.use(Trick.LOOK_HOLE)
    assert standing_win_chance(tour.question) == 0


def test_a_double_and_a_split_say_what_their_wins_would_pay():
    for charms, double, split in (
        ((), 20 * CHIP, 10 * CHIP),
        (("dice", "scissors"), 2 * raised_by("dice"), raised_by("scissors")),
    ):
        tour = dealt("8 9 8 T", *charms)
        nets = [usual_win(tour.question, tour.round.hand, move) for move in (Move.DOUBLE, Move.SPLIT)]
        assert nets == [double, split] and tour.round.hand.total == 16


def test_the_bar_knows_the_next_tables_limits_and_hostages():
    for table in range(len(PLAN.banks) - 1):
        tour = at_bar("pearls", "dice", table=table)
        limits, hostages = tour.bar.next_limits, tour.bar.next_hostages
        tour.leave_bar()
        if not tour.run.opponent:
            tour.open_door(0)
        assert (limits, hostages) == (
            (tour.rules.min_bet, tour.rules.max_bet),
            tour.run.build.hostages(tour.run.rule),
        )
