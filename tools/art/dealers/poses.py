"""How each mood is acted."""

from typing import NamedTuple

from tools.art.dealers.shapes import left
from tools.art.svg import at


class Pose(NamedTuple):
    mood: str
    tilt: float  # of the head, in degrees
    sink: float  # of the head into the shoulders
    stretch: float  # of the body
    droop: tuple[float, float]  # of the left and right ear or plume: 0 is at ease and 1 hangs
    lid: float  # 0 is wide open and 1 is shut
    lid_slope: float  # above 0, the outer corner sags
    brows: tuple[tuple[float, float], tuple[float, float]]  # the left and right one's rise and turn
    hat: tuple[float, float] = (0, 0)  # its jump and its turn

    @property
    def wilt(self) -> float:
        return sum(self.droop) / 2

    def pair(self, x: float, y: float, swing: float, *parts: str) -> str:
        """Ears, wings or plumes, hinged at (x, y) and (-x, y), which hang `swing` degrees at most."""
        on_left, on_right = (at(x, y, *parts, turn=swing * droop) for droop in self.droop)
        return left(on_left) + on_right

    def wear(self, x: float, y: float, *parts: str, turn: float = 0) -> str:
        """A hat, which jumps with a shock and slips in defeat."""
        jump, slip = self.hat
        return at(x + slip * 0.3, y - jump, *parts, turn=turn + slip)


POSES = (
    Pose("calm", 0, 0, 1, (0, 0), 0.27, -0.06, ((0, 0), (0, 0))),
    Pose("smug", -8, -2, 1.03, (-0.08, 0.16), 0.46, -0.12, ((-2.5, -14), (5, -8)), (0, -5)),
    Pose("worried", 5, 9, 1.02, (0.5, 0.36), 0.1, 0.3, ((2.5, 27), (2.5, 27))),
    Pose("shocked", 0, -4, 1.04, (-0.16, -0.16), 0, 0, ((7, 8), (7, 8)), (9, -10)),
    Pose("beaten", 13, 25, 0.84, (0.92, 1), 0.6, 0.3, ((-1, 22), (-1, 22)), (-1, 20)),
)
