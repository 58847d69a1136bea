"""A round of the Tour: it has a card up the sleeve, and counts a take beside the chips."""

from collections import Counter
from collections.abc import Sequence
from math import ceil

from game.rules.bets import Bet
from game.rules.cards import Card
from game.rules.events import Event, SleeveDealt, SleeveDiscarded, SleeveSwapped, TakeCounted
from game.rules.hand import SWAPS, Hand, Move, Outcome
from game.rules.legality import Refusal
from game.rules.money import CHIP
from game.rules.shoe import CardSource
from game.rules.table_rules import Rules
from game.rules.tour.take import count_take
from game.rules.tour.terms import Terms
from game.rules.tricks import TrickRound


def may_draw(total: int, soft: bool) -> bool:
    """Say whether a hand may draw. A soft 21 may, as a charm can make a hit worth more than standing."""
    return total < 21 or (total == 21 and soft)


def swaps_of(rules: Rules, ranks: str, sleeve: str) -> tuple[Move, ...]:
    """Return the swaps that would change a hand of two cards."""
    return tuple(
        swap for swap, rank in zip(SWAPS, ranks, strict=True) if rules.value(rank) != rules.value(sleeve)
    )


class TourRound(TrickRound):
    """A round with one spot. The sleeve's card is dealt last, and stays until the first move."""

    sleeve: Card | None = None

    def __init__(
        self, rules: Rules, bets: Sequence[Bet], bankroll: int, shoe: CardSource, terms: Terms
    ) -> None:
        self.terms = terms
        super().__init__(rules, bets, bankroll, shoe)

    @property
    def swapped(self) -> bool:
        return any(action in SWAPS for action in self.actions)

    @property
    def terms_now(self) -> Terms:
        return self.terms.after_swap() if self.swapped else self.terms

    @property
    def takes(self) -> Counter[str]:
        """Count what each source added to the finished round's take, in whole chips."""
        added: Counter[str] = Counter()
        so_far: Counter[int] = Counter()
        for part in self.events:
            if isinstance(part, TakeCounted):
                added[part.source] += part.take - so_far[part.hand]
                so_far[part.hand] = part.take
        return added

    @property
    def take(self) -> int:
        """Return the finished round's take, in whole chips, before the multiplier."""
        return self.takes.total()

    @property
    def lost(self) -> int:
        """Return what the losing hands cost, in whole chips."""
        return sum(-hand.net for hand in self.hands if hand.net < 0) // CHIP

    def refusal(self, move: Move) -> Refusal | None:
        if move in SWAPS and self.sleeve:
            return None if move in self.legal_moves else Refusal.SAME_VALUE
        return super().refusal(move)

    def _deal_cards(self) -> None:
        super()._deal_cards()
        if self.terms.sleeve:
            self.sleeve = self._draw()
            self.events.append(SleeveDealt(self.sleeve))

    def _may_draw(self, hand: Hand) -> bool:
        return may_draw(hand.total, hand.soft)

    def _moves_of(self, hand: Hand) -> tuple[Move, ...]:
        swaps = swaps_of(self.rules, hand.ranks, self.sleeve.rank) if self.sleeve else ()
        return super()._moves_of(hand) + swaps

    def _make(self, move: Move) -> None:
        if move in SWAPS:
            self._swap_sleeve(SWAPS.index(move))
        else:
            self._discard_sleeve()
            super()._make(move)

    def _swap_sleeve(self, place: int) -> None:
        assert self.sleeve
        hand, cards = self.hand, list(self.hand.cards)
        discarded, cards[place], self.sleeve = cards[place], self.sleeve, None
        hand.hold(cards, self.rules)
        self.events.append(SleeveSwapped(place, cards[place], discarded, hand.total, hand.soft))
        self._next_choice(self.active)

    def _next_choice(self, index: int) -> None:
        """Move on, first ending the hand as a blackjack if a swap or a trick has made one."""
        first = self.hands[0]
        if first.total == 21 and len(first.cards) == 2 and not (first.from_split or first.outcome):
            self._end(0, Outcome.BLACKJACK)
        super()._next_choice(index)

    def _discard_sleeve(self) -> None:
        if self.sleeve:
            self.events.append(SleeveDiscarded(self.sleeve))
            self.sleeve = None

    def _play_dealer(self) -> None:
        self._discard_sleeve()
        super()._play_dealer()

    def _settle_hand(self, index: int, hand: Hand, dealer: int) -> tuple[Outcome, int, Sequence[Event]]:
        """Settle a hand and count its take. The net is rounded up, so that chips are always whole."""
        outcome, net, _rows = super()._settle_hand(index, hand, dealer)
        parts = count_take(self.rules, self.terms_now, index, hand, dealer)
        return outcome, ceil(net / CHIP) * CHIP, parts
