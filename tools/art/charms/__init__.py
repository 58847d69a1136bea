"""The Tour's charms, as objects that stand on the rail. Each family has a module and an accent colour."""

from tools.art.charms import (
    aces,
    cheats,
    doubles,
    house,
    long_hands,
    mirrors,
    odds,
    sevens,
    shoe,
    sleeve,
    splits,
    stiff,
    stores,
    twenty_one,
)
from tools.art.trinkets import standing

FAMILIES = (
    sevens,
    aces,
    long_hands,
    doubles,
    splits,
    stiff,
    twenty_one,
    house,
    mirrors,
    stores,
    cheats,
    shoe,
    odds,
    sleeve,
)


def pictures() -> dict[str, str]:
    return standing("charms", *(draw for family in FAMILIES for draw in family.CHARMS))
