"""What the plan's page holds: the player's choices, and the plan as far as it is worked out."""

from concurrent.futures import Future
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from game.analysis.planning.wishes import SEED, USUAL_PACE, Wishes
from game.modes.casino.plans import plan_at
from game.rules import Rules
from game.rules.counting.unbalanced import like_hi_lo
from game.rules.ramp import Ramp
from game.screens.navigator import Navigator
from game.store.document import Document
from game.tables.catalogue import built_in, rules_of

if TYPE_CHECKING:
    from game.analysis.planning.outlook import Outlook
    from game.analysis.planning.study import Study

PACES = (40, 60, 80, 100, 120, 150, 200, 250)
SPREADS = (0, 2, 3, 4, 6, 8, 10, 12, 16, 20, 30, 50)  # 0 is the usual one
SITTING_OUT = (None, -3, -2, -1, 0, 1, 2, 3)  # Hi-Lo's true counts
BANKROLLS = tuple(step * 10**power for power in range(1, 9) for step in (10, 15, 20, 30, 40, 50, 75))
_BATCHES_A_JOB = 3  # A job is short, so that a changed choice is soon answered.


@dataclass
class PlanOptions(Document):
    key = "planning"

    table: str = "strip"
    bankroll: int = 0  # 0 is the table's
    pace: int = USUAL_PACE
    others: int = 0
    spread: int = 0
    sit_out: int | None = None

    def __post_init__(self) -> None:
        """Reset to its default each saved value that is not on offer."""
        offered = {"bankroll": BANKROLLS, "pace": PACES, "others": range(7), "spread": SPREADS}
        for name, values in (offered | {"sit_out": SITTING_OUT}).items():
            if getattr(self, name) not in values:
                setattr(self, name, getattr(PlanOptions, name))


class Worked(NamedTuple):
    study: "Study"
    outlook: "Outlook"
    done: float  # the share of the study's rounds that are played


class Planner:
    """Works the plan out in short jobs off the frame. The work stops when `update` is no longer called."""

    def __init__(self, navigator: Navigator, table: tuple[str, Rules] | None) -> None:
        self._navigator, self.options = navigator, PlanOptions.load(navigator.store)
        self._worked: Worked | None = None
        self._job: Future[Worked] | None = None
        if not table and (rules := rules_of(self.options.table, navigator.launch.data_dir)):
            table = self.options.table, rules
        self.choose_table(*table or (PlanOptions.table, built_in()[PlanOptions.table]))

    def choose_table(self, key: str, rules: Rules) -> None:
        """Begin with the player's own plan for the table, if there is one."""
        self.options.table, self.rules = key, rules
        self._count = self._navigator.stage.settings.chosen_count
        self.ramp = self.adopted = self.adopted_ramp()  # None asks for the best

    def adopted_ramp(self) -> Ramp | None:
        plan = plan_at(self._navigator.store, self.options.table, self.rules, self._count)
        return plan.ramp if plan else None

    def count_at(self, hi_lo: int) -> float:
        return like_hi_lo(self._count, self.rules, hi_lo)

    @property
    def wishes(self) -> Wishes:
        options, rules = self.options, self.rules
        lowest = None if options.sit_out is None or self.ramp else self.count_at(options.sit_out)
        bankroll, spread = options.bankroll or rules.bankroll, options.spread or None
        return Wishes(rules, self._count, bankroll, options.pace, options.others, lowest, spread, self.ramp)

    @property
    def worked(self) -> Worked | None:
        """Return the latest work, unless it is for another table or system."""
        return self._worked if self._worked and self._worked.study.serves(self.wishes) else None

    @property
    def finished(self) -> "Outlook | None":
        worked = self._worked
        return (
            worked.outlook if worked and worked.done == 1 and worked.outlook.wishes == self.wishes else None
        )

    def update(self) -> None:
        if self._count != self._navigator.stage.settings.chosen_count:
            self.choose_table(self.options.table, self.rules)
        if self._job and self._job.done():
            self._worked, self._job = self._job.result(), None
        if not self._job and not self.finished:
            self._job = self._navigator.pool.analysis.submit(_work_on, self.wishes, self.worked)


def _work_on(wishes: Wishes, worked: Worked | None) -> Worked:
    from game.analysis.planning.outlook import outlook_of  # NumPy is kept off the start-up path
    from game.analysis.planning.study import Study

    study = worked.study if worked else Study(wishes, SEED)
    for _ in range(_BATCHES_A_JOB):
        if study.done < 1:
            study.play_a_batch()
    return Worked(study, outlook_of(wishes, study.true_counts, study.results), study.done)
