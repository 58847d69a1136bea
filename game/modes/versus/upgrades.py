"""Brings a saved match up to the latest version."""

from game.modes.saved import Saved, Upgrade

_PLAIN_EDGE = 0.004  # the house's, on rounds that had no draft


def _add_draft(saved: Saved) -> Saved:
    """A match from before the draft keeps its twelve rounds, and whoever was to bet first still does."""
    players = [dict(player) for player in saved["players"]]
    for player in players:
        player["expected"] = -round(player.pop("staked") * _PLAIN_EDGE) - player.pop("mistakes")
    first_bettor = saved["played"] % len(players)
    return {**saved, "players": players, "rounds": 12, "first_bettor": first_bettor, "deciding": None}


# Step N takes a saved match from version N + 1 to N + 2. Add steps; never change one.
UPGRADES: list[Upgrade] = [_add_draft]
