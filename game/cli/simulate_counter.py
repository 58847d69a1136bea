"""What `simulate --bot counter` adds to the report: whether the game can be beaten."""

from collections.abc import Iterator
from typing import NamedTuple

from game.analysis.prospects import Figure, Prospects
from game.analysis.totals import Totals
from game.rules import Rules
from game.rules.counting import Indices
from game.rules.ramp import Ramp
from game.words import _, number, planning


class System(NamedTuple):
    """What a counter knows besides the chart: the indices and the ramp."""

    indices: Indices
    ramp: Ramp


def with_error(name: str, figure: Figure | None) -> dict[str, object]:
    value, error = figure or (None, None)
    return {name: value, f"{name}_standard_error": error}


def as_json(totals: Totals, rules: Rules, system: System) -> dict[str, object]:
    prospects = Prospects(totals)
    return {
        "count": system.indices.counted_by.name,
        "ramp": str(system.ramp),
        "average_bet": totals.average_bet,
        "bankroll": rules.bankroll,
        **with_error("win_rate_per_100", prospects.win_rate),
        **with_error("standard_deviation_per_100", prospects.deviation),
        **with_error("n0", prospects.n0),
        **with_error("risk_of_ruin", prospects.risk_of_ruin(rules.bankroll)),
        "beatable": prospects.beatable,
        "rounds_needed": prospects.rounds_needed(rules.bankroll),
        "ramp_cut_to": rules.max_bet if system.ramp.top_bet(rules) > rules.max_bet else None,
    }


def lines(totals: Totals, rules: Rules, system: System) -> Iterator[str]:
    prospects = Prospects(totals)
    yield _("{name}, ramp {ramp}, average bet {bet}").format(
        name=system.indices.counted_by.name, ramp=system.ramp, bet=number(totals.average_bet, 2)
    )
    if (top := system.ramp.top_bet(rules)) > rules.max_bet:
        text = _("The ramp asks for bets of up to {bet}, and the table's maximum cuts them to {limit}.")
        yield text.format(bet=number(top), limit=number(rules.max_bet))
    yield _("Win rate: {chips} chips for 100 rounds").format(
        chips=planning.with_error(prospects.win_rate, 2, sign=True)
    )
    yield _("Standard deviation: {chips} chips for 100 rounds").format(
        chips=planning.with_error(prospects.deviation, 2)
    )
    yield _n0_line(prospects)
    yield _risk_line(prospects, rules.bankroll)
    yield _verdict(prospects.beatable)
    if needed := prospects.rounds_needed(rules.bankroll):
        text = _("The sample is too small: it takes about {rounds} rounds. Run it again with {flag}.")
        yield text.format(rounds=number(needed), flag=f"--rounds {needed}")


def _n0_line(prospects: Prospects) -> str:
    if prospects.beatable is None:
        return _("N0: not known from these rounds")
    if not prospects.n0:
        return _("N0: none, as the counter did not win")
    text = _("N0: {rounds} rounds until the expected win is one standard deviation")
    return text.format(rounds=planning.with_error(prospects.n0, 0))


def _risk_line(prospects: Prospects, bankroll: int) -> str:
    risk = _("not known from these rounds")
    if prospects.knows_risk(bankroll):
        risk = planning.percent_with_error(prospects.risk_of_ruin(bankroll), 1)
    return _("Risk of ruin with {chips} chips: {risk}").format(chips=number(bankroll), risk=risk)


def _verdict(beatable: bool | None) -> str:
    if beatable is None:
        return _("These rounds are too few to tell whether this game can be beaten.")
    if beatable:
        return _("This game can be beaten: the counter wins by more than two standard errors.")
    return _("This count and ramp do not beat this game: the loss is more than two standard errors.")
