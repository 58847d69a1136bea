"""The Tour's figures at the table."""

from game.modes.tour import Tour
from game.states.context import TableContext
from game.view import furniture, theme
from game.view.hud import Hud
from game.words import _, number, times


class TourHud(Hud):
    def __init__(self, table: TableContext, tour: Tour) -> None:
        super().__init__(table.stage, tour, table.tableau, table.effects)
        self.tour = tour
        self.look = theme.Look(tour.run.floor.felt, tour.run.floor.boss)

    def draw(self) -> None:
        super().draw()
        figures = number(self.tour.run.bank), times(self.tour.multiplier), number(self.tour.minutes)
        for box, figure in zip(furniture.side_panel(self.canvas, -1, 30, 30, 30), figures, strict=True):
            furniture.draw_figure(self.canvas, box, _("The Tour"), figure)
