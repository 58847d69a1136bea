"""The page that plans a counter's bets at one table."""

from functools import partial
from math import floor, inf
from typing import TYPE_CHECKING, NamedTuple

from pygame import FRect

from game.modes.casino.plans import keep_plan
from game.rules import Rules
from game.rules.ramp import Ramp
from game.screens.chooser import Chooser
from game.screens.navigator import Navigator
from game.screens.page import ANYWHERE, Page, option
from game.screens.plan import plots
from game.screens.plan.planner import BANKROLLS, PACES, SITTING_OUT, SPREADS, Planner, Worked
from game.screens.plan.ramp import RampPage
from game.screens.plan.system import SystemPage
from game.tables.catalogue import list_tables
from game.view.drawing import styles, theme
from game.view.drawing.canvas import box_at
from game.view.drawing.containers import MIDDLE, REST, START, Grid, Share, columns, pad, place, rows
from game.view.widgets import tips
from game.view.widgets.buttons import Button, Tip
from game.view.widgets.lists import placed
from game.view.widgets.page import INSET, PAGE, body_of
from game.words import _, number, percent, planning
from game.words.counting import signed

if TYPE_CHECKING:
    from game.analysis.planning.outlook import Outlook

_FOOTER = Grid(width=250, least_width=110, columns=None, gap=24)
_FIGURE, _CHOICE_SIZE = styles.FIGURE.sized(23), 20
_RAMP_COUNTS = -2, 7  # Hi-Lo's true counts between which the player's own ramp has a bet for each
_BAKING_A_FRAME = 0.003  # seconds, while the page fills in


class _Layout(NamedTuple):
    page: FRect
    choices: list[FRect]
    bets: FRect
    counts: FRect
    fan: FRect
    verdict: FRect
    note: FRect
    figures: list[FRect]


def _wide() -> _Layout:
    main, verdict, note, figures = rows(pad(body_of(PAGE), top=-12), REST, 30, 22, 62, gap=3)
    choices, plots = columns(main, 306, REST, gap=14)
    bets, counts, fan = rows(plots, 82, Share(1.15), REST, gap=6)
    cells = rows(choices, *[REST] * 7, gap=8)
    return _Layout(PAGE, cells, bets, counts, fan, verdict, note, columns(figures, *[REST] * 5, gap=6))


def _tall() -> _Layout:
    page = box_at(0, 360, 700, 970)
    choices, bets, counts, fan, verdict, note, figures = rows(
        pad(body_of(page), top=-12), 184, 82, Share(1.15), REST, 28, 42, 114, gap=5
    )
    *pairs, last = rows(choices, *[REST] * 4, gap=8)
    cells = [*(cell for pair in pairs for cell in columns(pair, REST, REST, gap=10)), place(last, 380)]
    hourly, bankrolls = rows(figures, REST, REST, gap=6)
    tiles = [*columns(hourly, REST, REST, REST, gap=6), *columns(bankrolls, REST, REST, gap=6)]
    return _Layout(page, cells, bets, counts, fan, verdict, note, tiles)


_WIDE, _TALL = _wide(), _tall()


