"""Plain blackjack at one table."""

from game.modes.casino.game import Casino

__all__ = ["Casino"]
