"""A round of the Tour: it has a card up the sleeve, and counts a take beside the chips."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from math import ceil

from game.rules import settlement
from game.rules.bets import Bet
from game.rules.cards import Card
from game.rules.events import Event, HandSaved, SleeveDealt, SleeveDiscarded, SleeveSwapped, TakeCounted
from game.rules.hand import SWAPS, Hand, Move, Outcome
from game.rules.legality import Refusal
from game.rules.money import CHIP
from game.rules.shoe import CardSource
from game.rules.table_rules import Rules
from game.rules.tour.charms.after import Ended, Played
from game.rules.tour.plan import VALUES
from game.rules.tour.take import count_take
from game.rules.tour.terms import Result, Terms
from game.rules.tricks import TrickRound

_RESULTS = dict.fromkeys(settlement.WINS, Result.WIN)
_COUNTED = dict.fromkeys(range(2, 7), 1) | {1: -1, 10: -1}


def may_draw(total: int, soft: bool) -> bool:
    """Say whether a hand may draw. A soft 21 may, as a charm can make a hit worth more than standing."""
    return total < 21 or (total == 21 and soft)


def swaps_of(rules: Rules, ranks: str, sleeve: str) -> tuple[Move, ...]:
    """Return the swaps that would change a hand of two cards."""
    return tuple(
        swap for swap, rank in zip(SWAPS, ranks, strict=True) if rules.value(rank) != rules.value(sleeve)
    )


def moves_under(terms: Terms, hand: Hand, moves: tuple[Move, ...]) -> tuple[Move, ...]:
    """Leave Stand out of a hand's legal moves if the terms make it draw."""
    must_draw = hand.total < terms.stands_from and Move.HIT in moves
    return tuple(move for move in moves if move is not Move.STAND) if must_draw else moves


class TourRound(TrickRound):
    """A round with one spot. The sleeve's card is dealt last, and stays until the first move."""

    sleeve: Card | None = None
    _left_over: Card | None = None  # The card that was swapped out, or left in the sleeve.

    def __init__(
        self, rules: Rules, bets: Sequence[Bet], bankroll: int, shoe: CardSource, terms: Terms
    ) -> None:
        self.terms = terms
        super().__init__(rules, bets, bankroll, shoe)
        if terms.shows_next and self.legal_moves:
            self._look_at_next()

    @property
    def swapped(self) -> bool:
        return any(action in SWAPS for action in self.actions)

    @property
    def terms_now(self) -> Terms:
        return self.terms.given(swapped=self.swapped)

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

    @property
    def running_count(self) -> int:
        """Count the round's cards: 1 for each 2 to 6, and -1 for each ace or ten."""
        return sum(_COUNTED.get(self.rules.values[card], 0) for card in self.cards)

    @property
    def saves(self) -> int:
        return sum(isinstance(event, HandSaved) for event in self.events)

    @property
    def counted(self) -> Fraction:
        """Return the bets that the judge counts for what the finished round does to the charms' stores."""
        counts, hands = self.terms_now.counts, self.as_played().hands
        met = (
            each
            for hand in hands
            for each in counts
            if each.result is hand.result and each.row.count(hand.facts)
        )
        return sum((each.bets for each in met), self.terms.swap_count * self.swapped)

    def as_played(self) -> Played:
        """Tell the charms of the finished round's cards."""
        left_over = self._value_of(self._left_over) if self._left_over else ""
        swapped, kept = (left_over, "") if self.swapped else ("", left_over)
        return Played(
            tuple(map(self._ended, self.hands)), swapped, kept, self._value_of(self.dealer.cards[-1])
        )

    def _ended(self, hand: Hand) -> Ended:
        assert hand.outcome
        compared = Outcome.WIN if hand.outcome in (Outcome.LOSE, Outcome.PUSH) else hand.outcome
        facts = settlement.as_win(self.rules, hand, compared, self.dealer.total)
        return Ended(
            _RESULTS.get(hand.outcome) or Result(hand.outcome), facts, self._value_of(hand.cards[-1])
        )

    def _value_of(self, card: Card) -> str:
        return VALUES[self.rules.values[card] - 1]

    def refusal(self, move: Move) -> Refusal | None:
        if move is Move.STAND and Move.HIT in self.legal_moves and move not in self.legal_moves:
            return Refusal.TOO_LOW
        if move in SWAPS and self.sleeve:
            return None if move in self.legal_moves else Refusal.SAME_VALUE
        return super().refusal(move)

    def _deal_cards(self) -> None:
        super()._deal_cards()
        self.terms = self.terms.against(self.rules.values[self.dealer.cards[0]], self.rules)
        if self.terms.sleeve:
            self.sleeve = Card(self.terms.sleeve_card + "H") if self.terms.sleeve_card else self._draw()
            self.events.append(SleeveDealt(self.sleeve, from_shoe=not self.terms.sleeve_card))

    def _may_draw(self, hand: Hand) -> bool:
        return may_draw(hand.total, hand.soft)

    def _moves_of(self, hand: Hand) -> tuple[Move, ...]:
        swaps = swaps_of(self.rules, hand.ranks, self.sleeve.rank) if self.sleeve else ()
        return moves_under(self.terms, hand, super()._moves_of(hand)) + swaps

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
        self._left_over = discarded
        hand.hold(cards, self.rules)
        self.events.append(SleeveSwapped(place, cards[place], discarded, hand.total, hand.soft))
        self._next_choice(self.active)

    def _next_choice(self, index: int) -> None:
        """Move on, first ending the hand as a blackjack if a swap or a trick has made one."""
        first = self.hands[0]
        if first.total == 21 and len(first.cards) == 2 and not (first.from_split or first.outcome):
            self._end(0, Outcome.BLACKJACK)
        if index == 0 and self._makes_two_hands(first):
            self._split(first)
        else:
            super()._next_choice(index)

    def _makes_two_hands(self, hand: Hand) -> bool:
        as_dealt = not (self.actions or hand.from_split or hand.outcome)
        affordable = self.free >= hand.stake or hand.splits_free(self.rules)
        return self.terms.two_hands and as_dealt and affordable and self.rules.max_hands > 1

    def _discard_sleeve(self) -> None:
        if self.sleeve:
            self.events.append(SleeveDiscarded(self.sleeve))
            self._left_over, self.sleeve = self.sleeve, None

    def _play_dealer(self) -> None:
        self._discard_sleeve()
        super()._play_dealer()

    def _settle_hand(self, index: int, hand: Hand, dealer: int) -> tuple[Outcome, int, Sequence[Event]]:
        """Settle a hand and count its take. The net is rounded up, so that chips are always whole."""
        outcome, net, _rows = super()._settle_hand(index, hand, dealer)
        if outcome is Outcome.LOSE and dealer != settlement.DEALER_BLACKJACK:
            facts = settlement.as_win(self.rules, hand, Outcome.WIN, dealer)
            if save := next((row for row in self.terms_now.saves if row.count(facts)), None):
                return Outcome.PUSH, 0, [HandSaved(index, save.name)]
        parts = count_take(self.rules, self.terms_now, index, hand, dealer)
        return outcome, ceil(net / CHIP) * CHIP, parts
