"""`odds`: what each legal move is worth, in one position or a file of them."""

import json
import sys
import time
from argparse import Namespace
from typing import Any

from rich.console import Console
from rich.table import Table
from rich.text import Text

from game.cli.inputs import positions
from game.cli.inputs.json_input import read_records
from game.cli.inputs.line_rules import LineRules
from game.cli.inputs.system import chosen_count
from game.cli.options import chosen_table, refuse_with, refuse_without
from game.odds import advise, dealer_odds, move_values
from game.odds.skew import at_true_count
from game.rules import InputError, Move, Position
from game.rules.advice import Advice
from game.rules.counting import Count
from game.words import _, explain, number, percent
from game.words.advice import why
from game.words.counting import count_text
from game.words.rule_names import move_name, rules_text


def run(args: Namespace) -> int:
    refuse_without(args, "true-count", "count")
    count = chosen_count(args)
    if args.file is not None:
        if args.player or args.up or args.removed:
            raise InputError("--file does not go with a hand, --up or --removed")
        refuse_with(args, "file", "other-hand", "doubles", "free-hand")
        return _solve_file(args, count)
    position, described = _counted(positions.from_arguments(args, chosen_table(args)[1]), count, args)
    advice, dealer, insurance = advise(position), dealer_odds(position), _insurance(position)
    if args.json:
        figures = {"ev": advice.values, "best": advice.best, "chart": advice.book}
        chances = {"bust_chance": advice.bust_chance, "dealer": dealer, "insurance": insurance}
        counted = {} if args.true_count is None else {"true_count": args.true_count}
        asked = {"player": list(position.player), "rules": position.rules.as_dict()}
        print(json.dumps(figures | chances | asked | counted))
        return 0
    if described:
        print(_("Taking {words} as {cards}.").format(words=described, cards=" ".join(position.player)))
    if args.true_count is not None:
        shoe = _("The unseen cards are an average shoe at a {name} true count of {count}.")
        if not count.balanced:
            shoe = _("The unseen cards are an average shoe at a {name} running count of {count}.")
        print(shoe.format(name=count.name, count=count_text(args.true_count)))
    _show(position, advice, dealer, insurance)
    return 0


def _counted(asked: positions.Asked, count: Count, args: Namespace) -> positions.Asked:
    if args.true_count is None:
        return asked
    return asked._replace(position=at_true_count(asked.position, count, args.true_count))


def _insurance(position: Position) -> float | None:
    """Return what insurance was worth before the peek, or None if it was not offered."""
    if (
        not (position.rules.insurance and position.dealer == "A" and len(position.player) == 2)
        or position.free
    ):
        return None
    return move_values(position._replace(moves=(Move.INSURE, Move.DECLINE)))[Move.INSURE]


def _show(position: Position, advice: Advice, dealer: dict[str, float], insurance: float | None) -> None:
    console = Console(markup=False, highlight=False, emoji=False)
    hands = "  |  ".join(" ".join(hand) for hand in (position.player, position.other) if hand)
    heading = _("{hand} against {dealer} at {table}").format(
        hand=hands, dealer=" ".join(position.dealer), table=position.rules.name
    )
    moves = Table(_("Move"), box=None)
    moves.add_column(_("Value per bet"), justify="right")
    moves.add_column()
    for move, value in sorted(advice.values.items(), key=lambda item: -item[1]):
        notes = [
            note for note, marked in ((_("best"), advice.best), (_("chart"), advice.book)) if marked is move
        ]
        style = "bold green" if move is advice.best else ""
        moves.add_row(
            move_name(move, advice.values, position.free_moves),
            number(value, 4, signed=True),
            ", ".join(notes),
            style=style,
        )
    names = {"blackjack": _("Blackjack"), "bust": _("Bust")}
    possible = {names.get(end, end): percent(chance, 1) for end, chance in dealer.items() if chance}
    ends = Table(_("Dealer"), *possible, box=None)
    ends.add_row("", *possible.values())
    console.print(Text(heading, "bold"), rules_text(position.rules), sep="\n", soft_wrap=True)
    console.print("", moves, "", ends, "", why(position, advice), sep="\n")
    if Move.HIT in advice.values:
        console.print(
            _("Chance that the next card busts you: {chance}").format(chance=percent(advice.bust_chance, 1))
        )
    if insurance is not None:
        console.print(
            _("Value of insurance per bet: {value}").format(value=number(insurance, 4, signed=True))
        )


def _solve_file(args: Namespace, count: Count) -> int:
    """Solve each line of the file. A bad line is answered with its error, and the rest are still solved."""
    line_rules, status = LineRules(args), 0
    for record in read_records(args.file):
        try:
            answer = _solve(*_counted(positions.from_line(record.read(), line_rules), count, args))
        except InputError as error:
            answer, status = {"error": error.kind, "message": str(error)}, 2
            fault = _("line {number}: {cause}").format(number=record.line, cause=explain(error))
            print("midnight21:", fault, file=sys.stderr)
        print(json.dumps(answer), flush=True)
    return status


def _solve(position: Position, described: str | None) -> dict[str, Any]:
    started = time.perf_counter()
    values = move_values(position)
    elapsed = time.perf_counter() - started
    answer = {"ev": values, "best": max(values, key=values.__getitem__), "ms": round(1000 * elapsed, 3)}
    chosen = {"player": list(position.player)} if described else {}
    return answer | chosen | {"rules": position.rules.as_dict()}
