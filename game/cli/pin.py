"""`pin`: sets or removes the operator's PIN. Whoever can write to the data folder needs no old one."""

import getpass
import sys
from argparse import Namespace
from contextlib import closing

from game.cabinet.pin import Pin
from game.cli.options import data_dir, saved_data_dir
from game.rules import InputError
from game.store import Store
from game.words import _


def run(args: Namespace) -> int:
    folder = saved_data_dir(args) if args.clear else data_dir(args)
    with closing(Store.open(folder)) as store:
        (Pin() if args.clear else Pin.of(_ask())).put(store)
        store.commit().result()
        if store.failing:
            raise InputError("the PIN was not changed, because the save file cannot be written")
    print(_("The PIN is removed.") if args.clear else _("The PIN is set."))
    return 0


def _ask() -> str:
    """Ask for the PIN twice and without echo at a terminal. Otherwise read one line of standard input."""
    if not sys.stdin.isatty():
        return sys.stdin.buffer.readline(100).decode(errors="replace").strip()
    try:
        digits = getpass.getpass(_("New PIN") + ": ")
        if digits != getpass.getpass(_("The same PIN again") + ": "):
            raise InputError("The two PINs differ.")
    except EOFError:
        return ""
    return digits.strip()
