"""How a run went, and what it has earned."""

from game.cli.dialogue.narrator import card_name
from game.cli.dialogue.terminal import BOLD, GREEN, paint
from game.cli.tour import facts
from game.modes.tour import Tour, daily, goals
from game.modes.tour.progress import Progress
from game.modes.tour.scores import Score
from game.rules import CHIP, parse_cards
from game.rules.table_rules import Ending
from game.rules.tour.journal import Journal, Moment, Purchase
from game.rules.tour.plan import Feat, Plan
from game.rules.tour.run import Run
from game.words import _, day, listed, number
from game.words.advice import accuracy_text
from game.words.endings import ENDINGS
from game.words.tour import item_name, whole_chips
from game.words.tour_runs import (
    challenges_text,
    daily_result_text,
    last_goal_text,
    new_mark_names,
    reward_names,
)
from game.words.tour_verdicts import choice_name


def tell_summary(tour: Tour, *, unlocks: bool) -> None:
    run = tour.run
    why = _(ENDINGS[tour.ending][1]) if tour.ending in (Ending.BROKE, Ending.MIDNIGHT, Ending.CLEARED) else ""
    print(paint(f"{_('The run is over.')} {why}".strip(), BOLD))
    line = _("Score: {score}. Dealers beaten: {dealers}. Rounds: {rounds}. Good moves: {share}.")
    share = accuracy_text(tour.tally.accuracy)
    print(
        line.format(
            score=number(run.score), dealers=run.dealers_beaten, rounds=tour.tally.rounds, share=share
        )
    )
    facts.tell_house_rules(run)
    facts.tell_build(tour)
    facts.tell_shoe(run)
    _tell_moments(run.journal)
    _tell_purchases(run.plan, run.journal)
    line = _("Against the book, your moves were worth {skill}. The cards were worth {luck}.")
    print(line.format(skill=_for_or_against(run.journal.skill), luck=_for_or_against(run.journal.luck)))
    tell_daily_result(tour)
    if unlocks:
        progress = Progress.load(tour.store)
        _tell_earned(run, progress)
        _tell_goal(run, progress)


def tell_daily_result(tour: Tour) -> None:
    """Tell the result that counts for a daily run, which is that of its first try."""
    date = daily.date_of(tour.run.setup.seed)
    if date and (result := Progress.load(tour.store).daily_result(date)):
        title = _("Daily run of {date}").format(date=day(date))
        print(facts.named(title, daily_result_text(tour.run.plan, *result)))


def _cards(cards: str) -> str:
    return listed(map(card_name, parse_cards(cards)))


def _for_or_against(amount: int) -> str:
    return facts.for_or_against(amount, number(round(abs(amount) / CHIP)))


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
        print(line.format(**_fields(move)))
    if move := journal.costliest:
        line = _("Costliest mistake: {move} with {player} against {dealer}, worth {chips} less than {other}.")
        print(line.format(**_fields(move)))


def _fields(moment: Moment) -> dict[str, str]:
    showing = moment.showing
    return {
        "move": choice_name(moment.move, showing.ranks),
        "other": choice_name(moment.other, showing.ranks),
        "player": _cards(showing.player),
        "dealer": _cards(showing.dealer),
        "chips": number(whole_chips(moment.amount)),
    }


def _tell_purchases(plan: Plan, journal: Journal) -> None:
    def tell(line: str, bought: Purchase) -> None:
        gain = facts.edge_words(bought.edge_gain or 0)
        print(line.format(name=item_name(plan, bought.item), price=number(bought.price), gain=gain))

    if both := journal.best_and_worst_purchase:
        tell(_("Best purchase: {name}, for {price}. It moved the edge by {gain}."), both[0])
        if both[1] is not both[0]:
            tell(_("Worst purchase: {name}, for {price}. It moved the edge by {gain}."), both[1])


def _tell_earned(run: Run, progress: Progress) -> None:
    plan = run.plan
    if run.tier_reached > run.setup.tier:
        print(_("Tier {tier} is open.").format(tier=run.tier_reached))
    if names := new_mark_names(run):
        print(_("New marks for tier {tier}: {names}.").format(tier=run.setup.tier, names=listed(names)))
    if run.challenge:
        print(challenges_text(len(plan.challenges.keys() & progress.challenges), len(plan.challenges)))


def _tell_goal(run: Run, progress: Progress) -> None:
    if goal := goals.next_feat(progress, run):
        feat, reached = goal
        parts = [_("Next to chase: {goal}").format(goal=_(feat.text))]
        if reached is not None:
            parts.append(_("You reached {figure}.").format(figure=reached))
        if names := reward_names(run.plan, feat, but=goals.charms_held(run)):
            parts.append(_("It unlocks: {names}.").format(names=listed(names)))
        print(*parts)
    elif text := last_goal_text(
        goals.next_challenge(progress, run.plan), goals.next_mark(progress, run.plan)
    ):
        print(_("Next to chase: {goal}").format(goal=text))


def tell_feat(plan: Plan, feat: Feat) -> None:
    line = _("Feat done: {name}. It unlocks for your next runs: {names}.")
    print(paint(line.format(name=_(feat.name), names=listed(reward_names(plan, feat))), GREEN))


def tell_board(top: list[Score]) -> None:
    for place, score in enumerate(top, 1):
        line = _("Number {place}: {initials}, with {score} on tier {tier}.")
        print(line.format(place=place, initials=score.initials, score=number(score.points), tier=score.tier))
