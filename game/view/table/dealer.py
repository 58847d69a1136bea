"""Draws and animates the dealer's figure, and its portrait for menus."""

import math
from collections.abc import Hashable
from concurrent.futures import Future
from enum import Enum
from functools import partial

from pygame import SRCALPHA, FRect, Surface, Vector2

from game.device.renderer import Picture
from game.view.drawing.canvas import Canvas, Point
from game.view.drawing.motion import overshoot
from game.view.stage import Stage
from game.view.table import dealer_arms, dealer_sheet
from game.view.table.dealer_arms import ELBOW_HEIGHT, GESTURES, SIDES, Beat, Gesture
from game.view.table.dealer_sheet import HEIGHT, PORTRAIT, ArmPose, Layer, Sheet

_BLINK_EVERY, _BLINK = 3.7, 0.12
_SYLLABLE = 0.11
_SETTLE = 0.3  # seconds for the head to settle into a mood
_EYE_RATE, _ARM_RATE = 14, 20  # how quickly the eyes and the arms approach their goals
_FAR = 200  # a point this far off turns the eyes all the way
_LEAN = 4  # how far the head follows the eyes
_STILL = ("body", "whites", "pupils", "head", "mouth")


class Mood(Enum):
    CALM = "calm"
    SMUG = "smug"
    WORRIED = "worried"
    SHOCKED = "shocked"
    BEATEN = "beaten"


class _ArmPicture:
    """Paints one arm on another thread, a frame behind. Poses seldom repeat, so only the last is kept."""

    def __init__(self, canvas: Canvas, sheet: Sheet, side: int) -> None:
        self._canvas, self._sheet, self._side = canvas, sheet, side
        self._asked: Hashable = None
        self._coming: Future[Layer] | None = None
        self._last: tuple[Picture, Layer] | None = None

    def follow(self, pose: ArmPose, scale: float) -> tuple[Picture, Layer] | None:
        wanted = pose, scale, self._canvas.display.generation
        self._collect()
        if wanted != self._asked and not self._coming:
            paint = partial(dealer_sheet.arm, self._sheet, pose, self._side, scale)
            self._asked, self._coming = wanted, self._canvas.pictures.painter.submit(paint)
            self._collect()
        self._canvas.pictures.late |= self._coming is not None
        return self._last

    def _collect(self) -> None:
        if self._coming and self._coming.done():
            layer, self._coming = self._coming.result(), None
            self._last = self._canvas.display.renderer.picture(layer.surface), layer


