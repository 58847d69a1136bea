"""The figures who sit across the table: one module each, built from the shared parts beside them."""

from tools.art.dealers import (
    barkeeper,
    croupier,
    fox,
    heron,
    magpie,
    moth,
    mouse,
    owl,
    panther,
    peacock,
    rabbit,
    toad,
    tortoise,
    walrus,
)
from tools.art.svg import CYAN, GOLD, MAGENTA, RED

FIGURES = {
    "barkeeper": barkeeper.FIGURE,
    "croupier": croupier.FIGURE,
    "fox": fox.FIGURE,
    "heron": heron.FIGURE,
    "magpie": magpie.FIGURE,
    "moth": moth.FIGURE,
    "mouse": mouse.FIGURE,
    "owl": owl.FIGURE,
    "panther": panther.FIGURE,
    "peacock": peacock.FIGURE,
    "rabbit": rabbit.FIGURE,
    "toad": toad.FIGURE,
    "tortoise": tortoise.FIGURE,
    "walrus": walrus.FIGURE,
}


def medallions() -> dict[str, tuple[str, str, list[str]]]:
    """The top and bottom colours and the motif of each dealer."""
    return {
        "moth": ("#5a3fae", "#1c1648", moth.FIGURE.bust(0.66, 4, MAGENTA)),
        "fox": ("#178a7c", "#0b4042", fox.FIGURE.bust(0.66, 2, MAGENTA)),
        "heron": ("#48a0d8", "#173a78", heron.FIGURE.bust(0.62, 4, CYAN)),
        "panther": ("#ff6fc4", "#86217a", panther.FIGURE.bust(0.72, 0, GOLD)),
        "owl": ("#3247a8", "#10163a", owl.FIGURE.bust(0.68, 5, RED)),
        "toad": ("#8a3f9c", "#3a1650", toad.FIGURE.bust(0.66, 0, "#1f8f86")),
        "peacock": ("#3cba6c", "#0b4a42", peacock.FIGURE.bust(0.76, 3, "#7b35c4")),
        "rabbit": ("#e0344b", "#5c1030", rabbit.FIGURE.bust(0.57, 9, GOLD)),
        "magpie": ("#ffd98a", "#c9742b", magpie.FIGURE.bust(0.7, 4, MAGENTA)),
        "tortoise": ("#b5642c", "#4a2418", tortoise.FIGURE.bust(0.8, -7, "#b5304f")),
        "mouse": ("#4a86dc", "#1a2f78", mouse.FIGURE.bust(0.6, 8, RED)),
        "walrus": ("#8fdcec", "#2a74a8", walrus.FIGURE.bust(0.62, -2, RED)),
    }


def pictures() -> dict[str, str]:
    return {f"dealers/{name}": figure.sheet() for name, figure in FIGURES.items()}
