"""Work that must not hold up a frame."""

import atexit
import os
import queue
import sys
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Future
from contextlib import contextmanager, suppress
from functools import partial
from inspect import CO_GENERATOR
from types import FrameType
from typing import Any, TypeVar

T = TypeVar("T")
U = TypeVar("U")

_LONGEST_PAUSE = 0.04  # the frame may itself be waiting for the job, or for a lock that the job holds
_LONG_JOB = 0.1  # seconds. A shorter one gets by in the gaps between late frames
_JOBS_SHARE = 0.25  # of a frame's length: what long jobs get before the next, however late that is
_NICENESS = 5

_stopping = threading.Event()
_started: list["Worker"] = []  # those that have a thread
_starting = threading.Lock()


class _Interrupt(BaseException):
    """Ends a job when the workers are stopped. A job's own `except Exception` does not catch it."""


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

    def run(self, job: Callable[[], T], *, must_finish: bool = False) -> T:
        if not self._resume_at:  # no frame was ever made, as in a command
            return job()
        if sys.platform == "linux":  # only there has a thread a priority of its own
            with suppress(OSError):
                os.setpriority(os.PRIO_PROCESS, threading.get_native_id(), _NICENESS)
        sys.setprofile(partial(self._on_call, time.perf_counter() + _LONG_JOB, must_finish))
        try:
            return job()
        finally:
            sys.setprofile(None)

    def _on_call(self, long_from: float, must_finish: bool, frame: FrameType, event: str, _: object) -> None:
        if event == "call" and _stopping.is_set() and not must_finish and _can_be_interrupted(frame):
            raise _Interrupt
        if (over := self._frame_over) and (now := time.perf_counter()) < self._resume_at:
            self._long_job_paused |= now > long_from
            over.wait(self._resume_at - now)


def _can_be_interrupted(frame: FrameType) -> bool:
    """A library may not expect an exception, and a generator that is being closed cannot pass one on."""
    return (
        frame.f_globals.get("__name__", "").startswith("game.") and not frame.f_code.co_flags & CO_GENERATOR
    )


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
    """Runs jobs in order on one thread, until `stop_workers`.

    `inline` runs them at once. `must_finish` is for jobs that quitting must wait for, such as writing a file.
    """

    def __init__(self, *, inline: bool = False, must_finish: bool = False) -> None:
        self._inline, self._must_finish = inline, must_finish
        self._jobs: queue.SimpleQueue[tuple[Future[Any], Callable[[], Any]] | None] = queue.SimpleQueue()
        self._thread: threading.Thread | None = None

    def submit(self, job: Callable[[], T]) -> Future[T]:
        future: Future[T] = Future()
        if self._inline:
            future.set_result(job())
            return future
        with _starting:
            if _stopping.is_set():
                future.cancel()
            else:
                self._start()
                self._jobs.put((future, job))
        return future

    def _start(self) -> None:
        if self._thread:
            return
        # Python waits for any other kind of thread before it runs the exit handler that would stop it.
        self._thread = threading.Thread(target=self._work, name="worker", daemon=True)
        self._thread.start()
        _started.append(self)
        atexit.unregister(stop_workers)
        atexit.register(stop_workers)  # the latest handler runs first, so this comes before pygame's

    def _work(self) -> None:
        for future, job in iter(self._jobs.get, None):
            if _stopping.is_set() and not self._must_finish:
                future.cancel()
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(frames_first.run(job, must_finish=self._must_finish))
                except _Interrupt:
                    future.set_exception(CancelledError())
                except Exception as error:  # raised again where the result is read
                    future.set_exception(error)

    def _join(self) -> None:
        if self._thread:
            self._thread.join()
            self._thread = None


def stop_workers() -> None:
    """Cancel the waiting jobs, end the running ones, and join every worker's thread.

    In a window, a running job ends at its next call. Elsewhere it is waited for.
    """
    with _starting:
        _stopping.set()
    for worker in _started:
        worker._jobs.put(None)
    while _started:
        _started.pop()._join()
    _stopping.clear()
