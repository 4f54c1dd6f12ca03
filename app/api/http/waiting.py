"""Requests that wait for a change, using no thread and no database connection.

A view reads what it is asked for and, if that is not news, calls `wait_for_change`. The server
then puts the request aside, and later runs the view again from its beginning. So a view must
write nothing before that call that it could not write twice.
"""

import asyncio
import time
from collections import Counter
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple
from wsgiref.types import WSGIEnvironment

from flask import request
from prometheus_client import Gauge

from app.services.errors import Problem
from app.services.watching import Watched

WAITER = "canasta.waiter"
"""Where our server puts a request's `Waiter` in the environ. Other servers put none."""
MOST_WAITS_A_PLAYER = 20
"""In one worker."""
_WAITING = Gauge("canasta_waiting_clients", "Requests that wait.", multiprocess_mode="livesum")


class Wish(NamedTuple):
    watched: Watched
    seconds: float
    player_id: str


class Wait(BaseException):
    """Like a cancellation, it passes Flask's error handlers by: this is no answer yet."""

    def __init__(self, wish: Wish) -> None:
        self.wish = wish


class WaitingRoom:
    """A worker's waiting requests. Only its event loop changes it."""

    def __init__(self, places: int) -> None:
        self._places = places
        self._bells: set[asyncio.Event] = set()
        self._by_player: Counter[str] = Counter()
        self.is_closed = False

    def refusal(self, player_id: str) -> Problem | None:
        if self._by_player[player_id] >= MOST_WAITS_A_PLAYER:
            return Problem("rate_limited", seconds=1)
        if len(self._bells) >= self._places:
            return Problem("unavailable", what="A place to wait")
        return None

    async def keep(self, wish: Wish) -> None:
        # Views ask on several threads at once, so another may have taken the place that this one
        # saw. It is then run again straight away, and refused.
        if self.refusal(wish.player_id):
            return
        (watcher, thing_id, revision), bell = wish.watched, asyncio.Event()
        ring = partial(asyncio.get_running_loop().call_soon_threadsafe, bell.set)
        self._bells.add(bell)
        self._by_player[wish.player_id] += 1
        try:
            with watcher.on_change(thing_id, revision, ring), _WAITING.track_inprogress():
                if not self.is_closed:
                    await bell.wait()
        finally:
            self._bells.remove(bell)
            self._by_player[wish.player_id] -= 1
            if not self._by_player[wish.player_id]:
                del self._by_player[wish.player_id]

    def close(self) -> None:
        """Answer everyone now, and let nobody wait again."""
        self.is_closed = True
        for bell in self._bells:
            bell.set()


@dataclass
class Waiter:
    """A request, over all the times that its view is run."""

    room: WaitingRoom
    arrived: float = field(default_factory=time.monotonic)
    has_waited: bool = False
    has_left: bool = False

    async def wait(self, wish: Wish) -> None:
        self.has_waited = True
        await self.room.keep(wish)


def wait_for_change(
    watched: Watched, player_id: str, most_seconds: float, look_again_in: float | None = None
) -> None:
    """Have the view run again when `watched` changes, or in `look_again_in` seconds.

    It returns instead, so that the view answers, once `most_seconds` have passed since the request
    came, when the client has left or the node is stopping, and under a server that cannot wait.
    """
    waiter: Waiter | None = request.environ.get(WAITER)
    if waiter is None or waiter.has_left or waiter.room.is_closed:
        return
    seconds = waiter.arrived + most_seconds - time.monotonic()
    # The loop's timers are only good to a millisecond, and another pass for so little is a waste.
    if seconds > 0.01:
        if refusal := waiter.room.refusal(player_id):
            raise refusal
        if look_again_in is not None:
            seconds = min(seconds, max(look_again_in, 0) + 0.01)
        raise Wait(Wish(watched, seconds, player_id))


def has_waited(environ: WSGIEnvironment) -> bool:
    return WAITER in environ and environ[WAITER].has_waited


def has_hung_up(environ: WSGIEnvironment) -> bool:
    return WAITER in environ and environ[WAITER].has_left
