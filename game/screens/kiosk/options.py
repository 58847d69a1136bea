"""The pages behind the operator's menu."""

from functools import partial

from pygame import FRect

from game.cabinet import choices
from game.cabinet.cabinet import Cabinet
from game.cabinet.meters import meter_rows
from game.device.intents import Intent, Press
from game.screens.initials import Initials
from game.screens.navigator import Navigator
from game.screens.page import ANYWHERE, Confirm, Page, off_or_on, option
from game.screens.registry import cabinet_modes
from game.screens.settings import OPTIONS, sound_and_language
from game.tables.catalogue import list_tables
from game.view import styles, theme
from game.view.bake import Plate
from game.view.buttons import Button, ButtonState, draw_body
from game.view.canvas import Canvas
from game.view.containers import REST, Grid, columns, pad, place, rows
from game.view.page import FOOTER, INSET, PAGE, TABLE_ROWS, body_of, draw_icon, table_of
from game.words import _, ngettext

_BODY = body_of(PAGE)
_OPTION_LIST, _OPTIONS_NOTE = rows(pad(_BODY, 0, 12), REST, 64, gap=4)
_OPTION_ROWS = OPTIONS._replace(height=62)
_TABLE_LIST = pad(_BODY, top=4, bottom=24)
_TABLE_ROWS = Grid(height=116, least_height=54, columns=2, gap=16, row_gap=8, downward=True)
_TABLE_EMBLEM, _FADED = 80, 0.3
_TICK_BOX, _TICK_PLATE, _TICK = 36, Plate(theme.INK, theme.DIM, cut=5), 20
_BLOCKED_NOTE, _BLOCKED_LIST = rows(_BODY, 28, REST, gap=23)
_BLOCKED, _EMPTY_SLOT = Grid(width=96, height=58, columns=8, gap=10, row_gap=16), 0.5
_METER_CAPTIONS, _METER_LIST = table_of(PAGE)
_METER_FOOTER = FOOTER._replace(width=230, gap=50)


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
        """A new layout waits until now, or the keys would change under the operator's hands."""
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


class TablesOnOffer(Page):
    def __init__(self, navigator: Navigator, cabinet: Cabinet) -> None:
        super().__init__(navigator, lambda: _("Tables on offer"))
        self.options = cabinet.options
        self._tables = [table for table in list_tables(navigator.launch.data_dir) if table.rules]

    def buttons(self) -> list[Button]:
        off = self.options.tables_off
        buttons = [
            Button(
                t.key,
                t.name,
                ANYWHERE,
                partial(self._switch, t.key),
                icon="cross" if t.key in off else "check",
                paint=_draw_table,
            )
            for t in self._tables
        ]
        return [*self.pager.arrange(buttons, _TABLE_ROWS, _TABLE_LIST), *self.footer(self.back_button())]

    def _switch(self, key: str) -> None:
        off = set(self.options.tables_off) ^ {key}
        if all(table.key in off for table in self._tables):
            self.refuse(_("At least one table must stay on offer."))
        else:
            self.options.tables_off = sorted(off)
            self.options.save(self.navigator.store)


def _draw_table(canvas: Canvas, button: Button, state: ButtonState) -> None:
    inside, offered = pad(button.box, 16, 7), button.icon == "check"
    size, colour = min(_TABLE_EMBLEM, inside.height), theme.MINT if offered else theme.DIM
    emblem, name, tick = columns(inside, size, REST, _TICK_BOX, gap=14)
    draw_body(canvas, button, state)
    canvas.art(
        f"emblems/{theme.look_of(button.name).emblem}", *emblem.center, size, alpha=1 if offered else _FADED
    )
    styles.SUBHEADING.draw(canvas, button.label, name, None if offered else theme.DIM, align="left")
    canvas.plate(place(tick, height=_TICK_BOX), _TICK_PLATE._replace(edge=colour))
    draw_icon(canvas, f"icons/{button.icon}", tick, _TICK, colour)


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
        text = _("Players cannot sign with these. Choose one to remove it.")
        styles.HINT.draw(self.canvas, text, _BLOCKED_NOTE)


class Meters(Page):
    def __init__(self, navigator: Navigator, cabinet: Cabinet) -> None:
        super().__init__(navigator, lambda: _("Meters"))
        self.cabinet = cabinet

    def buttons(self) -> list[Button]:
        question = _("The lifetime meters are never reset.")
        confirm = Confirm(self.navigator, _("Clear the meters"), question, self.cabinet.clear_meters)
        clear = Button("clear", _("Clear the meters"), ANYWHERE, partial(self.navigator.push, confirm))
        self._shown()  # the footer needs the count of pages
        return self.footer(self.back_button(), clear, grid=_METER_FOOTER)

    def _shown(self) -> list[tuple[tuple[str, str, str], FRect]]:
        return self.pager.show(meter_rows(self.cabinet.ledger), TABLE_ROWS, _METER_LIST)

    def update(self, dt: float) -> None:
        if self.stage.now % 1 < dt:  # the uptime ticks
            self.stage.wake(0)

    def draw_content(self) -> None:
        canvas = self.canvas
        for title, cell in zip(
            ("", _("Since cleared"), _("Lifetime")), _meter_columns(_METER_CAPTIONS), strict=True
        ):
            styles.CAPTION.draw(canvas, title, cell, align="right")
        for (name, recent, lifetime), box in self._shown():
            name_cell, recent_cell, lifetime_cell = _meter_columns(box)
            canvas.plate(box, INSET)
            styles.LARGE.draw(canvas, name, name_cell, align="left")
            styles.LARGE_STRONG.draw(canvas, recent, recent_cell, theme.CYAN, align="right")
            styles.LARGE_STRONG.draw(canvas, lifetime, lifetime_cell, align="right")


def _meter_columns(row: FRect) -> list[FRect]:
    return columns(pad(row, 26, 0), REST, 190, 190, gap=20)
