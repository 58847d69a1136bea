"""The operator's list of initials that nobody may sign with."""

from functools import partial

from game.cabinet import choices
from game.cabinet.cabinet import Cabinet
from game.cabinet.initials import built_in
from game.device.intents import Intent, Press
from game.screens.initials import Initials
from game.screens.navigator import Navigator
from game.screens.page import ANYWHERE, Page
from game.view.drawing import styles, theme
from game.view.drawing.containers import REST, Grid, rows
from game.view.widgets.buttons import Button
from game.view.widgets.page import INSET, PAGE, body_of
from game.words import _

_BLOCKED_NOTE, _BLOCKED_LIST = rows(body_of(PAGE), 48, REST, gap=3)
_BLOCKED, _EMPTY_SLOT = Grid(width=96, height=58, columns=8, gap=10, row_gap=16), 0.5


class BlockList(Page):
    def __init__(self, navigator: Navigator, cabinet: Cabinet) -> None:
        super().__init__(navigator, lambda: _("Blocked initials"))
        self.options = cabinet.options
        self._adding: Initials | None = None

    def takes_letters(self) -> bool:
        return self._adding is not None

    def buttons(self) -> list[Button]:
        if self._adding:
            return []
        blocked = self.options.blocked
        full = _("The list is full.") if len(blocked) >= choices.MOST_BLOCKED else ""
        add = Button("add", _("Add"), ANYWHERE, self._begin, refusal=full, fill=theme.CYAN)
        entries = [Button(f"remove {word}", word, ANYWHERE, partial(self._remove, word)) for word in blocked]
        shown = self.pager.arrange(entries, _BLOCKED, _BLOCKED_LIST)
        return [*self.footer(add, self.back_button()), *shown]

    def handle(self, press: Press) -> bool:
        backing_out = (
            self._adding and not self._adding.slot and Intent.BACK in press.intents and not press.letter
        )
        if backing_out or (self._adding and Intent.MENU in press.intents):
            self._adding = None
            return True
        return self._adding.handle(press) if self._adding else super().handle(press)

    def _begin(self) -> None:
        self._adding = Initials(self.stage, self._add)

    def _add(self) -> None:
        assert self._adding
        self._keep({*self.options.blocked, "".join(self._adding.letters)})

    def _remove(self, word: str) -> None:
        self._keep(set(self.options.blocked) - {word})

    def _keep(self, blocked: set[str]) -> None:
        self.options.blocked, self._adding, self.focus = sorted(blocked), None, "add"
        self.options.save(self.navigator.store)

    def draw_content(self) -> None:
        if self._adding:
            self._adding.draw()
            return
        for cell in _BLOCKED.cells(_BLOCKED_LIST, choices.MOST_BLOCKED)[len(self.options.blocked) :]:
            self.canvas.plate(cell, INSET, _EMPTY_SLOT)
            styles.HINT.draw(self.canvas, "– – –", cell)
        text = _("Blocked with their look-alikes, besides {count} built-in ones. Choose one to remove it.")
        styles.HINT.wrap(self.canvas, text.format(count=len(built_in())), _BLOCKED_NOTE)
