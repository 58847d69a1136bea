"""What a hand on the Tour would pay if it won: as it stands, or after one more card."""

from copy import copy
from itertools import compress
from typing import NamedTuple

from game.rules import settlement
from game.rules.cards import Card
from game.rules.events import RowPaid
from game.rules.hand import Hand, Move
from game.rules.pays import DEALER_BUST
from game.rules.table import Rules
from game.rules.tour.plan import VALUES
from game.rules.tour.question import Question, by_value

_FEW_VALUES = 3  # more than these are not listed, if any card that fits would do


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
