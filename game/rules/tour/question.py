"""A choice in the Tour, with all that the player knows of it and nothing more."""

from typing import NamedTuple, Self

from game.rules.cards import RANKS
from game.rules.position import Position
from game.rules.tour.plan import VALUES
from game.rules.tricks import TrickRound


class Question(NamedTuple):
    position: Position
    hole: str = ""  # ranks that a trick has shown
    next_card: str = ""
    needed: float = 0  # in stakes of this hand: what the round must net, if it must break the bank
    finished: tuple[tuple[str, bool], ...] = ()  # the split hands that are done: ranks, and whether doubled
    waiting: int = 0  # split hands that are still to play

    @classmethod
    def of(cls, position: Position, played: TrickRound, net_needed: int = 0) -> Self:
        done = played.hands[: played.active]
        return cls(
            position,
            played.hole.rank if played.hole and played.hole_seen else "",
            played.next_card.rank if played.next_card else "",
            net_needed / played.hand.stake,
            tuple((hand.ranks, hand.doubled) for hand in done),
            len(played.hands) - played.active - 1,
        )

    @property
    def unseen(self) -> tuple[int, ...]:
        """How many of each of VALUES the player has not seen."""
        by_rank = [
            count - (rank == self.hole) for rank, count in zip(RANKS, self.position.unseen, strict=True)
        ]
        return (*by_rank[:9], sum(by_rank[9:]))

    @property
    def bust_chance(self) -> float:
        """The chance that the next card busts the hand, allowing for a peek that found no blackjack."""
        rules, dealer = self.position.rules, self.position.dealer
        room = 21 - sum(map(rules.value, self.position.player))
        if self.next_card:
            return float(rules.value(self.next_card) > room)
        shoe = [float(count) for count in self.unseen]
        if rules.hole_card == "face-down" and not self.hole:
            holes = [
                count * (value + rules.value(dealer) != 11 or value not in (1, 10))
                for value, count in enumerate(shoe, 1)
            ]
            shoe = [count - hole / max(sum(holes), 1) for count, hole in zip(shoe, holes, strict=True)]
        return min(1, sum(shoe[room:]) / sum(shoe)) if sum(shoe) > 0.5 else 0.0


def by_value(cards: list[str]) -> tuple[int, ...]:
    """How many of each of VALUES are among these cards."""
    ranks = [card[0] if card[0] in VALUES else "T" for card in cards]
    return tuple(map(ranks.count, VALUES))
