"""The cards that the player has seen leave the shoe. The shoe itself runs ahead of what is shown."""

from collections import Counter

from game.analysis.counts import find_count
from game.rules import Card, Rules, Shoe
from game.rules.cards import RANKS
from game.rules.counting import Count


class SeenCards:
    def __init__(self) -> None:
        self._discards: list[Card] = []
        self._face_up: list[Card] = []
        self._on_table = 0

    def catch_up(self, shoe: Shoe) -> None:
        """Copy the shoe's discards. Call it when the player sits down, and after each shuffle."""
        self._discards = list(shoe.discards)

    def deal(self) -> None:
        self._on_table += 1

    def turn_over(self, card: Card) -> None:
        self._face_up.append(card)

    def sweep(self) -> None:
        self._discards += self._face_up
        self._face_up, self._on_table = [], 0

    def left(self, rules: Rules) -> Counter[str]:
        """Count the cards of each rank that have not been seen."""
        unseen = Counter(dict(zip(RANKS, rules.rank_counts, strict=True)))
        unseen.subtract(card.rank for card in (*self._discards, *self._face_up))
        return unseen

    def count(self, rules: Rules, count: Count | None = None) -> tuple[float, float]:
        """Return the running count and the true count."""
        return (count or find_count()).after(self._discards + self._face_up, rules)

    def shares(self, shoe: Shoe) -> tuple[float, float]:
        """Return the share of the cards that is in the shoe, and the share in the discard tray."""
        if shoe.rules.shuffle == "every-card":
            return 1, 0
        in_tray = len(self._discards) / shoe.size
        return 1 - in_tray - self._on_table / shoe.size, in_tray
