"""The Tour's panels: what is needed, the multiplier, the dealer and the perks, and the score's count-up."""

import math
import random

from pygame import FRect

from game.modes.tour import Tour
from game.rules.tour import Scoring
from game.screens.tour.count_up import CountUp
from game.view import bake, furniture, layout, theme
from game.view.bake import Plate
from game.view.effects import Effects
from game.view.hud import Hud
from game.view.motion import Rolling, Script
from game.view.stage import Stage
from game.view.tableau import Tableau
from game.words import _, ngettext, number, times

_CHANGE_SHOWN = 2.2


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
        neon = theme.CYAN if self.heat < 0.5 else theme.MAGENTA
        furniture.draw_sign(self.canvas, self.name, self.look.emblem, neon)
        self._draw_floor()
        self._draw_race(furniture.side_panel(self.canvas, -1, 86, 232))
        self._draw_dealer()
        furniture.draw_limits(self.canvas, self.rules)
        self._draw_perks()
        self._draw_lost_rules()

    def draw_over(self) -> None:
        self.show.draw()

    def _draw_floor(self) -> None:
        canvas = self.canvas
        left = 64 - min(canvas.right, 650)
        box = FRect(left, 12, min(300, -left - 232), 50)
        canvas.plate(box, furniture.PANEL)
        floor = _("Floor {number} of {count}").format(number=self._floor_number, count=len(self.run.floors))
        if self.run.tier > 1:
            floor += f"  ·  {_('Tier')} {self.run.tier}"
        canvas.text(floor.upper(), box.centerx, 25, 15, theme.GOLD, room=box.width - 14, face="bold")
        canvas.paragraph(
            _(self._floor.twist), FRect(box.left + 6, 32, box.width - 12, 29), 15, align="centre", middle=True
        )

    def _draw_race(self, box: FRect) -> None:
        canvas, x, room = self.canvas, box.centerx, box.width - 24
        needed = max(0, round(self.needed.shown))
        title = _("Points needed") if needed else _("Target reached")
        canvas.text(title.upper(), x, 102, 14, theme.MIST if needed else theme.MINT, room=room, face="bold")
        if needed:
            canvas.counter(number(needed), x, 130, 36, theme.IVORY, room=room)
        else:
            canvas.counter("+" + number(-self.needed.shown), x, 130, 36, theme.MINT, room=room)
        self._draw_bar(FRect(box.left + 12, 153, room, 7), 1 - needed / self._target, theme.MAGENTA)
        left = ngettext("{count} round left", "{count} rounds left", self._rounds_left)
        urgent = needed and self._rounds_left <= 2
        colour = theme.CORAL if urgent else theme.IVORY
        canvas.text(left.format(count=self._rounds_left), x, 179, 20, colour, room=room, face="bold")
        canvas.fill(FRect(box.left + 12, 199, room, 1), theme.SLATE)
        canvas.text(_("Multiplier").upper(), x, 212, 14, theme.MIST, room=room, face="bold")
        canvas.counter(times(self.multiplier.shown), x, 238, 36, theme.CYAN, room=room - 92)
        canvas.art("icons/flame", box.left + 28, 238, 26, theme.CYAN if self.heat < 0.5 else theme.GOLD)
        if self.stage.now < self._change[1]:
            change, colour = self._change[0], theme.MINT if self._change[0] > 0 else theme.CORAL
            canvas.text(
                number(change, 1, signed=True),
                box.right - 9,
                238,
                21,
                colour,
                room=48,
                face="bold",
                align="right",
            )
        self._draw_bar(FRect(box.left + 12, 259, room, 7), self.heat**2, theme.CYAN)
        canvas.text(_("Score").upper(), x, 279, 14, theme.MIST, room=room, face="bold")
        canvas.counter(number(self.score.shown), x, 301, 28, theme.MAGENTA, room=room)

    def _draw_bar(self, box: FRect, share: float, colour: tuple[int, int, int]) -> None:
        self.canvas.fill(box, theme.SLATE)
        self.canvas.fill(FRect(box.topleft, (box.width * max(0, min(1, share)), box.height)), colour)

    def _draw_dealer(self) -> None:
        canvas, box = self.canvas, furniture.side_panel(self.canvas, 1, 86, 140)
        canvas.art(f"emblems/{self._floor.emblem}", box.left + 46, 130, 76)
        name, room = _(self._floor.dealer), box.width - 96
        canvas.paragraph(name, FRect(box.left + 90, 96, room, 68), 23, theme.GOLD, middle=True)
        words = FRect(box.left + 10, 172, box.width - 20, 48)
        if self._warning:
            rule, rounds = self._warning
            soon = ngettext("In {count} round: {rule}", "In {count} rounds: {rule}", rounds)
            canvas.paragraph(soon.format(count=rounds, rule=_(rule)), words, 18, theme.CORAL, middle=True)
        else:
            canvas.paragraph(_(self._line), words, 17, middle=True)

    def _draw_perks(self) -> None:
        """One lights up while it is being counted into the score."""
        canvas, counted = self.canvas, [tile.label for tile in self.show.tiles]
        for index, perk in enumerate(self.run.perks):
            box, fired = self.perk_box(index), _(perk.name) in counted
            canvas.plate(box, Plate(theme.MAGENTA, theme.IVORY) if fired else furniture.PANEL)
            canvas.art(f"perks/{perk.icon}", box.left + 23, box.centery, 34)
            ink = theme.INK if fired else theme.IVORY
            canvas.text(_(perk.name), box.left + 46, box.centery, 17, ink, room=box.width - 52, align="left")

    def _draw_lost_rules(self) -> None:
        for index, rule in enumerate(self._taken):
            box = self.perk_box(index)
            box.left = -box.right
            self.canvas.plate(box, furniture.PANEL._replace(edge=theme.CORAL))
            self.canvas.art("icons/lock", box.left + 22, box.centery, 22, theme.CORAL)
            self.canvas.paragraph(
                _(rule), FRect(box.left + 42, box.top + 2, box.width - 48, 37), 16, middle=True
            )

    def perk_box(self, index: int) -> FRect:
        width = layout.panel_width(self.canvas.right)
        return FRect(layout.edge(self.canvas.right) - width, 350 + index * 45, width, 41)