class PlanPage(Page):
    listed = True

    def __init__(self, navigator: Navigator, table: tuple[str, Rules] | None = None) -> None:
        super().__init__(navigator, lambda: _("What to bet"))
        self.planner = Planner(navigator, table)
        self.focus = "bankroll"
        self._drawn_whole: tuple[bool, bool] | None = None  # how far the plan was, when last drawn whole

    @property
    def _layout(self) -> _Layout:
        return self.canvas.pick(_WIDE, _TALL)

    @property
    def box(self) -> FRect:  # type: ignore[override]
        return self._layout.page

    def update(self, dt: float) -> None:
        self.planner.update()
        self.redraw_on_change((id(self.planner.worked), self.canvas.painting))

    def buttons(self) -> list[Button]:
        choices, worked = self._choice_buttons(), self.planner.worked
        figures = zip(_figures(worked.outlook), self._layout.figures, strict=True) if worked else ()
        edit = Button("ramp", _("Change the bets"), ANYWHERE, self._edit_ramp, refusal=self._waiting())
        return [
            *placed(zip(choices, self._layout.choices, strict=True)),
            *self.footer(self.back_button(), edit, self._adopt_button(), grid=_FOOTER),
            *(tips.label(label, box, Tip(label, about)) for (label, _value, about), box in figures),
            *([self._bets_label(worked.outlook), self._note_label()] if worked else []),
        ]

    def _bets_label(self, outlook: "Outlook") -> Button:
        return tips.label("bets", self._layout.bets, Tip(self.title(), planning.average_bet_text(outlook)))

    def _note_label(self) -> Button:
        text = _(
            "N0 is how long it takes for your expected win to catch up with the swing. "
            "The higher the SCORE, the better the game at equal risk."
        )
        return tips.label("long run", self._layout.note, Tip(self.title(), text))

    def _choice_buttons(self) -> list[Button]:
        planner, options = self.planner, self.planner.options
        save, own = partial(options.save, self.navigator.store), _("Your ramp")
        table = _("Table: {name}").format(name=planner.rules.name)
        system = _("Count: {name}").format(name=planner.wishes.counted_by.name)
        bankrolls = {chips: number(chips) for chips in BANKROLLS if chips != planner.rules.bankroll}
        bankrolls |= {0: number(planner.rules.bankroll)}
        bankrolls = dict(sorted(bankrolls.items(), key=lambda each: each[0] or planner.rules.bankroll))
        spreads = {top: f"1–{top}" if top else _("Usual") for top in SPREADS}
        lowest = {
            true: _("Never") if true is None else signed(planner.count_at(true)) for true in SITTING_OUT
        }
        ramp_choices = [
            option(_("Spread"), options, "spread", spreads, self._seek_the_best),
            option(_("Sit out below"), options, "sit_out", lowest, self._seek_the_best),
        ]
        for button in ramp_choices if planner.ramp else ():
            button.note = own
        return [
            Button("table", table, ANYWHERE, self._choose_table, size=_CHOICE_SIZE),
            Button("system", system, ANYWHERE, self._choose_system, size=_CHOICE_SIZE),
            option(_("Bankroll"), options, "bankroll", bankrolls, save),
            *ramp_choices,
            option(_("Rounds an hour"), options, "pace", {pace: number(pace) for pace in PACES}, save),
            option(
                _("Other players"),
                options,
                "others",
                {n: number(n) for n in range(1 if planner.rules.switch else 7)},
                save,
            ),
        ]

    def _waiting(self) -> str:
        return "" if self.planner.finished else _("The plan is still being worked out.")

    def _adopt_button(self) -> Button:
        worked = self.planner.worked
        if worked and worked.outlook.plan.ramp == self.planner.adopted:
            return Button("adopt", _("Drop my plan"), ANYWHERE, partial(self._adopt, None))
        adopt = partial(self._adopt, self.planner.finished)
        button = Button("adopt", _("Make it my plan"), ANYWHERE, adopt, refusal=self._waiting())
        if worked and not planning.is_risky(worked.outlook):
            button.fill = theme.CYAN
        return button

    def _adopt(self, outlook: "Outlook | None") -> None:
        planner, store = self.planner, self.navigator.store
        keep_plan(store, planner.options.table, planner.rules, outlook.plan if outlook else None)
        planner.options.save(store)
        planner.adopted = planner.adopted_ramp()
        text = (
            _("{table} now grades your bets by this plan.")
            if outlook
            else _("{table} no longer grades your bets.")
        )
        self.navigator.toast(text.format(table=planner.rules.name))

    def _seek_the_best(self) -> None:
        self.planner.ramp = None
        self.planner.options.save(self.navigator.store)

    def _edit_ramp(self) -> None:
        planner, outlook = self.planner, self.planner.finished
        assert outlook
        low, high = (floor(planner.count_at(true)) for true in _RAMP_COUNTS)

        def take(ramp: Ramp) -> None:
            planner.ramp = ramp

        self.navigator.push(
            RampPage(self.navigator, planner.rules, outlook.plan.ramp, range(low, high + 1), take)
        )

    def _choose_system(self) -> None:
        self.navigator.push(SystemPage(self.navigator, self.planner.rules))

    def _choose_table(self) -> None:
        def take(key: str, rules: Rules) -> None:
            self.planner.choose_table(key, rules)
            self.planner.options.save(self.navigator.store)
            while self.navigator.screen is not self:
                self.navigator.pop()

        tables = list_tables(self.navigator.launch.data_dir)
        current = self.planner.options.table
        self.navigator.push(Chooser(self.navigator, tables, take, chips_at=None, current=current))

    def draw(self) -> None:
        """Fill in over a few frames as the page opens, as the first figures come, and as the last do."""
        worked, pictures = self.planner.worked, self.canvas.pictures
        progress = bool(worked), bool(worked and worked.done == 1)
        with pictures.budget(inf if progress == self._drawn_whole else _BAKING_A_FRAME):
            super().draw()
        if pictures.put_off:
            self.stage.wake()
        else:
            self._drawn_whole = progress

    def draw_content(self) -> None:
        canvas, worked, layout = self.canvas, self.planner.worked, self._layout
        if not worked:
            waiting = layout.bets.union(layout.fan)
            canvas.plate(waiting, INSET)
            styles.LARGE.draw(canvas, _("Working out the odds…"), waiting, theme.MIST)
            return
        outlook = worked.outlook
        plots.draw_bets(canvas, layout.bets, outlook, _bets_caption(outlook))
        plots.draw_counts(canvas, layout.counts, outlook)
        self._draw_figures(worked)
        if worked.done < 1:
            self._draw_progress(worked)
        else:
            self._draw_verdict(worked)

    def _draw_figures(self, worked: Worked) -> None:
        for (label, value, _about), box in zip(_figures(worked.outlook), self._layout.figures, strict=True):
            self.canvas.plate(box, INSET)
            above, below = rows(pad(box, 6, 0), 30, 20, y=MIDDLE)
            _FIGURE.draw(self.canvas, value, above, theme.GOLD if worked.done == 1 else theme.MIST)
            styles.NOTE.draw(self.canvas, label, below)

    def _draw_verdict(self, worked: Worked) -> None:
        canvas, layout, outlook = self.canvas, self._layout, worked.outlook
        plots.draw_fan(canvas, layout.fan, outlook.fan)
        winning = theme.GOLD if planning.is_risky(outlook) else theme.MINT
        colour = {True: winning, False: theme.CORAL, None: theme.IVORY}[outlook.prospects.beatable]
        styles.LARGE_STRONG.draw(canvas, planning.verdict(outlook), layout.verdict, colour)
        if outlook.prospects.beatable:
            notes = [planning.stakes_text(outlook), planning.score_text(outlook)]
            lines = canvas.pick([" ".join(notes)], notes)
            for line, box in zip(lines, rows(layout.note, *[REST] * len(lines)), strict=True):
                styles.NOTE.draw(canvas, line, box)

    def _draw_progress(self, worked: Worked) -> None:
        done, rounds = worked.done, worked.outlook.totals.rounds
        self.canvas.plate(self._layout.fan, INSET)
        words, bar = rows(pad(self._layout.fan, 40, 0), 34, 8, gap=8, y=MIDDLE)
        styles.HINT.draw(self.canvas, _("Rounds played: {rounds}").format(rounds=number(rounds)), words)
        self.canvas.fill(bar, theme.SLATE)
        self.canvas.fill(place(bar, bar.width * done, x=START), theme.CYAN)


