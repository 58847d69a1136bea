"""Every picture, by its path under assets/art."""

from tools.art import cards, chips, emblems, fittings, icons, perks


def pictures() -> dict[str, str]:
    sets = (cards, chips, emblems, fittings, icons, perks)
    return {f"{name}.svg": text for module in sets for name, text in module.pictures().items()}
