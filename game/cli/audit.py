"""`audit`: the cabinet's meters, and its takings by day."""

import json
from argparse import Namespace
from decimal import Decimal

from game.cabinet import meters
from game.cabinet.cabinet import METERS, Ledger, Options
from game.cabinet.takings import Day
from game.cli import options
from game.cli.outputs.reports import print_csv, print_table, text_cell
from game.rules.reading.spelling import printable
from game.store import Store
from game.words import _

_COUNTS = [meter for meter in METERS if meter != "takings_cents"]


def run(args: Namespace) -> int:
    options.refuse_with(args, "json", "csv")
    store = Store.read_only(options.saved_data_dir(args))
    ledger, venue = Ledger.load(store), Options.load(store).venue
    days = ledger.days(store)
    if args.csv:
        print_csv(["day", "venue", "takings", *_COUNTS, "meters_cleared"], (_row(day, venue) for day in days))
    elif args.json:
        print(json.dumps(_as_json(ledger, venue, days, by_day=args.by_day)))
    elif args.by_day:
        _print_days(ledger, venue, days)
    else:
        print_table((_("Meter"), _("Since cleared"), _("Lifetime")), meters.meter_rows(ledger))
        print(_("Credits waiting: {count}").format(count=ledger.credits))
        for clearing in [each for day in days for each in day.clearings][-1:]:
            print(meters.clearing_text(clearing))
    return 0


def _row(day: Day, venue: str) -> list[object]:
    takings = Decimal(day.reading("takings_cents")).scaleb(-2)
    cleared = text_cell(" ".join(each.time for each in day.clearings))
    return [day.date.isoformat(), text_cell(venue), takings, *map(day.reading, _COUNTS), cleared]


def _as_json(ledger: Ledger, venue: str, days: list[Day], *, by_day: bool) -> dict[str, object]:
    report = {
        "credits": ledger.credits,
        **ledger.readings(lifetime=True),
        "since_cleared": ledger.readings(lifetime=False),
        "venue": venue,
        "clearings": [each._asdict() for day in days for each in day.clearings],
    }
    if by_day:
        report["days"] = [
            {"day": day.date.isoformat(), **{m: day.reading(m) for m in METERS}} for day in days
        ]
        report["undated_coins"] = meters.undated_coins(ledger, days)
    return report


def _print_days(ledger: Ledger, venue: str, days: list[Day]) -> None:
    if venue:
        print(printable(venue))
    print_table(meters.day_titles(), [*map(meters.day_row, days), meters.total_row(days)])
    if undated := meters.undated_coins(ledger, days):
        print(meters.undated_text(undated))
    for day in days:
        for clearing in day.clearings:
            print(meters.clearing_text(clearing))
