"""What the card up the sleeve adds to a round. It ignores that this card has left the shoe."""

import numpy as np

from game.odds.hands import Floats

_TEN = 9  # Values are indexed from the ace, at 0.


def gain_of_sleeve(starts: Floats, shoe: Floats) -> Floats:
    """Return the mean gain from a swap. `starts` is each hand's worth by its two cards, then other axes."""
    same = np.eye(len(shoe))
    thirds = np.maximum(shoe - same[:, None] - same, 0)
    chances = shoe[:, None, None] * np.maximum(shoe - same, 0)[:, :, None] * thirds
    chances /= chances.sum()
    chances[0, _TEN] = chances[_TEN, 0] = 0  # A blackjack ends the hand before any swap.
    dealt = starts[:, :, None]
    best = np.maximum(dealt, np.maximum(starts[:, None, :], starts[None, :, :]))
    return np.tensordot(chances, best - dealt, 3)
