"""Things explain themselves under the pointer, the focus or a long touch."""

import pygame
import pytest

from game.states import PlayerTurn

HIT = "Take another card"


@pytest.fixture
def game(window):
    game = window(table="strip", cards="2S 9H 3D 8C 4D")
    game.play("space")
    return game


def explains(game):
    return any(text.startswith(HIT) for text in game.texts)


def test_a_button_waits_before_it_explains_and_a_figure_does_not(game):
    game.frame(game.mouse_events("hit")[0])
    assert not explains(game)
    game.wait(0.6)
    assert explains(game)
    game.frame(game.mouse_events("side 1")[0])
    assert not explains(game) and any(text.startswith("The chips that you have won") for text in game.texts)


def test_a_pressed_button_keeps_quiet(game):
    game.app.watched = True
    game.click("hit")
    game.settle()
    game.wait(0.6)
    assert len(game.game.choices) == 1 and not explains(game)


def test_the_focus_brings_the_tip(game):
    game.tap("right")
    assert game.state.focus == "hit" and not explains(game)
    game.wait(0.6)
    assert explains(game)


def test_a_long_touch_explains_and_makes_no_move_but_a_short_one_does(game):
    (x, y), (width, height) = game.place_of("hit"), game.display.size
    game.frame(pygame.Event(pygame.FINGERDOWN, x=x / width, y=y / height))
    game.wait(0.6)
    assert explains(game)
    game.frame(pygame.Event(pygame.FINGERUP, x=x / width, y=y / height))
    assert isinstance(game.state, PlayerTurn) and not game.game.choices and not explains(game)
    game.touch("hit", seconds=0.1)
    assert len(game.game.choices) == 1


def test_the_tip_of_a_total_follows_it_through_a_split(window):
    game = window(table="strip", cards="8S 9H 8D 8C 3D")
    game.play("space")
    assert "16" in game.texts
    game.play("p")
    assert "11" in game.texts
    total = next(piece for piece in game.stage.canvas.lettering if piece.text == "11")
    (tip,) = (label for label in game.context.hud.labels() if label.box.collidepoint(total.box.center))
    assert tip.tip.title == "Your total"
