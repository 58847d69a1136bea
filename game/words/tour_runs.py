"""What a run is played under, and what it earns, in the window and in `text`."""

from collections.abc import Container

from game.rules.tour.charms.vocabulary import Charm, Held
from game.rules.tour.plan import Challenge, Feat, Guest, Plan
from game.rules.tour.run import Run
from game.words import _, number
from game.words.tour import charm_text, judge_note


def full_charm_text(charm: Charm, held: Held | None = None) -> str:
    return f"{charm_text(charm, held)} {judge_note(charm, held)}".strip()


def mark_text(tier: int) -> str:
    return _("Your mark: tier {tier} cleared.").format(tier=tier) if tier else _("No mark yet.")


def daily_result_text(plan: Plan, dealers: int, score: int) -> str:
    text = _("Your result: {dealers} of {count} dealers, and a score of {score}.")
    return text.format(dealers=dealers, count=max(dealers, len(plan.banks)), score=number(score))


def reward_names(plan: Plan, feat: Feat, but: Container[str] = ()) -> list[str]:
    """Name the guest and the charms that a feat unlocks, except for the charms in `but`."""
    guests = [plan.guests[feat.guest].name] if feat.guest else []
    return [*map(_, guests), *(_(plan.charms[each].name) for each in feat.charms if each not in but)]


def unlock_text(feat: Feat, first: Feat) -> str:
    """Say how to do a feat. `first` is the earliest open feat of its chain, which may be the feat itself."""
    if first is feat:
        return _("To unlock: {feat}").format(feat=_(feat.text))
    return _("Next step: {step} Last step: {feat}").format(step=_(first.text), feat=_(feat.text))


def new_mark_names(run: Run) -> list[str]:
    guests = [run.plan.guests[run.setup.guest].name] * run.journal.marked_guest
    return [*map(_, guests), *(_(run.plan.charms[each].name) for each in run.journal.marked_charms)]


def last_goal_text(challenge: Challenge | None, mark: tuple[Guest, int] | None) -> str:
    """Word what is left to chase when every feat is done. It is empty if nothing is."""
    if challenge:
        return _("Clear the challenge {name}.").format(name=_(challenge.name))
    return (
        _("Clear tier {tier} with this guest: {guest}.").format(tier=mark[1], guest=_(mark[0].name))
        if mark
        else ""
    )


def challenges_text(cleared: int, count: int) -> str:
    return _("Challenges cleared: {cleared} of {count}.").format(cleared=cleared, count=count)
