"""Tells a player why the window did not open, or has closed. There may be no terminal to say it in."""

import os
import signal
import stat
import sys
import textwrap
import traceback
from argparse import Namespace
from contextlib import suppress

from game import VERSION
from game.cli.options import data_dir
from game.log import LOG, write_log
from game.words import _

_LINE = 72  # characters; X11's box does not wrap


def report_crash(args: Namespace, error: Exception, *, saved: bool) -> None:
    folder = data_dir(args)
    logged = write_log(folder, f"version {VERSION} on {sys.platform} stopped at an exception", error)
    with suppress(OSError):
        traceback.print_exception(error)
    if args.kiosk:  # a box would keep the cabinet from being restarted
        return
    lines = [_("Midnight 21 has stopped because of an unexpected error.")]
    if saved:
        lines.append(_("Your game is saved."))
    if logged:
        lines += ["", _("The details are in this file:"), str((folder / LOG).absolute())]
    else:
        lines += ["", *traceback.format_exception_only(error)]
    _show_box(lines)


def report_refusal(args: Namespace | None, message: str) -> None:
    """Show bad input in a box, if nobody reads standard error. `args` is None if parsing failed."""
    lines = [_("Midnight 21 cannot start:"), message]
    if args is None:
        if os.name == "nt" and _has_no_error_stream():  # started by a shortcut, and not by a script
            _show_box(lines)
    elif not args.kiosk and not _errors_are_read() and not _show_box(lines):
        write_log(data_dir(args), f"could not start: {message}")


def _has_no_error_stream() -> bool:
    return getattr(sys.stderr, "name", "") == os.devnull


def _errors_are_read() -> bool:
    """Tell whether a person or a program reads standard error. A desktop's launcher drops or logs it."""
    if _has_no_error_stream():  # Windows reports the null device as a terminal
        return False
    try:
        return sys.stderr.isatty() or stat.S_ISFIFO(os.fstat(sys.stderr.fileno()).st_mode)
    except OSError:  # no file at all, but a caller's own stream
        return True


def _wants_no_screen() -> bool:
    """Tell whether a headless driver was asked for. SDL would ignore it, and show the box on the screen."""
    return os.environ.get("SDL_VIDEODRIVER") in ("dummy", "offscreen")


def _show_box(lines: list[str]) -> bool:
    """Show a message box and wait until it is closed. Return False if there is no screen for it."""
    if _wants_no_screen():
        return False
    import pygame

    for number in signal.SIGTERM, signal.SIGINT:  # Python's handlers cannot run while the box waits
        signal.signal(number, signal.SIG_DFL)
    text = "\n".join(
        textwrap.fill(line, _LINE, break_long_words=False, break_on_hyphens=False) for line in lines
    )
    try:
        pygame.display.message_box(
            "Midnight 21", text.encode(errors="replace").decode(), message_type="error"
        )
    except pygame.error:
        return False
    return True
