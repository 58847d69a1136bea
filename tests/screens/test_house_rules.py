"""The house rules as the window, the coach and Practice show them."""

import random
from collections import Counter

import pytest

from game import odds, words
from game.analysis.coach import Coach
from game.modes.practice import Practice
from game.rules import Move, Position, make_rules
from game.store import Store
from game.words.advice import why
from game.words.pay_rows import pay_text
from game.words.rule_names import felt_lines, rule_summary

NAME = "{0} Hit %s"  # it is neither a template nor a text to translate
BONUS = {
    "max_hands": 1,
    "shoe": {"T": 0},
    "pays": [{"name": NAME, "each": "7", "adds": 1}, {"name": "Hit", "times": 1.5}],
}


@pytest.mark.parametrize(
    ("row", "text"),
    [
        ({"times": 2}, "On every win: winnings × 2"),
        ({"each": "2 3 T", "adds": 0.5}, "On every win: 0.5 × the bet extra for each 2, 3 or 10–K"),
        (
            {"total": "12-16", "cards": "5+", "holds": "A A", "lacks": "9", "adds": "1:3", "times": 3},
            "On a win (total 12–16, 5 or more cards, holding A + A, without 9): "
            "1/3 × the bet extra, then winnings × 3",
        ),
        (
            {"soft": False, "doubled": True, "split": False, "blackjack": False, "dealer": "bust", "adds": 1},
            "On a win (a hard hand, doubled, not after a split, not a blackjack, the dealer busts): "
            "1 × the bet extra",
        ),
    ],
)
def test_a_row_in_words(row, text):
    assert pay_text(make_rules({"pays": [row]}).pays[0]) == text


def test_the_summary_and_the_felt_state_the_house_rules():
    keys = {"hole_card": "none", "early_surrender": "not-ace", "original_bets_only": True, "ties": "dealer"}
    rules = make_rules({**keys, "shoe": {"T": 0, "A": 30, "2": 24}})
    assert {
        "294 cards, 75% dealt before the shuffle",
        "Taken out of the shoe: every 10",
        "Changed in the shoe: 30\xa0×\xa0A",
        "Dealer wins ties",
        "Dealer blackjack takes only your first bet",
        "Early surrender, but not against an ace",
    } < set(rule_summary(rules))
    assert felt_lines(rules)[1] == "Dealer stands on all 17s  ·  Dealer wins ties"


def test_a_row_is_named_at_its_hand_after_resuming_and_in_history(window, tmp_path):
    game = window(table="strip", rules=BONUS, cards="7S 9H 7D 8C 7H", store=Store.open(tmp_path))
    game.play("space")
    game.app.close()
    game = window(table="strip", rules=BONUS, store=Store.open(tmp_path), language="de")
    game.settle()
    game.tap("h")
    game.until(lambda: game.context.last_net is not None)
    assert {f"{NAME}, Hit: insgesamt +30", "288 Karten", "+30"} < set(game.texts)
    game.settle()
    game.press("escape")
    game.click(words._("History"))
    assert f"{NAME}, Hit: insgesamt +30" in game.texts


@pytest.mark.parametrize(("up", "refusal"), [("KH", ""), ("AH", "You cannot surrender against an ace.")])
def test_early_surrender(window, up, refusal):
    game = window(table="macau", rules={"insurance": False}, cards=f"TS {up} 6D AC")
    game.play("space")
    assert game.button("surrender").refusal == refusal
    game.play("r")
    assert game.game.bankroll == (100_000 if refusal else 99_750)


@pytest.mark.parametrize(
    ("keys", "player", "dealer", "said"),
    [
        ({"hole_card": "face-up", "ties": "dealer"}, "T9", "T9", "wins ties, so your 19 loses"),
        ({"hole_card": "face-up", "ties": "player"}, "T7", "T7", "your 17 has already won"),
        ({"pays": [{"doubled": True, "times": 9}]}, "T5", "T", "bonuses counted, doubling"),
        ({"hole_card": "none", "original_bets_only": True}, "65", "T", "only your first bet"),
    ],
)
def test_the_coach_gives_the_house_rule_as_the_reason(keys, player, dealer, said):
    rules = make_rules({"decks": 1, "max_hands": 1, **keys})
    seen = Counter(player + dealer)
    unseen = tuple(4 - seen[rank] for rank in "A23456789TJQK")
    position = Position(rules, player, dealer, unseen, (Move.HIT, Move.STAND, Move.DOUBLE))
    assert said in why(position, odds.advise(position))


def only(**counts):
    return dict.fromkeys("A23456789TJQK", 0) | {rank.strip("_"): count for rank, count in counts.items()}


@pytest.mark.parametrize(
    "keys",
    [
        {"decks": 1, "shoe": {"5": 0, "8": 1, "A": 2}, "max_hands": 2},
        {"shoe": only(A=20, K=20), "max_hands": 1},
        {"shoe": only(_9=64), "hole_card": "face-up", "max_hands": 2},
        {"shoe": only(A=1, Q=60), "hole_card": "none", "max_hands": 2},
    ],
)
def test_practice_deals_only_what_the_shoe_holds(keys):
    rules = make_rules({**keys, "spots": 1})
    game = Practice.sit("own:odd", rules, Store(), Coach(), random.Random(1))
    for _round in range(12):
        game.deal(game.stake)
        played = game.round
        assert Counter([*played.hand.cards, *played.dealer.cards]) <= Counter(rules.full_shoe)
        assert odds.chart_cell(game.position)[2] == game._last[2]
        while not played.result:
            game.play(game.advice.result().book)
        game.close_round()
    assert 0 < game.progress[0] <= game.progress[1]


def test_a_long_row_is_wrapped_in_the_pause_page(window):
    row = {"name": "W" * 20, "total": "12-16", "holds": "A 2", "soft": False, "dealer": "17-19", "adds": 1}
    game = window(table="strip", rules={"pays": [row]})
    game.press("escape")
    assert pay_text(game.game.rules.pays[0]) in " ".join(game.texts)
    assert not any(piece.cut for piece in game.stage.canvas.lettering)


def test_the_chart_keeps_the_lowest_pairs_where_nothing_is_split(window):
    game = window(table="strip", rules={"max_hands": 1, "decks": 1}, cards="AS 6H AD 8C")
    game.play("space")
    game.press("c")
    game.until(lambda: "PAIRS" in game.texts)
    chart, cell = game.navigator.screen.solving.result()
    assert list(chart.pairs) == ["2", "A"] and cell == ("pairs", "A", "6")
