"""The editor's fields: those that the table keys declare, a rank's count, and the parts of a bonus."""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from game.rules.cards import SUITS
from game.rules.declaration import Tab
from game.rules.errors import Phrase
from game.rules.money import spell_ratio
from game.rules.pays import DEALER_BUST, NO_LIMIT, Span
from game.rules.reading.shoe_key import MAX_OF_A_RANK
from game.rules.table_rules import KEYS
from game.screens import entry
from game.screens.entry import Keypad
from game.words import N_, _, explain, listed, number
from game.words.pay_rows import factor_text, span_text, suit_text, value_names
from game.words.rule_names import share_text

_FEW = 8  # A key with more values than this also gets a keypad.
_BY_TYPE: dict[type, tuple[Callable[[Any], str], Keypad]] = {
    str: (str, entry.LETTERS),
    int: (number, entry.WHOLE),
    float: (share_text, entry.DECIMAL),
    Fraction: (spell_ratio, entry.DECIMAL),
}


class Field(NamedTuple):
    key: str
    label: str
    about: str
    show: Callable[[Any], str]
    values: Sequence[Any] = ()
    keypad: Keypad | None = None  # for typing a value that is not in `values`

    def stepped(self, value: Any, step: int) -> Any:
        """Return the next or previous value. It wraps round, unless the field has a keypad."""
        if not self.keypad:
            return self.values[(self.values.index(value) + step) % len(self.values)]
        if step > 0:
            return next((other for other in self.values if _order(other) > _order(value)), value)
        return next((other for other in reversed(self.values) if _order(other) < _order(value)), value)


def _order(value: Any) -> Any:
    """Return the value's sort key. None, which means no condition, sorts first."""
    return Span(0, 0) if value is None else value


def _of_key(name: str, label: str, about: str) -> Field:
    """Make a table key's field. The type of its values says how they are shown and typed."""
    reader, (spell, keypad) = KEYS[name].reader, _BY_TYPE.get(type(KEYS[name].default), _BY_TYPE[str])

    def show(value: Any) -> str:
        word = reader.names.get(value)
        return explain(word) if isinstance(word, Phrase) else _(word) if word else spell(value)

    return Field(name, label, about, show, reader.steps, None if 0 < len(reader.steps) <= _FEW else keypad)


def on_tab(tab: Tab) -> list[Field]:
    places = {name: key.field.place for name, key in KEYS.items() if key.field and key.field.tab == tab}
    return [BY_KEY[name] for name in sorted(places, key=places.__getitem__)]


def _fractions(text: str) -> list[Fraction]:
    return [Fraction(word) for word in text.split()]


BY_KEY = {name: _of_key(name, key.field.label, key.field.about) for name, key in KEYS.items() if key.field}
RANK = Field(
    "shoe",
    N_("Cards"),
    N_("How many cards of this rank the whole shoe holds, from 0 to 64."),
    str,
    range(MAX_OF_A_RANK + 1),
    entry.WHOLE,
)


def _span(key: str, label: str, about: str, spans: Iterable[Span], keypad: Keypad) -> Field:
    def show(span: Span | None) -> str:
        return _("Any") if span is None else _("Bust") if span.low == DEALER_BUST else span_text(span)

    return Field(key, label, about, show, [None, *sorted(spans)], keypad)


def _cards(key: str, label: str, about: str) -> Field:
    return Field(key, label, about, lambda values: listed(value_names(values)) or "–", keypad=entry.CARDS)


def _whether(key: str, label: str, about: str) -> Field:
    return Field(key, label, about, _yes_or_no, (None, True, False))


def _yes_or_no(wanted: bool | None) -> str:
    return _("Any") if wanted is None else _("Yes") if wanted else _("No")


def _suit(suit: str) -> str:
    return suit_text(suit) if suit else _("Any")


ROW = (
    Field("name", N_("Name"), N_("Shown on a hand that wins this bonus."), str, keypad=entry.LETTERS),
    Field(
        "adds",
        N_("Extra bets won"),
        N_("Added to the win. 0.5 makes an even-money win pay 3 to 2."),
        lambda adds: "+" + factor_text(adds),
        _fractions("0 1/4 1/2 1 3/2 2 3 4 5 10 20 25 50 100 1000"),
        entry.DECIMAL,
    ),
    Field(
        "times",
        N_("Win multiplied by"),
        N_("Multiplies the whole win, with all that is added to it."),
        lambda times: "×" + factor_text(times),
        _fractions("1/4 1/2 1 5/4 3/2 2 3 4 5 10 20 25 50 100 1000"),
        entry.DECIMAL,
    ),
    _span(
        "total",
        N_("Final total"),
        N_("A total such as 21, a range such as 12-16, or 17+. Empty is any."),
        (Span(total, total) for total in range(4, 22)),
        entry.RANGE,
    ),
    _span(
        "cards",
        N_("Number of cards"),
        N_("A number such as 3, a range such as 3-4, or 5+. Empty is any."),
        (Span(low, high) for low in range(2, 11) for high in (low, NO_LIMIT)),
        entry.RANGE,
    ),
    _cards("holds", N_("Holds all of"), N_("The hand has at least these cards. 10 is any that counts ten.")),
    _cards("lacks", N_("Holds none of"), N_("The hand has none of these cards. 10 is any that counts ten.")),
    _cards("each", N_("Once for each"), N_("It pays once for each such card. 10 is any that counts ten.")),
    _whether("soft", N_("Soft hand"), N_("Whether the hand ends with an ace that counts 11.")),
    _whether("doubled", N_("Doubled"), N_("Whether the hand was doubled.")),
    _whether("split", N_("From a split"), N_("Whether the hand comes from a split.")),
    _whether("blackjack", N_("Blackjack"), N_("Whether the hand is a blackjack.")),
    _whether("suited", N_("All of one suit"), N_("Whether all of the hand's cards are of one suit.")),
    Field("suit", N_("Suit"), N_("All of the hand's cards are of this suit."), _suit, ("", *SUITS)),
    _span(
        "dealer",
        N_("Dealer ends on"),
        N_("A total or a range within 17 to 21, or a bust. Empty is any."),
        (Span(total, total) for total in range(17, DEALER_BUST + 1)),
        entry.DEALER,
    ),
)
