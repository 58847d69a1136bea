"""What a plan says, in the terminal and in the window, and what the coach says of a bet."""

from math import floor, inf, log10
from typing import TYPE_CHECKING, NamedTuple

from game.analysis.prospects import Figure
from game.rules import Rules
from game.rules.counting import Count
from game.rules.counting.bets import BetVerdict
from game.rules.ramp import Ramp, bet_of
from game.words import _, chips, number, percent
from game.words.counting import signed

if TYPE_CHECKING:
    from game.analysis.planning.outlook import Outlook

RISKS = (0.05, 0.01)  # A plan gives the bankroll for each.
_HIGH_RISK = 0.2


def _rounded(figure: Figure, places: int, sign: bool) -> tuple[str, str]:
    """Write a figure and its error to the error's second digit, and to at most `places` decimals.

    There is one more decimal if the error would otherwise read as 0.
    """
    places += 0 < figure.error < 0.5 * 10**-places
    if 0 < figure.error < inf:
        places = min(places, 1 - floor(log10(figure.error)))
    value, error = (round(each, places) for each in figure)
    return number(value, max(places, 0), signed=sign), number(error, max(places, 0))


def with_error(figure: Figure, places: int, *, sign: bool = False) -> str:
    return " ± ".join(_rounded(figure, places, sign))


def percent_with_error(share: Figure, places: int, *, sign: bool = False) -> str:
    parts = _rounded(share.times(100), places, sign)
    return " ± ".join(_("{number}%").format(number=part) for part in parts)


class StepText(NamedTuple):
    span: str  # the counts that have this bet
    bet: str  # in chips
    units: str  # in minimum bets


def ramp_steps(ramp: Ramp, rules: Rules, *, short: bool = False) -> list[StepText]:
    """Return each span of counts that has one bet, with that bet."""
    steps = [(-inf, ramp.units(-inf)), *ramp.changes]
    under, start = ("<{count}", "{count}") if short else (_("under {count}"), _("from {count}"))
    first = under.format(count=signed(steps[1][0])) if steps[1:] else _("at any count")
    spans = [first, *(start.format(count=signed(true)) for true, _units in steps[1:])]
    bets = (number(bet_of(units, rules)) if units else _("Sit out") for _true, units in steps)
    return list(map(StepText, spans, bets, (number(units) for _true, units in steps)))


def average_bet_text(outlook: "Outlook") -> str:
    average = outlook.totals.average_bet
    return _("Average bet: {chips} chips a round").format(chips=number(average, 1 if average < 100 else 0))


def ramp_heading(outlook: "Outlook") -> str:
    wishes = outlook.wishes
    if wishes.ramp:
        return _("Your ramp")
    if wishes.spread and wishes.spread > wishes.top_units:
        text = _("The best ramp within a spread of 1 to {top}, the widest that the table takes")
    elif wishes.spread:
        text = _("The best ramp within a spread of 1 to {top}")
    else:
        text = _("The best ramp within a usual spread for this table, 1 to {top}")
    return text.format(top=number(wishes.top_units))


def side_count_text(count: Count) -> str:
    text = _("For bets, first add {each} to the running count for each ace left beyond one in 13 cards.")
    return text.format(each=signed(count.spare_ace)) if count.spare_ace else ""


def is_risky(outlook: "Outlook") -> bool:
    return outlook.prospects.risk_of_ruin(outlook.wishes.bankroll).value > _HIGH_RISK


def stakes_text(outlook: "Outlook") -> str:
    """Compare the player's bankroll with the one that the bets need. The game must be beatable."""
    needed = outlook.prospects.bankroll_for(RISKS[0])
    if not needed or not needed.value:
        return ""
    if needed.value <= outlook.wishes.bankroll:
        text = _("At a risk of {risk}, your bankroll allows {times} times these bets.")
    else:
        text = _("For a risk of {risk}, these bets need {times} times your bankroll.")
    less, more = sorted((needed.value, outlook.wishes.bankroll))
    times = float(f"{more / less:.2g}")
    return text.format(risk=percent(RISKS[0]), times=number(times, max(1 - floor(log10(times)), 0)))


def score_text(outlook: "Outlook") -> str:
    n0, score = outlook.prospects.n0, outlook.prospects.score
    if not (n0 and score):
        return ""
    hours = with_error(n0.times(1 / outlook.wishes.rounds_per_hour), 0)
    return _("The long run (N0): {hours} hours. SCORE: {score}.").format(
        hours=hours, score=with_error(score, 1)
    )


def verdict(outlook: "Outlook") -> str:
    wishes, beatable = outlook.wishes, outlook.prospects.beatable
    if not outlook.totals.staked:
        return _("This plan sits out every round.")
    if beatable and is_risky(outlook):
        return _("This game can be beaten, but your bankroll is small for these bets.")
    if beatable:
        return _("This game can be beaten.")
    if beatable is None:
        return _("These rounds cannot tell whether this plan wins: it is within the error of breaking even.")
    if wishes.rules.shuffle != "cut-card":
        return _("This game cannot be beaten: it is shuffled before every bet.")
    if all(gain <= 0 for _true, gain in outlook.plan.gains):
        return _("This game cannot be beaten: the house keeps its edge at every count.")
    if wishes.ramp:
        return _("This game cannot be beaten with this ramp.")
    return _("This game cannot be beaten within this spread.")


def risk_text(outlook: "Outlook") -> str:
    prospects, bankroll = outlook.prospects, outlook.wishes.bankroll
    risk = prospects.risk_of_ruin(bankroll)
    if prospects.knows_risk(bankroll):
        return percent_with_error(risk, 1) if risk.error else percent(risk.value)
    return "–".join(map(percent, prospects.risk_range(bankroll))) if prospects.beatable else _("not known")


def bankroll_text(outlook: "Outlook", risk: float) -> str:
    needed = outlook.prospects.bankroll_for(risk)
    if needed:
        return with_error(needed, 0)
    return _("not known") if outlook.prospects.beatable is None else _("none is enough")


def planned_bet_text(bet: int, true: float) -> str:
    text = _("Your plan bets {bet} at a count of {count}.")
    if not bet:
        text = _("Your plan sits out at a count of {count}, so bet the minimum.")
    return text.format(bet=number(bet), count=signed(true))


def bad_bet_text(verdict: BetVerdict) -> str:
    cost = _("Betting {bet} costs {chips} chips on average.")
    if verdict.risk:
        cost = _("Betting {bet} adds risk, which counts as {chips} chips.")
    elif not verdict.loss:
        cost = _("Betting {bet} changes your risk.")
    said = planned_bet_text(verdict.planned, verdict.true_count)
    return f"{said} {cost.format(bet=number(verdict.bet), chips=chips(verdict.risk or verdict.loss))}"
