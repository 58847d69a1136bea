"""The moment that a bank breaks: the dealer is beaten, and the purse, the prize and the minutes come in."""

from typing import TYPE_CHECKING

from game.rules import CHIP
from game.rules.tour.scoring import Reward
from game.screens.tour.table.clock import minutes_text
from game.screens.tour.table.spoils import Spoil, Spoils
from game.view import layout, theme
from game.view.goods import art_of
from game.view.motion import Script
from game.view.sprites import Flight
from game.words import _, number
from game.words.tour import prize_text

if TYPE_CHECKING:
    from game.screens.tour.hud import TourHud

_BEAT, _WHOLE_MOMENT = 0.6, 6


def burst(hud: "TourHud") -> Script:
    """While the cards are still out."""
    effects = hud.effects
    hud.stage.sound("bank-break")
    hud.speak("cleared")
    effects.announce(_("Bank broken"), "", theme.GOLD, _WHOLE_MOMENT)
    effects.thud(16)
    effects.shine(hud.bank.place, 520, 1.5, theme.GOLD, theme.IVORY)
    for _wave in range(3):
        effects.coins(hud.bank.place, 18)
        effects.sparks(hud.bank.place, 8)
        yield 0.2


def reward(hud: "TourHud", won: Reward) -> Script:
    run, tableau, stage = hud.tour.run, hud.tableau, hud.stage
    spoils = hud.spoils = Spoils(2 + bool(won.prize))
    if banner := hud.effects.banner:  # down to the cleared felt, over the spoils
        banner.goal_y = layout.LOW_BANNER_Y - 10
    place = spoils.add(
        Spoil("prizes/chips", _("The purse"), _("{chips} chips").format(chips=number(won.chips)))
    )
    tableau.flights.append(Flight(won.chips * CHIP, place, layout.rack(hud.canvas.right).center))
    tableau.bankroll.roll_to(tableau.bankroll.target + won.chips * CHIP)
    stage.sound("chips", place[0])
    yield _BEAT
    if won.prize:
        place = spoils.add(Spoil(art_of(won.prize), _("The prize"), prize_text(run, won.prize)))
        hud.effects.sparks(place, 10)
        tableau.bankroll.roll_to(run.chips)
        hud.rail.fill_pockets(run.pockets)
        stage.sound("grow")
        yield _BEAT
    spoils.add(Spoil("tricks/stopwatch", _("The clock goes back"), minutes_text(won.minutes)))
    hud.wind_back(run.minutes)
    yield 2 * _BEAT + 0.2
    hud.effects.banner = None
