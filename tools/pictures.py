"""Films the real game for the docs. `python -m tools.pictures` remakes `docs/pictures`.

`python -m tools.pictures FOLDER [NAME ...]` saves film strips there instead: all of them, or those named.
"""

import random
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from PIL import Image

from game.screens import showpieces
from tools import gallery
from tools.driver import Driver
from tools.gallery_stage import hud_of
from tools.strips import film, film_for, image_of, save_strips

PICTURES = Path(__file__).parents[1] / "docs" / "pictures"
_STILL_SIZE = (1280, 720)
_STILLS = ("title", "hint", "twelve-results", "bar")


def animation(folder: Path) -> None:
    """A swap and a hit fire six charms and break a boss's bank."""
    with closing(Driver(folder, size=(864, 486), step=0.035)) as game:
        game.stage.settings.speed = 1.15
        pilot = showpieces.tour_boss(game.navigator, random.Random(1))
        hud = hud_of(game)
        film(game, lambda: game.state.choosing, pilot)
        frames = film_for(game, 0.6) + film(game, lambda: hud.spoils, pilot) + film_for(game, 1.4)
    frames = frames[::2]
    samples = Image.new("RGB", (frames[0].width, frames[0].height * 8))
    for n in range(8):
        samples.paste(frames[len(frames) * n // 8], (0, frames[0].height * n))
    palette = samples.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=4)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(PICTURES / "tour.gif", save_all=True, append_images=rest, duration=70, loop=0, optimize=True)


def stills(folder: Path) -> None:
    with closing(Driver(folder, size=_STILL_SIZE)) as game:
        pilot = showpieces.tour_boss(game.navigator, random.Random(1))
        film(game, lambda: game.state.choosing, pilot)
        film_for(game, 0.5)[-1].save(PICTURES / "tour-hand.jpg", quality=88)
    for name, game in gallery.visit(folder, _STILL_SIZE, "en"):
        if name in _STILLS:
            image_of(game.picture()).save(PICTURES / f"{name}.jpg", quality=88)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        if sys.argv[1:]:
            save_strips(Path(scratch), Path(sys.argv[1]), sys.argv[2:])
        else:
            PICTURES.mkdir(exist_ok=True)
            animation(Path(scratch))
            stills(Path(scratch))
