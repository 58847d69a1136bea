"""The editor's page: tabs of rules on the left, and what they do to the odds on the right."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.device.intents import Intent, Press
from game.rules import InputError, Rules
from game.screens.editor import tabs, widgets
from game.screens.editor.form import Form, Row
from game.screens.editor.preview import Preview, PreviewChart
from game.screens.editor.tabs import TABS
from game.screens.editor.unsaved import Unsaved
from game.screens.entry import Entry
from game.screens.navigator import Navigator
from game.screens.page import ANYWHERE, Page
from game.view.drawing import styles, theme
from game.view.drawing.canvas import Canvas, box_at
from game.view.drawing.containers import REST, Share, columns, pad, rows
from game.view.widgets.buttons import Button, draw_nothing
from game.view.widgets.lists import placed
from game.view.widgets.page import FOOTER, PAGE
from game.words import _, explain
from game.words.pay_rows import pay_text

_WIDEST, _SCREEN_MARGIN = 1160, 20
_TABS_HEIGHT, _ABOUT_HEIGHT = 40, 84
_FOOTER = FOOTER._replace(gap=14)
_FAULT_SECONDS = 10


class _Boxes(NamedTuple):
    tabs: FRect
    rows: FRect
    about: FRect
    preview: FRect


class Editor(Page):
    """Edits a table. `write` runs on a thread and returns the key, for `saved`, or raises `InputError`."""

    def __init__(
        self, navigator: Navigator, rules: Rules, write: Callable[[Rules], str], saved: Callable[[str], None]
    ) -> None:
        super().__init__(navigator, lambda: _("Table editor"))
        self.form = Form(navigator, rules)
        self.preview = Preview(rules, navigator.pool.analysis)
        self.tab = 0
        self.focus = "name"
        self.saving: Future[str] | None = None
        self._after_saving = self._leave
        self._first, self._write, self._saved = rules, write, saved
        self._shown_bonus: int | None = None

    @property
    def rules(self) -> Rules:
        return self.form.draft.rules

    @property
    def unsaved(self) -> bool:
        return self.rules != self._first

    def _boxes(self) -> _Boxes:
        """Lay the page out as wide as the window allows, to make room for the chart."""
        width = self.canvas.pick(min(_WIDEST, 2 * (self.canvas.right - _SCREEN_MARGIN)), PAGE.width)
        self.box = box_at(*PAGE.center, width, PAGE.height)
        head, below = rows(pad(self.body, top=-10, bottom=-2), _TABS_HEIGHT, REST, gap=12)
        left, preview = columns(below, Share(21), Share(20), gap=18)
        listed, about = rows(left, REST, _ABOUT_HEIGHT, gap=4)
        return _Boxes(head, listed, about, preview)

    def _rows(self) -> list[Row]:
        bonus = self.form.bonus
        return TABS[self.tab].rows(self.form) if bonus is None else self.form.conditions(bonus)

    def buttons(self) -> list[Button]:
        boxes, buttons = self._boxes(), [row.button for row in self._rows()]
        grid = TABS[self.tab].grid if self.form.bonus is None else tabs.TWO_COLUMNS
        holding = next((n for n, button in enumerate(buttons) if button.name == self.focus), None)
        shown = placed(self.pager.show(buttons, grid, boxes.rows, holding))
        preview = Button("preview", "", boxes.preview, self._show_chart, focusable=False, paint=draw_nothing)
        return [*tabs.buttons(boxes.tabs, self.tab, self._open_tab), *shown, preview, *self._footer()]

    def _footer(self) -> list[Button]:
        nothing = "" if self.form.draft.can_undo else _("There is nothing to undo.")
        return self.footer(
            self.back_button(label="" if self.form.bonus is None else _("All bonuses")),
            Button("undo", _("Undo"), ANYWHERE, self.form.undo, refusal=nothing, sound="back"),
            Button("chart", _("Chart"), ANYWHERE, self._show_chart, Intent.CHART),
            Button("save", _("Save"), ANYWHERE, self.save, fill=theme.CYAN),
            grid=_FOOTER,
        )

    def handle(self, press: Press) -> bool:
        used = bool(self.saving) or self._use(press)
        self._follow_bonus()
        return used

    def _use(self, press: Press) -> bool:
        across, down = press.direction or (0, 0)
        on_tabs = self.focus == f"tab {self.tab}"
        if step := across * on_tabs or tabs.step_of(press):
            self._open_tab((self.tab + step) % len(TABS), stay=on_tabs)
        elif down:
            self._step_focus(down)
        elif press.intents == (Intent.UNDO,):  # on a pad, the Undo button is also Back, and then means Back
            self.push(next(button for button in self.buttons() if button.name == "undo"))
        else:
            return self._use_row(press) or super().handle(press)
        return True

    def _use_row(self, press: Press) -> bool:
        """Step a row's value on its arrows. Another click, Enter or a digit opens its keypad, if any."""
        buttons, arrow = self.buttons(), 0
        if Intent.CLICK in press.intents:
            point = self.canvas.to_units(press.point)
            row = next((button for button in buttons if button.box.collidepoint(point)), None)
            arrow = widgets.arrow_at(row, point) if row else 0
        else:
            row = self.focused(buttons) if Intent.CONFIRM in press.intents or press.letter.isdigit() else None
        if not (row and row.adjust) or (press.letter.isdigit() and not row.act):
            return False
        self.move_focus(row)
        if arrow or not row.act:
            return self.push(row, arrow or 1)
        self.stage.sound("select")
        row.act()
        if press.letter.isdigit() and isinstance(entry := self.navigator.screen, Entry):
            entry.type(press.letter)
        return True

    def _step_focus(self, step: int) -> None:
        """Move the focus up or down through the tabs, the rows of every page, and then the footer."""
        stops = [f"tab {self.tab}", *(row.button.name for row in self._rows()), "save"]
        now = stops.index(self.focus) if self.focus in stops else -1
        self.focus = stops[(now + step) % len(stops)]
        self.form.tell()
        self.stage.sound("tick")

    def _open_tab(self, tab: int, *, stay: bool = True) -> None:
        self.tab, self.pager.page = tab, 0
        self.form.bonus = self._shown_bonus = None
        self.focus = f"tab {tab}" if stay else self._rows()[0].button.name
        self.form.tell()
        self.stage.sound("tick")

    def _follow_bonus(self) -> None:
        """Move the focus into a bonus when it opens, and back to its row when it closes."""
        was, self._shown_bonus = self._shown_bonus, self.form.bonus
        if self.form.bonus != was:
            self.focus = "name" if was is None else f"bonus {was}"
        if self.focus not in [button.name for button in self.buttons() if button.focusable]:
            self.focus = self._rows()[0].button.name

    def move_focus(self, button: Button) -> None:
        if button.focusable and button.name != self.focus:
            self.form.tell()
        super().move_focus(button)

    def _show_chart(self) -> None:
        self.navigator.push(PreviewChart(self.navigator, self.rules, self.preview))

    def back(self) -> None:
        if self.form.bonus is not None:
            self.form.bonus = None
        elif self.unsaved:
            self._ask_to_save(self._leave)
        else:
            self._leave()

    def asks_before_closing(self) -> bool:
        """Ask about unsaved changes. A second close quits, but not in the same frame: a click sends two."""
        screens = self.navigator.screens
        if isinstance(screens[-1], Unsaved):
            return screens[-1].opened_at == self.stage.now
        if self.unsaved and not self.saving:
            del screens[screens.index(self) + 1 :]
            self._ask_to_save(self.navigator.quit)
        return self.unsaved

    def _ask_to_save(self, leave: Callable[[], None]) -> None:
        self.navigator.push(Unsaved(self.navigator, self.rules.name, partial(self.save, leave), leave))

    def _leave(self) -> None:
        self.preview.stop()
        self.navigator.pop()

    def save(self, leave: Callable[[], None] | None = None) -> None:
        self._after_saving = leave or self._leave
        self.saving = self.navigator.pool.files.submit(self._write, self.rules)

    def update(self, dt: float) -> None:
        if self.preview.follow(self.rules):
            self.stage.wake()
        if self.saving and self.saving.done():
            saving, self.saving = self.saving, None
            self.stage.wake()
            try:
                key = saving.result()
            except InputError as error:
                problem = _("Not saved: {cause}. Your changes are still here.")
                self.navigator.toast(problem.format(cause=explain(error)), _FAULT_SECONDS)
                self.stage.sound("deny")
            else:
                self._after_saving()
                self._saved(key)

    def draw_content(self) -> None:
        boxes = self._boxes()
        self.preview.draw(self.canvas, boxes.preview)
        tabs.draw_shortcuts(self.stage, boxes.tabs)
        about = next((row.about for row in self._rows() if row.button.name == self.focus), "")
        _draw_about(self.canvas, self.form, about, pad(boxes.about, 4, 2))


def _draw_about(canvas: Canvas, form: Form, about: str, box: FRect) -> None:
    """Draw the notice of the last change. Failing that, describe the open bonus and the focused row."""
    if form.notice:
        styles.SMALL.wrap(canvas, form.notice, box, theme.CORAL if form.refused else theme.GOLD, align="left")
        return
    if form.bonus is not None:
        words = pay_text(form.draft.rules.pays[form.bonus])
        if canvas.measure(words, styles.SMALL.size) > 2 * box.width:  # it needs all the room
            styles.SMALL.wrap(canvas, words, box, align="left")
            return
        above, box = rows(box, Share(3), Share(2))
        styles.SMALL.wrap(canvas, words, above, align="left")
    styles.SMALL.wrap(canvas, about, box, theme.MIST, align="left")
