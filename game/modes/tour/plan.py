"""Reads the Tour's files in `assets/tour`."""

import tomllib
from functools import cache

from game.modes.tour.content.reading import read_plan
from game.paths import ASSETS
from game.rules.tour.plan import Plan


@cache
def load_plan() -> Plan:
    files = (ASSETS / "tour" / f"{name}.toml" for name in ("tour", "charms", "dealers"))
    return read_plan(*(tomllib.loads(file.read_text("utf-8")) for file in files))
