"""The one thing that moves in a floor's room."""

from pygame import SRCALPHA, Surface

from game.view.drawing.paint import (
    render,
)
from game.view.rooms.catalogue import decor_of
from game.view.rooms.decor import Pose
from game.view.stage import Stage

_LONGEST_STEP = 0.05  # The most seconds in one step, so that it does not jump after a pause in drawing.
_COASTS_FOR = 1.2


class MovingThing:
    """Animates the room's moving thing. It slows to a stop once nothing else asks for frames."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._seconds = 0.0
        self._drawn_at = stage.now

    def draw(self) -> None:
        """Draw the moving thing. Call this straight after drawing the backdrop."""
        stage, canvas = self._stage, self._stage.canvas
        speed = 0 if stage.settings.reduced_motion else max(0, 1 - stage.idle_for / _COASTS_FOR)
        self._seconds += speed * min(stage.now - self._drawn_at, _LONGEST_STEP)
        self._drawn_at = stage.now
        if (moving := decor_of(canvas.room).moving) and canvas.room_shown:
            stage.coasting = speed > 0
            pose = moving(self._seconds)
            baked = canvas.baked((pose.shapes, pose.frame), lambda: _bake(pose, canvas.scale))
            canvas.put(baked, pose.x + pose.box.centerx, pose.y + pose.box.centery)


def _bake(pose: Pose, scale: float) -> Surface:
    size = round(pose.box.width * scale), round(pose.box.height * scale)
    picture = render(pose.shapes(pose.frame), size, pose.box.topleft, (scale, scale))
    return picture.convert(Surface((1, 1), SRCALPHA))  # the byte order that SDL blends fastest
