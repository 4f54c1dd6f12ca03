"""A worker runs more threads at once when they mostly wait for a database that is far away."""

import asyncio
import threading
from contextlib import closing

import pytest

from app.serving.lanes import Lane
from benchmarks.distance import far_away
from tests.support.api import Api


def test_a_far_database_gets_a_thread_for_each_connection(postgres_url):
    with (
        far_away(postgres_url, 0.005) as url,
        closing(Api(url, CANASTA_DATABASE_CONNECTIONS="12")) as api,
    ):
        assert api.backend.database.threads_worth_running() == 12


def test_sqlite_is_never_far(sqlite_api):
    assert sqlite_api.backend.database.threads_worth_running() == 4


@pytest.mark.parametrize(("before", "after"), [(2, 5), (5, 2)])
def test_a_lane_follows_the_number_that_is_wanted(before, after):
    async def run():
        wanted = before
        lane = Lane(lambda: wanted, patience=0.01, most_threads=5)
        wanted = after
        meeting = threading.Barrier(after, timeout=30)
        await asyncio.gather(*(lane.run(meeting.wait) for _ in range(after)))
        lane._start_runners()
        return len(lane._runners)

    assert asyncio.run(run()) == after
