"""Who wins, and how much."""

from collections.abc import Iterator, Sequence

from game.rules import side_bets
from game.rules.bets import Bet
from game.rules.cards import Card
from game.rules.events import SideBetSettled
from game.rules.hand import Hand, Outcome
from game.rules.money import CHIP, times
from game.rules.table import Rules

_WIN, _PUSH, _LOSE = Outcome.WIN, Outcome.PUSH, Outcome.LOSE  # looking up an enum member is slow


def settle_hand(rules: Rules, hand: Hand, dealer_total: int, dealer_blackjack: bool) -> tuple[Outcome, int]:
    """The hand's outcome and its net, insurance apart."""
    stake = hand.stake
    if hand.outcome is None:
        if dealer_blackjack:
            return _LOSE, -times(stake, rules.dealer_blackjack_takes)
        if dealer_total > 21 or hand.total > dealer_total:
            return _WIN, stake
        return (_PUSH, 0) if hand.total == dealer_total else (_LOSE, -stake)
    if hand.outcome is Outcome.BUST:
        return hand.outcome, -stake
    if hand.outcome is Outcome.BLACKJACK:
        return (_PUSH, 0) if dealer_blackjack else (hand.outcome, times(stake, rules.blackjack_pays))
    return hand.outcome, stake if hand.outcome is Outcome.CHARLIE else -stake // 2


def settle_insurance(premium: int, dealer_blackjack: bool) -> int:
    return 2 * premium if dealer_blackjack else -premium


def settle_side_bets(bets: Sequence[Bet], dealt: Sequence[Card]) -> Iterator[SideBetSettled]:
    """`dealt` is the round's cards in order, of which only the deal counts."""
    up = dealt[len(bets)]
    for spot, bet in enumerate(bets):
        cards = [dealt[spot], dealt[len(bets) + 1 + spot]]
        for name, chips, combo in (
            ("pairs", bet.pairs, side_bets.pairs(cards)),
            ("poker", bet.poker, side_bets.poker([*cards, up])),
        ):
            if chips:
                yield SideBetSettled(
                    spot, name, combo, chips * CHIP * (side_bets.PAYS[combo] if combo else -1)
                )
