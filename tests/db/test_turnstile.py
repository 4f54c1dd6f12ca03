"""Who waits, who goes first and who is turned away."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

from app.db import turnstile as module
from app.db.turnstile import ROOM_TO_WAIT, Turnstile
from tests.support.nodes import wait_until

NEVER = float("inf")


@contextmanager
def queue_of(count):
    """A taken turnstile, with so many waiting."""
    turnstile = Turnstile(1)
    turnstile.enter(NEVER)
    with ThreadPoolExecutor(count + 1) as pool:
        waiting = [pool.submit(turnstile.enter, NEVER) for _ in range(count)]
        wait_until(lambda: len(turnstile._queue) == count, "the queue")
        try:
            yield turnstile, pool, waiting
        finally:
            for _ in range(count + 2):
                turnstile.leave(failed=False)


def test_one_who_is_waited_on_goes_first():
    with queue_of(3) as (turnstile, pool, waiting):
        first = pool.submit(turnstile.enter, NEVER, first=True)
        wait_until(lambda: len(turnstile._queue) == 4, "the queue")
        turnstile.leave(failed=False)
        assert first.result(30)
        assert not any(one.done() for one in waiting)


@pytest.mark.parametrize("failed", [True, False])
def test_a_long_queue_turns_newcomers_away_only_if_nobody_gets_through(monkeypatch, failed):
    monkeypatch.setattr(module, "_STUCK_SECONDS", 1000)
    with queue_of(ROOM_TO_WAIT) as (turnstile, pool, _):
        turnstile._moved_at = time.monotonic() - 2000
        turnstile.leave(failed=failed)
        pool.submit(turnstile.enter, NEVER)
        wait_until(lambda: len(turnstile._queue) == ROOM_TO_WAIT, "a full queue")
        newcomer = pool.submit(turnstile.enter, NEVER)
        if not failed:
            wait_until(lambda: len(turnstile._queue) > ROOM_TO_WAIT, "the newcomer")
            for _ in range(ROOM_TO_WAIT + 1):
                turnstile.leave(failed=False)
        assert newcomer.result(30) is not failed
