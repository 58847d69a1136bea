"""The command line. Each command is a module with `run(args)`, imported only when it is asked for."""

import atexit
import codecs
import errno
import gc
import importlib
import io
import os
import signal
import sys
import time
from collections.abc import Sequence
from contextlib import suppress

from game.paths import IS_DOWNLOAD

STARTED = time.perf_counter() - time.process_time()  # roughly when the interpreter was launched
_OBJECTS_A_COLLECTION = 100_000  # Imports make many objects, and next to no garbage.

_IN_ASCII = {"−": "-", "–": "-", "…": "...", "·": "-", "×": "x", "±": "+/-", "\xa0": " ", "\u202f": " "}


def main(argv: Sequence[str] | None = None) -> int:
    # The odds' matrices are small: more BLAS threads only take cores from the frame and the other jobs.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.set_threshold(_OBJECTS_A_COLLECTION)
    atexit.register(gc.freeze)  # Otherwise Python would search every module for garbage as it exits.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    if IS_DOWNLOAD and sys.executable.lower().endswith(".exe") and sys.argv[1:]:
        from game.cli.windows_console import find_console

        find_console()
    _replace_closed_streams()
    _tolerate_encodings()
    try:
        return _run(argv)
    except KeyboardInterrupt:
        _say("")
        return 130
    except SystemExit as leaving:
        if not isinstance(leaving.__context__, BrokenPipeError):  # rich turns that into an exit
            raise
        return 0
    except OSError as error:
        if error.errno == errno.ENOSPC:
            _say(f"midnight21: {error.strerror}")
            return 2
        if not _is_closed_pipe(error):
            raise
        return 0
    finally:
        _flush_or_discard()


def _is_closed_pipe(error: OSError) -> bool:
    """Tell whether the reader has gone, as in `history | head`. Windows needs a trial write to tell."""
    if os.name != "nt" or error.errno != errno.EINVAL:
        return isinstance(error, BrokenPipeError)
    try:
        for stream in sys.stdout, sys.stderr:
            print(file=stream, flush=True)
    except OSError:
        return True
    return False


def _say(message: str) -> None:
    with suppress(OSError):  # nobody is reading, and the exit status still tells
        print(message, file=sys.stderr)


def _flush_or_discard() -> None:
    """Flush the output, or discard it if that fails. Python would retry at exit, and print a traceback."""
    for stream in sys.stdout, sys.stderr:
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _replace_closed_streams() -> None:
    """Open the null device for each standard stream that a launcher closed, which Python leaves None."""
    for number, (name, mode) in enumerate([("stdin", "r"), ("stdout", "w"), ("stderr", "w")]):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115
        try:
            os.fstat(number)
        except OSError:  # Windows keeps the number for a stream that is not there, and libraries use it
            os.dup2(getattr(sys, name).fileno(), number)


def _tolerate_encodings() -> None:
    """Make the streams replace a character that they cannot encode with its nearest in ASCII, or "?"."""

    def nearest(error: UnicodeError) -> tuple[str, int]:
        assert isinstance(error, UnicodeEncodeError)
        return "".join(_IN_ASCII.get(c, "?") for c in error.object[error.start : error.end]), error.end

    codecs.register_error("nearest", nearest)
    for stream, errors in (sys.stdin, "replace"), (sys.stdout, "nearest"), (sys.stderr, "nearest"):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=errors)


def _run(argv: Sequence[str] | None) -> int:
    from game import words
    from game.cli.arguments import parse
    from game.rules import InputError

    args = None
    try:
        args = parse(argv)
        words.set_language(args.lang or words.system_language())
        status: int = importlib.import_module(f"game.cli.{args.command or 'window'}").run(args)
        sys.stdout.flush()
    except InputError as error:
        _say(f"midnight21: {words.explain(error)}")
        if not (args and args.command):
            from game.cli.failures import report_refusal

            report_refusal(args, words.explain(error))
        return 2
    except Exception as error:
        if args is None or args.command:
            raise
        from game.cli.failures import report_crash

        report_crash(args, error, saved=False)  # before a game was opened
        return 1
    return status
