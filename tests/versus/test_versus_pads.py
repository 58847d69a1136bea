"""Each player keeps their seat, whatever number their pad is given."""

import itertools

import pygame
import pytest

from game.cabinet.cabinet import Options
from game.screens.versus.which_pad import WhichPad
from game.store import Store

INSTANCES = itertools.count()
ASKS = "Player {}, press a button on your pad."


class Joystick:
    """In place of pygame's. As in SDL, it has a new instance each time that it is plugged in."""

    def __init__(self, model):
        self.model, self.instance = model, None

    def get_guid(self):
        return self.model

    def get_instance_id(self):
        return self.instance

    def plug(self, game):
        self.instance = next(INSTANCES)
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(pygame.joystick, "Joystick", lambda index: self)
            game.frame(pygame.Event(pygame.JOYDEVICEADDED, device_index=0))
        game.wait(0.2)

    def unplug(self, game):
        game.frame(pygame.Event(pygame.JOYDEVICEREMOVED, instance_id=self.instance))

    def press(self, game):
        kinds = pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP
        game.frame(*(pygame.Event(kind, instance_id=self.instance, button=0) for kind in kinds))
        game.wait(0.8)


pytestmark = pytest.mark.usefixtures("_left_opens", "_fresh_odds")


def begin(game, models):
    """A match in which Player 1 and Player 2 each have a pad, and Player 1 is to bet."""
    pads = [Joystick(model) for model in models]
    for pad in pads:
        pad.plug(game)
    game.click("versus", *["seat 1"] * 4, "seat 2", "seat 2", *["controls 0"] * 2, *["controls 1"] * 3)
    game.click("start", "play")
    game.wait(0.8)
    assert [seat.station for seat in game.game.match.seats] == ["pad_1", "pad_2", ""]
    return pads


def replug(window, game, pads):
    for pad in reversed(pads):
        pad.unplug(game)
    for pad in reversed(pads):
        pad.plug(game)
    return game


def restart(window, game, pads):
    game = window(store=game.navigator.store)
    for pad in reversed(pads):
        pad.plug(game)
    game.click("continue")
    game.wait(0.8)
    return game


def assert_each_bets_their_own(game, first, second):
    second.press(game)
    assert game.game.match.open_bets == {}
    first.press(game)
    first.press(game)
    assert list(game.game.match.open_bets) == [0]
    second.press(game)
    assert 1 in game.game.match.open_bets


@pytest.mark.parametrize("swap", [replug, restart])
def test_pads_of_two_models_keep_their_seats_unasked(window, swap):
    pads = begin(game := window(), "ab")
    game = swap(window, game, pads)
    assert "Pad 2" in game.texts
    assert_each_bets_their_own(game, *pads)


@pytest.mark.parametrize("swap", [replug, restart])
def test_with_pads_of_one_model_each_player_is_asked(window, swap):
    pads = begin(game := window(), "aa")
    game = swap(window, game, pads)
    assert ASKS.format(1) in game.texts
    pads[0].press(game)
    pads[0].press(game)
    assert ASKS.format(2) in game.texts
    pads[1].press(game)
    assert_each_bets_their_own(game, *pads)


def test_a_match_that_a_release_saved_asks_each_player(window):
    pads = begin(game := window(), "ab")
    saved = game.navigator.store.get("game:versus")
    saved["match"]["seats"] = [seat[:2] for seat in saved["match"]["seats"]]
    game.navigator.store.put("game:versus", saved)
    game = restart(window, game, pads)
    for number, pad in enumerate(pads, 1):
        assert ASKS.format(number) in game.texts
        pad.press(game)
    assert_each_bets_their_own(game, *pads)


def test_nobody_bets_for_an_unplugged_pad_until_the_controls_are_shared(window):
    first, second = begin(game := window(), "aa")
    first.unplug(game)
    second.press(game)
    game.press("space", "escape")
    assert (game.game.match.open_bets, ASKS.format(1) in game.texts) == ({}, True)
    game.press("down", "return")
    game.wait(0.8)
    second.press(game)
    assert list(game.game.match.open_bets) == [0]
    first.plug(game)
    assert ASKS.format(1) in game.texts


def test_a_new_match_does_not_guess_between_pads_of_one_model(window):
    pads = begin(game := window(), "aa")
    game.app.front_end.show_title()
    game.wait(0.4)
    game.click("versus")
    assert [seat.station for seat in game.navigator.screen.seats] == ["pad_1", "pad_2", ""]
    replug(window, game, pads)
    assert [seat.station for seat in game.navigator.screen.seats] == ["", "", ""]


def test_a_cabinet_ends_a_match_whose_player_left_with_the_pad(window):
    Options(modes="versus").save(store := Store())
    game, pad = window(kiosk=True, store=store), Joystick("a")
    pad.plug(game)
    game.press("1")
    pad.press(game)
    game.press("1", "1")
    pad.unplug(game)
    assert isinstance(game.navigator.screen, WhichPad)
    game.app.front_end.idle = 1000
    game.until(lambda: game.app.front_end.table is None)
