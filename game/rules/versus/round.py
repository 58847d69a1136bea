"""A round of Versus: the players draft their sleeve cards from a row, and each pays from their own purse."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from game.rules.bets import Bet
from game.rules.cards import Card
from game.rules.errors import IllegalMoveError
from game.rules.events import CardPicked, Event, RowCleared, RowDealt, SleeveDiscarded, SleeveSwapped
from game.rules.hand import SWAPS, Hand, Move, Outcome
from game.rules.legality import Refusal
from game.rules.shoe import CardSource
from game.rules.table_rules import Rules
from game.rules.tour.round import swaps_of
from game.rules.tricks import TrickRound


class RowPicks(NamedTuple):
    """A round's draft as data. Spots and places in the row count from 0 on the left."""

    order: tuple[int, ...]  # the spots, from the first to pick
    picks: tuple[int, ...] = ()  # the place that each has taken so far

    def as_dict(self) -> dict[str, list[int]]:
        return {"order": list(self.order), "picks": list(self.picks)}

    @classmethod
    def from_dict(cls, saved: dict[str, list[int]]) -> Self:
        return cls(tuple(saved["order"]), tuple(saved["picks"]))


class DraftRound(TrickRound):
    """A round that deals a row of cards after the peek, from which each spot in `order` picks a sleeve card.

    There are no legal moves while there is a `picker`. With an empty `order` there is no row.
    """

    def __init__(
        self, rules: Rules, bets: Sequence[Bet], bankroll: int, shoe: CardSource, order: Sequence[int]
    ) -> None:
        if order and sorted(order) != list(range(len(bets))):
            raise IllegalMoveError("the draft's order must name each spot once, counting from 0")
        self.order = tuple(order)
        self.row: list[Card] = []
        self.picks: list[int] = []
        self.sleeves: dict[int, Card] = {}  # by spot, until its first move
        self.starts: list[str] = []  # the ranks that each spot was dealt
        super().__init__(rules, bets, bankroll, shoe)

    @property
    def draft(self) -> RowPicks | None:
        return RowPicks(self.order, tuple(self.picks)) if self.order else None

    @property
    def pickers(self) -> tuple[int, ...]:
        """Return the spots that are still to pick, in their order."""
        return self.order[len(self.picks) :] if self.row else ()

    @property
    def picker(self) -> int | None:
        return next(iter(self.pickers), None)

    @property
    def on_offer(self) -> list[int]:
        """Return the places of the cards that can be picked now."""
        return [place for place in range(len(self.row)) if self.pickers and place not in self.picks]

    @property
    def sleeve(self) -> Card | None:
        """Return the sleeve card of the hand whose turn it is."""
        return self.sleeves.get(self.hand.spot)

    def pick(self, place: int) -> list[Event]:
        """Put the row's card at `place` up the picker's sleeve, and return the events that followed."""
        if self.picker is None or place not in self.on_offer:
            raise IllegalMoveError("the row has no card to pick at place {place}", place=place)
        told, spot = len(self.events), self.picker
        self.picks.append(place)
        self.sleeves[spot] = self.row[place]
        self.events.append(CardPicked(spot, place, self.row[place]))
        if self.picker is None:
            self.events.append(RowCleared())
        self._next_choice(0)
        return self.events[told:]

    def refusal(self, move: Move) -> Refusal | None:
        if self.pickers:
            return Refusal.PICK_FIRST
        if move in SWAPS and self.sleeve:
            return None if move in self.legal_moves else Refusal.SAME_VALUE
        return super().refusal(move)

    def _deal_cards(self) -> None:
        super()._deal_cards()
        self.starts = [hand.ranks for hand in self.hands]

    def _next_choice(self, index: int) -> None:
        """Hold the draft before the first move. A dealer's blackjack skips every hand, and the draft too."""
        if self.order and not self.row and index == 0:
            for _card in range(len(self.order) + 1):
                self.row.append(self._draw())
                self.events.append(RowDealt(self.row[-1]))
        if self.picker is not None:
            self.active, self.legal_moves = self.picker, ()
            return
        for hand in self.hands:
            if hand.outcome:
                self._discard_sleeve(hand.spot)
        super()._next_choice(index)

    def _moves_of(self, hand: Hand) -> tuple[Move, ...]:
        sleeve = self.sleeves.get(hand.spot)
        return super()._moves_of(hand) + (swaps_of(self.rules, hand.ranks, sleeve.rank) if sleeve else ())

    def _make(self, move: Move) -> None:
        if move in SWAPS:
            self._swap_sleeve(SWAPS.index(move))
        else:
            self._discard_sleeve(self.hand.spot)
            super()._make(move)

    def _swap_sleeve(self, place: int) -> None:
        hand, cards = self.hand, list(self.hand.cards)
        discarded, cards[place] = cards[place], self.sleeves.pop(hand.spot)
        hand.hold(cards, self.rules)
        self.events.append(SleeveSwapped(place, cards[place], discarded, hand.total, hand.soft, self.active))
        if hand.total == 21:
            self._end(self.active, Outcome.BLACKJACK)
        self._next_choice(self.active)

    def _discard_sleeve(self, spot: int) -> None:
        if card := self.sleeves.pop(spot, None):
            self.events.append(SleeveDiscarded(card, spot))


class MatchRound(DraftRound):
    """A round in which each spot has its own purse. `bankroll` is their sum, so it replays without them.

    That holds while the table has no insurance, which a `DraftRound` would offer to a spot that cannot pay.
    """

    def __init__(
        self, rules: Rules, bets: Sequence[Bet], purses: Sequence[int], shoe: CardSource, order: Sequence[int]
    ) -> None:
        self.purses = tuple(purses)  # by spot, before the bets
        self.movers: list[int] = []  # the spot that made each move
        super().__init__(rules, bets, sum(purses), shoe, order)

    def free_for(self, hand: Hand) -> int:
        return self.purses[hand.spot] - sum(own.stake for own in self.hands if own.spot == hand.spot)

    def play(self, move: Move) -> list[Event]:
        spot = self.hand.spot
        events = super().play(move)
        self.movers.append(spot)
        return events
