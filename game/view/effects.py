"""Celebration: banners, light, coins and the thud of a bust. Reduced motion keeps only the banner."""

import math
import random
from dataclasses import dataclass
from functools import partial

from game.device.display import Colour
from game.view import bake, layout, theme
from game.view.bake import Plate
from game.view.canvas import Point, box_at
from game.view.motion import ease_out, overshoot
from game.view.stage import Stage

_SHAKE = 0.28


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
    age: float = 0


class Effects:
    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.banner: Banner | None = None
        self.particles: list[Particle] = []
        self._shake = 0.0

    @property
    def calm(self) -> bool:
        return self.stage.settings.reduced_motion

    @property
    def moving(self) -> bool:
        return bool(self.banner or self.particles or self._shake)

    def announce(
        self, title: str, line: str = "", colour: Colour = theme.MAGENTA, seconds: float = 1.3
    ) -> None:
        self.banner = Banner(title, line, colour, seconds)

    def thud(self) -> None:
        self._shake = 0 if self.calm else _SHAKE

    def coins(self, place: Point, count: int) -> None:
        self._burst("coin", place, count, 640, None)

    def sparks(self, place: Point, count: int, tint: Colour = theme.GOLD) -> None:
        self._burst("spark", place, count, 330, tint)

    def _burst(self, art: str, place: Point, count: int, speed: float, tint: Colour | None) -> None:
        for _ in range(0 if self.calm else count):
            angle, push = random.gauss(0, 0.6), speed * random.uniform(0.45, 1)
            life = random.uniform(0.5, 0.9) * speed / 330
            self.particles.append(
                Particle(art, *place, push * math.sin(angle), -push * math.cos(angle), life, tint)
            )

    def update(self, dt: float, pace: float) -> None:
        """Particles keep to real time; the banner keeps pace with the round."""
        self._shake = max(0, self._shake - dt)
        for particle in self.particles:
            particle.dy += 900 * dt
            particle.x += particle.dx * dt
            particle.y += particle.dy * dt
            particle.life -= dt
        self.particles = [particle for particle in self.particles if particle.life > 0]
        if self.banner:
            self.banner.age += dt * pace
            if self.banner.age > self.banner.seconds:
                self.banner = None

    @property
    def shake(self) -> Point:
        return 0, 7 * self._shake / _SHAKE * math.sin(self._shake * 42)

    def draw(self) -> None:
        canvas = self.stage.canvas
        for particle in self.particles:
            if particle.art == "coin":  # a few baked widths make it spin, which is cheaper than scaling
                shape = canvas.px(30), abs(int(particle.life * 14 + particle.dx) % 6 - 2.5) / 2.5
                canvas.put(canvas.baked(("coin", shape), partial(bake.coin, *shape)), particle.x, particle.y)
            else:
                canvas.art(
                    "spark", particle.x, particle.y, 6 + 4 * min(5, int(particle.life * 9)), particle.tint
                )
        if self.banner:
            self._draw_banner(self.banner)

    def _draw_banner(self, banner: Banner) -> None:
        canvas, y = self.stage.canvas, layout.BANNER_Y
        alpha = min(1, banner.age / 0.1, (banner.seconds - banner.age) / 0.15)
        box = box_at(0, y, 480, 58)
        if not self.calm:
            canvas.glow(box, banner.colour, 34, alpha * 0.8)
            for side in (-1, 1):
                for row in (-1, 0, 1):  # deco wings
                    length = (
                        (min(110, canvas.right - 458)) * (1 - 0.35 * abs(row)) * ease_out(banner.age / 0.35)
                    )
                    canvas.fill(box_at(side * (248 + length / 2), y + row * 11, length, 3), theme.GOLD, alpha)
        canvas.plate(box, Plate(theme.INK, theme.GOLD, cut=16, line=2), alpha)
        zoom = 1 if self.calm or banner.age > 0.3 else 0.5 + 0.5 * overshoot(banner.age / 0.3)
        size, lift = (32, 11) if banner.line else (44, 0)
        title = banner.title.upper()
        canvas.text(
            title, 0, y - lift, size, room=440, face="display", neon=banner.colour, alpha=alpha, zoom=zoom
        )
        canvas.text(banner.line, 0, y + 15, 16, theme.GOLD, room=440, face="bold", alpha=alpha)
