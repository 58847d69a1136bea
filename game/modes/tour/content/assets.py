"""Checks that the plan's things have their pictures, their families' names and their translations."""

import gettext
import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from string import Formatter

from game.modes.tour.content.entries import require, within
from game.paths import ASSETS
from game.rules.tour.plan import Challenge, Feat, Guest, Plan, Tier, TrickCard
from game.words import LANGUAGES
from game.words.tour import FAMILIES


def check_pictures_and_families(plan: Plan, art: Path = ASSETS / "art") -> None:
    folders: dict[str, Iterable[str]] = {
        "charms": plan.charms,
        "guests": plan.guests,
        "dealers": plan.dealers,
        "emblems": plan.dealers,
        "tricks": plan.tricks,
    }
    for folder, names in folders.items():
        files = set(os.listdir(art / folder))
        for name in names:
            require(f"{name}.svg" in files, f"the picture art/{folder}/{name}.svg is missing")
    for charm in plan.charms.values():
        require(charm.family in FAMILIES, f"charms.toml: {charm.id}: the family {charm.family!r} has no name")


class _Missing(gettext.NullTranslations):
    """Gives nothing for a text that a language lacks, since a translation may be the same as its English."""

    def gettext(self, message: str) -> str:
        return ""


def check_translations(plan: Plan, locale: Path = ASSETS / "locale") -> None:
    texts = {text: _fields(text) for text in texts_of(plan)}
    for code in sorted(LANGUAGES.keys() - {"en"}):
        with within(f"locale/{code}"):
            catalogue = gettext.translation("messages", locale, [code], fallback=True)
            catalogue.add_fallback(_Missing())
            for text, fields in texts.items():
                translated = catalogue.gettext(text)
                require(translated, f"{text!r} has no translation")
                require(_fields(translated) == fields, f"the translation of {text!r} has other fields")


def texts_of(plan: Plan) -> Iterator[str]:
    """Yield each name, text and line that a player can be shown."""
    named: list[Tier | Guest | Challenge | TrickCard | Feat] = [
        *plan.tiers,
        *plan.guests.values(),
        *plan.challenges.values(),
        *plan.twists.values(),
        *plan.tricks.values(),
        *plan.feats.values(),
    ]
    yield from (text for each in named for text in (each.name, each.text))
    yield from (text for charm in plan.charms.values() for text in (charm.name, charm.text))
    yield from (floor.name for floor in plan.floors)
    for dealer in plan.dealers.values():
        yield dealer.name
        yield from (rule.text for rule in dealer.rules.values())
        yield from (line for lines in dealer.lines.values() for line in lines)


def _fields(text: str) -> set[tuple[str | None, ...]]:
    return {part[1:] for part in Formatter().parse(text) if part[1] is not None}
