"""A forearm and its hand, each pointing up from the origin. The game turns them about the elbow."""

from typing import NamedTuple

from tools.art.dealers.shapes import FINE, dark, flat, light, shade
from tools.art.svg import GOLD, INK, IVORY, RED, at, disc, group, line, path, rays, spread

# Each finger's turn, length and curl, from the little finger to the thumb.
_FINGERS = {
    "rest": ((-13, 15, 2), (-5, 19, 2), (0, 21, 1), (6, 19, -1), (36, 15, -3)),
    "open": ((-40, 16, -1), (-18, 20, 0), (0, 22, 0), (19, 20, 0), (66, 16, 2)),
    "pinch": ((-8, 13, 4), (0, 16, 5), (6, 18, 6), (9, 19, 7), (30, 21, -4)),
}
_KNUCKLES = ((-7, -14), (-2.5, -16), (2.3, -16.5), (6.8, -15.5), (6, -6))


def _chip(x: float, y: float, colour: str) -> str:
    notches = path(rays(7, 10.4, spread(6), 13), IVORY)
    return at(x, y, disc(0, 0, 11, colour, INK, 1.2), notches, disc(0, 0, 5.5, light(colour), INK, 0.7))


class Arm(NamedTuple):
    sleeve: str
    skin: str
    cuff: str = IVORY
    tips: str = "glove"  # or claws, feathers or pads
    girth: float = 1
    braid: str = GOLD
    ring: str = ""

    def forearm(self) -> str:
        """50 long."""
        outline = "M-14 0Q-14 13 0 13Q14 13 14 0Q14-24 10.5-50H-10.5Q-14-24-14 0Z"
        return group(
            f"scale({self.girth} 1)",
            path(outline, self.sleeve),
            path("M10 4Q11-24 8-50H3Q6-20 4 6Z", light(self.sleeve, 0.16)),
            shade("M-14 0Q-14 13 0 13Q-7 8-7-2Q-7-26-5-50H-10.5Q-14-24-14 0Z", 0.3),
            line("M-11-43L0-38L11-43M-11.5-37L0-32L11.5-37", self.braid, 1.4),
            line("M13-8Q7-7 3-11", dark(self.sleeve, 0.6), FINE),
            line(outline, INK, 1.6),
        )

    def _finger(self, length: float, curl: float) -> str:
        end, waist = -length, -length / 2
        if self.tips == "feathers":
            blade = f"M-3 2Q-5.5 {waist * 1.4:g} {curl} {end - 3}Q5.5 {waist * 1.4:g} 3 2Z"
            return flat(blade, self.skin, 1.2) + line(f"M0 0L{curl / 2:g} {end + 3}", dark(self.skin), 0.7)
        tip = f"{curl - 2.2:g} {end + 2}Q{curl} {end - 2} {curl + 2.2:g} {end + 2}"
        finger = flat(f"M-2.8 2Q-3.6 {waist:g} {tip}Q2.6 {waist:g} 2.8 2Z", self.skin, 1.2)
        if self.tips == "pads":
            return finger + disc(curl, end + 1, 3.2, light(self.skin), INK, 1.1)
        if self.tips == "claws":
            return finger + at(curl, end + 2, flat("M-1.7 0Q-1.7-4 .6-6.5Q2-3 1.7 0Z", self.braid, 0.7))
        return finger

    def hands(self) -> dict[str, str]:
        hands = {grip: self._hand(fingers) for grip, fingers in _FINGERS.items()}
        return hands | {"chips": _chip(-2, -38, RED) + _chip(5, -41, GOLD) + hands["rest"]}

    def _hand(self, fingers: tuple[tuple[int, int, int], ...]) -> str:
        digits = [
            at(x, y, self._finger(length, curl), turn=turn)
            for (x, y), (turn, length, curl) in zip(_KNUCKLES, fingers, strict=True)
        ]
        return group(
            f"scale({0.6 + self.girth * 0.55:g} 1.12)",
            digits[-1],
            *digits[:-1],
            path("M-7 0Q-10.5-8-9.4-16Q0-20.5 9.2-17L9-6L7 0Z", self.skin),
            shade("M-7 0Q-10.5-8-9.4-16L-6-15Q-6-6 8-4L7 0Z", 0.16),
            line("M-7 0Q-10.5-8-9.8-16M9.6-17L9.2-12M7 0L8.5-4", INK, 1.2),
            line("M-4-14L-3-8M0-15V-8M4-14L3-8", dark(self.skin, 0.4), 0.8),
            disc(-3, -21, 2, self.ring, GOLD, 1.3) if self.ring else "",
            flat("M-9.5 5L-9-3Q0-5 9-3L9.5 5Q0 3.5-9.5 5Z", self.cuff, 1.3),
            disc(-5, 0.3, 1.8, GOLD, INK, 0.6),
        )
