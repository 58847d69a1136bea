"""On a tall screen, every stop of the gallery fits and fills it."""

from itertools import groupby

import numpy as np
import pygame
import pytest

from game.device.intents import DIRECTIONS, Device, Press
from game.states import PlayerTurn
from game.view.drawing.viewport import TALL, UPRIGHT, stretched, viewport
from game.view.table import layout
from game.view.widgets.page import PAGE
from tests.view.faults import faults
from tests.view.quick_odds import quick_odds  # noqa: F401
from tools import gallery
from tools.gallery_tour import resume, run_after

SIZE = 720, 1280


def longest_empty_band(picture):
    """As a share of the height. A row is empty if it has no sharp edge away from the screen's sides."""
    light = pygame.surfarray.array3d(picture).max(axis=2).astype(int)
    margin = picture.width // 20
    edges = (np.abs(light[margin + 2 : -margin] - light[margin : -margin - 2]) > 60).sum(axis=0)
    return max((len(list(rows)) for empty, rows in groupby(edges < 4) if empty), default=0) / picture.height


def test_a_band_with_nothing_in_it_is_measured():
    picture = pygame.Surface(SIZE)
    picture.fill("white", (100, 0, 50, 960))
    assert longest_empty_band(picture) == 0.25


@pytest.mark.parametrize("size", [SIZE, (1080, 1920), (768, 1024), (1200, 1920), (1080, 2520)])
def test_a_stretched_page_lies_inside_the_stage_of_any_tall_screen(size):
    stage, page = viewport(size, UPRIGHT), viewport(size, stretched(PAGE))
    assert stage.tall and stage.right >= TALL.right and stage.top <= TALL.top
    assert PAGE.width * page.scale == pytest.approx(700 * stage.scale)
    foot = (PAGE.bottom - page.top) * page.scale * page.stretch
    assert foot == pytest.approx((1270 - stage.top) * stage.scale)


def test_the_mouse_works_pages_and_a_table_on_a_tall_screen(window):
    game = window(size=SIZE, cards="TS 9H 6D 8C")
    game.click("casino", "sit", "deal")
    game.settle()
    assert isinstance(game.state, PlayerTurn) and game.place_of("hit")[1] > 0.85 * SIZE[1]
    assert game.button("hit").box.height > 100 and not faults(game)


def test_a_stick_reaches_everything_at_the_bar_of_a_tall_screen(window):
    game = window(size=SIZE)
    resume(game, run_after(1))
    bar, reached, waiting = game.state.page, set(), [""]
    while waiting:
        start = waiting.pop()
        for direction in DIRECTIONS:
            bar.focus = start
            bar.answer(Press((direction,), Device.PANEL))
            if bar.focus not in reached:
                reached.add(bar.focus)
                waiting.append(bar.focus)
    assert reached == {button.name for button in bar.buttons() if button.focusable}


@pytest.mark.parametrize("opened", [None, 0, 1, 2])
@pytest.mark.parametrize("counts", [(2, 2, 2), (5, 2, 2), (6, 2, 6)])
def test_three_hands_leave_room_for_their_sleeves(counts, opened):
    fans = layout.player_fans([(layout.seat_x(n, 3), count) for n, count in enumerate(counts)], 360)
    sleeves = [68 * (count == 2) for count in counts]
    opened = opened if opened is not None and sleeves[opened] else None
    boxes = [fan.box for fan in layout.beside_sleeves(fans, sleeves, opened, 360)]
    limits = [box.left for box in boxes[1:]] + [360]
    assert boxes[0].left >= -360
    assert all(box.right + sleeve <= limit for box, sleeve, limit in zip(boxes, sleeves, limits, strict=True))


@pytest.mark.parametrize("cards", range(2, 12))
@pytest.mark.parametrize("edge", [360, 480, 640])
def test_two_rivals_hands_lie_apart_and_above_their_labels(cards, edge):
    fans = layout.player_fans([(layout.seat_x(seat, 2), cards) for seat in (0, 1)], edge)
    left, right = (fan.box for fan in layout.rival_fans(fans, edge))
    assert right.left - left.right >= (47 if edge == 360 else 10) and right.right <= edge
    assert right.bottom <= layout.TOTAL_Y - 14


@pytest.mark.slow
def test_every_stop_of_the_gallery_fits_and_leaves_no_tenth_empty(tmp_path):
    found = []
    for name, game in gallery.visit(tmp_path, SIZE, "en"):
        if (empty := longest_empty_band(game.picture())) >= 0.1:
            found.append(f"{name}: {empty:.0%} is empty")
        found += [f"{name}: {fault}" for fault in faults(game)]
    assert not found, "\n".join(found)
