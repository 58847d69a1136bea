"""Simulates many rounds through the real rules, with the fewest bets and chips to spare."""

import random
from math import floor

from game.analysis.bots import Bot, make_bot
from game.analysis.counter import CardCounter, System
from game.analysis.totals import Totals
from game.odds import Chart
from game.rules import CHIP, Bet, Card, Move, Round, Rules, Shoe

_STAKES = 100  # Each deal starts with this many bets, which is more than a round can stake or lose.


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


def play_rounds(rules: Rules, bot: str, chart: Chart | None, seed: int, batch: range) -> Totals:
    """Play the rounds numbered in `batch`, from a fresh shoe. The result depends only on the arguments."""
    shoe = _shoe(rules, seed, batch)
    choose, bets = make_bot(bot, chart, shoe), (Bet(rules.min_bet),) * rules.least_bets
    return Totals.of([_play_round(shoe, bets, choose) for _ in batch], rules.min_bet * len(bets), 0)


def count_rounds(rules: Rules, chart: Chart, system: System, seed: int, batch: range) -> Totals:
    """Do as `play_rounds`, with a counter. A round that it sits out is played as if by another player."""
    shoe, counter = _shoe(rules, seed, batch), CardCounter(rules, chart, system)

    def choose(played: Round) -> Move:
        return counter.move(played, shoe.discards)

    nets, raised = [], 0
    for _ in batch:
        bet = counter.bet(shoe.discards)
        net = _play_round(shoe, (Bet(bet or rules.min_bet),) * rules.least_bets, choose)
        nets.append(net if bet else 0)
        raised += bet - rules.min_bet
    return Totals.of(nets, rules.min_bet * rules.least_bets, raised * rules.least_bets)


def _shoe(rules: Rules, seed: int, batch: range) -> Shoe:
    return QuickShoe(rules, random.Random(f"{seed}/{batch.start}"))


def _play_round(shoe: Shoe, bets: tuple[Bet, ...], choose: Bot) -> int:
    played = _SilentRound(shoe.rules, bets, _STAKES * CHIP * bets[0].main, shoe)
    while played.result is None:
        played.play(choose(played))
    shoe.discard(played.cards)
    if shoe.needs_shuffle:
        shoe.shuffle()
    return played.result.net
