"""A run as data."""

from typing import Any

from game.rules.keys import make_rules
from game.rules.money import CHIP
from game.rules.table import Ending
from game.rules.tour.build import Build, Held
from game.rules.tour.journal import Journal, read_item
from game.rules.tour.offers import Item, Kind, Opponent
from game.rules.tour.plan import VALUES, Plan
from game.rules.tour.run import Place, Run
from game.rules.tour.setup import Setup
from game.rules.tricks import Trick

_WHOLE_NUMBERS = "chips", "minutes", "table", "bank", "full_bank", "score", "rerolls"
_ZERO_IF_MISSING = "free_mistakes", "floors_a_credit", "paid_floors", "continues"


def run_as_dict(run: Run) -> dict[str, Any]:
    plain = *_WHOLE_NUMBERS, *_ZERO_IF_MISSING, "place", "opponent", "multiplier", "edge", "ending"
    return {
        **{name: getattr(run, name) for name in plain},
        "setup": {**run.setup._asdict(), "feats": sorted(run.setup.feats)},
        "build": run.build._asdict(),
        "pockets": list(run.pockets),
        "sold_out": list(run.sold_out),
        "journal": run.journal.as_dict(),
    }


def run_from_dict(plan: Plan, saved: dict[str, Any]) -> Run:
    """Raises a `LookupError`, `TypeError` or `ValueError` for what is no run of this plan."""
    setup = saved["setup"]
    run = Run(
        plan,
        Setup(int(setup["seed"]), setup["guest"], int(setup["tier"]), frozenset(setup["feats"])),
        _build(saved["build"]),
        place=Place(saved["place"]),
        opponent=_opponent(saved["opponent"]),
        multiplier=float(saved["multiplier"]),
        pockets=list(map(Trick, saved["pockets"])),
        sold_out=list(map(int, saved["sold_out"])),
        edge=None if saved["edge"] is None else float(saved["edge"]),
        ending=Ending(saved["ending"]) if saved["ending"] else None,
        journal=Journal.from_dict(saved["journal"]),
        **{name: int(saved.get(name, 0)) for name in _ZERO_IF_MISSING},
        **{name: int(saved[name]) for name in _WHOLE_NUMBERS},
    )
    _check(run)
    return run


def _opponent(saved: list[Any] | None) -> Opponent | None:
    return Opponent(saved[0], saved[1], saved[2] and read_item(saved[2])) if saved else None


def _build(saved: dict[str, Any]) -> Build:
    charms = tuple(Held(charm, *map(int, figures)) for charm, *figures in saved["charms"])
    return Build(tuple(map(int, saved["shoe"])), tuple(map(int, saved["gilding"])), charms)


def _check(run: Run) -> None:
    """What the run names must still be in the plan, or it would fail only later, in play."""
    plan, prize = run.plan, run.opponent.prize if run.opponent else None
    run.rule_of(run.opponent)
    make_rules(run.rules.as_dict(), new_game=False)
    _check_figures(run)
    known = [
        run.setup.guest in plan.guests,
        1 <= run.setup.tier <= len(plan.tiers),
        bool(run.dealer and run.bank > 0) or run.place is not Place.TABLE,
        *(
            _is_known(plan, item)
            for item in (prize, *(bought.item for bought in run.journal.purchases))
            if item
        ),
    ]
    if not all(known):
        raise ValueError("the run names something that the Tour lacks")


def _check_figures(run: Run) -> None:
    build, at_table = run.build, run.place is Place.TABLE
    counts = (
        *(getattr(run, name) for name in (*_WHOLE_NUMBERS, *_ZERO_IF_MISSING)),
        *(figure for held in build.charms for figure in (held.paid, held.growth)),
        *(bought.price - 1 for bought in run.journal.purchases),
        *build.shoe,
        *build.gilding,
    )
    can_go_on = run.minutes > 0 and (not at_table or run.chips >= run.rules.min_bet * CHIP)
    if min(counts) < 0 or not run.multiplier >= 1 or not (can_go_on or run.ending):
        raise ValueError("no run has these figures")


def _is_known(plan: Plan, item: Item) -> bool:
    if item.kind is Kind.CHARM:
        return item.name in plan.charms
    return item.name in (plan.tricks if item.kind is Kind.TRICK else [*VALUES, ""])
