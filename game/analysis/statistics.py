"""The statistics of all the rounds of one game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from game.analysis.decisions import on_tour
from game.rules import CHIP, Bet, Outcome, Rules
from game.rules.side_bets import side_bet_edge
from game.store import Store
from game.store.rounds import unpack_rules


@dataclass(frozen=True)
class Statistics:
    """The totals of one game. Amounts are in hundredths."""

    name: str
    rounds: int
    bankrolls: list[int]  # at most 400, evenly spread from the first round to the last
    outcomes: dict[Outcome, int]  # how many hands had each outcome, with every outcome listed
    best_streak: int  # rounds won with no loss between
    best_win: int
    moves: int
    good_moves: int
    net: int
    mistakes: int  # what the mistakes were expected to cost
    stakes: list[tuple[Rules, Bet]]  # all the opening bets made under each set of rules
    varied: bool = False  # the rules changed too often for `stakes` to be kept, so nothing is expected
    shoes: Sequence[tuple[Rules, list[float]]] = ()  # the chips bet, shared among the ranks that were unseen
    departures: int = 0  # what the right moves were worth over the chart's
    bets: int = 0  # that were graded against a plan
    good_bets: int = 0
    bad_bets: int = 0  # what the others were expected to cost
    bet_risk: int = 0  # the price of the risk that too large bets added

    def expected(self, edge_percent: Callable[[Rules], float | None]) -> int | None:
        """Return what best play expects on these stakes from a fresh shoe, or None if an edge is unknown."""
        chips = 0.0
        for rules, staked in self.stakes:
            edge = edge_percent(rules)
            if edge is None:
                return None
            chips -= staked.main * edge / 100
            for bet, stake in ("pairs", staked.pairs), ("poker", staked.poker):
                if stake:
                    chips -= stake * float(side_bet_edge(bet, rules))
        return round(chips * CHIP)

    def luck(self, expected: int = 0, counting: int = 0) -> int:
        """Give the part of the result that neither these expectations nor the mistakes explain."""
        return self.net - expected - counting + self.mistakes

    def counting(self) -> int:
        """Return what the bets and moves were worth for the cards that were left, beyond `expected`.

        It solves a table for each set of rules, so call it off the frame.
        """
        from game.odds.shoe_edge import gain_on_fresh_shoe  # NumPy is kept off the start-up path

        chips = sum(sum(shoe) * gain_on_fresh_shoe(rules, shoe) for rules, shoe in self.shoes)
        return round(chips * CHIP) + self.departures


def statistics(store: Store, game_key: str) -> Statistics:
    summary = store.summary(game_key)
    # The Tour's bets are not made for the count, and its builds are slow to solve.
    shoes = [] if on_tour(game_key) else [each for each in summary.shoes.items() if each[0] in summary.stakes]
    return Statistics(
        summary.name,
        summary.rounds,
        summary.bankrolls,
        {outcome: summary.outcomes.get(outcome, 0) for outcome in Outcome},
        summary.best_streak,
        summary.best_win,
        summary.moves,
        summary.good_moves,
        summary.net,
        summary.mistakes,
        [(unpack_rules(rules), Bet(*staked)) for rules, staked in summary.stakes.values()],
        summary.varied,
        [(unpack_rules(summary.stakes[odds][0]), shoe) for odds, shoe in shoes],
        summary.departures,
        summary.bets,
        summary.good_bets,
        summary.bad_bets,
        summary.bet_risk,
    )
