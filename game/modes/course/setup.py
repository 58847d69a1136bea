"""What the player has chosen to learn: a count, a table, a ramp, and how the drills are dealt."""

from dataclasses import dataclass

from game.rules import Rules
from game.rules.counting import Count
from game.rules.ramp import DEFAULT_RAMP, Ramp
from game.store.document import Document

RAMPS = {  # by the top bet
    4: Ramp.read("1:1,2:2,3:3,4:4"),
    8: DEFAULT_RAMP,
    12: Ramp.read("1:1,2:2,3:4,4:8,5:12"),
}
CARDS_AT_ONCE = (1, 2, 3, 4)
INDICES_TAUGHT = (10, 20, 40, 0)  # 0 is all of them
PACES = (1.2, 0.8, 0.5, 0.3)  # seconds for each card at the table


@dataclass
class Options(Document):
    key = "course"

    table: str = "strip"
    top_bet: int = 8
    cards_at_once: int = 1
    indices: int = 20
    pace: float = 0.8

    def __post_init__(self) -> None:
        """Reset to its default each saved value that is not on offer."""
        offered = {"top_bet": RAMPS, "cards_at_once": CARDS_AT_ONCE, "indices": INDICES_TAUGHT, "pace": PACES}
        for name, values in offered.items():
            if getattr(self, name) not in values:
                setattr(self, name, getattr(Options, name))


@dataclass(frozen=True)
class Setup:
    count: Count
    rules: Rules
    options: Options

    @property
    def ramp(self) -> Ramp:
        return RAMPS[self.options.top_bet].adapted(self.count, self.rules)

    @property
    def indices_taught(self) -> int:
        """Return how many index plays to teach, or 0 for all. A player who chose some gets just those."""
        return self.options.indices if self.count.plays is None else 0

    @property
    def shoe_size(self) -> int:
        return sum(self.rules.rank_counts)
