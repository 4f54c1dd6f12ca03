"""Today's server beside the latest release's, taking turns on two copies of one database."""

import asyncio
import json
import random
import shutil
import tempfile
import time
from collections import deque
from collections.abc import Awaitable, Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from pathlib import Path
from statistics import median, quantiles
from typing import Any, NamedTuple, TypeAlias, TypeVar

from app.config import load_settings
from app.engine import new_game
from app.services.backend import Backend
from app.services.daily.dealing import get_day
from app.services.daily.timetable import today
from benchmarks import setting_up
from benchmarks.clients import Client, json_of
from benchmarks.distance import far_away
from benchmarks.filled_site import AROUND_ME, BOARD, MOST_MOVES_A_SECOND, Plan, settle
from benchmarks.load import CONNECTIONS, Request, load
from benchmarks.positions import body_of, with_slips
from benchmarks.report import Figure
from tests.support.nodes import midday_zone
from tests.support.postgres import Postgres
from tests.support.release import CHECKOUT, RELEASES, Version, unpacked

_Job = TypeVar("_Job")
_Turn: TypeAlias = Callable[[], float]
"""One short run against one server, which gives its rate."""
_FAR_SECONDS = 0.005
_FAR_CLIENTS = 64
_LAST_MOVES_A_TURN = 32
_LAST_MOVES_AT_ONCE = 8


class _Side(NamedTuple):
    version: Version
    url: str
    zone: Mapping[str, str]

    def set_up(self, what: str, count: int) -> Any:
        code = Path(setting_up.__file__).read_text()
        settings = {"DATABASE_URL": self.url, **self.zone}
        return json.loads(self.version.python(code, what, str(count), **settings))

    def moves(self, kind: str, count: int) -> list[Request]:
        return [Request(*one) for one in self.set_up(kind, count)]

    @contextmanager
    def serving(self, *, far: bool = False) -> Iterator[int]:
        with ExitStack() as stack:
            url = stack.enter_context(far_away(self.url, _FAR_SECONDS)) if far else self.url
            port = stack.enter_context(self.version.node(url, 2, self.zone)).port
            # Time for both workers to start, and to open their connections.
            load(port, [Request("GET", "/readyz")], 3)
            yield port


def measure(server: Postgres | None, plan: Plan) -> Iterator[Figure]:
    """Without a server, on SQLite."""
    # The first turn warms up.
    turns, zone = 1 + 2 * plan.rounds, midday_zone()
    with ExitStack() as stack:
        release = stack.enter_context(unpacked([*RELEASES.values()][-1]))
        old = _Side(release, stack.enter_context(_database(server)), zone)
        tokens = old.set_up("fill", plan.large)
        settle(old.url)
        new = _Side(CHECKOUT, stack.enter_context(_database(server, old.url)), zone)
        began = time.perf_counter()
        CHECKOUT.canasta("db", "upgrade", DATABASE_URL=new.url, **zone)
        yield Figure(f"migrating {plan.large:,} games, s", time.perf_counter() - began, most=120)
        settle(new.url)

        def reads(path: str, readers: Sequence[str], _: _Side, port: int) -> _Turn:
            return lambda: load(port, [Request("GET", path, one) for one in readers], 1).rate

        dailies = _dailies_to_play(new, turns * CONNECTIONS)
        # With the least ratio that is wanted on PostgreSQL.
        near: dict[str, tuple[Callable[[_Side, int], _Turn], float]] = {
            "top 20": (partial(reads, BOARD, [""]), 1.1),
            "top 20 with my own entry": (partial(reads, BOARD, tokens), 1.1),
            "around me": (partial(reads, AROUND_ME, tokens), 1.15),
            "whole dailies": (partial(_whole_dailies, dailies), 1.5),
            "last moves": (partial(_last_moves, turns), 1.5),
            "draws and melds": (partial(_moves, "plain", CONNECTIONS, turns), 1),
            "discards with Medium's turn": (partial(_moves, "discard", CONNECTIONS, turns), 1),
        }
        with old.serving() as old_port, new.serving() as port:
            for name, (case, least) in near.items():
                sides = case(old, old_port), case(new, port)
                yield from _compared(name, sides, turns, least if server else 1)
        if server:
            far = partial(_moves, "any", _FAR_CLIENTS, turns)
            with old.serving(far=True) as old_port, new.serving(far=True) as port:
                sides = far(old, old_port), far(new, port)
                yield from _compared("moves with the database 5 ms away", sides, turns, 1.5)


