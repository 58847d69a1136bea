"""Numbers every state that a player's hand or the dealer's can be in, with what each card makes of it."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import Any, Generic, TypeVar

import numpy as np
from numpy.typing import NDArray

from game.analysis.fast.likeness import Likeness
from game.analysis.fast.probe import Held, Probe, copied
from game.odds import Chart
from game.rules import CHIP, Bet, Card, Move, Round, Rules, Stack
from game.rules.cards import DECK
from game.rules.hand import Hand
from game.worker import raise_if_stopping

T = TypeVar("T")
Ints = NDArray[np.integer[Any]]
Flags = NDArray[np.bool_]
MOVES = (Move.STAND, Move.HIT, Move.DOUBLE, Move.SPLIT, Move.SURRENDER, Move.DECLINE, Move.INSURE)
PLAYS = 5  # The first five of MOVES are made on a hand.
_MOST_STATES = 12_000


class NotTabulatedError(Exception):
    """The table is beyond the fast simulator, so the real `Round` must play it."""


class Numbered(Generic[T]):
    """Numbers things in the order met. Those with one key share a number, and the first stands for all."""

    def __init__(self, key: Callable[[T], Hashable]) -> None:
        self.examples: list[T] = []
        self._key = key
        self._numbers: dict[Hashable, int] = {}

    def number(self, thing: T) -> int:
        number = self._numbers.setdefault(self._key(thing), len(self.examples))
        if number == len(self.examples):
            self.examples.append(thing)
            if number > _MOST_STATES:
                raise NotTabulatedError
        return number


def _kinds(key: Callable[[Card], Hashable]) -> tuple[list[Card], Ints]:
    """Return a card of each kind that the key tells apart, and the kind of each card of DECK."""
    kinds = Numbered(key)
    numbers = [kinds.number(card) for card in DECK]
    return kinds.examples, np.array(numbers)


class HandStates:
    """The states of a player's hand. A card is its place in DECK, and a move its place in MOVES."""

    def __init__(self, rules: Rules, chart: Chart | None) -> None:
        self._cards, kinds = _kinds(lambda card: (rules.values[card], rules.suits_matter and card.suit))
        self._probe, self._states = Probe(rules), Numbered(Likeness(rules, chart).key)
        self._dealer = Hand.of_ranks("6", rules)  # Every move that a table has is allowed against a six.
        self._draws = [False] * PLAYS
        dealt = [self._deal(switched=switched) for switched in (False, True)[: rules.least_bets]]
        rows = [self._follow(state) for state in self._states.examples]  # The list grows as it is walked.
        self.examples = self._states.examples
        # By whether the hand is switched, its first card and its second.
        self.dealt: Ints = np.array(dealt)[:, kinds][:, :, kinds].ravel()
        # By the state, the move and the card. The new hand of a split gets its second card by a hit.
        self.after = np.array([after for after, _split in rows], np.int16)[:, :, kinds].ravel()
        self.split_off: Ints = np.array([split for _after, split in rows])
        self.draws: Flags = np.array(self._draws)
        self.asked: Flags = np.array([held.asked for held in self.examples])

    def __getstate__(self) -> dict[str, object]:
        """Send only the arrays to another process."""
        return {name: value for name, value in vars(self).items() if isinstance(value, np.ndarray)}

    def _deal(self, *, switched: bool) -> list[list[int]]:
        deal = partial(self._probe.dealt, up=self._dealer.cards[0], switched=switched)
        return [[self._states.number(deal(one, two)) for two in self._cards] for one in self._cards]

    def _follow(self, held: Held) -> tuple[list[list[int]], int]:
        """Return the states that each move and card lead to, and the state of the hand that a split makes."""
        raise_if_stopping()
        after, split_off, hand = [[0] * len(self._cards)] * PLAYS, 0, held.hand
        legal = self._probe.ask(hand, self._dealer, 1) if held.asked else (Move.HIT,) * (len(hand.cards) == 1)
        for move in legal:
            row = after[MOVES.index(move)] = []
            while len(row) < len(self._cards):
                state, other, drew = self._probe.after(hand, self._dealer, move, self._cards[len(row)])
                row += [self._states.number(state)] * (1 if drew else len(self._cards))
                split_off = self._states.number(Held(other, False)) if other else split_off
                self._draws[MOVES.index(move)] = drew
        return after, split_off


class DealerStates:
    """The states of the dealer's hand, and how the deal goes for each up card and second card."""

    def __init__(self, rules: Rules) -> None:
        cards, kinds = _kinds(rules.values.__getitem__)
        states: Numbered[Hand] = Numbered(lambda hand: (hand.total, hand.soft, min(len(hand.cards), 3)))
        shown: Numbered[Hand] = Numbered(lambda hand: (hand.total, hand.soft))

        def with_card(hand: Hand, card: Card) -> Hand:
            longer = copied(hand)
            longer.add(card, rules)
            return longer

        def opening(up: Card, second: Card) -> tuple[int, ...]:
            played = _dealt_round(rules, up, second)
            dealer = with_card(played.dealer, played.hole) if played.hole else played.dealer
            seen = with_card(Hand(), up) if rules.hides_a_card else played.dealer
            insurance = Move.DECLINE in played.actions
            return states.number(dealer), shown.number(seen), insurance, played.result is not None

        openings = np.array([[opening(up, second) for second in cards] for up in cards])
        opened, columns, offers, ends = openings[kinds][:, kinds].reshape(-1, 4).T
        self.opened: Ints = opened.copy()  # the state, with any hole card
        self.columns: Ints = columns.copy()  # what the player sees, as a place in `shown`
        self.offers_insurance: Flags = offers > 0
        self.plays_on: Flags = ends == 0  # There is no blackjack that ends the round at once.
        after = [
            [states.number(with_card(hand, card) if _draws(rules, hand) else hand) for card in cards]
            for hand in states.examples  # The list grows as it is walked.
        ]
        self.examples, self.shown, probe = states.examples, shown.examples, Probe(rules)
        self.after: Ints = np.array(after)[:, kinds].ravel()
        self.draws: Flags = np.array([_draws(rules, hand) for hand in self.examples])
        self.blackjack: Flags = np.array([probe.is_blackjack(hand) for hand in self.examples])
        self.may_make_blackjack: Flags = np.array(
            [len(hand.cards) == 1 and probe.threatens(hand) for hand in self.examples]
        )


def _draws(rules: Rules, dealer: Hand) -> bool:
    return rules.dealer_draws(dealer.total, dealer.soft)


def _dealt_round(rules: Rules, up: Card, second: Card) -> Round:
    """Deal a real round up to its first move, for a hand of a two and a three that declines insurance."""
    hands = rules.least_bets
    cards = [*[Card("2S")] * hands, up, *[Card("3S")] * hands, second]
    played = Round(rules, [Bet(rules.min_bet)] * hands, 100 * CHIP * rules.min_bet, Stack(cards))
    while Move.DECLINE in played.legal_moves:
        played.play(Move.DECLINE)
    return played
