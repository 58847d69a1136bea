"""The Tour's panels: what is needed, the multiplier, the dealer and the perks, and the score's count-up."""

import math
import random

from pygame import FRect

from game.modes.tour import Tour
from game.rules.tour import Perk, Scoring
from game.screens.tour.count_up import CountUp
from game.view import bake, furniture, layout, styles, theme
from game.view.bake import Plate
from game.view.containers import REST, START, Grid, columns, pad, place, rows
from game.view.effects import Effects
from game.view.hud import Hud
from game.view.lists import fold, unfolded
from game.view.motion import Rolling, Script
from game.view.page import draw_icon
from game.view.stage import Stage
from game.view.tableau import Tableau
from game.words import _, ngettext, number, times

_CHANGE_SHOWN = 2.2
_HOT, _URGENT_ROUNDS = 0.5, 2
_FLOOR, _FLOOR_REACH, _FLOOR_LIMIT = FRect(64, 12, 300, 50), 650, -232  # its x counts from the reach
_TWIST, _CAPTION, _CHANGE = styles.SMALL.sized(15), styles.CAPTION.sized(14), styles.STRONG.sized(21)
_RACE_ROWS, _DEALER_ROWS = (101, 9, 104), (70, 52)
_COUNTER, _SCORE_COUNTER, _BAR_HEIGHT, _FLAME = 36, 28, 7, 26
_DEALER_EMBLEM, _DEALER_NAME, _WARNING = 76, styles.LARGE.sized(23), styles.SMALL.sized(18)
_LISTS_TOP, _LISTS_HEIGHT = 350, 260
_PERKS, _PERK_ICON = Grid(height=41, least_height=32, gap=4), 34
_LOST_RULES, _LOST_RULE, _LOCK = Grid(height=41, gap=4), styles.SMALL.sized(16), 22


