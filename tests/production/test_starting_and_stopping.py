"""Starting, being ready and stopping, as a host sees them."""

import json
from contextlib import ExitStack

import pytest
import yaml

from app import __version__
from app.db import migrate
from tests.support import wire
from tests.support.api import Remote
from tests.support.nodes import Node, plain_gunicorn, wait_until
from tests.support.operating import canasta, contents, log_lines, opened
from tests.support.postgres import Postgres, free_port


@pytest.fixture(params=["sqlite", "postgres"])
def empty_url(request, tmp_path):
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/new.db"
    return request.getfixturevalue("postgres").new_database()


@pytest.mark.parametrize("start", [Node, plain_gunicorn])
def test_the_command_the_first_log_line_and_the_references_name_the_version(sqlite_url, start):
    assert canasta("--version").stdout == f"canasta, version {__version__}\n"
    with start(sqlite_url) as node:
        assert log_lines(node)[0]["message"] == f"Starting Canasta Daily {__version__}"
        for path in ("/openapi.yaml", "/admin/openapi.yaml"):
            reference = yaml.safe_load(Remote(node.url).request("GET", path).data)
            assert reference["info"]["version"] == __version__


def test_nodes_that_start_together_all_serve(empty_url):
    nodes = [Node(empty_url, workers=1) for _ in range(3)]
    with ExitStack() as stack:
        for node in nodes:
            node.start(wait=False)
            stack.push(node)
        for node in nodes:
            node.wait_until_ready()
            Remote(node.url).guest()
    assert len(contents(empty_url)["players"]) == 3


def test_a_node_is_ready_while_its_database_is_at_its_own_revision(empty_url):
    with plain_gunicorn(empty_url) as node:
        remote = Remote(node.url)
        assert remote.get("/readyz") == {"status": "ready"}
        for revision, status in (("0000", 503), ("9000", 503), (migrate.head(), 200)):
            with opened(empty_url) as database, database.write() as connection:
                connection.exec_driver_sql(f"UPDATE alembic_version SET version_num = '{revision}'")
            assert remote.request("GET", "/readyz").status == status
        assert remote.guest().get("/v1/games")["games"] == []


def test_plain_gunicorn_starts_without_its_database_and_migrates_it_later(needs_postgres):
    with Postgres(fsync="off") as postgres, ExitStack() as stack:
        node = plain_gunicorn(postgres.new_database())
        postgres.stop()
        node.start(wait=False)
        stack.push(node)
        wait_until(lambda: "Listening" in node.log, "the server")
        assert Remote(node.url).get("/healthz") == {"status": "ok"}
        Remote(node.url).refused(503, "unavailable", "GET", "/readyz")
        postgres.start()
        node.wait_until_ready()
        assert Remote(node.url).guest().get("/v1/games")["games"] == []


def test_sigterm_finishes_the_requests_in_flight(sqlite_url):
    with Node(sqlite_url, workers=1) as node, ExitStack() as stack:
        guest = Remote(node.url).guest()
        game = guest.post("/v1/games")
        body = json.dumps({"move": {"type": "draw"}, "version": 0}).encode()
        headers = {"Authorization": f"Bearer {guest.token}", "Expect": "100-continue"}
        request = wire.message("POST", f"/v1/games/{game['id']}/moves", headers, body)
        _idle, moving = (stack.enter_context(wire.connect(node)) for _ in range(2))
        moving.sendall(request.removesuffix(body))
        assert moving.recv(100).startswith(b"HTTP/1.1 100")

        node.process.terminate()
        wait_until(lambda: "Handling signal: term" in node.log, "the signal")
        moving.sendall(body)
        assert wire.receive(moving).json["game"]["version"] == 1
        assert node.process.wait(60) == 0
        assert "SIGKILL" not in node.log
    assert contents(sqlite_url)["games"][0].version == 1


def test_a_bad_setting_stops_plain_gunicorn_too(sqlite_url):
    node = plain_gunicorn(sqlite_url, CANASTA_DAILY_DEALS="open")
    node.start(wait=False)
    with ExitStack() as stack:
        stack.push(node)
        assert node.process.wait(60) == 1
        assert node.log == "Error: CANASTA_DAILY_DEALS: must be hidden or public, not 'open'.\n"


def test_a_bad_number_of_workers_is_named_before_gunicorn_reads_it(sqlite_url):
    done = canasta("serve", DATABASE_URL=sqlite_url, WEB_CONCURRENCY="many")
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert done.stderr.startswith("Error: WEB_CONCURRENCY: ")


def test_a_blank_number_of_workers_means_two(sqlite_url):
    with Node(sqlite_url, env={"WEB_CONCURRENCY": ""}) as node:
        wait_until(lambda: len(node.worker_ids()) == 2, "both workers")
        assert node.stop() == 0


def test_a_database_that_is_away_stops_the_start_without_its_password():
    done = canasta("serve", DATABASE_URL=f"postgres://me:sesame@127.0.0.1:{free_port()}/canasta")
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert done.stderr.startswith("Error: The database at DATABASE_URL cannot be used: ")
    assert "sesame" not in done.stderr
