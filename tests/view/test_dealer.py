import time
from itertools import combinations

import numpy as np
import pygame
import pytest
from pygame import FRect

from game.view.table import dealer_sheet, layout
from game.view.table.dealer import DealerFigure, Mood, draw_portrait
from game.view.table.dealer_arms import ELBOW_HEIGHT, GESTURES, SIDES, at_rest
from tools.art.dealers import FIGURES

BOX = FRect(-150, 40, 300, 230)


@pytest.fixture
def stage(window):
    return window(size=(640, 480)).navigator.stage


def picture(stage, *drawings):
    stage.canvas.begin()
    stage.canvas.fill(stage.canvas.whole, (0, 0, 0))
    for draw in drawings:
        draw(BOX)
    if stage.canvas.painting:
        time.sleep(0.005)
        return picture(stage, *drawings)
    return pygame.surfarray.array3d(stage.display.renderer.screenshot())


def seen(stage, figure):
    return picture(stage, figure.draw_body, lambda _box: figure.draw_hands())


def changed(one, other):
    return int((one != other).any(axis=2).sum())


def play(stage, figure, seconds):
    for _ in range(round(seconds * 60)):
        stage.update(1 / 60)
        figure.update(1 / 60)


def extent(layer):
    """In the sheet's units, less the pixel that smoothing adds."""
    return FRect([n / 0.4 for n in FRect((layer.left, layer.top), layer.surface.size).inflate(-2, -2)])


def seated(stage, name="fox"):
    figure = DealerFigure(stage, name)
    figure.prepare(BOX)
    return figure


@pytest.mark.parametrize("name", FIGURES)
def test_every_figure_has_every_layer_and_each_mood_its_own_outline(name):
    sheet, outlines = dealer_sheet.read(name), []
    assert {beat.grip for beats in GESTURES.values() for beat in beats} | {"forearm"} <= set(sheet.layers)
    for mood in Mood:
        layers = dealer_sheet.mood_layers(sheet, mood.value, 0.4)
        assert all(pygame.mask.from_surface(layer.surface).count() for layer in layers.values()), mood
        assert sheet.layers[f"{mood.value}-talk"] != sheet.layers[f"{mood.value}-mouth"]
        hands = [dealer_sheet.arm(sheet, at_rest(sheet, mood.value, side), side, 0.4) for side in SIDES]
        for layer in layers.values():
            assert dealer_sheet.PORTRAIT.contains(extent(layer)), mood
            top = (layer.top + layer.surface.get_bounding_rect(128).top) / 0.4 / dealer_sheet.HEIGHT
            assert layout.TABLE_EDGE + top * layout.DEALER.height >= 0, f"{mood} leaves the screen"
        for side, layer in zip(SIDES, hands, strict=True):
            assert dealer_sheet.PORTRAIT.contains(extent(layer).move(side * sheet.elbow, -ELBOW_HEIGHT)), mood
        head = layers["head"]
        solid = np.argwhere(pygame.surfarray.array_alpha(head.surface) > 128)
        outlines.append({(x + head.left, y + head.top) for x, y in solid.tolist()})
    assert all(len(one ^ other) > len(one) / 10 for one, other in combinations(outlines, 2))


@pytest.mark.parametrize("kind", GESTURES)
def test_a_gesture_moves_the_nearer_hand_and_then_all_comes_to_rest(stage, kind):
    figure = seated(stage)
    before = picture(stage, lambda _box: figure.draw_hands())
    figure.gesture(kind, (300, 500))
    play(stage, figure, 0.2)
    during = picture(stage, lambda _box: figure.draw_hands())
    assert figure.moving
    assert changed(before[:310], during[:310]) == 0 < changed(before[330:], during[330:])
    play(stage, figure, 1.5)
    assert not figure.moving and not stage.awake
    assert changed(before, picture(stage, lambda _box: figure.draw_hands())) == 0


def test_the_eyes_follow_and_the_mouth_moves_until_the_speech_ends(stage):
    figure = seated(stage)
    ahead = seen(stage, figure)
    figure.look_at((-400, 300))
    play(stage, figure, 0.5)
    aside = seen(stage, figure)
    assert changed(ahead, aside) and not figure.moving
    figure.speak(0.4)
    play(stage, figure, 0.02)
    assert changed(aside, seen(stage, figure)) and figure.moving
    play(stage, figure, 0.5)
    assert not changed(aside, seen(stage, figure)) and not figure.moving


@pytest.mark.parametrize("awake", [True, False])
def test_it_blinks_only_while_something_else_keeps_the_stage_awake(stage, awake):
    figure = seated(stage)
    open_eyed, blinks = seen(stage, figure), 0
    stage.wake(10 * awake)
    for _ in range(100):
        play(stage, figure, 0.05)
        blinks += figure.moving and changed(open_eyed, seen(stage, figure)) > 0
    assert bool(blinks) == awake


def test_reduced_motion_keeps_the_moods_and_drops_the_movement(stage):
    stage.settings.reduced_motion = True
    figure = seated(stage)
    calm = seen(stage, figure)
    figure.look_at((400, 300))
    figure.speak(2)
    figure.gesture("sweep", (0, 400))
    play(stage, figure, 0.02)
    assert not figure.moving and not changed(calm, seen(stage, figure))
    figure.mood = Mood.BEATEN
    play(stage, figure, 0.02)
    assert not figure.moving and changed(calm, seen(stage, figure)) > 5000


def test_a_portrait_stays_in_its_box_and_a_stranger_has_a_stand_in(stage):
    fox, stranger = (
        picture(stage, lambda box, name=name: draw_portrait(stage.canvas, name, box))
        for name in ("fox", "stranger")
    )
    drawn = np.argwhere(fox.any(axis=2))
    assert len(drawn) > 5000 and not changed(fox, stranger)
    assert all(BOX.inflate(3, 3).collidepoint(stage.canvas.to_units(p)) for p in (drawn.min(0), drawn.max(0)))
