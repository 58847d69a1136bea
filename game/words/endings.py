"""Each way that a game ends: a title, and a line under it."""

from game.rules.table_rules import Ending
from game.words import N_

ENDINGS = {
    Ending.BROKE: (N_("Out of chips"), N_("You cannot cover the minimum bet.")),
    Ending.GOAL: (N_("Goal reached"), N_("You leave the table a winner.")),
    Ending.MIDNIGHT: (N_("Midnight"), N_("The clock has run out.")),
    Ending.CLEARED: (N_("Tour cleared"), N_("You beat the house on every floor.")),
    Ending.TIME: (N_("All rounds played"), N_("Thank you for playing.")),
    Ending.LEFT: (N_("Game over"), N_("Thank you for playing.")),
}
