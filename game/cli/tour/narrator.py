"""Tells the events that only a round of the Tour has."""

from game.cli.dialogue.narrator import Narrator, card_name
from game.modes.tour import load_plan
from game.rules import Move, events
from game.rules.tour.round import TourRound
from game.rules.tour.terms import WIN
from game.rules.tricks import Trick
from game.words import _, number
from game.words.tour import part_text, source_name


class TourNarrator(Narrator):
    def _sentence(self, event: events.Event) -> str:
        match event:
            case events.TrickUsed(trick):
                return _("You use a trick: {name}.").format(name=_(load_plan().tricks[Trick(trick)].name))
            case events.HoleSeen(card):
                return _("The dealer's hidden card is {card}.").format(card=card_name(card))
            case events.NextCardSeen(card):
                return _("The next card is {card}.").format(card=card_name(card))
            case events.CardBurned(card):
                return _("You burn {card}.").format(card=card_name(card))
            case events.CardSwapped(_index, card):
                return _("You give up {card}.").format(card=card_name(card))
            case events.SleeveDealt(card) if self._is_dealt_as_two:
                return _("Up your sleeve, for the first hand: {card}.").format(card=card_name(card))
            case events.HandSplit() if self._is_dealt_as_two and len(self._hands) == 2:
                return _("Your two cards start a hand each.")
            case events.HandSaved(index, source):
                line = _("{hand} would lose, but is saved by: {name}.")
                return line.format(hand=self._title(index), name=source_name(load_plan(), source))
            case events.SleeveDealt(card):
                return _("Up your sleeve: {card}.").format(card=card_name(card))
            case events.SleeveSwapped(_place, _card, discarded):
                return f"{_('You give up {card}.').format(card=card_name(discarded))} {self._hand_text(0)}"
            case events.TakeCounted() if event.source != WIN:
                line = _("{name}: {effect}, for a take of {take}.")
                return line.format(name=_part_name(event), effect=part_text(event), take=number(event.take))
            case events.TakeCounted() if self._count_parts(event.hand) > 1:
                line = _("{hand} wins a plain take of {take}.")
                return line.format(hand=self._title(event.hand), take=number(event.take))
        return super()._sentence(event)

    @property
    def _is_dealt_as_two(self) -> bool:
        """Say whether the first two cards were split by the guest's rule, and not by a move."""
        played = self._round
        assert isinstance(played, TourRound)
        return len(played.hands) > 1 + played.actions.count(Move.SPLIT)

    def _count_parts(self, hand: int) -> int:
        return sum(isinstance(each, events.TakeCounted) and each.hand == hand for each in self._round.events)


def _part_name(part: events.TakeCounted) -> str:
    """Name a part's source, with the source that it copies or follows."""
    plan = load_plan()
    name, charm = source_name(plan, part.source), plan.charms.get(part.source)
    if not (part.link and charm):
        return name
    if charm.follows:
        text = _("{name}, following {other}")
    elif any(trigger.eats for trigger in charm.on):
        text = _("{name}, having eaten {other}")
    else:
        text = _("{name}, copying {other}")
    return text.format(name=name, other=source_name(plan, part.link))
