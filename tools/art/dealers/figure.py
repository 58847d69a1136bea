"""A figure, and the sheet of layers that `game.view.table.dealer_sheet` reads."""

from collections.abc import Callable
from typing import NamedTuple

from tools.art import svg
from tools.art.dealers.arms import Arm
from tools.art.dealers.dress import ELBOW, bow_tie
from tools.art.dealers.faces import Eye, signs
from tools.art.dealers.poses import POSES, Pose
from tools.art.dealers.shapes import flat, solid
from tools.art.svg import at, group, line, mirrored, number

_CHIN = 36  # the head tilts about this point


class Figure(NamedTuple):
    body: Callable[[Pose], list[str]]
    head: Callable[[Pose], list[str]]
    mouth: Callable[[Pose, bool], list[str]]  # with the nose, and whatever else lies over it
    eye: Eye
    arm: Arm
    over: Callable[[Pose], list[str]] = lambda pose: []  # hats and glasses, which lie over the brows
    behind: Callable[[Pose], list[str]] = lambda pose: []  # what does not slump with the body
    height: float = 142  # of the head's origin above the table
    breadth: float = 1
    head_size: float = 1
    cheek: float = 46  # half the head's width
    boast: str = "steeple"  # what the hands do when smug; or paunch, or flourish

    def _on_neck(self, pose: Pose, *parts: str) -> str:
        chin = _CHIN * self.head_size - self.height + pose.sink
        return at(0, chin, at(0, -_CHIN, *parts), turn=pose.tilt, scale=self.head_size)

    def _face(self, pose: Pose) -> list[str]:
        return [*self.head(pose), self.eye.sockets(pose), *self.over(pose), signs(pose, self.cheek)]

    def _layers(self, pose: Pose) -> dict[str, str]:
        on_head = {
            "head": self._face(pose),
            "whites": [self.eye.whites(pose)],
            "pupils": [self.eye.pupils(pose)],
            "blink": [self.eye.shut(pose)],
            "mouth": self.mouth(pose, False),
            "talk": self.mouth(pose, True),
        }
        layers = {"body": "".join(self.behind(pose)) + group(f"scale(1 {pose.stretch})", *self.body(pose))}
        return layers | {name: self._on_neck(pose, *parts) for name, parts in on_head.items()}

    def sheet(self) -> str:
        """Opened as a picture, it shows the calm figure without its forearms."""
        layers = {f"{pose.mood}-{name}": art for pose in POSES for name, art in self._layers(pose).items()}
        layers |= {"forearm": self.arm.forearm(), **self.arm.hands()}
        shown = {f"calm-{name}" for name in ("body", "head", "whites", "pupils", "mouth")}
        measures = {
            "elbow": ELBOW * self.breadth,
            "eyes": self.height - self.eye.y * self.head_size,
            "glance": (self.eye.across - self.eye.size * 0.8) * self.head_size * 0.8,
        }
        data = " ".join(f'data-{name}="{number(value)}"' for name, value in measures.items())
        groups = (
            f'<g id="{name}" display="{"inline" if name in shown else "none"}">{art}</g><!--end-->'
            for name, art in layers.items()
        )
        return svg.document(
            340, 260, f'<g transform="translate(170 260)" {data} data-boast="{self.boast}">', *groups, "</g>"
        )

    def bust(self, size: float, drop: float, tie: str) -> list[str]:
        """The calm head over a collar, for a medallion of radius 53. `drop` is how far down its origin is."""
        calm = POSES[0]
        face = [*self._face(calm), self.eye.staring(calm), *self.mouth(calm, False)]
        return [
            solid("M-40 38Q-30 26-12 20H12Q30 26 40 38A55 55 0 0 1-40 38Z", self.arm.sleeve, 1.2),
            flat("M-14 20H14L6 55H-6Z", svg.IVORY),
            mirrored(line("M19 27L24 37L18 39L20 43L11 53", svg.GOLD, 1)),
            at(0, 42, bow_tie(calm, tie, 0), scale=0.66),
            at(0, drop, *face, scale=size),
        ]
