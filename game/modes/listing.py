"""What the title screen says of each mode. It is apart from the modes' code, which is loaded later."""

from collections.abc import Callable
from typing import NamedTuple

from game.words import N_, _


class Listing(NamedTuple):
    title: str  # in English, as is the tagline
    tagline: str
    continues: bool = True  # the title screen offers to continue its saved game
    resumes_when_ended: bool = False  # it also offers an ended game, which still has something to ask
    shown_name: Callable[[str], str] = str  # of a saved game, given its table's name


# By each mode's name, in the order of the title screen. A run of the Tour resumes until its initials are in.
LISTINGS = {
    "tour": Listing(
        N_("The Tour"), N_("Break the bank before midnight."), resumes_when_ended=True, shown_name=_
    ),
    "casino": Listing(N_("Casino"), N_("Classic blackjack at a table of your choice")),
    "versus": Listing(
        N_("Versus"), N_("Beat your friends, or the computer"), shown_name=lambda _table: _("Versus")
    ),
    "practice": Listing(N_("Practice"), N_("Master the chart, with nothing at stake"), continues=False),
}
