"""A choice in the Tour, with all that the player knows of it and nothing more."""

from copy import copy
from itertools import compress
from typing import NamedTuple, Self

from game.rules import settlement
from game.rules.cards import RANKS, Card
from game.rules.events import RowPaid
from game.rules.hand import Hand, Move
from game.rules.pays import DEALER_BUST
from game.rules.position import Position
from game.rules.table import Rules
from game.rules.tour.plan import VALUES
from game.rules.tricks import TrickRound

_FEW_VALUES = 3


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


class Prospect(NamedTuple):
    """What a hand would pay if it won as it stands."""

    net: int  # hundredths
    rows: list[RowPaid]

    @property
    def names(self) -> set[str]:
        return {row.name for row in self.rows}


def prospects(rules: Rules, hand: Hand) -> tuple[Prospect | None, Prospect]:
    """What a win pays over a dealer who stands, if the hand can beat one, and over one who busts."""

    def against(dealer: int) -> Prospect:
        _outcome, net, rows = settlement.settle_hand(rules, 0, hand, dealer)
        return Prospect(net, rows)

    beaten = against(rules.dealer_stands_on)
    return beaten if beaten.net > 0 else None, against(DEALER_BUST)


class Improvement(NamedTuple):
    """The most that one more card can make a win pay."""

    net: int  # hundredths
    values: str  # those of VALUES that do so; empty if there are many, and all that do not bust


def improvement(question: Question, hand: Hand) -> Improvement | None:
    """None if no card that may come would make a win pay more."""
    if Move.HIT not in question.position.moves:
        return None
    nets = _wins_after_a_card(question, hand)
    most = max(nets.values(), default=0)
    if most <= _win(question.position.rules, hand):
        return None
    best = "".join(value for value, net in nets.items() if net == most)
    return Improvement(most, "" if len(best) == len(nets) > _FEW_VALUES else best)


def usual_win(question: Question, hand: Hand, move: Move) -> int:
    """What a win would pay after a double, or for one hand of a split: the mean over cards that fit."""
    after = _copied(hand)
    if move is Move.SPLIT:
        after.split(question.position.rules)
    else:
        after.doubled, after.stake = True, 2 * hand.stake
    nets, counts = _wins_after_a_card(question, after), dict(zip(VALUES, _may_come(question), strict=True))
    fitting = sum(counts[value] for value in nets)
    return sum(counts[value] * net for value, net in nets.items()) // max(fitting, 1)


def _may_come(question: Question) -> tuple[int, ...]:
    return by_value([question.next_card]) if question.next_card else question.unseen


def _wins_after_a_card(question: Question, hand: Hand) -> dict[str, int]:
    """By each of VALUES that may come and would not bust the hand."""
    rules, nets = question.position.rules, {}
    for value in compress(VALUES, _may_come(question)):
        drawn = _copied(hand)
        drawn.add(Card(value + "S"), rules)
        if drawn.total <= 21:
            nets[value] = _win(rules, drawn)
    return nets


def _copied(hand: Hand) -> Hand:
    other = copy(hand)
    other.cards = list(hand.cards)
    return other


def _win(rules: Rules, hand: Hand) -> int:
    beaten, bust = prospects(rules, hand)
    return (beaten or bust).net


def by_value(cards: list[str]) -> tuple[int, ...]:
    """How many of each of VALUES are among these cards."""
    ranks = [card[0] if card[0] in VALUES else "T" for card in cards]
    return tuple(map(ranks.count, VALUES))
