"""The players of Versus: their names, and what the rivals say."""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules.versus.match import Seat, player_key
from game.words import N_, _


class Character(NamedTuple):
    name: str
    manner: str
    greets: str
    wins: str  # `wins` and `loses` are said after a round.
    loses: str
    seals: str  # said on making its secret bet
    triumphs: str


CHARACTERS = {
    "fox": Character(
        N_("The Fox"),
        N_("Plays by the chart, and bets whatever it takes to pass the leader."),
        N_("Do go ahead. I enjoy a chase."),
        N_("Count your chips. I already have."),
        N_("All part of the plan."),
        N_("Guess. No, guess again."),
        N_("You were looking at the wrong paw."),
    ),
    "walrus": Character(
        N_("The Walrus"),
        N_("Bets big, and doubles or splits on any excuse."),
        N_("Small bets are for small fish."),
        N_("Ha! Bring me a bigger bucket."),
        N_("A drop in the ocean."),
        N_("You know me. Or do you?"),
        N_("Oysters for everyone!"),
    ),
    "mouse": Character(
        N_("The Mouse"),
        N_("Bets little, never risks a bust, and waits for you to fall."),
        N_("I will just nibble, if nobody minds."),
        N_("Ooh, a crumb!"),
        N_("I knew that was too much."),
        N_("I can hardly look."),
        N_("Me? Really? Me?"),
    ),
    "owl": Character(
        N_("The Owl"),
        N_("Knows every card that is left, and takes the one that you need."),
        N_("I have already counted the shoe."),
        N_("As calculated."),
        N_("The move was right. The card was wrong."),
        N_("I know what you will bet."),
        N_("It was only arithmetic."),
    ),
}


def name_of(key: str) -> str:
    return _(CHARACTERS[key].name) if key in CHARACTERS else _("Player {number}").format(number=key)


def player_name(seats: Sequence[Seat], seat: int) -> str:
    return name_of(player_key(seats, seat))
