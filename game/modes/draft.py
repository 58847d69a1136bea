"""The bets that the player is laying out, before the deal."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from game.rules import CHIP, Bet, BetError, Rules
from game.rules.bets import check_bets, highest_bet

DENOMINATIONS = (1, 5, 25, 100, 500, 1000, 5000, 25000, 100000)


class Circle(NamedTuple):
    """A place on the felt for chips."""

    seat: int  # from the left
    bet: str = "main"  # or "pairs" or "poker"


def seats_for(bets: int, spots: int) -> list[int]:
    """Return the default seats for this many bets: the middle for one, and otherwise from the left."""
    return [(spots - 1) // 2] if bets == 1 else list(range(bets))


class Draft:
    """The bets on the felt, in whole chips. A refused change raises `BetError` and changes nothing."""

    def __init__(self, rules: Rules, bankroll: int, bets: Sequence[Bet], seats: Sequence[int]) -> None:
        self.rules = rules
        self.bankroll = bankroll
        self.chips: dict[Circle, int] = {}
        self._undo: list[dict[Circle, int]] = []
        self._last = {
            Circle(seat, name): chips
            for seat, bet in zip(seats, bets, strict=True)
            for name, chips in bet._asdict().items()
            if chips
        }
        try:
            self._check_whole(self._last)
        except BetError:  # the bankroll or the limits no longer allow it
            most = min(max((bet.main for bet in bets), default=0), highest_bet(rules, bankroll))
            self._last = {
                Circle(seat): max(most, rules.min_bet) for seat in seats_for(rules.least_bets, rules.spots)
            }
        self.chips = dict(self._last)

    @property
    def circles(self) -> list[Circle]:
        names = ("pairs", "main", "poker") if self.rules.side_bets else ("main",)
        return [Circle(seat, name) for seat in range(self.rules.spots) for name in names]

    @property
    def rack(self) -> tuple[int, ...]:
        """The five chips on offer."""
        first = max(0, sum(value <= self.rules.max_bet for value in DENOMINATIONS) - 5)
        return DENOMINATIONS[first : first + 5]

    @property
    def total(self) -> int:
        return sum(self.chips.values())

    @property
    def spare(self) -> int:
        """The part of the bankroll that is not bet, in hundredths."""
        return self.bankroll - self.total * CHIP

    @property
    def seats(self) -> list[int]:
        return sorted({circle.seat for circle in self.chips})

    @property
    def bets(self) -> list[Bet]:
        return _bets(self.chips)

    @property
    def can_undo(self) -> bool:
        return bool(self._undo)

    def check(self) -> None:
        self._check_whole(self.chips)

    def add(self, circle: Circle, chips: int) -> None:
        self._change(self._with(circle, self.chips.get(circle, 0) + chips))

    def add_chip(self, circle: Circle, value: int) -> None:
        """Add a chip, or as much of it as takes a main bet to the highest."""
        room = self.rules.max_bet - self.chips.get(circle, 0)
        self.add(circle, room if circle.bet == "main" and 0 < room < value else value)

    def step(self, circle: Circle, direction: int) -> None:
        """Raise or lower a bet to the next round number, stopping at the limits and at all in."""
        now, main = self.chips.get(circle, 0), circle.bet == "main"
        low = self.rules.min_bet if main else 1
        high = self.rules.max_bet if main else self.chips.get(Circle(circle.seat), 0)
        high = min(high, now + self.spare // CHIP // (self.rules.least_bets if main else 1))
        stride = _stride(now if direction > 0 else now - 1, main)
        if main and self.rules.max_bet <= 10 * low:  # a narrow spread has only a few bets worth making
            stride = low
        if direction > 0:
            wanted = max(low, (now // stride + 1) * stride)
            self.add(circle, (min(wanted, high) if high > now and high >= low else wanted) - now)
        elif now:
            self._change(_trimmed(self._with(circle, max(low, (now - 1) // stride * stride) * (now > low))))

    def clear(self) -> None:
        self._change({})

    def repeat(self) -> None:
        self._change(self._last)

    def double(self) -> None:
        self._change({circle: 2 * chips for circle, chips in self.chips.items()})

    def undo(self) -> None:
        self.chips = self._undo.pop()

    def _with(self, circle: Circle, chips: int) -> dict[Circle, int]:
        """Return the bets with this one changed. Where hands may switch, both main bets change."""
        paired = self.rules.switch and circle.bet == "main"
        return self.chips | dict.fromkeys(map(Circle, range(self.rules.spots)) if paired else [circle], chips)

    def _change(self, chips: dict[Circle, int]) -> None:
        chips = {circle: amount for circle, amount in chips.items() if amount}
        try:
            if chips:
                self._check_whole(chips, lowest=1)  # a bet may be built up to the minimum chip by chip
        except BetError:
            if any(Circle(circle.seat) not in chips for circle in chips):
                raise BetError("Place a main bet on that spot first.") from None
            raise
        if chips != self.chips:
            self._undo = [*self._undo[-99:], self.chips]
            self.chips = chips

    def _check_whole(self, chips: dict[Circle, int], lowest: int | None = None) -> None:
        rules = replace(self.rules, min_bet=lowest) if lowest else self.rules
        check_bets(rules, _bets(chips), self.bankroll)


def _bets(chips: dict[Circle, int]) -> list[Bet]:
    seats = sorted({circle.seat for circle in chips})
    return [Bet(*(chips.get(Circle(seat, name), 0) for name in Bet._fields)) for seat in seats]


def _trimmed(chips: dict[Circle, int]) -> dict[Circle, int]:
    """Lower each side bet to at most its main bet."""
    return {circle: min(amount, chips.get(Circle(circle.seat), 0)) for circle, amount in chips.items()}


def _stride(amount: int, main: bool) -> int:
    if amount < 5 or (amount < 10 and not main):
        return 1
    scale: int = 10 ** (len(str(max(amount, 10))) - 2)
    return 5 * scale if amount < 50 * scale else 10 * scale


def stack_of(chips: int, most: int = 15) -> list[int]:
    """List the chips that make an amount, largest first and no more than `most` of them."""
    stack: list[int] = []
    for value in reversed(DENOMINATIONS):
        count, chips = divmod(chips, value)
        stack += [value] * min(count, most)
    return stack[:most]
