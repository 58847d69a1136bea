"""The rows of each of the editor's tabs, and what pressing them does to the draft."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial
from typing import Any, NamedTuple

from game.rules import Rules, RulesError
from game.rules.cards import RANKS
from game.rules.declaration import Tab
from game.rules.pays import Pay
from game.rules.reading.pays_key import MAX_ROWS
from game.screens.editor import fields, typed, widgets
from game.screens.editor.draft import Draft
from game.screens.editor.fields import Field
from game.screens.entry import Entry
from game.screens.navigator import Navigator
from game.screens.page import ANYWHERE
from game.view.drawing import theme
from game.view.widgets.buttons import Button
from game.words import _, explain, listed
from game.words.pay_rows import pay_text
from game.words.rule_names import rank_name

Change = Callable[[Any], list[str]]  # sets a value, and returns the other keys that changed with it


class Row(NamedTuple):
    button: Button
    about: str


class Form:
    def __init__(self, navigator: Navigator, rules: Rules) -> None:
        self._navigator = navigator
        self._first = rules
        self.draft = Draft(rules)
        self.bonus: int | None = None  # the row of `pays` that is open
        self.notice, self.refused = "", False  # about the last change

    def tell(self, notice: str = "", *, refused: bool = False) -> None:
        self.notice, self.refused = notice, refused

    def keys(self, tab: Tab) -> list[Row]:
        rules, rows = self.draft.rules, []
        for field in fields.on_tab(tab):
            if field.key == "goal":  # left and right pass over goals that are already reached
                field = field._replace(values=[n for n in field.values if not 0 < n <= rules.bankroll])
            value, change = getattr(rules, field.key), partial(self.draft.set, field.key)
            rows.append(self._row(field, value, change, value != getattr(self._first, field.key)))
        return rows

    def ranks(self) -> list[Row]:
        rules, rows = self.draft.rules, []
        size = _("The shoe has {count} cards.").format(count=len(rules.full_shoe))
        for rank, count, first in zip(RANKS, rules.rank_counts, self._first.rank_counts, strict=True):
            title = f"{_(fields.RANK.label)}: {rank_name(rank)}"
            button, about = self._row(
                fields.RANK, count, partial(self.draft.set_rank, rank), count != first, title=title
            )
            button.name, button.label, button.paint = f"rank {rank}", rank_name(rank), widgets.draw_rank
            rows.append(Row(button, f"{about} {size}"))
        restore = partial(self._attempt, partial(self.draft.set, "shoe"), {})
        about = _("Four of each rank for each deck.")
        return [*rows, Row(Button("whole", _("Whole decks"), ANYWHERE, restore, size=20), f"{about} {size}")]

    def bonuses(self) -> list[Row]:
        pays = self.draft.rules.pays
        full = _("A table may have {count} bonuses.").format(count=MAX_ROWS) if len(pays) == MAX_ROWS else ""
        add = Button("add", "+  " + _("Add a bonus"), ANYWHERE, self._add, refusal=full)
        rows = [Row(add, _("A bonus pays extra for a winning hand that meets all its conditions."))]
        for index, pay in enumerate(pays):
            show, words = partial(setattr, self, "bonus", index), pay_text(pay)
            button = Button(f"bonus {index}", pay.name, ANYWHERE, show, note=words, paint=widgets.draw_bonus)
            rows.append(Row(button, words))
        return rows

    def conditions(self, index: int) -> list[Row]:
        pay, rows = self.draft.rules.pays[index], []
        for field in fields.ROW:
            value, change = getattr(pay, field.key), partial(self.draft.set_in_row, index, field.key)
            is_set = field.key != "name" and value != getattr(Pay, field.key)
            rows.append(self._row(field, value, change, is_set, in_row=True))
        remove = Button("remove", _("Remove"), ANYWHERE, partial(self._remove, index), edge=theme.CORAL)
        return [*rows, Row(remove, _("Takes this bonus off the table."))]

    def undo(self) -> None:
        count = len(self.draft.rules.pays)
        self.draft.undo()
        self.tell()
        if len(self.draft.rules.pays) != count:
            self.bonus = None

    def _add(self) -> None:
        index = len(self.draft.rules.pays)
        pay = Pay(_("Bonus {number}").format(number=index + 1), adds=Fraction(1, 2))
        if self._attempt(partial(self.draft.set_row, index), pay):
            self.bonus = index

    def _remove(self, index: int) -> None:
        if self._attempt(partial(self.draft.set_row, index), None):
            self.bonus = None

    def _row(
        self, field: Field, value: Any, change: Change, marked: bool, *, in_row: bool = False, title: str = ""
    ) -> Row:
        def step(by: int) -> None:
            self._attempt(change, field.stepped(value, by))

        def accept(text: str) -> None:
            self._make(change, typed.read(field.key, text, in_row=in_row))

        def ask() -> None:
            assert field.keypad
            text, heading = typed.spell(field.key, value), title or _(field.label)
            self._navigator.push(Entry(self._navigator, heading, _(field.about), text, field.keypad, accept))

        button = Button(field.key, _(field.label), ANYWHERE, note=field.show(value), paint=widgets.draw_field)
        button.act, button.adjust = ask if field.keypad else None, step if field.values else None
        button.edge = theme.MAGENTA if marked else theme.BRASS
        return Row(button, _(field.about))

    def _attempt(self, change: Change, value: Any) -> bool:
        try:
            self._make(change, value)
        except RulesError as error:
            self.tell(explain(error), refused=True)
            self._navigator.stage.sound("deny")
        return not self.refused

    def _make(self, change: Change, value: Any) -> None:
        others = [fields.BY_KEY[key] for key in change(value)]
        changes = (
            f"{_(other.label)}: {other.show(getattr(self.draft.rules, other.key))}" for other in others
        )
        self.tell(_("Changed to match – {changes}").format(changes=listed(changes)) if others else "")
