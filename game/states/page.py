"""Pages that a state shows in place of the table."""

from game.states.context import TableContext
from game.view.drawing import theme
from game.view.widgets.scene import Scene


class TablePage(Scene):
    whole_screen = False  # it draws its own backdrop, and the table's sign is left out

    def __init__(self, table: TableContext) -> None:
        super().__init__(table.stage)
        self.table = table

    def refuse(self, why: str) -> None:
        super().refuse(why)
        self.table.say(why, theme.CORAL)

    def aim_demo(self) -> None:
        """Put the focus where a demo, which only ever confirms, should press next."""


class Interlude(TablePage):
    """A mode's own question, between rounds or before the summary. It sets `done` once it is answered."""

    done = False
    spends_credit = False  # one of its buttons does

    def time_out(self) -> None:
        """Nobody has answered in time."""
        self.done = True
