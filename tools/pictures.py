"""Films the real game for the docs. `python -m tools.pictures` remakes `docs/pictures`.

`python -m tools.pictures FOLDER` saves film strips there instead, to judge the motion by.
"""

import random
import sys
import tempfile
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path

import pygame
from PIL import Image

from game.rules import Move
from game.screens import showpieces
from game.screens.pilot import Pilot
from tools import gallery
from tools.driver import Driver

PICTURES = Path(__file__).parents[1] / "docs" / "pictures"
_STILLS = ("title", "hint", "twelve-results", "tour-hand", "chart")
_STRIPS = {  # the cards, and the moves made
    "deal-and-reveal": ("KS AH 9D 5C 4H", [Move.DECLINE, Move.STAND]),
    "split": ("8S 6H 8D TC 3S KH QD 9C", [Move.SPLIT, Move.DOUBLE, Move.STAND]),
    "blackjack": ("AS 9H KD 7C", []),
    "bust": ("QS 7H 6D TC KH", [Move.HIT]),
}


def _image(surface: pygame.Surface) -> Image.Image:
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def film(game: Driver, pilot: Pilot, done: Callable[[], object]) -> list[Image.Image]:
    frames = []
    game.wait(0.4)
    while not done():
        if game.game.advice:
            game.game.advice.result()
        pilot.update(game.step)
        game.frame()
        frames.append(_image(game.picture()))
    return frames


def animation(folder: Path) -> None:
    """A Brilliant double fires five charms and breaks a bank."""
    with closing(Driver(folder, size=(896, 504), step=0.06)) as game:
        pilot = showpieces.tour_scoring(game.navigator, random.Random(3))
        frames = film(game, pilot, lambda: game.state.page)
    samples = Image.new("RGB", (frames[0].width, frames[0].height * 8))
    for n in range(8):
        samples.paste(frames[len(frames) * n // 8], (0, frames[0].height * n))
    palette = samples.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=4)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(PICTURES / "tour.gif", save_all=True, append_images=rest, duration=60, loop=0, optimize=True)


def stills(folder: Path) -> None:
    for name, game in gallery.visit(folder, (1280, 720), "en"):
        if name in _STILLS:
            _image(game.picture()).save(PICTURES / f"{name}.jpg", quality=88)


def _save_strip(frames: list[Image.Image], path: Path) -> None:
    chosen = [frames[len(frames) * n // 24].resize((480, 360)) for n in range(24)]
    sheet = Image.new("RGB", (480 * 6, 360 * 4))
    for n, frame in enumerate(chosen):
        sheet.paste(frame, (n % 6 * 480, n // 6 * 360))
    sheet.save(path)


def strips(folder: Path, out: Path) -> None:
    out.mkdir(parents=True, exist_ok=True)
    for name in (*_STRIPS, "tour-scoring"):
        cards, moves = _STRIPS.get(name, ("", []))
        with closing(Driver(folder, table="strip", cards=cards, step=1 / 30)) as game:
            pilot = (
                Pilot(game.table, moves, 0.35)
                if cards
                else showpieces.tour_scoring(game.navigator, random.Random(1))
            )
            _save_strip(film(game, pilot, partial(getattr, pilot, "played_a_round")), out / f"{name}.png")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        if sys.argv[1:]:
            strips(Path(scratch), Path(sys.argv[1]))
        else:
            PICTURES.mkdir(exist_ok=True)
            animation(Path(scratch))
            stills(Path(scratch))
