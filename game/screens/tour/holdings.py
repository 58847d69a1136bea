"""A run as the pause page lists it."""

from game.rules.tour.opponents import Opponent
from game.rules.tour.plan import VALUES
from game.rules.tour.run import Place, Run
from game.screens.tour.belongings import gilding_text
from game.screens.tour.charms.row import CharmRow
from game.states.presenter import Holding
from game.words import _
from game.words.rule_names import rank_name
from game.words.tour import charm_name, rule_text


def holdings(run: Run) -> list[Holding]:
    plan, build = run.plan, run.build
    row = CharmRow(run)
    charms = [
        Holding(
            f"charms/{held.id}",
            charm_name(plan.charms[held.id], held.level),
            row.text(held),
        )
        for held in build.charms
    ]
    tricks = [
        Holding(f"tricks/{each}", _(plan.tricks[each].name), _(plan.tricks[each].text))
        for each in run.pockets
    ]
    counts = zip(VALUES, build.cards(plan), strict=True)
    cards = ", ".join(f"{rank_name(value)}×{count}" for value, count in counts)
    shoe = Holding("shoe", _("Your shoe"), f"{cards}. {gilding_text(run)}".strip())
    guest, tier = plan.guests[run.setup.guest], plan.tiers[run.setup.tier - 1]
    code = Holding(
        f"guests/{guest.id}", f"{_(guest.name)}, {_(tier.name)}", f"{_('Run code')}: {run.setup.code(plan)}"
    )
    banks = [bank for each in _opponents(run) for bank in _banks(run, each)]
    return [*_rules_of(run), *banks, *charms, *tricks, shoe, *_tier_rules(run), code]


def _rules_of(run: Run) -> list[Holding]:
    """List the rule of the run's challenge or twist, and its guest's."""
    guest, named = run.plan.guests[run.setup.guest], run.plan.challenge_or_twist(run.setup.challenge)
    challenge = [Holding("emblems/challenge", _(named.name), _(named.text))] if named else []
    return [*challenge, Holding(f"guests/{guest.id}", _(guest.name), _(guest.text))]


def _tier_rules(run: Run) -> list[Holding]:
    """List the rules of the run's tier and of those below it. The first tier has none."""
    return [Holding("prizes/mark", _(tier.name), _(tier.text)) for tier in run.plan.tiers[1 : run.setup.tier]]


def _opponents(run: Run) -> list[Opponent]:
    """List the dealer at the table, and the floor's boss if that is still to come."""
    seated = [run.opponent] if run.opponent and run.place is Place.TABLE else []
    return seated if run.opponent and run.opponent.dealer == run.boss.dealer else [*seated, run.boss]


def _banks(run: Run, opponent: Opponent) -> list[Holding]:
    """List the opponent's banks that are not broken yet."""
    name, count = _(run.plan.dealers[opponent.dealer].name), len(opponent.rules)
    title = _("{dealer}, bank {number} of {count}") if count > 1 else "{dealer}"
    return [
        Holding(
            f"emblems/{opponent.dealer}",
            title.format(dealer=name, number=phase + 1, count=count),
            rule_text(run.plan, opponent, phase),
        )
        for phase in range(run.phase if opponent == run.opponent else 0, count)
    ]
