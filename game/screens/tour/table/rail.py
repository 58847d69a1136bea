"""The charms and the tricks, standing on the rail."""

from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from functools import partial

from pygame import FRect

from game.device.intents import CHIPS, Intent
from game.rules.tour.charms.vocabulary import Charm, Held
from game.rules.tour.run import POCKETS, Run
from game.rules.tricks import Trick
from game.screens.tour.charms import marks
from game.screens.tour.charms.row import CharmRow
from game.view.drawing import bake, ornaments, theme
from game.view.drawing.canvas import Canvas, Point, box_at
from game.view.drawing.motion import Jump
from game.view.table import layout
from game.view.table.effects import Effects
from game.view.widgets import tips
from game.view.widgets.buttons import Button, ButtonState, Tip, draw_glyph
from game.words import _
from game.words.tour import charm_name

_CHARM, _TRICK, _PITCH = 64, 60, 78
_STANDS_ABOVE = 11  # How far a thing's centre is above the rail's.
_HOP, _LIFT, _SWELL = 38, 8, 0.6
_LOW_CHARM, _LOW_SINKS = 36, 5
_WIDE_ROW, _TALL_ROW = 472, 518  # Seven slots stand closer together, to stay within these widths.
_OVER_A_CHARM, _THREAD_SINKS = 66, 5
_LIT_FOR = 0.5  # seconds
_REORDER_X, _REORDER_SIZE, _TALL_REORDER_Y = -372, (156, 44), 768


def draw_tax(canvas: Canvas, at: Point) -> None:
    """Draw the mark of a charm or a gilding that is taxed, and so adds half as much."""
    canvas.ring(*at, 14, theme.CORAL, 2.5, 1)
    canvas.text("½", *at, 20, theme.CORAL, room=24, face="bold")


