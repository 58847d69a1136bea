"""What a hand on the Tour would take if it won: as it stands, or after one more card."""

from functools import lru_cache
from itertools import compress
from typing import NamedTuple

from game.rules.cards import Card
from game.rules.events import TakeCounted
from game.rules.hand import Hand, Move, Outcome
from game.rules.settlement import lowest_plain_bust
from game.rules.table_rules import Rules
from game.rules.tour.plan import VALUES
from game.rules.tour.question import Question, by_value
from game.rules.tour.take import count_take
from game.rules.tour.terms import DOUBLE, WIN

_FEW_VALUES = 3  # More than these are not listed, if any card that fits would do.


class Prospect(NamedTuple):
    """A way in which a hand can win as it stands."""

    parts: list[TakeCounted]

    @property
    def take(self) -> int:
        """Return the take in whole chips, before the multiplier."""
        return self.parts[-1].take

    @property
    def sources(self) -> list[str]:
        """List the charms, the gilding and the dealer's rule that would act, each once."""
        return list(dict.fromkeys(part.source for part in self.parts if part.source not in (WIN, DOUBLE)))


def prospects(question: Question, hand: Hand | None = None) -> tuple[Prospect | None, Prospect | None]:
    """Return the win over a dealer who stands and the win over one who busts. An impossible one is None."""
    return _win(question, hand, over_bust=False), _win(question, hand, over_bust=True)


def _win(question: Question, hand: Hand | None, *, over_bust: bool) -> Prospect | None:
    """Return the win over the dealer's lowest total that the hand beats, either standing or bust."""
    gets_next = hand is None and not question.waiting
    rules, hand = question.position.rules, hand or question.hand
    if hand.total == 21 and len(hand.cards) == 2 and not hand.from_split:
        hand.outcome = Outcome.BLACKJACK
    elif len(hand.cards) == rules.charlie:
        hand.outcome = Outcome.CHARLIE
    terms = question.kept.terms
    for end in sorted(dealer_ends(question, question.next_card * gets_next)):
        if (end > 21) == over_bust and (parts := count_take(rules, terms, 0, hand, end)):
            return Prospect(parts)
    return None


def dealer_ends(question: Question, next_card: str = "") -> frozenset[int]:
    """Return the totals that the dealer can end on, given any known first draw. Plain busts count as one."""
    may_come = "".join(compress(VALUES, question.unseen)) + question.next_card * bool(question.waiting)
    known = question.position.dealer + question.hole
    return _dealer_ends(question.position.rules, known, may_come or VALUES, next_card)


@lru_cache(maxsize=64)  # A choice asks again for each card that the hand may draw.
def _dealer_ends(rules: Rules, known: str, may_come: str, next_card: str) -> frozenset[int]:
    ends, seen, open_hands = set(), set(), [Hand.of_ranks(known, rules)]
    while open_hands:
        dealer = open_hands.pop()
        if not rules.dealer_draws(dealer.total, dealer.soft):
            ends.add(min(dealer.total, lowest_plain_bust(rules)))
        elif (state := (dealer.total, dealer.soft, len(dealer.cards) == 2)) not in seen:
            seen.add(state)
            ranks, held = next_card if next_card and len(dealer.cards) == 2 else may_come, dealer.ranks
            open_hands += [Hand.of_ranks(held + rank, rules) for rank in ranks]
    return frozenset(ends)


def win_take(question: Question, hand: Hand | None = None) -> int:
    """Return the take for beating a dealer who stands, else one who busts, or 0 if the hand cannot win."""
    win = _win(question, hand, over_bust=False) or _win(question, hand, over_bust=True)
    return win.take if win else 0


class Improvement(NamedTuple):
    """The most that one more card can make a win take."""

    take: int
    values: str  # The VALUES that do so. It is empty if there are many and any that does not bust will do.


def improvement(question: Question) -> Improvement | None:
    """Find the most that a hit could make a win take. Return None if no card would raise the take."""
    if Move.HIT not in question.position.moves:
        return None
    takes = _takes_after_a_card(question, Move.HIT)
    most = max(takes.values(), default=0)
    if most <= win_take(question):
        return None
    best = "".join(value for value, take in takes.items() if take == most)
    return Improvement(most, "" if len(best) == len(takes) > _FEW_VALUES else best)


def usual_take(question: Question, move: Move) -> int:
    """Return the mean take of a win after a double, or of one split hand, over the cards that can win."""
    counts = dict(zip(VALUES, _may_come(question), strict=True))
    takes = {value: take for value, take in _takes_after_a_card(question, move).items() if take}
    fitting = sum(counts[value] for value in takes)
    return sum(counts[value] * take for value, take in takes.items()) // max(fitting, 1)


def usual_takes(question: Question) -> dict[Move, int]:
    """Give the usual take after a double and after a split, where those moves are legal."""
    moves = (move for move in (Move.DOUBLE, Move.SPLIT) if move in question.position.moves)
    return {move: usual_take(question, move) for move in moves}


def _may_come(question: Question) -> tuple[int, ...]:
    return by_value([question.next_card]) if question.next_card else question.unseen


def _takes_after_a_card(question: Question, move: Move) -> dict[str, int]:
    """Return a win's take after each of VALUES that may come and would not bust the hand."""
    rules, takes = question.position.rules, {}
    for value in compress(VALUES, _may_come(question)):
        hand = question.hand
        if move is Move.SPLIT:
            hand.split(rules)
        elif move is Move.DOUBLE:
            hand.doubled, hand.stake = True, 2 * hand.stake
        hand.add(Card(value + "S"), rules)
        if hand.total <= 21:
            takes[value] = win_take(question, hand)
    return takes
