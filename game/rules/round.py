"""One round, from the deal to the settlement."""

from collections.abc import Callable, Sequence
from typing import TypeVarTuple

from game.rules import legality, settlement
from game.rules.bets import Bet, check_bets
from game.rules.cards import Card
from game.rules.errors import IllegalMoveError, quote
from game.rules.events import (
    DEALER,
    CardDealt,
    CardsSwitched,
    DealerCalled,
    DealerFinished,
    Doubled,
    Event,
    HandEnded,
    HandSettled,
    HandSplit,
    HoleDealt,
    HoleShown,
    InsuranceSettled,
    Insured,
    Peeked,
    RoundSettled,
    SideBetHit,
    SideBetSettled,
)
from game.rules.hand import SWITCHING, Hand, Move, Outcome
from game.rules.legality import Refusal
from game.rules.money import CHIP
from game.rules.shoe import CardSource
from game.rules.table_rules import Rules

_Fields = TypeVarTuple("_Fields")
_INSURANCE = (Move.INSURE, Move.DECLINE)


class Round:
    """One round. It is dealt when it is made, and runs by itself up to each choice until `result` is set.

    `bankroll` is what the player had before betting, in hundredths.
    """

    result: RoundSettled | None = None
    legal_moves: tuple[Move, ...] = ()
    active = 0  # the index of the hand whose turn it is
    hole: Card | None = None  # It is kept here while face down, and joins `dealer` when it is shown.
    _sides: tuple[SideBetSettled, ...] = ()

    def __init__(self, rules: Rules, bets: Sequence[Bet], bankroll: int, shoe: CardSource) -> None:
        self.free = bankroll - check_bets(rules, bets, bankroll)  # chips that are not on the table
        self.rules = rules
        self.bets = tuple(bets)
        self.bankroll = bankroll
        self.shoe = shoe
        self.cards: list[Card] = []
        self.actions: list[Move] = []
        self.events: list[Event] = []
        self.dealer = Hand()
        self.hands: list[Hand] = []
        self._deal()

    @property
    def hand(self) -> Hand:
        return self.hands[self.active]

    @property
    def face_up(self) -> list[Card]:
        return [card for hand in (self.dealer, *self.hands) for card in hand.cards]

    @property
    def even_money(self) -> bool:
        """Tell whether insurance is on offer for a blackjack that pays 3:2, which comes to even money."""
        asked = self.legal_moves is _INSURANCE and self.hand.outcome is Outcome.BLACKJACK
        return asked and self.rules.blackjack_pays * 2 == 3 and self.rules.blackjack_ties == "push"

    @property
    def premium(self) -> int:
        return self.hand.stake // 2

    def net_of(self, spot: int) -> int:
        return sum(hand.net for hand in self.hands if hand.spot == spot)

    def free_for(self, hand: Hand) -> int:
        """Return the hundredths that are free to double or split this hand."""
        return self.free

    def left_after_blackjack(self, hand: Hand) -> int:
        """Return the bankroll after a dealer's blackjack settles every other bet. It may be negative."""
        left = self.bankroll + sum(side.net for side in self._sides)
        for index, other in enumerate(self.hands):
            left += settlement.settle_insurance(other.insurance, dealer_blackjack=True)
            if other is not hand:
                left += settlement.settle_hand(self.rules, index, other, settlement.DEALER_BLACKJACK)[1]
        return left

    def refusal(self, move: Move) -> Refusal | None:
        """Return why a move is not legal, or None if it is."""
        if self.result:
            return Refusal.ROUND_OVER
        if self.legal_moves is _INSURANCE:
            return None if move in _INSURANCE else Refusal.INSURANCE_FIRST
        if self.legal_moves is SWITCHING:
            return None if move in SWITCHING else Refusal.SWITCH_FIRST
        free = self.free_for(self.hand)
        return legality.refusal(move, self.rules, self.hand, self.hands, free, self.dealer.cards[0])

    def play(self, move: Move) -> list[Event]:
        """Make a move, and return the events that followed from it."""
        if move not in self.legal_moves:
            why = self.refusal(move) if move in tuple(Move) else "there is no such move"
            raise IllegalMoveError("cannot {move}: {why}", move=quote(str(move)), why=why)
        told = len(self.events)
        self.actions.append(move)
        self._make(move)
        return self.events[told:]

    def _make(self, move: Move) -> None:
        hand = self.hands[self.active]
        if move == Move.STAND:
            self._next_choice(self.active + 1)
        elif move == Move.HIT:
            self._give(self.active, hand)
            self._next_choice(self.active)
        elif move == Move.DOUBLE:
            self._double(hand)
        elif move == Move.SPLIT:
            self._split(hand)
        elif move == Move.SURRENDER:
            self._end(self.active, Outcome.SURRENDER)
            self._next_choice(self.active + 1)
        elif move in SWITCHING:
            self._answer_switch(move)
        else:
            self._answer_insurance(hand, move)

    def _tell(self, event: Callable[[*_Fields], Event], *fields: *_Fields) -> None:
        self.events.append(event(*fields))

    def _draw(self) -> Card:
        self.cards.append(card := self.shoe.draw())
        return card

    def _give(self, index: int, hand: Hand) -> None:
        card = self._draw()
        hand.add(card, self.rules)
        self._tell(CardDealt, index, card, hand.total, hand.soft)
        if hand.total > 21 and index != DEALER and not self._may_be_switched():
            self._end(index, Outcome.BUST)

    def _may_be_switched(self) -> bool:
        return self.rules.switch and not self.actions

    def _end(self, index: int, outcome: Outcome) -> None:
        self.hands[index].outcome = outcome
        self._tell(HandEnded, index, outcome)

    def _deal(self) -> None:
        self._deal_cards()
        for bet in self.bets:
            if bet.pairs or bet.poker:
                self._decide_side_bets()
                break
        if self.dealer.soft and self.rules.insurance:
            self._offer_insurance(0)
        else:
            self._peek()

    def _deal_cards(self) -> None:
        rules = self.rules
        for spot, bet in enumerate(self.bets):
            self.hands.append(Hand(spot, bet.main * CHIP))
            self._give(spot, self.hands[spot])
        self._give(DEALER, self.dealer)
        for hand in self.hands:
            self._give(hand.spot, hand)
            if hand.total == 21 and rules.blackjack != "none" and not self._may_be_switched():
                self._end(hand.spot, Outcome.BLACKJACK)
        if rules.hides_a_card:
            self.hole = self._draw()
            self._tell(HoleDealt)
        elif rules.hole_card == "face-up":
            self._give(DEALER, self.dealer)

    def _decide_side_bets(self) -> None:
        self._sides = tuple(settlement.settle_side_bets(self.rules, self.bets, self.cards))
        self.events += [SideBetHit(side.spot, side.bet, side.combo) for side in self._sides if side.combo]

    def _offer_insurance(self, first: int) -> None:
        for hand in self.hands[first:]:
            if hand.outcome is Outcome.BLACKJACK or self.free >= hand.stake // 2:
                self.active, self.legal_moves = hand.spot, _INSURANCE
                return
        self._peek()

    def _answer_insurance(self, hand: Hand, move: Move) -> None:
        if move == Move.INSURE:
            hand.insurance = self.premium
            staked = 0 if hand.outcome is Outcome.BLACKJACK else hand.insurance
            self.free -= staked
            self._tell(Insured, self.active, hand.insurance, staked)
        self._offer_insurance(self.active + 1)

    def _peek(self) -> None:
        blackjack = False
        if self.hole is None:
            blackjack = self._dealer_has_blackjack()
        elif self._up_card_threatens() and self.rules.peeks(up := self.rules.values[self.dealer.cards[0]]):
            blackjack = self.rules.values[self.hole] + up == 11
            self._tell(Peeked, blackjack)
        if not self.rules.switch:
            self._next_choice(len(self.hands) if blackjack else 0)
        elif blackjack:
            self._keep_cards()
            self._next_choice(len(self.hands))
        else:
            self.active, self.legal_moves = 0, SWITCHING

    def _answer_switch(self, move: Move) -> None:
        if move == Move.KEEP:
            self._keep_cards()
        else:
            one, other = self.hands
            given, taken = one.take_back(self.rules), other.take_back(self.rules)
            one.add(taken, self.rules)
            other.add(given, self.rules)
            self._tell(CardsSwitched, (one.total, other.total), (one.soft, other.soft))
        for hand in self.hands:
            if hand.total > 21:  # Under pips two cards can bust, unless a switch saves them.
                self._end(hand.spot, Outcome.BUST)
        self._next_choice(0)

    def _keep_cards(self) -> None:
        """Declare the blackjacks, which wait until it is sure that their cards are not switched."""
        for hand in self.hands:
            if hand.total == 21 and self.rules.blackjack != "none":
                self._end(hand.spot, Outcome.BLACKJACK)

    def _up_card_threatens(self) -> bool:
        return self.dealer.total >= 10 and self.rules.blackjack == "both"

    def _dealer_has_blackjack(self) -> bool:
        return self.dealer.total == 21 and len(self.dealer.cards) == 2 and self.rules.blackjack == "both"

    def _double(self, hand: Hand) -> None:
        cost = hand.double(self.rules)
        self.free -= cost
        self._tell(Doubled, self.active, hand.stake, not cost)
        self._give(self.active, hand)
        self._next_choice(self.active)

    def _split(self, hand: Hand) -> None:
        other = hand.split(self.rules)
        self.free -= other.own_stake
        self.hands.insert(self.active + 1, other)
        self._tell(HandSplit, self.active, hand.total, hand.soft, not other.own_stake)
        self._next_choice(self.active)

    def _next_choice(self, index: int) -> None:
        """Stop at the first hand from `index` on that has a choice; with none left, finish the round."""
        rules, hands = self.rules, self.hands
        while index < len(hands):
            hand = hands[index]
            if len(hand.cards) == 1:
                self._give(index, hand)
            if hand.outcome is None:
                if len(hand.cards) == rules.charlie:
                    self._end(index, Outcome.CHARLIE)
                elif rules.twenty_one_wins and hand.total == 21:
                    self._end(index, Outcome.WIN)
                elif self._may_draw(hand) and (moves := self._moves_of(hand)) != (Move.STAND,):
                    self.active, self.legal_moves = index, moves
                    return
            index += 1
        self.legal_moves = ()
        self._play_dealer()
        self._settle()

    def _may_draw(self, hand: Hand) -> bool:
        return hand.total < 21 and len(hand.cards) != self.rules.max_cards

    def _moves_of(self, hand: Hand) -> tuple[Move, ...]:
        return legality.legal_moves(self.rules, hand, self.hands, self.free_for(hand), self.dealer.cards[0])

    def _play_dealer(self) -> None:
        dealer, rules = self.dealer, self.rules
        self._tell(DealerCalled)
        if self.hole:
            dealer.add(self.hole, rules)
            self._tell(HoleShown, self.hole, dealer.total, dealer.soft)
            self.hole = None
        if None in [hand.outcome for hand in self.hands]:
            while rules.dealer_draws(dealer.total, dealer.soft):
                self._give(DEALER, dealer)
        elif len(dealer.cards) == 1 and self._up_card_threatens() and self._blackjack_matters():
            self._give(DEALER, dealer)

    def _blackjack_matters(self) -> bool:
        if self.rules.original_bets_only and settlement.bust_beyond_original_bet(self.hands, self.bets):
            return True
        may_tie = self.rules.blackjack_ties == "push"
        return any(hand.insurance or (may_tie and hand.outcome is Outcome.BLACKJACK) for hand in self.hands)

    def _settle(self) -> None:
        total, blackjack = self.dealer.total, self._dealer_has_blackjack()
        pushes = total == 22 and self.rules.dealer_22 == "push"
        self._tell(DealerFinished, total, blackjack, total > 21 and not pushes, pushes)
        net = self._settle_hands(blackjack)
        for side in self._sides:
            self.events.append(side)
            net += side.net
        net = max(net, -self.bankroll)
        self.result = RoundSettled(net, self.bankroll + net, self.rules.ending(self.bankroll + net))
        self.events.append(self.result)

    def _settle_hands(self, blackjack: bool) -> int:
        """Settle every hand and its insurance, and return their total net."""
        dealer = settlement.DEALER_BLACKJACK if blackjack else self.dealer.total
        net = 0
        for index, hand in enumerate(self.hands):
            outcome, hand.net, rows = self._settle_hand(index, hand, dealer)
            if blackjack and self.rules.original_bets_only and outcome in settlement.LOSSES:
                hand.net = -settlement.original_bet_owed(self.bets[hand.spot], hand, self.hands[:index])
            hand.outcome = outcome
            self.events += rows
            self._tell(HandSettled, index, outcome, hand.net)
            net += hand.net
            if hand.insurance:
                cover = settlement.settle_insurance(hand.insurance, blackjack)
                self._tell(InsuranceSettled, index, cover)
                net += cover
        return net

    def _settle_hand(self, index: int, hand: Hand, dealer: int) -> tuple[Outcome, int, Sequence[Event]]:
        return settlement.settle_hand(self.rules, index, hand, dealer)