class Rail:
    def __init__(self, canvas: Canvas, effects: Effects, run: Run) -> None:
        self._canvas, self._effects, self._plan = canvas, effects, run.plan
        self.row = CharmRow(run)
        self.lit_threads: dict[tuple[Point, Point], float] = {}  # By their ends, the seconds left.
        self.hostages: Collection[str] = ()
        self.taxed = ""
        self.urged: Trick | None = None  # It is lit, because the run may end if it is not used.
        self.pockets: dict[int, Trick] = {}  # by place
        self.lit: Collection[str] = ()  # the charms that would act if the hand won
        self.jumps: defaultdict[str, Jump] = defaultdict(Jump)  # by charm
        self.low = False  # the things shrink, to clear the labels under split hands

    def fill_pockets(self, tricks: Sequence[Trick]) -> None:
        """Set the tricks. When one is used the other keeps its key, so a second press cannot spend it."""
        if list(self.pockets.values()) != list(tricks):
            self.pockets = dict(enumerate(tricks))

    @property
    def charms(self) -> tuple[Held, ...]:
        return self.row.charms

    def holds(self, charm: str) -> bool:
        return charm in self.row.ids

    def place_of(self, charm: str) -> Point:
        return self.slot(self.row.ids.index(charm)).center

    def above(self, charm: str) -> Point:
        x, y = self.place_of(charm)
        return x, y - _OVER_A_CHARM

    def _top_of(self, charm: str) -> Point:
        return self.slot(self.row.ids.index(charm)).move(0, _THREAD_SINKS).midtop

    def light_link(self, charm: str, other: str) -> None:
        self.light_thread(charm, self._top_of(other))

    def light_thread(self, charm: str, end: Point) -> None:
        self.lit_threads[self._top_of(charm), end] = _LIT_FOR

    def light_helpers(self, charm: str, helps: Callable[[Charm], object]) -> None:
        """Light the links to a charm from those that have a part in what it does now."""
        for helper, other in self.row.links:
            if other == charm and helps(self._plan.charms[helper]):
                self.light_link(helper, charm)

    def update(self, dt: float) -> bool:
        """Slide the charms and dim the lit threads. Return whether anything needs drawing again."""
        was_lit = bool(self.lit_threads)
        self.lit_threads = {ends: left - dt for ends, left in self.lit_threads.items() if left > dt}
        return self.row.slide(dt, calm=self._effects.calm) or was_lit

    def slot(self, index: float) -> FRect:
        canvas, slots = self._canvas, self.row.slots
        pitch = min(_PITCH, canvas.pick(_WIDE_ROW, _TALL_ROW) / slots)
        x = (index - (slots - 1) / 2) * pitch - canvas.pick(0, POCKETS * _PITCH / 2 + 12)
        return self._box_at(x, _CHARM + 2, _STANDS_ABOVE).inflate(pitch - _PITCH, 0)

    @property
    def reorder_box(self) -> FRect:
        if self._canvas.tall:
            return box_at(layout.TALL_MIDDLE.centerx, _TALL_REORDER_Y, *_REORDER_SIZE)
        return box_at(_REORDER_X, layout.rail_y(_REORDER_X, self._canvas.right) - 4, *_REORDER_SIZE)

    def pocket(self, index: int) -> FRect:
        x = min(layout.edge(self._canvas.right) - 50, 480) - (POCKETS - 1 - index) * _PITCH
        return self._box_at(x, _CHARM, _STANDS_ABOVE - 2)

    def _box_at(self, x: float, height: float, rise: float) -> FRect:
        right = self._canvas.right
        if self._canvas.tall:
            return box_at(x, layout.rail_y(x, right) - rise + _STANDS_ABOVE, _PITCH - 2, height)
        if self.low:
            return box_at(x, layout.rail_y(0, right) + _LOW_SINKS, _PITCH - 2, _LOW_CHARM + 2)
        return box_at(x, layout.rail_y(x, right) - rise, _PITCH - 2, height)

    def buttons(self, use: Callable[[int], None] | None, refusal: Callable[[Trick], str]) -> list[Button]:
        """List the tricks and then the charms, so that one step of the focus reaches the tricks."""
        tricks = [self._trick(n, trick, use, refusal(trick)) for n, trick in self.pockets.items()]
        return [*tricks, *(self._charm(n, held) for n, held in enumerate(self.charms))]

    def empty_places(self) -> list[Button]:
        no_charm = Tip(
            _("Room for a charm"), _("The bar sells charms, which make some wins take more."), theme.MIST
        )
        no_trick = Tip(
            _("Empty pocket"), _("The bar sells tricks, which are used once, during a hand."), theme.MIST
        )
        return [
            *(
                tips.label(f"slot {n}", self.slot(n), no_charm)
                for n in range(len(self.charms), self.row.slots)
            ),
            *(
                tips.label(f"pocket {n}", self.pocket(n), no_trick)
                for n in range(POCKETS)
                if n not in self.pockets
            ),
        ]

    def _charm(self, index: int, held: Held) -> Button:
        charm = self._plan.charms[held.id]
        text, colour = self.row.text(held), theme.GOLD
        if held.id in self.hostages:
            text, colour = f"{text} {_('It is held hostage, and does nothing at this bank.')}", theme.CORAL
        elif held.id == self.taxed:
            text, colour = f"{text} {_('It is taxed, and adds half as much at this bank.')}", theme.CORAL
        elif held.id in self.lit:
            text += " " + _("It counts if this hand wins as it stands.")
        tip, paint = Tip(charm_name(charm, held.level), text, colour), partial(self._draw_charm, held)
        still = self.row.cursor is None  # A tip or the focus's ring would hide a move.
        name, box = f"charm {held.id}", self.slot(index)
        return Button(name, "", box, focusable=still, tip=tip if still else None, paint=paint)

    def _trick(self, index: int, trick: Trick, use: Callable[[int], None] | None, refusal: str) -> Button:
        card = self._plan.tricks[trick]
        when = _("It can be used once.") if use else _("A trick is used when you have a move to choose.")
        return Button(
            f"trick {index}",
            "",
            self.pocket(index),
            partial(use, index) if use else None,
            CHIPS[index] if use else None,
            refusal,
            sound="",
            tip=Tip(_(card.name), f"{_(card.text)} {refusal or when}", theme.CYAN),
            paint=partial(self._draw_trick, trick),
        )

    def draw_stands(self) -> None:
        """Draw the stands and their glow, under the cards. The charms and tricks are drawn as buttons."""
        canvas = self._canvas
        boxes = [*map(self.slot, range(self.row.slots)), *map(self.pocket, range(POCKETS))]
        lit = {n for n, held in enumerate(self.charms) if self._is_lit(held.id)}
        lit |= {self.row.slots + n for n, trick in self.pockets.items() if trick is self.urged}
        for n, box in enumerate(boxes):
            if n in lit:
                glow = canvas.px(box.height * 1.5), theme.GOLD
                canvas.put(canvas.baked(("halo", glow), partial(ornaments.halo, *glow)), *box.center)
            shape = canvas.px(_CHARM - 4), theme.GOLD if n in lit else theme.BRASS, n in lit
            canvas.put(
                canvas.baked(("stand", shape), partial(ornaments.stand, *shape)), box.centerx, box.bottom - 9
            )
        marks.draw_threads(canvas, self.row, self._top_of)

    def draw_over(self) -> None:
        for start, end in self.lit_threads:
            marks.draw_thread(self._canvas, start, end, theme.MAGENTA, 5)
        marks.draw_cursor(self._canvas, self.row, self.slot)

    def _is_lit(self, charm: str) -> bool:
        return charm in self.lit or self.jumps[charm].moving

    def _draw_charm(self, held: Held, canvas: Canvas, button: Button, state: ButtonState) -> None:
        charm, hostage = held.id, held.id in self.hostages
        box = marks.standing_at(self.row, charm, self.slot)
        (x, y), hop = box.center, 0 if self._effects.calm else self.jumps[charm].height
        tips.draw_focus(canvas, button, state)
        lift = _LIFT * (state.hovered or state.focused) * (not self.low) + _HOP * hop
        # A small charm makes room for its face beside it.
        aside = _LOW_CHARM / 2 * (box.height < _CHARM and bool(self.row.face(charm)))
        at, angle = (x - aside, y - 1 - lift), round(12 * hop) + self._lean(state)
        dim = hostage or charm in self.row.idle or charm in self.row.silenced
        marks.draw_charm(canvas, charm, at, box.height - 2, 1 + _SWELL * hop, angle, dim)
        marks.draw_face(canvas, self.row, held, (x + aside * 0.9, box.bottom - 11), box.width - 1.7 * aside)
        if hostage:
            canvas.ring(x + 20, y, 17, theme.CORAL, 2.5, 1)
            canvas.art("icons/lock", x + 20, y, 20, theme.CORAL)
        elif charm == self.taxed:
            draw_tax(canvas, (x + 20, y))

    def _draw_trick(self, trick: Trick, canvas: Canvas, button: Button, state: ButtonState) -> None:
        x, y = button.box.center
        tips.draw_focus(canvas, button, state)
        size = canvas.px(min(_TRICK, button.box.height - 2))
        picture = canvas.baked(("trick", trick, size), lambda: bake.art(f"tricks/{trick}", size))
        lift = _LIFT * (state.hovered or state.focused) - 3 * state.pressed
        canvas.put(picture, x, y - 1 - lift, alpha=0.5 if button.refusal else 1, angle=self._lean(state))
        draw_glyph(canvas, state.glyph, button.box.right - 11, button.box.bottom - 11, 30)
        if state.focused and button.act and not (state.glyph or button.refusal):
            draw_glyph(canvas, self._effects.stage.glyph(Intent.CONFIRM), x, button.box.bottom - 6)

    def _lean(self, state: ButtonState) -> int:
        return -7 * ((state.hovered or state.focused) and not self._effects.calm)
