"""What a player can aim for next."""

from game.modes.tour.game import Origin, Tour
from game.modes.tour.progress import Progress
from game.rules.tour.items import Kind
from game.rules.tour.plan import Challenge, Feat, Guest, Plan
from game.rules.tour.run import Run


def first_step(progress: Progress, plan: Plan, feat: Feat) -> Feat:
    """Return the feat to do next on the way to this one, which may be the feat itself."""
    while feat.after and feat.after not in progress.feats:
        feat = plan.feats[feat.after]
    return feat


def next_feat(progress: Progress, run: Run) -> tuple[Feat, int | None] | None:
    """Return the feat to chase after this run, with the figure that the run reached if it counted for it."""
    if feat := progress.nearest_feat(run):
        return feat, run.journal.figures[feat.figure]
    feats = sorted(
        filter(progress.is_next, run.plan.feats.values()),
        key=lambda feat: (feat.figure == "challenges") != bool(run.challenge),
    )
    return (feats[0], None) if feats else None


def charms_held(run: Run) -> set[str]:
    """Return the charms that the run holds or has bought. They must not be shown as still to unlock."""
    bought = (each.item.name for each in run.journal.purchases if each.item.kind is Kind.CHARM)
    started = run.challenge.charms if run.challenge else [run.plan.guests[run.setup.guest].charm]
    return {*run.build.charm_ids, *bought, *started}


def next_challenge(progress: Progress, plan: Plan) -> Challenge | None:
    return next((each for each in plan.challenges.values() if each.id not in progress.challenges), None)


def challenge_after(progress: Progress, tour: Tour) -> Challenge | None:
    """Return the challenge to offer after this run: an open one if it was cleared, or else its own."""
    run = tour.run
    moves_on = run.challenge and run.cleared and tour.origin is Origin.NEW
    return (next_challenge(progress, run.plan) if moves_on else None) or run.challenge


def next_mark(progress: Progress, plan: Plan) -> tuple[Guest, int] | None:
    """Return the guest with the lowest mark and the tier above it, unless every mark is the highest."""
    guest = min(progress.guests(plan), key=lambda guest: progress.guest_marks.get(guest.id, 0))
    tier = progress.guest_marks.get(guest.id, 0) + 1
    return (guest, tier) if tier <= len(plan.tiers) else None
