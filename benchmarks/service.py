"""How fast the real server is, on a large board and a small one."""

import os
import random
import re
import shutil
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import partial
from itertools import islice
from pathlib import Path
from statistics import median

import urllib3

from app.bots import LEVELS
from app.engine import PARTNERSHIP, TWO_PLAYER, Status
from app.services.backend import Backend
from app.services.boards import entries
from app.services.daily.dealing import get_day
from app.services.daily.timetable import today
from app.services.games import queries as games
from app.services.games.game import Standing
from app.services.players import signing_in
from app.services.rounds import starting
from app.services.rounds.ranking import add_result
from benchmarks import back_office, rush, tournaments, waiters
from benchmarks.filled_site import AROUND_ME, BOARD, MOST_MOVES_A_SECOND, Plan, Site
from benchmarks.load import Load, Request, in_turns, load
from benchmarks.positions import positions, waiting_games
from benchmarks.report import Figure
from tests.support.nginx import Nginx


def measure(
    large: Site, small: Site, sitters: list[waiters.Sitter], plan: Plan
) -> Iterator[Figure]:
    yield Figure(f"filling {plan.large:,} players, s", large.fill_seconds, most=180)
    yield Figure("first exact rank after a start, s", _first_rank_seconds(large), most=2)
    with ExitStack() as stack:
        for site in (large, small):
            stack.enter_context(site.node)
            stack.callback(site.backend.database.close)
        yield from _boards(large, small, plan)
        yield from _behind_nginx(large.node.port, plan)
        yield from _leagues(large, small, plan)
        yield from _ranking(large, small)
        yield from _moves(large, plan)
        yield from back_office.measure(large, plan)
        yield from rush.measure(large)
        yield Figure("largest worker, MiB", max(map(_peak_mib, large.node.worker_ids())), most=100)
        yield from tournaments.measure(large, plan)
        yield from waiters.idle(large, sitters, plan)
        yield Figure(
            "largest worker after those, MiB", max(map(_peak_mib, large.node.worker_ids()))
        )


def _first_rank_seconds(site: Site) -> float:
    began = time.perf_counter()
    with site.plain_node as node:
        headers = {"Authorization": f"Bearer {site.tokens[0]}"}
        if not urllib3.request("GET", node.url + AROUND_ME, headers=headers).json()["me"]["rank"]:
            raise RuntimeError("The board gave no rank.")
        return time.perf_counter() - began


def _boards(large: Site, small: Site, plan: Plan) -> Iterator[Figure]:
    def run(site: Site, requests: list[Request], **options: int) -> Callable[[], Load]:
        load(site.node.port, requests, 1)
        return lambda: load(site.node.port, requests, plan.seconds, **options)

    top = [Request("GET", BOARD)]
    second = urllib3.request("GET", large.node.url + BOARD).json()["next_cursor"]
    runs = {
        "/healthz": run(large, [Request("GET", "/healthz")]),
        "top 20": run(large, top),
        "top 20 with my own entry": run(large, large.as_players(BOARD)),
        "a page that is not cached": run(large, [Request("GET", f"{BOARD}?cursor={second}")]),
        "around me": run(large, large.as_players(AROUND_ME)),
    }
    loads = in_turns(runs, plan.rounds)
    for name, measured in loads.items():
        yield Figure(f"{name}, a second", measured.rate)
    for name, least in zip(list(runs)[1:], (0.5, None, None, 0.3), strict=True):
        yield Figure(f"{name} ÷ /healthz", loads[name].rate / loads["/healthz"].rate, least)

    for name, requests in (
        ("top 20", lambda site: top),
        ("around me", lambda site: site.as_players(AROUND_ME)),
    ):
        sites = {"large": large, "small": small}
        alone = {size: run(site, requests(site), connections=1) for size, site in sites.items()}
        on_large, on_small = (one.median_ms for one in in_turns(alone, plan.rounds).values())
        yield Figure(f"{name} latency, ms", on_large)
        yield Figure(f"{name} latency, large ÷ small board", on_large / on_small, most=1.5)


