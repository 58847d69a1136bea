"""Move values when the hole card has been shown, or the next card."""

from dataclasses import replace

import numpy as np

from game.odds.hands import Floats, values_of
from game.odds.payoffs import Stake, dealer_ends
from game.odds.tour.payoffs import TourPayoffs, judge_payoffs
from game.odds.tour.shoe import ShoeOdds, odds_of, split_hands
from game.rules import Move, Position
from game.rules.cards import RANKS
from game.rules.tour.question import Question
from game.rules.tour.terms import Terms


def with_hole_shown(question: Question) -> Question:
    """Give the dealer the hole card that was seen, and treat it as face up."""
    position, hole = question.position, question.hole
    if not hole:
        return question
    unseen = tuple(count - (each == hole) for each, count in zip(RANKS, position.unseen, strict=True))
    rules = replace(position.rules, hole_card="face-up")
    shown = position._replace(rules=rules, dealer=position.dealer + hole, unseen=unseen)
    return question._replace(position=shown, hole="")


def own_values(odds: ShoeOdds, payoffs: TourPayoffs, question: Question) -> dict[Move, float]:
    """Value each move but the swaps for the hand alone. A next card that is seen is not among the unseen.

    After a stand the dealer gets that card, unless a split hand waits. The caller values it for that hand.
    """
    position, card = question.position, question.next_card
    if not card:
        return odds.values(payoffs, position)
    stake, values = Stake(0, position.free), dict[Move, float]()
    cards, split = values_of(position.rules, position.player + card), position.hands > 1
    for move in position.moves:
        if move is Move.STAND:
            values[move] = float(_ends_after_stand(odds, question) @ payoffs.ended(cards[:-1], split, stake))
        elif move is Move.HIT:
            values[move] = _with_card(odds, payoffs, question)
        elif move is Move.DOUBLE:
            doubled = stake.doubled(question.hand.doubles_free(position.rules))
            values[move] = float(odds.ends @ payoffs.ended(cards, split, doubled))
        elif move is Move.SPLIT:
            first, second = split_hands(position)
            values[move] = split_hand(odds, payoffs, question, first) + float(
                odds.split_hand(payoffs, second)
            )
        else:
            values[move] = payoffs.surrendered
    return values


def split_hand(odds: ShoeOdds, payoffs: TourPayoffs, question: Question, hand: Position) -> float:
    """Return the worth of a split hand of one card, which gets the question's next card if that is seen."""
    if question.next_card:
        return _with_card(odds, payoffs, question._replace(position=hand))
    return float(odds.split_hand(payoffs, hand))


def _with_card(odds: ShoeOdds, payoffs: TourPayoffs, question: Question) -> float:
    """Return the hand's worth once it has taken the seen card. It is not split again."""
    position = question.holding(question.position.player + question.next_card).position
    moves = tuple(move for move in position.moves if move is not Move.SPLIT)
    return max(odds.values(payoffs, position._replace(moves=moves)).values())


def waiting_hand(question: Question) -> Position:
    """Return the next split hand, which has one card."""
    position, rank = question.position, question.next_hand or question.position.player[0]
    return position._replace(player=rank, free=position.rules.splits_free(position.rules.value(rank)))


def finished_nets(payoffs: TourPayoffs, question: Question) -> Floats:
    """Return what the finished split hands net together, for each of the dealer's ends."""
    nets = np.zeros(len(dealer_ends(payoffs.rules)))
    for ranks, doubled, free in question.finished:
        nets += payoffs.ended(values_of(payoffs.rules, ranks), True, Stake(doubled, free))
    return nets


def gain_of_leaving_card(odds: ShoeOdds, payoffs: TourPayoffs, question: Question) -> float:
    """Return what the other split hands gain if a stand leaves the seen card to the next or the dealer."""
    if question.waiting:
        hand = waiting_hand(question)
        return split_hand(odds, payoffs, question, hand) - float(odds.split_hand(payoffs, hand))
    return float((odds.ends_with_next(question.next_card) - odds.ends) @ finished_nets(payoffs, question))


def standing_win_chance(question: Question) -> float:
    """Return the chance that the hand wins if it stands."""
    question = with_hole_shown(question)
    position = question.position
    cards = values_of(position.rules, position.player)
    wins = judge_payoffs(position.rules, Terms()).ended(cards, position.hands > 1, Stake()) > 0
    return float(_ends_after_stand(odds_of(position), question) @ wins)


def _ends_after_stand(odds: ShoeOdds, question: Question) -> Floats:
    gets_next = question.next_card and not question.waiting
    return odds.ends_with_next(question.next_card) if gets_next else odds.ends
