"""Signing a high score."""

import re

from game.cabinet.initials import is_blocked, masked
from game.cli.dialogue.terminal import ask
from game.cli.tour.summary import tell_board
from game.modes.tour import Tour
from game.words import _


def sign_score(tour: Tour, place: int) -> None:
    question = _("Number {place} in the top ten. Your initials, three letters or digits:")
    initials = ask(question.format(place=place))
    while refusal := _refusal(tour, initials):
        print(refusal)
        initials = ask(question.format(place=place))
    tour.sign(initials.upper())
    tour.saved.result()
    tell_board(masked(tour.store, tour.board.top()))


def _refusal(tour: Tour, initials: str) -> str:
    if not re.fullmatch("[a-z0-9]{3}", initials):
        return _("Type three of A to Z and 0 to 9, or q to give them later.")
    return _("Please choose other initials.") if is_blocked(tour.store, initials) else ""
