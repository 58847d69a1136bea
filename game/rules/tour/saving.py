"""Checks that a saved run can still be played."""

from game.rules.cards import parse_cards
from game.rules.money import CHIP
from game.rules.reading.keys import make_rules
from game.rules.tour.items import Item, Kind
from game.rules.tour.journal import Journal
from game.rules.tour.plan import VALUES, Plan
from game.rules.tour.run import Place, Run
from game.rules.tour.terms import Terms

_WHOLE_NUMBERS = (
    *("chips", "minutes", "table", "phase", "bank", "full_bank", "multiplier", "score"),
    *("free_mistakes", "floors_a_credit", "paid_floors", "continues"),
)


def check_run(run: Run) -> None:
    """Raise if the run is impossible or names something that the plan lacks, so it cannot fail in play."""
    plan, opponent, visit = run.plan, run.opponent, run.visit
    for phase in (run.phase, *range(len(opponent.rules) if opponent else 0)):
        run.rule_of(opponent, phase)
    make_rules(run.rules.as_dict(), new_game=False)
    Terms.from_dict(run.terms.as_dict())
    _check_figures(run)
    _check_cards(run.journal)
    bought = (bought.item for bought in run.journal.purchases)
    items = (opponent.prize if opponent else None, visit.gift, visit.appraised, *visit.shelf, *bought)
    known = [
        len({held.id for held in run.build.charms}) == len(run.build.charms),
        run.setup.guest in plan.guests,
        not run.setup.challenge or plan.challenge_or_twist(run.setup.challenge),
        1 <= run.setup.tier <= len(plan.tiers),
        sorted(run.floors) == list(range(len(plan.floors))),
        bool(run.dealer and run.bank > 0 and run.full_bank > 0) or run.place is not Place.TABLE,
        *(feat in plan.feats for feat in run.journal.feats),
        *(charm in plan.charms for charm in run.journal.marked_charms),
        *(_is_known(plan, item) for item in items if item),
    ]
    if not all(known):
        raise ValueError("the run names something that the Tour lacks")


def _check_figures(run: Run) -> None:
    build, at_table = run.build, run.place is Place.TABLE
    counts = (
        *(getattr(run, name) for name in _WHOLE_NUMBERS),
        *(figure for held in build.charms for figure in (held.paid, held.stored, held.level - 1)),
        *(figure for held in build.charms for each in held.eaten for figure in (each.stored, each.level - 1)),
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


def _check_cards(journal: Journal) -> None:
    for moment in filter(None, (journal.most_brilliant, journal.costliest)):
        parse_cards(" ".join(moment.showing))
    if journal.best_hand:
        parse_cards(journal.best_hand.cards)


def _is_known(plan: Plan, item: Item) -> bool:
    if item.kind is Kind.CHARM:
        return item.name in plan.charms
    if item.kind is Kind.RARE:
        return item.name in {charm.family for charm in plan.charms.values()}
    return item.name in (plan.tricks if item.kind is Kind.TRICK else [*VALUES, ""])
