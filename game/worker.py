"""The pool of threads for work that must not hold up a frame."""

import threading
import time
from collections.abc import Callable
from concurrent.futures import CancelledError, Executor, Future, ThreadPoolExecutor
from typing import Any, TypeVar

T = TypeVar("T")
U = TypeVar("U")

_LONGEST_WAIT = 0.03  # It counts from a frame's start. The frame may be waiting for a job.
# After this many frames in a row have taken longer than the short wait, jobs wait no longer than that.
_SHORT_WAIT, _MOST_SLOW_FRAMES = 0.012, 4
_LONGEST_FIRST_WAIT = 0.1

_this_thread = threading.local()


class Pool:
    """Has a queue and threads for each kind of work, so that a quick job never waits behind a slow kind.

    The app makes one, hands it to those who need it, and stops it. An `inline` pool has no threads.
    """

    def __init__(self, *, inline: bool = False) -> None:
        self.stopping = threading.Event()
        self._frame_over = threading.Event()
        self._began_at = self._resume_at = 0.0
        self._slow_frames = 0

        def queue(name: str, threads: int) -> Executor:
            return _Inline() if inline else _Queue(threads, name, self._start_thread)

        self.moves = queue("moves", 1)  # It judges moves in order, so a job may read an earlier one's result.
        self.analysis = queue("analysis", 2)  # It solves charts, edges and indices, which can take seconds.
        self.painting = queue("painting", 2)  # A backdrop takes one thread, and leaves one for the rest.
        self.files = queue("files", 1)  # It decodes sounds and writes table files.

    def _start_thread(self) -> None:
        _this_thread.pool = self

    def begin_frame(self, *, first: bool = False) -> None:
        """Make jobs wait at `give_way` until `end_frame`, since they would take turns with it at the GIL."""
        self._frame_over.clear()
        wait = _LONGEST_WAIT if self._slow_frames < _MOST_SLOW_FRAMES else _SHORT_WAIT
        self._began_at = time.perf_counter()
        self._resume_at = self._began_at + (_LONGEST_FIRST_WAIT if first else wait)

    def end_frame(self) -> None:
        if self._resume_at:  # With a GPU, a frame is ended twice.
            slow = time.perf_counter() - self._began_at > _SHORT_WAIT
            self._slow_frames = self._slow_frames + 1 if slow else 0
        self._resume_at = 0.0
        self._frame_over.set()

    def wait_for_frame(self) -> None:
        if (left := self._resume_at - time.perf_counter()) > 0:
            self._frame_over.wait(left)

    def stop(self) -> None:
        """Cancel the waiting jobs and join the threads. Files that wait to be written are written first."""
        self.stopping.set()
        queues = self.moves, self.analysis, self.painting, self.files
        for queue in queues:
            queue.shutdown(wait=False, cancel_futures=queue is not self.files)
        for queue in queues:
            queue.shutdown()


class _Queue(ThreadPoolExecutor):
    """Starts a job only once the frame that asked for it is over."""

    def submit(self, job: Callable[..., T], /, *args: Any, **keywords: Any) -> Future[T]:
        def run() -> T:
            give_way()
            return job(*args, **keywords)

        return super().submit(run)


class _Inline(Executor):
    """Runs each job at once, on the caller's thread."""

    def submit(self, job: Callable[..., T], /, *args: Any, **keywords: Any) -> Future[T]:
        future: Future[T] = Future()
        future.set_result(job(*args, **keywords))
        return future


INLINE = Pool(inline=True)


def raise_if_stopping() -> None:
    """End the job if its pool is stopping. A job of several seconds calls this, so that quitting is quick."""
    if hasattr(_this_thread, "pool") and _this_thread.pool.stopping.is_set():
        raise CancelledError


def give_way() -> None:
    """Wait if a frame is being made. A job of several milliseconds calls this between its steps."""
    if hasattr(_this_thread, "pool"):
        _this_thread.pool.wait_for_frame()


def then(future: Future[T], step: Callable[[T], U]) -> Future[U]:
    """Return a future for the result of a quick `step` applied to this future's result."""
    after: Future[U] = Future()

    def go_on(done: Future[T]) -> None:
        try:
            after.set_result(step(done.result()))
        except Exception as error:  # It is raised again where the result is read.
            after.set_exception(error)

    future.add_done_callback(go_on)
    return after
