"""The tip on the order of charms, which a player is given once."""

from dataclasses import dataclass

from game.modes.tour import Origin, Tour
from game.rules.tour.run import Run
from game.screens.tour.charms.mover import order_tip
from game.store.document import Document
from game.view.drawing import theme
from game.view.table.effects import Effects
from game.words import _

_SECONDS, _OVER_THE_SIGN = 5, 50


@dataclass
class TipsGiven(Document):
    key = "tour-tips"

    order: bool = False


def order_matters(run: Run) -> bool:
    """Say whether one of the held charms can add to a win, and another can multiply it."""
    charms = (run.plan.charms[held.id] for held in run.build.charms)
    rows = [row for charm in charms for row in charm.rows(charm.most)[:1]]
    return any(row.adds for row in rows) and any(row.times > 1 for row in rows)


class OrderTip:
    def __init__(self, tour: Tour, effects: Effects) -> None:
        self._tour, self._effects = tour, effects
        self._is_shared = tour.origin is Origin.CABINET  # Each of a cabinet's players gets the tip.
        self._given = order_matters(tour.run) if self._is_shared else TipsGiven.load(tour.store).order

    def give_if_due(self) -> None:
        if self._given or not order_matters(self._tour.run):
            return
        self._given = True
        self._effects.announce(_("Order matters"), order_tip(), theme.CYAN, _SECONDS, _OVER_THE_SIGN)
        if not self._is_shared:
            TipsGiven(order=True).put(self._tour.store)
