import csv
import io

import pytest

from game.analysis.coach import Coach
from game.analysis.decisions import decisions
from game.analysis.leaks import Leak, Leaks
from game.cli import main
from game.modes.casino import Casino
from game.rules import Bet, Move, make_rules, parse_cards
from game.store import SavedRound, Store

STANDS_ON_11 = "6S 6H 5D TC 9S", [Move.STAND]
INSURES = "TS AH 9D 8C", [Move.INSURE, Move.STAND]
SPLITS_EIGHTS = "8S 6H 8D TC TS TH 9S", [Move.SPLIT, Move.STAND, Move.STAND]


def play(store, *rounds, key="strip", name="Strip"):
    for cards, moves in rounds:
        game = Casino(key, make_rules({"name": name}), store, Coach())
        game.shoe.stack(parse_cards(cards))
        game.deal([Bet(10)])
        for move in moves:
            game.play(move)
        game.close_round()


def caught_up(store):
    leaks = Leaks(store)
    list(leaks.catch_up())
    return leaks


def test_a_decision_has_its_cell_and_the_count_of_the_cards_then_seen():
    store = Store()
    play(store, SPLITS_EIGHTS)
    (saved,) = store.rounds()
    assert [(each.cell, each.true_count) for each in decisions(saved)] == [
        (("pairs", "8", "6"), 0.1),
        (("hard", "18", "6"), 0),
        (("hard", "18", "6"), -0.2),
    ]
    older = SavedRound.from_row(1, saved._replace(unseen=()).as_row())
    assert [each.true_count for each in decisions(older)] == [None] * 3
    assert decisions(saved._replace(record=saved.record._replace(cards=()))) == []


def test_leaks_are_ranked_by_cost_and_each_round_counts_once():
    store = Store()
    play(store, INSURES, STANDS_ON_11, SPLITS_EIGHTS)
    for key in "tour", "tour+cabinet", "versus":
        play(store, STANDS_ON_11, key=key)
    first = caught_up(store).ranked()
    assert [leak[:3] for leak in first] == [
        ("strip", ("hard", "11", "6"), 1),
        ("strip", ("insurance", "", "A"), 1),
    ]
    assert sum(leak.cost for leak in first) == store.summary("strip").mistakes
    play(store, STANDS_ON_11)
    assert caught_up(store).ranked("strip")[0][2:4] == (2, 2 * first[0].cost)
    assert caught_up(store).ranked("downtown") == []


@pytest.mark.parametrize("saved", ["text", [99, []], [1, [["strip"]]]])
def test_unusable_totals_are_worked_out_again(saved):
    store = Store()
    play(store, STANDS_ON_11)
    store.put("leaks", saved)
    assert [leak.mistakes for leak in caught_up(store).ranked()] == [1]


def test_the_moves_that_were_missed_are_saved_with_the_totals():
    store = Store()
    play(store, STANDS_ON_11)
    caught_up(store)
    assert [leak.slips for leak in Leaks(store).ranked()] == [{("stand", "double")}]


def test_a_slip_is_off_the_chart_unless_the_chart_prefers_its_right_move():
    on_chart = {("hit", "surrender"), ("stand", "hit")}
    off_chart = {("surrender", "hit"), ("hit", "stand"), ("double", "stand")}
    leak = Leak("strip", ("hard", "16", "T"), 5, 100, frozenset(on_chart | off_chart))
    assert leak.off_chart([Move.SURRENDER, Move.HIT]) == off_chart


def history(folder, capsys, *flags):
    assert main(["history", *flags, "--data-dir", str(folder), "--lang", "en"]) == 0
    return capsys.readouterr().out


def test_history_filters_mistakes_and_gives_a_row_a_decision(tmp_path, capsys):
    store = Store.open(tmp_path)
    play(store, SPLITS_EIGHTS, INSURES)
    store.close()
    assert len(history(tmp_path, capsys, "--mistakes").splitlines()) == 1
    rows = list(csv.DictReader(io.StringIO(history(tmp_path, capsys, "--csv"))))
    assert [row["cell"] for row in rows] == ["pairs 8 v 6", *["hard 18 v 6"] * 2, "insurance", "hard 19 v A"]
    (wrong,) = csv.DictReader(io.StringIO(history(tmp_path, capsys, "--csv", "--mistakes")))
    assert [wrong[key] for key in ("table", "true_count", "best", "cost")] == [
        "Strip",
        "-0.4",
        "decline",
        "0.39",
    ]


def test_a_tables_name_stays_text_to_a_spreadsheet(tmp_path, capsys):
    risky = ["=1+1", "+1", "-A1", "@SUM(A1)", "2-3", "8,8", "1e5", "March 5", "TRUE", "#N/A", "＝A1", "'x"]
    plain = ['Joe\'s "Place", Reno', "a;=b", "上海"]
    store = Store.open(tmp_path)
    for name in risky + plain:
        play(store, STANDS_ON_11, name=name)
    store.close()
    rows = csv.DictReader(io.StringIO(history(tmp_path, capsys, "--csv")))
    assert [row["table"] for row in rows] == ["'" + name for name in risky] + plain
