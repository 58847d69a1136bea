"""How a run that an earlier version saved is brought up to date. A renamed perk needs a step here."""

from game.modes.saved import Saved, Upgrade


def _give_suits_to_the_worst_mistake(run: Saved) -> Saved:
    """Version 1 kept only its ranks, and showed them in these suits."""
    if not (worst := run["worst_mistake"]):
        return run
    hands = (" ".join(rank + "SHCD"[n % 4] for n, rank in enumerate(ranks)) for ranks in worst[:2])
    return {**run, "worst_mistake": [*hands, worst[2]]}


UPGRADES: list[Upgrade] = [_give_suits_to_the_worst_mistake]
