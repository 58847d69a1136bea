"""The summit, and the scenes that a run ends on: victory, or midnight or an empty purse."""

import math
import random
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.modes.tour import Tour
from game.rules.table_rules import Ending
from game.rules.tour import opponents
from game.rules.tour.run import Run
from game.screens.tour.feats import draw_mark
from game.screens.tour.notes import Note, Thing, draw_note, draw_tail
from game.screens.tour.scene import BuildScene, sign_box
from game.states.context import TableContext
from game.view.drawing import bake, styles, theme
from game.view.drawing.canvas import box_at
from game.view.drawing.containers import END, REST, START, pad, place, rows
from game.view.drawing.motion import Rolling, between, ease_out, overshoot
from game.view.drawing.sunburst import draw_sunburst
from game.view.rooms.scenes import FIREWORKS, FLOOR_Y, ROOF, STORM
from game.view.table.dealer import DealerFigure, Mood, draw_portrait
from game.view.widgets.buttons import Button
from game.view.widgets.clock_face import draw_clock_face
from game.view.widgets.goods import draw_art
from game.view.widgets.page import INSET, draw_icon
from game.words import _, ngettext, number
from game.words.endings import ENDINGS
from game.words.tour import short_number


class _Boxes(NamedTuple):
    centrepiece: FRect  # The great clock, or the winner.
    score: FRect
    dealer: FRect
    speech: FRect
    reason: FRect
    choices: FRect
    plaque: FRect
    bosses: list[FRect]
    onward_height: float


_WIDE = _Boxes(
    centrepiece=box_at(0, 244, 290, 290),
    score=box_at(0, 450, 290, 96),
    dealer=FRect(160, 248, 308, FLOOR_Y - 248),
    speech=FRect(170, 116, 288, 112),
    reason=FRect(-462, 150, 292, 300),
    choices=FRect(-462, 150, 292, 200),
    plaque=box_at(-312, 230, 250, 190),
    bosses=[
        *(box_at(x, FLOOR_Y - 66, 180, 160) for x in (-385, 395, -238, 232)),
        box_at(314, FLOOR_Y - 110, 290, 270),
    ],
    onward_height=48,
)
_TALL = _Boxes(
    centrepiece=box_at(0, -75, 290, 290),
    score=box_at(0, 122, 290, 96),
    dealer=FRect(40, 300, 308, FLOOR_Y - 300),
    speech=FRect(50, 180, 288, 100),
    reason=FRect(-346, 184, 340, 300),
    choices=FRect(-346, 190, 340, 280),
    plaque=box_at(-200, 268, 250, 170),
    bosses=[
        *(box_at(x, FLOOR_Y - 66, 170, 150) for x in (-272, -136, 0, 272)),
        box_at(160, FLOOR_Y - 140, 320, 310),
    ],
    onward_height=96,
)
_RAYS, _WINNER, _LAST_CHIP, _CHOICE_SIZE = 270, 250, 84, 28
_ENTRANCE, _LAST_TICK, _COUNT_UP = 0.7, 0.9, 1.6
_MOONLIGHT, _SHUDDER = (52, 84, 190), 7
_WAVES, _WAVE_GAP, _COINS_X = 7, 0.4, 314
_ON_A_CABINET = 8  # A cabinet moves on by itself after this many seconds.
_FIGURE_SIZE, _BAR_HEIGHT = 56, 14


def heading(tour: Tour) -> str:
    assert tour.ending
    return _("All floors of the credit won") if tour.ending is Ending.TIME else _(ENDINGS[tour.ending][0])


def banks_text(run: Run) -> str:
    count = run.dealers_beaten
    return ngettext("{count} dealer beaten", "{count} dealers beaten", count).format(count=count)


_DROPS, _SHOWER, _RAIN = 110, 3.8, (88, 104, 168)  # how many, for how many seconds, and their colour


class _Finale(BuildScene):
    """A closing scene, in which the score counts up under a centrepiece."""

    _speaker: "_Speaker | None" = None

    def __init__(self, table: TableContext, tour: Tour) -> None:
        super().__init__(table, tour)
        self.run = self.belongings.run
        self._score = Rolling(0, _COUNT_UP)
        self._score.roll_to(self.run.score)

    @property
    def boxes(self) -> _Boxes:
        return self.canvas.pick(_WIDE, _TALL)

    def idle_note(self) -> Note:
        text = _("This is your build. Point at any part of it to see what it does.")
        if self.stage.controls.device.few_buttons:
            text = _("This is your build. Move the stick to see what each part does.")
        return Note(banks_text(self.run), text)

    def update(self, dt: float) -> None:
        super().update(dt)
        self._score.update(dt)
        if self._speaker:
            self._speaker.figure.update(dt)

    def draw_foot(self) -> None:
        if self._speaker:
            self._speaker.draw(self)
        caption, figure = rows(self.boxes.score, 26, REST)
        styles.CAPTION.draw(self.canvas, _("Score"), caption, theme.IVORY)
        text = number(self._score.shown)
        self.canvas.counter(text, *figure.center, _FIGURE_SIZE, theme.GOLD, room=figure.width)
        super().draw_foot()


