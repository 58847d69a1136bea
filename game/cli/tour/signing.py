"""Signing a high score."""

import re

from game.cli.dialogue.terminal import ask
from game.cli.tour.summary import tell_board
from game.modes.tour import Tour
from game.words import _


def sign_score(tour: Tour, place: int) -> None:
    question = _("Number {place} in the top ten. Your initials, three letters or digits:")
    while not re.fullmatch("[a-z0-9]{3}", initials := ask(question.format(place=place))):
        print(_("Type three of A to Z and 0 to 9, or q to give them later."))
    tour.sign(initials.upper())
    tour.saved.result()
    tell_board(tour.board.top())
