"""Tells a coin from the bounce of its switch."""

import struct

import pygame

_X_KEY_EVENT = struct.Struct("iLiPLLLL")  # Xlib's XKeyEvent, from its type to its time
_X_KEY_PRESS = 2
_X_CLOCK_TURNS = 2**32  # milliseconds, after which X's clock wraps round


def ask_for_key_times() -> None:
    """Under X, have X's own event sent before each key's. It carries a time, which pygame's events lack."""
    if pygame.display.get_driver() == "x11":
        pygame.event.set_allowed(None)  # naming SYSWMEVENT alone does not reach SDL
        pygame.key.stop_text_input()  # allowing every event also turns text input on


def _key_time(event: pygame.Event) -> int | None:
    """Return the time in milliseconds of X's own event for a key going down, or None for any other."""
    raw = getattr(event, "event", b"") if event.type == pygame.SYSWMEVENT else b""
    if len(raw) < _X_KEY_EVENT.size:
        return None
    kind, *_others, time = _X_KEY_EVENT.unpack_from(raw)
    return time if kind == _X_KEY_PRESS else None


class CoinSwitches:
    """Counts the closing of a switch as a coin, if it came a whole `gap` after that switch's last coin.

    One with no time of its own is only known to lie within its frame, and counts if it can have come that
    late. So a slow frame may let its bounce through, but never loses a coin.
    """

    def __init__(self) -> None:
        self._frame_began = self._frame_ended = 0.0
        self._ready_at: dict[str, float] = {}  # by control, on the frames' clock
        self._last_coin: dict[str, int] = {}  # by control, on X's clock
        self._time: int | None = None  # of the event being handled
        self._next_time: int | None = None

    def pass_time(self, dt: float) -> None:
        """Start a new frame, before its events are read. A `dt` of 0 continues the same frame."""
        if dt:
            self._frame_began, self._frame_ended = self._frame_ended, self._frame_ended + dt

    def notice(self, event: pygame.Event) -> None:
        """Track the time of key presses. Call it for every event, before the press is handled."""
        self._time = self._next_time if event.type == pygame.KEYDOWN else None
        self._next_time = _key_time(event)

    def is_coin(self, control: str, gap: float) -> bool:
        if self._time is None:
            return self._by_frame(control, gap)
        last = self._last_coin.get(control)
        if last is not None and (self._time - last) % _X_CLOCK_TURNS / 1000 < gap:
            return False
        self._last_coin[control] = self._time
        return True

    def _by_frame(self, control: str, gap: float) -> bool:
        earliest = max(self._frame_began, self._ready_at.get(control, 0))
        if earliest > self._frame_ended:
            return False
        self._ready_at[control] = earliest + gap
        return True
