"""Every picture, by its path under assets/art."""

from tools.art import cards, charms, chips, dealers, emblems, fittings, goods, guests, icons, tricks


def pictures() -> dict[str, str]:
    sets = (cards, charms, chips, dealers, emblems, fittings, goods, guests, icons, tricks)
    return {f"{name}.svg": text for module in sets for name, text in module.pictures().items()}
