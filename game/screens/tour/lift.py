"""The lift, which climbs the tower from one floor to the next."""

from pygame import FRect

from game.modes.tour import Tour
from game.rules.tour.plan import Floor
from game.screens.tour.scene import TourScene
from game.states.context import TableContext
from game.view.drawing import styles, theme
from game.view.drawing.bake import Plate
from game.view.drawing.canvas import box_at
from game.view.drawing.containers import END, REST, columns, pad, place, rows
from game.view.drawing.motion import Script, between
from game.view.drawing.viewport import UPRIGHT, Portrait
from game.view.rooms import scenes
from game.view.table.dealer import Mood, draw_portrait
from game.view.widgets.clock_face import draw_clock_face
from game.view.widgets.page import draw_icon
from game.words import _, ngettext

_SHAFT_WIDTH = 92
_CROWN = box_at(0, 130, 250, 192)
_CLOCK, _MINUTES = rows(pad(_CROWN, 12, 10), REST, 28)

_WAIT, _CLIMB, _ARRIVAL = 0.45, 1.1, 0.6
_WALL = Plate(theme.INK, theme.BRASS, cut=0, line=2)
_CROWN_PLATE = Plate(theme.INK, theme.BRASS, cut=44, line=2.5, framed=True)
_CAR = Plate(theme.BRASS, theme.GOLD, cut=12, line=3, sheen=True)
_BOSS_WIDTH, _TALL_BOSS_WIDTH, _MARK, _CABLE, _CAR_HEIGHT = 104, 190, 26, 3, 130
_UNLIT, _DIMMED = 0.35, 0.45


class Lift(TourScene):
    def __init__(self, table: TableContext, tour: Tour) -> None:
        super().__init__(table, tour)
        self.run = tour.run
        self._goal = self.run.floor_number - 1
        self._climbed = -_WAIT / _CLIMB
        self.play(self._ride())

    @property
    def portrait(self) -> Portrait:
        return UPRIGHT

    @property
    def _storeys(self) -> list[FRect]:
        return scenes.storeys(len(self.run.plan.floors), self.canvas.tall)

    def _ride(self) -> Script:
        self.stage.sound("lift")
        yield _WAIT + _CLIMB
        self.table.effects.sparks(self._storeys[self._goal].center, 14)
        yield _ARRIVAL
        yield from self.finish()

    def update(self, dt: float) -> None:
        self._climbed += dt * self.pace / _CLIMB
        super().update(dt)

    @property
    def _share(self) -> float:
        """Return how far up the car is, from 0 to 1. With reduced motion it jumps between the floors."""
        time = min(1, max(0, self._climbed))
        return round(time) if self.calm else time * time * (3 - 2 * time)

    def draw_room(self) -> None:
        canvas, minutes = self.canvas, self.run.minutes
        canvas.backdrop(scenes.tower_of(self.run.floors))
        canvas.plate(_CROWN, _CROWN_PLATE)
        draw_clock_face(canvas, _CLOCK, minutes)
        left = ngettext("{count} minute to midnight", "{count} minutes to midnight", minutes)
        styles.SMALL_STRONG.draw(canvas, left.format(count=minutes), pad(_MINUTES, 16, 0))
        for level, index in enumerate(self.run.floors):
            self._draw_storey(level, self.run.plan.floors[index])
        self._draw_car()

    def _draw_storey(self, level: int, floor: Floor) -> None:
        canvas, box = self.canvas, self._storeys[level]
        here = level == self._goal - (self._share < 0.5)
        if not here:
            canvas.fill(box, theme.INK, _DIMMED)
        canvas.plate(box, _WALL._replace(fill=None))
        left, shaft, right = columns(pad(box, 12, 5), REST, _SHAFT_WIDTH, REST, gap=10)
        canvas.plate(pad(shaft, 0, -5), _WALL)
        caption, name = rows(left, 22, 38, y=0.5)
        styles.CAPTION.draw(
            canvas, _("Floor {number}").format(number=level + 1), caption, theme.IVORY if here else None
        )
        neon = theme.MAGENTA if here and level == self._goal else None
        styles.HEADING.draw(canvas, _(floor.name), name, theme.IVORY if here else theme.MIST, neon=neon)
        beaten = level < self._goal
        boss, mark = columns(right, canvas.pick(_BOSS_WIDTH, _TALL_BOSS_WIDTH), _MARK, gap=8, x=0.5)
        alpha = 1 if level <= self._goal else _UNLIT
        draw_portrait(canvas, floor.boss, place(boss, y=END), Mood.BEATEN if beaten else Mood.SMUG, alpha)
        if beaten:
            draw_icon(canvas, "icons/check", mark, _MARK, theme.MINT)

    def _draw_car(self) -> None:
        start, end = self._storeys[self._goal - 1], self._storeys[self._goal]
        top = scenes.tower_box(self.canvas.tall).top
        car = box_at(
            *between(start.center, end.center, self._share),
            _SHAFT_WIDTH - 6,
            min(start.height - 6, _CAR_HEIGHT),
        )
        self.canvas.fill(FRect(-_CABLE / 2, top, _CABLE, car.top - top), theme.GOLD)
        self.canvas.glow(car, theme.GOLD, 22)
        self.canvas.plate(car, _CAR)
        draw_icon(self.canvas, f"guests/{self.run.setup.guest}", pad(car, 6), car.width)
