"""A position as people type it for `odds`: cards, a total such as `soft 18`, or a pair."""

import re
from argparse import Namespace
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import combinations_with_replacement
from typing import Any, NamedTuple

from game.cli.inputs.line_rules import LineRules
from game.odds.hands import total_of, values_of
from game.odds.setup import set_up
from game.rules import InputError, Position, Rules
from game.rules.cards import RANKS, parse_named, parse_ranks
from game.rules.errors import quote
from game.rules.reading.readers import FLAG, Reader, whole
from game.rules.reading.spelling import bad_value, near, plain, printable, unknown_key

_KEYS = "player", "up", "removed", "rules", "table", "other_hand", "free_hand"
_PLURALS = "aces twos threes fours fives sixes sevens eights nines tens jacks queens kings"
_PAIRS = dict(zip(_PLURALS.split(), RANKS, strict=True)) | {"deuces": "2"}
_TOTAL = re.compile(r"(?:(?P<soft>soft|s)|(?P<hard>hard|h))?[\s_-]*(?P<total>[0-9]{1,2})")
_PAIR = re.compile(r"(?:a )?(?:pair|p)[\s_-]*(?:of[\s_-]*)?(?P<rank>10|[2-9atjqk]|[a-z]+s)(?:['’]?s)?")


class Asked(NamedTuple):
    position: Position
    described: str | None = None  # the words for the hand, if its cards were chosen and not named


def from_arguments(args: Namespace, rules: Rules) -> Asked:
    hand, up, removed = args.player, args.up or [], args.removed or []
    if not hand:  # it may follow a flag's own cards, as in `--up T A 7`
        wanted = 2 if rules.hole_card == "face-up" else 1
        own = 1 if up and len(parse_ranks(up[0])) >= wanted else wanted
        if up[own:]:
            hand, up = up[own:], up[:own]
        elif len(removed) == 2:
            hand, removed = removed[1:], removed[:1]
    if not hand or not up:
        raise InputError('give a hand and the dealer\'s card, as in: odds "T 6" --up T')
    build = partial(
        set_up,
        rules,
        dealer=parse_named(" ".join(up)),
        removed=parse_named(" ".join(removed)),
        other=parse_named(" ".join(args.other_hand or ())),
        doubles=args.doubles or 0,
        free=bool(args.free_hand),
    )
    return _position(rules, " ".join(hand), build)


def from_line(line: dict[str, Any], line_rules: LineRules) -> Asked:
    _refuse_near_misses(line)
    if not {"player", "up"} <= line.keys():
        raise InputError('a position is an object with "player" and "up"')
    keys, table = line.get("rules", {}), line.get("table")
    if not isinstance(keys, dict):
        raise InputError('"rules" must be an object')
    rules = line_rules.of(None if table is None else str(table), keys)
    hand, up, removed = (_words(key, line.get(key, [])) for key in ("player", "up", "removed"))
    build = partial(
        set_up,
        rules,
        dealer=parse_named(up),
        removed=parse_named(removed),
        other=parse_named(_words("other_hand", line.get("other_hand") or [])),
        doubles=_read(line, "doubles", whole(0, 3)),
        free=bool(_read(line, "free_hand", FLAG)),
    )
    if isinstance(line["player"], list):  # a list always holds cards, so [10] is not a total
        return Asked(build(parse_named(hand)))
    return _position(rules, hand, build)


def _read(line: dict[str, Any], key: str, reader: Reader) -> int:
    value = reader.read(line.get(key) or 0)
    if not isinstance(value, int):
        raise bad_value(key, line[key], reader.allowed, InputError)
    return value


def _refuse_near_misses(line: dict[str, Any]) -> None:
    """Refuse a key that looks like a misspelt known one, since ignoring it would change the answer."""
    lacking = [key for key in _KEYS if not line.get(key)]
    for key in line:
        if key not in _KEYS and (meant := near(re.sub("_?cards?_?", "", key), lacking, likeness=0.75)):
            raise unknown_key(key, [meant], InputError, likeness=0)


def _words(key: str, cards: object) -> str:
    listed = cards if isinstance(cards, list) else [cards]
    if not all(isinstance(card, str | int) for card in listed):
        raise InputError("{key} must be cards, not {value}", key=key, value=quote(cards))
    return " ".join(map(str, listed))


def _position(rules: Rules, hand: str, build: Callable[[Sequence[str]], Position]) -> Asked:
    """Read the hand, and let `build` make the position of its cards."""
    words, described = plain(hand), printable(hand)
    if rank := _paired_rank(words):
        return Asked(build([rank, rank]), described)
    typed = _TOTAL.fullmatch(words)
    if not typed or re.fullmatch("[2-9]{2}", words):  # 88 is too high for a total, so it is two cards
        return Asked(build(parse_named(hand)), described if typed else None)
    hands = list(_typical_hands(rules, int(typed["total"]), soft=bool(typed["soft"])))
    if not hands:
        raise InputError("no hand to play at this table is {hand}", hand=quote(described))
    for ranks in hands:
        with suppress(InputError):  # the shoe may lack these cards, or a doubled hand needs more
            return Asked(build(ranks), described)
    return Asked(build(hands[0]), described)  # raises the cause


def _paired_rank(words: str) -> str | None:
    named = pair["rank"] if (pair := _PAIR.fullmatch(words)) else words
    if named in _PAIRS:
        return _PAIRS[named]
    return parse_ranks(named)[0] if pair else None


def _typical_hands(rules: Rules, total: int, *, soft: bool) -> Iterator[Sequence[str]]:
    """Yield the hands with this total, most typical first: two cards, no pair, a ten, then like values."""

    def oddness(ranks: Sequence[str]) -> tuple[bool, bool, int]:
        values = values_of(rules, ranks)
        return len(set(values)) < len(values), "T" not in ranks, -min(values)

    order = "T98765432AJQK" if not soft else "AT98765432JQK"
    for size in 2, 3, 4:
        hands = combinations_with_replacement(order, size)
        fitting = (ranks for ranks in hands if total_of(rules, values_of(rules, ranks)) == (total, soft))
        yield from sorted(fitting, key=oddness)
