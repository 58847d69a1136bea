"""A choice in the Tour, with all that the player knows of it and nothing more."""

from functools import lru_cache
from typing import NamedTuple, Self

from game.rules import legality
from game.rules.cards import RANKS, Card
from game.rules.hand import SWAPS, Hand, Move
from game.rules.money import CHIP
from game.rules.position import Position
from game.rules.table_rules import Rules
from game.rules.tour.plan import VALUES
from game.rules.tour.round import TourRound, may_draw, moves_under, swaps_of
from game.rules.tour.terms import Terms


class Finished(NamedTuple):
    """A split hand that is done."""

    ranks: str
    doubled: bool
    free: int = 0  # How many of its first bets the house put up.


class Question(NamedTuple):
    position: Position  # Its moves are those of plain blackjack, without the swaps.
    terms: Terms  # They are `given` whether the sleeve's card was used, once that is settled.
    sleeve: str = ""  # The rank in the sleeve, while it may be swapped.
    hole: str = ""  # These two are ranks that a trick has shown.
    next_card: str = ""
    bet: int = 1  # The hand's first bet, in whole chips.
    needed: int = 0  # What the round must take, in whole chips, if it must break the bank.
    last_chips: bool = False  # Losing a double or a split would leave less than two such bets.
    finished: tuple[Finished, ...] = ()
    waiting: int = 0  # The split hands that are still to play.
    enough: int = 0  # A take of this many whole chips breaks the bank. It is 0 if that is not known.
    next_hand: str = ""  # The first rank of the next split hand, if it may differ from this hand's.
    swapped: bool = False  # The sleeve's card was used.

    @classmethod
    def of(cls, position: Position, played: TourRound, needed: int = 0) -> Self:
        stake = played.hand.stake
        return cls(
            position._replace(moves=tuple(move for move in position.moves if move not in SWAPS)),
            played.terms if played.sleeve else played.terms_now,
            played.sleeve.rank if played.sleeve else "",
            played.hole.rank if played.hole and played.hole_seen else "",
            played.next_card.rank if played.next_card else "",
            stake // CHIP,
            needed,
            0 <= played.free - stake < 2 * stake,
            tuple(Finished(h.ranks, h.doubled, h.free_stake // stake) for h in played.hands[: played.active]),
            len(played.hands) - played.active - 1,
            next_hand="".join(hand.ranks[0] for hand in played.hands[played.active + 1 :][:1]),
            swapped=played.swapped,
        )

    @property
    def swaps(self) -> tuple[Move, ...]:
        return swaps_of(self.position.rules, self.position.player, self.sleeve) if self.sleeve else ()

    @property
    def kept(self) -> Self:
        """Return the choice among the moves that leave the card in the sleeve."""
        return self._replace(terms=self.terms.given(swapped=False), sleeve="") if self.sleeve else self

    @property
    def hand(self) -> Hand:
        """Build the hand that is to move. Its suits are placeholders."""
        hand = Hand.of_ranks(self.position.player, self.position.rules, self.bet * CHIP)
        hand.from_split = self.position.hands > 1
        return hand

    def after_swap(self, swap: Move) -> Self:
        """Return the choice that follows a swap."""
        ranks = list(self.position.player)
        ranks[SWAPS.index(swap)] = self.sleeve
        after = self._replace(terms=self.terms.given(swapped=True), sleeve="", swapped=True)
        return after.holding("".join(ranks))

    def holding(self, ranks: str) -> Self:
        """Return the choice of a hand with these cards instead. One that has ended can only stand."""
        position = self.position
        table = position.rules, self.terms.stands_from, position.dealer[0]
        moves = _moves_of(ranks, position.hands, position.spare_bets > 0, *table)
        return self._replace(position=position._replace(player=ranks, moves=moves))

    @property
    def unseen(self) -> tuple[int, ...]:
        """Count the cards of each of VALUES that the player has not seen."""
        by_rank = [
            count - (rank == self.hole) for rank, count in zip(RANKS, self.position.unseen, strict=True)
        ]
        return (*by_rank[:9], sum(by_rank[9:]))

    @property
    def bust_chance(self) -> float:
        """Return the chance that the next card busts the hand, given that a peek found no blackjack."""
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


@lru_cache(maxsize=64)  # The book and the judge both ask about each swap.
def _moves_of(
    ranks: str, hands: int, may_pay: bool, rules: Rules, stands_from: int, up: str
) -> tuple[Move, ...]:
    hand = Hand.of_ranks(ranks, rules, CHIP)
    hand.from_split = hands > 1
    blackjack = hand.total == 21 and len(ranks) == 2 and not hand.from_split
    if blackjack or len(ranks) == rules.charlie or not may_draw(hand.total, hand.soft):
        return (Move.STAND,)
    moves = legality.legal_moves(rules, hand, [hand] * hands, may_pay * CHIP, Card(up + "S"))
    return moves_under(Terms(stands_from=stands_from), hand, moves)


def by_value(cards: list[str]) -> tuple[int, ...]:
    """Count each of VALUES among these cards."""
    ranks = [card[0] if card[0] in VALUES else "T" for card in cards]
    return tuple(map(ranks.count, VALUES))
