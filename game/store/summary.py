"""Running totals of one game's rounds, so that statistics never read the history and outlive its pruning."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import TYPE_CHECKING, Any, Self

from game.rules import Bet, Rules
from game.rules.advice import Verdict
from game.rules.cards import RANKS
from game.rules.grading import RightMoves
from game.store.rounds import UNUSABLE, SavedRound, pack_rules, unpack_rules
from game.store.shapes import fitting_fields

if TYPE_CHECKING:
    from game.rules.record import Record

SUMMARY = "summary:"  # followed by the game's key, it names the document
MAX_POINTS = 400
MAX_BUILDS = 6  # sets of odds, where they have rows of pays or a shoe of their own
_SAVED_AS = {"good_moves": "sound_moves"}


@dataclass
class Summary:
    """One game's statistics. Amounts are in hundredths, except in `stakes` and `shoes`."""

    name: str = ""
    time: float = 0  # of the latest round
    rounds: int = 0
    net: int = 0
    bankroll: int = 0
    best_win: int = 0
    streak: int = 0
    best_streak: int = 0
    moves: int = 0
    good_moves: int = 0
    mistakes: int = 0
    outcomes: dict[str, int] = field(default_factory=dict)  # hands, by how they ended
    points: list[int] = field(default_factory=list)  # the bankroll at the start, then every `stride` rounds
    stride: int = 1
    # For each set of odds played under: its latest rules, packed, and the chips on each kind of `Bet`.
    stakes: dict[str, tuple[str, list[int]]] = field(default_factory=dict)
    varied: bool = False  # the odds change too often to keep, or are the Tour's, so `stakes` stays empty
    # For each set of odds: the chips of the main bets, shared among RANKS as the unseen cards were.
    shoes: dict[str, list[float]] = field(default_factory=dict)
    departures: int = 0  # what the right moves were worth over the chart's
    bets: int = 0  # that were graded against a plan
    good_bets: int = 0
    bad_bets: int = 0  # what the others were expected to cost
    bet_risk: int = 0  # the price of the risk that too large bets added

    @classmethod
    def from_saved(cls, saved: object) -> Self:
        """Read a saved summary. A missing or unusable figure takes its default."""
        if isinstance(saved, dict):
            saved = saved | {name: saved.get(key) for name, key in _SAVED_AS.items()}
        summary = cls(**fitting_fields(cls, saved))
        summary.stride = max(1, summary.stride)
        summary.stakes = {odds: staked for odds, staked in summary.stakes.items() if _is_usable(*staked)}
        summary.shoes = {odds: shoe for odds, shoe in summary.shoes.items() if _is_shoe(shoe)}
        return summary

    def as_saved(self) -> dict[str, Any]:
        return {_SAVED_AS.get(name, name): value for name, value in vars(self).items()}

    @property
    def bankrolls(self) -> list[int]:
        """The bankrolls to plot, from the first to the latest."""
        return [*self.points, self.bankroll] if self.rounds % self.stride else list(self.points)

    def add(self, played: SavedRound) -> None:
        record, net = played.record, played.net
        self.name, self.time = record.rules.name, played.time
        self.rounds += 1
        self.net += net
        self.best_win = max(self.best_win, net)
        if net:  # a push neither lengthens a streak nor ends it
            self.streak = self.streak + 1 if net > 0 else 0
            self.best_streak = max(self.best_streak, self.streak)
        for hand in record.replay().hands:
            self.outcomes[str(hand.outcome)] = self.outcomes.get(str(hand.outcome), 0) + 1
        for verdict in played.verdicts:
            self.moves += 1
            self.good_moves += verdict.good
            self.mistakes += verdict.loss
        if played.bet_verdict:
            self.bets += 1
            self.good_bets += played.bet_verdict.good
            self.bad_bets += played.bet_verdict.loss
            self.bet_risk += played.bet_verdict.risk
        self.departures += sum(map(_gain_on_chart, played.verdicts, played.answers))
        self._plot(record.bankroll, record.bankroll + net)
        if not self.varied:
            self._note_stakes(record)
        if played.unseen and not self.varied:
            self._note_shoe(record, played.unseen[0])

    def _note_stakes(self, record: "Record") -> None:
        packed, odds = pack_rules(record.rules), _odds_of(record.rules)
        built = record.rules.pays or record.rules.shoe
        if record.terms or (built and odds not in self.stakes and len(self.stakes) >= MAX_BUILDS):
            self.stakes, self.shoes, self.varied = {}, {}, True
            return
        before = self.stakes[odds][1] if odds in self.stakes else [0, 0, 0]
        self.stakes[odds] = packed, [sum(kind) for kind in zip(before, *record.bets, strict=True)]

    def _note_shoe(self, record: "Record", unseen: Sequence[int]) -> None:
        odds, per_card = _odds_of(record.rules), sum(bet.main for bet in record.bets) / max(sum(unseen), 1)
        before = self.shoes.get(odds, [0.0] * len(RANKS))
        self.shoes[odds] = [round(old + per_card * n, 6) for old, n in zip(before, unseen, strict=True)]

    def _plot(self, before: int, after: int) -> None:
        self.bankroll = after
        if not self.points:
            self.points.append(before)
        if self.rounds % self.stride == 0:
            self.points.append(after)
        if len(self.points) == MAX_POINTS:
            self.points, self.stride = self.points[::2], self.stride * 2


def _gain_on_chart(verdict: Verdict, answer: RightMoves | None) -> int:
    """Return a move's gain over the chart's, with a mistake's cost added back. No answer means no gain."""
    if answer is None:
        return 0
    values = answer.advice.values
    return round((values[verdict.move] - values[answer.advice.book]) * verdict.stake) + verdict.loss


def _is_shoe(shoe: list[float]) -> bool:
    return len(shoe) == len(RANKS) and min(shoe) >= 0 and sum(shoe) > 0


def _is_usable(packed: str, staked: list[int]) -> bool:
    try:
        unpack_rules(packed)
    except UNUSABLE:
        return False
    return len(staked) == len(Bet._fields)


@lru_cache(maxsize=64)
def _odds_of(rules: Rules) -> str:
    """Return a key that is shared by rules that differ only in what cannot move the house edge."""
    idle = ("name", "penetration", "side_bets", "spots", "min_bet", "max_bet", "bankroll", "goal")
    return pack_rules(replace(rules, **{key: getattr(Rules, key) for key in idle}))
