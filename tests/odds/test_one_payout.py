"""A payout that is changed in `settlement.decide` alone reaches the odds, the simulator and the Tour."""

from fractions import Fraction

import pytest

from game.analysis.simulation import play_rounds
from game.odds import basic_chart, dealer_odds, house_edge, move_values
from game.odds.chart_and_edge import forget_solved
from game.odds.payoffs import dealer_ends
from game.odds.setup import set_up
from game.odds.tour.advice import advise_tour
from game.odds.tour.caches import forget_solved_builds
from game.rules import Move, Outcome, Rules, make_rules, settlement
from game.rules.tour.build import PLAIN_TABLE
from game.rules.tour.rows import read_rows
from game.rules.tour.terms import Terms
from game.rules.tour.winnings import prospects
from tests.odds.walk import Walk
from tests.tour.walk import TourWalk

DECIDE = settlement.decide
BUST_ROWS = [{"dealer": "bust", "adds": 2}]


def push_on_22(rules, ended, total, dealer):
    return (Outcome.PUSH, 0) if ended is None and dealer == 22 else DECIDE(rules, ended, total, dealer)


def by_both_totals(rules, ended, total, dealer):
    """Every bust of the dealer's pays differently, and so does every Charlie."""
    if ended is Outcome.CHARLIE:
        return ended, Fraction(total, 10)
    if ended is None and dealer > 21:
        return Outcome.WIN, Fraction(dealer - 21, 2)
    return DECIDE(rules, ended, total, dealer)


def forget():
    forget_solved()
    forget_solved_builds()


@pytest.fixture
def decide_by(monkeypatch):
    def change(decide):
        monkeypatch.setattr(settlement, "decide", decide)
        forget()

    yield change
    forget()


def test_the_ordinary_solve_has_one_bust():
    assert dealer_ends(Rules()) == [17, 18, 19, 20, 21, 22, settlement.DEALER_BLACKJACK]


def test_a_push_on_22_costs_the_published_share_and_the_simulator_agrees(decide_by):
    rules = make_rules({"dealer_hits_soft_17": True, "surrender": False, "shuffle": "every-round"})
    position = set_up(rules, "T6", "6")
    plain, chart, ends = house_edge(rules), basic_chart(rules), dealer_odds(position)
    decide_by(push_on_22)
    edge, changed = house_edge(rules), basic_chart(rules)
    assert edge.optimal_percent - plain.optimal_percent == pytest.approx(6.9, abs=0.15)
    assert [each.code(("hard", "13", "2")) for each in (chart, changed)] == ["S", "H"]
    assert dealer_odds(position) == pytest.approx(ends)
    played = play_rounds(rules, "basic", changed, 1, range(30_000))
    assert played.edge_percent == pytest.approx(edge.basic_percent, abs=3 * played.standard_error_percent)


@pytest.mark.parametrize("decide", [push_on_22, by_both_totals])
@pytest.mark.parametrize("shoe", ["A4679TK", "A55TT9"])  # The second is on the edge of running dry.
@pytest.mark.parametrize(
    ("keys", "dealers"),
    [
        ({"pays": BUST_ROWS, "charlie": 5}, ["A", "2", "6"]),
        ({"hole_card": "none", "dealer_stands_on": 18}, ["A", "T"]),
        ({"card_values": "pips", "hole_card": "face-up"}, ["K9", "KQ", "A2"]),
    ],
)
def test_move_values_match_a_walk_through_the_real_round(decide_by, decide, shoe, keys, dealers):
    decide_by(decide)
    for dealer in dealers:
        for player in "T6", "2343":
            walk = Walk(keys, player, dealer, shoe)
            expected = {move: walk.value(move) for move in walk.position.moves}
            assert move_values(walk.position) == pytest.approx(expected, abs=1e-12), (player, dealer)


@pytest.mark.parametrize("looks", ["", "look-next"])
def test_the_tours_judge_matches_a_walk_through_its_round(decide_by, looks):
    decide_by(push_on_22)
    terms = Terms(read_rows(BUST_ROWS), refill=1)
    walk = TourWalk(PLAIN_TABLE, terms, "T63?5" + "6" * bool(looks), looks, "2679TTTT")
    assert advise_tour(walk.question).values == pytest.approx(walk.values(), abs=1e-6)


def test_the_tour_offers_no_take_over_a_bust_that_pushes(decide_by):
    decide_by(push_on_22)
    walks = [TourWalk(PLAIN_TABLE, Terms(), "T63T5", "look-hole", shoe) for shoe in ("6666", "6667")]
    assert [prospects(walk.question)[1] is not None for walk in walks] == [False, True]
    assert advise_tour(walks[0].question).values[Move.STAND] == 0
