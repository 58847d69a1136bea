"""The real state machine, driven headless with key and mouse events."""

from concurrent.futures import Future
from itertools import pairwise

import pytest

from game.rules import CHIP, Bet, Move
from game.states import Betting, DealerTurn, Dealing, GameOver, Payout, PlayerTurn
from game.states.machine import TRANSITIONS
from game.states.state import Trigger
from game.store import Store

WIN, LOSE, BLACKJACK = "TS 9H KD 8C ", "TS TH 8D KC ", "AS 9H KD 7C "


def trail(game):
    """Fills with each state as it is entered."""
    states = [type(game.state)]
    game.on_frame = lambda: states.append(type(game.state)) if type(game.state) is not states[-1] else None
    return states


def by_keys(game, *names):
    game.play(*({"deal": "space", "stand": "s", "again": "return"}[name] for name in names))


def by_mouse(game, *names):
    for name in names:
        game.click(name)
        game.settle()


@pytest.mark.parametrize("use", [by_keys, by_mouse])
def test_every_transition(window, use):
    game = window(table="vienna", rules={"bankroll": 5, "goal": 15}, cards="AS 9H KD  TS TH KD 7C")
    states = trail(game)
    use(game, "deal", "deal", "stand")
    assert game.game.ending == "goal" and "GOAL REACHED" in game.texts
    use(game, "again")
    assert game.game.bankroll == 5 * CHIP
    game.context.abandoned = True
    game.context.exits = game.context.exits._replace(leave=lambda: None)
    game.wait(0.1)
    assert states == [
        *(Betting, Dealing, DealerTurn, Payout),
        *(Betting, Dealing, PlayerTurn, DealerTurn, Payout, GameOver),
        *(Betting, GameOver),
    ]
    plain = {(at, to) for (at, trigger), to in TRANSITIONS.items() if trigger is not Trigger.NEW_GAME_ASKS}
    assert set(pairwise(states)) == plain  # only the Tour opens with a question


def test_going_broke_sums_up_and_offers_a_new_bankroll(window):
    game = window(table="strip", rules={"bankroll": 5}, cards=LOSE)
    game.play("space", "s")
    assert {"OUT OF CHIPS", "Rounds", "Play again"} <= set(game.texts)
    game.play("space")
    assert isinstance(game.state, Betting) and game.game.bankroll == 5 * CHIP


def test_chips_undo_clear_repeat_and_double(window):
    game = window(table="strip", cards=WIN)
    amounts = []
    for key in ("3", "d", "backspace", "x", "r", "up", "down", "down"):
        game.press(key)
        amounts.append(game.state.draft.total)
    assert amounts == [30, 60, 30, 0, 5, 10, 5, 0]
    game.play("space")
    assert game.game.round.bets == (Bet(5),)


def test_three_spots_and_side_bets_by_mouse(window):
    game = window(table="strip")
    game.click("0 main", "chip 25", "2 main", "2 poker", "1 pairs", "chip 1", "deal")
    assert game.game.last_bets == (Bet(30), Bet(5, pairs=2), Bet(5, poker=1))


@pytest.mark.parametrize(
    ("keys", "why"),
    [
        (["5"], "You have only 150 chips."),
        (["4", "4"], "You have only 150 chips."),
        (["right", "3"], "A side bet goes from 1 chip up to the main bet."),
        (["right", "right", "1"], "Place a main bet on that spot first."),
        (["x", "1", "space"], "The minimum bet is 5."),
    ],
)
def test_a_refused_bet_says_why(window, keys, why):
    game = window(table="strip", rules={"bankroll": 150})
    game.press(*keys)
    assert why in game.texts and isinstance(game.state, Betting)


def test_a_move_that_is_not_allowed_is_dimmed_and_says_why(window):
    game = window(table="strip", cards="TS 9H 6D 8C")
    game.play("space")
    assert game.button("split").refusal and not game.button("double").refusal
    game.click("split")
    assert "You can only split two cards of equal value." in game.texts
    game.press("y")
    assert "Insurance is not on offer." in game.texts
    assert game.game.round.actions == []


def test_insurance_on_a_blackjack_reads_even_money(window):
    game = window(table="strip", cards="AS AH KD 5C")
    game.play("space")
    assert "Even money" in game.texts
    game.play("y")
    assert game.game.bankroll == 1005 * CHIP


def test_a_move_by_arrows_and_enter(window):
    game = window(table="strip", cards=WIN)
    game.play("space", "return")
    assert game.game.round.actions == []
    game.press("right", "right")
    game.play("return")
    assert game.game.bankroll == 1005 * CHIP


@pytest.mark.parametrize("speed", [1, 3])
def test_a_double_click_is_one_move(window, speed):
    game = window(table="strip", cards="2S 9H 3D 8C 2H 2D 2C", step=1 / 60)
    game.stage.settings.speed = speed
    for name in ("deal", "hit"):
        events = game.mouse_events(name)
        game.frame(*events)
        game.wait(0.25)
        game.frame(*events)
        game.settle()
    assert game.game.round.actions == [Move.HIT]
    assert game.game.round.bets == (Bet(5),)


