"""What a line of `replay` input asks for."""

from collections.abc import Collection
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from types import GenericAlias, UnionType
from typing import Any

from game.cli.inputs.line_rules import LineRules
from game.rules import CHIP, Bet, BetError, Card, InputError, Round, Stack, parse_cards
from game.rules.cards import RANKS
from game.rules.errors import IllegalMoveError, IncompleteError, Phrase, quote
from game.rules.reading.spelling import (
    bad_value,
    plain,
    read_number,
    read_word,
    refuse_ambiguous,
    unknown_key,
)
from game.rules.tour.round import TourRound
from game.rules.tour.terms import Terms
from game.rules.tricks import ACTIONS, Action, TrickRound
from game.rules.versus.round import DraftRound, RowPicks

_NOTES = "note", "comment", "game", "time", "verdicts"  # for the reader; `history` writes the last three
_KEYS = "id", "table", "rules", "terms", "bankroll", "bets", "cards", "draft", "actions", "expect", *_NOTES
_MAX_BANKROLL = 10**200  # chips; far more than the richest table can pay in a lifetime
_JUDGE_ONLY = "counts", "swap_count"  # These terms change no result.
_RANGES = {
    "stands_from": (0, 21),
    "refill": (0, 1000),
    "limit": (0, 10**6),
    "bank": (1, 99),
    "banks": (1, 99),
}

_OBJECT, _TEXT = (dict, Phrase("an object")), (str, Phrase("text"))
_OBJECTS = GenericAlias(list, dict), Phrase("a list of objects")
_WHOLES = list[int], Phrase("a list of whole numbers")
# Each key's type, and the words for it. The keys of `terms` and `draft` are here too.
_KINDS: dict[str, tuple[Any, Phrase]] = {
    "id": (str | int | float | Decimal, Phrase("text or a number")),
    "table": (str, Phrase("a table's name")),
    "cards": (str | list[str], Phrase('text such as "AS TD"')),
    "actions": (list[str], Phrase("a list of moves")),
    "bets": (list, Phrase("a list")),
    **dict.fromkeys(("sleeve", "shows_next", "two_hands"), (bool, Phrase("true or false"))),
    **dict.fromkeys(("rows", "saves", "counts"), _OBJECTS),
    **dict.fromkeys(("expect", "rules", "terms", "draft"), _OBJECT),
    **dict.fromkeys(("rule", "floor"), _TEXT),
    "swap_count": (str | int | float | Decimal, Phrase("a number")),
    **dict.fromkeys(("order", "picks"), _WHOLES),
}


def play_line(line: dict[str, Any], line_rules: LineRules) -> Round:
    """Play a line's round to its end. Raise `InputError` for whatever keeps it from being played."""
    _refuse_unknown(line, _KEYS)
    _field(line, "id")
    _field(line, "expect")
    table, keys = _field(line, "table"), _field(line, "rules") or {}
    bankroll, cards = _bankroll(line.get("bankroll")), _cards(line)
    actions = _field(line, "actions") or []
    terms, draft = _terms(line), _draft(line)
    amounts = [_amounts(bet) for bet in _required(line, "bets")]
    rules = line_rules.of(table, keys, new_game=bankroll is None)
    if any(amount.denominator != 1 for bet in amounts for amount in bet):
        raise BetError("Bets are whole chips.")
    bets = [Bet(*map(int, bet)) for bet in amounts]
    if terms and len(bets) > 1:
        raise BetError("A round of the Tour has one bet.")
    if draft and (terms or rules.insurance):
        raise InputError("a round with a draft has no terms and no insurance")
    deal = rules, bets, rules.bankroll * CHIP if bankroll is None else bankroll, Stack(cards)
    played: TrickRound
    if draft:
        played = _after_picks(DraftRound(*deal, draft.order), draft.picks)
    else:
        played = TourRound(*deal, terms) if terms else TrickRound(*deal)
    for action in actions:
        played.act(_action(action))
    if not played.result:
        raise IncompleteError("the actions ran out before the round ended")
    return played


def _wrong(key: str, value: object, allowed: str) -> InputError:
    return bad_value(key, value, allowed, InputError)


