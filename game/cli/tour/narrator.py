"""Tells the events that only a round of the Tour has."""

from game.cli.dialogue.narrator import Narrator, card_name
from game.modes.tour import load_plan
from game.rules import events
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
            case events.SleeveDealt(card):
                return _("Up your sleeve: {card}.").format(card=card_name(card))
            case events.SleeveSwapped(_place, _card, discarded):
                return f"{_('You give up {card}.').format(card=card_name(discarded))} {self._hand_text(0)}"
            case events.TakeCounted() if event.source != WIN:
                line = _("{name}: {effect}, for a take of {take}.")
                name = source_name(load_plan(), event.source)
                return line.format(name=name, effect=part_text(event), take=number(event.take))
        return super()._sentence(event)