@contextmanager
def _database(server: Postgres | None, copy_of: str = "") -> Iterator[str]:
    if server:
        url = server.new_database(copy_of.rpartition("/")[2] or "template0")
        yield url
        server.drop_database(url)
        return
    with tempfile.TemporaryDirectory(prefix="canasta-bench-") as folder:
        if copy_of:
            shutil.copy(copy_of.removeprefix("sqlite:///"), f"{folder}/canasta.db")
        yield f"sqlite:///{folder}/canasta.db"


def _compared(name: str, sides: Sequence[_Turn], turns: int, least: float) -> Iterator[Figure]:
    """Short turns, with each side going first in every other, meet the machine's moods alike."""
    rates: tuple[list[float], list[float]] = [], []
    for turn in range(turns):
        for side in (turn % 2, 1 - turn % 2):
            rates[side].append(sides[side]())
    before, now = (one[1:] for one in rates)
    ratios = [ours / theirs for ours, theirs in zip(now, before, strict=True)]
    low, middle, high = quantiles(ratios, method="inclusive")
    yield Figure(f"{name}, a second", median(now))
    yield Figure(f"{name} ÷ the release", middle, least, remark=f"quartiles {low:.2f}, {high:.2f}")


def _moves(kind: str, clients: int, turns: int, side: _Side, port: int) -> _Turn:
    unsent = side.moves(kind, turns * MOST_MOVES_A_SECOND // 2 + MOST_MOVES_A_SECOND)

    def turn() -> float:
        measured = load(port, unsent[:MOST_MOVES_A_SECOND], 1, clients)
        # Each client may have had one more on its way when the time was up.
        del unsent[: measured.requests + clients + 1]
        return measured.rate

    return turn


def _last_moves(turns: int, side: _Side, port: int) -> _Turn:
    async def finish(client: Client, request: Request) -> None:
        if json_of(await client.ask(request))["game"]["daily"]["standing"] != "ranked":
            raise RuntimeError("A daily did not rank.")

    unsent = side.moves("last", turns * _LAST_MOVES_A_TURN)
    return _in_batches(port, finish, unsent, _LAST_MOVES_A_TURN, _LAST_MOVES_AT_ONCE)


def _dailies_to_play(side: _Side, count: int) -> list[list[str]]:
    """The bodies of each one's moves, so that the clients need not think during a turn."""
    with closing(Backend(load_settings({"DATABASE_URL": side.url, **side.zone}))) as backend:
        day = get_day(backend, today(backend))
    start, chance = new_game(day.terms.ruleset, day.terms.target, day.seed), random.Random(1)
    games = (with_slips(start, day.terms.computer, chance) for _ in range(count))
    return [[body_of(position) for position in game] for game in games]


def _whole_dailies(dailies: Sequence[list[str]], _: _Side, port: int) -> _Turn:
    async def play(client: Client, bodies: list[str]) -> None:
        token = json_of(await client.ask(Request("POST", "/v1/players")))["token"]
        game = json_of(await client.ask(Request("POST", "/v1/dailies/today/games", token)))
        for body in bodies:
            answer = await client.ask(Request("POST", f"/v1/games/{game['id']}/moves", token, body))
        # A move that was refused would have put every later one out of step.
        if json_of(answer)["game"]["daily"]["standing"] != "ranked":
            raise RuntimeError("A daily did not rank.")

    return _in_batches(port, play, dailies, CONNECTIONS, CONNECTIONS)


def _in_batches(
    port: int,
    do: Callable[[Client, _Job], Awaitable[None]],
    jobs: Sequence[_Job],
    a_turn: int,
    clients: int,
) -> _Turn:
    batches = (deque(jobs[at : at + a_turn]) for at in range(0, len(jobs), a_turn))

    async def work(batch: deque[_Job]) -> None:
        with closing(Client(port)) as client:
            while batch:
                await do(client, batch.popleft())

    async def turn() -> float:
        batch, began = next(batches), time.perf_counter()
        await asyncio.gather(*(work(batch) for _ in range(clients)))
        return a_turn / (time.perf_counter() - began)

    return lambda: asyncio.run(turn())
