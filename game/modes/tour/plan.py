"""Reads the Tour's files in `assets/tour`."""

import tomllib
from functools import cache

from game.modes.tour.content.assets import check_pictures_and_families, check_translations
from game.modes.tour.content.reading import read_plan
from game.paths import ASSETS
from game.rules.tour.plan import Plan


@cache
def load_plan() -> Plan:
    files = (ASSETS / "tour" / f"{name}.toml" for name in ("tour", "charms", "dealers"))
    plan = read_plan(*(tomllib.loads(file.read_text("utf-8")) for file in files))
    check_pictures_and_families(plan)
    check_translations(plan)
    return plan
