"""Tells a round's events in sentences. Cards are named in words, which a screen reader can say."""

from dataclasses import dataclass, field

from game.cli.dialogue.terminal import GREEN, RED, paint
from game.rules import Card, Move, Outcome, Round, events
from game.rules.events import DEALER, Event
from game.words import _, chips, listed, ngettext
from game.words.pay_rows import effect_text, pay_name
from game.words.rule_names import combo_name, outcome_name, pushed_text, side_bet_title
from game.words.tour import rank_name


def card_name(card: Card) -> str:
    suits = {"S": _("spades"), "H": _("hearts"), "D": _("diamonds"), "C": _("clubs")}
    name = _("{rank} of {suit}").format(rank=rank_name(card.rank), suit=suits[card.suit])
    return paint(name, RED) if card.red else name


def gain(net: int) -> str:
    """Say what was won or lost in words, since a screen reader may skip a sign."""
    if net > 0:
        return paint(_("You win {chips}.").format(chips=chips(net)), GREEN)
    return paint(_("You lose {chips}.").format(chips=chips(-net)), RED) if net else _("You break even.")


@dataclass
class _Shown:
    """A hand as far as it has been told."""

    cards: list[Card] = field(default_factory=list)
    total: int = 0
    soft: bool = False

    def names(self) -> str:
        return listed(map(card_name, self.cards))

    def total_text(self) -> str:
        if not self.soft:
            return _("Total {total}.").format(total=self.total)
        aces = sum(card.rank == "A" for card in self.cards)
        return ngettext(
            "Soft total {low} or {high}, with {aces} ace.",
            "Soft total {low} or {high}, with {aces} aces.",
            aces,
        ).format(low=self.total - 10, high=self.total, aces=aces)


