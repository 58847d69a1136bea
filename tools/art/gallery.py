"""Every picture, by its path under assets/art."""

from tools.art import cards, chips, fittings, icons


def pictures() -> dict[str, str]:
    sets = (cards, chips, fittings, icons)
    return {f"{name}.svg": text for module in sets for name, text in module.pictures().items()}
