"""The pads and joysticks that are plugged in, and what identifies each."""

import os
from collections.abc import Iterator
from typing import NamedTuple

from game.device.intents import PADS, Station


class Pad(NamedTuple):
    station: Station  # its number, which the next pad may be given once this one is unplugged
    model: str  # SDL's GUID, which all pads of one model share
    connection: str  # random, and new each time that it is plugged in or the game starts


class Pads:
    def __init__(self) -> None:
        self._by_instance: dict[int, Pad] = {}

    def __iter__(self) -> Iterator[Pad]:
        return iter(self._by_instance.values())

    def plug(self, instance: int, model: str = "") -> Pad:
        """Return the pad with this instance id. A new one is added, and takes the first free station."""
        if instance not in self._by_instance:
            station = next((station for station in PADS if not self.at(station)), PADS[-1])
            self._by_instance[instance] = Pad(station, model, os.urandom(8).hex())
        return self._by_instance[instance]

    def unplug(self, instance: int) -> None:
        self._by_instance.pop(instance, None)

    def at(self, station: str) -> Pad | None:
        return next((pad for pad in self if pad.station == station), None)
