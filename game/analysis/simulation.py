"""Simulates many rounds through the real rules, with the fewest bets and chips to spare."""

import random
from bisect import bisect_right
from math import floor

from game.analysis.bots import Bot, make_bot
from game.analysis.counter import CardCounter, KeptCount
from game.analysis.sitting import Results, Sitting
from game.analysis.totals import Totals
from game.odds import Chart
from game.rules import CHIP, Bet, Card, Round, Rules, Shoe
from game.worker import raise_if_stopping

_STAKES = 1000  # Each deal starts with this many bets, which is more than a round can stake or lose.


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


def sit_for(sitting: Sitting, seed: int, batch: range) -> Results:
    """Do as `play_rounds`, for a sitting."""
    rules, counter, results = sitting.rules, sitting.counter(), Results()
    shoe, kept = _shoe(sitting.seated, seed, batch), KeptCount(sitting.indices.counted_by.for_bets, rules)
    for _ in batch:
        raise_if_stopping()
        step = bisect_right(sitting.steps, kept.true(shoe.discards))
        net, cards = play_seated(sitting, counter, shoe, step)
        results[step, net] += 1
        _clear(shoe, cards)
    return results


def play_seated(sitting: Sitting, counter: CardCounter, shoe: Shoe, step: int) -> tuple[int, list[Card]]:
    """Play one round at this step's bet, from a shoe with the `seated` rules. Return its net and cards."""
    rules, others = shoe.rules, sitting.others
    bets = [*[Bet(rules.min_bet)] * others, *[Bet(sitting.bets[step] or rules.min_bet)] * rules.least_bets]
    played = _SilentRound(rules, bets, _STAKES * CHIP * len(bets) * bets[-1].main, shoe)
    while played.result is None:
        played.play(
            counter.book(played) if played.hand.spot < others else counter.move(played, shoe.discards)
        )
    return played.result.net - sum(map(played.net_of, range(others))), played.cards


def _shoe(rules: Rules, seed: int, batch: range) -> Shoe:
    return QuickShoe(rules, random.Random(f"{seed}/{batch.start}"))


def _play_round(shoe: Shoe, bets: tuple[Bet, ...], choose: Bot) -> int:
    played = _SilentRound(shoe.rules, bets, _STAKES * CHIP * bets[0].main, shoe)
    while played.result is None:
        played.play(choose(played))
    _clear(shoe, played.cards)
    return played.result.net


def _clear(shoe: Shoe, cards: list[Card]) -> None:
    shoe.discard(cards)
    if shoe.needs_shuffle:
        shoe.shuffle()
