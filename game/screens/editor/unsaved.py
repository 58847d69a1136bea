"""The page that asks whether to save or discard the editor's changes."""

from collections.abc import Callable
from functools import partial

from game.screens.navigator import Navigator
from game.screens.page import ANYWHERE, Page
from game.view.drawing import styles, theme
from game.view.drawing.canvas import box_at
from game.view.widgets.buttons import Button
from game.view.widgets.page import FOOTER
from game.words import _

_FOOTER = FOOTER._replace(gap=14)


class Unsaved(Page):
    """Starts with the focus on "Keep editing", so that a stray press loses nothing."""

    box = box_at(0, 360, 720, 280)

    def __init__(
        self, navigator: Navigator, table_name: str, save: Callable[[], None], discard: Callable[[], None]
    ) -> None:
        super().__init__(navigator, lambda: _("Unsaved changes"))
        self._table_name, self._save, self._discard = table_name, save, discard
        self.opened_at = self.stage.now

    def buttons(self) -> list[Button]:
        save, discard = partial(self.back_and, self._save), partial(self.back_and, self._discard)
        return self.footer(
            self.back_button(label=_("Keep editing")),
            Button("save", _("Save"), ANYWHERE, save, fill=theme.CYAN),
            Button("discard", _("Discard"), ANYWHERE, discard, fill=theme.CORAL),
            grid=_FOOTER,
        )

    def draw_content(self) -> None:
        question = _("Save your changes to {table}?").format(table=self._table_name)
        styles.LARGE.wrap(self.canvas, question, self.body)
