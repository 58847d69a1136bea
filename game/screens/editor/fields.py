"""Every key that the editor sets: its words, the values that left and right step through, and its keypad."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from game.rules.keys import MAX_CHIPS
from game.rules.money import spell_ratio
from game.rules.pays import DEALER_BUST, NO_LIMIT, Span
from game.rules.shoe_key import MAX_OF_A_RANK
from game.screens import entry
from game.screens.entry import Keypad
from game.words import N_, _, listed, number, percent
from game.words.pay_rows import factor_text, span_text, value_names


class Field(NamedTuple):
    key: str
    label: str
    about: str
    show: Callable[[Any], str]
    values: Sequence[Any] = ()
    keypad: Keypad | None = None  # for values that are not among them

    def stepped(self, value: Any, step: int) -> Any:
        """A few choices go round. A scale stops at its ends, and goes on from a value that was typed."""
        if not self.keypad:
            return self.values[(self.values.index(value) + step) % len(self.values)]
        if step > 0:
            return next((other for other in self.values if _order(other) > _order(value)), value)
        return next((other for other in reversed(self.values) if _order(other) < _order(value)), value)


def _order(value: Any) -> Any:
    """Where a value lies on its scale. No condition comes before any."""
    return Span(0, 0) if value is None else value


def _choice(key: str, label: str, about: str, names: Mapping[Any, str]) -> Field:
    return Field(key, label, about, lambda value: _(names[value]), list(names))


def _flag(key: str, label: str, about: str) -> Field:
    return _choice(key, label, about, {False: N_("Off"), True: N_("On")})


def _off_or_number(value: int) -> str:
    return number(value) if value else _("Off")


def _round_numbers(most: int) -> list[int]:
    found = {times * 10**power // 10 for power in range(1, 14) for times in (10, 20, 25, 50)}
    return sorted(each for each in found | {3, 15, 30, 75, 300} if each <= most)


def _chips(key: str, label: str, about: str) -> Field:
    return Field(key, label, about, number, _round_numbers(MAX_CHIPS), entry.WHOLE)


def _fractions(text: str) -> list[Fraction]:
    return [Fraction(word) for word in text.split()]


def _ratio(key: str, label: str, about: str) -> Field:
    return Field(key, label, about, spell_ratio, _fractions("1 6/5 5/4 7/5 3/2 2 3 4 5 10"), entry.DECIMAL)


TABLE = (
    Field("name", N_("Name"), N_("What the table is called."), str, keypad=entry.LETTERS),
    Field("spots", N_("Betting spots"), N_("How many hands you may bet on at once."), str, range(1, 4)),
    _chips("min_bet", N_("Lowest bet"), N_("The least that you may bet on a spot.")),
    _chips("max_bet", N_("Highest bet"), N_("The most that you may bet on a spot.")),
    _chips("bankroll", N_("Chips at the start"), N_("For a new game. A game under way keeps its chips.")),
    Field(
        "goal",
        N_("Goal"),
        N_("Reaching this many chips wins the game. 0 is no goal."),
        _off_or_number,
        [0, *_round_numbers(1000 * MAX_CHIPS)],
        entry.WHOLE,
    ),
    _flag("side_bets", N_("Side bets"), N_("Perfect Pairs and 21+3. They need whole decks.")),
)
SHOE = (
    Field("decks", N_("Decks"), N_("Fewer decks favour the player."), str, range(1, 9)),
    _choice(
        "shuffle",
        N_("Shuffle"),
        N_("When the used cards go back into the shoe."),
        {"cut-card": N_("At the cut card"), "every-round": N_("Every round"), "every-card": N_("Every card")},
    ),
    Field(
        "penetration",
        N_("Cut card"),
        N_("How much of the shoe is dealt before the cut card, from 25% to 90%."),
        lambda share: percent(share, 0 if round(share * 100, 6).is_integer() else 1),
        [share / 100 for share in range(25, 91, 5)],
        entry.DECIMAL,
    ),
    _choice(
        "card_values",
        N_("Card values"),
        N_("With pips an ace counts 1, a jack 11, a queen 12 and a king 13, and there is no blackjack."),
        {"standard": N_("Standard"), "pips": N_("Pips")},
    ),
)
RANK = Field(
    "shoe",
    N_("Cards"),
    N_("How many cards of this rank the whole shoe holds, from 0 to 64."),
    str,
    range(MAX_OF_A_RANK + 1),
    entry.WHOLE,
)
DEALER = (
    _choice(
        "hole_card",
        N_("Second card"),
        N_("Face down, the dealer peeks for blackjack. With none, it is drawn after you have played."),
        {"face-down": N_("Face down"), "face-up": N_("Face up"), "none": N_("No hole card")},
    ),
    Field(
        "dealer_stands_on",
        N_("Stands on"),
        N_("The total on which the dealer stops drawing, from 16 to 18."),
        str,
        range(16, 19),
    ),
    _choice(
        "dealer_hits_soft_17",
        N_("On soft 17"),
        N_("A soft 17 counts an ace as 11. Hitting it favours the house."),
        {False: N_("Stand"), True: N_("Hit")},
    ),
    _choice(
        "ties",
        N_("Ties"),
        N_("Who wins equal totals. Blackjack against blackjack is always a push."),
        {"push": N_("Push"), "dealer": N_("Dealer wins"), "player": N_("You win")},
    ),
    _ratio(
        "dealer_blackjack_takes",
        N_("Blackjack takes"),
        N_("What you lose to a dealer's blackjack, from 1:1 to 10:1."),
    ),
    _flag(
        "original_bets_only",
        N_("Original bets only"),
        N_("A dealer's blackjack takes only your first bet, not doubles and splits. Needs no hole card."),
    ),
    _flag("insurance", N_("Insurance"), N_("Against an ace, a side bet that the dealer has blackjack.")),
)
MOVES = (
    _choice(
        "double_on",
        N_("Double"),
        N_("On which first two cards you may double. The totals are hard ones."),
        {"any": N_("Any two cards"), "9-11": N_("9 to 11"), "10-11": N_("10 or 11"), "none": N_("Off")},
    ),
    _flag("double_after_split", N_("Double after a split"), N_("Whether a split hand may be doubled.")),
    Field(
        "max_hands",
        N_("Split up to"),
        N_("How many hands one spot may be split into."),
        lambda hands: _("{number} hands").format(number=hands) if hands > 1 else _("Off"),
        range(1, 5),
    ),
    _flag("resplit_aces", N_("Resplit aces"), N_("Whether a split ace that draws an ace may split again.")),
    _flag("hit_split_aces", N_("Hit split aces"), N_("Without this, split aces get one card each.")),
    _flag("surrender", N_("Late surrender"), N_("Give up half the bet once the dealer has no blackjack.")),
    _choice(
        "early_surrender",
        N_("Early surrender"),
        N_("Give up half the bet, whatever the dealer then draws. Needs no hole card."),
        {"none": N_("Off"), "not-ace": N_("Not against an ace"), "any": N_("On")},
    ),
    Field(
        "max_cards",
        N_("Most cards"),
        N_("A hand stands once it has this many cards, from 5 to 21. 0 is no limit."),
        _off_or_number,
        [0, *range(5, 22)],
        entry.WHOLE,
    ),
)
PAYOUTS = (
    _choice(
        "blackjack",
        N_("Blackjack for"),
        N_("Whose two-card 21 is a blackjack, which beats any other 21."),
        {"both": N_("Both"), "player": N_("You alone"), "none": N_("Nobody")},
    ),
    _ratio("blackjack_pays", N_("Blackjack pays"), N_("What your blackjack wins, from 1:1 to 10:1.")),
    Field(
        "charlie",
        N_("Charlie"),
        N_("A hand that reaches this many cards without busting wins at once."),
        lambda cards: _("{number} cards").format(number=cards) if cards else _("Off"),
        [0, *range(5, 9)],
    ),
    _choice(
        "side_bet_pays",
        N_("Side bets pay"),
        N_("Pairs are rarer in fewer decks. Paying by the decks keeps the house edges near 5%."),
        {"by-decks": N_("By the decks"), "six-deck": N_("As in six decks")},
    ),
)
BY_KEY = {field.key: field for group in (TABLE, SHOE, DEALER, MOVES, PAYOUTS) for field in group}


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
    _span(
        "dealer",
        N_("Dealer ends on"),
        N_("A total or a range within 17 to 21, or a bust. Empty is any."),
        (Span(total, total) for total in range(17, DEALER_BUST + 1)),
        entry.DEALER,
    ),
)
