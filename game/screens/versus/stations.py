"""Which controls each seat has now. A pad's number does not tell, as it follows the order of plugging."""

from collections.abc import Sequence

from game.device.controls import Controls
from game.device.intents import PADS, Station
from game.rules.versus.match import Seat


def seat_with(controls: Controls, station: str) -> Seat:
    """A person's, with those controls."""
    pad = controls.pads.at(station)
    return Seat("", station, pad.model, pad.connection) if pad else Seat(station=station)


def station_of(controls: Controls, seats: Sequence[Seat], seat: Seat) -> Station | None:
    """None if the seat shares the controls, or if its own are missing or cannot be told from others."""
    if seat.station not in PADS:
        return Station(seat.station) if seat.station in controls.stations else None
    if pad := next((pad for pad in controls.pads if pad.connection == seat.connection), None):
        return pad.station
    alike = [pad for pad in controls.pads if pad.model == seat.model]
    only_one = len(alike) == sum(each.model == seat.model for each in seats) == 1
    return alike[0].station if seat.model and only_one else None