def _behind_nginx(port: int, plan: Plan) -> Iterator[Figure]:
    if not shutil.which("nginx", path=f"{os.environ['PATH']}:/usr/sbin"):
        return
    top = [Request("GET", BOARD)]
    with Nginx(port) as plain, Nginx(port, cache_boards=True) as caching:
        runs = {one.url: partial(load, one.port, top, plan.seconds) for one in (plain, caching)}
        in_turns(runs, 1)
        without, cached = in_turns(runs, plan.rounds).values()
    yield Figure("top 20 through nginx's cache, a second", cached.rate)
    yield Figure("top 20 through nginx, with ÷ without its cache", cached.rate / without.rate)


def _leagues(large: Site, small: Site, plan: Plan) -> Iterator[Figure]:
    cases = {"around me": large.as_players(AROUND_ME), "league": large.as_members(20)}
    runs = {name: partial(load, large.node.port, one, plan.seconds) for name, one in cases.items()}
    around, league = in_turns(runs, plan.rounds).values()
    yield Figure("a league of 20, a second", league.rate)
    yield Figure("a league of 20 ÷ around me", league.rate / around.rate, least=0.5)
    for size in (20, 1000):
        runs = {
            site.url: partial(load, site.node.port, site.as_members(size), plan.seconds, 1)
            for site in (large, small)
        }
        on_large, on_small = (one.median_ms for one in in_turns(runs, plan.rounds).values())
        yield Figure(f"a league of {size:,}, latency, ms", on_large, most=25)
        yield Figure(f"a league of {size:,}, large ÷ small board", on_large / on_small, most=1.5)


def _ranking(large: Site, small: Site) -> Iterator[Figure]:
    pairs = [(rank_one(large.backend), rank_one(small.backend)) for _ in range(300)]
    on_large, on_small = map(median, zip(*pairs, strict=True))
    yield Figure("ranking a result, ms", on_large * 1000)
    yield Figure("ranking a result, large ÷ small board", on_large / on_small, most=1.5)


def rank_one(backend: Backend, country: str = "") -> float:
    """Only the transaction: the replay before it would hide any growth."""
    day, player = (
        get_day(backend, today(backend)),
        signing_in.as_guest(backend, None, None, country),
    )
    row = starting.new_row(player.player, day, Standing.RANKED, backend.now())._replace(
        status=Status.FINISHED,
        score=random.randrange(0, 8000, 5),
        finished_at=backend.now(),
    )
    began = time.perf_counter()
    with entries.write_boards(backend.database) as connection:
        games.add(connection, row)
        add_result(connection, row.player_id, day.id)
    return time.perf_counter() - began


def _moves(site: Site, plan: Plan) -> Iterator[Figure]:
    port, enough = site.node.port, MOST_MOVES_A_SECOND * plan.seconds
    usual = list(islice(positions(TWO_PLAYER, "medium"), 500))

    def run(prefix: str) -> Callable[[], Load]:
        return lambda: load(
            port, waiting_games(site.backend, LEVELS["medium"], usual, enough, prefix), plan.seconds
        )

    floor, moves = in_turns(
        {"floor": run("/floor"), "moves": run("/v1/games")}, plan.rounds
    ).values()
    yield Figure("the same SQL alone, a second", floor.rate)
    yield Figure("a move with the computer's reply, a second", moves.rate)
    yield Figure("a move ÷ the same SQL alone", moves.rate / floor.rate, least=0.5)
    yield Figure("a move under that load, p99 ms", moves.p99_ms)

    for ruleset in (TWO_PLAYER, PARTNERSHIP):
        hard = list(islice(positions(ruleset, "hard"), 1000))
        requests = waiting_games(site.backend, LEVELS["hard"], hard, enough, "/v1/games")
        p99 = load(port, requests, 2 * plan.seconds, connections=1).p99_ms
        yield Figure(f"a {ruleset.name} move with Hard's replies, p99 ms", p99, most=150)


def _peak_mib(pid: int) -> float:
    return int(re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[0]) / 1024
