"""The figures who sit across the table: one module each, built from the shared parts beside them."""

from tools.art.dealers import barkeeper, croupier, fox, heron, magpie, moth, mouse, owl, panther, peacock, rabbit, toad, tortoise, walrus

FIGURES = {"barkeeper": barkeeper.FIGURE, "croupier": croupier.FIGURE, "fox": fox.FIGURE, "heron": heron.FIGURE, "magpie": magpie.FIGURE, "moth": moth.FIGURE, "mouse": mouse.FIGURE, "owl": owl.FIGURE, "panther": panther.FIGURE, "peacock": peacock.FIGURE, "rabbit": rabbit.FIGURE, "toad": toad.FIGURE, "tortoise": tortoise.FIGURE, "walrus": walrus.FIGURE, }


def pictures() -> dict[str, str]:
    return {f"dealers/{name}": figure.sheet() for name, figure in FIGURES.items()}
