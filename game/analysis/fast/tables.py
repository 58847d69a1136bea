"""Everything that the fast simulator looks up, tabulated from the real rules and the bots."""

from collections.abc import Sequence
from dataclasses import fields

import numpy as np

from game.analysis.fast.probe import PROBE_BET, Probe
from game.analysis.fast.states import (
    MOVES,
    DealerStates,
    Flags,
    HandStates,
    Ints,
    NotTabulatedError,
    Numbered,
)
from game.analysis.sitting import Sitting
from game.odds.chart import column_of, points_of
from game.odds.hands import values_of
from game.rules import CHIP, Move, Rules
from game.rules.cards import DECK, RANKS
from game.rules.counting import INSURANCE, Index, indexed_move
from game.rules.hand import Hand
from game.rules.settlement import settle_insurance
from game.rules.table_rules import KEYS
from game.worker import raise_if_stopping

# The table keys, and the keys of a row of `pays`, that the fast simulator is known to play rightly.
# A table that changes any other key is left to the real `Round`.
SUPPORTED_KEYS = frozenset(
    """name decks shuffle penetration card_values hole_card dealer_hits_soft_17 blackjack blackjack_pays
    dealer_blackjack_takes double_on double_after_split max_hands resplit_aces hit_split_aces surrender
    insurance charlie max_cards side_bets spots min_bet max_bet bankroll goal shoe ties original_bets_only
    early_surrender dealer_stands_on side_bet_pays pays dealer_22 twenty_one_wins blackjack_ties
    double_after_hit surrender_after_hit max_doubles rescue free_doubles free_splits switch""".split()  # noqa: SIM905
)
SUPPORTED_PAY_KEYS = frozenset(
    "name total cards holds lacks each soft doubled split blackjack dealer suited suit adds times".split()  # noqa: SIM905
)
SUPPORTED_HOLE_CARDS = ("face-down", "face-up", "none", "ace-peek")
FARTHEST = 10_000  # tenths; no index or step of a ramp is this far from 0
_LARGEST_NET = 2**44  # hundredths; a round's net and its step must fit one 64-bit number

Choice = tuple[Sequence[Index], Move]  # the indices of one choice, and its move without them


def is_supported(rules: Rules) -> bool:
    changed = {key for key in KEYS if getattr(rules, key) != KEYS[key].default}
    in_pays = {key.name for pay in rules.pays for key in fields(pay) if getattr(pay, key.name) != key.default}
    return (
        changed <= SUPPORTED_KEYS
        and in_pays <= SUPPORTED_PAY_KEYS
        and rules.hole_card in SUPPORTED_HOLE_CARDS
    )


class Strategy:
    """The player's move and the others' in each situation, which is a state, a column and a full spot or not.

    A spot is full once it has all the hands that it may have.
    """

    def __init__(self, sitting: Sitting, hands: HandStates, dealer: DealerStates) -> None:
        probe, counter = Probe(sitting.rules), sitting.counter()

        def choice(hand: Hand, shown: Hand, spot_hands: int) -> Choice:
            if len(probe.ask(hand, shown, spot_hands)) == 1 or probe.is_blackjack(shown):
                return (), Move.STAND
            return tuple(counter.indices_for(probe)), counter.book(probe)

        choices: Numbered[Choice] = Numbered(lambda choice: choice)
        insurance = sitting.indices.at(INSURANCE, (Move.INSURE, Move.DECLINE))
        self.insurance = choices.number((insurance, Move.DECLINE))
        self.columns = len(dealer.shown)
        situations = np.zeros((len(hands.examples), 2, self.columns), np.intp)
        for state in np.flatnonzero(hands.asked):
            raise_if_stopping()
            hand = hands.examples[state].hand
            for full, spot_hands in enumerate((1, sitting.rules.max_hands)):
                situations[state, full] = [
                    choices.number(choice(hand, up, spot_hands)) for up in dealer.shown
                ]
        tenths = [round(10 * index.index) for rising, _book in choices.examples for index in rising] or [0]
        self.lowest, self.highest = min(tenths) - 1, max(tenths)  # No move changes beyond these.
        self.by_count = np.concatenate([self._by_count(*each) for each in choices.examples])
        # Adding a count in tenths to a situation's row gives its place in `by_count`.
        width = self.highest - self.lowest + 1
        self.rows: Ints = situations.ravel() * width - self.lowest
        self.insurance = self.insurance * width - self.lowest
        self.book: Ints = np.array([MOVES.index(book) for _rising, book in choices.examples])[
            situations.ravel()
        ]
        self.switching = _switching(sitting, dealer) if sitting.rules.switch else None
        self.counts = any(rising for rising, _book in choices.examples)

    def _by_count(self, rising: Sequence[Index], book: Move) -> Ints:
        moves = np.zeros(self.highest - self.lowest + 1, np.int8)
        for tenths in (self.lowest, *(round(10 * index.index) for index in rising)):
            moves[tenths - self.lowest :] = MOVES.index(indexed_move(rising, tenths / 10, book))
        return moves


