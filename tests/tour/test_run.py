import json
import random

import pytest

from game.rules import CHIP, InputError
from game.rules.table import Ending
from game.rules.tour import Run, sensible_bet

WIN, LOSS = "TS 9D TH 8C", "TS 9D 7H TC"


def test_all_rounds_are_played_and_the_surplus_goes_up(run_at, book):
    run = run_at(rounds_played=8, multiplier=9)
    run.floor_points = run.target + 70
    book(run, LOSS, "stand")
    assert (run.needed, run.rounds_left, run.offer) == (0, 1, ())
    book(run, LOSS, "stand")
    offer = run.offer
    assert (len(offer), run.floor_number, run.next_floor) == (3, 1, run.floors[1])
    run.choose_perk(2)
    assert (run.floor_number, run.rounds_left, run.floor_points, run.multiplier) == (2, 10, 70, 5)
    assert (run.perks, run.offer) == ([offer[2]], ())


@pytest.mark.parametrize(
    ("floor", "played", "short", "chips", "ending"),
    [
        (1, 8, 1, 1000, None),
        (1, 9, 1, 1000, Ending.MISSED),
        (1, 9, 0, 1000, None),
        (1, 3, 0, 20, None),
        (1, 3, 0, 19, Ending.BROKE),
        (1, 9, 0, 10, Ending.BROKE),
        (5, 9, 1, 1000, Ending.MISSED),
        (5, 9, 0, 1000, Ending.CLEARED),
        (5, 9, 0, 40, Ending.CLEARED),
    ],
)
def test_endings(run_at, book, floor, played, short, chips, ending):
    run = run_at(floor_number=floor, rounds_played=played)
    run.floor_points = run.target - short
    book(run, LOSS, "stand", chips=chips)
    assert run.ending is ending
    assert not (ending and run.offer)


def test_the_last_chips_always_buy_a_seat_on_the_next_floor(run_at, plan):
    for floor in range(1, len(plan.floors)):
        run = run_at(floor_number=floor, rounds_played=10)
        assert run.choose_perk(0) >= run.rules.min_bet * CHIP


def test_no_perk_is_offered_twice(plan):
    run, offered = Run.new(plan, 1, random.Random(3)), []
    while run.next_floor:
        run.rounds_played = 10
        offered += run.offer
        run.choose_perk(0)
    assert len(set(offered)) == 12


@pytest.mark.parametrize(("played", "index"), [(10, 3), (10, -1), (4, 0)])
def test_a_perk_that_is_not_on_offer_is_refused(run_at, played, index):
    run = run_at(rounds_played=played)
    with pytest.raises(InputError, match="not on offer"):
        run.choose_perk(index)
    assert (run.floor_number, run.perks) == (1, [])


@pytest.mark.parametrize("tier", [0, 4])
def test_there_are_three_tiers(plan, tier):
    with pytest.raises(InputError, match="tiers 1 to 3"):
        Run(plan, tier, ())


def test_the_showdown_warns_before_it_takes(run_at):
    early, late, last = (run_at(floor_number=5, rounds_played=played) for played in (1, 2, 8))
    assert (early.warning, early.taken, early.rules.surrender) == (("No surrender", 1), [], True)
    assert (late.warning, late.taken, late.rules.surrender) == (("No splitting", 3), ["No surrender"], False)
    assert (last.warning, len(last.taken), last.rules.max_hands) == (None, 3, 1)


def test_the_hole_card_is_face_up_only_at_the_end_of_a_floor(run_at, plan):
    holes = [run_at("xray", floor_number=3, rounds_played=played).rules.hole_card for played in range(10)]
    shown = plan.perks["xray"].last_rounds
    assert holes == ["none"] * (10 - shown) + ["face-up"] * shown


@pytest.mark.parametrize("perk", ["ember", "ceiling", "shield", "purse"])
def test_perks_that_change_the_terms(run_at, perk):
    def gain(run):
        welcome = run.choose_perk(1)
        return {
            "ember": run.multiplier,
            "ceiling": run.max_multiplier,
            "shield": -run.target,
            "purse": welcome,
        }

    state = {"rounds_played": 10, "multiplier": 12}
    assert gain(run_at(perk, **state))[perk] > gain(run_at(**state))[perk]


def test_the_best_hand_and_the_worst_mistake_are_kept(run_at, book, plan):
    run = run_at()
    book(run, "TS 9D 2H 8C 5D", "hit stand:0.3")
    book(run, "AS 9D KH 8C", bet=50)
    book(run, WIN, "stand:0.1")
    run = Run.from_dict(plan, json.loads(json.dumps(run.as_dict())))
    assert run.best_hand == (("AS", "KH"), 100)
    assert (run.worst_mistake.player, run.worst_mistake.dealer) == ("TS 2H 5D", "9D")


def test_the_sensible_bet_can_always_be_made(run_at):
    rng = random.Random(5)
    for _ in range(300):
        run = run_at("closer", floor_number=rng.randint(1, 5), rounds_played=rng.randrange(10))
        run.floor_points = rng.randrange(2 * run.target)
        bankroll = run.rules.min_bet * CHIP + rng.randrange(rng.choice([500, 200_000]))
        assert run.rules.min_bet <= sensible_bet(run, bankroll) <= min(run.rules.max_bet, bankroll / CHIP)


def test_the_sensible_bet_follows_need_chips_and_boosts(run_at):
    def bet(needed, chips, *perks):
        run = run_at(*perks, floor_number=4, multiplier=10)
        run.floor_points = run.target - needed
        return sensible_bet(run, chips * CHIP)

    assert bet(11000, 2000) > bet(4000, 2000) > bet(4000, 200)
    assert bet(4000, 2000, "opener") > bet(4000, 2000) == bet(4000, 2000, "closer")
