"""The chooser's buttons that copy a table, and that edit or delete one of the player's own."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import count

from game.device.intents import Intent
from game.modes import saved
from game.rules import InputError, Rules
from game.rules.reading.characters import shortened
from game.rules.reading.readers import MAX_NAME
from game.screens.editor.editor import Editor
from game.screens.navigator import Navigator
from game.screens.page import ANYWHERE, Confirm
from game.tables import own
from game.tables.catalogue import Table
from game.view.widgets.buttons import Button
from game.words import _, chips, explain

_SIZE = 20


class TableActions:
    def __init__(self, navigator: Navigator, changed: Callable[[str], None]) -> None:
        """`changed` is called with the key of a table that was written or deleted."""
        self._navigator = navigator
        self._folder = navigator.launch.data_dir
        self._changed = changed

    def buttons(self, table: Table, tables: Sequence[Table]) -> list[Button]:
        buttons = []
        if table.rules:
            copy = partial(self._copy, table.rules, tables)
            label = _("Copy") if own.is_own(table.key) else _("Copy and edit")
            buttons.append(Button("copy", label, ANYWHERE, copy, size=_SIZE))
        if table.rules and own.is_own(table.key) and not table.deleted:
            edit = partial(self._edit, table.key, table.rules)
            buttons.append(Button("edit", _("Edit"), ANYWHERE, edit, size=_SIZE))
        if own.is_own(table.key):
            delete = partial(self._ask_to_delete_game if table.deleted else self._ask_to_delete, table)
            buttons.append(Button("delete", _("Delete"), ANYWHERE, delete, Intent.CLEAR, size=_SIZE))
        return buttons

    def _copy(self, rules: Rules, tables: Sequence[Table]) -> None:
        taken = {table.name for table in tables}
        names = (f"{shortened(rules.name, MAX_NAME - len(str(n)) - 1).rstrip()} {n}" for n in count(2))
        copy = replace(rules, name=next(name for name in names if name not in taken))
        write = partial(own.create, self._folder, played=self._was_played)
        self._navigator.push(Editor(self._navigator, copy, write, self._changed))

    def _was_played(self, key: str) -> bool:
        """Tell whether a key has a saved game or a history, which a new table must not inherit."""
        store = self._navigator.store
        return store.get(saved.slot_of(key)) is not None or key in store.games()

    def _edit(self, key: str, rules: Rules) -> None:
        write = partial(own.update, self._folder, key)
        self._navigator.push(Editor(self._navigator, rules, write, self._changed))

    def _ask_to_delete(self, table: Table) -> None:
        question = _("Delete {table} and its file? This cannot be undone.").format(table=table.name)
        game = saved.overview(self._navigator.store, table.key)
        if game and not game.ended:
            question += " " + _("Your saved game, with {chips} chips, is kept.").format(
                chips=chips(game.bankroll)
            )
        self._navigator.push(Confirm(self._navigator, _("Delete"), question, partial(self._delete, table)))

    def _delete(self, table: Table) -> None:
        try:
            own.delete(self._folder, table.key)
        except InputError as error:
            self._navigator.screen.refuse(_("Not deleted: {cause}.").format(cause=explain(error)))
        else:
            self._changed(table.key)

    def _ask_to_delete_game(self, table: Table) -> None:
        question = _("Delete your saved game at {table}? Its chips are lost; its history is kept.")
        delete = partial(self._delete_game, table)
        self._navigator.push(Confirm(self._navigator, _("Delete"), question.format(table=table.name), delete))

    def _delete_game(self, table: Table) -> None:
        self._navigator.store.put(saved.slot_of(table.key), None)
        self._navigator.store.commit()
        self._changed(table.key)
