"""Hundreds of players finishing the daily in the same moment, while others play on."""

import asyncio
import random
import time
from collections.abc import Iterator
from itertools import islice
from statistics import median
from typing import NamedTuple

from app import bots
from app.engine import TWO_PLAYER
from app.services.backend import Backend
from app.services.daily import attempts
from app.services.daily.timetable import today
from app.services.games import queries as games
from app.services.games.replaying import state_of, with_state
from app.services.players import signing_in
from benchmarks.clients import Answer, ask
from benchmarks.filled_site import Site
from benchmarks.load import Request
from benchmarks.positions import body_of, positions, waiting_games, with_slips
from benchmarks.report import Figure

RUSH = 400
_STEADY = 8
_ROUNDS = 3
_CHANCE = random.Random(0)


class Drained(NamedTuple):
    rate: float
    last_moves: list[Answer]
    other_moves: list[Answer]
    health_checks: list[Answer]


def measure(site: Site) -> Iterator[Figure]:
    usual = list(islice(positions(TWO_PLAYER, "medium"), 500))

    def run(players: int, at_once: int) -> Drained:
        last_moves = [last_move(site.backend) for _ in range(players)]
        others = waiting_games(site.backend, bots.LEVELS["medium"], usual, 1000, "/v1/games")
        return asyncio.run(drain(site.node.port, last_moves, at_once, others))

    pairs = [(run(RUSH // 2, _STEADY), run(RUSH, RUSH)) for _ in range(_ROUNDS)]
    rushes = [rush for _, rush in pairs]
    ratio = median(rush.rate / steady.rate for steady, rush in pairs)
    answers = [one for rush in rushes for one in (*rush.last_moves, *rush.other_moves)]
    slowest_move = max(one.seconds for rush in rushes for one in rush.other_moves)
    slowest_check = max(one.seconds for rush in rushes for one in rush.health_checks)
    yield Figure("last moves, a second", median(steady.rate for steady, _ in pairs))
    yield Figure(f"a rush of {RUSH} last moves ÷ that rate", ratio, least=0.9)
    yield Figure("refused in a rush", sum(one.status != 200 for one in answers), most=0)
    yield Figure("the slowest ordinary move in a rush, s", slowest_move, most=1)
    yield Figure("the slowest /healthz in a rush, s", slowest_check, most=2)


def last_move(backend: Backend) -> Request:
    """Store a new player's attempt, played as by Medium with slips, all but its last move."""
    player, _, token = signing_in.as_guest(backend, None)
    row, _ = attempts.start(backend, player, today(backend), player.id)
    *_, last = with_slips(state_of(row), row.terms.computer, _CHANCE)
    state, log, _ = last
    with backend.database.write() as connection:
        games.save(connection, with_state(row._replace(log=log), state), row.version)
    return Request("POST", f"/v1/games/{row.id}/moves", token, body_of(last))


async def drain(
    port: int, last_moves: list[Request], at_once: int, other_moves: list[Request]
) -> Drained:
    """Send the last moves, and ten other moves and health checks a second until they are done."""
    places = asyncio.Semaphore(at_once)

    async def finish(request: Request) -> Answer:
        async with places:
            return await ask(port, request)

    began, moves, checks = time.perf_counter(), [], []
    finishing = asyncio.gather(*map(finish, last_moves))
    for request in other_moves:
        if (await asyncio.wait([finishing], timeout=0.1))[0]:
            break
        moves.append(asyncio.create_task(ask(port, request)))
        checks.append(asyncio.create_task(ask(port, Request("GET", "/healthz"))))
    finished = await finishing
    rate = len(finished) / (time.perf_counter() - began)
    return Drained(rate, finished, await asyncio.gather(*moves), await asyncio.gather(*checks))