def _switching(sitting: Sitting, dealer: DealerStates) -> Ints:
    """Return the chart's points for a hand, by the column, whether it is switched, and its two cards."""
    rules, chart = sitting.rules, sitting.chart
    points = np.zeros((len(dealer.shown), 2, len(RANKS), len(RANKS)), np.intp)
    for number, shown in enumerate(dealer.shown):
        column = column_of(rules, values_of(rules, shown.ranks))
        if chart and column in chart.columns:
            at = chart.columns.index(column)
            rows = {(name, row): by[at] for name, rows in chart.points.items() for row, by in rows.items()}
            for switched, one, two in np.ndindex(points.shape[1:]):
                cards = values_of(rules, RANKS[one] + RANKS[two])
                points[number, switched, one, two] = points_of(rules, rows, cards, bool(switched))
    ranks = [RANKS.index(card.rank) for card in DECK]
    return points[:, :, ranks][:, :, :, ranks].ravel()


class Payoffs:
    """What each finished hand nets against each end of the dealer's, at each bet."""

    def __init__(self, rules: Rules, bets: Sequence[int], hands: HandStates, dealer: DealerStates) -> None:
        probe = Probe(rules)
        # The dealer stops short only when no hand is compared, so all such totals are one end.
        ends: Numbered[int] = Numbered(
            lambda state: (
                0 if dealer.draws[state] else (dealer.examples[state].total, dealer.blackjack[state])
            )
        )
        self.ends: Ints = np.array([ends.number(state) for state in range(len(dealer.examples))])
        self.width = len(ends.examples)
        nets: Numbered[int] = Numbered(int)
        rates = np.zeros((len(hands.examples), self.width), np.intp)
        for state, (hand, asked) in enumerate(hands.examples):
            raise_if_stopping()
            for number, end in enumerate(ends.examples if len(hand.cards) > 1 else ()):
                if dealer.blackjack[end] or not asked:  # Only a blackjack ends a round before a move is made.
                    rates[state, number] = nets.number(probe.net(hand, dealer.examples[end]))
        self.rates: Ints = rates.ravel() * len(bets)  # Adding a step gives a place in `nets`.
        # One is added because the probe's net was rounded down.
        paid = [(net + 1) * bet // PROBE_BET for net in nets.examples for bet in bets]
        if max(map(abs, paid)) > _LARGEST_NET:
            raise NotTabulatedError
        self.nets: Ints = np.array(paid)
        self.insurance: Ints = np.array(
            [
                [settle_insurance(bet * CHIP // 2, blackjack) * rules.least_bets for bet in bets]
                for blackjack in (False, True)
            ]
        )


class Tables:
    def __init__(self, sitting: Sitting) -> None:
        """Tabulate a sitting. Raise `NotTabulatedError` if only the real `Round` can play it."""
        rules = sitting.rules
        if not is_supported(rules):
            raise NotTabulatedError
        self.sitting, self.hands, self.dealer = sitting, HandStates(rules, sitting.chart), DealerStates(rules)
        self.strategy = Strategy(sitting, self.hands, self.dealer)
        self.payoffs = Payoffs(rules, [bet or rules.min_bet for bet in sitting.bets], self.hands, self.dealer)
        examples = [held.hand for held in self.hands.examples]
        self.compared: Flags = np.array([hand.outcome is None for hand in examples])
        self.waits_for_blackjack: Flags = np.array(list(map(Probe(rules).waits_for_blackjack, examples)))
        self.raised: Flags = np.array([hand.from_split or hand.doubled for hand in examples])
        starts = [round(10 * true) for true in sitting.steps]
        self.steps = np.searchsorted(starts, np.arange(-FARTHEST, FARTHEST + 1), side="right")
