import random
from concurrent.futures import Future

import pytest

from game.analysis.coach import Coach
from game.modes.tour import Tour
from game.modes.tour.bots import BETTINGS, BOTS, Player, exact_advice
from game.modes.tour.scores import HighScores
from game.odds import advise
from game.rules import CHIP, Bet, BetError, Move, parse_cards
from game.rules.table import Ending
from game.store import Store

COACH = Coach(inline=True)
WIN = "TS 9D TH 8C"


def start(store=None, coach=COACH, tier=1):
    tour = Tour.new("tour", store or Store(), coach, random.Random(1), tier)
    tour.save()
    return tour


def deal(tour, cards):
    tour.shuffle()
    tour.shoe.stack(parse_cards(cards))
    tour.deal([Bet(tour.rules.min_bet)])


def win_last_round(tour):
    tour.run.rounds_played, tour.run.floor_points = 9, tour.run.target
    tour.rules = tour.run.rules
    deal(tour, WIN)
    tour.play(Move.STAND)
    tour.close_round()


def resumed(tour):
    again = Tour.load("tour", tour.store, COACH)
    assert again.as_dict() == tour.as_dict()
    assert (again.rules, again.multiplier, again.run.offer) == (tour.rules, tour.multiplier, tour.run.offer)
    return again


def test_a_run_resumes_after_every_step():
    tour = resumed(start())
    while not tour.ending and tour.tally.rounds < 13:
        if tour.run.offer:
            tour.choose_perk(1)
            tour = resumed(tour)
        tour.deal([Bet(tour.suggested_bet)])
        while tour.position:
            tour = resumed(tour)
            tour.play(tour.advice.result().book)
        tour = resumed(tour)
        tour.close_round()
        tour = resumed(tour)
    assert tour.run.perks
    tour.forget()
    assert Tour.load("tour", tour.store, COACH) is None


def test_the_bots_play_the_same_game_as_a_person():
    tour, bots_run = start(), start().run
    tour.shoe.rng = random.Random("7/shoe 1")
    tour.shuffle()
    while tour.run.rounds_left:
        tour.deal([Bet(tour.suggested_bet)])
        while tour.position:
            tour.play(tour.advice.result().book)
        tour.close_round()
    bot = Player(BOTS["basic"], BETTINGS["sensible"], exact_advice)
    bots = bot.sit(bots_run)
    bot.play_floor(bots, "7")
    assert (bots.bankroll, bots_run.as_dict()) == (tour.bankroll, tour.run.as_dict())


def test_the_multiplier_never_waits_for_the_coach():
    class SlowCoach(Coach):
        def advise(self, position):
            return Future()

    tour = start(coach=SlowCoach())
    deal(tour, WIN)
    tour.play(Move.STAND)
    assert tour.multiplier == 1
    tour.choices[0].advice.set_result(advise(tour.choices[0].position))
    assert tour.multiplier == 1.5
    tour.close_round()
    assert tour.multiplier == tour.scoring.multiplier == 1.5


def test_quitting_does_not_wash_out_a_hint():
    tour = start()
    deal(tour, WIN)
    tour.take_aid()
    tour = resumed(tour)
    tour.play(Move.STAND)
    assert tour.multiplier == 1


def test_the_next_floor_has_its_own_limits_and_shoe():
    tour = start()
    win_last_round(tour)
    before, shuffles = tour.bankroll, tour.shoe.shuffles
    tour.choose_perk(0)
    assert tour.rules.name == tour.run.floors[1].name
    assert tour.bankroll == before + tour.run.tuning.welcome_bets * tour.rules.min_bet * CHIP
    assert (tour.shoe.shuffles, tour.shoe.rules, len(tour.shoe.cards)) == (shuffles + 1, tour.rules, 52)
    with pytest.raises(BetError, match="minimum"):
        tour.deal([Bet(10)])


@pytest.mark.parametrize("bets", [[Bet(10), Bet(10)], [Bet(10, pairs=5)]])
def test_one_spot_and_no_side_bets(bets):
    with pytest.raises(BetError):
        start().deal(bets)


@pytest.mark.parametrize(("tier", "opened"), [(1, 2), (2, 3), (3, 3)])
def test_a_clear_opens_the_next_tier_with_its_round(tier, opened):
    tour, seen = start(tier=tier), []
    tour.run.floor_number = 5
    tour.on_round_closed = lambda: seen.append(HighScores(tour.store).unlocked)
    win_last_round(tour)
    assert (resumed(tour).ending, seen) == (Ending.CLEARED, [opened])
