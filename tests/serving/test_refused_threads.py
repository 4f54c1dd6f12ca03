"""A host refuses a thread for a moment. Whatever wanted it must work again afterwards."""

import asyncio
import threading
from contextlib import ExitStack
from unittest.mock import patch

import pytest

from app.db.turnstile import Turnstile
from app.services.players.provider_keys import KeyCache, ProviderUnavailable
from app.services.watching import Watcher
from app.serving.lanes import Lane
from tests.support.operating import gauges


def no_threads():
    """What Python raises when the system refuses. Root is exempt from the real limit."""
    refusal = RuntimeError("can't start new thread")
    return patch.object(threading.Thread, "start", side_effect=refusal)


def test_the_next_waiter_starts_the_watcher_for_everyone(caplog):
    watcher, first, second = Watcher(lambda ids: {}), threading.Event(), threading.Event()
    with ExitStack() as waits:
        with no_threads():
            waits.enter_context(watcher.on_change("one", 1, first.set))
        waits.enter_context(watcher.on_change("other", 1, second.set))
        assert first.wait(30) and second.wait(30)
    assert "thread could not be started" in caplog.text


def test_a_lane_starts_its_threads_later():
    async def run():
        with no_threads():
            lane = Lane(at_once=lambda: 2, patience=0.01, most_threads=4)
        return await lane.run(lambda: "done")

    assert asyncio.run(run()) == "done"


def test_a_lane_keeps_a_slow_thread_that_it_cannot_replace(caplog):
    async def run():
        lane, go_on = Lane(at_once=lambda: 1, patience=0.01, most_threads=4), threading.Event()
        with no_threads() as start:
            jobs = [lane.run(lambda: go_on.wait(30)), lane.run(lambda: "done")]
            while not start.called:
                await asyncio.sleep(0.01)
            go_on.set()
            return await asyncio.gather(*jobs)

    assert asyncio.run(run()) == [True, "done"]
    assert {line.levelname for line in caplog.records} == {"WARNING"}


def test_a_turnstile_shuts_no_place_that_it_could_not_open_again():
    turnstile = Turnstile(2)
    assert turnstile.enter(0) and turnstile.enter(0)
    with no_threads():
        assert not turnstile.shut_place(60)
    assert turnstile.shut_place(0)


def test_a_provider_counts_as_unavailable():
    with no_threads(), pytest.raises(ProviderUnavailable, match="no thread"):
        next(KeyCache("http://127.0.0.1").cached_then_fresh(0))


def test_the_metrics_are_still_given(sqlite_api):
    with no_threads():
        assert gauges(sqlite_api)["canasta_database_up"] == 0
    assert gauges(sqlite_api)["canasta_database_up"] == 1
