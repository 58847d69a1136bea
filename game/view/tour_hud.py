"""The Tour's panels: what is needed, the multiplier, the dealer and the perks, and the score's count-up."""

import math
import random

from pygame import FRect

from game.modes.tour import Tour
from game.rules.tour import Scoring
from game.view import bake, furniture, layout, theme
from game.view.bake import Plate
from game.view.canvas import box_at
from game.view.effects import Effects
from game.view.hud import Hud
from game.view.motion import Rolling, Script, overshoot
from game.view.stage import Stage
from game.view.tableau import Tableau
from game.words import _, ngettext, number, times

_POP = 0.25


class TourHud(Hud):
    def __init__(self, stage: Stage, tour: Tour, tableau: Tableau, effects: Effects) -> None:
        super().__init__(stage, tour, tableau, effects)
        self.tour, self.run = tour, tour.run
        self.needed, self.score = Rolling(self.run.needed, 0.6), Rolling(self.run.score, 0.6)
        self.multiplier = Rolling(tour.multiplier, 0.35)
        self._sum: list[tuple[str, str, tuple[int, int, int]]] = []  # the count-up so far
        self._pop = 0.0
        self._line = ""
        self._floor_number = 0
        self.refresh()

    @property
    def name(self) -> str:
        return _(self._floor.name)

    @property
    def heat(self) -> float:
        """From 0 to 1, and quick to rise, so that the first sound moves are felt."""
        return math.sqrt(max(0, self.multiplier.shown - 1) / (self.run.max_multiplier - 1))

    @property
    def counting(self) -> bool:
        return bool(self._sum)

    def refresh(self) -> None:
        super().refresh()
        run = self.run
        self.rules = self.tour.round.rules if self.tour.round else self.rules
        self._rounds_left, self._target, self._warning = run.rounds_left, run.target, run.warning
        self.needed.roll_to(run.needed)
        if self._floor_number != run.floor_number:
            self._floor, self._floor_number = run.floor, run.floor_number
            self.look = theme.Look(run.floor.felt, run.floor.emblem)
            self.remark("greet")

    def remark(self, moment: str) -> None:
        self._line = random.choice(self._floor.lines[moment])

    def count_up(self, scoring: Scoring) -> Script:
        """Each part in turn, a note higher than the last."""
        steps = [
            (_(p.label), number(p.points, signed=n > 0), theme.GOLD) for n, p in enumerate(scoring.parts)
        ]
        steps.append((_("Multiplier"), times(scoring.multiplier), theme.CYAN))
        steps += [(_(label), times(factor), theme.CYAN) for label, factor in scoring.boosts]
        steps.append((_("Points"), number(scoring.points), theme.MAGENTA))
        for index in range(len(steps)):
            self._sum, self._pop = steps[: index + 1], 0
            self.stage.sound(f"count-{min(12, 1 + index + round(self.heat * 5)):02}")
            yield 0.3
        self.effects.sparks((0, layout.BANNER_Y), 8 + round(22 * self.heat), theme.MAGENTA)
        self.needed.roll_to(self.run.needed)
        self.score.roll_to(self.run.score)
        yield 0.75
        self._sum = []

    def update(self, dt: float) -> None:
        multiplier = self.tour.multiplier
        if multiplier > self.multiplier.target:
            self.effects.sparks((-layout.edge(self.canvas.right) + 40, 240), 6, theme.CYAN)
        self.multiplier.roll_to(multiplier)
        self._pop += dt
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
        neon = theme.CYAN if self.heat < 0.5 else theme.MAGENTA
        furniture.draw_sign(self.canvas, self.name, self.look.emblem, neon)
        self._draw_floor()
        self._draw_race(furniture.side_panel(self.canvas, -1, 86, 226))
        self._draw_dealer()
        furniture.draw_limits(self.canvas, self.rules)
        if self._sum:
            self._draw_sum()

    def _draw_floor(self) -> None:
        canvas = self.canvas
        left = 64 - min(canvas.right, 650)
        box = FRect(left, 12, min(300, -left - 232), 50)
        canvas.plate(box, furniture.PANEL)
        floor = _("Floor {number} of {count}").format(number=self._floor_number, count=len(self.run.floors))
        canvas.text(floor.upper(), box.centerx, 25, 15, theme.GOLD, room=box.width - 14, face="bold")
        canvas.paragraph(
            _(self._floor.twist), FRect(left + 6, 32, box.width - 12, 29), 15, align="centre", middle=True
        )

    def _draw_race(self, box: FRect) -> None:
        canvas, x, room = self.canvas, box.centerx, box.width - 24
        needed = round(self.needed.shown)
        title = _("Points needed") if needed else _("Target reached")
        canvas.text(title.upper(), x, 102, 14, theme.MIST if needed else theme.MINT, room=room, face="bold")
        if needed:
            canvas.counter(number(needed), x, 130, 36, theme.IVORY, room=room)
        else:
            canvas.art("icons/check", x, 130, 32, theme.MINT)
        self._draw_bar(FRect(box.left + 12, 153, room, 7), 1 - needed / self._target, theme.MAGENTA)
        left = ngettext("{count} round left", "{count} rounds left", self._rounds_left)
        urgent = needed and self._rounds_left <= 2
        colour = theme.CORAL if urgent else theme.IVORY
        canvas.text(left.format(count=self._rounds_left), x, 179, 20, colour, room=room, face="bold")
        canvas.fill(FRect(box.left + 12, 199, room, 1), theme.SLATE)
        canvas.text(_("Multiplier").upper(), x, 212, 14, theme.MIST, room=room, face="bold")
        canvas.art("icons/flame", box.left + 28, 240, 26, theme.CYAN if self.heat < 0.5 else theme.GOLD)
        canvas.counter(times(self.multiplier.shown), x, 240, 34, theme.CYAN, room=room - 60)
        self._draw_bar(FRect(box.left + 12, 262, room, 7), self.heat**2, theme.CYAN)
        furniture.draw_figure(canvas, box, 292, _("Score"), number(self.score.shown), theme.MAGENTA)

    def _draw_bar(self, box: FRect, share: float, colour: tuple[int, int, int]) -> None:
        self.canvas.fill(box, theme.SLATE)
        self.canvas.fill(FRect(box.topleft, (box.width * max(0, min(1, share)), box.height)), colour)

    def _draw_dealer(self) -> None:
        canvas, perks = self.canvas, self.run.perks
        box = furniture.side_panel(canvas, 1, 86, 144 if perks else 100)
        canvas.art(f"emblems/{self._floor.emblem}", box.left + 32, 114, 46)
        canvas.text(
            _(self._floor.dealer),
            box.left + 62,
            114,
            20,
            theme.GOLD,
            room=box.width - 70,
            face="display",
            align="left",
        )
        words = FRect(box.left + 10, 140, box.width - 20, 42)
        if self._warning:
            rule, rounds = self._warning
            soon = ngettext("In {count} round: {rule}", "In {count} rounds: {rule}", rounds)
            canvas.paragraph(soon.format(count=rounds, rule=_(rule)), words, 16, theme.CORAL, middle=True)
        else:
            canvas.paragraph(_(self._line), words, 16, middle=True)
        for index, perk in enumerate(perks):
            canvas.art(f"perks/{perk.icon}", *self.perk_box(index).center, 38)

    def perk_box(self, index: int) -> FRect:
        right = self.canvas.right
        return box_at(layout.edge(right) - layout.panel_width(right) + 29 + index * 43, 205, 42, 42)

    def _draw_sum(self) -> None:
        canvas, y, shown = self.canvas, layout.BANNER_Y, self._sum[-5:]
        cell = min(124, 520 / len(shown))
        canvas.plate(box_at(0, y, cell * len(shown) + 20, 58), Plate(theme.INK, theme.GOLD, cut=14, line=2))
        for index, (label, value, colour) in enumerate(shown):
            x = (index - (len(shown) - 1) / 2) * cell
            fresh = index == len(shown) - 1 and self._pop < _POP and not self.effects.calm
            zoom = 0.4 + 0.6 * overshoot(self._pop / _POP) if fresh else 1
            canvas.text(label, x, y - 17, 15, theme.MIST, room=cell - 6, face="bold")
            canvas.text(value, x, y + 9, 30, colour, room=cell - 6, face="display", zoom=zoom)
