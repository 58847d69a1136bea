"""Spreads numbered work over processes, with a progress bar on standard error."""

import multiprocessing
import os
import pickle
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import TypeVar

from rich.console import Console
from rich.progress import Progress

from game.words import _

T = TypeVar("T")
_MOST_JOBS = 61  # Windows allows no more
INTERRUPTED = 130  # the exit status after Ctrl+C


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def spread(job: Callable[[range], T], total: int, size: int, jobs: int | None, label: str) -> Iterator[T]:
    """Yield `job` of each batch of `size` numbers in `range(total)`, in order. The job must pickle.

    The batches do not depend on `jobs`, so a job that seeds itself from its numbers gives the same results.
    """
    batches = (range(start, min(start + size, total)) for start in range(0, total, size))
    jobs = min(jobs or cores(), -(-total // size), _MOST_JOBS)
    console = Console(stderr=True)
    # No refreshing thread, as forking beside one is unsafe.
    with Progress(
        console=console,
        transient=True,
        auto_refresh=False,
        redirect_stdout=False,
        disable=not console.is_terminal,
    ) as bar:
        task = bar.add_task(label, total=total)
        for result in map(job, batches) if jobs == 1 else _in_processes(job, batches, jobs):
            bar.update(task, advance=size, refresh=True)
            yield result


def add_up(results: Iterator[T], plus: Callable[[T, T], T]) -> T:
    """Add up the batches' results. After Ctrl+C, return the sum of those that are done, if any is."""
    total = next(results)
    try:
        for result in results:
            total = plus(total, result)
    except KeyboardInterrupt:
        print("\n" + _("Stopped early. These figures are for the rounds that were played."), file=sys.stderr)
    return total


def _in_processes(job: Callable[[range], T], batches: Iterator[range], jobs: int) -> Iterator[T]:
    pickle.dumps(job)  # This raises for a job that cannot be sent. The pool would hang as it shut down.
    pool = ProcessPoolExecutor(jobs, initializer=_follow_parent)
    waiting: deque[Future[T]] = deque()
    try:
        for batch in batches:
            waiting.append(pool.submit(job, batch))
            if len(waiting) > 2 * jobs:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    except BrokenProcessPool:
        sys.exit("midnight21: " + _("a worker process was killed, so there is no result"))
    finally:
        pool.shutdown(cancel_futures=True)


def _follow_parent() -> None:
    """Make a worker ignore interrupts, and end when its parent ends, even if the parent was killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_exit_after_parent).start()


def _exit_after_parent() -> None:
    """End this process if its parent dies. It returns when the work is over, and Python then joins it."""
    parent, work = multiprocessing.parent_process(), threading.main_thread()
    while work.is_alive():
        if parent and not parent.is_alive():
            os._exit(1)
        work.join(0.1)
