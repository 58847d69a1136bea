"""Finds a console for commands given to the download's midnight21.exe, which Windows starts with none."""

import ctypes
import subprocess
import sys
from pathlib import Path

_PARENT = -1
_COMMANDS_THAT_ASK = {"text", "pin"}


def find_console() -> None:
    """Print in the terminal that started the program, if one did."""
    if sys.platform == "win32":
        if _asks_a_person():  # the shell does not wait for this program, and would read the typing
            command = [str(Path(sys.executable).with_suffix(".com")), *sys.argv[1:]]
            sys.exit(subprocess.call(command, creationflags=subprocess.CREATE_NEW_CONSOLE))
        if ctypes.windll.kernel32.AttachConsole(_PARENT):
            for name in "stdout", "stderr":
                if getattr(sys, name) is None:
                    setattr(sys, name, open("CONOUT$", "w", encoding="utf-8"))  # noqa: SIM115


def _asks_a_person() -> bool:
    redirected = any(stream and not stream.isatty() for stream in (sys.stdin, sys.stdout))
    return sys.argv[1] in _COMMANDS_THAT_ASK and not redirected and not {"-h", "--help"} & set(sys.argv)
