"""What `simulate --bot counter` adds to the report: whether the game can be beaten."""

from collections.abc import Iterator

from game.analysis.counter import System
from game.analysis.prospects import Figure, Prospects
from game.analysis.totals import Totals
from game.rules import Rules
from game.words import _, number, percent


def with_error(name: str, figure: Figure | None) -> dict[str, object]:
    value, error = figure or (None, None)
    return {name: value, f"{name}_standard_error": error}


def as_json(totals: Totals, rules: Rules, system: System) -> dict[str, object]:
    prospects = Prospects(totals)
    return {
        "count": system.indices.counted_by.name,
        "ramp": str(system.ramp),
        "average_bet": totals.staked / totals.rounds,
        "bankroll": rules.bankroll,
        **with_error("win_rate_per_100", prospects.win_rate),
        **with_error("standard_deviation_per_100", prospects.deviation),
        **with_error("n0", prospects.n0),
        **with_error("risk_of_ruin", prospects.risk_of_ruin(rules.bankroll)),
        "beatable": prospects.beatable,
    }


def lines(totals: Totals, rules: Rules, system: System) -> Iterator[str]:
    prospects = Prospects(totals)
    yield _("{name}, ramp {ramp}, average bet {bet}").format(
        name=system.indices.counted_by.name, ramp=system.ramp, bet=number(totals.staked / totals.rounds, 2)
    )
    yield _("Win rate: {chips} chips for 100 rounds").format(
        chips=_spelled(prospects.win_rate, 2, signed=True)
    )
    yield _("Standard deviation: {chips} chips for 100 rounds").format(chips=_spelled(prospects.deviation, 2))
    if prospects.n0:
        text = _("N0: {rounds} rounds until the expected win is one standard deviation")
        yield text.format(rounds=_spelled(prospects.n0, 0))
    else:
        yield _("N0: none, as the counter did not win")
    risk = " ± ".join(percent(each, 1) for each in prospects.risk_of_ruin(rules.bankroll))
    yield _("Risk of ruin with {chips} chips: {risk}").format(chips=number(rules.bankroll), risk=risk)
    if prospects.beatable is None:
        yield _("These rounds are too few to tell whether this game can be beaten. Raise --rounds.")
    elif prospects.beatable:
        yield _("This game can be beaten: the counter wins by more than two standard errors.")
    else:
        yield _("This count and ramp do not beat this game: the loss is more than two standard errors.")


def _spelled(figure: Figure, places: int, *, signed: bool = False) -> str:
    return f"{number(figure.value, places, signed=signed)} ± {number(figure.error, places)}"
