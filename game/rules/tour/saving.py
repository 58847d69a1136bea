"""A run as data."""

from typing import Any

from game.rules.keys import make_rules
from game.rules.money import CHIP
from game.rules.table import Ending
from game.rules.tour.build import Build, Held
from game.rules.tour.items import Item, Kind
from game.rules.tour.journal import Journal, read_item
from game.rules.tour.opponents import Opponent
from game.rules.tour.plan import VALUES, Plan
from game.rules.tour.run import Place, Run, Visit
from game.rules.tour.setup import Setup
from game.rules.tricks import Trick

_WHOLE_NUMBERS = (
    *("chips", "minutes", "table", "phase", "bank", "full_bank", "multiplier", "score"),
    *("free_mistakes", "floors_a_credit", "paid_floors", "continues"),
)


def run_as_dict(run: Run) -> dict[str, Any]:
    plain = *_WHOLE_NUMBERS, "floors", "place", "opponent", "taxed", "edge", "ending"
    return {
        **{name: getattr(run, name) for name in plain},
        "setup": {**run.setup._asdict(), "feats": sorted(run.setup.feats)},
        "build": run.build._asdict(),
        "pockets": list(run.pockets),
        "visit": {**vars(run.visit), "shelf": list(run.visit.shelf), "sold_out": list(run.visit.sold_out)},
        "journal": run.journal.as_dict(),
    }


def run_from_dict(plan: Plan, saved: dict[str, Any]) -> Run:
    """Raises a `LookupError`, `TypeError` or `ValueError` for what is no run of this plan."""
    setup = saved["setup"]
    run = Run(
        plan,
        Setup(int(setup["seed"]), setup["guest"], int(setup["tier"]), frozenset(setup["feats"])),
        _build(saved["build"]),
        floors=tuple(map(int, saved["floors"])),
        place=Place(saved["place"]),
        opponent=_opponent(saved["opponent"]),
        taxed=str(saved["taxed"]),
        pockets=list(map(Trick, saved["pockets"])),
        visit=_visit(saved["visit"]),
        edge=None if saved["edge"] is None else float(saved["edge"]),
        ending=Ending(saved["ending"]) if saved["ending"] else None,
        journal=Journal.from_dict(saved["journal"]),
        **{name: int(saved[name]) for name in _WHOLE_NUMBERS},
    )
    _check(run)
    return run


def _item(saved: list[str] | None) -> Item | None:
    return read_item(saved) if saved else None


def _opponent(saved: list[Any] | None) -> Opponent | None:
    if not saved:
        return None
    dealer, rules, prize, hard = saved
    return Opponent(dealer, tuple(rules), _item(prize), bool(hard))


def _visit(saved: dict[str, Any]) -> Visit:
    shelf, sold_out = list(map(read_item, saved["shelf"])), list(map(int, saved["sold_out"]))
    return Visit(shelf, sold_out, int(saved["rerolls"]), _item(saved["gift"]), _item(saved["appraised"]))


def _build(saved: dict[str, Any]) -> Build:
    charms = tuple(Held(charm, *map(int, figures)) for charm, *figures in saved["charms"])
    shoe, gilding = (tuple(map(int, saved[key])) for key in ("shoe", "gilding"))
    return Build(shoe, gilding, charms, int(saved["slots"]))


def _check(run: Run) -> None:
    """What the run names must still be in the plan, or it would fail only later, in play."""
    plan, opponent, visit = run.plan, run.opponent, run.visit
    for phase in (run.phase, *range(len(opponent.rules) if opponent else 0)):
        run.rule_of(opponent, phase)
    make_rules(run.rules.as_dict() | {"pays": run.terms.as_dict()["rows"]}, new_game=False)
    _check_figures(run)
    bought = (bought.item for bought in run.journal.purchases)
    items = (opponent.prize if opponent else None, visit.gift, visit.appraised, *visit.shelf, *bought)
    known = [
        run.setup.guest in plan.guests,
        1 <= run.setup.tier <= len(plan.tiers),
        sorted(run.floors) == list(range(len(plan.floors))),
        bool(run.dealer and run.bank > 0 and run.full_bank > 0) or run.place is not Place.TABLE,
        *(_is_known(plan, item) for item in items if item),
    ]
    if not all(known):
        raise ValueError("the run names something that the Tour lacks")


def _check_figures(run: Run) -> None:
    build, at_table = run.build, run.place is Place.TABLE
    counts = (
        *(getattr(run, name) for name in _WHOLE_NUMBERS),
        *(figure for held in build.charms for figure in (held.paid, held.growth, held.level - 1)),
        *(bought.price for bought in run.journal.purchases),
        *build.shoe,
        *build.gilding,
        build.slots - len(build.charms),
        run.multiplier - 1,
        run.visit.rerolls,
    )
    can_go_on = run.minutes > 0 and (not at_table or run.chips >= run.rules.min_bet * CHIP)
    if min(counts) < 0 or not (can_go_on or run.ending):
        raise ValueError("no run has these figures")


def _is_known(plan: Plan, item: Item) -> bool:
    if item.kind is Kind.CHARM:
        return item.name in plan.charms
    return item.name in (plan.tricks if item.kind is Kind.TRICK else [*VALUES, ""])
