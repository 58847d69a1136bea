"""The bots that play a simulation at a flat bet."""

from collections.abc import Callable

from game.odds import Chart, move_values
from game.odds.chart import goes_by_totals, open_position, situation
from game.rules import Move, Position, Round, Rules, Shoe

Bot = Callable[[Round], Move]


def chart_bot(chart: Chart, rules: Rules) -> Bot:
    """Make a bot that plays by the chart. A chart ignores the shoe, so each look-up is cached."""
    known: dict[tuple[object, ...], Move] = {}
    by_totals = goes_by_totals(rules)

    def choose(played: Round) -> Move:
        hand, dealer = played.hands[played.active], played.dealer
        totals = hand.total, hand.soft, dealer.total, dealer.soft, played.legal_moves
        seen = totals if by_totals else situation(played)
        try:
            return known[seen]
        except KeyError:
            known[seen] = chart.move_in(open_position(played))
            return known[seen]

    return choose


def mimic_dealer(played: Round) -> Move:
    if Move.DECLINE in played.legal_moves:
        return Move.DECLINE
    if Move.KEEP in played.legal_moves:
        return Move.KEEP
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
        return chart_bot(chart, shoe.rules)
    return {"perfect": perfect, "dealer": mimic_dealer, "random": guess}[name]
