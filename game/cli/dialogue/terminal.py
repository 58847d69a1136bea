"""Reads and prints whole lines, with no cursor movement or redrawing, so a screen reader can follow."""

import os
import sys

from game.rules.reading.spelling import plain, printable

BOLD, RED, GREEN, YELLOW = "1", "31", "32", "33"


class QuitError(Exception):
    """The player typed `q`, or the input ended."""


def paint(text: str, style: str) -> str:
    """Colour the text, on a terminal that wants colour. It must only repeat what the words say."""
    capable = os.environ.get("TERM") != "dumb" and (os.name != "nt" or "WT_SESSION" in os.environ)
    if os.environ.get("NO_COLOR") or not capable or not sys.stdout.isatty():
        return text
    return f"\x1b[{style}m{text}\x1b[0m"


def ask(question: str) -> str:
    """Ask a question and return the answer in lower case. Raise `QuitError` if the player quits."""
    print(paint(question, BOLD), end=" ", flush=True)
    try:
        typed = sys.stdin.readline()
    except OSError:  # the terminal has gone
        typed = ""
    if not typed.endswith("\n") or not (sys.stdin.isatty() and sys.stdout.isatty()):
        print()  # nothing has echoed the Enter
    answer = plain(printable(typed)) or printable(typed)
    if not typed or answer in ("q", "quit", "exit"):
        raise QuitError
    return answer
