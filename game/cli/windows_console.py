"""A console for the download's midnight21.exe, which Windows starts with none."""

import ctypes
import sys

_PARENT = -1
_COMMANDS_THAT_ASK = {"text", "pin"}


def join_terminal() -> None:
    """Give the missing streams to the terminal that started the program, if one did."""
    if sys.platform == "win32":
        kernel = ctypes.windll.kernel32
        if not kernel.AttachConsole(_PARENT):
            return
        # The shell has not waited, and would take what is typed. So questions get a console of their own.
        if sys.stdin is None and _COMMANDS_THAT_ASK & set(sys.argv):
            kernel.FreeConsole()
            kernel.AllocConsole()
            sys.stdin = open("CONIN$", encoding="utf-8")  # noqa: SIM115
        for name in "stdout", "stderr":
            if getattr(sys, name) is None:
                setattr(sys, name, open("CONOUT$", "w", encoding="utf-8"))  # noqa: SIM115
