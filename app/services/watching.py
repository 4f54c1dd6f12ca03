"""Noticing that something stored has changed, on this worker or on any other."""

import logging
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import NamedTuple, TypeAlias

from app.db.connections import DatabaseUnavailable
from app.threads import try_to_start

LOOK_EVERY_SECONDS = 0.15

Ring: TypeAlias = Callable[[], object]

logger = logging.getLogger(__name__)


class Watcher:
    """Watches things of one kind, each of which has an id and a revision.

    A commit on this worker calls `changed`. For all others, one thread reads the revisions of
    everything that is waited for, in one statement. So a call that is missed only costs time.
    """

    def __init__(self, read_revisions: Callable[[Sequence[str]], Mapping[str, int]]) -> None:
        self._read_revisions = read_revisions
        self._lock = threading.Lock()
        self._waiting: dict[str, dict[Ring, int]] = {}
        self._is_looking = False

    def changed(self, thing_id: str) -> None:
        with self._lock:
            rings = list(self._waiting.get(thing_id, ()))
        for ring in rings:
            ring()

    @contextmanager
    def on_change(self, thing_id: str, revision: int, ring: Ring) -> Iterator[None]:
        """Within the block, `ring` is called from some thread if the revision is another."""
        with self._lock:
            self._waiting.setdefault(thing_id, {})[ring] = revision
            if not self._is_looking:
                # If that fails, the next one to wait tries again, on behalf of all.
                self._is_looking = try_to_start(threading.Thread(target=self._keep_looking))
        try:
            yield
        finally:
            with self._lock:
                del self._waiting[thing_id][ring]
                if not self._waiting[thing_id]:
                    del self._waiting[thing_id]

    def _keep_looking(self) -> None:
        while True:
            time.sleep(LOOK_EVERY_SECONDS)
            with self._lock:
                waiting = {thing_id: dict(rings) for thing_id, rings in self._waiting.items()}
                if not waiting:
                    self._is_looking = False
                    return
            try:
                revisions = self._read_revisions(list(waiting))
            except Exception as error:
                # No other thread would take this one's place, so nothing may end it.
                cause = error if isinstance(error, DatabaseUnavailable) else type(error).__name__
                logger.warning("Those who wait may hear of changes late: %s", cause)
                time.sleep(1)
                continue
            for thing_id, rings in waiting.items():
                for ring, revision in rings.items():
                    if revisions.get(thing_id) != revision:
                        ring()


class Watched(NamedTuple):
    """One thing, at the revision that a client already has."""

    watcher: Watcher
    id: str
    revision: int