class _Ending(_Finale):
    def _corner(self) -> list[FRect]:
        return rows(self.belongings.boxes.corner, REST, self.boxes.onward_height, gap=6)

    @property
    def note_box(self) -> FRect:
        return self._corner()[0]

    def things(self) -> Sequence[Button]:
        label = _("Skip") if self.table.cabinet else _("Continue")  # A cabinet's Continue costs a credit.
        return [
            Button(
                "onward",
                label,
                self._corner()[1],
                self.time_out,
                fill=theme.CYAN,
                size=self.canvas.pick(22, 32),
            )
        ]

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.table.cabinet and self.age > _ON_A_CABINET:
            self.done = True


class _Speaker:
    """The last dealer, with a closing line in a speech bubble."""

    def __init__(self, table: TableContext, run: Run, mood: Mood, moment: str) -> None:
        dealer = run.dealer or run.plan.dealers[run.boss.dealer]
        self.figure = DealerFigure(table.stage, dealer.id)
        self.figure.mood = mood
        self.figure.speak(1.4)
        self._name, self._line = dealer.name, dealer.lines[moment][0]

    def draw(self, scene: _Finale) -> None:
        canvas = scene.canvas
        self.figure.draw_body(scene.boxes.dealer)
        self.figure.draw_hands()
        draw_note(canvas, Note(_(self._name), _(self._line)), scene.boxes.speech)
        draw_tail(canvas, scene.boxes.speech)


class Summit(_Finale):
    def __init__(self, table: TableContext, tour: Tour) -> None:
        super().__init__(table, tour)
        self._speaker = _Speaker(table, self.run, Mood.BEATEN, "cleared")

    def things(self) -> list[Thing]:
        run, (upper, lower) = self.run, rows(self.boxes.choices, REST, REST, gap=20)
        bank = short_number(
            run.bank_of(opponents.doors(run.plan, run.setup, run.table + 1)[0], run.table + 1)
        )
        stop = Note(_("Stop here"), _("End the run with this score."))
        text = _("The Tour counts as cleared either way. Your score grows until the banks outgrow you.")
        go_on = Note(_("Play on"), text, _("Next bank: about {bank}").format(bank=bank))
        things = [
            Thing("stop", stop.title, upper, note=_("Take the victory"), fill=theme.GOLD, about=stop),
            Thing("go-on", go_on.title, lower, note=_("Until the banks outgrow you"), about=go_on),
        ]
        for thing in things:
            thing.act = partial(self._choose, thing.name == "go-on")
            thing.sound, thing.size, thing.face = "select", _CHOICE_SIZE, "display"
        return things

    def _choose(self, go_on: bool) -> None:
        self.tour.leave_summit(go_on=go_on)
        self.play(self.finish())

    def draw_room(self) -> None:
        canvas = self.canvas
        canvas.backdrop(ROOF)
        draw_clock_face(canvas, self.boxes.centrepiece, self.run.minutes)
        self.draw_sign(_("The top of the tower"))
        self.draw_foot()


class Victory(_Ending):
    def __init__(self, table: TableContext, tour: Tour) -> None:
        super().__init__(table, tour)
        self._waves = 0
        self.stage.sound("victory")

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._waves < min(_WAVES, self.age / _WAVE_GAP):
            self._waves += 1
            side = self._waves % 2 * 2 - 1
            self.table.effects.coins((side * _COINS_X, self.boxes.bosses[-1].top), 11)
            self.table.effects.sparks(
                (-side * self.boxes.centrepiece.right, self.boxes.centrepiece.centery), 10, theme.MAGENTA
            )

    def draw_room(self) -> None:
        canvas, run = self.canvas, self.run
        canvas.backdrop(FIREWORKS)
        draw_sunburst(
            canvas, self.boxes.centrepiece.center, _RAYS, theme.GOLD, 0.8 * ease_out(self.age / _ENTRANCE)
        )
        zoom = 1 if self.calm else overshoot(self.age / _ENTRANCE)
        draw_art(canvas, f"guests/{run.setup.guest}", self.boxes.centrepiece.center, _WINNER, zoom)
        canvas.plate(self.boxes.score, INSET._replace(edge=theme.GOLD, line=2))
        canvas.plate(sign_box(canvas), INSET._replace(edge=theme.GOLD, line=2))
        self.draw_sign(heading(self.tour))
        self._draw_bosses()
        self._draw_plaque()
        self.draw_foot()

    def _draw_plaque(self) -> None:
        canvas, run = self.canvas, self.run
        canvas.plate(self.boxes.plaque, INSET._replace(edge=theme.GOLD, line=2))
        trophy, guest, tier = rows(pad(self.boxes.plaque, 12), REST, 40, 26)
        if run.journal.marked_guest:
            draw_mark(canvas, run.setup.tier, trophy)
        else:
            draw_icon(canvas, "icons/trophy", trophy, trophy.height, theme.GOLD)
        styles.HEADING.draw(canvas, _(run.plan.guests[run.setup.guest].name), guest, theme.IVORY)
        played = run.plan.challenge_or_twist(run.setup.challenge) or run.plan.tiers[run.setup.tier - 1]
        styles.HINT.draw(canvas, _(played.name), tier)

    def _draw_bosses(self) -> None:
        """Draw the beaten bosses on either side of the winner."""
        for floor, box in reversed(list(zip(self.run.plan.floors, self.boxes.bosses, strict=False))):
            draw_portrait(self.canvas, floor.boss, box, Mood.BEATEN)


