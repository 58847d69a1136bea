"""Write the effects and the music."""

import argparse
from pathlib import Path

import numpy as np

from tools.sound import music, tour_music
from tools.sound.dsp import Rng
from tools.sound.effects import EFFECTS
from tools.sound.master import write

SOUNDS = Path(__file__).resolve().parents[2] / "sounds"
PIECES = music.PIECES | tour_music.PIECES


def seeded(name: str) -> Rng:
    """Each sound has its own stream, so changing one leaves the rest as they were."""
    return np.random.default_rng(list(name.encode()))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.sound", description=__doc__)
    parser.add_argument("names", nargs="*", help="effects or pieces to write (default: all)")
    known = [*EFFECTS, *PIECES]
    names = parser.parse_args().names or known
    if unknown := [name for name in names if name not in known]:
        parser.error(f"no sound is called {unknown[0]!r}; choose from {', '.join(known)}")
    for name in names:
        if name in EFFECTS:
            write(SOUNDS / f"{name}.ogg", EFFECTS[name].render(seeded(name)), compression=0.2)
        else:
            for stem, loop in PIECES[name](seeded(name)).items():
                write(
                    SOUNDS / "music" / f"{stem}.ogg", loop, compression=0.45 if name in music.PIECES else 0.7
                )
        print(name)


if __name__ == "__main__":
    main()
