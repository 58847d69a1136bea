"""The state that the course's screens share: its options, table, count and progress."""

import random
from concurrent.futures import Future
from functools import lru_cache, partial

from game.modes.course.attempt import Attempt
from game.modes.course.playbook import Playbook, solve_playbook
from game.modes.course.progress import Progress
from game.modes.course.setup import Options, Setup
from game.rules import Rules
from game.rules.course.steps import Step, can_be_counted
from game.screens.navigator import Navigator
from game.tables.catalogue import built_in, rules_of


class Course:
    def __init__(self, navigator: Navigator) -> None:
        """Load the options. The default table replaces one that is gone or cannot be counted."""
        self.navigator = navigator
        self.options = Options.load(navigator.store)
        rules = rules_of(self.options.table, navigator.launch.data_dir)
        if not (rules and can_be_counted(rules)):
            self.options.table, rules = Options.table, built_in()[Options.table]
        self.rules = rules
        self._progress = lru_cache(None)(partial(Progress, navigator.store))
        self._solving = lru_cache(8)(partial(navigator.pool.analysis.submit, solve_playbook))

    @property
    def count_key(self) -> str:
        settings = self.navigator.stage.settings
        return settings.counted_by if settings.counted_by in settings.counts else next(iter(settings.counts))

    @property
    def progress(self) -> Progress:
        return self._progress(self.count_key)

    @property
    def setup(self) -> Setup:
        return Setup(self.navigator.stage.settings.chosen_count, self.rules, self.options)

    def choose_table(self, key: str, rules: Rules) -> None:
        self.options.table, self.rules = key, rules
        self.save_options()

    def save_options(self) -> None:
        self.options.save(self.navigator.store)

    def playbook(self, step: Step) -> Future[Playbook] | None:
        """Start solving the playbook and return its future, or return None if the step needs no playbook."""
        return self._solving(self.rules, self.setup.count) if step in (Step.INDICES, Step.TABLE) else None

    def attempt(self, step: Step) -> Attempt:
        """Begin an attempt at the step. Call it once the step's playbook is solved, or it blocks."""
        playbook, rng = self.playbook(step), self.navigator.launch.rng or random.Random()
        return Attempt(step, self.setup, self.progress, playbook.result() if playbook else None, rng)
