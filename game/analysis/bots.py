"""The bots that play a simulation at a flat bet."""

from collections.abc import Callable

from game.odds import Chart, move_values
from game.odds.chart import open_cell
from game.rules import Move, Position, Round, Shoe

Bot = Callable[[Round], Move]


def chart_bot(chart: Chart) -> Bot:
    """Make a bot that plays by the chart. A chart ignores the shoe, so each look-up is cached."""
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
    """Make a bot: `basic` follows the chart, `perfect` counts all, `dealer` hits to 17, `random` guesses."""

    def perfect(played: Round) -> Move:
        values = move_values(Position.of(played, shoe))
        return max(values, key=values.__getitem__)

    def guess(played: Round) -> Move:
        return shoe.rng.choice(played.legal_moves)

    if name == "basic":
        assert chart
        return chart_bot(chart)
    return {"perfect": perfect, "dealer": mimic_dealer, "random": guess}[name]
