"""Plays the rules' events back onto the felt, one after another."""

from collections import deque
from collections.abc import Iterable, Sequence
from itertools import takewhile

from game.modes.seen import SeenCards
from game.rules import CHIP, Card, Outcome, Round
from game.rules import events as told
from game.rules.events import DEALER, Event
from game.rules.hand import Hand
from game.view.drawing import theme
from game.view.drawing.canvas import Point
from game.view.drawing.motion import Script
from game.view.stage import Stage
from game.view.table import layout, sleeve
from game.view.table.dealer import Mood
from game.view.table.dealer_arms import Gesture
from game.view.table.effects import Effects
from game.view.table.row import Row
from game.view.table.shown_hand import ShownHand
from game.view.table.sprites import CROSSING, FLIP, PEEK, TRAVEL, CardSprite, Flight
from game.view.table.table_dealer import TableDealer
from game.view.table.tableau import Tableau, Tag, side_bet_name
from game.words import _
from game.words.rule_names import combo_name, pushed_text

_DEAL_GAP = 0.2
_TURN_AFTER = 0.16  # a card starts to turn while it is still in the air
_BEAT = 0.35
_SWING = 90  # how far a switched card rises on its way
_ASIDE_HEIGHT = 136
_PICKED_HEIGHT, _CROWDED_PICKED_HEIGHT = 122, 86  # A picked card is smaller at a table of three.


