"""How each step has gone, saved for each count."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass, field

from game.modes.saved import set_aside
from game.rules.course.steps import MARKS, Result, Step
from game.store import Store
from game.store.shapes import fitting_fields

_RESULTS_KEPT, _MISSES_KEPT = 20, 40


@dataclass
class StepRecord:
    goes: int = 0
    passed: bool = False
    best: tuple[int, int, float] | None = None  # a `Result`, as are the latest
    latest: list[tuple[int, int, float]] = field(default_factory=list)
    missed: list[str] = field(default_factory=list)  # items, the last missed first

    @property
    def results(self) -> list[Result]:
        return [Result(*result) for result in self.latest]

    @property
    def best_result(self) -> Result | None:
        return Result(*self.best) if self.best else None


def _is_whole(saved: object) -> bool:
    if not isinstance(saved, dict) or fitting_fields(StepRecord, saved) != saved:
        return False
    record = StepRecord(**saved)
    results = [*record.results, *filter(None, [record.best_result])]
    return all(0 <= right <= asked < 1e6 and 0 <= seconds < 1e9 for right, asked, seconds in results)


class Progress:
    def __init__(self, store: Store, count_key: str) -> None:
        """Load one count's progress. A damaged document is set aside, and its readable steps are kept."""
        self._store, self._slot = store, f"course:{count_key}"
        saved = store.get(self._slot)
        steps = saved if isinstance(saved, dict) else {}
        whole = {step: steps[step] for step in Step if _is_whole(steps.get(step))}
        self._records = {step: StepRecord(**whole.get(step, {})) for step in Step}
        if saved is not None and saved != whole:
            set_aside(store, self._slot)
            self._save()

    def __getitem__(self, step: Step) -> StepRecord:
        return self._records[step]

    def next_step(self, steps: Iterable[Step] = Step) -> Step:
        """Return the first of these steps that is not passed, or the last step if all are."""
        return next((step for step in steps if not self[step].passed), Step.TABLE)

    def note_answer(self, step: Step, item: str, right: bool) -> None:
        record = self[step]
        others = [other for other in record.missed if other != item]
        missed = others if right else [item, *others][:_MISSES_KEPT]
        if missed != record.missed:
            record.missed = missed
            self._save()

    def add(self, step: Step, result: Result) -> None:
        """Save a result. The best is the fastest that is accurate enough, or else the most accurate."""
        record, mark = self[step], MARKS[step]
        record.goes += 1
        record.passed |= mark.passes(result)
        record.latest = [*record.latest, result][-_RESULTS_KEPT:]
        record.best = max(
            filter(None, [record.best_result, result]),
            key=lambda each: (min(each.accuracy, mark.accuracy), -each.speed, each.accuracy),
        )
        self._save()

    def _save(self) -> None:
        self._store.put(self._slot, {step.value: asdict(record) for step, record in self._records.items()})
        self._store.commit()
