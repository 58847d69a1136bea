"""Work that must not hold up a frame."""

import queue
import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, TypeVar

T = TypeVar("T")
U = TypeVar("U")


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
                    future.set_result(job())
                except Exception as error:  # raised again where the result is read
                    future.set_exception(error)
