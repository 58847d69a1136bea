"""How a run that an earlier version saved is brought up to date. A renamed charm needs a step here."""

import zlib

from game.modes.saved import Saved, Upgrade

# Version 1 had perks, and five floors of ten rounds, each with a target.
_NEAREST_CHARMS = {
    "charlie": "charlie",
    "jackpot": "top-hat",
    "aces": "ace-pin",
    "xray": "x-ray-specs",
    "showman": "birthday-cake",
    "ember": "ember",
    "double": "dice",
    "push": "photo-finish",
    "streak": "ladder",
    "closer": "pocket-watch",
    "purse": "bar-tab",
    "sevens": "lucky-seven",
    "ceiling": "monocle",
    "opener": "gold-card",
    "shield": "ice-bucket",
    "underdog": "banana-skin",
}
_BOSSES = "moth", "fox", "heron", "panther", "owl"
_TARGETS = 120, 1200, 5000, 12000, 26000
_TIER_TARGETS = 1, 2.8, 6
_ROUNDS, _MINUTES, _PERK_PRICE = 10, 15, 90


def _perks_to_charms(saved: Saved) -> Saved:
    """The floor's dealer is now its boss, with no rule, and what was left of the target is the bank."""
    old = saved["run"]
    floor, tier = old["floor_number"], old["tier"]
    if floor < 1 or tier < 1:
        raise ValueError("no such floor or tier")
    target = (
        round(_TARGETS[floor - 1] * _TIER_TARGETS[tier - 1] * (0.85 if "shield" in old["perks"] else 1) / 10)
        * 10
    )
    ending = {"missed": "midnight"}.get(saved["ending"], saved["ending"])
    at_offer = old["rounds_played"] == _ROUNDS and not ending
    place = "summit" if ending == "cleared" else "bar" if at_offer else "table"
    best = old["best_hand"]
    run = {
        "setup": {
            "seed": zlib.crc32(repr(old["deck"]).encode()) >> 7,
            "guest": "singer",
            "tier": tier,
            "feats": [],
        },
        "build": {
            "shoe": [4] * 9 + [16],
            "gilding": [0] * 10,
            "charms": [[_NEAREST_CHARMS[perk], _PERK_PRICE, 0, -1] for perk in old["perks"]],
        },
        "chips": saved["bankroll"] + at_offer * floor * _PERK_PRICE * 100,  # for the perk that was on offer
        "minutes": _MINUTES,
        "place": place,
        "table": 2 * floor - 1,
        "opponent": [_BOSSES[floor - 1], "", None],
        "bank": max(target - old["floor_points"], place == "table"),  # with the target met, any win breaks it
        "full_bank": target,
        "multiplier": old["multiplier"],
        "score": old["score"],
        "pockets": [],
        "rerolls": 0,
        "sold_out": [],
        "edge": None,
        "ending": ending,
        "journal": {
            "figures": {},
            "best_hand": best,
            "most_brilliant": None,
            "costliest": _mistake(*old["worst_mistake"]) if old["worst_mistake"] else None,
            "purchases": [],
            "skill": 0,
            "luck": 0,
        },
    }
    origin = "earlier" if ending else "cabinet" if saved["key"].endswith("+cabinet") else "new"
    return {
        **saved,
        "run": run,
        "origin": origin,
        "ending": ending,
        "bankroll": run["chips"],
        "last_bets": [],
    }


def _mistake(player: str, dealer: str, verdict: Saved) -> list[object]:
    """Only its ranks were kept, so the suits go round."""
    hands = (" ".join(rank + "SHCD"[n % 4] for n, rank in enumerate(ranks)) for ranks in (player, dealer))
    moves = [verdict["move"], verdict["best"], verdict["best"]]
    cost = round(verdict["cost"] * verdict["stake"])
    return [*hands, *moves, "mistake", verdict["aided"], False, verdict["cost"], 0, cost, -cost]


UPGRADES: list[Upgrade] = [_perks_to_charms]
