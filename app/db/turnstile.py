"""Waiting in order for something scarce, without letting the waiters use up a worker's threads."""

import threading
import time
from collections import deque
from collections.abc import Callable

from app.threads import try_to_start

ROOM_TO_WAIT = 20
_STUCK_SECONDS = 1


class Turnstile:
    """Lets `places` threads in at once.

    A queue that moves may be of any length. In one that is stuck only the first few keep waiting,
    so that there are still threads for requests that need something else.
    """

    def __init__(self, places: int) -> None:
        self._free = self._open = places
        self._queue: deque[threading.Event] = deque()
        self._lock = threading.Lock()
        self._moved_at = 0.0
        self._is_failing = False
        self.on_wait: Callable[[float], object] = lambda seconds: None

    def enter(self, deadline: float, *, first: bool = False) -> bool:
        """Whether a place came free in time. `deadline` is by `time.monotonic`.

        With `first` it goes to the head of the queue, for a thread that others are waiting on.
        """
        with self._lock:
            if self._free:
                self._free -= 1
                if not self._is_failing:
                    self._moved_at = time.monotonic()
                return True
            my_turn = threading.Event()
            self._queue.insert(0 if first else len(self._queue), my_turn)
            has_room = first or len(self._queue) <= ROOM_TO_WAIT
        began = time.monotonic()
        while (now := time.monotonic()) < deadline and (
            has_room or now - self._moved_at < _STUCK_SECONDS
        ):
            if my_turn.wait(0.1):
                break
        self.on_wait(time.monotonic() - began)
        with self._lock:
            if not my_turn.is_set():
                self._queue.remove(my_turn)
            return my_turn.is_set()

    def leave(self, *, failed: bool) -> None:
        """A thread that `failed` does not count as the queue having moved."""
        with self._lock:
            self._is_failing = failed
            if not failed:
                self._moved_at = time.monotonic()
            if self._queue:
                self._queue.popleft().set()
            else:
                self._free += 1

    def shut_place(self, seconds: float) -> bool:
        """Leave, and let nobody have this place for a while. The only one inside may not."""
        with self._lock:
            if self._open - self._free < 2:
                return False
            if not try_to_start(threading.Timer(seconds, self._open_place)):
                return False
            self._open -= 1
        return True

    def _open_place(self) -> None:
        with self._lock:
            self._open += 1
        self.leave(failed=self._is_failing)
