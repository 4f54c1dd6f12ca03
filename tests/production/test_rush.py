"""Heavy requests queue without holding threads, and are otherwise like any other."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial

import pytest

from app.config import load_settings
from app.services.backend import Backend
from app.services.boards.entries import write_boards
from benchmarks.clients import ask
from benchmarks.positions import endless_record
from benchmarks.rush import last_move
from tests.support.api import Remote
from tests.support.nodes import Node, plain_gunicorn, wait_until
from tests.support.operating import MIDDAY, log_lines, opened

RUSH = 60


@pytest.fixture
def last_moves(database_url):
    backend = Backend(load_settings({"DATABASE_URL": database_url, **MIDDAY}))
    with closing(backend.database):
        return [last_move(backend) for _ in range(RUSH)]


def rush(node, requests):
    async def all_at_once():
        return await asyncio.gather(*(ask(node.port, request) for request in requests))

    return asyncio.run(all_at_once())


def moves_answered(node):
    return [line for line in log_lines(node) if line.get("route") == "/v1/games/{id}/moves"]


def test_more_last_moves_than_threads_all_rank_while_others_play_on(database_url, last_moves):
    with (
        plain_gunicorn(database_url, "--threads=12", **MIDDAY) as node,
        ThreadPoolExecutor(1) as pool,
    ):
        guest = Remote(node.url).guest()
        game = guest.post("/v1/games")
        rushing = pool.submit(rush, node, last_moves)
        wait_until(lambda: moves_answered(node), "the first result")
        draw = {"move": {"type": "draw"}, "version": 0}
        guest.post(f"/v1/games/{game['id']}/moves", draw, headers={"X-Request-ID": "ordinary"})

        games = [json.loads(answer.body).get("game") for answer in rushing.result()]
        assert [game and game["daily"]["standing"] for game in games] == ["ranked"] * RUSH
        assert guest.get("/v1/leaderboards/daily/today")["total"] == RUSH
        order = [line["request_id"] for line in moves_answered(node)]
        assert len(order) == RUSH + 1
        assert order.index("ordinary") < RUSH * 3 // 4


def test_a_rush_at_a_held_lock_is_turned_away_and_can_be_sent_again(database_url, last_moves):
    with Node(database_url, workers=1, env=MIDDAY) as node, opened(database_url) as database:
        assert Remote(node.url).get("/v1/dailies/today")["players"] == 0
        with write_boards(database):
            assert {answer.status for answer in rush(node, last_moves)} == {503}
        assert {answer.status for answer in rush(node, last_moves)} == {200}


def test_a_request_that_had_to_queue_is_charged_once(sqlite_url):
    # With its body this counts as three, and 120 are allowed without a token.
    record = endless_record(1000).to_json()
    with Node(sqlite_url, workers=1, env={"CANASTA_RATE_LIMITS": "on"}) as node:
        replay = partial(Remote(node.url).request, "POST", "/v1/replays", record)
        assert [replay().status for _ in range(41)] == [200] * 40 + [429]
