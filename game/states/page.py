"""Pages that a state shows in place of the table."""

from game.states.context import TableContext
from game.view.drawing import theme
from game.view.widgets.scene import Scene


class TablePage(Scene):
    whole_screen = False  # If true, it draws its own backdrop, and the table's sign is left out.

    def __init__(self, table: TableContext) -> None:
        super().__init__(table.stage)
        self.table = table

    def refuse(self, why: str) -> None:
        super().refuse(why)
        self.table.say(why, theme.CORAL)

    def aim_demo(self) -> None:
        """Move the focus to the button that a demo should press next. A demo only presses Confirm."""


class Interlude(TablePage):
    """A mode's own question, between rounds or before the summary. It sets `done` once it is answered."""

    done = False
    spends_credit = False  # Whether one of its buttons spends a credit.

    def time_out(self) -> None:
        """End the interlude because nobody has answered in time."""
        self.done = True
