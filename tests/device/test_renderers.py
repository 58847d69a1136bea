"""The software renderer repaints only what changed, and must show what a full repaint would."""

import random

import pygame
import pytest

from game.device.software import Fill, SoftwareRenderer, changed_areas

WHOLE = (0, 0, 320, 240)


def speckles(rng):
    return pygame.image.frombytes(rng.randbytes(30 * 20 * 4), (30, 20), "RGBA")


def any_step(rng):
    """A call to make on a renderer that has three pictures."""
    box = rng.randrange(-20, 320), rng.randrange(-20, 240), rng.randrange(1, 90), rng.randrange(1, 70)
    colour, alpha = tuple(rng.randbytes(3)), rng.choice((1, 0.4))
    corners = [(box[0] + rng.uniform(-40, 40), box[1] + rng.uniform(-40, 40)) for _ in range(3)]
    number, angle, part = rng.randrange(3), rng.choice((0, 0, 33, 90)), rng.choice((None, (5, 5, 9, 9)))
    return rng.choice(
        (
            lambda renderer, _: renderer.fill(box, colour, alpha),
            lambda renderer, _: renderer.triangle(*corners, colour),
            lambda _, pictures: pictures[number].draw(box, alpha, angle, part),
        )
    )


def frame(renderer, pictures, steps):
    renderer.fill(WHOLE, (9, 40, 20))
    for step in steps:
        step(renderer, pictures)
    return renderer.screenshot()


@pytest.mark.parametrize("seed", range(4))
def test_a_partial_repaint_equals_a_full_one(new_window, seed):
    rng = random.Random(seed)
    surfaces, steps = [speckles(rng) for _ in range(3)], [any_step(rng) for _ in range(20)]
    partial, full = SoftwareRenderer(new_window()), SoftwareRenderer(new_window())
    pictures = {renderer: [renderer.picture(surface) for surface in surfaces] for renderer in (partial, full)}
    for _ in range(60):
        moved = steps.pop(rng.randrange(len(steps)))
        steps.insert(rng.randrange(len(steps)), rng.choice((any_step(rng), moved, rng.choice(steps))))
        full.notice(pygame.Event(pygame.WINDOWEXPOSED))
        one, other = (pygame.image.tobytes(frame(r, pictures[r], steps), "RGB") for r in (partial, full))
        assert one == other


def test_only_where_a_step_came_or_went_is_repainted():
    felt, chip, moved = (Fill(box, (0, 0, 0), 255) for box in (WHOLE, (10, 10, 5, 5), (100, 10, 5, 5)))
    assert changed_areas([felt, chip], [felt, chip], pygame.Rect(WHOLE)) == []
    areas = changed_areas([felt, chip], [felt, moved], pygame.Rect(WHOLE))
    assert sorted(map(tuple, areas)) == [chip.bounds, moved.bounds]


def test_both_renderers_draw_the_same(new_window, accelerated):
    sprite = pygame.Surface((20, 10), pygame.SRCALPHA)
    sprite.fill((250, 30, 30, 200), (0, 0, 10, 10))
    sprite.fill((30, 30, 250, 255), (10, 0, 10, 10))
    steps = (
        lambda renderer, _: renderer.fill((0, 0, 100, 100), (200, 200, 0), 0.5),
        lambda renderer, _: renderer.triangle((200, 0), (300, 0), (250, 80), (0, 200, 200)),
        lambda _, pictures: pictures[0].draw((20, 120, 80, 40), 0.5),
        lambda _, pictures: pictures[0].draw((120, 120, 80, 40), angle=90),
        lambda _, pictures: pictures[0].draw((220, 120, 40, 40), part=(10, 0, 10, 10)),
    )
    renderers = SoftwareRenderer(new_window()), accelerated
    one, other = (frame(renderer, [renderer.picture(sprite)], steps) for renderer in renderers)
    for spot in (50, 50), (250, 20), (30, 140), (90, 140), (160, 110), (160, 170), (230, 140), (5, 230):
        assert one.get_at(spot)[:3] == pytest.approx(other.get_at(spot)[:3], abs=3)
