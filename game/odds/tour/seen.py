"""Move values when a trick has shown the hole card, or the next card."""

from collections.abc import Iterator
from dataclasses import replace

from game.odds.dealer import blackjack_card
from game.odds.hands import card_limit, total_of, values_of
from game.odds.payoffs import Payoffs, payoffs_of
from game.odds.position import end_chances, solve
from game.rules import Move, Position
from game.rules.cards import RANKS
from game.rules.position import AMPLE_BETS
from game.rules.tour.question import Finished, Question
from game.rules.tour.round import may_draw


def known_position(question: Question) -> Position:
    return with_hole(question.position, question.hole) if question.hole else question.position


def with_hole(position: Position, hole: str) -> Position:
    """Give the dealer this hole card, and treat it as face up."""
    return _dealer_takes(position, hole)._replace(rules=replace(position.rules, hole_card="face-up"))


def values_with_next(
    payoffs: Payoffs, position: Position, card: str, *, last_hand: bool
) -> dict[Move, float]:
    """Value each move, given that `card` comes next. It must not be among the unseen cards.

    After a stand the dealer gets it, unless a split hand waits. The caller values it for a waiting hand.
    """
    drawn = position._replace(player=position.player + card)
    values: dict[Move, float] = {}
    for move in position.moves:
        if move is Move.STAND:
            shown = _dealer_with_next(position, card) if last_hand else [(1.0, position)]
            values[move] = sum(chance * _finished(payoffs, each) for chance, each in shown)
        elif move is Move.HIT:
            values[move] = _played_on(payoffs, drawn, may_double=False)
        elif move is Move.DOUBLE:
            values[move] = _finished(payoffs, drawn, doubled=True)
        else:
            values[move] = _split_with_next(payoffs, position, card)
    return values


def gain_if_dealer_gets(payoffs: Payoffs, position: Position, card: str, finished: Finished) -> float:
    """Return what the finished split hands gain if the seen card is left to the dealer."""
    with_card = sum(chance * end_chances(each) for chance, each in _dealer_with_next(position, card))
    by_end = with_card - end_chances(position)
    nets = (payoffs.finished(values_of(position.rules, ranks), True, doubled) for ranks, doubled in finished)
    return sum(float(by_end @ net) for net in nets)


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


def _finished(payoffs: Payoffs, position: Position, *, doubled: bool = False) -> float:
    """Return the worth of a hand that takes no more cards. It may be bust."""
    cards = values_of(position.rules, position.player)
    return float(end_chances(position) @ payoffs.finished(cards, position.hands > 1, doubled))


def _played_on(payoffs: Payoffs, position: Position, *, may_double: bool) -> float:
    rules = position.rules
    total, soft = total_of(rules, values_of(rules, position.player))
    if not may_draw(total, soft) or len(position.player) >= card_limit(rules):
        return _finished(payoffs, position)
    moves = (Move.HIT, Move.STAND, *[Move.DOUBLE] * (may_double and rules.doubles(total, soft)))
    return max(solve(payoffs, position._replace(moves=moves))[0].values())


def _split_with_next(payoffs: Payoffs, position: Position, card: str) -> float:
    """The first hand gets the card, and the second is worth half of an ordinary split."""
    second = solve(payoffs, position._replace(moves=(Move.SPLIT,)))[0][Move.SPLIT] / 2
    return split_hand(payoffs, position, card, may_double=position.spare_bets > 1) + second


def split_hand(payoffs: Payoffs, position: Position, card: str = "", *, may_double: bool) -> float:
    """Return the worth of one split hand, which is not split again.

    It starts from the position's first card, and then gets `card` if that is known.
    """
    rules, pair = position.rules, position.player[0]
    if not card:
        unsplit = position._replace(
            rules=replace(rules, max_hands=2),
            player=pair * 2,
            moves=(Move.SPLIT,),
            hands=1,
            spare_bets=AMPLE_BETS if may_double else 1,
        )
        return solve(payoffs, unsplit)[0][Move.SPLIT] / 2
    hand = position._replace(player=pair + card, hands=2)
    if pair == "A" and not rules.hit_split_aces:
        return _finished(payoffs, hand)
    return _played_on(payoffs, hand, may_double=may_double and rules.double_after_split)
