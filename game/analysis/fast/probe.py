"""Asks the real `Round` what becomes of one hand, so that the fast simulator needs no rules of its own."""

from collections.abc import Sequence
from copy import copy
from typing import NamedTuple

from game.rules import CHIP, Bet, Card, Move, Round, Rules, Stack
from game.rules.hand import Hand

PROBE_BET = 10**50  # A bet so large that its nets show every rate exactly enough for any real bet.


class Held(NamedTuple):
    """A hand, and whether the round waits for a move on it."""

    hand: Hand
    asked: bool


def copied(hand: Hand) -> Hand:
    other = copy(hand)
    other.cards = list(hand.cards)
    return other


class Probe(Round):
    """A round that is set up around one hand, and stops before the dealer plays."""

    def __init__(self, rules: Rules) -> None:
        self.rules, self.bets = rules, (Bet(PROBE_BET),) * rules.least_bets
        self._sit([], Hand(), ())

    def _sit(self, hands: list[Hand], dealer: Hand, cards: Sequence[Card]) -> None:
        self.hands, self.dealer, self.shoe = hands, dealer, Stack(cards)
        self.cards, self.events, self.waiting = [], [], hands[:0]
        self.free, self.active, self.hole = 1000 * PROBE_BET * CHIP, 0, None

    def _tell(self, event: object, *fields: object) -> None:
        pass

    def _next_choice(self, index: int) -> None:
        """Set aside the new hand of a split, since it is probed by itself."""
        self.hands, self.waiting = self.hands[:1], self.hands[1:]
        super()._next_choice(index)

    def _play_dealer(self) -> None:
        pass

    def _settle(self) -> None:
        pass

    def _held(self) -> Held:
        return Held(self.hands[0], bool(self.legal_moves))

    def dealt(self, first: Card, second: Card, up: Card, *, switched: bool = False) -> Held:
        """Deal a hand. Where hands may switch, both are dealt alike, so that it keeps these two cards."""
        cards = [first, first, up, second, second] if self.rules.switch else [first, up, second]
        self._sit([], Hand(), [*cards, up])
        self.actions = []
        self._deal_cards()
        self.actions = [Move.SWITCH if switched else Move.KEEP]
        if self.rules.switch:
            self._answer_switch(self.actions[0])
        else:
            self._next_choice(0)
        return self._held()

    def after(self, hand: Hand, dealer: Hand, move: Move, card: Card) -> tuple[Held, Hand | None, bool]:
        """Make a move. Return the hand, the new hand of a split, and whether the card was drawn."""
        self._sit([copied(hand)], dealer, [card])
        if len(hand.cards) == 1:  # The new hand of a split takes its second card unasked.
            self._next_choice(0)
        else:
            self._make(move)
        return self._held(), next(iter(self.waiting), None), bool(self.cards)

    def ask(self, hand: Hand, dealer: Hand, hands: int) -> tuple[Move, ...]:
        """Stand at a choice for one of a spot's `hands`, where a bot can be asked. Return its legal moves."""
        self._sit([hand] * hands, dealer, ())
        self.legal_moves = self._moves_of(hand)
        return self.legal_moves

    def is_blackjack(self, dealer: Hand) -> bool:
        self.dealer = dealer
        return self._dealer_has_blackjack()

    def threatens(self, dealer: Hand) -> bool:
        self.dealer = dealer
        return self._up_card_threatens()

    def waits_for_blackjack(self, hand: Hand) -> bool:
        """Tell whether the dealer must draw a second card for a hand that has ended."""
        self.hands = [hand]
        return self._blackjack_matters()

    def net(self, hand: Hand, dealer: Hand) -> int:
        """Settle a spot's only hand."""
        self._sit([copy(hand)], dealer, ())
        return self._settle_hands(self._dealer_has_blackjack())
