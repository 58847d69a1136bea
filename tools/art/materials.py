"""What trinkets are made of. Light falls from the upper left."""

import re
from typing import NamedTuple

from tools.art import svg

# For each finish: its element, its geometry, and its stops as (offset, tone), with tone 0 the lightest.
_FINISHES = {
    "flat": ("linear", 'x1="0%" y1="0%" x2="0%" y2="100%"', ((0, 0), (0.35, 1), (0.65, 1), (1, 2))),
    "turned": (
        "linear",
        'x1="0%" y1="0%" x2="100%" y2="0%"',
        ((0, 1), (0.17, 0), (0.27, 0), (0.36, 1), (0.62, 1), (0.8, 2), (0.92, 2), (1, 1)),
    ),
    "domed": ("radial", 'cx="36%" cy="30%" r="74%"', ((0.08, 0), (0.42, 1), (0.68, 1), (0.95, 2))),
}


class Material(NamedTuple):
    """Three tones. Each finish is a gradient, usable as a fill in `document`."""

    light: str
    mid: str
    dark: str

    def _finish(self, name: str) -> str:
        return f"url(#{name}-{'-'.join(tone[1:] for tone in self)})"

    @property
    def flat(self) -> str:
        return self._finish("flat")

    @property
    def turned(self) -> str:
        return self._finish("turned")

    @property
    def domed(self) -> str:
        return self._finish("domed")


GOLD = Material("#fff3c0", "#f2c14e", "#a8712a")
SILVER = Material("#ffffff", "#c3cddf", "#6f7c9e")
IVORY = Material("#ffffff", "#f8f1df", "#c9b594")
JET = Material("#8b8fc0", "#3f4070", "#22213f")
WOOD = Material("#d99a5c", "#9c5a30", "#5c301c")
GLASS = Material("#ffffff", "#cdeaf7", "#7fa9d0")
RED = Material("#ff8f8a", "#e62e48", "#8f1230")
BLUE = Material("#b5d8ff", "#548ef0", "#2b46a8")
TEAL = Material("#a2f7e4", "#22bdb0", "#0e6c78")
ORANGE = Material("#ffcf86", "#f8852a", "#b2431a")
VIOLET = Material("#dfbcff", "#9d5cf0", "#56299f")
GREEN = Material("#d2f79a", "#5fc44e", "#24793c")
PINK = Material("#ffd0e6", "#ff62b4", "#b32373")
YELLOW = Material("#fffac2", "#ffdc3d", "#d1921c")
PLUM = Material("#e79ad6", "#a83a96", "#5e1a5e")
COPPER = Material("#ffd2b4", "#d9794e", "#8a3c28")
CYAN = Material("#dcfbff", "#45d4f7", "#1a7fb8")
INDIGO = Material("#bcb8ff", "#6660e8", "#332c96")


def _gradient(name: str) -> str:
    finish, *tones = name.split("-")
    kind, geometry, stops = _FINISHES[finish]
    inner = "".join(f'<stop offset="{offset}" stop-color="#{tones[tone]}"/>' for offset, tone in stops)
    return f'<{kind}Gradient id="{name}" {geometry}>{inner}</{kind}Gradient>'


def document(size: int, *parts: str) -> str:
    """A square picture, with the finishes that its parts use."""
    names = sorted(set(re.findall(rf"#((?:{'|'.join(_FINISHES)})-[\w-]+)", "".join(parts))))
    return svg.document(size, size, f"<defs>{''.join(map(_gradient, names))}</defs>", *parts)
