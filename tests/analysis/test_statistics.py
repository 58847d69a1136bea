from collections import Counter
from contextlib import closing
from dataclasses import replace
from itertools import groupby

import pytest

from game.analysis.coach import Coach
from game.analysis.statistics import statistics
from game.modes.casino import Casino
from game.odds import house_edge
from game.rules import CHIP, Bet, Move, Rules, make_rules, parse_cards
from game.rules.side_bets import side_bet_edge
from game.store import Pruning, Store
from game.store.summary import MAX_BUILDS
from tests.store.playing import play, sit

RICH = Rules(bankroll=100_000)


def test_a_game_with_no_rounds():
    empty = statistics(Store(), "strip")
    assert (empty.rounds, empty.bankrolls, empty.expected(lambda rules: None)) == (0, [], 0)


def test_the_totals_agree_with_the_history_across_sittings(tmp_path):
    for rounds in 30, 25:
        with closing(Store.open(tmp_path)) as store:
            play(sit(store, rules=RICH), rounds, [Bet(10, 1), Bet(5)])
            play(sit(store, "other"), 2)
    store = Store.read_only(tmp_path)
    rounds, totals = list(store.rounds("strip")), statistics(store, "strip")
    nets = [played.net for played in rounds]
    verdicts = [verdict for played in rounds for verdict in played.verdicts]
    runs = [len(list(run)) for won, run in groupby(net > 0 for net in nets if net) if won]
    hands = [hand for played in rounds for hand in played.record.replay().hands]
    assert (totals.name, totals.rounds, totals.net) == ("Strip", 55, sum(nets))
    assert (totals.best_win, totals.best_streak) == (max(nets), max(runs))
    assert (totals.moves, totals.good_moves) == (len(verdicts), sum(verdict.good for verdict in verdicts))
    assert totals.mistakes == sum(verdict.loss for verdict in verdicts) > 0
    assert Counter(totals.outcomes) == Counter(hand.outcome for hand in hands)
    assert totals.bankrolls == [100_000 * CHIP, *(played.record.bankroll + played.net for played in rounds)]


def test_the_plot_spans_the_whole_history_in_400_points_and_outlives_pruning():
    store = Store()
    store.pruning = Pruning("strip", 10)
    game, bankrolls = sit(store, rules=RICH), [100_000 * CHIP]
    game.save = store.commit  # only its rounds are read here, and its shoe is slow to save
    for _ in range(803):
        bankrolls.append(play(game, 1).bankroll)
        plot = statistics(store, "strip").bankrolls
        assert len(plot) <= 400
        assert (plot[0], plot[-1]) == (bankrolls[0], bankrolls[-1])
    assert plot == [*bankrolls[::4], bankrolls[-1]]


def test_perfect_play_is_priced_by_the_rules_that_each_stake_was_made_under():
    store, two_decks = Store(), replace(RICH, decks=2)
    play(sit(store, rules=RICH), 3, [Bet(100, 10), Bet(100)])
    play(sit(store, rules=replace(RICH, name="Renamed", max_bet=900)), 1, [Bet(400)])
    play(sit(store, rules=two_decks), 2, [Bet(50, 0, 20)])
    totals = statistics(store, "strip")
    sides = 30 * side_bet_edge("pairs", RICH) + 40 * side_bet_edge("poker", two_decks)
    assert totals.expected(lambda rules: {6: 0.5, 2: -1.0}[rules.decks]) == round(-(5 - 1 + sides) * CHIP)
    assert totals.expected(lambda rules: {6: 0.5}.get(rules.decks)) is None
    assert len(totals.stakes) == 2


def test_a_game_of_many_builds_keeps_no_rules_and_asks_for_no_edge():
    store = Store()
    for build in range(1, 3 * MAX_BUILDS):
        play(
            sit(store, rules=make_rules({"pays": [{"name": "Sevens", "each": "7", "adds": build}]}, RICH)), 1
        )
        totals = statistics(store, "strip")
        assert (len(totals.stakes), totals.varied) == ((build, False) if build <= MAX_BUILDS else (0, True))
    assert totals.rounds == build and totals.expected(lambda rules: None) == 0


def dealt_after(gone, cards, bet):
    """A game with these cards in the tray, and the next ones dealt."""
    game = Casino("strip", RICH, Store(), Coach())
    game.shoe.stack(parse_cards(f"{gone} {cards}"))
    game.shoe.discard([game.shoe.draw() for _card in gone.split()])
    game.deal([Bet(bet)])
    return game


@pytest.mark.parametrize("gone", ["2S 3H 4D 5C 6S 2H 3D 4C 5S 6H " * 2, "TS JH QD KC AS " * 3])
def test_a_bet_is_priced_by_the_cards_that_were_left(gone):
    game = dealt_after(gone, "TS 9H TD 9C", 500)
    game.play(Move.STAND)
    game.close_round()
    totals = statistics(game.store, "strip")
    expected = totals.expected(lambda rules: house_edge(rules).optimal_percent) + totals.counting()
    exact = -500 * house_edge(RICH, [card[0] for card in gone.split()]).optimal_percent
    assert expected == pytest.approx(exact, rel=0.1)


def test_insuring_at_a_high_count_is_no_luck():
    game = dealt_after("2S 3H 4D 5C 6S 2H 3D 4C 5S 6H " * 4, "9S AH 9D 8C", 100)
    worth = game.advice.result().values[Move.INSURE]
    game.play(Move.INSURE)
    game.play(Move.STAND)
    game.close_round()
    assert statistics(game.store, "strip").departures == round(worth * 100 * CHIP) > 0


def test_a_mistake_is_not_booked_twice():
    game = dealt_after("", "6S 6H 5D TC 9S", 100)
    game.play(Move.STAND)
    game.close_round()
    totals = statistics(game.store, "strip")
    assert totals.mistakes > 5000 and totals.counting() == pytest.approx(0, abs=1)
