import threading
import time
import weakref
from contextlib import closing
from itertools import combinations

import pygame
import pytest

from game.modes.tour import load_plan
from game.rules.tour.run import Place
from game.screens.tour.next_room import next_room
from game.view.drawing import theme
from game.view.drawing.backdrops import Backdrops
from game.view.drawing.paint import Sheet
from game.view.drawing.theme import Room
from game.view.rooms import scenes
from game.view.rooms.catalogue import FLOORS, SCENES, decor_of, paint_room
from game.view.rooms.moving import MovingThing, _bake
from game.view.table import layout
from tests.view.test_contrast import contrast
from tools import gallery_tour
from tools.driver import Driver

PLAN = load_plan()
TABLES = [theme.look_of("strip").room, *map(theme.room_of, PLAN.floors)]
TABLES += [theme.look_of(table).room for table in theme.OWN_ROOMS]
ROOMS = [*TABLES, *SCENES, scenes.tower_of((0, 3, 1, 2, 4)), scenes.corridor_to(PLAN.floors[0])]
RED, GREEN, BLUE = (Room("plain", colour) for colour in ((200, 0, 0), (0, 200, 0), (0, 0, 200)))


@pytest.fixture
def game(tmp_path):
    with closing(Driver(tmp_path, size=(640, 480))) as driver:
        yield driver


def pixels(surface):
    return pygame.surfarray.array3d(surface).astype(int)


def test_every_floor_has_a_room_with_a_moving_thing():
    assert list(FLOORS) == [floor.name for floor in PLAN.floors]
    assert all(decor.moving for decor in FLOORS.values())


def test_the_rooms_differ_in_a_thumbnail_with_the_felt_left_out():
    walls = {
        room.name: pixels(paint_room(room._replace(felt=(20, 60, 60)), (200, 112)).subsurface(0, 0, 200, 28))
        for room in TABLES
    }
    for one, other in combinations(walls, 2):
        assert abs(walls[one] - walls[other]).mean() > 15, (one, other)


@pytest.mark.parametrize("size", [(241, 181), (240, 150), (280, 120), (120, 213)])
@pytest.mark.parametrize("room", ROOMS, ids=lambda room: room.name)
def test_a_backdrop_fills_a_screen_of_any_shape(room, size):
    screen = paint_room(room, size)
    assert (screen.size, screen.get_bitsize(), screen.get_masks()[3]) == (size, 32, 0)
    assert pygame.mask.from_threshold(screen, "black", (3, 3, 8)).count() == 0


@pytest.mark.parametrize("size", [(480, 360), (840, 360)])
@pytest.mark.parametrize("room", TABLES, ids=lambda room: room.name)
def test_gold_reads_on_the_felt_and_where_the_wall_is_lettered(room, size):
    screen, sheet = paint_room(room, size), Sheet(*size)
    for box in layout.wall_lettering(sheet.right), pygame.Rect(-470, 204, 940, 360):
        xs, ys = range(int(box.left), int(box.right), 7), range(int(box.top), int(box.bottom), 7)
        behind = {tuple(screen.get_at(sheet.pixel(x, y))) for x in xs for y in ys}
        assert min(contrast(theme.GOLD, colour) for colour in behind) >= 4.5, box


@pytest.mark.parametrize("name", [*FLOORS, *theme.OWN_ROOMS.values()])
def test_a_moving_thing_has_few_frames_and_stays_whole_and_on_the_wall(name):
    poses = [decor_of(Room(name)).moving(step / 30) for step in range(900)]
    frames = {pose.frame: pose for pose in poses}
    assert 8 < len(frames) <= 40
    for pose in poses:
        box = pose.box.move(pose.x, pose.y)
        assert pygame.FRect(layout.DEALER.right, 0, 480 - layout.DEALER.right, layout.TABLE_EDGE).contains(
            box
        )
    for pose in frames.values():
        picture = _bake(pose, 1)
        drawn = picture.get_bounding_rect(128)
        assert 0 < drawn.left < drawn.right < picture.width and drawn.bottom < picture.height


