"""While its database is sick, a node goes on with what it can, and afterwards recovers alone.

"At once" is shown by order: the answer comes while requests that need the sick part still wait.
"""

import json
import shutil
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

import pytest

from app import config
from app.db.database import Database
from app.services.boards.entries import write_boards
from app.services.clock import system_clock
from tests.support.api import Api, Remote
from tests.support.nodes import CANASTA, Node, wait_until
from tests.support.operating import MIDDAY, opened
from tests.support.overlaps import at_once
from tests.support.postgres import Postgres
from tests.support.provider import DISCOVERY, Provider

DRAW = {"type": "draw"}
# More than a worker's threads.
CROWD = 150


def flood(pool, call):
    """Send a crowd, and wait until the first has been turned away."""
    waiting = [pool.submit(call) for _ in range(CROWD)]
    wait_until(lambda: any(one.done() for one in waiting), "a refusal")
    return waiting


def outcomes(waiting):
    return {(one.result().status, one.result().json["code"]) for one in waiting}


def test_postgresql_frozen(needs_postgres):
    with (
        Postgres(fsync="off") as postgres,
        Node(postgres.new_database(), workers=1) as node,
        ThreadPoolExecutor(CROWD) as pool,
    ):
        remote, workers = Remote(node.url), node.worker_ids()
        guest = remote.guest()
        game = guest.post("/v1/games")
        with postgres.frozen():
            waiting = flood(pool, partial(guest.request, "GET", "/v1/me"))
            assert remote.get("/healthz") == {"status": "ok"}
            assert remote.get("/v1/rulesets")["levels"]
            assert not all(one.done() for one in waiting)
            assert outcomes(waiting) == {(503, "unavailable")}
        assert guest.move(game, DRAW)["game"]["version"] == 1
        assert node.worker_ids() == workers


def test_the_boards_lock_held_for_long_stops_only_those_who_need_it(database_url):
    with (
        Node(database_url, workers=1, env=MIDDAY) as node,
        opened(database_url) as database,
        ThreadPoolExecutor(CROWD) as pool,
    ):
        guest = Remote(node.url).guest()
        game, rename = (
            guest.start_daily(),
            partial(guest.request, "PATCH", "/v1/me", {"name": "Bo"}),
        )
        with write_boards(database):
            waiting = flood(pool, rename)
            assert guest.get("/v1/leaderboards/daily/today")["total"] == 0
            assert guest.get(f"/v1/games/{game['id']}") == game
            # On SQLite that lock is the only one that there is for writing.
            if not database.is_sqlite:
                assert guest.move(game, DRAW)["game"]["version"] == 1
            assert not all(one.done() for one in waiting)
            assert outcomes(waiting) == {(503, "unavailable")}
        assert rename().json["name"] == "Bo"


def end_connections(postgres, url):
    name = url.rpartition("/")[2]
    postgres.execute(
        f"SELECT pg_terminate_backend(pid, 9000) FROM pg_stat_activity WHERE datname = '{name}'"
    )


def test_a_slow_provider_stops_only_those_who_sign_in(sqlite_url):
    with Provider() as provider, ThreadPoolExecutor(CROWD) as pool:
        answered = threading.Event()
        provider.answers[DISCOVERY] = lambda _: answered.wait(60)
        listed = json.dumps([{"issuer": provider.issuer, "audiences": [provider.audience]}])
        with Node(sqlite_url, workers=1, env={"CANASTA_IDENTITY_PROVIDERS": listed}) as node:
            remote, body = Remote(node.url), {"id_token": provider.id_token("ana", system_clock())}
            waiting = flood(pool, partial(remote.request, "POST", "/v1/tokens", body))
            guest = remote.guest()
            assert guest.move(guest.post("/v1/games"), DRAW)["game"]["version"] == 1
            assert not all(one.done() for one in waiting)
            assert outcomes(waiting) == {(503, "unavailable")}
        answered.set()


def connections_used(database, readers):
    def read():
        with database.read() as connection:
            return connection.exec_driver_sql("SELECT pg_backend_pid(), pg_sleep(0.2)").scalar()

    return len(set(at_once(*[read] * readers)))