class Playback:
    def __init__(
        self, stage: Stage, tableau: Tableau, effects: Effects, seen: SeenCards, dealer: TableDealer
    ) -> None:
        self.stage = stage
        self.tableau = tableau
        self.effects = effects
        self.pending: deque[Event] = deque()
        self._seen = seen
        self._dealer = dealer
        self._round: Round | None = None
        self._silent = False
        self._seat_xs: list[float] = []  # The x of each spot.

    def sound(self, name: str, x: float = 0) -> None:
        if not self._silent:
            self.stage.sound(name, x)

    def gesture(self, kind: Gesture, toward: Point) -> None:
        if not self._silent:
            self._dealer.figure.gesture(kind, toward)

    def lay_bets(self, played: Round, seats: Sequence[int]) -> None:
        self._round, tableau = played, self.tableau
        self._seat_xs = [layout.seat_x(seat, played.rules.spots) for seat in seats]
        for x, bet in zip(self._seat_xs, played.bets, strict=True):
            tableau.hands.append(ShownHand(x, bet.main * CHIP, bet.main * CHIP, pile=(x, layout.SPOT_Y)))
            for name, chips in (("pairs", bet.pairs), ("poker", bet.poker)):
                if chips:
                    tableau.tags[x, name] = Tag(x, side_bet_name(name), chips * CHIP)
        if any(isinstance(event, told.SleeveDealt) for event in played.events):
            tableau.sleeve = sleeve.Sleeve()
        tableau.bankroll.roll_to(played.free)
        tableau.arrange()

    def lay_out(self, played: Round, seats: Sequence[int], events: Iterable[Event]) -> None:
        """Put the bets and these events on the felt at once, with no animation or sound."""
        self.lay_bets(played, seats)
        self._silent = True
        for event in events:
            for _step in self._show(event):
                self.tableau.settle()
        self.tableau.settle()
        self._silent = False

    def catch_up(self, played: Round, seats: Sequence[int]) -> None:
        """Lay out a saved round up to the dealer's turn, and queue the rest of its events."""
        events = played.events
        seen = list(takewhile(lambda event: not isinstance(event, told.DealerCalled), events))
        self.lay_out(played, seats, seen)
        self.pending.extend(events[len(seen) :])

    def until(self, *kinds: type[Event]) -> Script:
        """Play back up to the next event of these kinds, then wait for the cards to land."""
        while self.pending and not isinstance(self.pending[0], kinds):
            yield from self._show(self.pending.popleft())
        yield lambda: not any(card.moving for card in self.tableau.cards)

    def _show(self, event: Event) -> Script:
        match event:
            case told.CardDealt():
                yield from self._deal(event)
            case told.HoleDealt():
                self._from_shoe(self.tableau.dealer)
                yield _DEAL_GAP
            case told.HoleShown(card, total, soft):
                self.gesture("peek", self.tableau.dealer.fan.cards[1])
                yield _BEAT / 2
                counted, self.tableau.hole = bool(self.tableau.hole), None
                self._turn(self.tableau.dealer, card, (total, soft), 0, counted=counted)
                yield FLIP + 0.15
            case told.SideBetHit(spot, bet, combo):
                yield lambda: not any(card.moving for card in self.tableau.cards)
                tag = self.tableau.tags[self._seat_xs[spot], bet]
                tag.name, tag.hit = combo_name(combo), True
                self.sound("chips", tag.seat_x)
                yield _BEAT
            case told.Peeked():
                yield TRAVEL - _DEAL_GAP
                self.gesture("peek", self.tableau.dealer.fan.cards[1])
                self.tableau.dealer.cards[-1].lift = PEEK
                yield PEEK
            case told.Insured(index, premium):
                x = self.tableau.hands[index].seat_x
                self.tableau.tags[x, "insurance"] = Tag(x, _("Insurance"), premium)
                yield from self._stake(premium, (x, self.tableau.tags_y))
            case told.Doubled():
                yield from self._double(event)
            case told.CardsSwitched():
                yield from self._switch(event)
            case told.HandSplit():
                yield from self._split(event)
            case told.HandEnded(index, outcome):
                yield from self._end(self.tableau.hands[index], outcome)
            case told.DealerCalled():
                for hand in self.tableau.hands:
                    hand.soft = False  # its total is final
            case told.DealerFinished():
                yield from self._finish_dealer(event)
            case told.HoleSeen() | told.NextCardSeen() | told.CardBurned() | told.CardSwapped():
                yield from self._trick(event)
            case told.SleeveDealt(card, from_shoe):
                yield from self._deal_sleeve(card) if from_shoe else self._draw_from_cuff(card)
            case told.SleeveSwapped():
                yield from self._swap_sleeve(event)
            case told.SleeveDiscarded(_card, spot):
                yield from self._discard_sleeve(spot)
            case told.RowDealt(card):
                yield from self._deal_to_row(card)
            case told.CardPicked(spot, place):
                yield from self._pick(spot, place)
            case told.RowCleared():
                self._clear_row()
            case _:
                self.show_result(event)

    def show_result(self, event: Event) -> None:
        tableau = self.tableau
        match event:
            case told.RowPaid():
                assert self._round
                tableau.hands[event.hand].bonuses.append(self._round.rules.pays[event.row])
            case told.HandSettled(index, outcome, net):
                tableau.hands[index].outcome, tableau.hands[index].net = outcome, net
            case told.HandSaved(index):
                tableau.hands[index].saved = True
            case told.InsuranceSettled(index, net):
                tableau.tags[tableau.hands[index].seat_x, "insurance"].net = net
            case told.SideBetSettled(spot, bet, _combo, net):
                tableau.tags[self._seat_xs[spot], bet].net = net

    def _from_shoe(self, hand: ShownHand) -> None:
        x, y = layout.shoe(self.stage.canvas.right)
        hand.cards.append(CardSprite((x, y + 40), hand.fan.card_height))
        self.tableau.arrange()
        self.sound("slide", x)
        self.gesture("deal", hand.fan.cards[len(hand.cards) - 1])
        self._seen.deal()

    def _turn(
        self, hand: ShownHand, card: Card, total: tuple[int, bool], after: float, *, counted: bool
    ) -> None:
        """Turn the hand's last card over. `counted` means that a trick has shown it, so it is counted."""

        def seen() -> None:
            hand.total, hand.soft = total
            if not counted:
                self._seen.turn_over(card)
            self.sound("flip", hand.fan.x)

        hand.cards[-1].turn_over(card, after, seen)

    def _deal(self, event: told.CardDealt) -> Script:
        tableau = self.tableau
        hand = tableau.dealer if event.hand == DEALER else tableau.hands[event.hand]
        opening = len(hand.cards) < 2 and tableau.active is None and not tableau.dealer_drawing
        if not opening and event.hand != DEALER:
            tableau.active = event.hand
        self._from_shoe(hand)
        counted, tableau.next_card = bool(tableau.next_card), None
        self._turn(hand, event.card, (event.total, event.soft), _TURN_AFTER, counted=counted)
        yield _DEAL_GAP if opening else _TURN_AFTER + FLIP + (0.18 if event.hand == DEALER else 0.04)

    def _deal_sleeve(self, card: Card) -> Script:
        assert self.tableau.sleeve
        x, y = layout.shoe(self.stage.canvas.right)
        sprite = self.tableau.sleeve.card = CardSprite((x, y + 40), sleeve.CARD_HEIGHT)
        sprite.move_to(layout.SLEEVE)

        def seen() -> None:
            self._seen.turn_over(card)
            self.sound("flip", layout.SLEEVE[0])

        sprite.turn_over(card, _TURN_AFTER, seen)
        self._seen.deal()
        self.sound("slide", x)
        self.gesture("deal", layout.SLEEVE)
        yield _DEAL_GAP

    def _draw_from_cuff(self, card: Card) -> Script:
        """Show a card that was up the sleeve all along. It is no card of the shoe, so it is not counted."""
        assert self.tableau.sleeve
        x, y = layout.SLEEVE
        sprite = self.tableau.sleeve.card = CardSprite((x, y + sleeve.HIDDEN_BELOW), sleeve.CARD_HEIGHT)
        sprite.move_to(layout.SLEEVE)
        sprite.turn_over(card, 0, lambda: self.sound("flip", x))
        yield _DEAL_GAP

    def _deal_to_row(self, card: Card) -> Script:
        row = self.tableau.row = self.tableau.row or Row(len(self._seat_xs))
        x, y = layout.shoe(self.stage.canvas.right)
        sprite = row.cards[len(row.cards)] = CardSprite((x, y + 40), sleeve.CARD_HEIGHT)
        self.tableau.arrange()
        sprite.turn_over(card, _TURN_AFTER, lambda: self._seen.turn_over(card))
        self._seen.deal()
        self.sound("slide", x)
        yield _DEAL_GAP

    def _pick(self, spot: int, place: int) -> Script:
        assert self.tableau.row
        cuff = sleeve.Sleeve(_PICKED_HEIGHT if len(self._seat_xs) < 3 else _CROWDED_PICKED_HEIGHT)
        cuff.card = self.tableau.row.cards.pop(place)
        cuff.card.height = cuff.card_height
        self.tableau.picked[self._seat_xs[spot]] = cuff
        self.tableau.arrange()
        self.sound("slide", cuff.home[0])
        yield TRAVEL + _BEAT / 2

    def _clear_row(self) -> None:
        assert self.tableau.row
        for sprite in self.tableau.row.cards.values():
            sprite.discard(self.tableau.tray)
            self.tableau.leaving.append(sprite)
        self.tableau.row = self.tableau.active = None

    def _discard_sleeve(self, spot: int) -> Script:
        yield lambda: not any(card.moving for card in self.tableau.cards)
        (self.tableau.sleeve or self.tableau.picked[self._seat_xs[spot]]).put_away()

    def _swap_sleeve(self, event: told.SleeveSwapped) -> Script:
        """Show the player's arm exchanging the sleeve's card for one in the hand."""
        hand, calm = self.tableau.hands[event.hand], self.effects.calm
        cuff = self.tableau.sleeve or self.tableau.picked[hand.seat_x]
        assert cuff.card
        given, taken, place = hand.cards[event.place], cuff.card, hand.fan.cards[event.place]
        self.sound("swap-blackjack" if event.total == 21 else "swap", place[0])
        if not calm:
            cuff.reach_for(place)
        yield sleeve.REACH
        hand.cards[event.place], cuff.card = taken, given
        hand.total, hand.soft, given.height = event.total, event.soft, cuff.card_height
        given.move_to(cuff.home)
        cuff.draw_back()
        if not self._silent:
            taken.jump.start()
            self._mark_swap(place, blackjack=event.total == 21)
        yield TRAVEL if calm else sleeve.REACH + 0.08
        cuff.put_away()
        if event.total == 21:
            yield 2 * _BEAT

    def _mark_swap(self, place: Point, *, blackjack: bool) -> None:
        effects, (x, y) = self.effects, place
        for side, colour in ((-1, theme.CYAN), (1, theme.MAGENTA)):
            effects.sparks((x + side * 60, y - 50), 22 if blackjack else 10, colour)
        if effects.calm:
            effects.pop(_("Swapped"), (x, y + 60), theme.CYAN)
        if blackjack:
            self._dealer.feel(Mood.SHOCKED)
            effects.thud(10)
            effects.shine((0, y), 560, 1.4, theme.MAGENTA, theme.CYAN)
            effects.announce(_("Blackjack"), _("From up the sleeve!"), theme.MAGENTA, 1.6)

    def _trick(self, event: told.HoleSeen | told.NextCardSeen | told.CardBurned | told.CardSwapped) -> Script:
        tableau = self.tableau
        match event:
            case told.HoleSeen(card):
                tableau.dealer.cards[-1].lift = PEEK / 2
                yield PEEK / 2
                tableau.hole = card
                self._seen.turn_over(card)
            case told.NextCardSeen(card):
                tableau.next_card = card
                self._seen.turn_over(card)
                self.sound("flip", layout.shoe(self.stage.canvas.right)[0])
            case told.CardBurned(card):
                yield from self._burn(card)
            case told.CardSwapped(index, _card, total, soft):
                hand = tableau.hands[index]
                hand.total, hand.soft = total, soft
                yield from self._swap_away(hand.cards.pop())
        yield _BEAT / 2

    def _burn(self, card: Card) -> Script:
        sprite = CardSprite(layout.shoe(self.stage.canvas.right), _ASIDE_HEIGHT)
        counted, self.tableau.next_card = bool(self.tableau.next_card), None
        sprite.turn_over(card, 0, lambda: None if counted else self._seen.turn_over(card))
        self._seen.deal()
        yield from self._set_aside(sprite)
        yield _BEAT
        self.tableau.aside.remove(sprite)
        self.sound("burn", sprite.place[0])
        if not self._silent:
            self.effects.pop(_("Burned"), sprite.place, theme.CORAL)
            for colour in (theme.CORAL, theme.GOLD):
                self.effects.sparks(sprite.place, 14, colour)

    def _swap_away(self, sprite: CardSprite) -> Script:
        yield from self._set_aside(sprite)
        self.tableau.aside.remove(sprite)
        sprite.discard(self.tableau.tray)
        self.tableau.leaving.append(sprite)

    def _set_aside(self, sprite: CardSprite) -> Script:
        sprite.height = _ASIDE_HEIGHT
        sprite.move_to((layout.shoe(self.stage.canvas.right)[0] + 40, layout.HANDS_Y - 20))
        self.tableau.aside.append(sprite)
        self.sound("slide", sprite.place[0])
        yield TRAVEL

    def _stake(self, amount: int, place: tuple[float, float]) -> Script:
        assert self._round
        self.tableau.bankroll.roll_to(self._round.free)
        if self.tableau.stakes_shown:
            self.tableau.flights.append(Flight(amount, layout.rack(self.stage.canvas.right).center, place))
            self.sound("chips", place[0])
            yield TRAVEL

    def _free_stake(self, hand: ShownHand) -> Script:
        """Show the dealer putting a token beside the hand."""
        place = hand.token_box(hand.tokens).center
        if self.tableau.stakes_shown:
            self.gesture("pay", place)
            self.tableau.flights.append(Flight(0, layout.DEALER_RACK, place))
            yield TRAVEL
            self.sound("coin", place[0])
            if not self._silent:
                self.effects.sparks(place, 10, theme.MINT)
        hand.tokens += 1

    def _double(self, event: told.Doubled) -> Script:
        hand = self.tableau.hands[event.hand]
        hand.doubled = True
        if event.free:
            yield from self._free_stake(hand)
        else:
            yield from self._stake(event.stake // 2, hand.spot)
            hand.stake = hand.chips = hand.stake + event.stake // 2

    def _switch(self, event: told.CardsSwitched) -> Script:
        """Carry the two second cards past each other, one over and one under."""
        left, right = hands = self.tableau.hands
        left.cards[1], right.cards[1] = right.cards[1], left.cards[1]
        for hand, swing in zip(hands, (-_SWING / 2, _SWING), strict=True):
            hand.cards[1].cross_to(hand.fan.cards[1], swing)
        self.sound("swap")
        yield CROSSING
        for hand, total, soft in zip(hands, event.totals, event.softs, strict=True):
            hand.total, hand.soft = total, soft
            if not self._silent:
                self.effects.sparks(hand.fan.cards[1], 8, theme.MAGENTA)
        self.sound("flip")
        yield _BEAT / 2

    def _finish_dealer(self, event: told.DealerFinished) -> Script:
        yield lambda: not any(card.moving for card in self.tableau.cards)
        dealer = self.tableau.dealer
        dealer.outcome = Outcome.BLACKJACK if event.blackjack else Outcome.BUST if event.bust else None
        dealer.soft = False
        if event.pushes:
            dealer.outcome = Outcome.PUSH
            if not self._silent:
                self._dealer.feel(Mood.SMUG)
                self.effects.announce(_("22 pushes"), pushed_text(), theme.CYAN, 2.2)
                yield 2 * _BEAT

    def _split(self, event: told.HandSplit) -> Script:
        hand = self.tableau.hands[event.hand]
        yield lambda: not any(card.moving for card in hand.cards)
        moved = hand.cards.pop()
        assert self._round and moved.card
        hand.total, hand.soft = event.total, event.soft
        alone, stake = Hand.of_ranks(moved.card.rank, self._round.rules), 0 if event.free else hand.stake
        other = ShownHand(hand.seat_x, stake, cards=[moved], total=alone.total, soft=alone.soft)
        other.pile = hand.pile
        self.tableau.hands.insert(event.hand + 1, other)
        self.tableau.active = event.hand
        self.tableau.arrange()
        self.sound("slide", hand.fan.x)
        yield from self._free_stake(other) if event.free else self._stake(stake, other.spot)
        other.chips = other.stake

    def _end(self, hand: ShownHand, outcome: Outcome) -> Script:
        yield lambda: all(card.face_up for card in hand.cards)
        hand.outcome = outcome
        if outcome is Outcome.BUST and not self._silent:
            self.sound("bust", hand.fan.x)
            self.effects.thud()
            yield _BEAT
        elif outcome is Outcome.WIN and not self._silent:
            self.effects.pop(_("21 wins"), (hand.fan.x, hand.fan.box.top + 10), theme.GOLD, 0.9)
            yield _BEAT
