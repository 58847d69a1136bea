"""Tells a coin from the bounce of its switch."""


class CoinSwitches:
    """pygame gives an event no time, so a closure is only known to lie within its frame.

    It counts if it can have come a whole `gap` after its switch's last coin. So a frame that stalls may let a
    bounce through, but never loses a coin.
    """

    def __init__(self) -> None:
        self._frame_began = self._frame_ended = 0.0
        self._ready_at: dict[str, float] = {}  # by control

    def pass_time(self, dt: float) -> None:
        """Before a frame's events. With no time passed, they are more of the same frame's."""
        if dt:
            self._frame_began, self._frame_ended = self._frame_ended, self._frame_ended + dt

    def is_coin(self, control: str, gap: float) -> bool:
        earliest = max(self._frame_began, self._ready_at.get(control, 0))
        if earliest > self._frame_ended:
            return False
        self._ready_at[control] = earliest + gap
        return True
