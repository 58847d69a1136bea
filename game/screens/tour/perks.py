"""The choice of a perk between floors."""

from collections.abc import Callable
from functools import partial
from itertools import chain, repeat

from game.device.intents import CHIPS, Intent
from game.modes.tour import Tour
from game.rules.tour import Perk, Run
from game.states.context import TableContext
from game.states.page import Interlude
from game.view import styles, theme
from game.view.buttons import Button, draw_tile
from game.view.canvas import Canvas, box_at
from game.view.containers import REST, Grid, columns, pad, place, rows
from game.view.lists import Pager
from game.view.page import draw_icon, draw_page
from game.words import _, chips, number, times

_PAGE = box_at(0, 372, 880, 552)
_STANDING, _OFFER, _NEXT = rows(pad(_PAGE, 30, 0, top=64, bottom=24), 30, 296, REST, gap=10)
_TILES = Grid(width=256, least_width=190, columns=None, gap=20)
_EMBLEM, _WORDS = columns(pad(_NEXT, 24, 0, top=14), 92, REST, gap=20)
_COMING, _TARGET, _STAIRS = rows(_WORDS, 38, 30, 30)
_PATIENCE = 2.0  # a perk is for the whole run, so a mashed key must not choose it


class PerkOffer(Interlude):
    def __init__(self, table: TableContext, tour: Tour) -> None:
        super().__init__(table)
        self._tour = tour
        self._pager = Pager()

    def buttons(self) -> list[Button]:
        shortcuts = chain(CHIPS, repeat(None))
        tiles = [
            button(perk, partial(self._take, n), next(shortcuts))
            for n, perk in enumerate(self._tour.run.offer)
        ]
        return self._pager.arrange_with_button(tiles, _TILES, _OFFER)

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


def button(perk: Perk, act: Callable[[], None], intent: Intent | None) -> Button:
    return Button(
        perk.id,
        _(perk.name),
        place(_OFFER, _TILES.width),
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
    styles.STRONG.draw(canvas, f"{standing}  ·  {_('Multiplier')} {times(run.multiplier)}", _STANDING)
    if floor := run.next_floor:
        draw_icon(canvas, f"emblems/{floor.emblem}", _EMBLEM, _EMBLEM.width)
        coming = _("Next: floor {number}, {name}").format(number=run.floor_number + 1, name=_(floor.name))
        target = _("Target {points}").format(points=number(run.target_of(floor)))
        styles.HEADING.draw(canvas, coming, _COMING, theme.CYAN, align="left")
        styles.BODY.draw(canvas, f"{target}  ·  {_(floor.twist)}", _TARGET, align="left")
        stairs = _("On the stairs your multiplier cools, and you get a few chips.")
        styles.SMALL.draw(canvas, stairs, _STAIRS, theme.MIST, align="left")
