"""Every mode. A new one is added here and in `game/modes/listing.py`."""

from game.cabinet.keys import plain_key
from game.screens.casino.mode import CasinoMode
from game.screens.mode import Mode
from game.screens.practice.mode import PracticeMode
from game.screens.tour.mode import TourMode
from game.screens.versus.mode import VersusMode

CASINO = CasinoMode()  # the mode that `--table` opens
VERSUS = VersusMode()
MODES: dict[str, Mode] = {mode.name: mode for mode in (TourMode(), CASINO, VERSUS, PracticeMode())}


def mode_of(key: str) -> Mode:
    """Return the mode of the rounds that the history holds under a key."""
    return MODES.get(plain_key(key), CASINO)


def cabinet_modes() -> list[Mode]:
    return [mode for mode in MODES.values() if mode.on_cabinet]
