"""Many rounds through the real rules, at one spot with a flat bet and chips to spare."""

import random
from collections.abc import Callable
from math import floor, sqrt
from typing import NamedTuple

from game.odds import Chart, chart_cell, move_values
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
            held, shown = ("".join([card.rank for card in each.cards]) for each in (hand, dealer))
            position = Position(played.rules, held, shown, (), played.legal_moves)
            known[seen] = chart.move(chart_cell(position), played.legal_moves)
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
    """Sums in hundredths of a chip. They are whole numbers, so the order of adding cannot change them."""

    rounds: int = 0
    net: int = 0
    squares: int = 0
    bet: int = 1  # whole chips

    def plus(self, other: "Totals") -> "Totals":
        return Totals(
            self.rounds + other.rounds, self.net + other.net, self.squares + other.squares, other.bet
        )

    @property
    def edge_percent(self) -> float:
        return -self.net / (self.rounds * self.bet)

    @property
    def standard_error_percent(self) -> float:
        """0 for a single round, which shows no spread."""
        spread = self.squares * self.rounds - self.net**2
        return sqrt(spread / max(self.rounds - 1, 1)) / (self.rounds * self.bet)


def play_rounds(rules: Rules, bot: str, chart: Chart | None, seed: int, batch: range) -> Totals:
    """The rounds with these numbers, from a fresh shoe. They depend on nothing but the arguments."""
    shoe = QuickShoe(rules, random.Random(f"{seed}/{batch.start}"))
    choose = make_bot(bot, chart, shoe)
    bet = rules.min_bet
    bets, bankroll = (Bet(bet),), _STAKES * bet * CHIP
    total = squares = 0
    for _ in batch:
        played = _SilentRound(rules, bets, bankroll, shoe)
        while played.result is None:
            played.play(choose(played))
        net = played.result.net
        total += net
        squares += net * net
        shoe.discard(played.cards)
        if shoe.needs_shuffle:
            shoe.shuffle()
    return Totals(len(batch), total, squares, bet)