def test_a_refused_connection_waits_for_an_open_one(postgres, postgres_url):
    role = f"limited_{postgres_url.rpartition('/')[2]}"
    postgres.execute(f"CREATE ROLE {role} LOGIN CONNECTION LIMIT 2")
    limited = config.database_url(postgres_url).set(username=role)
    with closing(Database(limited)) as database:
        # PostgreSQL may refuse both of two that come together for its last place.
        assert connections_used(database, 1) == 1
        assert connections_used(database, 12) <= 2


def test_a_worker_opens_no_more_connections_than_its_setting(postgres_url):
    with closing(Api(postgres_url, CANASTA_DATABASE_CONNECTIONS="2")) as api:
        assert connections_used(api.backend.database, 9) == 2
        assert api.guest().start_daily()["version"] == 0


def test_idle_connections_that_were_closed_cost_no_request(postgres, postgres_url):
    with Node(postgres_url, workers=1) as node:
        guest = Remote(node.url).guest()
        for ask in (partial(guest.get, "/v1/me"), Remote(node.url).guest) * 2:
            end_connections(postgres, postgres_url)
            assert ask()


def test_writes_come_back_after_a_spell_of_being_read_only(postgres, postgres_url):
    switch = f"ALTER DATABASE {postgres_url.rpartition('/')[2]} SET default_transaction_read_only ="
    with Node(postgres_url, workers=1) as node:
        guest = Remote(node.url).guest()
        postgres.execute(f"{switch} on")
        end_connections(postgres, postgres_url)
        guest.refused(503, "unavailable", "POST", "/v1/games")
        assert guest.get("/v1/games")["games"] == []

        postgres.execute(f"{switch} off")
        assert [guest.request("POST", "/v1/games").status for _ in range(3)][1:] == [201, 201]


def test_a_query_that_is_given_up_does_not_stay_on_the_server(postgres_url):
    with Node(postgres_url, workers=1) as node, opened(postgres_url) as database:
        guest = Remote(node.url).guest()
        with database.write() as connection:
            connection.exec_driver_sql("LOCK TABLE tokens")
            guest.refused(503, "unavailable", "GET", "/v1/me")
            blocked = "SELECT count(*) FROM pg_locks WHERE NOT granted"
            wait_until(lambda: not connection.exec_driver_sql(blocked).scalar(), "its end", 10)


def test_a_disk_that_is_really_full(tmp_path):
    """The database and the temporary files share a small disk that only the node can see."""
    mount = f"mount -t tmpfs -o size=4m small {tmp_path}"
    if (
        not shutil.which("unshare")
        or subprocess.run(["unshare", "-rm", "sh", "-c", mount]).returncode
    ):
        pytest.skip("This machine cannot mount a small disk in a namespace.")
    command = ["unshare", "-rm", "sh", "-c", f"{mount} && TMPDIR={tmp_path} exec {CANASTA} serve"]
    env = {"PROMETHEUS_MULTIPROC_DIR": ""}
    with Node(f"sqlite:///{tmp_path}/canasta.db", 1, env, command) as node:
        guest, workers = Remote(node.url).guest(), node.worker_ids()
        game = guest.post("/v1/games")
        filler = Path(f"/proc/{node.process.pid}/root{tmp_path}/filler")
        with suppress(OSError):
            filler.write_bytes(bytes(5 << 20))

        # Each new route and status adds to the metrics.
        for path in ("me", "me/stats", "games", "rulesets", f"games/{game['id']}", "me/export"):
            assert guest.get(f"/v1/{path}")
        assert guest.get("/v1/leaderboards/daily/today")["total"] == 0
        guest.refused(503, "unavailable", "POST", "/v1/games")
        assert b"/v1/me/export" in guest.request("GET", "/metrics").data

        filler.unlink()
        assert guest.move(game, DRAW)["game"]["version"] == 1
        assert node.worker_ids() == workers
        assert node.stop() == 0


def test_a_crowd_on_a_healthy_database_is_not_turned_away(database_url):
    with Node(database_url, workers=1, env=MIDDAY) as node:

        def arrive(guest):
            game = guest.play(guest.start_daily(), moves=2)
            return guest.move(game, {"type": "resign"})["game"]["daily"]["standing"]

        guests = [Remote(node.url).guest() for _ in range(80)]
        assert set(at_once(*[partial(arrive, guest) for guest in guests])) == {"resigned"}
