"""Tells which hands are played and paid alike, whatever cards follow, so that they can share a state."""

from collections.abc import Hashable

from game.analysis.fast.probe import Held
from game.odds.chart import Chart, parse
from game.rules import Outcome, Rules
from game.rules.cards import common_suit
from game.rules.hand import Hand
from game.rules.pays import NO_LIMIT, Pay


class Likeness:
    def __init__(self, rules: Rules, chart: Chart | None) -> None:
        sections = chart.sections.values() if chart else ()
        notes = [parse(code).size for rows in sections for codes in rows.values() for code in codes]
        spans = [bound for pay in rules.pays if pay.cards for bound in pay.cards if bound != NO_LIMIT]
        self._rules, self._most_cards = rules, 1 + max(2, rules.charlie, rules.max_cards, *spans, *notes)

    def key(self, held: Held) -> Hashable:
        rules, hand = self._rules, held.hand
        if hand.outcome in (Outcome.BUST, Outcome.SURRENDER):
            return _without_cards(hand, total=0, soft=False)
        values = [rules.values[card] for card in hand.cards]
        pair = values[0] if len(values) <= 2 and values[0] == values[-1] else 0
        suits: Hashable = None
        if rules.suits_matter and len(values) <= 2:
            suits = tuple(card.suit for card in hand.cards) if pair else common_suit(hand.cards)
        size, split_ace = min(len(values), self._most_cards), hand.from_split and values[0] == 1
        towards_pays = tuple(_towards(pay, hand, values) for pay in rules.pays)
        return _without_cards(hand), held.asked, size, pair, suits, split_ace, towards_pays


def _without_cards(hand: Hand, **changed: object) -> Hashable:
    return frozenset((vars(hand) | {"cards": None} | changed).items())


def _towards(pay: Pay, hand: Hand, values: list[int]) -> Hashable:
    """Return what a row asks of the hand's cards, or None if no further cards can make it apply."""
    missing = list(pay.holds)
    for value in values if missing else ():
        if value in missing:
            missing.remove(value)
    is_spoilt = (hand.doubled and pay.doubled is False) or any(value in values for value in pay.lacks)
    if is_spoilt or sum(values) + sum(missing) > 21:
        return None
    suit = common_suit(hand.cards) if pay.suit or pay.suited is not None else ""
    return tuple(missing), sum(map(values.count, pay.each)), suit
