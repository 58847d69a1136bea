"""The runs of the Tour that a seeded or stacked game has looked at.

Such a game never writes the save file, which another game may hold. It leaves an empty file for each seed.
"""

from contextlib import suppress
from pathlib import Path

FOLDER = "looked-at"


class Looks:
    def __init__(self, data_folder: Path | None = None) -> None:
        self._folder = data_folder / FOLDER if data_folder else None

    def add(self, seed: int) -> None:
        if self._folder:
            with suppress(OSError):  # On such a disk no score can be saved either.
                self._folder.mkdir(parents=True, exist_ok=True)
                (self._folder / str(seed)).touch()

    def seeds(self) -> set[int]:
        if self._folder:
            with suppress(OSError):
                return {int(file.name) for file in self._folder.iterdir() if file.name.isdecimal()}
        return set()
