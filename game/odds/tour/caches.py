"""Lets go of what the Tour's odds have kept."""

from game.odds.tour import book, edge, estimate, payoffs


def forget_solved_builds() -> None:
    """Each cache has a limit, but together they hold tens of megabytes that the next run cannot use."""
    for module in book, edge, estimate, payoffs:
        for member in vars(module).values():
            if hasattr(member, "cache_clear"):
                member.cache_clear()
