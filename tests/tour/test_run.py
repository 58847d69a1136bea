"""Banks, the clock and the endings."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules import CHIP, Bet, BetError, IllegalMoveError, InputError, Move
from game.rules.hand import SWAPS
from game.rules.table_rules import Ending
from game.rules.tour.items import Item, Kind
from game.rules.tour.run import PRIZE_MINUTES, Place, Run
from game.rules.tricks import Trick
from tests.tour.playing import LOSS, PLAN, SETUP, TIE, WIN, at_bar, at_table, deal, play, resumed, seeded

GOOD, FIRST = PLAN.tuning.easy_rise, PLAN.tuning.first_multiplier


def test_a_win_takes_the_take_times_the_multiplier_but_wins_only_the_bet():
    tour = at_table("devils-contract", multiplier=30, bank=5000, minutes=9)
    take = 20 * PLAN.charms["devils-contract"].effect.pays[0].times
    taken = take * (30 + GOOD)
    assert play(tour, WIN)[:2] == (take, 30 + GOOD)
    run = tour.run
    assert (run.bank, run.score, run.chips, run.minutes) == (5000 - taken, taken, 1020 * CHIP, 8)


@pytest.mark.parametrize(("cards", "chips"), [(LOSS, 980), (TIE, 1000)])
def test_a_round_that_is_not_won_gives_the_bank_nothing_back(cards, chips):
    tour = at_table(bank=500, score=7, minutes=20)
    play(tour, cards)
    assert (tour.run.bank, tour.run.score, tour.run.chips, tour.run.minutes) == (500, 7, chips * CHIP, 19)


def test_a_broken_bank_pays_winds_the_clock_back_and_opens_the_bar():
    tour = at_table(bank=1, minutes=5)
    play(tour, WIN)
    run, reward = tour.run, tour.reward
    assert (run.place, run.bank, run.minutes) == (Place.BAR, 0, 4 + PLAN.rewind)
    assert tour.bankroll == run.chips == (1020 + reward.chips) * CHIP and reward.chips > 0


def won(prize, **state):
    tour = at_table(bank=1, prize=prize, minutes=2, **state)
    play(tour, WIN)
    return tour.run


def test_each_kind_of_prize():
    plain, full = won(None), [Trick.BURN, Trick.BURN]
    assert won(Item(Kind.MINUTES)).minutes == plain.minutes + PRIZE_MINUTES
    assert won(Item(Kind.GILD, "7")).build == plain.build.gilded("7")
    assert won(Item(Kind.TRICK, "swap")).pockets == [Trick.SWAP]
    no_pocket = won(Item(Kind.TRICK, "swap"), pockets=list(full))
    assert no_pocket.pockets == full and no_pocket.chips == won(Item(Kind.CHIPS)).chips > plain.chips


def test_nothing_carries_over_to_the_next_dealer():
    tour = at_table(bank=1, multiplier=40)
    play(tour, WIN)
    tour.leave_bar()
    run = tour.run
    assert (run.opponent, run.multiplier, run.bank) == (run.boss, FIRST, run.bank_of(run.boss, 1))
    assert (tour.shoe.discards, sorted(tour.shoe.cards)) == ([], sorted(run.rules.full_shoe))


def test_the_run_ends_at_midnight_or_without_the_lowest_bet():
    late, poor = at_table(minutes=1), at_table(chips=20 * CHIP)
    play(late, WIN)
    play(poor, LOSS)
    assert (late.ending, poor.ending) == (Ending.MIDNIGHT, Ending.BROKE)


def test_a_bank_broken_in_the_last_minute_saves_the_run():
    tour = at_table(minutes=1, multiplier=12, bank=480)
    assert play(tour, WIN)[:2] == (20, 24)
    assert (tour.ending, tour.run.minutes, tour.run.journal.figures["last_minute_breaks"]) == (
        None,
        PLAN.rewind,
        1,
    )


@seeded(40)
@given(st.integers(1, 10**12), st.integers(5, 400))
def test_the_take_needed_is_the_least_that_breaks_the_bank(bank, multiplier):
    run = replace(Run.new(PLAN, SETUP), bank=bank, multiplier=multiplier, minutes=1)
    assert (run.take_needed() - 1) * 2 * multiplier < bank <= run.take_needed() * 2 * multiplier


@pytest.mark.parametrize("go_on", [False, True])
def test_the_summit(go_on):
    tour = at_table(bank=1, table=len(PLAN.banks) - 1)
    play(tour, WIN, bet=tour.rules.min_bet)
    assert (tour.run.place, tour.run.cleared, tour.ending) == (Place.SUMMIT, True, None)
    tour.leave_summit(go_on=go_on)
    assert tour.ending == (None if go_on else Ending.CLEARED)
    if go_on:
        tour.leave_bar()
        tour.open_door(0)
        assert tour.run.cleared and PLAN.bank(tour.run.table) > PLAN.banks[-1]


def test_a_trick_that_is_refused_is_kept():
    tour = at_table("x-ray-specs", pockets=[Trick.LOOK_HOLE])
    deal(tour, WIN)
    with pytest.raises(IllegalMoveError, match="no card that you have not seen"):
        tour.use(Trick.LOOK_HOLE)
    with pytest.raises(InputError, match="no such trick"):
        tour.use(Trick.SWAP)
    assert (tour.run.pockets, tour.round.actions) == ([Trick.LOOK_HOLE], [])


def test_stalling_grows_a_charm_only_once_at_a_table():
    tour = at_table("horseshoe")
    assert [len(play(tour, "T 6 7 T T").acts) for _ in range(3)] == [1, 0, 0]
    tour.run.bank = 1
    play(tour, WIN)
    tour.leave_bar()
    assert len(play(tour, "T 6 7 T T").acts) == 1
    charm = PLAN.charms["horseshoe"]
    assert tour.run.terms.rows[0].adds == charm.effect.pays[0].adds + 2 * charm.grows.adds


def test_rounds_have_one_spot_no_side_bets_no_surrender_and_no_insurance():
    for bets in [Bet(20), Bet(20)], [Bet(20, pairs=5)]:
        with pytest.raises(BetError):
            at_table().deal(bets)
    deal(tour := at_table(), "8 A 8 5")
    assert tour.round.legal_moves == (Move.HIT, Move.STAND, Move.DOUBLE, Move.SPLIT, *SWAPS)


def test_each_tier_adds_to_those_before_it():
    runs = [at_bar(setup=SETUP._replace(tier=tier)).run for tier in range(1, len(PLAN.tiers) + 1)]
    assert [sum(tier.effect in run.plan.house for tier in PLAN.tiers) for run in runs] == [*range(1, 9)]
    with pytest.raises(InputError, match="tiers 1 to 8"):
        Run.new(PLAN, SETUP._replace(tier=9))


def test_the_journal_keeps_the_best_hand_and_the_costliest_mistake():
    tour = at_table()
    play(tour, "T 9 9 8", sleeve="9")
    best = play(tour, WIN, bet=30)
    play(tour, "T 6 T T 5", "hit")
    journal = tour.run.journal
    assert journal.best_hand.taken == best.taken
    assert (journal.costliest.move, journal.costliest.other) == (Move.HIT, Move.STAND)
    assert journal.skill == -journal.costliest.amount < 0


@pytest.mark.parametrize(
    ("minutes", "chips", "ending"), [(1, 1000, Ending.MIDNIGHT), (1, 20, Ending.BROKE), (5, 20, Ending.BROKE)]
)
def test_a_continue_has_the_multiplier_without_the_last_minute_s_doubling(minutes, chips, ending):
    tour = at_table(minutes=minutes, chips=chips * CHIP, multiplier=35)
    tour.limit_to_credit(1)
    play(tour, "T A 9 T", "")  # the dealer's blackjack, so no move changes the multiplier
    assert tour.ending is ending
    tour = resumed(tour)
    tour.continue_run()
    assert tour.multiplier == 35


def test_minutes_that_do_not_fit_on_the_clock_are_paid_in_chips():
    tour = at_table(bank=1, minutes=PLAN.minutes - 1)
    play(tour, WIN)
    reward, spare = tour.reward, PLAN.rewind - 2
    assert (tour.run.minutes, reward.minutes, reward.spare_minutes) == (PLAN.minutes, 2, spare)
    assert reward.spare_chips == spare * PLAN.prices["minute"]
    assert tour.run.chips == (1020 + reward.purse + reward.spare_chips) * CHIP


@pytest.mark.parametrize(("beyond", "share"), [(0, 0), (499, 0), (500, 0.5), (1000, 1), (10**9, 1)])
def test_a_take_far_beyond_the_bank_earns_a_tip_up_to_a_cap(beyond, share):
    run = at_table(full_bank=1000).run
    assert run.break_bank(beyond).tip == round(share * run.chips_at_this_bar("tip"))


def test_a_prize_that_the_build_cannot_use_is_paid_in_chips():
    tour = at_table("x-ray-specs", bank=1, prize=Item(Kind.TRICK, Trick.LOOK_HOLE))
    play(tour, WIN)
    assert (tour.reward.prize, tour.run.pockets) == (Item(Kind.CHIPS), [])


def test_a_prize_of_minutes_passes_the_clocks_limit_and_reaches_the_next_table():
    tour = at_table(bank=1, minutes=PLAN.minutes - 1, prize=Item(Kind.MINUTES))
    play(tour, WIN)
    tour.leave_bar()
    assert tour.run.minutes == PLAN.minutes + PRIZE_MINUTES


@pytest.mark.parametrize("pockets", [0, 2])
def test_a_trick_that_fits_no_pocket_is_paid_in_chips_and_says_so(pockets):
    tour = at_table(bank=1, prize=Item(Kind.TRICK, Trick.SWAP), pockets=[Trick.SWAP] * pockets)
    play(tour, WIN)
    assert tour.reward.prize_replaced == (tour.reward.prize.kind is Kind.CHIPS) == bool(pockets)