def _bets_caption(outlook: "Outlook") -> str:
    if outlook.wishes.rules.switch:
        return _("The bet on each of your two hands")
    if outlook.wishes.ramp:
        return _("Your own bets at each count")
    return _("The best bets, from the lowest to {top} times that").format(top=outlook.wishes.top_units)


def _figures(outlook: "Outlook") -> list[tuple[str, str, str]]:
    """Return each figure's label, its value and what it means."""
    error = " " + _("The ± is one standard error of the simulation.")
    win = _("The chips that you win or lose in an average hour.")
    figures = [
        (_("Win an hour"), planning.with_error(outlook.win_per_hour, 1, sign=True), win),
        (
            _("Swing an hour"),
            planning.with_error(outlook.swing_per_hour, 1),
            _("Two hours in three end within this many chips of the average."),
        ),
        (
            _("Risk of ruin"),
            planning.risk_text(outlook),
            _("The chance of ever losing your whole bankroll, if you play on with these bets."),
        ),
    ]
    for risk in planning.RISKS:
        label = _("Bankroll for {risk} risk").format(risk=percent(risk))
        figures.append(
            (label, planning.bankroll_text(outlook, risk), _("The chips that bring the risk down to this."))
        )
    return [(label, value, about + error) for label, value, about in figures]
