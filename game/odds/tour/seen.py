"""Move values when a trick has shown the hole card, or the next card."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from game.odds.dealer import blackjack_card
from game.odds.hands import Floats, total_of, values_of
from game.odds.payoffs import Stake, dealer_ends, payoffs_of
from game.odds.position import end_chances, solve
from game.odds.tour.payoffs import TourPayoffs
from game.rules import Move, Position
from game.rules.cards import RANKS
from game.rules.position import AMPLE_BETS
from game.rules.tour.question import Question


def known_position(question: Question) -> Position:
    return with_hole(question.position, question.hole) if question.hole else question.position


def with_hole(position: Position, hole: str) -> Position:
    """Give the dealer this hole card, and treat it as face up."""
    return _dealer_takes(position, hole)._replace(rules=replace(position.rules, hole_card="face-up"))


def values_with_next(payoffs: TourPayoffs, question: Question) -> dict[Move, float]:
    """Value each move, given the card that comes next. `question` has a `known_position`.

    After a stand the dealer gets it, unless a split hand waits. The caller values it for a waiting hand.
    """
    position, card = question.position, question.next_card
    stake, values = Stake(0, position.free), {}
    for move in position.moves:
        if move is Move.STAND:
            shown = [(1.0, position)] if question.waiting else _dealer_with_next(position, card)
            values[move] = sum(chance * _finished(payoffs, each, stake) for chance, each in shown)
        elif move is Move.HIT:
            values[move] = _played_on(payoffs, question.holding(position.player + card).position)
        elif move is Move.DOUBLE:
            doubled = stake.doubled(question.hand.doubles_free(position.rules))
            values[move] = _finished(payoffs, position._replace(player=position.player + card), doubled)
        elif move is Move.SPLIT:
            first, second = after_split(question)
            values[move] = split_hand(payoffs, first, card) + split_hand(payoffs, second)
        else:
            values[move] = payoffs.surrendered
    return values


def after_split(question: Question) -> tuple[Question, Question]:
    """Return the two hands of one card that a split makes."""
    position, pair = question.position, question.position.player[0]
    spare = position.spare_bets - (not position.rules.splits_free(position.rules.value(pair)))
    position = position._replace(player=pair, hands=position.hands + 1, spare_bets=spare)
    first = question._replace(position=position, next_hand=pair)
    return first, waiting_hand(first)


def waiting_hand(question: Question) -> Question:
    """Return the next split hand, which has one card."""
    position, rank = question.position, question.next_hand or question.position.player[0]
    free = position.rules.splits_free(position.rules.value(rank))
    return question._replace(position=position._replace(player=rank, free=free))


def finished_nets(payoffs: TourPayoffs, question: Question) -> Floats:
    """Return what the finished split hands net together, for each of the dealer's ends."""
    nets = np.zeros(len(dealer_ends(payoffs.rules)))
    for ranks, doubled, free in question.finished:
        nets += payoffs.ended(values_of(payoffs.rules, ranks), True, Stake(doubled, free))
    return nets


def gain_if_dealer_gets(payoffs: TourPayoffs, question: Question) -> float:
    """Return what the finished split hands gain if the seen card is left to the dealer."""
    position, card = question.position, question.next_card
    with_card = sum(chance * end_chances(each) for chance, each in _dealer_with_next(position, card))
    return float((with_card - end_chances(position)) @ finished_nets(payoffs, question))


def standing_win_chance(question: Question) -> float:
    """Return the chance that the hand wins if it stands."""
    position = known_position(question)
    gets_next = question.next_card and not question.waiting
    hands = _dealer_with_next(position, question.next_card) if gets_next else [(1.0, position)]
    payoffs = payoffs_of(position.rules)
    row = payoffs.hands.row(values_of(position.rules, position.player))
    wins = payoffs.nets(position.hands > 1, False).stood[:, row] > 0
    return sum(chance * float(end_chances(each) @ wins) for chance, each in hands)


def _dealer_takes(position: Position, rank: str) -> Position:
    unseen = tuple(count - (each == rank) for each, count in zip(RANKS, position.unseen, strict=True))
    return position._replace(dealer=position.dealer + rank, unseen=unseen)


def _dealer_with_next(position: Position, card: str) -> Iterator[tuple[float, Position]]:
    """Yield each hand that the dealer may have, with its chance. It includes `card` if it must draw."""
    rules = position.rules
    for chance, shown in _holes(position) if len(position.dealer) == 1 else [(1.0, position)]:
        draws = rules.dealer_draws(*total_of(rules, values_of(rules, shown.dealer)))
        yield chance, shown._replace(dealer=shown.dealer + card * draws)


def _holes(position: Position) -> Iterator[tuple[float, Position]]:
    rules = position.rules
    barred = blackjack_card(rules, values_of(rules, position.dealer))  # the dealer has peeked
    holes = {
        rank: n for rank, n in zip(RANKS, position.unseen, strict=True) if n and rules.value(rank) != barred
    }
    for rank, count in holes.items():
        yield count / sum(holes.values()), with_hole(position, rank)


def _finished(payoffs: TourPayoffs, position: Position, stake: Stake) -> float:
    """Return the worth of a hand that takes no more cards. It may be bust."""
    cards = values_of(position.rules, position.player)
    return float(end_chances(position) @ payoffs.ended(cards, position.hands > 1, stake))


def _played_on(payoffs: TourPayoffs, position: Position) -> float:
    if position.moves == (Move.STAND,):
        return _finished(payoffs, position, Stake(0, position.free))
    return max(solve(payoffs, position)[0].values())


def split_hand(payoffs: TourPayoffs, question: Question, card: str = "") -> float:
    """Return the worth of a split hand of one card, which is not split again. It gets `card` if known."""
    position = question.position
    rules, rank = position.rules, position.player
    if card:
        hand = question.holding(rank + card).position
        return _played_on(payoffs, hand._replace(moves=tuple(m for m in hand.moves if m is not Move.SPLIT)))

    def both(free: bool) -> float:
        spare = (AMPLE_BETS if position.spare_bets else 0) + (not rules.splits_free(rules.value(rank)))
        pair = Position(
            replace(rules, max_hands=2), rank * 2, position.dealer, position.unseen, (Move.SPLIT,)
        )
        return solve(payoffs, pair._replace(spare_bets=spare, free=free))[0][Move.SPLIT]

    if rules.splits_free(rules.value(rank)) and not position.free:
        return both(False) - both(True) / 2
    return both(position.free) / 2
