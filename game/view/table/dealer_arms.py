"""Where a dealer's hands are: at rest in each mood, and through each gesture."""

import math
from typing import Literal, NamedTuple

from game.view.drawing.canvas import Point
from game.view.table.dealer_sheet import ArmPose, Sheet

Gesture = Literal["deal", "peek", "pay", "sweep"]
SIDES = (-1, 1)  # the screen's left and right
ELBOW_HEIGHT = 10
_USUAL_ELBOW = 72  # an elbow's distance from the figure's middle
_SHORTEST, _LONGEST = 30, 62
_CLOSE = 2  # A smaller gap, in degrees or in length, would not show.

# The left and the right hand for each mood, or each `Sheet.boast`. A hand is the wrist's x (from the middle
# outwards) and y, the fingers' direction, and the grip.
_AT_REST: dict[str, tuple[tuple[float, float, float, str], ...]] = {
    "calm": ((50, 1, -104, "rest"), (50, 1, -104, "rest")),
    "paunch": ((46, -24, -80, "rest"), (44, -38, -66, "rest")),
    "flourish": ((50, 1, -104, "rest"), (90, -48, 48, "open")),
    "steeple": ((33, -28, -44, "rest"), (33, -28, -44, "rest")),
    "worried": ((34, -58, -34, "pinch"), (44, 0, -96, "pinch")),
    "shocked": ((82, -62, 16, "open"), (82, -62, 16, "open")),
    "beaten": ((18, -4, -98, "rest"), (30, 2, -96, "rest")),
}


class Beat(NamedTuple):
    """One step of a gesture. `swing` and `reach` are relative to an arm that points at the target."""

    seconds: float
    swing: float
    reach: float
    bend: float
    grip: str


GESTURES: dict[Gesture, tuple[Beat, ...]] = {
    "deal": (Beat(0.07, 28, 0.6, 30, "pinch"), Beat(0.16, 0, 1, -12, "open")),
    "peek": (Beat(0.14, 0, 0.9, 0, "rest"), Beat(0.36, 0, 0.75, 32, "pinch")),
    "pay": (Beat(0.14, 0, 0.45, 0, "chips"), Beat(0.2, 0, 1, 0, "chips"), Beat(0.16, 0, 1, 0, "open")),
    "sweep": (Beat(0.2, -40, 1, -16, "open"), Beat(0.3, 56, 0.85, 28, "rest")),
}


def _pointing(elbow: float, x: float, y: float) -> tuple[float, float]:
    """Return the arm's angle and length. The angle is -270 to 90, so it swings across the body."""
    across, down = x - elbow, y + ELBOW_HEIGHT
    angle = (math.degrees(math.atan2(across, -down)) + 270) % 360 - 270
    return angle, min(max(math.hypot(across, down), _SHORTEST), _LONGEST)


def at_rest(sheet: Sheet, mood: str, side: int) -> ArmPose:
    x, y, direction, grip = _AT_REST[sheet.boast if mood == "smug" else mood][side > 0]
    elbow = sheet.elbow
    # A hand that is held out keeps its distance from the elbow. The others only make room for a broad figure.
    x += (elbow - _USUAL_ELBOW) * (1 if x > _USUAL_ELBOW else 0.35)
    angle, length = _pointing(elbow, x, y)
    return ArmPose(angle, length, direction - angle, grip)


def reaching(beat: Beat, side: int, elbow: float, target: Point) -> ArmPose:
    angle, length = _pointing(elbow, side * target[0], max(target[1], 10))
    return ArmPose(angle + beat.swing, max(length * beat.reach, _SHORTEST), beat.bend, beat.grip)


def towards(pose: ArmPose, goal: ArmPose, share: float) -> ArmPose:
    """Move a pose `share` of the way to its goal, or all the way once the rest would not show."""
    gaps = [end - start for start, end in zip(pose[:3], goal[:3], strict=True)]
    if max(map(abs, gaps)) < _CLOSE:
        return goal
    angle, length, bend = (start + gap * share for start, gap in zip(pose[:3], gaps, strict=True))
    return ArmPose(angle, length, bend, goal.grip)