@pytest.mark.parametrize("calm", [False, True])
def test_it_moves_unless_motion_is_reduced_and_never_wakes_the_stage(game, calm):
    stage, seen = game.stage, set()
    stage.settings.reduced_motion = calm
    stage.now += 600
    thing = MovingThing(stage)
    while stage.canvas.room != TABLES[1] or not stage.canvas.room_shown:
        stage.canvas.backdrop(TABLES[1])
        time.sleep(0.01)
    for _ in range(6):
        stage.wake(0)
        stage.update(0.05)
        stage.canvas.begin()
        stage.canvas.backdrop(TABLES[1])
        thing.draw()
        seen.add(pygame.image.tobytes(game.display.renderer.screenshot(), "RGB"))
    assert len(seen) == (1 if calm else 6)
    assert not stage.awake and stage.coasting != calm
    stage.update(2)
    thing.draw()
    assert not stage.coasting


class Plain:
    """Backdrops of one colour each, painted only while `free` is set."""

    def __init__(self, display, pool):
        self.display, self.free = display, threading.Event()
        self.backdrops = Backdrops(display, self.paint, pool.painting)
        self.free.set()

    def paint(self, room, size):
        assert self.free.wait(10)
        surface = pygame.Surface(size)
        surface.fill(room.felt)
        return surface

    def frame(self, room, ahead=None):
        """Gives the colours at the top and the bottom of the screen."""
        self.backdrops.begin()
        self.backdrops.draw(room, self.display.size, may_be_plain=False)
        if ahead:
            self.backdrops.prepare(ahead, self.display.size)
        screen = self.display.renderer.screenshot()
        return {tuple(screen.get_at((5, y)))[:3] for y in (0, screen.height - 1)}

    def settle(self, room, ahead=None):
        while (shown := self.frame(room, ahead)) and self.backdrops.painting:
            time.sleep(0.001)
        return shown


def test_a_room_painted_ahead_is_there_on_the_first_frame(game, pool):
    plain = Plain(game.display, pool)
    assert plain.settle(RED, ahead=GREEN) == {RED.felt}
    plain.free.clear()
    assert plain.frame(GREEN) == {GREEN.felt}


def test_no_frame_waits_for_a_room_and_a_wrong_guess_does_no_harm(game, pool):
    plain = Plain(game.display, pool)
    plain.frame(RED)
    plain.free.clear()
    plain.frame(RED, ahead=GREEN)
    assert plain.frame(BLUE, ahead=GREEN) == {RED.felt}
    plain.free.set()
    assert plain.settle(BLUE, ahead=GREEN) == {BLUE.felt}


def test_the_renderer_holds_two_backdrops_at_most(game, monkeypatch, pool):
    renderer, held, picture = game.display.renderer, weakref.WeakSet(), game.display.renderer.picture
    plain = Plain(game.display, pool)

    def note(surface):
        held.add(made := picture(surface))
        return made

    monkeypatch.setattr(renderer, "picture", note)
    plain.frame(RED)
    for room, ahead in (GREEN, BLUE), (BLUE, RED), (GREEN, RED):
        assert plain.settle(room, ahead) == {room.felt}
        assert len(held) == 2


def test_the_room_painted_ahead_is_the_next_of_a_whole_run():
    run = gallery_tour.run_after(0)
    run.floors = 0, 3, 1, 2, 4
    shown = scenes.corridor_to(run.floor)

    def go(step, *rooms):
        nonlocal shown
        guess = next_room(run, shown)
        step()
        for room in rooms:
            assert guess == next_room(run, shown) == room
            shown, guess = room, next_room(run, room)

    floors = [PLAN.floors[index] for index in run.floors]
    for number, floor in enumerate(floors, 1):
        go(lambda: run.open_door(0), theme.room_of(floor))
        run.bank = 0
        go(run.break_bank, scenes.BAR)
        go(run.leave_bar, theme.room_of(floor))
        for _earlier_bank in run.boss.rules[1:]:
            run.break_bank()
        if number < len(PLAN.floors):
            go(run.break_bank, scenes.BAR)
            go(run.leave_bar, scenes.tower_of(run.floors), scenes.corridor_to(floors[number]))
    go(run.break_bank, scenes.ROOF)
    assert run.place is Place.SUMMIT
    go(lambda: run.leave_summit(go_on=False), scenes.FIREWORKS, theme.LOBBY)


@pytest.mark.parametrize(
    ("key", "felt"),
    [
        ("own:mine", (54, 62, 98)),
        ("own:back-room", (14, 78, 102)),
        ("own:a?decks=2", (128, 34, 20)),
        ("file:/t.toml", (128, 34, 20)),
    ],
)
def test_an_own_table_keeps_the_felt_that_the_first_release_gave_it(key, felt):
    assert theme.look_of(key).room.felt == felt
