"""How a run went, and what it has earned."""

from game.cli.narrator import card_name
from game.cli.terminal import BOLD, GREEN, paint
from game.cli.tour import facts
from game.modes.tour import Origin, Tour
from game.modes.tour.progress import Progress
from game.modes.tour.scores import Score
from game.rules import parse_cards
from game.rules.table import Ending
from game.rules.tour.journal import Journal, Purchase
from game.rules.tour.judge import Judged
from game.rules.tour.plan import Feat, Plan
from game.words import _, chips, listed, number, percent
from game.words.endings import ENDINGS
from game.words.rule_names import move_name
from game.words.tour import item_name


def tell_summary(tour: Tour, *, unlocks: bool) -> None:
    run = tour.run
    why = _(ENDINGS[tour.ending][1]) if tour.ending in (Ending.BROKE, Ending.MIDNIGHT, Ending.CLEARED) else ""
    print(paint(f"{_('The run is over.')} {why}".strip(), BOLD))
    line = _("Score: {score}. Banks broken: {banks}. Rounds: {rounds}. Moves that were no mistake: {share}.")
    share = percent(tour.tally.accuracy)
    print(line.format(score=number(run.score), banks=run.banks_broken, rounds=tour.tally.rounds, share=share))
    facts.tell_build(tour)
    facts.tell_shoe(run)
    _tell_moments(run.journal)
    _tell_purchases(run.plan, run.journal)
    line = _("Against the book, your moves were worth {skill}. The cards were worth {luck}.")
    print(line.format(skill=_for_or_against(run.journal.skill), luck=_for_or_against(run.journal.luck)))
    if unlocks and tour.origin is not Origin.EARLIER:
        _tell_unlocks(tour)


def _cards(cards: str) -> str:
    return listed(map(card_name, parse_cards(cards)))


def _for_or_against(amount: int) -> str:
    return (_("{amount} for you") if amount >= 0 else _("{amount} against you")).format(
        amount=chips(abs(amount))
    )


def _tell_moments(journal: Journal) -> None:
    if best := journal.best_hand:
        print(
            _("Best hand: {cards}, which took {taken}.").format(
                cards=_cards(best.cards), taken=number(best.taken)
            )
        )
    if move := journal.most_brilliant:
        line = _(
            "Most brilliant move: {move} with {player} against {dealer}, worth {chips} more than {other}."
        )
        print(line.format(**_move(move), chips=chips(move.gain), other=move_name(move.book)))
    if move := journal.costliest:
        line = _("Costliest mistake: {move} with {player} against {dealer}, worth {chips} less than {other}.")
        print(line.format(**_move(move), chips=chips(move.cost), other=move_name(move.best)))


def _move(move: Judged) -> dict[str, str]:
    return {"move": move_name(move.move), "player": _cards(move.player), "dealer": _cards(move.dealer)}


def _tell_purchases(plan: Plan, journal: Journal) -> None:
    def tell(line: str, bought: Purchase) -> None:
        gain = facts.edge_words(bought.edge_gain or 0)
        print(line.format(name=item_name(plan, bought.item), price=number(bought.price), gain=gain))

    if both := journal.best_and_worst_purchase:
        tell(_("Best purchase: {name}, for {price}. It moved the edge by {gain}."), both[0])
        if both[1] is not both[0]:
            tell(_("Worst purchase: {name}, for {price}. It moved the edge by {gain}."), both[1])


def _tell_unlocks(tour: Tour) -> None:
    run = tour.run
    if run.cleared and run.setup.tier < len(run.plan.tiers):
        print(_("Tier {tier} is open.").format(tier=run.setup.tier + 1))
    if feat := Progress.load(tour.store).nearest_feat(run):
        line = _("Nearest unlock: {names}. {feat} You reached {figure}.")
        print(
            line.format(
                names=_unlocked_by(run.plan, feat), feat=_(feat.text), figure=run.journal.figures[feat.figure]
            )
        )


def _unlocked_by(plan: Plan, feat: Feat) -> str:
    names = [plan.guests[feat.guest].name] if feat.guest else [plan.charms[each].name for each in feat.charms]
    return listed(map(_, names))


def tell_feat(plan: Plan, feat: Feat) -> None:
    line = _("Feat done: {name}. It unlocks for your next runs: {names}.")
    print(paint(line.format(name=_(feat.name), names=_unlocked_by(plan, feat)), GREEN))


def tell_board(top: list[Score]) -> None:
    for place, score in enumerate(top, 1):
        line = _("Number {place}: {initials}, with {score} on tier {tier}.")
        print(line.format(place=place, initials=score.initials, score=number(score.points), tier=score.tier))
