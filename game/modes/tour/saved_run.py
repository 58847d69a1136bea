"""Turns a run into the JSON values that a saved game holds, and back."""

import json

from game.modes.saved import Saved
from game.rules.tour.build import Build
from game.rules.tour.journal import Journal
from game.rules.tour.plan import Plan
from game.rules.tour.run import Run, Visit
from game.rules.tour.saving import check_run
from game.rules.tour.setup import Setup
from game.store.shapes import convert_fields

_NOTHING_EARNED: Saved = {"feats": [], "marked_guest": False, "marked_charms": []}  # For an older journal.


def run_as_dict(run: Run) -> Saved:
    fields = {name: value for name, value in vars(run).items() if name != "plan"}
    fields["setup"] = run.setup._asdict() | {"feats": sorted(run.setup.feats)}
    fields["build"] = run.build._asdict()
    fields["visit"] = vars(run.visit)
    fields["journal"] = vars(run.journal) | {"figures": +run.journal.figures}
    return dict(json.loads(json.dumps(fields)))  # A copy shares no list with the run.


def run_from_dict(plan: Plan, saved: Saved) -> Run:
    """Read a run. Raises a `LookupError`, `TypeError` or `ValueError` if it is no run of this plan."""
    kinds: dict[str, type[object]] = {"build": Build, "visit": Visit, "journal": Journal}
    setup = convert_fields(Setup, saved["setup"])
    saved = saved | {"journal": _NOTHING_EARNED | saved["journal"]}
    parts = {name: convert_fields(kind, saved[name]) for name, kind in kinds.items()}
    plan = plan.under(setup.guest, setup.tier, setup.challenge)
    run = convert_fields(Run, saved, plan=plan, setup=setup, **parts)
    check_run(run)
    return run
