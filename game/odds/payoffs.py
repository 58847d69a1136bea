"""What every finished hand is worth against each way that the dealer can end.

This is all that the solver knows of winning and paying, and it comes from `game.rules.settlement`.
"""

from collections.abc import Sequence
from copy import copy
from functools import cached_property, lru_cache
from itertools import product
from typing import NamedTuple, Self

import numpy as np

from game.odds.hands import Flags, Floats, Ints, Values, hands_of, total_of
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


class Stake(NamedTuple):
    """What rides on a hand."""

    doubles: int = 0
    free: int = 0  # how many of its bets the house put up

    @property
    def bets(self) -> int:
        return 1 << self.doubles

    def doubled(self, free: bool) -> "Stake":
        return Stake(self.doubles + 1, self.free + self.bets * free)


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

    _switched = False  # The hand's two cards were not dealt together, so a 21 is no blackjack.
    stands_from = 0  # A hand that may hit cannot stand on less.

    def __init__(self, rules: Rules) -> None:
        self.rules, self.hands = rules, hands_of(rules)
        self.peeked = rules.peeks(10)  # `against` allows for a dealer who peeks only under an ace.
        self._ends = dealer_ends(rules)
        self._known: dict[tuple[bool, bool], Nets] = {}
        self._known_stakes: dict[tuple[bool, Stake, str], Nets] = {}
        self._suited_hands: dict[str, Ints] = {}
        self.surrendered = net_of(rules, Outcome.SURRENDER, 0, 0)  # whatever the dealer has

    @cached_property
    def _by_total(self) -> tuple[Floats, Flags]:
        return self._decide(None, range(22))

    @property
    def tells_cards_apart(self) -> bool:
        """Tell whether hands of the same total and size may net differently."""
        return bool(self.rules.pays)

    def nets(self, split: bool, doubled: bool) -> Nets:
        if (split, doubled) not in self._known:
            self._known[split, doubled] = self._tabulate(split, doubled)
        return self._known[split, doubled]

    def staked(self, split: bool, stake: Stake, suit: str = "") -> Nets:
        """Return `nets` for any stake, and for a hand that is all of this suit."""
        if stake.doubles < 2 and not (stake.free or suit):
            return self.nets(split, stake.doubles > 0)
        if (split, stake, suit) not in self._known_stakes:
            self._known_stakes[split, stake, suit] = self._tabulate_stake(split, stake, suit)
        return self._known_stakes[split, stake, suit]

    def against(self, dealer: Values) -> Self:
        """Return the payoffs against these cards of the dealer's, which decide whether there is a peek."""
        return self if self.peeked or not self.rules.peeks(dealer[0]) else self._after_peek

    @cached_property
    def _after_peek(self) -> Self:
        return self._with(peeked=True)

    @cached_property
    def after_switch(self) -> Self:
        return self._with(_switched=True)

    def _with(self, **changed: bool) -> Self:
        other = copy(self)
        vars(other).update(changed, _known={}, _known_stakes={}, _suited_hands={})
        for derived in "_after_peek", "after_switch":
            vars(other).pop(derived, None)
        return other

    def suit_may_matter(self, cards: Values, suit: str) -> bool:
        """Tell whether these cards can become a hand that pays otherwise if it is all of this suit."""
        if suit not in self._suited_hands:
            kinds = product((False, True), repeat=2)
            differs = np.any([self._stood(s, d, suit) != self._stood(s, d) for s, d in kinds], axis=(0, 1))
            self._suited_hands[suit] = self.hands.counts[differs]
        return bool((self._suited_hands[suit] >= self.hands.count(cards)).all(axis=1).any())

    def may_draw(self, split: bool) -> Flags:
        """Tell for each row of `Hands` whether its total lets the hand take another card."""
        return self.hands.total < 21

    def _tabulate(self, split: bool, doubled: bool) -> Nets:
        return self._tabulate_stake(split, Stake(int(doubled)), "")

    def _tabulate_stake(self, split: bool, stake: Stake, suit: str) -> Nets:
        stood, own = self._stood(split, stake.doubles > 0, suit), stake.bets - stake.free
        nets = Nets(stood * (np.where(stood > 0, stake.bets, own) if stake.free else own), own * self._bust())
        for table in nets:
            if self.peeked:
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

    def _stood(self, split: bool, doubled: bool, suit: str = "") -> Floats:
        rules, hands = self.rules, self.hands
        nets, wins = self._by_total[0].take(hands.total, 1), self._by_total[1].take(hands.total, 1)
        charlie = (hands.size == rules.charlie) & bool(rules.charlie)
        natural = rules.blackjack != "none" and not (split or self._switched)
        blackjack = (hands.size == 2) & (hands.total == 21) & natural
        not_compared = charlie | blackjack
        if rules.twenty_one_wins:
            not_compared |= (won := hands.total == 21)
            nets[:, won], wins[:, won] = self._decide(Outcome.WIN, [21])
        nets[:, blackjack], wins[:, blackjack] = self._decide(Outcome.BLACKJACK, [21])
        if rules.charlie:
            by_total = self._decide(Outcome.CHARLIE, range(22))
            nets[:, charlie], wins[:, charlie] = (each[:, hands.total[charlie]] for each in by_total)
        if not rules.pays:
            return nets
        dealer = np.where(not_compared, NOT_COMPARED, np.minimum(self._ends, DEALER_BUST)[:, None])
        win = Win(
            hands.counts.T, hands.total, hands.size, hands.soft, doubled, split, blackjack, dealer, suit
        )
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

    def _tabulate_stake(self, split: bool, stake: Stake, suit: str) -> Nets:
        nets = super()._tabulate_stake(split, stake, suit)
        for table in nets:
            table[-1] = self.against_blackjack(table[-1])
        return nets


class WinningPayoffs(Payoffs):
    """Payoffs in which a win is worth 1 and all else 0, so that a move's value is its chance of winning."""

    def _tabulate_stake(self, split: bool, stake: Stake, suit: str) -> Nets:
        plain = payoffs_of(self.rules).against((1,) if self.peeked else (10,))
        return Nets(*((table > 0).astype(float) for table in plain.staked(split, stake, suit)))


@lru_cache(maxsize=16)  # about 700 kB each, or five times that where suits matter
def payoffs_of(rules: Rules) -> Payoffs:
    return Payoffs(rules)
