"""Every command and flag."""

import argparse
import re
import sys
from collections.abc import Sequence
from fractions import Fraction
from pathlib import Path
from typing import Any, NoReturn

from game import VERSION
from game.rules import InputError
from game.rules.counting import Rounding
from game.rules.errors import quote
from game.rules.reading.spelling import printable, read_number
from game.words import LANGUAGES

_MOST = 10**18


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(printable(message))


def _count(text: str) -> int:
    """Read a whole number of 1 or more, written as 10000, 10,000, 1e4 or 10k."""
    count = int(text) if re.fullmatch(r"\d{1,18}", text) else read_number(text)
    if _is_too_large(text if count is None else count):
        raise argparse.ArgumentTypeError(f"{quote(text)} is too large; the most is {_MOST - 1:,}")
    if count is None or count.denominator != 1 or count < 1 or "%" in text:
        raise argparse.ArgumentTypeError(f"{quote(text)} is not a whole number of 1 or more")
    return int(count)


def _is_too_large(count: Fraction | int | str) -> bool:
    """Tell whether a count is over the limit. It is given as text if `read_number` could not read it."""
    try:
        return (float(re.sub("[, ]", "", count)) if isinstance(count, str) else count) >= _MOST
    except ValueError:
        return False


def _true_count(text: str) -> float:
    true = read_number(text)
    if true is None or abs(true) > 1000 or text.endswith("%"):
        raise argparse.ArgumentTypeError(f"{quote(text)} is not a true count, such as 3 or -1.5")
    return float(true)


def _size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"(\d{1,5})[xX×](\d{1,5})", text)
    if not match or not (640 <= int(match[1]) <= 7680 and 480 <= int(match[2]) <= 4320):
        raise argparse.ArgumentTypeError(f"{quote(text)} is not a size from 640x480 to 7680x4320")
    return int(match[1]), int(match[2])


_SWITCH = {"action": "store_true"}
_CARDS = {"metavar": "CARD", "nargs": "+"}
_FLAGS: dict[str, dict[str, Any]] = {
    "table": {"metavar": "NAME|FILE", "help": "a table's name, or a TOML file"},
    "set": {
        "metavar": "KEY=VALUE",
        "action": "append",
        "help": 'change a rule, as in decks=2 or H17, or give a whole game, as in "6D H17 DAS"',
    },
    "seed": {"metavar": "N", "type": int, "help": "shuffle repeatably; nothing is saved"},
    "cards": {"metavar": '"AS KH ..."', "help": "stack the top of the shoe; nothing is saved"},
    "lang": {"type": str.lower, "choices": list(LANGUAGES), "help": "the language (default: the system's)"},
    "data-dir": {"metavar": "DIR", "type": Path, "help": "the folder of the save file and your tables"},
    "json": {**_SWITCH, "help": "print JSON"},
    "fullscreen": {**_SWITCH, "help": "fill the screen"},
    "size": {"metavar": "WxH", "type": _size, "help": "the window's size"},
    "kiosk": {**_SWITCH, "help": "run unattended, as a cabinet"},
    "mute": {**_SWITCH, "help": "start with the sound off"},
    "renderer": {"choices": ["auto", "gpu", "software"], "help": "how to draw (default: auto)"},
    "last": {"metavar": "N", "type": _count, "help": "only the last N rounds"},
    "up": {**_CARDS, "help": "the dealer's up card, or both cards when face up"},
    "removed": {**_CARDS, "help": "other cards that are out of the shoe"},
    "other-hand": {**_CARDS, "help": "the second hand, to ask whether the two should switch cards"},
    "doubles": {"metavar": "N", "type": _count, "help": "how often the hand has doubled already"},
    "free-hand": {**_SWITCH, "help": "the hand is the free half of a split"},
    "file": {"metavar": "FILE", "help": "many positions, as JSON Lines or an array; - is standard input"},
    "true-count": {"metavar": "N", "type": _true_count, "help": "solve the average shoe at this true count"},
    "indices": {**_SWITCH, "help": "add the true counts at which a play changes"},
    "count": {
        "metavar": "NAME|FILE",
        "help": "the count (default: hi-lo; for history and plan, your setting)",
    },
    "plays": {"metavar": "N|all|FILE", "help": "the N most valuable index plays, or those of a CSV file"},
    "rounding": {"choices": list(map(str, Rounding)), "help": "how the true count is rounded"},
    "spread": {"metavar": "N", "type": _count, "help": "find the best ramp of up to N minimum bets"},
    "bankroll": {"metavar": "CHIPS", "type": _count, "help": "your bankroll (default: the table's)"},
    "rounds-per-hour": {"metavar": "N", "type": _count, "help": "the table's pace (default: 100)"},
    "others": {
        "metavar": "N",
        "type": int,
        "choices": range(7),
        "help": "other players, 0 to 6 (default: 0)",
    },
    "sit-out-below": {"metavar": "N", "type": _true_count, "help": "bet nothing below this count"},
    "adopt": {**_SWITCH, "help": "make the plan your own, so that the table grades your bets by it"},
    "ramp": {"metavar": '"1:1,2:2,..."', "help": "the counter's minimum bets from each true count up"},
    "mistakes": {**_SWITCH, "help": "only the rounds with a mistake"},
    "csv": {**_SWITCH, "help": "print CSV, for a spreadsheet"},
    "export": {"metavar": "FILE", "type": Path, "help": "write the settings to this file"},
    "import": {"metavar": "FILE", "type": Path, "help": "take the settings of this file"},
    "by-day": {**_SWITCH, "help": "the takings of each day"},
    "rounds": {"metavar": "N", "type": _count, "help": "how many rounds"},
    "jobs": {"metavar": "N", "type": _count, "help": "how many processes (default: one a core)"},
    "tour": {**_SWITCH, "help": "play the Tour"},
    "runs": {"metavar": "N", "type": _count, "help": "how many runs of the Tour"},
    "bot": {
        "choices": ["perfect", "casual", "book", "basic", "counter", "dealer", "random"],
        "help": "who plays (default: basic)",
    },
    "betting": {"choices": ["sensible", "minimum", "maximum"], "help": "how the bot bets on the Tour"},
    "shopping": {"choices": ["greedy", "random", "none"], "help": "how the bot spends (default: greedy)"},
    "endless": {**_SWITCH, "help": "go on after the last boss"},
    "tier": {"type": int, "choices": range(1, 9), "help": "the Tour's tier (default: 1)"},
    "guest": {"metavar": "NAME", "help": "start a run of the Tour as this guest"},
    "challenge": {"metavar": "NAME", "help": "start this challenge of the Tour"},
    "daily": {**_SWITCH, "help": "start today's run of the Tour"},
    "code": {"metavar": "CODE", "help": "replay the run of the Tour that has this code"},
    "clear": {**_SWITCH, "help": "remove the PIN"},
}
_EVERYWHERE = "lang data-dir"
_GAME = "table set seed cards fullscreen size kiosk mute renderer challenge"
_COMMANDS = {
    "text": ("play in the terminal", "table set seed cards tour tier guest daily code challenge"),
    "tables": ("list the tables, or print one as TOML to copy and edit", "table set json"),
    "replay": ("play recorded or invented rounds through the rules", "table set json"),
    "history": ("print saved rounds as replay input", "table last mistakes csv count json"),
    "odds": (
        "the value of each legal move",
        "table set up removed other-hand doubles free-hand true-count count file json",
    ),
    "chart": ("a table's basic strategy", "table set removed indices count plays rounding json"),
    "edge": ("a table's house edge", "table set removed json"),
    "simulate": (
        "play many rounds or Tour runs",
        "table set seed rounds jobs tour runs bot ramp count plays rounding "
        "betting shopping endless tier guest challenge json",
    ),
    "plan": (
        "what to bet at each count, what it wins, and the risk of ruin",
        "table set count plays rounding ramp spread bankroll rounds-per-hour others sit-out-below adopt "
        "rounds seed jobs json",
    ),
    "audit": ("print the cabinet's meters", "by-day csv json"),
    "scores": ("print the high scores", "csv json"),
    "settings": ("print, export or import a cabinet's settings", "export import"),
    "pin": ("set or reset the operator's PIN", "clear"),
    "bench": ("play the heaviest scenes and report frame times", "size renderer json"),
}


