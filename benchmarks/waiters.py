"""Hundreds of tables, at each of which four clients wait for updates."""

import asyncio
import gc
import json
import random
import time
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager
from itertools import islice
from statistics import mean, quantiles
from typing import NamedTuple

import psutil

from app.bots import LEVELS
from app.engine import PARTNERSHIP, TWO_PLAYER, Json
from app.services.backend import Backend
from app.services.games.terms import Terms
from app.services.invitations import answering
from app.services.players import signing_in
from app.services.tables import joining, lobby, looking
from benchmarks.clients import Client, ask, json_of
from benchmarks.filled_site import MOST_MOVES_A_SECOND, Plan, Site
from benchmarks.load import Request, load
from benchmarks.positions import positions, waiting_games
from benchmarks.report import Figure
from tests.support.nodes import Node

TABLES = 500
_LONGEST_WAIT = 25
_SECONDS_A_MOVE = 10
_SECONDS_OF_PLAY = 25


class Sitter(NamedTuple):
    table_id: str
    seat: int
    token: str


def seat_people(backend: Backend) -> list[Sitter]:
    sitters = []
    for _ in range(TABLES):
        host, *others = guests = [signing_in.as_guest(backend, None) for _ in range(4)]
        terms = Terms.chosen(PARTNERSHIP, "medium")
        table_id = joining.create(backend, host.player, terms, 86_400, None)
        code = looking.mine(backend, host.player, table_id).invite_code
        for guest in others:
            answering.accept(backend, guest.player, code, ["tables"])
        lobby.start(backend, host.player, table_id)
        sitters += [Sitter(table_id, seat, guest.token) for seat, guest in enumerate(guests)]
    return sitters


def idle(site: Site, sitters: Sequence[Sitter], plan: Plan) -> Iterator[Figure]:
    """Nobody moves at the tables, while others play the computer as fast as the node allows."""
    usual, port = list(islice(positions(TWO_PLAYER, "medium"), 500)), site.node.port

    def moves_a_second() -> float:
        enough = MOST_MOVES_A_SECOND * plan.seconds
        moves = waiting_games(site.backend, LEVELS["medium"], usual, enough, "/v1/games")
        return load(port, moves, plan.seconds).rate

    def cores() -> float:
        workers = [psutil.Process(pid) for pid in site.node.worker_ids()]
        before = sum(sum(worker.cpu_times()[:2]) for worker in workers)
        time.sleep(2)
        return (sum(sum(worker.cpu_times()[:2]) for worker in workers) - before) / 2

    async def beside_waiters(*, spread: bool) -> tuple[float, float]:
        async with _Club([port], sitters, spread=spread).following():
            return await asyncio.to_thread(cores), await asyncio.to_thread(moves_a_second)

    for spread, waiters in ((False, "waiters"), (True, "who ask again every 25 s")):
        rounds = [
            (moves_a_second(), *asyncio.run(beside_waiters(spread=spread)), moves_a_second())
            for _ in range(min(plan.rounds, 2))
        ]
        ratio = mean(2 * beside / (before + after) for before, _, beside, after in rounds)
        least, most = (None, None) if spread else (0.8, 0.1)
        yield Figure(f"moves beside {len(sitters):,} {waiters} ÷ alone", ratio, least)
        yield Figure("cores that those take", mean(one[1] for one in rounds), most=most)


def live(url: str, sitters: Sequence[Sitter]) -> Iterator[Figure]:
    """Each side of a table is on a worker of its own, so it is known who shares one."""

    async def play(ports: list[int]) -> _Club:
        async with (club := _Club(ports, sitters, spread=True)).following():
            await club.play()
        return club

    # A pause for garbage collection here would count against the server.
    gc.disable()
    with Node(url, workers=1) as one, Node(url, workers=1) as other:
        club = asyncio.run(play([one.port, other.port]))
    gc.enable()
    for is_same, where, most in ((True, "the same", 50), (False, "another", 300)):
        p95 = 1000 * quantiles(club.delays[is_same], n=20)[-1]
        yield Figure(f"a move is known on {where} worker, p95 ms", p95, most=most)


class _Club:
    """With `spread`, their waits end at all moments, as if they had been at it for long."""

    def __init__(self, ports: Sequence[int], sitters: Sequence[Sitter], *, spread: bool) -> None:
        self._ports, self._sitters, self._spread = ports, sitters, spread
        self._latest: dict[Sitter, Json] = {}
        self._sent: dict[str, tuple[float, Sitter]] = {}
        self.delays: dict[bool, list[float]] = {True: [], False: []}
        """From sending a move to another's update, by whether the two share a worker."""

    @asynccontextmanager
    async def following(self) -> AsyncIterator[None]:
        loops, clients = [], {one: Client(self._port_of(one)) for one in self._sitters}
        for sitter, client in clients.items():
            await self._update(client, sitter, "")
        for sitter, client in clients.items():
            loops.append(asyncio.create_task(self._follow(client, sitter)))
            await asyncio.sleep(0.001)
        await asyncio.sleep(2)
        yield
        for loop in loops:
            if not loop.cancel():
                loop.result()
        for client in clients.values():
            client.close()
        await asyncio.sleep(3)  # The node is still seeing them off.

    async def play(self) -> None:
        async def at_table(people: Sequence[Sitter]) -> None:
            await asyncio.sleep(random.uniform(0, _SECONDS_A_MOVE))
            while time.monotonic() < end:
                mover = next(one for one in people if self._latest[one]["game"]["legal_moves"])
                game = self._latest[mover]["game"]
                body = json.dumps({"move": game["legal_moves"][0], "version": game["version"]})
                move = Request("POST", f"/v1/games/{game['id']}/moves", mover.token, body)
                self._sent[mover.table_id] = time.perf_counter(), mover
                json_of(await ask(self._port_of(mover), move))
                await asyncio.sleep(_SECONDS_A_MOVE)

        end, sitters = time.monotonic() + _SECONDS_OF_PLAY, self._sitters
        await asyncio.gather(*(at_table(sitters[at : at + 4]) for at in range(0, len(sitters), 4)))

    async def _follow(self, client: Client, sitter: Sitter) -> None:
        wait = random.randint(1, _LONGEST_WAIT) if self._spread else _LONGEST_WAIT
        update = self._latest[sitter]
        while True:
            known = f"revision={update['table']['revision']}&since={update['game']['version']}"
            update, wait = await self._update(client, sitter, f"{known}&wait={wait}"), _LONGEST_WAIT
            if update["events"]:
                sent_at, mover = self._sent[sitter.table_id]
                if mover != sitter:
                    is_same = self._port_of(mover) == self._port_of(sitter)
                    self.delays[is_same].append(time.perf_counter() - sent_at)

    async def _update(self, client: Client, sitter: Sitter, query: str) -> Json:
        path = f"/v1/tables/{sitter.table_id}/updates?{query}"
        self._latest[sitter] = json_of(await client.ask(Request("GET", path, sitter.token)))
        return self._latest[sitter]

    def _port_of(self, sitter: Sitter) -> int:
        return self._ports[sitter.seat % len(self._ports)]
