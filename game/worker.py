"""Work that must not hold up a frame."""

import os
import queue
import sys
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any, TypeVar

T = TypeVar("T")
U = TypeVar("U")

_LONGEST_PAUSE = 0.04  # the frame may itself be waiting for the job, or for a lock that the job holds
_LONG_JOB = 0.1  # seconds. A shorter one gets by in the gaps between late frames
_JOBS_SHARE = 0.25  # of a frame's length: what long jobs get before the next, however late that is
_NICENESS = 5


class FramesFirst:
    """Python runs one thread at a time, so three busy jobs would leave a frame a quarter of its speed.

    Jobs pause at their next call while a frame is made. What needs no GIL, such as rasterising, goes on.
    """

    def __init__(self) -> None:
        self._frame_over: threading.Event | None = None
        self._resume_at = self._next_frame_at = 0.0
        self._long_job_paused = False

    @contextmanager
    def frame(self) -> Iterator[None]:
        if self._long_job_paused:
            time.sleep(max(0, self._next_frame_at - time.perf_counter()))
        started, over = time.perf_counter(), threading.Event()
        self._long_job_paused, self._resume_at, self._frame_over = False, started + _LONGEST_PAUSE, over
        try:
            yield
        finally:
            now = time.perf_counter()
            self._frame_over, self._next_frame_at = None, now + _JOBS_SHARE * (now - started)
            over.set()

    def run(self, job: Callable[[], T]) -> T:
        if not self._resume_at:  # no frame was ever made, as in a command
            return job()
        if sys.platform == "linux":  # only there has a thread a priority of its own
            with suppress(OSError):
                os.setpriority(os.PRIO_PROCESS, threading.get_native_id(), _NICENESS)
        sys.setprofile(partial(self._pause, time.perf_counter() + _LONG_JOB))
        try:
            return job()
        finally:
            sys.setprofile(None)

    def _pause(self, long_from: float, _frame: object, _event: str, _detail: object) -> None:
        if (over := self._frame_over) and (now := time.perf_counter()) < self._resume_at:
            self._long_job_paused |= now > long_from
            over.wait(self._resume_at - now)


frames_first = FramesFirst()


def then(future: Future[T], step: Callable[[T], U]) -> Future[U]:
    """What a quick `step` makes of the future's result, as soon as that is in."""
    after: Future[U] = Future()

    def go_on(done: Future[T]) -> None:
        try:
            after.set_result(step(done.result()))
        except Exception as error:  # raised again where the result is read
            after.set_exception(error)

    future.add_done_callback(go_on)
    return after


class Worker:
    """Runs jobs in order on one thread, which never holds up quitting. `inline` runs them at once."""

    def __init__(self, *, inline: bool = False) -> None:
        self._inline = inline
        self._jobs: queue.SimpleQueue[tuple[Future[Any], Callable[[], Any]]] = queue.SimpleQueue()
        self._thread: threading.Thread | None = None

    def submit(self, job: Callable[[], T]) -> Future[T]:
        future: Future[T] = Future()
        if self._inline:
            future.set_result(job())
            return future
        if self._thread is None:
            self._thread = threading.Thread(target=self._work, daemon=True)
            self._thread.start()
        self._jobs.put((future, job))
        return future

    def _work(self) -> None:
        while True:
            future, job = self._jobs.get()
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(frames_first.run(job))
                except Exception as error:  # raised again where the result is read
                    future.set_exception(error)
