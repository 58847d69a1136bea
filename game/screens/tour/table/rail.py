"""The charms and the tricks, standing on the rail."""

from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from functools import lru_cache, partial

from pygame import FRect

from game.device.intents import CHIPS, Intent
from game.rules.tour.charms.vocabulary import Held
from game.rules.tour.plan import MOST_SLOTS, SLOTS, Plan
from game.rules.tour.run import POCKETS
from game.rules.tricks import Trick
from game.view.drawing import bake, ornaments, theme
from game.view.drawing.canvas import Canvas, Point, box_at
from game.view.drawing.motion import Jump
from game.view.table import layout
from game.view.table.effects import Effects
from game.view.widgets import tips
from game.view.widgets.buttons import Button, ButtonState, Tip, draw_glyph
from game.view.widgets.goods import draw_level
from game.words import _, language
from game.words.tour import charm_name, charm_text

_CHARM, _TRICK, _PITCH = 64, 60, 78
_STANDS_ABOVE = 11  # How far a thing's centre is above the rail's.
_HOP, _LIFT, _SWELL = 38, 8, 0.6
_LOW_CHARM, _LOW_SINKS = 36, 5


@lru_cache(maxsize=2 * MOST_SLOTS)
def _text_of(plan: Plan, held: Held, _language: str) -> str:
    """Describe a charm. The text is cached because it is asked for on every frame."""
    return charm_text(plan.charms[held.id], held)


def draw_tax(canvas: Canvas, at: Point) -> None:
    """Draw the mark of a charm or a gilding that is taxed, and so adds half as much."""
    canvas.ring(*at, 14, theme.CORAL, 2.5, 1)
    canvas.text("½", *at, 20, theme.CORAL, room=24, face="bold")


class Rail:
    def __init__(self, canvas: Canvas, effects: Effects, plan: Plan) -> None:
        self._canvas, self._effects, self._plan = canvas, effects, plan
        self.charms: tuple[Held, ...] = ()
        self.slots = SLOTS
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

    def holds(self, charm: str) -> bool:
        return any(held.id == charm for held in self.charms)

    def place_of(self, charm: str) -> Point:
        return self._slot([held.id for held in self.charms].index(charm)).center

    def _slot(self, index: int) -> FRect:
        first = -(self.slots - 1) / 2 * _PITCH - self._canvas.pick(0, POCKETS * _PITCH / 2 + 12)
        return self._box_at(first + index * _PITCH, _CHARM + 2, _STANDS_ABOVE)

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
            *(tips.label(f"slot {n}", self._slot(n), no_charm) for n in range(len(self.charms), self.slots)),
            *(
                tips.label(f"pocket {n}", self.pocket(n), no_trick)
                for n in range(POCKETS)
                if n not in self.pockets
            ),
        ]

    def _charm(self, index: int, held: Held) -> Button:
        charm = self._plan.charms[held.id]
        text, colour = _text_of(self._plan, held, language()), theme.GOLD
        if held.id in self.hostages:
            text, colour = f"{text} {_('It is held hostage, and does nothing at this bank.')}", theme.CORAL
        elif held.id == self.taxed:
            text, colour = f"{text} {_('It is taxed, and adds half as much at this bank.')}", theme.CORAL
        elif held.id in self.lit:
            text += " " + _("It counts if this hand wins as it stands.")
        tip, paint = Tip(charm_name(charm, held.level), text, colour), partial(self._draw_charm, held)
        return Button(f"charm {held.id}", "", self._slot(index), tip=tip, paint=paint)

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
        boxes = [*map(self._slot, range(self.slots)), *map(self.pocket, range(POCKETS))]
        lit = {n for n, held in enumerate(self.charms) if self._is_lit(held.id)}
        lit |= {self.slots + n for n, trick in self.pockets.items() if trick is self.urged}
        for n, box in enumerate(boxes):
            if n in lit:
                glow = canvas.px(box.height * 1.5), theme.GOLD
                canvas.put(canvas.baked(("halo", glow), partial(ornaments.halo, *glow)), *box.center)
            shape = canvas.px(_CHARM - 4), theme.GOLD if n in lit else theme.BRASS, n in lit
            canvas.put(
                canvas.baked(("stand", shape), partial(ornaments.stand, *shape)), box.centerx, box.bottom - 9
            )

    def _is_lit(self, charm: str) -> bool:
        return charm in self.lit or self.jumps[charm].moving

    def _draw_charm(self, held: Held, canvas: Canvas, button: Button, state: ButtonState) -> None:
        (x, y), charm, hostage = button.box.center, held.id, held.id in self.hostages
        tips.draw_focus(canvas, button, state)
        hop = 0 if self._effects.calm else self.jumps[charm].height
        lift = _LIFT * (state.hovered or state.focused) * (not self.low) + _HOP * hop
        tint = theme.DIM if hostage else None
        size = canvas.px(button.box.height - 2)
        picture = canvas.baked(("charm", charm, size, tint), lambda: bake.art(f"charms/{charm}", size, tint))
        angle = round(12 * hop) + self._lean(state)
        canvas.put(picture, x, y - 1 - lift, zoom=(1 + _SWELL * hop, 1 + _SWELL * hop), angle=angle)
        draw_level(canvas, held.level, (x - 12, button.box.bottom - 9))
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
