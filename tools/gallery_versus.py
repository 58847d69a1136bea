"""The gallery's stops in Versus."""

from collections.abc import Iterator

from game.device.intents import Station
from game.modes.versus import Versus
from game.rules import CHIP, parse_cards
from game.rules.versus.match import ROUNDS, Seat
from game.states import GameOver
from tools.driver import Driver

_OF_THREE = "TS 8H 9D 7C 6S 8D TD TH  2C 3S 4H 2D  KS KH 3C 9H"  # the middle player splits
OF_TWO = "TS KH 9D 6C 5D 8S  4C AH 9S"  # each wants the ace
_START, _START_2 = "1", "2"


def _pick(game: Driver, key: str) -> None:
    game.until(lambda: game.context.presenter.pick_buttons())
    game.wait(0.8)
    game.tap(key)


def walk(game: Driver) -> Iterator[tuple[str, Driver]]:
    """Two people and a rival, in the last round."""
    game.stage.settings.speed = 3
    game.click("versus", "seat 0", "seat 1", "seat 1", "seat 1", "seat 2")
    yield "versus-seats", game
    game.click("start")
    yield "versus-how-to-win", game
    game.click("play")
    game.wait(0.5)
    yield "versus-betting", game
    ended = game.game
    assert isinstance(ended, Versus)
    seats = ended.match.seats
    ended.change_seat(1, Seat(station=Station.PAD_1))
    game.wait(0.4)
    yield "versus-which-pad", game
    last = Versus(ended.key, seats, ended.store, ended.coach, game.navigator.launch.rng)
    last.match.played, last.match.first_bettor = ROUNDS - 1, 0
    for player, chips in zip(last.match.players, (1180, 2315, 2240), strict=True):
        player.purse = chips * CHIP
    last.shoe.stack(parse_cards(_OF_THREE))
    game.navigator.play(last)
    game.wait(0.8)
    game.press("down", "space")
    game.wait(0.8)
    yield "versus-secret", game
    game.press("up", "space")
    game.until(lambda: game.context.presenter.pick_buttons())
    yield "versus-draft-of-three", game
    for _person in range(2):
        _pick(game, "space")
    game.until(lambda: game.state.choosing and not last.rival)
    game.wait(0.8)
    yield "versus-sleeves-of-three", game
    game.play("p")
    yield "versus-turn", game
    while not last.ending:
        game.play("s")
    game.until(lambda: isinstance(game.state, GameOver))
    yield "versus-winner", game


def cabinet(game: Driver) -> Iterator[tuple[str, Driver]]:
    """Two people at a panel's two sides."""
    game.stage.settings.speed = 3
    game.press(_START_2)
    yield "versus-cabinet-seats", game
    game.press(_START, _START, _START)
    played = game.game
    assert isinstance(played, Versus)
    played.match.rounds = 2
    for _person in range(2):
        game.wait(0.8)
        if played.match.open_bets:
            yield "versus-pick-order", game
        game.tap((_START, _START_2)[played.turn or 0])
    for _person in range(2):
        game.until(lambda: game.context.presenter.pick_buttons())
        game.wait(0.8)
        game.press(("right", "g")[played.turn or 0])
        if played.round and not played.round.picks:
            yield "versus-draft", game
        game.tap((_START, _START_2)[played.turn or 0])
    game.until(lambda: game.state.choosing)
    game.wait(0.8)
    yield "versus-swap", game
    played.match.rounds = 1
    game.play("left alt", "s")
    game.press(_START_2)
    yield "versus-rematch", game
