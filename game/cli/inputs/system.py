"""Reads `--count`, `--plays` and `--rounding`, which make up a counter's system."""

from argparse import Namespace
from dataclasses import replace

from game.analysis.counts import key_of_count
from game.analysis.systems.own import COUNTS, PLAYS
from game.cli.options import data_dir
from game.rules import InputError
from game.rules.counting import Count
from game.rules.errors import quote
from game.rules.reading.spelling import plain
from game.settings import Settings

FLAGS = "count", "plays", "rounding"


def with_system(args: Namespace, settings: Settings) -> Settings:
    """Return the settings as the flags change them. A fault in a file that they name raises `InputError`."""
    chosen = replace(
        settings,
        counted_by=settings.counted_by if args.count is None else _count_key(args),
        plays=settings.plays if args.plays is None else _plays_key(args),
        rounding=args.rounding or settings.rounding,
    )
    chosen.read_own_files(data_dir(args))
    if chosen.own.fault_in_use:
        raise chosen.own.fault_in_use
    return chosen


def chosen_count(args: Namespace) -> Count:
    """Return the system that the flags give, without a look at the saved settings."""
    return with_system(args, Settings()).chosen_count


def _count_key(args: Namespace) -> str:
    try:
        return key_of_count(args.count, [file.stem for file in COUNTS.files(data_dir(args)).values()])
    except InputError:
        if key := COUNTS.key_of(args.count, data_dir(args)):
            return key
        raise


def _plays_key(args: Namespace) -> str:
    typed = plain(args.plays)
    if typed == "all" or (typed.isdecimal() and len(typed) < 5):
        return "" if typed == "all" else str(int(typed))
    if key := PLAYS.key_of(args.plays, data_dir(args)):
        return key
    raise InputError("--plays takes a number, all or a file, not {text}", text=quote(args.plays))
