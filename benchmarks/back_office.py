"""How fast a moderator's questions are answered on the large board, and what they cost a move."""

import json
import secrets
import statistics
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import islice
from urllib.parse import quote

import sqlalchemy as sa
import urllib3

from app.analysis.fair_play.flags import Flag
from app.bots import LEVELS
from app.db.schema import games, screenings
from app.engine import TWO_PLAYER
from app.ids import hashed
from app.services.operator import keys
from app.services.players.names import made_up_name
from app.services.players.signing_in import authenticate
from benchmarks.filled_site import MOST_MOVES_A_SECOND, Plan, Site
from benchmarks.load import Load, Request, in_turns, load
from benchmarks.positions import positions, waiting_games
from benchmarks.report import Figure
from tests.support.operating import opened


def measure(site: Site, plan: Plan) -> Iterator[Figure]:
    _flag_some(site)
    key, port = keys.create(site.backend, "benchmark", ["read", "tokens"]), site.node.port
    questions = {
        name: Request("GET", f"/admin/v1{path}", key) for name, path in _questions(site).items()
    }
    for name, question in questions.items():
        answer = urllib3.request(
            "GET", site.node.url + question.path, headers={"Authorization": f"Bearer {key}"}
        )
        if not next(iter(answer.json().values())):
            raise RuntimeError(f"{question.path} found nothing, so its time would mean nothing.")
        yield Figure(f"{name}, ms", load(port, [question], plan.seconds, 1).median_ms, most=200)

    seconds = statistics.median(_import_seconds(site, key) for _ in range(3))
    yield Figure("an import of 1,000 accounts, s", seconds, most=2)

    usual = list(islice(positions(TWO_PLAYER, "medium"), 500))

    def moves_beside(others: list[Request]) -> Load:
        enough = MOST_MOVES_A_SECOND * plan.seconds
        moves = waiting_games(site.backend, LEVELS["medium"], usual, enough, "/v1/games")
        with ThreadPoolExecutor(1) as pool:
            beside = pool.submit(load, port, others, plan.seconds, 1)
            measured = load(port, moves, plan.seconds, 1)
            beside.result()
        return measured

    # Both keep a core busy, so only a lock would set them apart.
    runs = {
        "moderator": partial(moves_beside, list(questions.values())),
        "health": partial(moves_beside, [Request("GET", "/healthz")]),
    }
    moderator, health = in_turns(runs, plan.rounds).values()
    yield Figure("a move beside those questions, p99 ms", moderator.p99_ms)
    yield Figure("a move beside them ÷ beside /healthz", moderator.median_ms / health.median_ms)


def _import_seconds(site: Site, key: str) -> float:
    streak = {"current": 12, "longest": 120, "last_played": "2024-06-01"}
    known = {"created_at": "2020-01-01T00:00:00Z", "streak": streak}
    rows = [
        {"external_id": secrets.token_hex(), "name": made_up_name(), **known} for _ in range(1000)
    ]
    began = time.perf_counter()
    answer = urllib3.request(
        "POST",
        f"{site.node.url}/admin/v1/imports",
        json={"players": rows},
        headers={"Authorization": f"Bearer {key}"},
        timeout=60,
    )
    if answer.json().get("created") != len(rows):
        raise RuntimeError(f"The import failed: {answer.data!r}")
    return time.perf_counter() - began


def _questions(site: Site) -> dict[str, str]:
    # The board's names are drawn at random, so only a stored one is sure to be found.
    name = authenticate(site.backend, hashed(site.tokens[0])).name
    return {
        "a search for one letter": "/players?q=b",
        "a search for a whole name": f"/players?q={quote(name)}",
        "a page of flags": "/flags?limit=100",
        "a page of all results": "/flags?all=true&limit=100",
        "a month of stats": "/stats",
    }


def _flag_some(site: Site) -> None:
    """About one result in sixty, by the last letter of its id."""
    flags = json.dumps([Flag("too_fast", {"turns": 38, "seconds": 2}).to_json()])
    chosen = sa.select(games.c.id, games.c.round_id, games.c.score, sa.literal(flags)).where(
        games.c.standing == "ranked", sa.func.substr(games.c.id, 22) == "7"
    )
    with opened(site.url) as database, database.write() as connection:
        connection.execute(
            sa.insert(screenings).from_select(["game_id", "round_id", "score", "flags"], chosen)
        )
