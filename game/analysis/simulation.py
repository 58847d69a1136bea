"""Many rounds through the real rules, at one spot with chips to spare."""

import random
from collections import Counter
from collections.abc import Callable
from math import floor, sqrt
from operator import add
from typing import NamedTuple, Self

from game.analysis.counter import CardCounter, System
from game.odds import Chart, move_values
from game.odds.chart import open_cell
from game.rules import CHIP, Bet, Card, Move, Position, Round, Rules, Shoe

Bot = Callable[[Round], Move]
_STAKES = 100  # in hand at every deal: more than a round can stake or lose


class QuickShoe(Shoe):
    """Picks each card at random as it is drawn. The odds are a shuffle's, without its cost."""

    def __init__(self, rules: Rules, rng: random.Random) -> None:
        self._full = list(rules.full_shoe)
        self._replaces = rules.shuffle == "every-card"
        self._random = rng.random
        super().__init__(rules, rng)

    def shuffle(self) -> None:
        self.cards, self.discards, self._ran_dry = self._full.copy(), [], False

    def draw(self) -> Card:
        cards = self.cards
        if self._replaces:
            return cards[floor(self._random() * len(cards))]
        return cards.pop(floor(self._random() * len(cards))) if cards else super().draw()


class _SilentRound(Round):
    """Leaves out the events that only a screen needs, which take a quarter of a round's time to make."""

    def _tell(self, event: object, *fields: object) -> None:
        pass


def chart_bot(chart: Chart) -> Bot:
    """Looks each situation up once. A chart takes no notice of the shoe."""
    known: dict[tuple[object, ...], Move] = {}

    def choose(played: Round) -> Move:
        hand, dealer = played.hands[played.active], played.dealer
        seen = hand.total, hand.soft, dealer.total, dealer.soft, played.legal_moves
        try:
            return known[seen]
        except KeyError:
            known[seen] = chart.move(open_cell(played), played.legal_moves)
            return known[seen]

    return choose


def mimic_dealer(played: Round) -> Move:
    if Move.DECLINE in played.legal_moves:
        return Move.DECLINE
    return Move.HIT if played.hand.total < 17 else Move.STAND


def make_bot(name: str, chart: Chart | None, shoe: Shoe) -> Bot:
    """`basic` plays the `chart`; `perfect` counts every card; `dealer` draws to 17; `random` guesses."""

    def perfect(played: Round) -> Move:
        values = move_values(Position.of(played, shoe))
        return max(values, key=values.__getitem__)

    def guess(played: Round) -> Move:
        return shoe.rng.choice(played.legal_moves)

    if name == "basic":
        assert chart
        return chart_bot(chart)
    return {"perfect": perfect, "dealer": mimic_dealer, "random": guess}[name]


class Totals(NamedTuple):
    """Sums of the rounds' nets and of their powers, in hundredths of a chip.

    They are whole numbers, so the order of adding cannot change them.
    """

    rounds: int = 0
    net: int = 0
    squares: int = 0
    bet: int = 1  # the table's minimum, in whole chips
    cubes: int = 0
    fourths: int = 0
    raised: int = 0  # the chips that the opening bets came to beyond the minimum

    @classmethod
    def of(cls, nets: list[int], bet: int, raised: int) -> Self:
        times = Counter(nets).items()
        net, squares, cubes, fourths = (sum(n * each**power for each, n in times) for power in (1, 2, 3, 4))
        return cls(len(nets), net, squares, bet, cubes, fourths, raised)

    def plus(self, other: "Totals") -> "Totals":
        return Totals(*map(add, self, other))._replace(bet=other.bet)

    @property
    def staked(self) -> int:
        """All the opening bets, in whole chips."""
        return self.rounds * self.bet + self.raised

    @property
    def edge_percent(self) -> float:
        return -self.net / (self.staked or 1)

    @property
    def standard_error_percent(self) -> float:
        """0 for a single round, which shows no spread."""
        spread = self.squares * self.rounds - self.net**2
        return sqrt(spread / max(self.rounds - 1, 1)) / (self.staked or 1)


def play_rounds(rules: Rules, bot: str, chart: Chart | None, seed: int, batch: range) -> Totals:
    """The rounds with these numbers, from a fresh shoe. They depend on nothing but the arguments."""
    shoe = _shoe(rules, seed, batch)
    choose, bets = make_bot(bot, chart, shoe), (Bet(rules.min_bet),)
    return Totals.of([_play_round(shoe, bets, choose) for _ in batch], rules.min_bet, 0)


def count_rounds(rules: Rules, chart: Chart, system: System, seed: int, batch: range) -> Totals:
    """As `play_rounds`, by a counter. A round that it sits out is played as if by another player."""
    shoe, counter = _shoe(rules, seed, batch), CardCounter(rules, chart, system)

    def choose(played: Round) -> Move:
        return counter.move(played, shoe.discards)

    nets, raised = [], 0
    for _ in batch:
        bet = counter.bet(shoe.discards)
        net = _play_round(shoe, (Bet(bet or rules.min_bet),), choose)
        nets.append(net if bet else 0)
        raised += bet - rules.min_bet
    return Totals.of(nets, rules.min_bet, raised)


def _shoe(rules: Rules, seed: int, batch: range) -> Shoe:
    return QuickShoe(rules, random.Random(f"{seed}/{batch.start}"))


def _play_round(shoe: Shoe, bets: tuple[Bet], choose: Bot) -> int:
    played = _SilentRound(shoe.rules, bets, _STAKES * CHIP * bets[0].main, shoe)
    while played.result is None:
        played.play(choose(played))
    shoe.discard(played.cards)
    if shoe.needs_shuffle:
        shoe.shuffle()
    return played.result.net