class Narrator:
    """Prints one round. It handles several spots, since a round begun in the window may have them."""

    def __init__(self, played: Round) -> None:
        self._round = played
        self._hands = [_Shown() for _bet in played.bets]
        self._dealer = _Shown()
        self._told = 0
        self._hole_down = False
        self._last_line = ""

    def tell(self) -> None:
        """Print whatever has happened since the last call."""
        news = self._round.events[self._told :]
        if not self._told:
            news = self._tell_deal(news)
        self._told = len(self._round.events)
        for event in news:
            self._note(event)
            if line := self._sentence(event):
                print(line)
                self._last_line = line

    def tell_turn(self) -> None:
        """Say which hand is to play, if there are several and that has not just been said."""
        asked = self._hand_text(self._round.active)
        if Move.SWITCH in self._round.legal_moves:
            one, other = (card_name(hand.cards[1]) for hand in self._hands)
            print(_("A switch trades {one} for {other}.").format(one=one, other=other))
        elif len(self._hands) > 1 and not self._last_line.endswith(asked):
            print(_("Now playing hand {number}.").format(number=self._round.active + 1), asked)

    def _tell_deal(self, news: list[Event]) -> list[Event]:
        """Print the deal hand by hand rather than card by card, and return the remaining events."""
        cards = 2 * len(self._hands) + (1 if self._round.rules.hole_card == "none" else 2)
        dealing = [
            at for at, event in enumerate(news) if isinstance(event, events.CardDealt | events.HoleDealt)
        ]
        for at in dealing[:cards]:
            self._note(news[at])
        print(self._dealer_text())
        for index in range(len(self._hands)):
            print(self._hand_text(index))
        return [event for at, event in enumerate(news) if at not in dealing[:cards]]

    def _note(self, event: Event) -> None:
        match event:
            case events.HoleDealt():
                self._hole_down = True
            case events.CardDealt(index, card, total, soft):
                hand = self._dealer if index == DEALER else self._hands[index]
                hand.cards, hand.total, hand.soft = [*hand.cards, card], total, soft
            case events.HoleShown(card, total, soft):
                self._dealer, self._hole_down = _Shown([*self._dealer.cards, card], total, soft), False
            case events.CardSwapped(index, _card, total, soft):
                self._hands[index] = _Shown(self._hands[index].cards[:-1], total, soft)
            case events.SleeveSwapped(place, card, _discarded, total, soft):
                cards = list(self._hands[0].cards)
                cards[place] = card
                self._hands[0] = _Shown(cards, total, soft)
            case events.CardsSwitched(totals, softs):
                (a, b), (c, d) = (hand.cards for hand in self._hands)
                self._hands = list(map(_Shown, ([a, d], [c, b]), totals, softs))
            case events.HandSplit(index, total, soft):
                self._hands[index : index + 1] = [
                    _Shown([card], total, soft) for card in self._hands[index].cards
                ]

    def _sentence(self, event: Event) -> str:
        match event:
            case events.CardDealt(index, card) if index == DEALER:
                return _("The dealer draws {card}.").format(card=card_name(card))
            case events.CardDealt(index, card):
                return f"{_('You draw {card}.').format(card=card_name(card))} {self._hand_text(index)}"
            case events.HoleShown(card):
                return _("The dealer turns over {card}.").format(card=card_name(card))
            case events.Insured(_index, premium):
                return _("You insure for {chips}.").format(chips=chips(premium))
            case events.Peeked(blackjack) if not blackjack:
                return _("The dealer peeks: no blackjack.")
            case events.Doubled(_index, stake, free) if free:
                return _("The house doubles the stake to {chips}, for free.").format(chips=chips(stake))
            case events.Doubled(_index, stake):
                return _("You double your bet to {chips}.").format(chips=chips(stake))
            case events.HandSplit(free=free):
                return _("You split, and the house stakes the new hand.") if free else _("You split.")
            case events.CardsSwitched():
                return " ".join([_("You switch."), *map(self._hand_text, range(len(self._hands)))])
            case events.HandEnded(_index, Outcome.WIN):
                return _("21 wins at once.")
            case events.DealerFinished(pushes=True):
                return f"{self._dealer_text()} {pushed_text()}"
            case events.DealerFinished(_total, blackjack, bust):
                remark = (
                    _("The dealer has blackjack.") if blackjack else _("The dealer busts.") if bust else ""
                )
                return f"{self._dealer_text()} {remark}".strip()
        return self._settlement(event)

    def _settlement(self, event: Event) -> str:
        match event:
            case events.RowPaid(index, _row, name, _count, adds, times):
                line = _("{hand} earns the bonus {name}: {effect}.")
                return line.format(
                    hand=self._title(index), name=pay_name(name), effect=effect_text(adds, times)
                )
            case events.HandSettled(index, outcome, 0) if not self._round.hands[index].own_stake:
                line = _("{name}: {outcome}. The stake was the house's.")
                return line.format(name=self._title(index), outcome=self._outcome(index, outcome))
            case events.HandSettled(index, outcome, net):
                return self._result(
                    self._title(index), self._outcome(index, outcome), net, outcome is Outcome.PUSH
                )
            case events.InsuranceSettled(_index, net):
                return _("Insurance: {gain}").format(gain=gain(net))
            case events.SideBetSettled(_spot, bet, combo, net):
                name = side_bet_title(bet)
                return self._result(name, combo_name(combo) if combo else outcome_name(Outcome.LOSE), net)
            case events.RoundSettled(net) if net != self._round.hands[0].net or len(self._hands) > 1:
                return _("The whole round: {gain}").format(gain=gain(net))
        return ""

    def _outcome(self, index: int, outcome: Outcome) -> str:
        return outcome_name(outcome, doubled=self._round.hands[index].doubled)

    def _result(self, name: str, outcome: str, net: int, tie: bool = False) -> str:
        words = _("Your bet comes back.") if tie else gain(net)
        return _("{name}: {outcome}. {gain}").format(name=name, outcome=outcome, gain=words)

    def _title(self, index: int) -> str:
        return _("Hand {number}").format(number=index + 1) if len(self._hands) > 1 else _("Your hand")

    def _hand_text(self, index: int) -> str:
        return _described(self._title(index), self._hands[index])

    def _dealer_text(self) -> str:
        if self._hole_down:
            return _("Dealer: {card}, and a card face down.").format(card=self._dealer.names())
        return _described(_("Dealer"), self._dealer)


def _described(name: str, hand: _Shown) -> str:
    return _("{name}: {cards}. {total}").format(name=name, cards=hand.names(), total=hand.total_text())
