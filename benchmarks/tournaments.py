"""How fast a round's board is beside the daily's, and what running tournaments cost the rest."""

import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice

import sqlalchemy as sa
import urllib3

from app.bots import LEVELS
from app.db import schema
from app.db.statements import within
from app.engine import TWO_PLAYER
from app.services.backend import Backend
from app.services.boards import entries
from app.services.games.terms import Terms
from app.services.operator import tournaments
from app.services.operator.moderation import Operator
from app.services.rounds.repair import Recount
from app.services.rounds.round import OF_TOURNAMENTS, Round, Span
from app.services.tournaments.dealing import get_round
from benchmarks.filled_site import BOARD, MOST_MOVES_A_SECOND, Plan, Site, settle
from benchmarks.load import Load, Request, in_turns, load
from benchmarks.positions import positions, waiting_games
from benchmarks.report import Figure

RUNNING = 20
_MOST_ROUNDS = 3


def measure(site: Site, plan: Plan) -> Iterator[Figure]:
    """Run it last, since it doubles the stored games."""
    plan = plan._replace(rounds=min(plan.rounds, _MOST_ROUNDS))
    yield from _beside_tournaments(site, plan)
    yield from _a_full_round(site, plan)


def _beside_tournaments(site: Site, plan: Plan) -> Iterator[Figure]:
    usual = list(islice(positions(TWO_PLAYER, "medium"), 500))
    enough = MOST_MOVES_A_SECOND * plan.seconds
    reads = [*zip(site.as_players("/v1/dailies/today"), site.as_players(BOARD), strict=True)]
    cases: dict[str, Callable[[], list[Request]]] = {
        "moves": partial(waiting_games, site.backend, LEVELS["medium"], usual, enough, "/v1/games"),
        "the daily's reads": lambda: [request for pair in reads for request in pair],
    }

    def run(case: str, running: int) -> Load:
        _remove_all(site.backend)
        for number in range(running):
            _open_round(site.backend, f"cup-{number}")
        return load(site.node.port, cases[case](), plan.seconds)

    for case in cases:
        runs = {str(running): partial(run, case, running) for running in (0, RUNNING)}
        alone, beside = in_turns(runs, plan.rounds).values()
        yield Figure(f"{case}, with {RUNNING} tournaments ÷ none", beside.rate / alone.rate, 0.9)
    listing = load(site.node.port, site.as_players("/v1/tournaments"), plan.seconds, 1)
    yield Figure(f"the list of {RUNNING} tournaments, ms", listing.median_ms)


def _a_full_round(site: Site, plan: Plan) -> Iterator[Figure]:
    began, board = time.perf_counter(), "/v1/leaderboards/tournaments/full/current"
    _fill(site)
    yield Figure("filling a round with the daily's players, s", time.perf_counter() - began)
    if urllib3.request("GET", site.node.url + board).json()["total"] < plan.large:
        raise RuntimeError("The round's board is smaller than the daily's.")
    cases: dict[str, Callable[[str], list[Request]]] = {
        "top 20": lambda path: [Request("GET", path)],
        "around me": lambda path: site.as_players(f"{path}?around=me"),
    }
    for name, requests in cases.items():
        runs = {
            path: partial(load, site.node.port, requests(path), plan.seconds)
            for path in (BOARD, board)
        }
        # Neither board is then read from a colder cache than the other.
        in_turns(runs, 1)
        of_day, of_round = in_turns(runs, plan.rounds).values()
        yield Figure(f"{name} of a round ÷ of the daily", of_round.rate / of_day.rate, least=0.9)


def _open_round(backend: Backend, tournament_id: str) -> Round:
    plan = tournaments.Plan(
        tournament_id, "Cup", Terms.chosen(TWO_PLAYER, "medium"), backend.now(), 24, 1
    )
    tournaments.create(Operator(backend), plan, None)
    return get_round(backend, tournament_id, "current")


def _remove_all(backend: Backend) -> None:
    """No route deletes a tournament, but runs with and without them must take turns."""
    with backend.database.write() as connection:
        connection.execute(sa.delete(schema.tournaments))
        for key in (schema.rounds.c.id, schema.boards.c.board):
            connection.execute(sa.delete(key.table).where(within(key, *OF_TOURNAMENTS)))


def _fill(site: Site) -> None:
    """Each ranked daily is copied into a round. The tournament's sum is left empty."""
    dealt, games = _open_round(site.backend, "full"), schema.games
    changed = {"id": "r" + games.c.id, "round_id": sa.literal(dealt.id)}
    kept = set(games.c.keys()) - changed.keys()
    columns = {**changed, **{name: games.c[name] for name in kept}}
    copies = sa.select(*columns.values()).where(games.c.standing == "ranked")
    filler = Backend(site.backend.settings, no_time_limit=True)
    with entries.write_boards(filler.database) as connection:
        if filler.database.is_sqlite:
            connection.exec_driver_sql("PRAGMA cache_size = -500000")
        connection.execute(sa.insert(games).from_select(list(columns), copies))
        if not filler.database.is_sqlite:
            connection.exec_driver_sql("SET LOCAL work_mem = '256MB'; ANALYZE games")
        Recount(dealt.id, Span(dealt.id, dealt.id)).rebuild(connection)
    filler.database.close()
    settle(site.url)
