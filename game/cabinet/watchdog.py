"""Tells systemd that frames are still being made, by the protocol of sd_notify(3)."""

import os
import socket
from contextlib import suppress

_FED_EVERY = 0.5  # seconds, which suits any `WatchdogSec` from 2 up


class Watchdog:
    """Sends systemd a sign of life twice a second. It does nothing unless `NOTIFY_SOCKET` is set."""

    def __init__(self) -> None:
        address = os.environ.get("NOTIFY_SOCKET", "") if hasattr(socket, "AF_UNIX") else ""
        self._address = "\0" + address[1:] if address.startswith("@") else address
        self._due_in = 0.0

    def feed(self, dt: float) -> None:
        self._due_in -= dt
        if self._address and self._due_in <= 0:
            self._due_in = _FED_EVERY
            with suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
                systemd.setblocking(False)
                systemd.sendto(b"READY=1\nWATCHDOG=1", self._address)
