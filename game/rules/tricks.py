"""Tricks: what a player of the Tour may do at a choice, besides a move."""

from enum import StrEnum

from game.rules.cards import Card
from game.rules.errors import IllegalMoveError, Phrase, quote
from game.rules.events import CardBurned, CardSwapped, Event, HoleSeen, NextCardSeen, TrickUsed
from game.rules.hand import Move
from game.rules.round import Round


class Trick(StrEnum):
    LOOK_HOLE = "look-hole"
    LOOK_NEXT = "look-next"
    BURN = "burn"
    SWAP = "swap"
    STOPWATCH = "stopwatch"  # STOPWATCH and CHAMPAGNE change no cards.
    CHAMPAGNE = "champagne"


Action = Move | Trick
ACTIONS: dict[str, Action] = {str(action): action for kind in (Move, Trick) for action in kind}


class TrickRound(Round):
    """A round in which tricks can be used. They are recorded among its `actions`."""

    hole_seen = False
    next_card: Card | None = None  # A card that is seen has left the shoe, and is discarded if not drawn.

    @property
    def tricks(self) -> list[Trick]:
        return [action for action in self.actions if isinstance(action, Trick)]

    def act(self, action: Action) -> list[Event]:
        return self.use(action) if isinstance(action, Trick) else self.play(action)

    def trick_refusal(self, trick: Trick) -> Phrase | None:
        if Move.STAND not in self.legal_moves and Move.HIT not in self.legal_moves:
            return Phrase("A trick is used when you have a move to choose.")
        if trick is Trick.LOOK_HOLE and (self.hole is None or self.hole_seen):
            return Phrase("The dealer has no card that you have not seen.")
        if trick is Trick.LOOK_NEXT and self.next_card:
            return Phrase("You have already seen the next card.")
        return None

    def use(self, trick: Trick) -> list[Event]:
        if why := self.trick_refusal(trick):
            raise IllegalMoveError("cannot {move}: {why}", move=quote(str(trick)), why=why)
        told = len(self.events)
        self.actions.append(trick)  # type: ignore[arg-type]  # a plain `Round` has only moves
        self.events.append(TrickUsed(trick))
        if trick is Trick.LOOK_HOLE and self.hole:
            self.hole_seen = True
            self.events.append(HoleSeen(self.hole))
        elif trick is Trick.LOOK_NEXT:
            self._look_at_next()
        elif trick is Trick.BURN:
            self.events.append(CardBurned(self._draw()))
            self._look_at_next()
        elif trick is Trick.SWAP:
            self._swap()
        return self.events[told:]

    def _draw(self) -> Card:
        card, self.next_card = self.next_card, None
        return card or super()._draw()

    def _look_at_next(self) -> None:
        self.next_card = self._draw()
        self.events.append(NextCardSeen(self.next_card))

    def _swap(self) -> None:
        """Replace the hand's last card with the next one. A 21 that is made this way is not a blackjack."""
        hand = self.hand
        card = hand.take_back(self.rules)
        self.events.append(CardSwapped(self.active, card, hand.total, hand.soft))
        self._give(self.active, hand)
        self._next_choice(self.active)