class Defeat(_Ending):
    def __init__(self, table: TableContext, tour: Tour) -> None:
        super().__init__(table, tour)
        self._midnight = tour.ending is Ending.MIDNIGHT
        self._speaker = _Speaker(table, self.run, Mood.SMUG, "missed" if self._midnight else "lose")
        if self._midnight:
            self.stage.sound("midnight")

    def draw_room(self) -> None:
        canvas, struck = self.canvas, self.age / _LAST_TICK
        canvas.backdrop(STORM)
        if not self.calm:
            self._draw_rain()
        if self._midnight:
            self._draw_midnight(struck)
        else:
            self._draw_last_chip(struck)
        self.draw_sign(heading(self.tour), theme.CORAL)
        self._draw_reason()
        self.draw_foot()

    def _draw_rain(self) -> None:
        """Draw the rain, which thins out and stops before the scene stops redrawing."""
        whole, scatter = self.canvas.whole, random.Random(0)
        for _drop in range(round(_DROPS * min(1, _SHOWER - self.age))):
            x, speed = scatter.uniform(whole.left, whole.right), scatter.uniform(700, 1100)
            y = whole.top + (scatter.uniform(0, whole.height) + speed * self.age) % whole.height
            self.canvas.fill(box_at(x, y, 1.4, speed / 36), _RAIN)

    def _draw_midnight(self, time: float) -> None:
        """Draw the last minute running out, after which the clock shakes and turns blue."""
        canvas, since = self.canvas, max(0, time - 1)
        draw_sunburst(canvas, self.boxes.centrepiece.center, _RAYS, _MOONLIGHT, 0.5 * ease_out(since))
        shudder = 0 if self.calm else _SHUDDER * math.sin(since * 30) * (1 - ease_out(since))
        face = self.boxes.centrepiece.move(shudder, 0)
        draw_clock_face(canvas, face, 0 if self.calm else 1 - min(1, time))
        size = canvas.px(face.width * 0.96)
        shade = canvas.baked(("moonlight", size), lambda: bake.ring(size, _MOONLIGHT, size / 2 - 1))
        canvas.put(shade, *face.center, alpha=0.5 * ease_out(since))

    def _draw_last_chip(self, time: float) -> None:
        """Draw the last chip flying from the purse to the dealer."""
        canvas, centre, gone = self.canvas, self.boxes.centrepiece.center, min(1, max(0, time - 0.5)) ** 2
        draw_sunburst(canvas, centre, _RAYS, _MOONLIGHT, 0.5 * ease_out(time))
        draw_art(canvas, "endings/empty-purse", centre, self.boxes.centrepiece.width)
        if gone < 1 and not self.calm:
            draw_art(
                canvas, "chips/5", between(centre, self.boxes.dealer.center, gone), _LAST_CHIP, 1, 1 - gone**4
            )

    def _draw_reason(self) -> None:
        """Draw why the run ended, and how near the bank was to breaking."""
        canvas, run = self.canvas, self.run
        assert self.tour.ending
        canvas.plate(self.boxes.reason, INSET)
        where, why, icon, bar, left = rows(
            pad(self.boxes.reason, 16, 12), 36, REST, 56, _BAR_HEIGHT, 62, gap=6
        )
        if special := run.plan.challenge_or_twist(run.setup.challenge):
            name, why = rows(why, 22, REST)
            styles.CAPTION.draw(canvas, _(special.name), name, theme.CYAN)
        styles.SUBHEADING.draw(canvas, _(run.floor.name), where)
        styles.LARGE.wrap(canvas, _(ENDINGS[self.tour.ending][1]), why, theme.CORAL)
        draw_icon(canvas, "icons/bank", place(icon, y=END), icon.height - 8, theme.GOLD)
        canvas.fill(bar, theme.SLATE)
        canvas.fill(place(bar, bar.width * run.bank / max(run.full_bank, 1), x=START), theme.GOLD)
        text = _("{left} of {bank} was still in the bank.")
        styles.BODY.wrap(
            canvas, text.format(left=short_number(run.bank), bank=short_number(run.full_bank)), left
        )
