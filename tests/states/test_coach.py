"""Hints, verdicts, the chart and the count, as the table shows them."""

from concurrent.futures import Future

from game import odds
from game.states import Payout, PlayerTurn
from game.view.drawing import theme

SIXTEEN = "TS 7H 6D KC 2S "


def hold_back(game):
    """The coach answers only when the test says."""
    asked = []

    def advise(position):
        asked.append((position, Future()))
        return asked[-1][1]

    game.navigator.coach.advise = advise
    return lambda number: asked[number][1].set_result(odds.advise(asked[number][0]))


def test_a_hint_puts_chips_on_the_buttons_and_lights_the_best(window):
    game = window(table="strip", cards=SIXTEEN)
    game.play("4", "space")
    assert not game.button("hit").note
    game.tap("t")
    game.until(lambda: game.button("hit").note)
    assert game.button("surrender").note == "−52.50 chips"
    assert [move for move in ("hit", "stand", "double") if game.button(move).fill == theme.CYAN] == ["hit"]
    assert any("61%" in text for text in game.texts)


def test_input_never_waits_for_the_coach_and_a_stale_hint_is_never_shown(window):
    game = window(table="strip", cards=SIXTEEN)
    game.stage.settings.coach = "hints"
    answer = hold_back(game)
    game.play("space", "h")
    answer(0)
    game.wait(0.2)
    assert isinstance(game.state, PlayerTurn) and not game.button("hit").note
    game.tap("s")
    game.wait(8)
    assert isinstance(game.state, Payout) and game.game.tally.rounds == 0
    answer(1)
    game.settle()
    assert game.game.tally.good_moves == 2


def test_a_mistake_names_the_better_move_unless_the_coach_is_off(window):
    for level, told in (("mistakes", True), ("off", False)):
        game = window(table="strip", cards=SIXTEEN)
        game.stage.settings.coach = level
        game.play("space", "s")
        assert ("Hit was better" in " ".join(game.texts)) == told


def test_the_chart_marks_the_hand_and_counts_as_help(window):
    game = window(table="strip", cards=SIXTEEN)
    game.play("space")
    game.press("c")
    assert game.navigator.screen.solving.result()[1] == ("hard", "16", "7")
    game.press("c", "h")
    assert game.game.choices[0].aided


def test_the_count_takes_only_cards_that_were_seen(window):
    game = window(table="strip", cards="5S 6H 4D KC")
    game.stage.settings.count = True
    game.play("space")
    assert game.texts[game.texts.index("Running count") - 1] == "+3"


def test_practice_deals_by_itself_stakes_nothing_and_stops_at_a_mistake(window):
    game = window()
    game.click("practice", "sit", "start")
    game.until(lambda: isinstance(game.state, PlayerTurn))
    game.press("c")
    game.until(lambda: "HARD TOTALS" in game.texts)  # with nothing mastered yet
    game.press("c")
    game.game.aided = False  # or the move would not count
    while not (game.context.note and not game.context.note.verdict().good):
        game.until(lambda: isinstance(game.state, PlayerTurn))
        game.settle()
        game.game.advice.result()
        game.tap("s")
        game.wait(0.1)
    game.wait(15)
    assert isinstance(game.state, Payout) and any("Press any key" in text for text in game.texts)
    assert game.context.hud._map.mastery == game.game.mastery() != {}  # the miss is on the map already
    game.tap("space")
    game.until(lambda: isinstance(game.state, PlayerTurn))
    assert "CHIPS" not in game.texts and "Mastered" in game.texts
    assert game.game.record.missed and game.navigator.store.last_round_id() == 0


def test_a_side_bet_that_hits_is_named_after_the_deal_and_paid_with_the_round(window):
    game = window(table="strip", cards="8S TD 8S KC")
    game.press("left", "2")
    game.play("space")
    assert "Perfect pair wins!" in game.texts and game.context.tableau.bankroll.target == 99_000


def test_a_side_bet_that_missed_is_not_shown_as_if_it_had_hit(window):
    game = window(table="strip", cards="8S 2S KS KC")
    game.press("left", "2", "right", "right", "2")
    game.play("space")
    assert "Flush wins!" in game.texts and len(game.context.tableau.tags) == 2
