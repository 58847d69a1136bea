"""The operator's page of settings."""

from game.cabinet import choices
from game.cabinet.cabinet import Cabinet
from game.screens.navigator import Navigator
from game.screens.page import Page, off_or_on, option
from game.screens.registry import cabinet_modes
from game.screens.settings import OPTIONS, sound_and_language
from game.view.drawing import styles
from game.view.drawing.containers import REST, pad, rows
from game.view.widgets.buttons import Button
from game.view.widgets.page import PAGE, body_of
from game.words import _, ngettext

_OPTION_LIST, _OPTIONS_NOTE = rows(pad(body_of(PAGE), 0, 12), REST, 64, gap=4)
_OPTION_ROWS = OPTIONS._replace(height=62)


def _seconds(*counts: int) -> dict[int, str]:
    return {count: _("{seconds} s").format(seconds=count) for count in counts}


class OptionsPage(Page):
    listed = True

    def __init__(self, navigator: Navigator, cabinet: Cabinet) -> None:
        super().__init__(navigator, lambda: _("Settings"))
        self.options = cabinet.options

    def _save(self) -> None:
        self.options.save(self.navigator.store)

    def back(self) -> None:
        """Apply the key layout on leaving, so that the keys do not change while the operator uses them."""
        self.stage.use_layout(self.options.layout)
        super().back()

    def buttons(self) -> list[Button]:
        prices = {
            n: ngettext("{count} coin", "{count} coins", n).format(count=n) if n else _("Free play")
            for n in choices.PRICES
        }
        games = {"both": _("All")} | {mode.name: _(mode.title) for mode in cabinet_modes()}
        options = (
            (_("Price of a credit"), "coins_per_credit", prices),
            (_("Games on offer"), "modes", games),
            (_("Casino rounds a credit"), "casino_rounds", {n: str(n) for n in choices.ROUNDS}),
            (_("Tour floors a credit"), "tour_floors", {n: str(n) for n in choices.FLOORS}),
            (
                _("Coin debounce"),
                "coin_debounce_ms",
                {n: f"{n} ms" if n else _("Off") for n in choices.DEBOUNCE_MS},
            ),
            (_("Walk-away time"), "walk_away_seconds", _seconds(*choices.WALK_AWAY_SECONDS)),
            (_("Time for initials"), "initials_seconds", _seconds(*choices.INITIALS_SECONDS)),
            (_("Menu time-out"), "menu_seconds", _seconds(*choices.MENU_SECONDS)),
            (_("Key layout"), "layout", {"cabinet": _("Cabinet"), "desktop": _("Desktop")}),
            (_("Close request quits"), "close_quits", off_or_on()),
            (_("Attract sound"), "attract_sound", off_or_on()),
        )
        buttons = [option(label, self.options, field, values, self._save) for label, field, values in options]
        shown = self.pager.arrange(
            [*buttons, *sound_and_language(self.navigator)], _OPTION_ROWS, _OPTION_LIST
        )
        return [*shown, *self.footer(self.back_button())]

    def draw_content(self) -> None:
        note = _("A game in play keeps the price and the rules that it began with.")
        if self.options.coins_per_credit and self.options.layout == "desktop":
            note = _("While a price is set, keys 5 and 6 count coins, until you bind a coin key.")
        styles.HINT.draw(self.canvas, note, _OPTIONS_NOTE)
