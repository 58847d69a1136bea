"""Reads the names of the Tour's guests and challenges."""

from argparse import Namespace
from collections.abc import Mapping

from game.modes.tour.plan import load_plan
from game.rules import InputError
from game.rules.errors import quote
from game.rules.reading.spelling import read_word
from game.rules.tour.plan import Challenge, Guest
from game.words import translations


def chosen_guest(args: Namespace) -> str:
    """Return the id of the guest that `--guest` names, or "" without that flag."""
    if args.guest is None:
        return ""
    guests = load_plan().guests
    if found := _find(args.guest, guests):
        return found
    raise InputError(
        "no such guest: {name}; the guests are {guests}", name=quote(args.guest), guests=", ".join(guests)
    )


def chosen_challenge(args: Namespace) -> str:
    """Return the id of the challenge that `--challenge` names, or "" without that flag."""
    if args.challenge is None:
        return ""
    challenges = load_plan().challenges
    if found := _find(args.challenge, challenges):
        return found
    raise InputError(
        "no such challenge: {name}; the challenges are {challenges}",
        name=quote(args.challenge),
        challenges=", ".join(challenges),
    )


def _find(typed: str, known: Mapping[str, Guest | Challenge]) -> str | None:
    """Find an entry by its id, or by its name in any of the game's languages."""
    for key, entry in known.items():
        if read_word(typed) in map(read_word, (key, *translations(entry.name))):
            return key
    return None
