"""The choice of a perk between floors."""

from collections.abc import Callable
from functools import partial

from game.device.intents import CHIPS, Intent
from game.modes.tour import Tour
from game.rules.tour import Perk, Run
from game.states.context import TableContext
from game.states.page import Interlude
from game.view import theme
from game.view.buttons import Button, draw_tile
from game.view.canvas import Canvas, box_at
from game.view.page import draw_page
from game.words import _, chips, number, times

_PAGE = box_at(0, 372, 880, 552)
_PATIENCE = 2.0  # a perk is for the whole run, so a mashed key must not choose it


class PerkOffer(Interlude):
    def __init__(self, table: TableContext, tour: Tour) -> None:
        super().__init__(table)
        self._tour = tour

    def buttons(self) -> list[Button]:
        return [
            button(perk, n, partial(self._take, n), CHIPS[n]) for n, perk in enumerate(self._tour.run.offer)
        ]

    def _take(self, index: int) -> None:
        table = self.table
        if table.guard.deliberate(_PATIENCE):
            self.stage.sound("perk")
            self._tour.choose_perk(index)
            table.last_net = table.note = None
            table.hud.refresh()
            table.tableau.bankroll.roll_to(self._tour.bankroll)
            self.done = True

    def draw(self) -> None:
        draw_offer(self.canvas, self._tour.run, self._tour.bankroll)
        super().draw()


def button(perk: Perk, index: int, act: Callable[[], None], intent: Intent) -> Button:
    box = box_at((index - 1) * 276, 348, 256, 296)
    return Button(
        perk.id,
        _(perk.name),
        box,
        act,
        intent,
        icon=f"perks/{perk.icon}",
        note=_(perk.text),
        sound="",
        paint=draw_tile,
    )


def draw_offer(canvas: Canvas, run: Run, bankroll: int) -> None:
    draw_page(canvas, _PAGE, _("Choose a perk"))
    standing = f"{_('Score')} {number(run.score)}  ·  {_('Chips')} {chips(bankroll)}"
    canvas.text(
        f"{standing}  ·  {_('Multiplier')} {times(run.multiplier)}",
        0,
        175,
        20,
        theme.GOLD,
        room=800,
        face="bold",
    )
    if floor := run.next_floor:
        canvas.art(f"emblems/{floor.emblem}", -340, 572, 92)
        coming = _("Next: floor {number}, {name}").format(number=run.floor_number + 1, name=_(floor.name))
        target = _("Target {points}").format(points=number(run.target_of(floor)))
        canvas.text(coming, -274, 540, 26, theme.CYAN, room=670, face="display", align="left")
        canvas.text(f"{target}  ·  {_(floor.twist)}", -274, 574, 20, room=670, align="left")
        stairs = _("On the stairs your multiplier cools, and you get a few chips.")
        canvas.text(stairs, -274, 604, 18, theme.MIST, room=670, align="left")
