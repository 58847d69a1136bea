"""Banners, figures that pop up, rays, coins and screen shakes. With reduced motion, only the text shows."""

import math
import random
from dataclasses import dataclass
from functools import partial

from pygame import Color

from game.device.renderer import Colour
from game.view.drawing import bake, theme
from game.view.drawing.bake import Plate
from game.view.drawing.canvas import Point, box_at
from game.view.drawing.motion import approach, ease_out, overshoot
from game.view.drawing.paint import polar
from game.view.stage import Stage
from game.view.table import layout

_SHAKE = 0.28
_SCATTER = 14  # How widely a burst's particles are spread at the start.
_WIDEST_BANNER, _WING = 640, 56
_BANNER_BAKING = 0.002  # The seconds of baking in a frame. A banner fades in, so its pictures may be late.
_POP_APART, _POP_RISE, _POP_SIZE = 120, 22, 30
_RAYS, _RAY_WIDTH, _RAY_STRENGTH = 14, 9, 0.5  # the width is in degrees
_TALL_WING_REACH = 214  # On a tall screen, the figure of the Tour's bank lies beyond this.


@dataclass
class Particle:
    art: str
    x: float
    y: float
    dx: float
    dy: float
    life: float
    tint: Colour | None


@dataclass
class Banner:
    title: str
    line: str
    colour: Colour
    seconds: float
    y: float
    goal_y: float  # The y that it glides to.
    age: float = 0


@dataclass
class Pop:
    """A short text, such as an amount, that rises from the thing that it is about."""

    text: str
    place: Point
    colour: Colour
    seconds: float
    age: float = 0


@dataclass
class Rays:
    centre: Point
    length: float
    colours: tuple[Colour, ...]
    seconds: float
    age: float = 0


