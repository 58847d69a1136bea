"""The moment that a bank breaks, its rewards coming in, and a boss's next bank."""

from game.rules import CHIP
from game.rules.tour.items import Kind
from game.rules.tour.scoring import Reward
from game.screens.tour.hud import TourHud
from game.screens.tour.table.next_bank import DIMMING, NextBank
from game.screens.tour.table.spoils import Spoil, Spoils, prepare_spoils
from game.states.context import TableContext
from game.view.drawing import theme
from game.view.drawing.canvas import Point
from game.view.drawing.motion import Script
from game.view.table import layout
from game.view.table.dealer import Mood
from game.view.table.sprites import Flight
from game.view.widgets.goods import art_of
from game.words import _, number
from game.words.tour import minutes_text, prize_text

_BEAT, _WHOLE_MOMENT = 0.6, 8
_DARKEST = 0.72
_READING_A_RULE = 2.6  # seconds


def burst(hud: TourHud, won: Reward) -> Script:
    """Show the bank breaking, while the cards are still on the table."""
    effects = hud.effects
    prepare_spoils(hud.canvas, (art for art, _caption, _chips in _paid_in_chips(won)))
    hud.stage.sound("bank-break")
    if won.dealer_beaten:
        hud.speak("cleared")
    effects.announce(_("Bank broken"), "", theme.GOLD, _WHOLE_MOMENT)
    effects.thud(16)
    effects.shine(hud.bank.place, 520, 1.5, theme.GOLD, theme.IVORY)
    for _wave in range(3):
        effects.coins(hud.bank.place, 18)
        effects.sparks(hud.bank.place, 8)
        yield 0.2


def reward(hud: TourHud, won: Reward) -> Script:
    run, paid = hud.tour.run, _paid_in_chips(won)
    spoils = hud.spoils = Spoils(hud.canvas, len(paid) + bool(won.prize) + bool(won.minutes))
    if banner := hud.effects.banner:  # Move it down to the cleared felt, over the spoils.
        banner.goal_y = layout.LOW_BANNER_Y - 10
    for art, caption, chips in paid:
        _pay(hud, chips, spoils.add(Spoil(art, caption, _("{chips} chips").format(chips=number(chips)))))
        yield _BEAT
    if won.prize:
        caption = _("Free at the bar") if won.prize.kind is Kind.CHARM else _("The prize")
        caption = _("For a prize you cannot use") if won.prize_replaced else caption
        hud.effects.sparks(spoils.add(Spoil(art_of(won.prize), caption, prize_text(run, won.prize))), 10)
        hud.tableau.bankroll.roll_to(run.chips)
        hud.rail.fill_pockets(run.pockets)
        hud.stage.sound("grow")
        yield _BEAT
    if won.minutes:
        spoils.add(Spoil("tricks/stopwatch", _("The clock goes back"), minutes_text(won.minutes)))
        hud.wind_back(run.minutes)
    yield 2 * _BEAT + 0.2
    hud.effects.banner = None


def _paid_in_chips(won: Reward) -> list[tuple[str, str, int]]:
    """List the picture, the caption and the amount of each reward that is paid in chips."""
    spare = _("{minutes} to spare").format(minutes=minutes_text(won.spare_minutes))
    every = (
        ("prizes/chips", _("The purse"), won.purse),
        ("coin", _("A tip for a big take"), won.tip),
        ("prizes/minutes", spare, won.spare_chips),
    )
    return [(art, caption, chips) for art, caption, chips in every if chips]


def _pay(hud: TourHud, chips: int, place: Point) -> None:
    tableau = hud.tableau
    tableau.flights.append(Flight(chips * CHIP, place, layout.rack(hud.canvas.right).center))
    tableau.bankroll.roll_to(tableau.bankroll.target + chips * CHIP)
    hud.stage.sound("chips", place[0])


def next_bank(hud: TourHud, table: TableContext) -> Script:
    """Show a boss's next bank: the light dims, the dealer speaks, and the new rule appears."""
    card = NextBank(hud.tour.run)
    hud.spoils, hud.next_bank = None, card
    table.hurried = False  # A press that hurried the payout must not hurry the new rule away.
    hud.stage.sound("next-bank")
    hud.dealer.feel(Mood.SHOCKED)
    card.dark.roll_to(_DARKEST)
    yield DIMMING
    hud.refresh()
    hud.bank.pour()
    hud.dealer.feel(Mood.SMUG)
    hud.speak("next_bank", hud.tour.run.phase - 1)
    hud.effects.thud(12)
    hud.effects.shine(layout.DEALER.center, 520, _READING_A_RULE, theme.CORAL, theme.MAGENTA)
    hud.effects.coins(hud.bank.place, 16)
    card.dark.roll_to(0)
    card.shown_for = 0
    yield from table.show_shuffle()
    hud.point_out_victims()
    yield _READING_A_RULE
    hud.next_bank = None
