"""How soon seekers are seated: two on different nodes, a crowd at once, and beside many others."""

import asyncio
import json
import random
import time
from collections.abc import Iterator
from contextlib import closing
from itertools import islice
from statistics import median

import sqlalchemy as sa

from app.bots import LEVELS
from app.config import load_settings
from app.db import migrate, schema
from app.engine import TWO_PLAYER
from app.ids import new_id
from app.services.backend import Backend
from app.services.matching.pools import POOLS
from app.services.matching.queries import Seek, SeekStatus
from app.services.players import Player, accounts, signing_in
from benchmarks.clients import Client, ask, json_of
from benchmarks.load import Request
from benchmarks.positions import positions, waiting_games
from benchmarks.report import Figure
from tests.support.nodes import Node

CROWD, SLOW = 1000, 10_000


def measure(url: str) -> Iterator[Figure]:
    with closing(Backend(load_settings({"DATABASE_URL": url}))) as backend:
        migrate.upgrade(backend.database)
        with Node(url, workers=1) as one, Node(url, workers=1) as two:
            ports = [one.port, two.port]
            pairs = [asyncio.run(_pair(ports, _tokens(backend, 2))) for _ in range(20)]
            yield Figure("two seekers on two nodes both know, slowest s", max(pairs), most=1)

            usual = list(islice(positions(TWO_PLAYER, "medium"), 200))
            moves = waiting_games(backend, LEVELS["medium"], usual, 600, "/v1/games")
            seconds, slowest = asyncio.run(_crowd(ports, _tokens(backend, CROWD), moves))
            yield Figure(f"{CROWD:,} who seek at once are seated, s", seconds, most=15)
            yield Figure("the slowest ordinary move meanwhile, s", slowest, most=1)
            yield Figure(
                f"a look beside {SLOW:,} slow seeks ÷ beside 10",
                _looks(backend, one.port),
                most=1.2,
            )


def _tokens(backend: Backend, count: int) -> list[str]:
    return [signing_in.as_guest(backend, None).token for _ in range(count)]


def _new_seek(token: str, pool: str = "live") -> Request:
    return Request("POST", "/v1/seeks", token, json.dumps({"pool": pool}))


async def _seated(port: int, token: str) -> None:
    with closing(Client(port)) as client:
        seek = json_of(await client.ask(_new_seek(token)))
        while seek["status"] == SeekStatus.WAITING:
            seek = json_of(
                await client.ask(Request("GET", f"/v1/seeks/{seek['id']}?wait=25", token))
            )
    if not seek["table_id"]:
        raise RuntimeError("A seek expired.")


async def _pair(ports: list[int], tokens: list[str]) -> float:
    first = asyncio.create_task(_seated(ports[0], tokens[0]))
    await asyncio.sleep(random.uniform(0.1, 0.3))
    began = time.perf_counter()
    await asyncio.gather(first, _seated(ports[1], tokens[1]))
    return time.perf_counter() - began


async def _crowd(ports: list[int], tokens: list[str], moves: list[Request]) -> tuple[float, float]:
    """Ten ordinary moves a second are sent meanwhile."""
    began, sent = time.perf_counter(), []
    seating = asyncio.gather(*(_seated(ports[at % 2], one) for at, one in enumerate(tokens)))
    for at, move in enumerate(moves):
        if (await asyncio.wait([seating], timeout=0.1))[0]:
            break
        sent.append(asyncio.create_task(ask(ports[at % 2], move)))
    await seating
    seconds, answers = time.perf_counter() - began, await asyncio.gather(*sent)
    return seconds, max(one.seconds for one in answers if json_of(one))


def _looks(backend: Backend, port: int) -> float:
    """The others are all out of the looker's range, and stay so, as if they had only just come."""
    token, now = _tokens(backend, 1)[0], backend.now()
    seek_id = json_of(asyncio.run(ask(port, _new_seek(token, "slow"))))["id"]
    later = now + POOLS["slow"].seek_lasts

    async def look() -> float:
        request = Request("GET", f"/v1/seeks/{seek_id}", token)
        with closing(Client(port)) as client:
            return median([(await client.ask(request)).seconds for _ in range(500)])

    def beside(count: int) -> float:
        people = [Player(new_id(), "Seeker", False, now) for _ in range(count)]
        ratings = (random.choice([-1, 1]) * random.randint(200, 900) + 1500 for _ in people)
        seeks = [
            Seek(new_id(), one.id, "slow", SeekStatus.WAITING, rating, later, later)._asdict()
            for one, rating in zip(people, ratings, strict=True)
        ]
        with backend.database.write() as connection:
            accounts.add(connection, *people)
            connection.execute(sa.insert(schema.seeks), seeks)
            connection.execute(
                sa.update(schema.seeks).filter_by(id=seek_id).values(created_at=later)
            )
        return asyncio.run(look())

    few = beside(10)
    return beside(SLOW - 10) / few
