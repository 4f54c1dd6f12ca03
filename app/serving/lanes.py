"""Running requests on threads, a few at a time."""

import asyncio
import threading
import time
from collections.abc import Callable
from math import inf
from queue import SimpleQueue
from typing import Any, TypeAlias, TypeVar

from app.threads import try_to_start

_T = TypeVar("_T")
_REST_SECONDS = 1
_Jobs: TypeAlias = SimpleQueue[tuple[Callable[[], Any], asyncio.Future[Any]]]


class Lane:
    """Runs jobs in the order in which they came, `at_once()` at a time.

    Threads take turns at the interpreter, so more at once would only slow each other. But a job
    that takes longer than `patience` is probably waiting for something, such as a sick database.
    If others are queueing, its thread is replaced, and ends when that job does.
    """

    def __init__(self, at_once: Callable[[], int], patience: float, most_threads: int) -> None:
        self._jobs: _Jobs = SimpleQueue()
        self._patience = patience
        self._at_once, self._most_threads = at_once, most_threads
        self._runners: list[_Runner] = []
        self._replaced: list[_Runner] = []
        self._next_check: asyncio.TimerHandle | None = None
        self._start_runners()

    def run(self, job: Callable[[], _T]) -> asyncio.Future[_T]:
        done = _Outcome()
        self._jobs.put((job, done))
        if not self._next_check:
            self._check_in(self._patience / 2)
        return done

    def _check_in(self, seconds: float) -> None:
        self._next_check = asyncio.get_running_loop().call_later(seconds, self._check)

    def _check(self) -> None:
        self._next_check = None
        if not self._jobs.empty():
            self._check_in(self._patience / 2 if self._start_runners() else _REST_SECONDS)

    def _start_runners(self) -> bool:
        """Those that are missing, and one for each that is overdue. False if the host refuses."""
        self._replaced = [runner for runner in self._replaced if runner.is_alive()]
        at_once = self._at_once()
        while len(self._runners) > at_once:
            self._replaced.append(self._runners.pop())
            self._replaced[-1].is_replaced = True
        while len(self._runners) < at_once and self._has_room():
            if not try_to_start(fresh := _Runner(self._jobs)):
                return False
            self._runners.append(fresh)
        for place, runner in enumerate(self._runners):
            is_overdue = time.monotonic() - runner.began > self._patience
            if is_overdue and self._has_room():
                if not try_to_start(fresh := _Runner(self._jobs)):
                    return False
                self._runners[place], runner.is_replaced = fresh, True
                self._replaced.append(runner)
        return True

    def _has_room(self) -> bool:
        return len(self._runners) + len(self._replaced) < self._most_threads


class _Outcome(asyncio.Future[Any]):
    def cancel(self, msg: object = None) -> bool:
        """A thread cannot be stopped, so a task that is cancelled learns it once its job is done.

        Only then may it close the answer, and count the request's memory as free.
        """
        return False


class _Runner(threading.Thread):
    def __init__(self, jobs: _Jobs) -> None:
        super().__init__()
        self._jobs = jobs
        self.began = inf
        self.is_replaced = False

    def run(self) -> None:
        while not self.is_replaced:
            self._do(*self._jobs.get())

    def _do(self, job: Callable[[], Any], done: asyncio.Future[Any]) -> None:
        self.began = time.monotonic()
        try:
            settle, outcome = done.set_result, job()
        except BaseException as error:
            settle, outcome = done.set_exception, error
        self.began = inf
        done.get_loop().call_soon_threadsafe(settle, outcome)
