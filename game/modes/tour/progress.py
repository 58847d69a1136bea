"""What a player keeps from run to run: feats, the charms found, and the runs that were seen."""

from dataclasses import dataclass, field
from datetime import date
from typing import Self

from game.modes.calendar import read_day
from game.modes.tour.scores import HighScores
from game.rules.tour.plan import Feat, Guest, Plan
from game.rules.tour.run import Run
from game.rules.tour.setup import Setup, daily_seed
from game.store import Store
from game.store.document import Document


@dataclass
class Progress(Document):
    key = "tour-progress"

    feats: list[str] = field(default_factory=list)
    found: list[str] = field(default_factory=list)  # the charms that have been held
    seen_seeds: list[int] = field(default_factory=list)  # of every daily run tried, and every code played
    taught: bool = False  # the lesson was finished or skipped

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
    def note_run(cls, store: Store, run: Run) -> list[Feat]:
        """Record the run's feats, charms and tier, and return the new feats. The caller commits."""
        progress = cls.load(store)
        new = [feat for feat in progress.open_feats(run.plan) if run.journal.progress(feat) == 1]
        progress.feats += [feat.id for feat in new]
        progress.found = sorted({*progress.found, *(held.id for held in run.build.charms)})
        progress.put(store)
        if run.cleared:
            HighScores(store).unlock(run.tier_reached)
        return new

    def open_feats(self, plan: Plan) -> list[Feat]:
        return [feat for feat in plan.feats.values() if feat.id not in self.feats]

    def nearest_feat(self, run: Run) -> Feat | None:
        """Return the open feat that this run came closest to."""
        return max(self.open_feats(run.plan), key=run.journal.progress, default=None)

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
