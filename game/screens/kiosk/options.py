"""The pages behind the operator's menu."""

from functools import partial

from pygame import FRect

from game.cabinet.cabinet import Cabinet
from game.cabinet.meters import meter_rows
from game.device.intents import Intent, Press
from game.screens.initials import Initials
from game.screens.navigator import Navigator
from game.screens.page import ANYWHERE, Confirm, Page, arrange, off_or_on, option
from game.screens.registry import cabinet_modes
from game.screens.settings import sound_and_language
from game.tables.catalogue import list_tables
from game.view import theme
from game.view.bake import Plate
from game.view.buttons import Button, ButtonState, draw_body
from game.view.canvas import Canvas, box_at
from game.view.page import INSET
from game.words import _, ngettext

_TABLES_A_PAGE = 16
_MOST_BLOCKED = 48


def _seconds(*choices: int) -> dict[int, str]:
    return {count: _("{seconds} s").format(seconds=count) for count in choices}


def _block_box(n: int) -> FRect:
    return box_at((n % 8 - 3.5) * 106, 184 + n // 8 * 74, 96, 58)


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
            for n in range(11)
        }
        games = {"both": _("Both")} | {mode.name: _(mode.title) for mode in cabinet_modes()}
        rows = (
            (_("Price of a credit"), "coins_per_credit", prices),
            (_("Games on offer"), "modes", games),
            (_("Casino rounds a credit"), "casino_rounds", {n: str(n) for n in (5, 10, 15, 20, 30, 50, 100)}),
            (_("Walk-away time"), "walk_away_seconds", _seconds(15, 30, 45, 60, 90, 120, 300)),
            (_("Time for initials"), "initials_seconds", _seconds(15, 30, 45, 60)),
            (_("Menu time-out"), "menu_seconds", _seconds(30, 60, 120, 300)),
            (_("Key layout"), "layout", {"cabinet": _("Cabinet"), "desktop": _("Desktop")}),
            (_("Close request quits"), "close_quits", off_or_on()),
            (_("Attract sound"), "attract_sound", off_or_on()),
        )
        buttons = [option(label, self.options, field, choices, self._save) for label, field, choices in rows]
        return [
            *arrange([*buttons, *sound_and_language(self.navigator)], 116, 424, columns=2, step=70),
            self.back_button(),
        ]

    def draw_content(self) -> None:
        self.canvas.text(
            _("A game in play keeps the price and the rules that it began with."),
            0,
            576,
            20,
            theme.MIST,
            room=840,
        )


class TablesOnOffer(Page):
    def __init__(self, navigator: Navigator, cabinet: Cabinet) -> None:
        super().__init__(navigator, lambda: _("Tables on offer"))
        self.options = cabinet.options
        self._tables = [table for table in list_tables(navigator.launch.data_dir) if table.rules]
        self._first = 0

    def buttons(self) -> list[Button]:
        shown, off = self._tables[self._first : self._first + _TABLES_A_PAGE], self.options.tables_off
        buttons = [
            Button(
                t.key,
                t.name,
                ANYWHERE,
                partial(self._switch, t.key),
                icon="cross" if t.key in off else "check",
                paint=_draw_table,
            )
            for t in shown
        ]
        arrange(buttons, 108, 420, columns=2, step=124 if len(buttons) <= 8 else 62)
        if len(self._tables) > _TABLES_A_PAGE:
            buttons.append(Button("more", _("More tables"), self.back_button(220).box, self._turn))
        return [*buttons, self.back_button()]

    def _turn(self) -> None:
        self._first += _TABLES_A_PAGE
        self._first *= self._first < len(self._tables)

    def _switch(self, key: str) -> None:
        off = set(self.options.tables_off) ^ {key}
        if all(table.key in off for table in self._tables):
            self.refuse(_("At least one table must stay on offer."))
        else:
            self.options.tables_off = sorted(off)
            self.options.save(self.navigator.store)


def _draw_table(canvas: Canvas, button: Button, state: ButtonState) -> None:
    box, offered = button.box, button.icon == "check"
    draw_body(canvas, button, state)
    size, y = min(80, box.height - 14), box.centery
    emblem = f"emblems/{theme.look_of(button.name).emblem}"
    canvas.art(emblem, box.left + 16 + size / 2, y, size, alpha=1 if offered else 0.3)
    ink, room = theme.IVORY if offered else theme.DIM, box.width - size - 96
    canvas.text(button.label, box.left + size + 32, y, 25, ink, room=room, face="display", align="left")
    canvas.plate(
        box_at(box.right - 34, y, 36, 36), Plate(theme.INK, theme.MINT if offered else theme.DIM, cut=5)
    )
    canvas.art(f"icons/{button.icon}", box.right - 34, y, 20, theme.MINT if offered else theme.DIM)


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
        full = _("The list is full.") if len(blocked) >= _MOST_BLOCKED else ""
        add = Button("add", _("Add"), self.back_button(-110).box, self._begin, refusal=full, fill=theme.CYAN)
        entries = [
            Button(
                f"remove {word}",
                word,
                _block_box(n),
                partial(self._remove, word),
            )
            for n, word in enumerate(blocked)
        ]
        return [add, self.back_button(110), *entries]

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
        for n in range(len(self.options.blocked), _MOST_BLOCKED):
            self.canvas.plate(_block_box(n), INSET, 0.5)
        text = _("Players cannot sign with these. Choose one to remove it.")
        self.canvas.text(text, 0, 118, 20, theme.MIST, room=840)


class Meters(Page):
    def __init__(self, navigator: Navigator, cabinet: Cabinet) -> None:
        super().__init__(navigator, lambda: _("Meters"))
        self.cabinet = cabinet

    def buttons(self) -> list[Button]:
        question = _("The lifetime meters are never reset.")
        confirm = Confirm(self.navigator, _("Clear the meters"), question, self.cabinet.clear_meters)
        clear = Button(
            "clear", _("Clear the meters"), box_at(140, 656, 250, 46), partial(self.navigator.push, confirm)
        )
        return [self.back_button(-140), clear]

    def update(self, dt: float) -> None:
        if self.stage.now % 1 < dt:  # the uptime ticks
            self.stage.wake(0)

    def draw_content(self) -> None:
        canvas = self.canvas
        for x, title in ((190, _("Since cleared")), (400, _("Lifetime"))):
            canvas.text(title.upper(), x, 108, 15, theme.MIST, room=190, face="bold", align="right")
        for n, (name, recent, lifetime) in enumerate(meter_rows(self.cabinet.ledger)):
            box = FRect(-428, 127 + n * 49, 856, 44)
            canvas.plate(box, INSET)
            canvas.text(name, box.left + 24, box.centery, 22, room=380, align="left")
            canvas.text(recent, 190, box.centery, 22, theme.CYAN, room=190, face="bold", align="right")
            canvas.text(lifetime, 400, box.centery, 22, theme.GOLD, room=190, face="bold", align="right")
