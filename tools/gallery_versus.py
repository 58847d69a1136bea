"""The gallery's stops in Versus."""

from collections.abc import Iterator

from game.device.intents import Station
from game.modes.versus import Versus
from game.rules import CHIP, parse_cards
from game.rules.versus.match import ROUNDS, Seat
from game.states import GameOver
from tools.driver import Driver

_CARDS = "TS 8H 9D 7C 6S 8D TD TH  KS  3C 9H"  # the middle player splits


def walk(game: Driver) -> Iterator[tuple[str, Driver]]:
    """Two people and a rival, in the last round."""
    game.stage.settings.speed = 3
    game.click("versus", "seat 2", "seat 2", "seat 2", "seat 2")
    yield "versus-seats", game
    game.click("start")
    game.wait(0.5)
    yield "versus-betting", game
    ended = game.game
    assert isinstance(ended, Versus)
    seats = ended.match.seats
    ended.change_seat(1, Seat(station=Station.PAD_1))
    game.wait(0.4)
    yield "versus-which-pad", game
    last = Versus(ended.key, seats, ended.store, ended.coach, game.navigator.launch.rng)
    last.match.played = ROUNDS - 1
    for player, chips in zip(last.match.players, (1180, 2315, 1640), strict=True):
        player.purse = chips * CHIP
    last.shoe.stack(parse_cards(_CARDS))
    game.navigator.play(last)
    game.wait(0.8)
    game.press("right", "space")
    game.wait(0.8)
    yield "versus-secret", game
    game.press("left", "space")
    for key in "pss":
        game.until(lambda: game.state.choosing and not last.rival)
        game.wait(0.8)
        game.tap(key)
    game.settle()
    yield "versus-turn", game
    while not last.ending:
        game.play("s")
    game.until(lambda: isinstance(game.state, GameOver))
    game.until(lambda: "…" not in game.texts)
    yield "versus-winner", game
