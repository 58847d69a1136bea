"""Animates what the charms do after a round, from left to right."""

from collections.abc import Iterator, Sequence

from game.rules import CHIP
from game.rules.tour.charms.after import Act, Deed
from game.screens.tour.hud import TourHud
from game.screens.tour.table.deeds import DeedPicture
from game.view.drawing import theme
from game.view.drawing.canvas import Point
from game.view.table import layout
from game.view.table.sprites import Flight
from game.words import _, number

_QUICKER, _QUICKEST = 0.85, 0.4  # Each act takes this share of the time of the one before, down to a limit.
_POP, _CARD_RISE = 0.7, 112
# Each deed has a sound, and the seconds until the next act. A store may move every round, so it is brief.
_DEEDS = {
    Deed.STORED: ("store", 0.22),
    Deed.FELL: ("spend", 0.22),
    Deed.FED: ("store", 0.35),
    Deed.BURNT: ("burn", 0.5),
    Deed.ADDED: ("slide", 0.5),
    Deed.GILDED: ("gild", 0.6),
    Deed.TURNED: ("flip", 0.6),
    Deed.PAID: ("chips", 0.5),
    Deed.GAINED_VALUE: ("coin", 0.5),
    Deed.ATE: ("gulp", 0.9),
}
CHANGES_SHOE = Deed.BURNT, Deed.ADDED, Deed.TURNED


def interest(acts: Sequence[Act]) -> int:
    return sum(act.amount for act in acts if act.deed is Deed.PAID) * CHIP


class Acts:
    def __init__(self, hud: TourHud) -> None:
        self._hud, self._rail, self._effects = hud, hud.rail, hud.effects

    def play(self, acts: Sequence[Act]) -> Iterator[float]:
        for count, act in enumerate(acts):
            self._change_row(act)
            if not self._hud.skipping:
                sound, seconds = _DEEDS[act.deed]
                self._hud.stage.sound(sound, self._rail.place_of(act.charm)[0])
                self._show(act)
                yield seconds * max(_QUICKEST, _QUICKER**count)

    def _change_row(self, act: Act) -> None:
        rail = self._rail
        if act.deed in (Deed.STORED, Deed.FELL, Deed.FED):
            rail.row.set_store(act.what or act.charm, act.amount)
        elif act.deed is Deed.ATE and (eater := self._hud.tour.run.build.held(act.charm)):
            rail.light_link(act.charm, act.what)
            self._hud.deeds.append(DeedPicture(act, rail.place_of(act.what), rail.place_of(act.charm)))
            meals = [each.id for each in eater.eaten].index(act.what) + 1
            rail.row.eat(eater._replace(eaten=eater.eaten[:meals]), act.what)

    def _show(self, act: Act) -> None:
        rail, above = self._rail, self._rail.above(act.charm)
        rail.jumps[act.charm].start()
        rail.light_helpers(act.charm, lambda helper: helper.echoes)
        match act.deed:
            case Deed.STORED | Deed.FELL:
                self._show_store(act.charm, rises=act.deed is Deed.STORED)
            case Deed.FED:
                rail.light_link(act.charm, act.what)
                rail.jumps[act.what].start()
                self._show_store(act.what, rises=True)
            case Deed.PAID:
                rack = layout.rack(self._hud.canvas.right).center
                self._hud.tableau.flights.append(Flight(act.amount * CHIP, above, rack))
                self._pop_chips(_("{amount} chips"), act.amount, above)
            case Deed.GAINED_VALUE:
                self._pop_chips(_("Sells for {amount}"), act.amount, above)
            case Deed.ATE:
                self._effects.sparks(above, 12, theme.MINT)
            case _:
                start = above[0], above[1] - _CARD_RISE
                self._hud.deeds.append(DeedPicture(act, start, layout.shoe(self._hud.canvas.right)))
                self._effects.sparks(start, 10, theme.CORAL if act.deed is Deed.BURNT else theme.GOLD)

    def _show_store(self, charm: str, *, rises: bool) -> None:
        above, colour = self._rail.above(charm), theme.MINT if rises else theme.MIST
        text = _("Now {amount}") if rises else _("Down to {amount}")
        self._effects.pop(text.format(amount=self._rail.row.face(charm)), above, colour, _POP)
        self._effects.sparks(above, 5 * rises, colour)

    def _pop_chips(self, text: str, chips: int, place: Point) -> None:
        self._effects.pop(text.format(amount=number(chips, signed=True)), place, theme.GOLD, 1)
        self._effects.coins(place, 5)