class TourHud(Hud):
    def __init__(self, stage: Stage, tour: Tour, tableau: Tableau, effects: Effects) -> None:
        super().__init__(stage, tour, tableau, effects)
        self.tour, self.run = tour, tour.run
        self.needed, self.score = (
            Rolling(self.run.needed - self.run.surplus, 0.6),
            Rolling(self.run.score, 0.6),
        )
        self.multiplier = Rolling(tour.multiplier, 0.35)
        self.show = CountUp(stage, effects)
        self._change = 0.0, 0.0  # the multiplier's latest, and until when it is shown
        self._line = ""
        self.last_word = ""  # the dealer's latest remark, with the dealer's name
        self._floor_number = 0
        self.refresh()

    @property
    def name(self) -> str:
        return _(self._floor.name)

    @property
    def heat(self) -> float:
        """From 0 to 1, and quick to rise, so that the first sound moves are felt."""
        return math.sqrt(max(0, self.multiplier.shown - 1) / (self.run.max_multiplier - 1))

    def refresh(self) -> None:
        super().refresh()
        run = self.run
        self.rules = self.tour.round.rules if self.tour.round else self.rules
        self._rounds_left, self._target, self._warning = run.rounds_left, run.target, run.warning
        self._taken = run.taken
        self._roll_points()
        if self._floor_number != run.floor_number:
            self._floor, self._floor_number = run.floor, run.floor_number
            self.look = theme.Look(run.floor.felt, run.floor.emblem)
            self.remark("greet")

    def _roll_points(self) -> None:
        self.needed.roll_to(self.run.needed - self.run.surplus)
        self.score.roll_to(self.run.score)

    def remark(self, moment: str) -> None:
        self._line = random.choice(self._floor.lines[moment])
        self.last_word = f"{_(self._floor.dealer)}: {_(self._line)}"

    def count_up(self, scoring: Scoring) -> Script:
        yield from self.show.play(scoring, self.heat)
        self._roll_points()
        self.effects.sparks(
            (layout.panel_width(self.canvas.right) / 2 - layout.edge(self.canvas.right), 150), 8
        )

    def update(self, dt: float) -> None:
        multiplier = self.tour.multiplier
        if multiplier > self.multiplier.target:
            self.effects.sparks((-layout.edge(self.canvas.right) + 40, 240), 6, theme.CYAN)
        if multiplier != self.multiplier.target:
            self._change = multiplier - self.multiplier.target, self.stage.now + _CHANGE_SHOWN
            self.stage.wake(_CHANGE_SHOWN + 0.1)
        self.multiplier.roll_to(multiplier)
        self.show.update(dt)
        self.tableau.flanked = bool(self.run.perks or self._taken)
        for counter in (self.needed, self.score, self.multiplier):
            counter.update(dt)
            if counter.moving:
                self.stage.wake()
        self.stage.audio.piece, self.stage.audio.intensity = "tour", self.heat

    def draw_light(self) -> None:
        """Lamps round the table light from the middle outward as the multiplier climbs."""
        canvas, heat = self.canvas, self.heat
        colour = theme.CYAN if heat < 0.5 else theme.GOLD if heat < 0.8 else theme.MAGENTA
        bulb = canvas.baked(("bulb", colour), lambda: bake.bulb(canvas.px(46), colour))
        for x in range(20, round(heat * min(canvas.right, 740)), 40):
            for side in (-1, 1):
                canvas.put(bulb, side * x, 72)
                canvas.put(bulb, side * x, layout.rail_y(x))

    def draw(self) -> None:
        neon = theme.CYAN if self.heat < _HOT else theme.MAGENTA
        furniture.draw_sign(self.canvas, self.name, self.look.emblem, neon)
        self._draw_floor()
        points, divider, multiplier = furniture.side_panel(self.canvas, -1, *_RACE_ROWS)
        self._draw_points(points)
        furniture.draw_divider(self.canvas, divider)
        self._draw_multiplier(multiplier)
        self._draw_dealer()
        furniture.draw_limits(self.canvas, self.rules)
        self._draw_perks()
        self._draw_lost_rules()

    def draw_over(self) -> None:
        self.show.draw()

    def _draw_floor(self) -> None:
        canvas = self.canvas
        box = _FLOOR.move(-min(canvas.right, _FLOOR_REACH), 0)
        box.width = min(box.width, _FLOOR_LIMIT - box.left)
        heading, twist = rows(pad(box, 6, 0, top=3, bottom=-1), 19, REST)
        canvas.plate(box, furniture.PANEL)
        floor = _("Floor {number} of {count}").format(number=self._floor_number, count=len(self.run.floors))
        if self.run.tier > 1:
            floor += f"  ·  {_('Tier')} {self.run.tier}"
        styles.CAPTION.draw(canvas, floor, heading, theme.GOLD)
        _TWIST.wrap(canvas, _(self._floor.twist), twist)

    def _draw_points(self, box: FRect) -> None:
        canvas, needed = self.canvas, max(0, round(self.needed.shown))
        caption, figure, bar, rounds = rows(pad(box, top=-2, bottom=2), 18, 38, 15, 30)
        _CAPTION.draw(
            canvas,
            _("Points needed") if needed else _("Target reached"),
            caption,
            None if needed else theme.MINT,
        )
        text, colour = (
            (number(needed), theme.IVORY) if needed else ("+" + number(-self.needed.shown), theme.MINT)
        )
        canvas.counter(text, *figure.center, _COUNTER, colour, room=figure.width)
        self._draw_bar(bar, 1 - needed / self._target, theme.MAGENTA)
        left = ngettext("{count} round left", "{count} rounds left", self._rounds_left)
        urgent = needed and self._rounds_left <= _URGENT_ROUNDS
        styles.STRONG.draw(
            canvas, left.format(count=self._rounds_left), rounds, theme.CORAL if urgent else theme.IVORY
        )

    def _draw_multiplier(self, box: FRect) -> None:
        canvas = self.canvas
        caption, middle, bar, score_caption, score = rows(pad(box, top=-2, bottom=-5), 18, 34, 15, 18, 26)
        flame, figure, latest = columns(pad(middle, -3, 0), 48, REST, 48, gap=1)
        _CAPTION.draw(canvas, _("Multiplier"), caption)
        canvas.counter(times(self.multiplier.shown), *figure.center, _COUNTER, theme.CYAN, room=figure.width)
        draw_icon(
            canvas,
            "icons/flame",
            place(flame, 38, x=START),
            _FLAME,
            theme.CYAN if self.heat < _HOT else theme.GOLD,
        )
        if self.stage.now < self._change[1]:
            change, colour = self._change[0], theme.MINT if self._change[0] > 0 else theme.CORAL
            _CHANGE.draw(canvas, number(change, 1, signed=True), latest, colour, align="right")
        self._draw_bar(bar, self.heat**2, theme.CYAN)
        _CAPTION.draw(canvas, _("Score"), score_caption)
        canvas.counter(
            number(self.score.shown), *score.center, _SCORE_COUNTER, theme.MAGENTA, room=score.width
        )

    def _draw_bar(self, row: FRect, share: float, colour: tuple[int, int, int]) -> None:
        bar = place(row, height=_BAR_HEIGHT)
        self.canvas.fill(bar, theme.SLATE)
        self.canvas.fill(place(bar, bar.width * max(0, share), x=START), colour)

    def _draw_dealer(self) -> None:
        canvas = self.canvas
        head, below = furniture.side_panel(canvas, 1, *_DEALER_ROWS)
        emblem, name = columns(pad(head, -4, 0), _DEALER_EMBLEM, REST, gap=6)
        words = pad(below, -2, 0, top=7, bottom=-3)
        canvas.art(f"emblems/{self._floor.emblem}", *emblem.center, _DEALER_EMBLEM)
        _DEALER_NAME.wrap(canvas, _(self._floor.dealer), name, theme.GOLD, align="left")
        if self._warning:
            rule, rounds = self._warning
            soon = ngettext("In {count} round: {rule}", "In {count} rounds: {rule}", rounds)
            _WARNING.wrap(canvas, soon.format(count=rounds, rule=_(rule)), words, theme.CORAL, align="left")
        else:
            styles.SMALL.wrap(canvas, _(self._line), words, align="left")

    def _draw_perks(self) -> None:
        """One lights up while it is being counted into the score."""
        canvas, counted = self.canvas, [tile.label for tile in self.show.tiles]
        for perk, box in fold(canvas, self.run.perks, _PERKS, self._list_box(1)):
            fired = _(perk.name) in counted
            icon, name = columns(pad(box, 6, 2), _PERK_ICON, REST, gap=6)
            canvas.plate(box, Plate(theme.MAGENTA, theme.IVORY) if fired else furniture.PANEL)
            draw_icon(canvas, f"perks/{perk.icon}", icon, _PERK_ICON)
            styles.SMALL.draw(canvas, _(perk.name), name, theme.INK if fired else None, align="left")

    def _draw_lost_rules(self) -> None:
        for rule, box in fold(self.canvas, self._taken, _LOST_RULES, self._list_box(-1)):
            icon, words = columns(pad(box, 6, 2), 32, REST, gap=4)
            self.canvas.plate(box, furniture.PANEL._replace(edge=theme.CORAL))
            draw_icon(self.canvas, "icons/lock", icon, _LOCK, theme.CORAL)
            _LOST_RULE.wrap(self.canvas, _(rule), words, align="left")

    def _list_box(self, side: int) -> FRect:
        return furniture.side_box(self.canvas, side, _LISTS_TOP, _LISTS_HEIGHT)

    def perks_on_show(self) -> list[tuple[Perk, FRect]]:
        return unfolded(self.run.perks, _PERKS, self._list_box(1))
