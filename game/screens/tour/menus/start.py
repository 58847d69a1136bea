"""The page from which a run is started or continued."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from game.modes.tour import Tour, goals, load_plan, start
from game.modes.tour.progress import Progress
from game.modes.tour.scores import HighScores
from game.rules.tour.plan import Guest
from game.screens.mode import Play
from game.screens.navigator import Navigator
from game.screens.page import ANYWHERE, Page
from game.screens.tour.feats import SHADOWED, draw_mark
from game.screens.tour.menus.begin import begin_run
from game.screens.tour.menus.cards import CHOSEN, draw_card, draw_charm_card, draw_guest_card
from game.screens.tour.menus.code import CodePage
from game.screens.tour.menus.collection import Collection
from game.screens.tour.menus.daily_page import DailyPage
from game.screens.tour.run_name import run_name
from game.store.document import Document
from game.view.drawing import styles, theme
from game.view.drawing.canvas import Canvas
from game.view.drawing.containers import END, REST, START, Grid, columns, pad, place, rows
from game.view.rooms.scenes import corridor_to
from game.view.widgets.buttons import Button, ButtonState, Tip, draw_body
from game.view.widgets.lists import placed
from game.view.widgets.page import FOOTER, INSET, PAGE, body_of, draw_icon
from game.words import _, chips
from game.words.tour_runs import mark_text, unlock_text

_GUEST_CAPTION, _GUESTS, _GUEST, _TIER_CAPTION, _TIERS, _RULES, _GO = rows(
    pad(body_of(PAGE), top=-22, bottom=-4), 18, 100, 90, 20, 56, 146, REST, gap=7
)
_ROW = Grid(least_width=80, columns=None, gap=8)
_RULE_GRID = Grid(least_height=24, columns=2, gap=12, row_gap=0, downward=True)
_GO_ROW = Grid(width=400, least_width=200, height=62, columns=None, gap=20, y=0.5)
_LOCK, _MEDAL, _GO_SIZE = 26, 34, 27
_NAME, _RULE = styles.SMALL_STRONG.sized(16), styles.SMALL.sized(16)


@dataclass
class LastStart(Document):
    key = "tour-start"

    guest: str = ""
    tier: int = 1


class StartPage(Page):
    def __init__(self, navigator: Navigator, play: Play, saved: Tour | None) -> None:
        super().__init__(navigator, lambda: _("The Tour"))
        self._play, self._saved = play, saved
        self._run_name = run_name(saved.run) if saved else ""
        self._plan, self._progress = load_plan(), Progress.load(navigator.store)
        self._open_tiers = min(HighScores(navigator.store).unlocked, len(self._plan.tiers))
        last, guests = (
            LastStart.load(navigator.store),
            [guest.id for guest in self._progress.guests(self._plan)],
        )
        self.guest = last.guest if last.guest in guests else guests[0]
        self.tier = max(1, min(last.tier, self._open_tiers))
        self.focus = "continue" if saved else "new"

    def buttons(self) -> list[Button]:
        guests = [self._guest_tile(guest) for guest in self._plan.guests.values()]
        tiers = [self._tier_tile(tier) for tier in range(1, len(self._plan.tiers) + 1)]
        rows_ = (guests, _ROW, _GUESTS), (tiers, _ROW, _TIERS), (self._ways_in(), _GO_ROW, _GO)
        buttons = [
            b for row, grid, box in rows_ for b in placed(zip(row, grid.cells(box, len(row)), strict=True))
        ]
        return [*buttons, *self.footer(*self._other_ways(), self.back_button(), grid=FOOTER._replace(gap=16))]

    def _guest_tile(self, guest: Guest) -> Button:
        mark = self._progress.guest_marks.get(guest.id)
        return Button(
            guest.id,
            _(guest.name),
            ANYWHERE,
            partial(setattr, self, "guest", guest.id),
            refusal=self._why_locked(guest),
            tip=Tip(_(guest.name), mark_text(mark)) if mark else None,
            paint=self._paint_guest,
        )

    def _why_locked(self, guest: Guest) -> str:
        feat = self._progress.feat_for(self._plan, guest.id)
        return unlock_text(feat, goals.first_step(self._progress, self._plan, feat)) if feat else ""

    def _tier_tile(self, tier: int) -> Button:
        locked = _("Clear tier {number} to open this one.").format(number=tier - 1)
        return Button(
            f"tier {tier}",
            _(self._plan.tiers[tier - 1].name),
            ANYWHERE,
            partial(setattr, self, "tier", tier),
            refusal=locked if tier > self._open_tiers else "",
            paint=partial(self._paint_tier, tier),
        )

    def _ways_in(self) -> list[Button]:
        plan, navigator = self._plan, self.navigator
        chosen = f"{_(plan.guests[self.guest].name)}, {_(plan.tiers[self.tier - 1].name)}"
        new = partial(
            start.new_run, navigator.store, navigator.coach, navigator.launch.rng, self.guest, self.tier
        )
        ways = [Button("new", _("New run"), ANYWHERE, partial(self._begin, new), note=chosen)]
        if saved := self._saved:
            note = _("{table}, {amount} chips").format(
                table=_(saved.run.floor.name), amount=chips(saved.bankroll)
            )
            note = f"{self._run_name} · {note}" if self._run_name else note
            ways.insert(0, Button("continue", _("Continue"), ANYWHERE, partial(self._play, saved), note=note))
        for way in ways:
            way.size, way.face = _GO_SIZE, "display"
        ways[0].fill = theme.GOLD
        return ways

    def _other_ways(self) -> list[Button]:
        navigator = self.navigator
        return [
            Button("daily", _("Daily run"), ANYWHERE, lambda: navigator.push(DailyPage(navigator))),
            Button(
                "code", _("Enter a code"), ANYWHERE, lambda: navigator.push(CodePage(navigator, self._begin))
            ),
            Button("collection", _("Collection"), ANYWHERE, lambda: navigator.push(Collection(navigator))),
            Button("lesson", _("Lesson"), ANYWHERE, self._replay_lesson),
        ]

    def _replay_lesson(self) -> None:
        """Play the lesson again, followed by the saved run or else a new one."""
        navigator = self.navigator
        tour = self._saved or start.new_run(
            navigator.store, navigator.coach, navigator.launch.rng, self.guest, self.tier
        )
        tour.lesson_asked = True
        self._play(tour)

    def _begin(self, make: Callable[[], Tour]) -> None:
        def remember_and_make() -> Tour:
            LastStart(self.guest, self.tier).put(self.navigator.store)
            return make()

        begin_run(self.navigator, remember_and_make)

    def draw_content(self) -> None:
        """Describe the guest and the tier that have the focus, or else the chosen ones."""
        canvas, plan = self.canvas, self._plan
        canvas.paint_ahead(corridor_to(plan.floors[0]))
        styles.CAPTION.draw(canvas, _("Play as"), _GUEST_CAPTION)
        styles.CAPTION.draw(canvas, _("Tier: each adds its rule to those before it"), _TIER_CAPTION)
        self._draw_guest(plan.guests.get(self.focus or "", plan.guests[self.guest]))
        tiers = {f"tier {tier}": tier for tier in range(1, len(plan.tiers) + 1)}
        self._draw_rules(tiers.get(self.focus or "", self.tier))

    def _draw_guest(self, guest: Guest) -> None:
        self.canvas.plate(_GUEST, INSET)
        own, other = columns(pad(_GUEST, 12, 3), REST, REST, gap=12)
        draw_guest_card(self.canvas, guest, own)
        if hint := self._why_locked(guest):
            draw_card(self.canvas, "icons/lock", _("Locked"), hint, other, locked=True)
        else:
            draw_charm_card(self.canvas, self._plan, guest.charm, other)

    def _draw_rules(self, shown: int) -> None:
        """List every tier's rule, and light those that are in force at the `shown` tier."""
        canvas, tiers = self.canvas, self._plan.tiers
        canvas.plate(_RULES, INSET)
        for tier, cell in enumerate(_RULE_GRID.cells(pad(_RULES, 10, 3), len(tiers)), 1):
            holds = tier == shown or 1 < tier < shown
            tick, figure, words = columns(cell, 16, 20, REST, gap=3)
            if holds:
                draw_icon(canvas, "icons/check", tick, tick.width, theme.GOLD)
            styles.SMALL_STRONG.draw(canvas, str(tier), figure, None if holds else theme.DIM)
            _RULE.wrap(canvas, _(tiers[tier - 1].text), words, None if holds else theme.DIM, align="left")

    def _paint_guest(self, canvas: Canvas, button: Button, state: ButtonState) -> None:
        draw_body(canvas, button, state)
        picture, name = rows(pad(button.box, 4), REST, 22)
        draw_icon(
            canvas, f"guests/{button.name}", picture, picture.height, SHADOWED if button.refusal else None
        )
        _NAME.draw(canvas, button.label, name, theme.MIST if button.refusal else theme.IVORY)
        if button.refusal:
            draw_icon(canvas, "icons/lock", picture, _LOCK, theme.IVORY)
        mark = self._progress.guest_marks.get(button.name, 0)
        draw_mark(canvas, mark, place(picture, _MEDAL, _MEDAL, x=END, y=END))
        if button.name == self.guest:
            _draw_chosen(canvas, button)

    def _paint_tier(self, tier: int, canvas: Canvas, button: Button, state: ButtonState) -> None:
        draw_body(canvas, button, state)
        figure, name = rows(pad(button.box, 4, 3), REST, 22)
        dimmed = theme.MIST if button.refusal else None
        styles.HEADING.draw(canvas, str(tier), figure, dimmed)
        _NAME.draw(canvas, button.label, name, dimmed or theme.IVORY)
        if button.refusal:
            draw_icon(canvas, "icons/lock", place(pad(figure, 4), 16, x=START), 16, theme.MIST)
        elif tier == self.tier:
            _draw_chosen(canvas, button)


def _draw_chosen(canvas: Canvas, button: Button) -> None:
    canvas.plate(button.box, CHOSEN)
    draw_icon(canvas, "icons/check", place(pad(button.box, 8), 16, 16, x=START, y=START), 16, theme.GOLD)
