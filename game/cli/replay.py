"""`replay`: plays recorded or invented rounds through the rules."""

import os
import sys
from argparse import Namespace
from collections.abc import Iterator
from decimal import Decimal
from fractions import Fraction
from typing import Any

from game.cli.inputs.json_input import read_records
from game.cli.inputs.line_rules import LineRules
from game.cli.inputs.replay_input import play_line
from game.cli.outputs.json_output import exact_json
from game.rules import InputError, Round, parse_cards
from game.rules.errors import quote
from game.rules.events import HandSaved, RowPaid, SleeveDealt, SleeveSwapped, TakeCounted
from game.rules.money import in_chips
from game.rules.reading.spelling import read_number, read_word, refuse_ambiguous
from game.rules.tour.round import TourRound
from game.words import _, explain


def run(args: Namespace) -> int:
    line_rules, status = LineRules(args), 0
    is_awaited = args.file == "-" or not os.path.isfile(args.file)  # A program may wait for each answer.
    for record in read_records(args.file):
        line: dict[str, Any] = {}
        try:
            line = record.read()
            outcome = _outcome(play_line(line, line_rules))
        except InputError as error:
            outcome = {"error": error.kind, "message": str(error)}
        result = {"id": None if isinstance(line.get("id"), list | dict) else line.get("id"), **outcome}
        fault = _fault(line.get("expect"), result)
        sys.stdout.write(exact_json(result) + "\n")
        if is_awaited or fault:
            sys.stdout.flush()
        if fault:
            print(_("line {line}: {cause}").format(line=record.line, cause=fault), file=sys.stderr)
            status = 1
    return status


def _outcome(played: Round) -> dict[str, Any]:
    assert played.result
    hands: list[dict[str, Any]] = [
        {"cards": " ".join(hand.cards), "total": hand.total, "outcome": hand.outcome} for hand in played.hands
    ]
    _add_payments(hands, played)
    return {
        "net": in_chips(played.result.net),
        "bankroll": in_chips(played.result.bankroll),
        "game_over": played.result.ending,
        "dealer": {"cards": " ".join(played.dealer.cards), "total": played.dealer.total},
        "hands": hands,
        **(_of_the_tour(played) if isinstance(played, TourRound) else {}),
    }


def _of_the_tour(played: TourRound) -> dict[str, Any]:
    card = next((event.card for event in played.events if isinstance(event, SleeveDealt)), None)
    replaced = next((event.discarded for event in played.events if isinstance(event, SleeveSwapped)), None)
    sleeve = {"card": card, "replaced": replaced} if card else None
    terms = played.terms
    return {
        "take": played.take,
        "sleeve": sleeve,
        "rule": terms.rule,
        "bank": terms.bank,
        "banks": terms.banks,
    }


def _add_payments(hands: list[dict[str, Any]], played: Round) -> None:
    """Add to each hand the rows of `pays` that it was paid, the parts of its take, and what saved it."""
    for event in played.events:
        if type(event) is RowPaid:
            hands[event.hand].setdefault("paid", []).append({"name": event.name, "count": event.count})
        elif type(event) is TakeCounted:
            part = {"name": event.source, "take": event.take} | ({"link": event.link} if event.link else {})
            hands[event.hand].setdefault("counted", []).append(part)
        elif type(event) is HandSaved:
            hands[event.hand].setdefault("saved_by", event.source)


def _fault(expect: object, result: dict[str, Any]) -> str | None:
    """Return why a line failed, by an unexpected error or an unmet expectation, or None if it passed."""
    expect = expect if isinstance(expect, dict) else {}
    if "error" in result and "error" not in expect:
        return str(result["message"])
    try:
        return next(_differences(expect, result, ""), None)
    except InputError as error:
        return explain(error)


def _differences(expected: object, actual: object, path: str) -> Iterator[str]:
    if isinstance(expected, dict) and isinstance(actual, dict):
        for key, value in expected.items():
            if key in actual:
                yield from _differences(value, actual[key], f"{path}.{key}")
            else:
                yield _("expected {key}, which the result lacks").format(key=quote(f"{path}.{key}"[1:]))
    elif isinstance(expected, list) and isinstance(actual, list) and len(expected) == len(actual):
        for index, (one, other) in enumerate(zip(expected, actual, strict=True)):
            yield from _differences(one, other, f"{path}[{index}]")
    elif not _same(expected, actual, path):
        yield _("{key} is {actual}, but {expected} was expected").format(
            key=path[1:], actual=exact_json(actual), expected=quote(expected)
        )


def _same(expected: object, actual: object, path: str) -> bool:
    """Compare an expected value with the result. It may be spelled in any way that input may."""
    if not isinstance(expected, str):
        return expected == actual and not isinstance(expected, bool)
    if isinstance(actual, int | float | Decimal):
        refuse_ambiguous(f"expect{path}", expected, InputError)
        return read_number(expected) == Fraction(str(actual))
    if path.endswith(".cards"):
        try:
            return " ".join(parse_cards(expected)) == actual
        except InputError:
            return False
    return isinstance(actual, str) and read_word(expected) == read_word(actual)
