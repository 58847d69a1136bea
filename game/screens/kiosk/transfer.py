"""Exporting and importing the settings from the operator's menu, through a file in the data folder."""

from functools import partial

from game.cabinet.cabinet import Cabinet
from game.cabinet.settings_file import NAME, CabinetSettings, read_settings
from game.rules import InputError
from game.rules.reading.spelling import printable
from game.screens.navigator import Navigator
from game.screens.page import ANYWHERE, Confirm, Page
from game.view.drawing import styles, theme
from game.view.drawing.canvas import box_at
from game.view.drawing.containers import REST, pad, rows
from game.view.widgets.buttons import Button
from game.view.widgets.page import INSET
from game.words import _, explain


class TransferPage(Page):
    box = box_at(0, 360, 820, 460)

    def __init__(self, navigator: Navigator, cabinet: Cabinet) -> None:
        super().__init__(navigator, lambda: _("Export and import"))
        folder = navigator.launch.data_dir
        self._file = folder / NAME
        self._settings = CabinetSettings(cabinet.options, cabinet.calendar, self.stage.settings, folder)
        self._outcome = "", theme.MINT

    def buttons(self) -> list[Button]:
        question = _("The file's settings replace this cabinet's.")
        confirm = Confirm(self.navigator, _("Import"), question, self._import)
        return self.footer(
            self.back_button(),
            Button("export", _("Export"), ANYWHERE, self._ask_to_export),
            Button("import", _("Import"), ANYWHERE, partial(self.navigator.push, confirm)),
        )

    def _ask_to_export(self) -> None:
        if self._file.exists():
            question = _("This cabinet's settings replace the file's.")
            self.navigator.push(Confirm(self.navigator, _("Export"), question, self._export))
        else:
            self._export()

    def _export(self) -> None:
        try:
            self._settings.export(self._file)
            self._outcome = _("The settings are in {file}.").format(file=NAME), theme.MINT
        except InputError as error:
            self._outcome = explain(error), theme.CORAL

    def _import(self) -> None:
        try:
            values = read_settings(self._file, self._settings.data_dir)
        except InputError as error:
            self._outcome = explain(error), theme.CORAL
            return
        self._settings.take(values, self.navigator.store)
        self.navigator.store.commit()
        self.navigator.use_language(self.stage.settings.language)
        self.stage.use_layout(self._settings.options.layout)
        self._outcome = _("The settings are imported."), theme.MINT

    def draw_content(self) -> None:
        said, colour = self._outcome
        about, file, outcome = rows(self.body, 80, REST, 116 if said else 0, gap=8)
        text = _(
            "This file takes the settings to a second cabinet, without the PIN, meters, credits or scores."
        )
        styles.LARGE.wrap(self.canvas, text, about)
        self.canvas.plate(file, INSET)
        name, path = rows(pad(file, 12, 4), 0 if said else REST, REST)
        if not said:
            styles.FIGURE.draw(self.canvas, NAME, name, theme.GOLD)
        styles.HINT.wrap(self.canvas, printable(str(self._file)), path)
        styles.BODY.wrap(self.canvas, said[:1].upper() + said[1:], outcome, colour)