class Effects:
    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.banner: Banner | None = None
        self.particles: list[Particle] = []
        self.pops: list[Pop] = []
        self.rays: Rays | None = None
        self._shake = self._force = 0.0

    @property
    def calm(self) -> bool:
        return self.stage.settings.reduced_motion

    @property
    def moving(self) -> bool:
        return bool(self.banner or self.particles or self.pops or self.rays or self._shake)

    def announce(
        self,
        title: str,
        line: str = "",
        colour: Colour = theme.MAGENTA,
        seconds: float = 1.3,
        y: float = layout.BANNER_Y,
    ) -> None:
        self.banner = Banner(title, line, colour, seconds, y, y)

    def thud(self, force: float = 7) -> None:
        self._shake, self._force = 0 if self.calm else _SHAKE, force

    def pop(self, text: str, place: Point, colour: Colour = theme.GOLD, seconds: float = 0.7) -> None:
        """Show a rising text, and remove any that it would cover."""
        self.pops = [pop for pop in self.pops if math.dist(pop.place, place) > _POP_APART]
        self.pops.append(Pop(text, place, colour, seconds))

    def shine(self, centre: Point, length: float, seconds: float, *colours: Colour) -> None:
        self.rays = None if self.calm else Rays(centre, length, colours, seconds)

    def rain(self, count: int) -> None:
        """Drop coins from above, across the whole screen."""
        whole = self.stage.canvas.whole
        for _ in range(0 if self.calm else count):
            x, y = random.uniform(whole.left, whole.right), whole.top - random.uniform(0, 120)
            self.particles.append(Particle("coin", x, y, random.uniform(-60, 60), 200, 1.2, None))

    def coins(self, place: Point, count: int) -> None:
        self._burst("coin", place, count, 640, None)

    def sparks(self, place: Point, count: int, tint: Colour = theme.GOLD) -> None:
        self._burst("spark", place, count, 330, tint)

    def _burst(self, art: str, place: Point, count: int, speed: float, tint: Colour | None) -> None:
        for _ in range(0 if self.calm else count):
            angle, push = random.gauss(0, 0.6), speed * random.uniform(0.45, 1)
            x, y = (middle + random.gauss(0, _SCATTER) for middle in place)
            life = random.uniform(0.5, 0.9) * speed / 330
            self.particles.append(
                Particle(art, x, y, push * math.sin(angle), -push * math.cos(angle), life, tint)
            )

    def update(self, dt: float, pace: float) -> None:
        """Advance the effects. Particles and the shake run in real time, and the rest at the round's pace."""
        self._shake, bottom = max(0, self._shake - dt), self.stage.canvas.whole.bottom
        for particle in self.particles:
            particle.dy += 900 * dt
            particle.x += particle.dx * dt
            particle.y += particle.dy * dt
            particle.life -= dt
        self.particles = [
            particle for particle in self.particles if particle.life > 0 and particle.y < bottom
        ]
        for timed in (self.banner, self.rays, *self.pops):
            if timed:
                timed.age += dt * pace
        self.pops = [pop for pop in self.pops if pop.age <= pop.seconds]
        if banner := self.banner:
            banner.y = banner.goal_y if self.calm else approach(banner.y, banner.goal_y, dt * pace / 2)
        if self.banner and self.banner.age > self.banner.seconds:
            self.banner = None
        if self.rays and self.rays.age > self.rays.seconds:
            self.rays = None

    @property
    def shake(self) -> Point:
        return 0, self._force * self._shake / _SHAKE * math.sin(self._shake * 42)

    def draw_rays(self) -> None:
        """Draw the rays, under all else. They are solid triangles, which cost far less than blends."""
        if not (rays := self.rays):
            return
        canvas, fading = self.stage.canvas, min(1, (rays.seconds - rays.age) / 0.3)
        for n in range(_RAYS):
            angle, half = 360 * n / _RAYS + 14 * rays.age, _RAY_WIDTH / 2 * fading
            length = rays.length * ease_out(rays.age / 0.3) * (0.72 if n % 2 else 1)
            widest = (polar(rays.centre, length * 0.5, angle + side * half) for side in (-1, 1))
            corners = [
                canvas.to_pixels(*point)
                for point in (*widest, rays.centre, polar(rays.centre, length, angle))
            ]
            red, green, blue, _alpha = Color(canvas.room.felt).lerp(
                rays.colours[n % len(rays.colours)], _RAY_STRENGTH
            )
            for tip in corners[2:]:
                canvas.display.renderer.triangle(corners[0], corners[1], tip, (red, green, blue))

    def draw(self) -> None:
        self.draw_particles()
        self.draw_words()

    def draw_particles(self) -> None:
        canvas = self.stage.canvas
        for particle in self.particles:
            if particle.art == "coin":  # a few baked widths make it spin, which is cheaper than scaling
                shape = canvas.px(30), abs(int(particle.life * 14 + particle.dx) % 6 - 2.5) / 2.5
                canvas.put(canvas.baked(("coin", shape), partial(bake.coin, *shape)), particle.x, particle.y)
            else:
                canvas.art(
                    "spark", particle.x, particle.y, 6 + 4 * min(5, int(particle.life * 9)), particle.tint
                )

    def draw_words(self) -> None:
        for pop in self.pops:
            self._draw_pop(pop)
        if self.banner:
            with self.stage.canvas.pictures.budget(_BANNER_BAKING):
                self._draw_banner(self.banner)

    def _draw_pop(self, pop: Pop) -> None:
        canvas, (x, y) = self.stage.canvas, pop.place
        width = min(300, canvas.measure(pop.text, _POP_SIZE, "display") + 22)
        rise = _POP_RISE * (1 if self.calm else overshoot(pop.age / 0.22))
        box = box_at(x, y - rise, width, _POP_SIZE + 12).clamp(canvas.whole.inflate(-28, -28))
        canvas.cover(box)
        canvas.plate(box, Plate(theme.INK, pop.colour, cut=9, line=3))
        canvas.text(pop.text, *box.center, _POP_SIZE, pop.colour, room=width - 12, face="display")

    def _draw_banner(self, banner: Banner) -> None:
        canvas, y = self.stage.canvas, banner.y
        alpha = min(1, banner.age / 0.1, (banner.seconds - banner.age) / 0.15)
        title, (size, lift) = banner.title.upper(), (36, 13) if banner.line else (44, 0)
        wide = max(
            canvas.measure(title, size, "display") / canvas.text_scale,
            canvas.measure(banner.line, 19, "bold"),
        )
        box = box_at(0, y, min(_WIDEST_BANNER, 40 * math.ceil(wide / 40) + 50), 74 if banner.line else 64)
        canvas.cover(box)
        if not self.calm:
            canvas.glow(box, banner.colour, 34, alpha, strength=0.8)
            reach = canvas.pick(layout.dealer_reach(canvas.right), _TALL_WING_REACH)
            wing = min(_WING, reach - box.width / 2 - 16)
            for side in (-1, 1) if wing > 0 else ():
                for row in (-1, 0, 1):  # deco wings
                    length = wing * (1 - 0.35 * abs(row)) * ease_out(banner.age / 0.35)
                    canvas.fill(
                        box_at(side * (box.width / 2 + 8 + length / 2), y + row * 11, length, 3),
                        theme.GOLD,
                        alpha,
                    )
        canvas.plate(box, Plate(theme.INK, theme.GOLD, cut=16, line=2), alpha)
        zoom = 1 if self.calm or banner.age > 0.3 else 0.5 + 0.5 * overshoot(banner.age / 0.3)
        canvas.text(
            title,
            0,
            y - lift,
            size,
            room=box.width - 30,
            face="display",
            neon=banner.colour,
            alpha=alpha,
            zoom=zoom,
        )
        canvas.text(banner.line, 0, y + 21, 19, theme.GOLD, room=box.width - 30, face="bold", alpha=alpha)
