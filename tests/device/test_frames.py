"""A frame is drawn whatever the window's size and whatever the other threads are doing."""

from concurrent.futures import Future
from types import SimpleNamespace

import pygame
import pytest

from game.device.audio import Audio
from game.rules import parse_cards
from game.screens import navigator
from game.screens.settings import SettingsPage
from game.view.drawing.canvas import Canvas
from game.view.table.sprites import FLIP, CardSprite


class Stuck(Future):
    """A job that has begun and never ends."""

    def __init__(self):
        super().__init__()
        self.set_running_or_notify_cancel()

    def result(self, timeout=None):
        assert self.done(), "a frame waited for a thread"
        return super().result()

    def exception(self, timeout=None):
        assert self.done(), "a frame waited for a thread"
        return super().exception()


def test_a_hand_is_drawn_while_the_painter_is_stuck(window, monkeypatch):
    game = window(table="strip", cards="KS 9H 3D 8C", size=(640, 480))
    monkeypatch.setattr(game.stage.canvas.pictures._painter, "submit", lambda job: Stuck())
    game.display.window.size = 700, 500
    game.play("space")
    assert "13" in game.texts and game.stage.canvas.painting
    game.frame(pygame.Event(pygame.RENDER_DEVICE_RESET))
    assert "13" in game.texts


def test_a_lost_audio_device_is_opened_again_without_waiting_for_the_loader(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    jobs = []
    audio = Audio(SimpleNamespace(submit=lambda job: jobs.append(Stuck()) or jobs[-1]))
    audio.start()
    audio.start()
    audio.update(0.1)
    assert len(jobs) == 1 and not audio.working
    jobs[0].set_result({})
    audio.update(0.1)
    assert len(jobs) == 2
    jobs[1].set_result({})
    audio.stop()


@pytest.mark.parametrize("size", [(1, 1), (50, 30), (2000, 10), (10, 2000)])
def test_a_hand_goes_on_in_a_window_of_any_size_and_looks_the_same_afterwards(window, size):
    game = window(table="strip", cards="KS 9H 3D 8C", size=(640, 480))
    game.play("space")
    texts = game.texts
    game.display.window.minimum_size = 1, 1
    game.display.window.size = size
    game.wait(0.5)
    assert game.picture().size == size
    game.display.window.size = 640, 480
    game.wait(0.5)
    assert game.texts == texts


def test_the_menus_are_drawn_in_a_tiny_window(window):
    game = window()
    game.display.window.minimum_size = 1, 1
    game.display.window.size = 50, 30
    game.wait(0.4)
    for name in ("settings", "help", "casino"):
        title = game.texts
        game.click(name)
        assert game.texts != title
        game.press("escape")


def test_a_card_counts_as_seen_only_once_its_face_is_wide_enough_to_read(window, monkeypatch):
    canvas, widths, seen = window().stage.canvas, [], []
    monkeypatch.setattr(Canvas, "put", lambda *args, zoom, angle: widths.append(zoom[0]))
    sprite = CardSprite((0, 0), 90)
    sprite.turn_over(parse_cards("KS")[0], 0, lambda: seen.append(True))
    while not (seen or sprite.face_up):
        sprite.update(FLIP / 50)
        sprite.draw(canvas)
    assert seen and sprite.face_up
    assert min(widths) < 0.1 and widths[-1] > 0.75


@pytest.mark.parametrize("calm", [False, True])
def test_a_new_screen_is_whole_before_any_of_it_is_seen(window, monkeypatch, calm):
    def settings_page(spread):
        game = window()
        game.stage.settings.reduced_motion, game.stage.canvas.pictures.may_be_late = calm, spread
        game.navigator.show(SettingsPage(game.navigator))
        shown = [(game.texts, game.navigator._doors_shut and not calm)]
        while game.stage.canvas.painting or len(shown) < 20:
            game.frame()
            shown.append((game.texts, game.navigator._doors_shut and not calm))
        return shown, pygame.image.tobytes(game.picture(), "RGB")

    monkeypatch.setattr(navigator, "_BAKING_A_FRAME", 1e-9)  # one thing a frame
    (spread, last), (at_once, whole) = settings_page(True), settings_page(False)
    assert all(hidden or texts == at_once[0][0] for texts, hidden in spread)
    assert (len(spread[1][0]) < len(spread[-1][0])) != calm
    assert last == whole


def test_the_four_colour_deck_shows_at_once(window):
    game = window()
    game.click("settings")
    plain = pygame.image.tobytes(game.picture().subsurface(400, 410, 160, 100), "RGB")
    game.click("four_colour")
    assert pygame.image.tobytes(game.picture().subsurface(400, 410, 160, 100), "RGB") != plain


def test_at_rest_fewer_frames_are_made_but_a_press_does_not_wait(window):
    game, clock = window(table="strip"), SimpleNamespace(tick=lambda _fps: 16)
    assert game.app._wait(clock) == (0.016, [])
    game.until(lambda: not (game.stage.awake or game.stage.coasting))
    assert game.app._wait(clock) == (pytest.approx(0.048), [])
    pygame.event.post(game.send_key("space", pygame.KEYDOWN))
    dt, events = game.app._wait(clock)
    assert (dt, [event.key for event in events]) == (0.016, [pygame.K_SPACE])
