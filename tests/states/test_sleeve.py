"""The card up the sleeve, in the window: what is shown, and how each device swaps it."""

import pygame
import pytest

from game.device.bindings import Bindings
from game.device.intents import Device, Intent
from game.rules import Move
from game.states.stick_hold import HOLD
from tests.device.virtual import Virtual
from tests.view.faults import faults
from tools.gallery_stage import sit, with_bank

SIXTEEN = "TS 9H 6D TC 4H 2C 3C"  # The 4 is up the sleeve.
NEAR_BLACKJACK = "KS 9H 6D TC AH"


def dealt(game, cards=SIXTEEN):
    sit(game, cards, with_bank(0.001))
    game.play("space")
    return game


@pytest.fixture
def game(window):
    return dealt(window())


@pytest.fixture
def cabinet(game):
    game.stage.use_layout("cabinet")
    game.context.cabinet = True
    return game


def shown(game):
    return " ".join(sprite.card for sprite in game.context.tableau.hands[0].cards)


def moves(game):
    return [choice.move for choice in game.game.choices]


def hold(game, key, seconds=HOLD + 0.1):
    game.frame(game.send_key(key, pygame.KEYDOWN))
    game.wait(seconds)
    game.frame(game.send_key(key, pygame.KEYUP))
    game.settle()


def test_each_card_says_its_key_and_the_hand_that_giving_it_up_makes(game):
    assert game.texts and not faults(game) and game.context.tableau.sleeve.card.card == "4H"
    said = [
        [piece.text for piece in game.stage.canvas.lettering if card.box.contains(piece.box)]
        for card in game.context.tableau.hands[0].cards
    ]
    assert said == [["Swap the 10", "Z", "= 10"], ["Swap the 6", "X", "= 14"]]


def by_trigger(game, place):
    with Virtual(game) as pad:
        pad.set("Axis", 4 + place, 32767)


def by_pads_stick(game, place):
    with Virtual(game, raw=True) as pad:
        pad.set("Axis", 0, (-30000, 30000)[place])
        game.wait(HOLD + 0.1)


@pytest.mark.parametrize("place", [0, 1])
@pytest.mark.parametrize(
    "swap",
    [
        lambda game, place: game.tap("zx"[place]),
        lambda game, place: game.click(("swap-first", "swap-second")[place]),
        lambda game, place: game.touch(("swap-first", "swap-second")[place]),
        by_trigger,
        by_pads_stick,
    ],
    ids=["key", "mouse", "touch", "trigger", "joystick"],
)
def test_one_gesture_swaps_either_card(game, swap, place):
    swap(game, place)
    game.settle()
    assert shown(game) == ("4H 6D", "TS 4H")[place] and len(moves(game)) == 1
    assert game.context.tableau.hands[0].total == (10, 14)[place]


@pytest.mark.parametrize(("key", "hand"), [("left", "4H 6D"), ("right", "TS 4H")])
def test_a_cabinets_stick_swaps_when_it_is_held_and_then_leaves_the_focus_on_the_cards(cabinet, key, hand):
    cabinet.tap("up")
    cabinet.state.focus = ""
    assert cabinet.texts.count("Hold the stick") == 2 and not faults(cabinet)
    hold(cabinet, key, 2)
    assert shown(cabinet) == hand and cabinet.state.focus == ""


@pytest.mark.parametrize("key", ["left", "right"])
@pytest.mark.parametrize("device", ["game", "cabinet"])
def test_steering_reaches_every_move_and_never_swaps(request, device, key):
    game, reached = request.getfixturevalue(device), set()
    for _ in range(6):
        hold(game, key, 0.15)
        reached.add(game.state.focus)
    hold(game, key, 2)
    assert reached == {"hit", "stand", "double", "split", "hint", "chart"} and not moves(game)


def test_a_stick_that_was_held_during_the_deal_does_not_swap(window):
    game = window()
    sit(game, SIXTEEN)
    game.tap("space")
    game.stage.use_layout("cabinet")
    game.context.cabinet = True
    hold(game, "left", 4)
    assert game.state.choosing and not moves(game)


def test_a_player_who_ignores_the_sleeve_hits_as_before(game):
    game.play("h")
    assert shown(game) == "TS 6D 2C" and not game.context.tableau.sleeve.card
    game.press("z")
    assert moves(game) == [Move.HIT] and game.context.message[0] == "You have no card up your sleeve."


def test_a_card_that_counts_the_same_offers_no_swap(window):
    game = dealt(window(), "TS 9H 6D TC KH")
    assert [text for text in game.texts if text.startswith("Swap")] == ["Swap the 6"]
    game.press("z")
    assert not moves(game) and "counts the same" in game.context.message[0]


@pytest.mark.parametrize("calm", [False, True])
@pytest.mark.parametrize(("cards", "sound"), [(SIXTEEN, "swap"), (NEAR_BLACKJACK, "swap-blackjack")])
def test_a_swap_is_heard_and_the_total_changes_with_the_card(window, cards, sound, calm):
    game, heard = dealt(window(), cards), []
    game.stage.settings.reduced_motion = calm
    game.stage.audio.play = lambda name, pan: heard.append(name)
    hand, effects = game.context.tableau.hands[0], game.context.effects
    game.tap("x")
    while hand.cards[1].card == "6D":
        assert hand.total == 16
        game.frame()
    assert sound in heard and hand.total != 16
    assert ("Swapped" in game.texts) == calm != bool(effects.particles)
    assert bool(effects.banner) == (cards == NEAR_BLACKJACK)


def test_a_hint_can_be_a_swap(window):
    game = dealt(window(), NEAR_BLACKJACK)
    game.press("t", "t")
    game.until(game.game.advice.done)
    assert game.button("swap-second").icon == "star" and game.state.prompt()[0].startswith(
        "Best: Swap the 6."
    )
    assert not faults(game)


def test_a_resumed_hand_has_its_sleeve_until_it_is_used(game):
    game.context.take(game.game)
    assert game.context.tableau.sleeve.card.card == "4H"
    game.game.play(Move.SWAP_FIRST)
    game.context.take(game.game)
    assert shown(game) == "4H 6D" and not game.context.tableau.sleeve.card


def test_x_still_clears_a_bet(window):
    game = window(table="strip")
    game.press("x")
    assert game.state.draft.total == 0


def test_a_key_that_the_player_had_given_to_something_else_stays_theirs():
    bindings = Bindings("desktop", {"hit": ["key:z"]})
    assert bindings.intent("key:z") is Intent.HIT and not bindings.glyph(Intent.SWAP_FIRST, Device.KEYBOARD)
    assert bindings.bind(Intent.SWAP_FIRST, "key:q") and bindings.intent("key:q") is Intent.SWAP_FIRST
