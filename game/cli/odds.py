"""`odds`: what each legal move is worth, in one position or a file of them."""

import json
import sys
import time
from argparse import Namespace
from typing import Any

from rich.console import Console
from rich.table import Table
from rich.text import Text

from game.cli.lines import read_lines, read_object
from game.cli.options import chosen_table, data_dir, overrides
from game.odds import advise, dealer_odds, move_values
from game.odds.setup import set_up
from game.rules import InputError, Move, Position, Rules, make_rules
from game.rules.cards import parse_ranks
from game.rules.errors import quote
from game.rules.position import Advice
from game.tables.catalogue import named_table
from game.words import _, explain, number, percent
from game.words.advice import why
from game.words.rule_names import move_name


def run(args: Namespace) -> int:
    rules = chosen_table(args)[1]
    if args.file is not None:
        if (args.player, args.up, args.removed) != (None, None, None):
            raise InputError("--file does not go with a hand, --up or --removed")
        return _solve_file(args, rules)
    if args.player is None or args.up is None:
        raise InputError('give a hand and the dealer\'s card, as in: odds "T 6" --up T')
    position = set_up(rules, *(parse_ranks(cards or "") for cards in (args.player, args.up, args.removed)))
    advice, dealer, insurance = advise(position), dealer_odds(position), _insurance(position)
    if args.json:
        figures = {"ev": advice.values, "best": advice.best, "chart": advice.book}
        print(
            json.dumps(
                figures | {"bust_chance": advice.bust_chance, "dealer": dealer, "insurance": insurance}
            )
        )
    else:
        _show(position, advice, dealer, insurance)
    return 0


def _insurance(position: Position) -> float | None:
    """What it was worth before the peek, where it was offered."""
    if not (position.rules.insurance and position.dealer == "A" and len(position.player) == 2):
        return None
    return move_values(position._replace(moves=(Move.INSURE, Move.DECLINE)))[Move.INSURE]


def _show(position: Position, advice: Advice, dealer: dict[str, float], insurance: float | None) -> None:
    console = Console(markup=False, highlight=False, emoji=False)
    heading = _("{hand} against {dealer} at {table}").format(
        hand=" ".join(position.player), dealer=" ".join(position.dealer), table=position.rules.name
    )
    moves = Table(_("Move"), box=None)
    moves.add_column(_("Value per bet"), justify="right")
    moves.add_column()
    for move, value in sorted(advice.values.items(), key=lambda item: -item[1]):
        notes = [
            note for note, marked in ((_("best"), advice.best), (_("chart"), advice.book)) if marked is move
        ]
        style = "bold green" if move is advice.best else ""
        moves.add_row(move_name(move), number(value, 4, signed=True), ", ".join(notes), style=style)
    names = {"blackjack": _("Blackjack"), "bust": _("Bust")}
    possible = {names.get(end, end): percent(chance, 1) for end, chance in dealer.items() if chance}
    ends = Table(_("Dealer"), *possible, box=None)
    ends.add_row("", *possible.values())
    console.print(Text(heading, "bold"), "", moves, "", ends, "", why(position, advice), sep="\n")
    if Move.HIT in advice.values:
        console.print(
            _("Chance that the next card busts you: {chance}").format(chance=percent(advice.bust_chance, 1))
        )
    if insurance is not None:
        console.print(
            _("Value of insurance per bet: {value}").format(value=number(insurance, 4, signed=True))
        )


def _solve_file(args: Namespace, table: Rules) -> int:
    """A line that cannot be solved is answered with its cause, and the next is still solved."""
    status = 0
    for count, line in read_lines(args.file):
        try:
            answer = _solve(_read_position(line, args, table))
        except InputError as error:
            answer, status = {"error": error.kind, "message": str(error)}, 2
            print(
                "midnight21:",
                _("line {number}: {cause}").format(number=count, cause=explain(error)),
                file=sys.stderr,
            )
        print(json.dumps(answer), flush=True)
    return status


def _solve(position: Position) -> dict[str, Any]:
    started = time.perf_counter()
    values = move_values(position)
    elapsed = time.perf_counter() - started
    return {"ev": values, "best": max(values, key=values.__getitem__), "ms": round(1000 * elapsed, 3)}


def _read_position(line: str | None, args: Namespace, table: Rules) -> Position:
    asked = read_object(line)
    if not {"player", "up"} <= asked.keys():
        raise InputError('a position is an object with "player" and "up"')
    keys = asked.get("rules", {})
    if not isinstance(keys, dict):
        raise InputError('"rules" must be an object')
    if asked.get("table") is not None:
        named = named_table(str(asked["table"]), data_dir(args))[1]
        table = make_rules(overrides(args), named, new_game=False)
    rules = make_rules(keys, table, new_game=False)
    return set_up(rules, *(_ranks(key, asked.get(key, [])) for key in ("player", "up", "removed")))


def _ranks(key: str, cards: object) -> list[str]:
    listed = cards if isinstance(cards, list) else [cards]
    if not all(isinstance(card, str | int) for card in listed):
        raise InputError("{key} must be cards, not {value}", key=key, value=quote(cards))
    return parse_ranks(" ".join(map(str, listed)))
