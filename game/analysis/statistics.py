"""What all the rounds of one game come to."""

from collections.abc import Callable
from dataclasses import dataclass

from game.rules import CHIP, Bet, Outcome, Rules
from game.rules.side_bets import side_bet_edge
from game.store import Store
from game.store.rounds import unpack_rules


@dataclass(frozen=True)
class Statistics:
    """Amounts are in hundredths."""

    name: str
    rounds: int
    bankrolls: list[int]  # at most 400, evenly spread from the first round to the last
    outcomes: dict[Outcome, int]  # of hands, every kind listed
    best_streak: int  # rounds won with no loss between
    best_win: int
    moves: int
    good_moves: int
    net: int
    mistakes: int  # what the mistakes were expected to cost
    stakes: list[tuple[Rules, Bet]]  # all the opening bets made under each set of rules
    varied: bool = False  # the rules changed too often for `stakes` to be kept, so nothing is expected

    def expected(self, edge_percent: Callable[[Rules], float | None]) -> int | None:
        """What perfect play would expect to win on these stakes. None until every edge is known."""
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


def statistics(store: Store, game_key: str) -> Statistics:
    summary = store.summary(game_key)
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
    )
