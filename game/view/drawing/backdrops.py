"""Keeps two backdrops at most: the one on show, and the one that is wanted next."""

from collections.abc import Callable
from concurrent.futures import Executor, Future

from pygame import Surface

from game.device.display import Display
from game.device.renderer import Picture
from game.view.drawing.theme import INK, Room
from game.worker import INLINE

Size = tuple[int, int]
Painter = Callable[[Room, Size], Surface]


class _Backdrop:
    def __init__(self, room: Room, size: Size, painted: Future[Surface]) -> None:
        self.room, self.size = room, size
        self.painted: Future[Surface] | None = painted  # dropped once the renderer has it
        self._picture: Picture | None = None

    def hand_over(self, display: Display) -> bool:
        """Give the finished painting to the renderer. Return whether it is ready to draw."""
        if self.painted and self.painted.done():
            self._picture, self.painted = display.renderer.picture(self.painted.result()), None
        return self.painted is None

    def draw(self, size: Size) -> None:
        if self._picture:
            self._picture.draw((0, 0, *size))


class Backdrops:
    def __init__(self, display: Display, paint: Painter, painter: Executor) -> None:
        self._display, self._paint = display, paint
        self._painter = painter
        self._shown: _Backdrop | None = None
        self._spare: _Backdrop | None = None
        self._standing_in = False
        self._preparing = False

    @property
    def painting(self) -> bool:
        """Whether the last frame asked for a backdrop that is not ready."""
        return self._standing_in or self._preparing

    def begin(self) -> None:
        self._standing_in = self._preparing = False

    def forget(self) -> None:
        self._shown = self._spare = None

    def draw(self, room: Room, size: Size, *, may_be_plain: bool) -> None:
        """Draw the room's backdrop, or the previous backdrop until this one is painted.

        If there is no previous one, the frame paints it, unless a plain colour may stand in.
        """
        if not self._shown and not may_be_plain:
            self._shown = _Backdrop(room, size, INLINE.painting.submit(self._paint, room, size))
            self._shown.hand_over(self._display)
        if not self.shows(room, size) and (spare := self._work_on(room, size)):
            previous, self._shown = self._shown, spare
            self._spare = previous if previous and previous.size == size else None
        self._standing_in = not self.shows(room, size)
        if self._shown:
            self._shown.draw(size)
        else:
            self._display.renderer.fill((0, 0, *size), INK)

    def prepare(self, room: Room, size: Size) -> None:
        if not self._standing_in and not self.shows(room, size):
            self._preparing = not self._work_on(room, size)

    def shows(self, room: Room, size: Size) -> bool:
        return self._shown is not None and (self._shown.room, self._shown.size) == (room, size)

    def _work_on(self, room: Room, size: Size) -> _Backdrop | None:
        """Start painting the backdrop if need be. Return it once it is ready, and None until then."""
        spare = self._spare
        if not spare or (spare.room, spare.size) != (room, size):
            if spare and spare.painted and not (spare.painted.cancel() or spare.painted.done()):
                return None  # one at a time, or dragging the window's edge would queue dozens
            spare = self._spare = _Backdrop(room, size, self._painter.submit(lambda: self._paint(room, size)))
        return spare if spare.hand_over(self._display) else None
