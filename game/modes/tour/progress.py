"""What a player keeps from run to run: feats, marks, results, the charms found and the runs seen."""

from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple, Self

from game.modes.calendar import read_day
from game.modes.tour.scores import HighScores
from game.rules.tour.plan import Feat, Guest, Plan
from game.rules.tour.run import Place, Run
from game.rules.tour.setup import Setup, daily_seed
from game.store import Store
from game.store.document import Document

_DAYS_KEPT = 400


class DailyResult(NamedTuple):
    dealers: int  # How many were beaten.
    score: int


@dataclass
class Progress(Document):
    key = "tour-progress"

    feats: list[str] = field(default_factory=list)
    found: list[str] = field(default_factory=list)  # the charms that have been held
    seen_seeds: list[int] = field(default_factory=list)  # of every daily run tried, and every code played
    taught: bool = False  # the lesson was finished or skipped
    guest_marks: dict[str, int] = field(default_factory=dict)  # The highest tier cleared with each.
    charm_marks: dict[str, int] = field(default_factory=dict)
    challenges: list[str] = field(default_factory=list)  # Those that are cleared.
    daily_results: dict[str, tuple[int, int]] = field(default_factory=dict)  # By the run's seed.

    @classmethod
    def load(cls, store: Store) -> Self:
        progress, saved = super().load(store), store.get(cls.key)
        seeds = {*progress.seen_seeds, *store.looks.seeds()}
        if isinstance(saved, dict) and (day := read_day(str(saved.get("daily")))):  # format 2's last try
            seeds.add(daily_seed(day))
        progress.seen_seeds = sorted(seeds)
        return progress

    @classmethod
    def note_seen(cls, store: Store, seed: int) -> None:
        """Record a seed as seen, with the run's first commit. A game that saves nothing records a look."""
        progress = cls.load(store)
        progress.seen_seeds.append(seed)
        progress.put(store)
        if store.is_rehearsal:
            store.looks.add(seed)

    @classmethod
    def note_run(cls, store: Store, run: Run, *, daily: bool = False) -> list[Feat]:
        """Record what the run has earned so far, and return the new feats. The caller commits."""
        progress = cls.load(store)
        new = progress.follow(run)
        if daily:
            results = progress.daily_results | {str(run.setup.seed): (run.dealers_beaten, run.score)}
            progress.daily_results = dict(list(results.items())[-_DAYS_KEPT:])
        progress.put(store)
        if run.cleared:
            HighScores(store).unlock(run.tier_reached)
        return new

    def follow(self, run: Run) -> list[Feat]:
        """Take in the run's charms, marks and feats, and return the new feats."""
        self.found = sorted({*self.found, *run.build.charm_ids})
        if run.challenge and run.cleared:
            self.challenges = sorted({*self.challenges, run.challenge.id})
        elif run.place is Place.SUMMIT:
            run.journal.marked_guest |= bool(_mark(self.guest_marks, [run.setup.guest], run.setup.tier))
            run.journal.marked_charms += _mark(self.charm_marks, run.build.charm_ids, run.setup.tier)
        run.journal.figures["challenges"] = len(self.challenges)
        new = [feat for feat in self.feats_in_reach(run) if run.journal.progress(feat) == 1]
        self.feats += [feat.id for feat in new]
        run.journal.feats += [feat.id for feat in new]
        return new

    def open_feats(self, plan: Plan) -> list[Feat]:
        return [feat for feat in plan.feats.values() if feat.id not in self.feats]

    def is_next(self, feat: Feat) -> bool:
        """Say whether the feat is open, and the one before it in its chain is done."""
        return feat.id not in self.feats and feat.after in ("", *self.feats)

    def feats_in_reach(self, run: Run) -> list[Feat]:
        """List the open feats that this run can do. A challenge counts only for the feats of challenges."""
        return [
            feat
            for feat in self.open_feats(run.plan)
            if feat.after in ("", *run.feats_before)
            and feat.as_guest in ("", run.setup.guest)
            and feat.tier <= run.setup.tier
            and (feat.figure == "challenges") == bool(run.challenge)
        ]

    def nearest_feat(self, run: Run) -> Feat | None:
        """Return the open feat that this run came closest to."""
        return max(self.feats_in_reach(run), key=run.journal.progress, default=None)

    def feat_for(self, plan: Plan, name: str) -> Feat | None:
        """Return the feat that must still be done to unlock a charm or a guest, if there is one."""
        return next((feat for feat in self.open_feats(plan) if name in (*feat.charms, feat.guest)), None)

    def guests(self, plan: Plan) -> list[Guest]:
        return [guest for guest in plan.guests.values() if not self.feat_for(plan, guest.id)]

    def setup(self, plan: Plan, seed: int, guest: str = "", tier: int = 1) -> Setup:
        """Return a setup with the charms that the player's feats have unlocked."""
        done = frozenset(feat.id for feat in plan.feats.values() if feat.charms and feat.id in self.feats)
        return Setup(seed, guest or next(iter(plan.guests)), tier, done)

    def has_tried(self, day: date) -> bool:
        return daily_seed(day) in self.seen_seeds

    def daily_result(self, day: date) -> DailyResult | None:
        """Return how far the day's first try has come, if it was made."""
        result = self.daily_results.get(str(daily_seed(day)))
        return DailyResult(*result) if result else None


def _mark(marks: dict[str, int], names: list[str], tier: int) -> list[str]:
    """Raise the marks to the tier, and return the names of those that were lower."""
    raised = {name: tier for name in names if marks.get(name, 0) < tier}
    marks.update(raised)
    return list(raised)
