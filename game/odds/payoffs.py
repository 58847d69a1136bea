"""What every finished hand is worth against each way that the dealer can end.

This is all that the solver knows of winning and paying, and it comes from `game.rules.settlement`.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.odds.hands import Flags, Floats, Values, hands_of, total_of
from game.rules import Outcome, Rules, settlement
from game.rules.pays import DEALER_BUST, NOT_COMPARED, Win, raised
from game.rules.settlement import DEALER_BLACKJACK, WINS, lowest_plain_bust


def dealer_ends(rules: Rules) -> list[int]:
    """List the dealer's ends that `decide` tells apart, in the order of the first axis of their arrays.

    The highest total also stands for all totals above it. A blackjack is the last.
    """
    return [*range(rules.dealer_stands_on, lowest_plain_bust(rules) + 1), DEALER_BLACKJACK]


def net_of(rules: Rules, ended: Outcome | None, total: int, dealer: int) -> float:
    """Return the net for a stake of one, as `decide` gives it."""
    return float(settlement.decide(rules, ended, total, dealer)[1])


def net_against_blackjack(rules: Rules, cards: Values) -> float:
    total = total_of(rules, cards)[0]
    return net_of(rules, Outcome.BLACKJACK if total == 21 else None, total, DEALER_BLACKJACK)


class Nets(NamedTuple):
    """The nets of finished hands for a first stake of one, indexed by the dealer's end."""

    stood: Floats  # Its second index is the row of `Hands`.
    bust: Floats


class Payoffs:
    """Tabulates what each finished hand nets. `nets` leaves out two things that no move can change.

    Where the dealer peeks, a dealer's blackjack nets 0: dividing by the chance of none at the end accounts
    for the peek, also in the odds of the player's own draws. Under `original_bets_only` it takes nothing
    from a split hand, because the one bet that it takes belongs to the whole spot.
    """

    def __init__(self, rules: Rules) -> None:
        self.rules, self.hands = rules, hands_of(rules)
        self._ends = dealer_ends(rules)
        self._known: dict[tuple[bool, bool], Nets] = {}
        self.surrendered = net_of(rules, Outcome.SURRENDER, 0, 0)  # whatever the dealer has
        self._by_total, self._wins_by_total = self._decide(None, range(22))

    def nets(self, split: bool, doubled: bool) -> Nets:
        if (split, doubled) not in self._known:
            self._known[split, doubled] = self._tabulate(split, doubled)
        return self._known[split, doubled]

    def may_draw(self, split: bool) -> Flags:
        """Tell for each row of `Hands` whether its total lets the hand take another card."""
        return self.hands.total < 21

    def finished(self, cards: Values, split: bool, doubled: bool) -> Floats:
        """Return the net, for each of the dealer's ends, of a finished hand, which may be bust."""
        nets = self.nets(split, doubled)
        return nets.bust if sum(cards) > 21 else nets.stood[:, self.hands.row(cards)]

    def _tabulate(self, split: bool, doubled: bool) -> Nets:
        stake = 1 + doubled
        nets = Nets(stake * self._stood(split, doubled), stake * self._bust())
        for table in nets:
            if self.rules.hole_card != "none":
                table[-1] = 0
            elif self.rules.original_bets_only:
                table[-1] = np.maximum(table[-1], 0 if split else -1)
        return nets

    def _bust(self) -> Floats:
        return np.array([net_of(self.rules, Outcome.BUST, 22, end) for end in self._ends])

    def _decide(self, ended: Outcome | None, totals: Sequence[int]) -> tuple[Floats, Flags]:
        """Return the net before `pays`, and whether it is a win, by the dealer's end and the hand's total."""
        decided = [settlement.decide(self.rules, ended, total, end) for end in self._ends for total in totals]
        nets = np.array([float(net) for _, net in decided])
        wins = np.array([outcome in WINS for outcome, _ in decided])
        return nets.reshape(-1, len(totals)), wins.reshape(-1, len(totals))

    def _stood(self, split: bool, doubled: bool) -> Floats:
        rules, hands = self.rules, self.hands
        nets, wins = self._by_total.take(hands.total, 1), self._wins_by_total.take(hands.total, 1)
        charlie = (hands.size == rules.charlie) & bool(rules.charlie)
        blackjack = (hands.size == 2) & (hands.total == 21) & (rules.blackjack != "none" and not split)
        nets[:, blackjack], wins[:, blackjack] = self._decide(Outcome.BLACKJACK, [21])
        if rules.charlie:
            by_total = self._decide(Outcome.CHARLIE, range(22))
            nets[:, charlie], wins[:, charlie] = (each[:, hands.total[charlie]] for each in by_total)
        if not rules.pays:
            return nets
        dealer = np.where(charlie | blackjack, NOT_COMPARED, np.minimum(self._ends, DEALER_BUST)[:, None])
        win = Win(hands.counts.T, hands.total, hands.size, hands.soft, doubled, split, blackjack, dealer)
        applied = [(float(pay.adds), float(pay.times), pay.count(win)) for pay in rules.pays]
        return np.where(wins, raised(nets, applied), nets)


class CappedPayoffs(Payoffs):
    """Payoffs in which a dealer's blackjack takes at most `most_lost` stakes from a hand."""

    def __init__(self, rules: Rules, most_lost: float) -> None:
        super().__init__(rules)
        self._most_lost = most_lost

    def against_blackjack(self, net: float | Floats) -> Floats:
        """Cap a net. A negative `most_lost` is the other hands' unpaid loss, which a win pays first."""
        capped: Floats = np.maximum(net + self._most_lost, 0) - max(self._most_lost, 0)
        return capped

    def _tabulate(self, split: bool, doubled: bool) -> Nets:
        nets = super()._tabulate(split, doubled)
        for table in nets:
            table[-1] = self.against_blackjack(table[-1])
        return nets


class WinningPayoffs(Payoffs):
    """Payoffs in which a win is worth 1 and all else 0, so that a move's value is its chance of winning."""

    def _tabulate(self, split: bool, doubled: bool) -> Nets:
        return Nets(*((table > 0).astype(float) for table in payoffs_of(self.rules).nets(split, doubled)))


@lru_cache(maxsize=16)  # up to 700 kB each
def payoffs_of(rules: Rules) -> Payoffs:
    return Payoffs(rules)
