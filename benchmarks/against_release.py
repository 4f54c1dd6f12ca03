"""Today's server beside the latest release's, taking turns on one database."""

import os
import shutil
from collections.abc import Callable, Iterator
from functools import partial
from itertools import cycle, islice, permutations
from statistics import mean, median

from app.engine import TWO_PLAYER
from benchmarks.filled_site import AROUND_ME, BOARD, MOST_MOVES_A_SECOND, Plan, Site
from benchmarks.load import Load, Request, in_turns, load
from benchmarks.positions import positions, waiting_games
from benchmarks.report import Figure
from tests.support.nginx import Nginx
from tests.support.nodes import midday_zone
from tests.support.release import CHECKOUT, RELEASES, unpacked

_ROUNDS_A_ROUND = 5
_LEAST_ON_POSTGRES = (1.45, 1.4, 1.25, 1.15)


def measure(site: Site, plan: Plan) -> Iterator[Figure]:
    url, usual = site.url, list(islice(positions(TWO_PLAYER, "medium"), 500))
    cases: dict[str, Callable[[], list[Request]]] = {
        "top 20": lambda: [Request("GET", BOARD)],
        "top 20 with my own entry": lambda: site.as_players(BOARD),
        "around me": lambda: site.as_players(AROUND_ME),
        "a move": lambda: waiting_games(
            site.backend, "medium-2", usual, MOST_MOVES_A_SECOND, "/v1/games"
        ),
    }
    targets = (1,) * len(cases) if site.backend.database.is_sqlite else _LEAST_ON_POSTGRES

    with (
        unpacked([*RELEASES.values()][-1]) as release,
        release.node(url, 2, midday_zone()) as old,
        CHECKOUT.node(url, 2, midday_zone()) as new,
        # The same code again shows how far chance alone moves a ratio.
        CHECKOUT.node(url, 2, midday_zone()) as twin,
    ):
        for (name, requests), least in zip(cases.items(), targets, strict=True):
            ports = [node.port for node in (old, new, twin)]
            before, now, again = _in_short_turns(ports, requests, _ROUNDS_A_ROUND * plan.rounds)
            p99_before, p99_now = (median(one.p99_ms for one in side) for side in (before, now))
            yield Figure(f"{name}, a second", _rate(now))
            yield Figure(f"{name} ÷ the release", _rate(now) / _rate(before), least)
            yield Figure(f"{name} ÷ the same code", _rate(now) / _rate(again), 0.95, 1.05)
            yield Figure(f"{name}, p99 ÷ the release's", p99_now / p99_before, most=1)
        yield from _behind_nginx(new.port, plan)
    site.backend.database.close()


def _in_short_turns(
    ports: list[int], requests: Callable[[], list[Request]], rounds: int
) -> list[list[Load]]:
    """A second each, so that all meet the same moods of the machine. The first round warms up."""
    loads: dict[int, list[Load]] = {port: [] for port in ports}
    for order in islice(cycle(permutations(ports)), rounds + 1):
        for port in order:
            loads[port].append(load(port, requests(), 1))
    return [done[1:] for done in loads.values()]


def _rate(loads: list[Load]) -> float:
    return mean(one.rate for one in loads)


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
