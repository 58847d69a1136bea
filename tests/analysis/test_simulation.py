import os
import random
import statistics
from collections import Counter

import pytest

from game.analysis.bots import make_bot
from game.analysis.simulation import QuickShoe, play_rounds
from game.analysis.totals import Totals
from game.odds import basic_chart, book_move, house_edge
from game.rules import CHIP, Bet, Position, Round, Rules, make_rules
from game.rules.cards import DECK
from game.tables.catalogue import built_in
from tests.rules.dealing import ROWS

ROUNDS = int(os.environ.get("ROUNDS", "12000"))  # at each table; set ROUNDS=300000 for the long run


@pytest.mark.slow
@pytest.mark.parametrize("table", built_in())
def test_the_chart_loses_its_edge(table):
    rules = built_in()[table]
    if rules.shuffle == "cut-card":
        rules = make_rules({"shuffle": "every-round"}, rules)
    totals = play_rounds(rules, "basic", basic_chart(rules), 1, range(ROUNDS))
    assert abs(totals.edge_percent - house_edge(rules).basic_percent) < 3 * totals.standard_error_percent


@pytest.mark.parametrize("table", ["single-deck", "shanghai", "stockholm-pips"])
def test_the_bot_plays_as_the_coach_s_book(table):
    rules = built_in()[table]
    shoe = QuickShoe(rules, random.Random(2))
    bot = make_bot("basic", basic_chart(rules), shoe)
    for _ in range(1500):
        shoe.shuffle()
        played = Round(rules, [Bet(10)], 1000 * CHIP, shoe)
        while not played.result:
            assert bot(played) is book_move(Position.of(played, shoe))
            played.play(bot(played))


def test_the_quick_shoe_deals_each_card_once_and_any_card_first():
    shoe = QuickShoe(make_rules({"decks": 1}), random.Random(3))
    assert sorted(shoe.draw() for _ in DECK) == sorted(DECK)
    firsts = Counter()
    for _ in range(52 * 200):
        shoe.shuffle()
        firsts[shoe.draw()] += 1
    assert all(140 < firsts[card] < 260 for card in DECK)


def test_the_standard_error_is_the_sample_s():
    nets = [150, -100, -100, 0, 200]
    totals = Totals(len(nets), sum(nets), sum(net * net for net in nets))
    assert totals.edge_percent == -30
    assert totals.standard_error_percent == pytest.approx(statistics.stdev(nets) / len(nets) ** 0.5)


def test_guessing_loses_more_than_drawing_to_17():
    guess, dealer = (play_rounds(Rules(), bot, None, 4, range(5000)) for bot in ("random", "dealer"))
    assert guess.edge_percent > 25 > dealer.edge_percent > 0


def test_a_win_of_less_than_a_hundredth_of_the_bet_still_counts():
    plain, paid = (make_rules({"min_bet": 100, "pays": pays}) for pays in ([], [{"adds": 0.005}]))
    less, more = (play_rounds(rules, "dealer", None, 1, range(500)) for rules in (plain, paid))
    assert less.edge_percent - more.edge_percent == pytest.approx(0.5 * 0.41, abs=0.04)  # 41% of hands win
    assert Totals().plus(more) == more


@pytest.mark.slow
def test_the_chart_loses_its_edge_under_house_rules():
    keys = {"decks": 1, "shuffle": "every-round", "shoe": "7=12 5=0 A=8", "ties": "dealer", "pays": ROWS}
    rules = make_rules({**keys, "hole_card": "none", "original_bets_only": True, "early_surrender": "any"})
    totals = play_rounds(rules, "basic", basic_chart(rules), 1, range(10_000))
    assert abs(totals.edge_percent - house_edge(rules).basic_percent) < 3 * totals.standard_error_percent
