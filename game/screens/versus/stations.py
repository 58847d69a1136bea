"""Finds each seat's controls. A pad's number cannot identify it, since it follows the plugging order."""

from collections.abc import Sequence

from game.device.controls import Controls
from game.device.intents import PADS, Station
from game.rules.versus.match import Seat


def seat_with(controls: Controls, station: str) -> Seat:
    """Make a seat for a person who uses these controls."""
    pad = controls.pads.at(station)
    return Seat("", station, pad.model, pad.connection) if pad else Seat(station=station)


def station_of(controls: Controls, seats: Sequence[Seat], seat: Seat) -> Station | None:
    """Return the seat's controls, or None if it shares, or its own are missing or look like another's."""
    if seat.station not in PADS:
        return Station(seat.station) if seat.station in controls.stations else None
    if pad := next((pad for pad in controls.pads if pad.connection == seat.connection), None):
        return pad.station
    alike = [pad for pad in controls.pads if pad.model == seat.model]
    only_one = len(alike) == sum(each.model == seat.model for each in seats) == 1
    return alike[0].station if seat.model and only_one else None
