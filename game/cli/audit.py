"""`audit`: the cabinet's meters."""

import json
from argparse import Namespace

from game.cabinet.cabinet import Ledger
from game.cabinet.meters import meter_rows
from game.cli.options import data_dir
from game.store import Store
from game.words import _


def run(args: Namespace) -> int:
    ledger = Ledger.load(Store.read_only(data_dir(args)))
    if args.json:
        lifetime, recent = ledger.readings(lifetime=True), ledger.readings(lifetime=False)
        print(json.dumps({"credits": ledger.credits, **lifetime, "since_cleared": recent}))
        return 0
    from rich.console import Console
    from rich.table import Column, Table

    readings = (Column(title, justify="right") for title in (_("Since cleared"), _("Lifetime")))
    table = Table(_("Meter"), *readings, box=None)
    for row in meter_rows(ledger):
        table.add_row(*row)
    Console().print(table)
    print(_("Credits waiting: {count}").format(count=ledger.credits))
    return 0