def test_mashing_hurries_the_deal_but_plays_no_hand_unseen(window):
    game = window(table="strip", cards="2S 9H 3D 8C", step=1 / 60)
    game.tap("space")
    began = game.stage.now
    while not isinstance(game.state, PlayerTurn):
        game.tap("h")
        game.wait(0.08)
    assert game.stage.now - began < 0.6
    for _ in range(4):
        game.tap("h")
        game.wait(0.08)
    assert game.game.round.actions == []


def test_nothing_on_screen_gives_a_card_away(window):
    """Two rounds that differ only in the hole card look alike until it turns."""
    seen = []
    for hole in ("KC", "7C"):
        game = window(table="strip", cards=f"TS AH 9D {hole}", step=1 / 30)
        game.stage.settings.count = True
        game.play("space")
        game.tap("n")
        frames = []
        while not game.context.tableau.dealer.cards[1].face_up and not game.state.asking:
            frames.append(game.texts)
            game.frame()
        seen.append(frames)
    shared = min(map(len, seen))
    assert shared > 10 and seen[0][:shared] == seen[1][:shared]


@pytest.mark.parametrize(("speed", "least", "most"), [(1, 3.5, 5.5), (3, 1, 2)])
def test_the_length_of_an_ordinary_round_on_the_game_clock(window, speed, least, most):
    game = window(table="strip", cards="TS 9H KD 5C 4D", step=1 / 60)
    game.stage.settings.speed = speed
    animated = []
    game.on_frame = lambda: animated.append(not game.state.asking)
    game.play("space")
    game.game.advice.result()
    game.play("s")
    assert least < sum(animated) / 60 < most


def test_a_round_that_lost_overall_is_not_celebrated(window):
    game = window(table="strip", cards="AS TS TH KD 8D KC")
    game.click("2 main", "chip 100")
    cheered = []
    game.on_frame = lambda: cheered.append(game.context.effects.banner or game.context.effects.particles)
    game.play("space", "s")
    assert game.context.last_net < 0 and not any(cheered)


@pytest.mark.parametrize("calm", [False, True])
def test_reduced_motion_keeps_the_banner_and_drops_the_rest(window, calm):
    game = window(table="strip", cards=BLACKJACK + "TS 9H 6D 8C KH")
    game.stage.settings.reduced_motion = calm
    effects, seen = game.context.effects, set()
    shows = lambda: {"banner": effects.banner, "coins": effects.particles, "shake": effects.shake[1]}  # noqa: E731
    game.on_frame = lambda: seen.update(name for name, shown in shows().items() if shown)
    game.play("space", "space", "h")
    assert seen == ({"banner"} if calm else {"banner", "coins", "shake"})


def test_the_table_comes_to_rest_and_wakes_in_the_next_frame(window):
    game = window(table="strip", watched=True)
    game.picture()
    game.wait(4)
    drawn = game.app.frames
    game.wait(1)
    assert game.app.frames == drawn
    game.tap("3")
    assert "30" in [lettering.text for lettering in game.stage.canvas.lettering]


def test_the_shuffle_is_seen_before_the_next_bet(window):
    game = window(table="single-deck", cards=BLACKJACK)
    shoe = game.game.shoe
    shoe.discard(shoe.cards.pop(0) for _ in range(30))
    during = set()
    game.on_frame = lambda: game.context.tableau.shuffling and during.add(type(game.state))
    game.play("space")
    assert Payout in during and shoe.discards == [] and game.context.tableau.in_shoe == 1


@pytest.mark.parametrize(
    ("keys", "state"), [(["space"], PlayerTurn), (["space", "p"], PlayerTurn), (["space", "s"], DealerTurn)]
)
def test_a_saved_round_goes_on_with_the_same_cards(window, tmp_path, keys, state):
    game = window(table="strip", cards="8S TH 8D KC 3S", seed=None, store=Store.open(tmp_path))
    game.play(*keys[:-1])
    game.tap(keys[-1])
    played, shoe = game.game.round, list(game.game.shoe.cards)
    game.app.close()
    game = window(store=Store.open(tmp_path))
    game.tap("return")
    assert isinstance(game.state, state)
    assert (game.game.round.cards, game.game.shoe.cards) == (played.cards, shoe)
    assert [len(hand.cards) for hand in game.context.tableau.hands] == [
        len(hand.cards) for hand in played.hands
    ]
    game.settle()
    assert game.game.bankroll == (995 if played.result else 1000) * CHIP


def test_a_card_is_not_shown_until_it_is_saved(window):
    game, slow = window(table="strip", cards=WIN), Future()
    game.game.store.commit = lambda: slow
    game.tap("space")
    game.wait(3)
    assert game.context.tableau.cards == []
    slow.set_result(None)
    game.settle()
    assert len(game.context.tableau.cards) == 4


def test_clicking_on_at_hit_does_not_raise_the_next_bet(window):
    game = window(table="strip", cards="TS 9H 6D 8C KH")
    game.play("space")
    clicks = game.mouse_events("hit")
    for _ in range(8):
        game.frame(*clicks)
        game.wait(0.7)
    assert game.state.draft.total == 5
    game.wait(1)
    game.frame(*clicks)
    assert game.state.draft.total > 5
