"""A plan as text and as JSON."""

from collections.abc import Iterator

from game.analysis.planning.outlook import Outlook, with_far_counts_merged
from game.analysis.prospects import Figure
from game.cli.outputs.ramp_table import aligned, ramp_table
from game.cli.simulate_counter import with_error
from game.rules.counting import Count
from game.words import _, number, percent, planning
from game.words.counting import count_label, count_meaning, signed
from game.words.rule_names import rules_text


def as_json(outlook: Outlook) -> dict[str, object]:
    wishes, prospects, ramp = outlook.wishes, outlook.prospects, outlook.plan.ramp
    counts = [
        {
            "true_count": row.true_count,
            "share": row.share,
            **with_error("edge_percent", Figure(-100 * row.gain, 100 * row.error)),
            "bet": ramp.bet(row.true_count, wishes.rules),
        }
        for row in outlook.rows
    ]
    return {
        "counts": counts,
        "ramp": str(ramp),
        "spread": None if wishes.ramp else wishes.top_units,
        **with_error("win_rate_per_100", prospects.win_rate),
        **with_error("standard_deviation_per_100", prospects.deviation),
        **with_error("win_rate_per_hour", outlook.win_per_hour),
        **with_error("standard_deviation_per_hour", outlook.swing_per_hour),
        **with_error("n0", prospects.n0),
        **with_error("score", prospects.score),
        **with_error("risk_of_ruin", prospects.risk_of_ruin(wishes.bankroll)),
        **with_error("bankroll_for_5_percent", prospects.bankroll_for(0.05)),
        **with_error("bankroll_for_1_percent", prospects.bankroll_for(0.01)),
        "beatable": prospects.beatable,
        "rounds_needed": prospects.rounds_needed(wishes.bankroll),
        "average_bet": outlook.totals.average_bet,
        "count": wishes.counted_by.name,
        "bankroll": wishes.bankroll,
        "rounds_per_hour": wishes.rounds_per_hour,
        "others": wishes.seated_others,
        "rounds": outlook.totals.rounds,
        "rules": wishes.rules.as_dict(),
    }


def lines(outlook: Outlook, *, is_fast: bool) -> Iterator[str]:
    wishes = outlook.wishes
    yield _("{table}, counted by {name}, with {plays}").format(
        table=wishes.rules.name, name=wishes.counted_by.name, plays=_plays_text(wishes.counted_by)
    )
    yield rules_text(wishes.rules)
    yield _("Rounds an hour: {pace}. Other players: {others}.").format(
        pace=number(wishes.rounds_per_hour), others=wishes.seated_others
    )
    if wishes.rules.switch:
        yield _("Each bet is for each of your two hands. This table is dealt to you alone.")
    yield from ("", *_count_lines(outlook), "", *_ramp_lines(outlook), "", *_figure_lines(outlook), "")
    text = _("Each ± is one standard error, from {rounds} simulated rounds. --rounds plays more.")
    yield text.format(rounds=number(outlook.totals.rounds))
    if not is_fast:
        yield _("Only the slow simulator can play this table, so the errors are wider than usual.")


def _plays_text(count: Count) -> str:
    if count.plays is None:
        return _("every index play")
    if count.plays == 0:
        return _("no index plays")
    if isinstance(count.plays, int):
        return _("the {number} most valuable index plays").format(number=count.plays)
    return _("your own index plays")


def _count_lines(outlook: Outlook) -> Iterator[str]:
    count, rules = outlook.wishes.counted_by, outlook.wishes.rules
    rows = with_far_counts_merged(outlook.rows, outlook.plan.ramp)
    names = [signed(row.true_count) for row in rows]
    if len(rows) > 1:
        names[0] = _("{count} or less").format(count=names[0])
        names[-1] = _("{count} or more").format(count=names[-1])
    elif len(outlook.rows) > 1:
        names = [_("at any count")]
    table = [(count_label(count), _("Rounds"), _("Your edge"))]
    for name, row in zip(names, rows, strict=True):
        edge = planning.percent_with_error(Figure(row.gain, row.error), 2, sign=True)
        table.append((name, percent(row.share, 2), edge))
    yield from aligned(table)
    if len(outlook.rows) > 1:
        yield from filter(None, (count_meaning(count, rules), planning.side_count_text(count)))


def _ramp_lines(outlook: Outlook) -> Iterator[str]:
    yield f"{planning.ramp_heading(outlook)} (--ramp {outlook.plan.ramp})"
    yield from ramp_table(outlook.plan, outlook.wishes.rules)
    yield planning.average_bet_text(outlook)


def _figure_lines(outlook: Outlook) -> Iterator[str]:
    win, swing, prospects = outlook.win_per_hour, outlook.swing_per_hour, outlook.prospects
    yield planning.verdict(outlook)
    text = _("You win {chips} chips an hour.") if win.value >= 0 else _("You lose {chips} chips an hour.")
    yield text.format(chips=planning.with_error(win._replace(value=abs(win.value)), 2))
    text = _("The swing is {chips} chips: two hours in three end within that much of the average.")
    yield text.format(chips=planning.with_error(swing, 1))
    text = _("Risk of ruin with {chips} chips: {risk}")
    yield text.format(chips=number(outlook.wishes.bankroll), risk=planning.risk_text(outlook))
    for risk in planning.RISKS:
        text = _("Bankroll for a risk of {risk}: {chips}")
        yield text.format(risk=percent(risk), chips=planning.bankroll_text(outlook, risk))
    if stakes := planning.stakes_text(outlook):
        yield stakes
    if prospects.beatable and prospects.n0 and prospects.score:
        hours = planning.with_error(prospects.n0.times(1 / outlook.wishes.rounds_per_hour), 0)
        text = _("The expected win catches up with the swing after {hours} hours (N0). The SCORE is {score}.")
        yield text.format(hours=hours, score=planning.with_error(prospects.score, 1))
