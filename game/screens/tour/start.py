"""The page from which a run is started or continued."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from functools import partial

from pygame import FRect

from game.modes.tour import Tour, load_plan, start
from game.modes.tour.progress import Progress
from game.modes.tour.scores import HighScores
from game.rules.tour.plan import Guest
from game.screens.mode import Play
from game.screens.navigator import Navigator
from game.screens.page import ANYWHERE, Confirm, Page
from game.screens.tour.code import CodePage
from game.screens.tour.collection import Collection
from game.screens.tour.daily import daily_name
from game.screens.tour.feats import draw_guest, to_unlock
from game.screens.tour.results.signing import SignLeftRun
from game.store.document import Document
from game.view.drawing import styles, theme
from game.view.drawing.bake import Plate
from game.view.drawing.canvas import Canvas
from game.view.drawing.containers import END, REST, START, Grid, pad, place, rows
from game.view.rooms.scenes import corridor_to
from game.view.widgets.buttons import Button, ButtonState, Tip, draw_body
from game.view.widgets.lists import placed
from game.view.widgets.page import FOOTER, PAGE, body_of, draw_icon
from game.words import _, chips
from game.words.tour import charm_text

_GUEST_CAPTION, _GUESTS, _TIER_CAPTION, _TIERS, _GO = rows(
    pad(body_of(PAGE), top=-14), 26, 232, 34, 140, REST
)
_ROW = Grid(least_width=100, columns=None, gap=12)
_GO_ROW = Grid(width=380, least_width=200, height=66, columns=None, gap=20, y=0.6)
_CHOSEN, _MARK = Plate(None, theme.GOLD, line=3.5), 20
_TIER_TEXT, _GO_SIZE = styles.SMALL.sized(16), 27


@dataclass
class LastStart(Document):
    key = "tour-start"

    guest: str = ""
    tier: int = 1


class StartPage(Page):
    def __init__(self, navigator: Navigator, play: Play, saved: Tour | None) -> None:
        super().__init__(navigator, lambda: _("The Tour"))
        self._play, self._saved = play, saved
        self._daily = daily_name(saved.run) if saved else ""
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
        feat, charm = self._progress.feat_for(self._plan, guest.id), self._plan.charms[guest.charm]
        return Button(
            guest.id,
            _(guest.name),
            ANYWHERE,
            partial(setattr, self, "guest", guest.id),
            refusal=to_unlock(feat) if feat else "",
            tip=None if feat else Tip(_(charm.name), charm_text(charm)),
            paint=self._paint_guest,
        )

    def _tier_tile(self, tier: int) -> Button:
        locked = _("Clear tier {number} to open this one.").format(number=tier - 1)
        return Button(
            f"tier {tier}",
            f"{tier}  {_(self._plan.tiers[tier - 1].name)}",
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
            note = f"{self._daily}: {note}" if self._daily else note
            ways.insert(0, Button("continue", _("Continue"), ANYWHERE, partial(self._play, saved), note=note))
        for way in ways:
            way.size, way.face = _GO_SIZE, "display"
        ways[0].fill = theme.GOLD
        return ways

    def _other_ways(self) -> list[Button]:
        navigator, today = self.navigator, date.today()
        daily = partial(self._begin, partial(start.daily_run, navigator.store, navigator.coach, today))
        about = (
            _("You have had today's try. Another earns no high score and unlocks nothing.")
            if self._progress.has_tried(today)
            else _("The same run for everyone today, with every charm on sale. Your first try counts.")
        )
        return [
            Button("daily", _("Daily run"), ANYWHERE, daily, tip=Tip(_("Daily run"), about)),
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
        """Start a run, asking first if one is saved. `make` comes last, as it may use up the daily try."""

        def go() -> None:
            LastStart(self.guest, self.tier).put(self.navigator.store)
            self._play(make())

        if (saved := self._saved) and saved.entry.score and (rank := saved.rank):
            sign = partial(self.navigator.push, SignLeftRun(self.navigator, saved, rank, go))
            question = _(
                "The run that you are in the middle of will end, and its score is kept. Start another?"
            )
            self.navigator.push(Confirm(self.navigator, _("New run"), question, sign))
        elif saved:
            question = _("The run that you are in the middle of will be lost. Start another?")
            self.navigator.push(Confirm(self.navigator, _("New run"), question, go))
        else:
            go()

    def draw_content(self) -> None:
        self.canvas.paint_ahead(corridor_to(self._plan.floors[0]))
        styles.CAPTION.draw(self.canvas, _("Play as"), _GUEST_CAPTION)
        caption = _("Tier: each adds its rule to those before it")
        styles.CAPTION.draw(self.canvas, caption, place(_TIER_CAPTION, height=_GUEST_CAPTION.height, y=END))

    def _paint_guest(self, canvas: Canvas, button: Button, state: ButtonState) -> None:
        draw_body(canvas, button, state)
        feat = self._progress.feat_for(self._plan, button.name)
        draw_guest(canvas, self._plan, self._plan.guests[button.name], button.box, feat)
        if button.name == self.guest:
            _draw_chosen(canvas, button.box, START)

    def _paint_tier(self, tier: int, canvas: Canvas, button: Button, state: ButtonState) -> None:
        draw_body(canvas, button, state)
        name, rule = rows(pad(button.box, 8, 5, bottom=_MARK), 28, REST)
        dimmed = theme.MIST if button.refusal else None
        styles.STRONG.draw(canvas, button.label, name, dimmed)
        _TIER_TEXT.wrap(canvas, _(self._plan.tiers[tier - 1].text), rule, dimmed)
        if button.refusal:
            draw_icon(canvas, "icons/lock", _mark_of(button.box, END), _MARK, theme.MIST)
        elif tier == self.tier:
            _draw_chosen(canvas, button.box, END)


def _mark_of(box: FRect, y: float) -> FRect:
    return place(pad(box, 8), _MARK, _MARK, x=END, y=y)


def _draw_chosen(canvas: Canvas, box: FRect, y: float) -> None:
    canvas.plate(box, _CHOSEN)
    draw_icon(canvas, "icons/check", _mark_of(box, y), _MARK, theme.GOLD)