def _add_flags(parser: argparse.ArgumentParser, names: str) -> None:
    for name in f"{names} {_EVERYWHERE}".split():
        # Suppressed, so that a flag before the command is not wiped by the command's own default.
        parser.add_argument(f"--{name}", default=argparse.SUPPRESS, **_FLAGS[name])


def _with_signs_joined(argv: Sequence[str]) -> list[str]:
    """Join a negative value to its flag, since argparse would read the value of `--ramp -1:1` as a flag."""
    joined: list[str] = []
    for word in argv:
        if joined[-1:] in (["--ramp"], ["--true-count"], ["--sit-out-below"]) and re.match(r"-\d", word):
            joined[-1] += "=" + word
        else:
            joined.append(word)
    return joined


def parse(argv: Sequence[str] | None) -> argparse.Namespace:
    """Parse the command line. Every flag is an attribute of the result, and None if it was not given."""
    words = _with_signs_joined(sys.argv[1:] if argv is None else argv)
    about = "Arcade blackjack. With no command, the game opens in a window."
    parser = _Parser(prog="midnight21", description=about, allow_abbrev=False)
    parser.add_argument("-V", "--version", action="version", version=f"%(prog)s {VERSION}")
    parser.add_argument("--set", dest="first_set", default=argparse.SUPPRESS, **_FLAGS["set"])
    _add_flags(parser, _GAME.replace(" set", ""))
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    for name, (does, flags) in _COMMANDS.items():
        command = commands.add_parser(name, help=does, description=does, allow_abbrev=False)
        if name in words:  # Adding every command's flags would delay the first frame.
            _add_flags(command, flags)
    commands.choices["tables"].add_argument("name", nargs="?", metavar="NAME")
    commands.choices["replay"].add_argument(
        "file", metavar="FILE", help="JSON Lines or an array; - is standard input"
    )
    commands.choices["odds"].add_argument("player", nargs="*", metavar="HAND", help="T 6, A7, 16 or soft 18")
    about_help = commands.add_parser("help", help="show this, or a command's flags")
    about_help.add_argument("topic", nargs="?", metavar="COMMAND", choices=list(commands.choices))
    _add_flags(about_help, "")
    args = parser.parse_args(words)
    if args.command == "help":
        commands.choices.get(args.topic, parser).print_help()
        parser.exit()
    # A command's own list would replace the one begun before the command.
    args.set = [*vars(args).pop("first_set", ()), *getattr(args, "set", ())] or None
    for name in _FLAGS:
        given = vars(args).setdefault(name.replace("-", "_"), None) is not None
        if (
            given
            and args.command
            and name in _GAME.split()
            and name not in _COMMANDS[args.command][1].split()
        ):
            raise InputError("--{flag} does not go with {command}", flag=name, command=args.command)
    return args
