"""A cabinet's meters, as the operator reads them."""

from game.cabinet.cabinet import Ledger
from game.cabinet.takings import Clearing, Day
from game.modes.calendar import read_day
from game.rules.reading.spelling import printable
from game.words import N_, _, day, number

_NAMES = {
    "coins_in": N_("Coins"),
    "credits_bought": N_("Credits bought"),
    "service_credits": N_("Service credits"),
    "credits_used": N_("Credits used"),
    "credits_refunded": N_("Credits refunded"),
    "games_started": N_("Games"),
    "continues": N_("Continues"),
    "rounds": N_("Rounds"),
    "average_game_seconds": N_("Average game time"),
    "uptime_seconds": N_("Uptime"),
    "recoveries": N_("Recoveries"),
    "takings_cents": N_("Takings"),
    "games_ended": N_("Games ended by the operator"),
    "credits_cleared": N_("Credits cleared"),
    "coins_cleared": N_("Coins cleared"),
}
_DAILY = "coins_in", "takings_cents", "credits_used", "service_credits", "games_started"


def meter_rows(ledger: Ledger) -> list[tuple[str, str, str]]:
    """Return each meter's name, its reading since it was cleared, and its lifetime reading."""
    recent, lifetime = ledger.readings(lifetime=False), ledger.readings(lifetime=True)
    return [(_(name), _spell(key, recent[key]), _spell(key, lifetime[key])) for key, name in _NAMES.items()]


def day_titles() -> list[str]:
    return [_("Date"), *(_(_NAMES[meter]) for meter in _DAILY)]


def day_row(each: Day) -> list[str]:
    return [day(each.date), *(_spell(meter, each.reading(meter)) for meter in _DAILY)]


def total_row(days: list[Day]) -> list[str]:
    return [_("Total"), *(_spell(meter, sum(each.reading(meter) for each in days)) for meter in _DAILY)]


def undated_coins(ledger: Ledger, days: list[Day]) -> int:
    """Count the coins that belong to no day. A format-1 save has no takings by day."""
    return ledger.readings(lifetime=True)["coins_in"] - sum(each.reading("coins_in") for each in days)


def undated_text(coins: int) -> str:
    return _("Coins from before the first day: {count}").format(count=number(coins))


def clearing_text(clearing: Clearing) -> str:
    time = printable(clearing.time)
    when = read_day(time[:10])
    return _("Meters cleared {time}. Coins: {coins}, takings: {takings}").format(
        time=f"{day(when)} {time[11:16]}" if when else time,
        coins=number(clearing.readings.get("coins_in", 0)),
        takings=money(clearing.readings.get("takings_cents", 0)),
    )


def money(cents: int) -> str:
    return number(cents / 100, 2)


def _spell(meter: str, value: int) -> str:
    if meter.endswith("cents"):
        return money(value)
    return (
        f"{value // 3600}:{value // 60 % 60:02}:{value % 60:02}"
        if meter.endswith("seconds")
        else number(value)
    )