class DealerFigure:
    """A dealer of the Tour, the "croupier" or the "barkeeper", from the waist up.

        figure = DealerFigure(stage, "fox")
        figure.mood = Mood.SMUG
        figure.look_at(card.place)       # or None, to look at the player
        figure.gesture("deal", spot)     # or "peek", "pay", "sweep"
        figure.speak(1.5)

        figure.update(dt)                # on every frame; it keeps the stage awake while `moving`
        figure.draw_body(box)            # then the table, and then
        figure.draw_hands()

    Points and boxes are in design units. The figure is as high as `box` and centred in it, and the table's
    edge is the box's bottom. Shoulders take about 0.8 of that height across, and wings and tails up to 1.3.
    Hands rest 0.1 of it over the edge and reach 0.5. A box of a new height is baked afresh, so move the
    box but do not animate its size. `prepare(box)` starts the baking early. With reduced motion, only the
    mood changes. A name with no sheet is drawn as the Fox.
    """

    def __init__(self, stage: Stage, name: str) -> None:
        self.name = name
        self.mood = Mood.CALM
        self._stage = stage
        self._sheet = dealer_sheet.read(name)
        self._box = FRect(0, 0, HEIGHT, HEIGHT)
        self._target: Point | None = None
        self._gaze = Vector2()
        self._speech = 0.0
        self._since_blink = 0.0
        self._acted, self._since_mood = self.mood, _SETTLE
        self._beats: list[Beat] = []
        self._beat_time = 0.0
        self._toward: Point = (0, 0)
        self._arms = {side: self._arm_goal(side) for side in SIDES}
        self._arm_pictures = {side: _ArmPicture(stage.canvas, self._sheet, side) for side in SIDES}
        self._scale = 0.0  # pixels to one of the sheet's units
        self._baking: dict[Mood, Future[dict[str, Layer]]] = {}
        self._shown: Mood | None = None  # The previous mood is shown while the next is baked.

    def look_at(self, point: Point | None) -> None:
        self._target = point

    def speak(self, seconds: float) -> None:
        self._speech = seconds

    def gesture(self, kind: Gesture, toward: Point) -> None:
        """Start a gesture with the hand nearer to `toward`. It replaces any that is under way."""
        self._beats, self._beat_time, self._toward = list(GESTURES[kind]), 0, toward

    @property
    def moving(self) -> bool:
        return (
            bool(self._beats)
            or self._speech > 0
            or self._blinking
            or self._acted != self.mood
            or self._since_mood < _SETTLE
            or self._gaze != self._gaze_goal()
            or any(self._arms[side] != self._arm_goal(side) for side in SIDES)
        )

    def update(self, dt: float) -> None:
        if self._acted != self.mood:
            self._acted, self._since_mood = self.mood, 0
            self._stage.wake()
        if self._stage.settings.reduced_motion:
            self._hold_still()
        else:
            self._move(dt)
        if self.moving:
            self._stage.wake()

    def _hold_still(self) -> None:
        self._beats, self._speech, self._since_blink, self._since_mood = [], 0, 0, _SETTLE
        self._gaze = Vector2()
        self._arms = {side: self._arm_goal(side) for side in SIDES}

    def _move(self, dt: float) -> None:
        self._speech = max(0, self._speech - dt)
        self._since_mood += dt
        if self._stage.awake or self._blinking:
            self._since_blink = (self._since_blink + dt) % (_BLINK_EVERY + _BLINK)
        self._beat_time += dt
        while self._beats and self._beat_time >= self._beats[0].seconds:
            self._beat_time -= self._beats.pop(0).seconds
        goal = self._gaze_goal()
        near = self._gaze.distance_to(goal) < 0.03
        self._gaze = goal if near else self._gaze.lerp(goal, 1 - math.exp(-_EYE_RATE * dt))
        share = 1 - math.exp(-_ARM_RATE * dt)
        self._arms = {s: dealer_arms.towards(self._arms[s], self._arm_goal(s), share) for s in SIDES}

    @property
    def _blinking(self) -> bool:
        return self._since_blink > _BLINK_EVERY

    def _on_sheet(self, point: Point) -> Vector2:
        return (Vector2(point) - self._box.midbottom) * HEIGHT / max(self._box.height, 1)

    def _gaze_goal(self) -> Vector2:
        target = self._toward if self._beats else self._target
        if target is None or self._stage.settings.reduced_motion:
            return Vector2()
        way = self._on_sheet(target) + Vector2(0, self._sheet.eyes)
        return way / max(way.length(), _FAR)

    def _arm_goal(self, side: int) -> ArmPose:
        x, y = self._on_sheet(self._toward)
        if self._beats and (x >= 0) == (side > 0):
            return dealer_arms.reaching(self._beats[0], side, self._sheet.elbow, (x, y))
        return dealer_arms.at_rest(self._sheet, self.mood.value, side)

    def prepare(self, box: FRect) -> None:
        """Start baking the current mood on another thread, unless it is already baked at this size."""
        self._box, scale = box.copy(), self._stage.canvas.px(box.height) / HEIGHT
        if scale != self._scale:
            for stale in self._baking.values():
                stale.cancel()
            self._scale, self._shown, self._baking = scale, None, {}
        canvas = self._stage.canvas
        if self.mood not in self._baking:
            bake = partial(dealer_sheet.mood_layers, self._sheet, self.mood.value, scale)
            self._baking[self.mood] = canvas.pictures.painter.submit(bake)
        if self._baking[self.mood].done():
            self._shown = self.mood
        canvas.pictures.late |= self._shown != self.mood

    def draw_body(self, box: FRect) -> None:
        self.prepare(box)
        if self._shown is None:
            return
        layers = self._baking[self._shown].result()
        talking = int(self._speech / _SYLLABLE) % 5 in (1, 3) or 0 < self._speech < _SYLLABLE / 2
        nod = 7 * (1 - overshoot(self._since_mood / _SETTLE)) - talking
        head = self._gaze * _LEAN + Vector2(0, nod)
        pupils = head + self._gaze.elementwise() * Vector2(1, 0.55) * self._sheet.glance
        shifts = {"body": Vector2(), "whites": head, "pupils": pupils, "head": head}
        if self._blinking:
            shifts["blink"] = head
        shifts["talk" if talking else "mouth"] = head
        for name, shift in shifts.items():
            self._draw_layer(name, layers[name], shift)

    def draw_hands(self) -> None:
        if self._shown is None:
            return
        for side, pose in self._arms.items():
            if drawn := self._arm_pictures[side].follow(pose, self._scale):
                self._put(*drawn, Vector2(side * self._sheet.elbow, -ELBOW_HEIGHT))

    def _draw_layer(self, name: str, layer: Layer, shift: Vector2) -> None:
        key = "dealer", self.name, self._scale, self._shown, name
        self._put(self._stage.canvas.baked(key, lambda: layer.surface).picture, layer, shift)

    def _put(self, picture: Picture, layer: Layer, shift: Vector2) -> None:
        x, y = self._stage.canvas.to_pixels(*self._box.midbottom)
        left, top = round(x) + round(shift.x * self._scale), round(y) + round(shift.y * self._scale)
        picture.draw((left + layer.left, top + layer.top, picture.width, picture.height))


def draw_portrait(canvas: Canvas, name: str, box: FRect, mood: Mood = Mood.CALM, alpha: float = 1) -> None:
    """Draw the whole figure, still, as large as fits in `box` and standing on its bottom edge."""
    size = canvas.px(box.width), canvas.px(box.height)
    baked = canvas.baked_aside(("portrait", name, mood, size), lambda: _portrait(name, mood, size))
    canvas.put(baked, *box.center, alpha=alpha)


def _portrait(name: str, mood: Mood, size: tuple[int, int]) -> Surface:
    sheet = dealer_sheet.read(name)
    scale = min(size[0] / PORTRAIT.width, size[1] / PORTRAIT.height)
    layers = dealer_sheet.mood_layers(sheet, mood.value, scale, _STILL)
    surface = Surface(size, SRCALPHA)
    origin = Vector2(size[0] // 2, size[1] - round(PORTRAIT.bottom * scale))
    for layer in layers.values():
        surface.blit(layer.surface, origin + Vector2(layer.left, layer.top))
    for side in SIDES:
        layer = dealer_sheet.arm(sheet, dealer_arms.at_rest(sheet, mood.value, side), side, scale)
        elbow = Vector2(side * sheet.elbow, -ELBOW_HEIGHT) * scale
        surface.blit(layer.surface, origin + elbow + Vector2(layer.left, layer.top))
    return surface