def _refuse_unknown(given: Collection[str], known: Collection[str]) -> None:
    for key in given:
        if key not in known:
            raise unknown_key(key, known, InputError)


def _field(line: dict[str, Any], key: str) -> Any:
    value = line.get(key)
    if value is not None:
        kind, allowed = _KINDS[key]
        if not _is_a(value, kind):
            raise _wrong(key, value, allowed)
    return value


def _is_a(value: object, kind: Any) -> bool:
    """Tell whether a JSON value is of a class, of one of several, or a list of one. True is no number."""
    if isinstance(kind, UnionType):
        return type(value) in kind.__args__ or any(_is_a(value, each) for each in kind.__args__)
    if isinstance(kind, GenericAlias):
        return type(value) is list and set(map(type, value)) <= set(kind.__args__)
    return type(value) is kind


def _required(line: dict[str, Any], key: str) -> Any:
    if line.get(key) is None:
        raise InputError("{key} is missing", key=key)
    return _field(line, key)


def _number(key: str, value: object) -> Fraction | int:
    if type(value) is int:  # Nearly every amount is one, and fractions are slow.
        return value
    refuse_ambiguous(key, value, InputError)
    number = Fraction(str(value)) if isinstance(value, float | Decimal) else read_number(value)
    if number is None:
        raise _wrong(key, value, Phrase("a number"))
    return number


def _bankroll(value: object) -> int | None:
    if value is None:
        return None
    chips = _number("bankroll", value)
    if chips > _MAX_BANKROLL:
        raise _wrong("bankroll", value, Phrase("at most 1e200 chips"))
    if chips < 0 or (chips * CHIP).denominator != 1:
        raise _wrong("bankroll", value, Phrase("0 or more chips, exact in hundredths"))
    return int(chips * CHIP)


def _amounts(bet: object) -> list[Fraction | int]:
    if not isinstance(bet, dict):
        return [_number("bets", bet)]
    _refuse_unknown(bet, Bet._fields)
    return [_number(kind, bet.get(kind, 0)) for kind in Bet._fields]


def _terms(line: dict[str, Any]) -> Terms | None:
    """Read the terms that make the line a round of the Tour. A key that is left out has its default."""
    given = _field(line, "terms")
    if given is None:
        return None
    _refuse_unknown(given, Terms._fields)
    for key in Terms._fields:
        if key in _KINDS:
            _field(given, key)
    played = {key: value for key, value in given.items() if value is not None and key not in _JUDGE_ONLY}
    played |= {key: _within(key, played[key], *limits) for key, limits in _RANGES.items() if key in played}
    return Terms.from_dict(played | {"sleeve_card": _sleeve_card(played.get("sleeve_card", ""))})


def _within(key: str, value: object, low: int, high: int) -> int:
    number = _number(key, value)
    if number.denominator != 1 or not low <= number <= high:
        raise _wrong(key, value, Phrase("a whole number from {low} to {high}", low=low, high=high))
    return int(number)


def _sleeve_card(value: object) -> str:
    rank = plain(str(value)).upper().replace("10", "T")
    if rank not in ("", *RANKS):
        raise _wrong("sleeve_card", value, Phrase("a rank, such as 7"))
    return rank


def _draft(line: dict[str, Any]) -> RowPicks | None:
    """Read the draft that makes the line a round of Versus."""
    given = _field(line, "draft")
    if given is None:
        return None
    _refuse_unknown(given, RowPicks._fields)
    return RowPicks(tuple(_required(given, "order")), tuple(_field(given, "picks") or ()))


def _after_picks(played: DraftRound, picks: tuple[int, ...]) -> DraftRound:
    for place in picks:
        played.pick(place)
    if played.pickers:
        raise IncompleteError("the picks ran out before the draft ended")
    return played


def _cards(line: dict[str, Any]) -> list[Card]:
    cards = _required(line, "cards")
    return parse_cards(cards if isinstance(cards, str) else " ".join(cards))


@lru_cache(maxsize=64)
def _action(action: str) -> Action:
    if read_word(action) not in ACTIONS:
        raise IllegalMoveError(
            "no such action: {action}; the actions are {actions}",
            action=quote(action),
            actions=", ".join(ACTIONS),
        )
    return ACTIONS[read_word(action)]
