"""Clears the caches of the Tour's odds."""

from game.odds.tour import book, drawing, edge, estimate, payoffs, shoe


def forget_solved_builds() -> None:
    """Clear the caches. Each has a limit, but together they hold tens of megabytes that no new run uses."""
    for module in book, drawing, edge, estimate, payoffs, shoe:
        for member in vars(module).values():
            if hasattr(member, "cache_clear"):
                member.cache_clear()
