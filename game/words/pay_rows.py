"""Words a row of `pays`. A row's name is the user's text, so it is never used as a format string."""

from collections.abc import Iterable
from fractions import Fraction

from game.rules.money import spell_ratio
from game.rules.pays import DEALER_BUST, NO_LIMIT, Pay, Span
from game.words import N_, _, listed, number

_MOST_PLACES = 4
_HUGE = 10**9  # From here up, a factor is written with an exponent. A row with `each` can reach it.
_SUITS = {"S": N_("all spades"), "H": N_("all hearts"), "D": N_("all diamonds"), "C": N_("all clubs")}
_BUILT_IN_NAMES = (
    *(N_("Five-card 21"), N_("Six-card 21"), N_("Seven-card 21")),
    *(N_("Suited 6-7-8"), N_("6-7-8 in spades"), N_("Suited 7-7-7"), N_("7-7-7 in spades")),
)


def pay_name(name: str) -> str:
    """Return a row's name. Only those of the built-in tables are translated."""
    return _(name) if name in _BUILT_IN_NAMES else name


def suit_text(suit: str) -> str:
    return _(_SUITS[suit])


def pay_text(pay: Pay) -> str:
    """Say when a row applies and what it does, without its name."""
    if conditions := _conditions(pay):
        return _("On a win ({conditions}): {effect}").format(
            conditions=listed(conditions), effect=_effect(pay)
        )
    return _("On every win: {effect}").format(effect=_effect(pay))


def bonus_names(paid: Iterable[Pay]) -> str:
    """Name the rows that paid a hand. Of the suited rows for the same cards, only the last is named."""
    by_cards = {pay.holds if pay.holds and (pay.suited or pay.suit) else pay: pay for pay in paid}
    return listed(pay_name(pay.name) for pay in by_cards.values())


def effect_text(adds: Fraction, times: Fraction) -> str:
    if times == 1:
        text = _("{adds} × the bet extra")
    else:
        text = _("{adds} × the bet extra, then winnings × {times}") if adds else _("winnings × {times}")
    return text.format(adds=factor_text(adds), times=factor_text(times))


def factor_text(factor: Fraction) -> str:
    """Format a factor as a short decimal if that is exact, or else as a fraction or a rounded number."""
    if factor >= _HUGE:
        return f"{float(factor):.0e}".replace("+", "")
    for places in range(_MOST_PLACES + 1):
        if (factor * 10**places).denominator == 1:
            return number(float(factor), places)
    return spell_ratio(factor).replace(":", "/") if factor.denominator < 100 else f"{float(factor):.4g}"


def span_text(span: Span) -> str:
    if span.high == NO_LIMIT:
        return _("{number} or more").format(number=span.low)
    return str(span.low) if span.low == span.high else f"{span.low}–{span.high}"


def value_names(values: Iterable[int]) -> list[str]:
    return [{1: "A", 10: "10–K"}.get(value, str(value)) for value in values]


def _effect(pay: Pay) -> str:
    effect = effect_text(pay.adds, pay.times)
    if not pay.each:
        return effect
    return _("{effect} for each {cards}").format(effect=effect, cards=_any_of(pay.each))


def _any_of(values: Iterable[int]) -> str:
    *others, last = value_names(values)
    return _("{others} or {last}").format(others=listed(others), last=last) if others else last


def _conditions(pay: Pay) -> list[str]:
    parts = []
    if pay.total:
        parts.append(_("total {total}").format(total=span_text(pay.total)))
    if pay.cards and pay.cards.high == NO_LIMIT:
        parts.append(_("{number} or more cards").format(number=pay.cards.low))
    elif pay.cards:
        parts.append(_("{number} cards").format(number=span_text(pay.cards)))
    if pay.holds:
        parts.append(_("holding {cards}").format(cards=" + ".join(value_names(pay.holds))))
    if pay.lacks:
        parts.append(_("without {cards}").format(cards=_any_of(pay.lacks)))
    if pay.suit:
        parts.append(suit_text(pay.suit))
    for wanted, yes, no in (
        (None if pay.suit else pay.suited, _("all of one suit"), _("of mixed suits")),
        (pay.soft, _("a soft hand"), _("a hard hand")),
        (pay.doubled, _("doubled"), _("not doubled")),
        (pay.split, _("after a split"), _("not after a split")),
        (pay.blackjack, _("a blackjack"), _("not a blackjack")),
    ):
        if wanted is not None:
            parts.append(yes if wanted else no)
    if pay.dealer and pay.dealer.low == DEALER_BUST:
        parts.append(_("the dealer busts"))
    elif pay.dealer:
        parts.append(_("the dealer ends on {total}").format(total=span_text(pay.dealer)))
    return parts
