"""Finished rounds."""

from typing import NamedTuple

from game.rules.position import Verdict
from game.rules.record import Record


class SavedRound(NamedTuple):
    game: str  # the key of the game that it was played in
    time: float  # seconds since the epoch
    record: Record
    net: int  # hundredths
    verdicts: tuple[Verdict, ...]  # one for each action
    id: int = 0  # given by the save file, and rising
