"""Draws on the processor, and only where a frame differs from the one before.

A frame is first a list of steps. Where a step came or went, every step that touches that area is drawn again.
pygame's own blits are used, since they blend six times as fast as SDL's software renderer.
"""

import math
from typing import NamedTuple

import pygame
from pygame import SRCALPHA, Rect, Surface

from game.device.renderer import Box, Colour, Pixel

# Above either limit, as in a rain of coins, it is quicker to repaint one area that holds them all.
_MOST_CHANGES, _MOST_AREAS = 160, 24
_QUICK_MASKS = 0xFF0000, 0xFF00, 0xFF  # the byte order of the quick blits


class SoftwarePicture:
    def __init__(self, steps: list["Step"], surface: Surface) -> None:
        self.width, self.height = surface.get_size()
        quick = surface.get_masks()[:3] == _QUICK_MASKS and surface.get_bytesize() == 4
        self.surface = surface if quick else surface.convert(Surface((1, 1), SRCALPHA))
        self._steps = steps

    def draw(self, box: Box, alpha: float = 1, angle: float = 0, part: Box | None = None) -> None:
        if alpha > 0 and box[2] > 0 and box[3] > 0:
            self._steps.append(Blit(self.surface, box, 255 if alpha >= 1 else int(alpha * 255), angle, part))


class Blit(NamedTuple):
    surface: Surface
    box: Box
    alpha: int
    angle: float
    part: Box | None

    @property
    def bounds(self) -> Box:
        if not self.angle:
            return self.box
        left, top, width, height = self.box
        side = math.ceil(math.hypot(width, height)) + 4
        return left + (width - side) // 2, top + (height - side) // 2, side, side

    def paint(self, screen: Surface) -> None:
        source, box, alpha, angle, part = self
        if part:
            source = source.subsurface(source.get_rect().clip(part))
        if source.size != box[2:]:
            source = pygame.transform.smoothscale(source, box[2:])
        if angle:
            source = pygame.transform.rotate(source, -angle)
            box = (*source.get_rect(center=Rect(box).center).topleft, *source.size)
        if alpha < 255:
            source = source.subsurface(source.get_rect())  # the same pixels, with an alpha of its own
            source.set_alpha(alpha)
        screen.blit(source, box)


class Fill(NamedTuple):
    bounds: Box
    colour: Colour
    alpha: int

    def paint(self, screen: Surface) -> None:
        box = screen.get_clip().clip(self.bounds)
        if self.alpha == 255:
            screen.fill(self.colour, box)
        else:  # a plain fill does not blend
            screen.fill([255 - self.alpha] * 3, box, pygame.BLEND_RGB_MULT)
            screen.fill([level * self.alpha // 255 for level in self.colour], box, pygame.BLEND_RGB_ADD)


class Triangle(NamedTuple):
    corners: tuple[Pixel, Pixel, Pixel]
    colour: Colour

    @property
    def bounds(self) -> Box:
        xs, ys = zip(*self.corners, strict=True)
        left, top = int(min(xs)), int(min(ys))
        return left, top, int(max(xs)) - left + 1, int(max(ys)) - top + 1

    def paint(self, screen: Surface) -> None:
        pygame.draw.polygon(screen, self.colour, self.corners)


Step = Blit | Fill | Triangle


class SoftwareRenderer:
    def __init__(self, window: pygame.Window) -> None:
        self._window = window
        self._steps: list[Step] = []
        self._painted: list[Step] = []  # what the window's surface holds
        self._painted_size = self.size
        self._presented = False

    @property
    def size(self) -> tuple[int, int]:
        return self._window.get_surface().size

    def notice(self, event: pygame.Event) -> None:
        if pygame.WINDOWSHOWN <= event.type <= pygame.WINDOWDISPLAYCHANGED:  # its pixels may be gone
            self._painted = []

    def picture(self, surface: Surface) -> SoftwarePicture:
        return SoftwarePicture(self._steps, surface)

    def fill(self, box: Box, colour: Colour, alpha: float = 1) -> None:
        if alpha >= 1 and Rect(box).contains((0, 0), self.size):  # It hides all that came before.
            self._steps.clear()
        if alpha > 0:
            self._steps.append(Fill(box, colour, min(255, int(alpha * 255))))

    def triangle(self, one: Pixel, two: Pixel, three: Pixel, colour: Colour) -> None:
        self._steps.append(Triangle((one, two, three), colour))

    def present(self) -> None:
        self._paint()
        if not self._presented:
            self._window.flip()
            self._presented = True

    def screenshot(self) -> Surface:
        self._paint()
        return self._window.get_surface().copy()

    def close(self) -> None:
        self._painted = []

    def _paint(self) -> None:
        if not self._steps:
            return
        screen, steps = self._window.get_surface(), self._steps.copy()
        self._steps.clear()
        painted, self._painted = self._painted if self._painted_size == screen.size else [], []
        areas = changed_areas(painted, steps, screen.get_rect())
        bounds = [Rect(step.bounds) for step in steps] if areas else []
        for area in areas:
            screen.set_clip(area)
            for number in area.collidelistall(bounds):
                steps[number].paint(screen)
            self._presented = False
        screen.set_clip(None)
        self._painted, self._painted_size = steps, screen.size


def changed_areas(before: list[Step], after: list[Step], whole: Rect) -> list[Rect]:
    """Return the areas to repaint between two frames. No two of them overlap."""
    if before == after:
        return []
    changed = set(before).symmetric_difference(after)
    if [step for step in before if step not in changed] != [step for step in after if step not in changed]:
        return [whole]  # the order changed
    touched = [area for step in changed if (area := whole.clip(step.bounds))]
    if len(touched) > _MOST_CHANGES:
        return [touched[0].unionall(touched)]
    areas: list[Rect] = []
    for area in touched:
        while (overlapping := area.collidelist(areas)) >= 0:
            area.union_ip(areas.pop(overlapping))
        areas.append(area)
    return areas if len(areas) <= _MOST_AREAS else [areas[0].unionall(areas)]
