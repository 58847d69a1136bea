"""A switch, a free stake, a rescue and a bonus 21 in the window."""

from contextlib import closing

import pytest

from game.device.intents import Device, Intent, Press, meanings
from game.rules import Move
from game.screens.editor.draft import Draft
from game.tables.catalogue import built_in
from tools.driver import Driver

TWO_HANDS = "TS 5H 6D 6S TD TH 6C"


def at(tmp_path, table, cards):
    return closing(Driver(tmp_path, size=(640, 480), table=table, cards=cards))


def shown(game):
    return [[sprite.card for sprite in hand.cards] for hand in game.context.tableau.hands]


def on_a_pad(intent):
    return lambda game: game.table.handle(Press(meanings(intent, Device.PAD), Device.PAD))


@pytest.mark.parametrize(
    ("gesture", "move"),
    [
        (lambda game: game.tap("y"), Move.SWITCH),
        (lambda game: game.click("switch 0"), Move.SWITCH),
        (lambda game: game.touch("switch 2"), Move.SWITCH),
        (on_a_pad(Intent.DOUBLE), Move.SWITCH),
        (on_a_pad(Intent.HIT), Move.KEEP),
        (on_a_pad(Intent.STAND), Move.KEEP),
    ],
    ids=["key", "card", "arrows", "pad X", "pad A", "pad B"],
)
def test_a_switch_is_one_gesture_on_every_device(tmp_path, gesture, move):
    with at(tmp_path, "switchback", TWO_HANDS) as game:
        game.play("space")
        game.wait(0.6)
        gesture(game)
        game.settle()
        assert game.game.round.actions == [move]
        assert shown(game) == [hand.cards for hand in game.game.round.hands]


def test_the_twist_is_taught_once_and_a_push_on_22_says_why(tmp_path):
    with at(tmp_path, "switchback", TWO_HANDS) as game:
        lesson = "You play two hands, and they may trade their second cards."
        assert lesson in game.texts
        assert "The catch: a dealer's 22 is a tie, and blackjack pays 1 to 1." in game.texts
        game.play("space")
        assert "Switch the marked cards to make 20 and 11, or keep them?" in game.texts
        game.play("n", "s")
        game.tap("s")
        game.until(lambda: game.context.effects.banner)
        assert "a dealer's 22 is a tie" in game.context.effects.banner.line
        game.until(lambda: not game.context.tableau.hands)
        game.frame()
        assert lesson not in game.texts


def test_free_stakes_are_tokens_and_cost_no_chips(tmp_path):
    with at(tmp_path, "on-the-house", "8S 6D 8H TD 3C TH 2D") as game:
        game.play("space", "p", "d")
        tableau = game.context.tableau
        assert [(hand.stake, hand.tokens) for hand in tableau.hands] == [(500, 1), (0, 1)]
        assert (tableau.bankroll.target, game.button("double").label) == (99_500, "Free double")
        assert not any(
            one.token_box(0).colliderect(other.fan.box) for one in tableau.hands for other in tableau.hands
        )


@pytest.mark.parametrize(
    ("table", "cards", "keys", "name"),
    [
        ("seville", "5S KH 6H 9D 4C", "dr", "Rescue"),
        ("seville", "5S KH 6H 9D", "r", "Surrender"),
        ("on-the-house", "5S KH 6H 9D 4C", "d", "Free double"),
    ],
)
def test_history_names_a_move_as_it_was_offered(tmp_path, table, cards, keys, name):
    with at(tmp_path, table, cards) as game:
        game.play("space", *keys)
        game.tap("escape")
        game.wait(0.6)
        game.click("History")
        game.wait(0.6)
        assert name in game.texts


def test_a_rescue_and_then_a_bonus_21(tmp_path):
    with at(tmp_path, "seville", "5S KH 6H 9D 4C 6S 6D 7S KD 8S") as game:
        assert {"6 cards, or those suited", "2:1"} <= set(game.texts)
        game.play("space", "d")
        assert game.button("surrender").label == "Rescue"
        game.tap("t")
        game.until(lambda: any("a rescue loses half" in text or "no rescue" in text for text in game.texts))
        game.tap("r")
        game.until(lambda: "Rescued" in game.texts)
        game.settle()
        game.play("space")
        game.tap("h")
        game.until(lambda: game.context.effects.banner)
        assert (game.context.effects.banner.title, game.game.bankroll) == ("6-7-8 in spades", 101_000)
        game.until(lambda: "6-7-8 in spades: +15 in all" in game.texts)
        assert not any("Suited" in text for text in game.texts)


@pytest.mark.parametrize(
    ("table", "words"),
    [("seville", "keep half of its stake"), ("on-the-house", "9, 10 or 11"), ("switchback", "second cards")],
)
def test_help_starts_with_the_tables_twist(tmp_path, table, words):
    with at(tmp_path, table, TWO_HANDS) as game:
        game.press("f1")
        game.wait(0.6)
        assert words in " ".join(game.texts) and "Next  1 / 4" in game.texts


def test_the_switch_chart_adds_up_the_players_hands(tmp_path):
    with at(tmp_path, "switchback", TWO_HANDS) as game:
        game.play("space")
        game.press("c")
        solving = game.navigator.screen.solving
        game.until(solving.done)
        game.wait(0.6)
        chart = solving.result()[0]
        cells = chart.switch_cells(game.game.position)
        assert [cell for cell, _points in cells[Move.SWITCH]] == [("pairs", "T", "6"), ("hard", "11", "6")]
        assert chart.points["hard"]["20"] == chart.points["pairs"]["T"]
        total = sum(points for _cell, points in cells[Move.SWITCH])
        assert any(text.startswith("Switch:") and text.endswith(f"+{total}") for text in game.texts)


@pytest.mark.parametrize(
    ("table", "key", "value", "changed"),
    [
        ("on-the-house", "rescue", True, ["free_doubles", "free_splits"]),
        ("seville", "free_doubles", True, ["rescue"]),
        ("strip", "switch", True, ["spots"]),
        ("switchback", "spots", 3, ["switch"]),
        ("monte-carlo", "surrender_after_hit", True, ["hole_card", "surrender"]),
    ],
)
def test_in_the_editor_the_last_change_wins(table, key, value, changed):
    assert Draft(built_in()[table]).set(key, value) == changed


@pytest.mark.parametrize("side_bet", [(), ("left", "1")])
def test_the_totals_and_stakes_of_two_hands_lie_below_the_cards(tmp_path, side_bet):
    with at(tmp_path, "switchback", TWO_HANDS) as game:
        game.press(*side_bet)
        game.play("space")
        assert "16" in game.texts and bool(game.context.tableau.tags) == bool(side_bet)
        for hand in game.context.tableau.hands:
            assert min(hand.total_box.centery, hand.stake_box.centery) > hand.fan.box.bottom


@pytest.mark.parametrize(
    ("cards", "better"), [("6S 5H 5D", "Free double"), ("8S 7H 8D", "Free split"), ("AS 6H 6D", "Double")]
)
def test_the_coach_and_the_history_name_a_free_move_as_its_button_does(tmp_path, cards, better):
    with at(tmp_path, "on-the-house", f"{cards} TC 4H") as game:
        game.play("space", "s")
        assert game.context.presenter.note(game.context.note).text.startswith(f"{better} was better")
        game.press("escape")
        game.click("History")
        assert any(text.startswith(f"{better} was better") for text in game.texts)
