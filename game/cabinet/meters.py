"""A cabinet's meters, as the operator reads them."""

from game.cabinet.cabinet import Ledger
from game.words import N_, _, number

_NAMES = {
    "coins_in": N_("Coins"),
    "credits_bought": N_("Credits bought"),
    "service_credits": N_("Service credits"),
    "credits_used": N_("Credits used"),
    "credits_refunded": N_("Credits refunded"),
    "games_started": N_("Games"),
    "rounds": N_("Rounds"),
    "average_game_seconds": N_("Average game time"),
    "uptime_seconds": N_("Uptime"),
    "recoveries": N_("Recoveries"),
}


def meter_rows(ledger: Ledger) -> list[tuple[str, str, str]]:
    """Each meter's name, its reading since it was cleared, and its lifetime reading."""
    recent, lifetime = ledger.readings(lifetime=False), ledger.readings(lifetime=True)
    return [(_(name), _spell(key, recent[key]), _spell(key, lifetime[key])) for key, name in _NAMES.items()]


def _spell(meter: str, value: int) -> str:
    return (
        f"{value // 3600}:{value // 60 % 60:02}:{value % 60:02}"
        if meter.endswith("seconds")
        else number(value)
    )
