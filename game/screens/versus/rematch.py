"""Who has asked for a rematch. On a cabinet each person asks with a press of their own."""

from game.device.controls import Controls
from game.device.intents import Station
from game.rules.versus.match import Match
from game.screens.versus.stations import station_of


class Rematch:
    def __init__(self, controls: Controls, match: Match) -> None:
        self._controls, self._match = controls, match
        self.waiting = match.people  # the seats that have not asked

    def _station(self, seat: int) -> Station | None:
        return station_of(self._controls, self._match.seats, self._match.seats[seat])

    @property
    def sharers(self) -> list[int]:
        """Return the waiting seats that need a button each, since their controls do not tell them apart."""
        return [seat for seat in self.waiting if seat != self._match.people[0] and not self._station(seat)]

    def seat_at(self, station: Station) -> int | None:
        """Return the person who presses with these controls."""
        people = self._match.people
        owner = next((seat for seat in people if self._station(seat) is station), None)
        return people[0] if owner is None and not self._station(people[0]) else owner

    def ask(self, seat: int | None) -> None:
        self.waiting = [other for other in self.waiting if other != seat]
