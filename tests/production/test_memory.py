"""Crowds that would fill a worker's memory, under each of gunicorn's parsers."""

import resource
import select
import socket
import struct
from contextlib import ExitStack, contextmanager, suppress

import psutil
import pytest

from app.serving.connection import MOST_SLOW_READERS
from tests.support import wire
from tests.support.api import Remote
from tests.support.nginx import Nginx
from tests.support.nodes import MIB, growing_less_than, plain_gunicorn, wait_until
from tests.support.operating import gauges, opened
from tests.support.tables import DRAW, Party

CAP = 80 * MIB
HEALTH = wire.head("GET", "/healthz")
ORIGIN = {"Origin": "https://cards.example"}
UPLOAD = wire.message("POST", "/v1/players", ORIGIN, b"{}".ljust(MIB))
LONG_HEAD = wire.head("GET", "/healthz", {f"X-{n}": "x" * 30_000 for n in range(100)})


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    return f"sqlite:///{tmp_path_factory.mktemp('database')}/canasta.db"


@pytest.fixture(scope="module", params=["python", "fast"])
def worker(request, url):
    if request.param == "fast":
        pytest.importorskip("gunicorn_h1c")
    allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, 4096), most))
    with plain_gunicorn(url, "--http-parser", request.param) as node:
        yield node


@pytest.fixture
def capped(worker):
    """Once its crowd has left, the worker must have room for large requests again."""
    with growing_less_than(CAP, worker):
        yield worker

    def has_room():
        with crowd(worker, UPLOAD[:-1], 12) as uploads:
            for one in uploads:
                one.sendall(b" ")
            return {wire.receive(one).status for one in uploads} == {201}

    wait_until(has_room, "the budget to come back", 8)


@contextmanager
def crowd(server, data, size):
    with ExitStack() as stack:
        connections = []
        for _ in range(size):
            connections.append(stack.enter_context(wire.connect(server)))
            connections[-1].sendall(data)
        yield connections


def answered(connections):
    poll = select.poll()
    for one in connections:
        poll.register(one, select.POLLIN)
    ready = dict(poll.poll(0))
    return [one for one in connections if one.fileno() in ready]


@pytest.mark.parametrize("through_nginx", [False, True])
def test_long_polls_do_not_keep_their_bodies(capped, through_nginx):
    remote = Remote(capped.url)
    parties = [Party.of(remote) for _ in range(5)]
    with ExitStack() as stack:
        front = stack.enter_context(Nginx(capped.port)) if through_nginx else capped
        polls = []
        for party in parties:
            path = f"{party.path}/updates?revision={party.table()['revision']}&since=0&wait=25"
            for player in party.people:
                token = {"Authorization": f"Bearer {player.token}"}
                request = wire.message("GET", path, token, b" " * MIB)
                polls += stack.enter_context(crowd(front, request, 20))
        wait_until(
            lambda: gauges(remote)["canasta_waiting_clients"] + len(answered(polls)) == 400,
            "each to wait or be refused",
        )
        for party in parties:
            party.move(lambda _: DRAW)
        statuses = [wire.receive(one).status for one in polls]
    # A few may come faster than their bodies are thrown away. The budget would hold only 16.
    assert set(statuses) <= {200, 503} and statuses.count(200) > 100


def test_stalled_uploads_past_the_budget_are_refused_and_play_goes_on(capped):
    guest = Remote(capped.url).guest()
    with crowd(capped, UPLOAD[:-1], 500) as uploads:
        wait_until(lambda: len(answered(uploads)) > 480, "refusals", 8)
        assert guest.play(guest.post("/v1/games"), moves=2)["version"] >= 2
        for one in answered(uploads)[-400:]:
            refusal = wire.receive(one)
            assert wire.problem_of(refusal) == (503, "unavailable")
            assert refusal.headers["Retry-After"] == "1"
            assert refusal.headers["Access-Control-Allow-Origin"] == "*"
    assert refusal.headers["X-Request-ID"] in capped.log


@pytest.mark.parametrize("through_nginx", [False, True])
def test_uploads_that_queue_for_the_database_are_refused_past_the_budget(
    capped, url, through_nginx
):
    with ExitStack() as stack:
        front = stack.enter_context(Nginx(capped.port)) if through_nginx else capped
        with opened(url) as database, database.write():
            uploads = stack.enter_context(crowd(front, UPLOAD, 200))
            wait_until(lambda: len(answered(uploads)) > 180, "refusals", 8)
        answers = [wire.receive(one) for one in uploads]
    details = [one.json["detail"] for one in answers if one.status == 503]
    assert sum("so large a request" in detail for detail in details) > 180
    assert {one.status for one in answers} <= {201, 503}


def test_uploads_whose_clients_vanish_count_until_they_leave_the_queue(capped, url):
    with opened(url) as database, database.write():
        for _ in range(30):
            with crowd(capped, UPLOAD, 8) as uploads:
                for one in uploads:
                    assert wire.exchange(capped, HEALTH).status == 200
                    # Closing then resets the connection.
                    one.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))


def test_stalled_headers_of_a_later_request_are_refused_past_the_budget(capped):
    with crowd(capped, HEALTH, 40) as stalled:
        for one in stalled:
            assert wire.receive(one).status == 200
            # At once, so that some come before gunicorn has reset its parser.
            one.sendall(LONG_HEAD[:-2])
        wait_until(lambda: len(answered(stalled)) >= 35, "refusals", 8)
        assert {wire.receive(one).status for one in answered(stalled)[-34:]} == {503}


def test_idle_connections_keep_nothing_of_a_long_request(capped):
    with ExitStack() as stack:
        for _ in range(40):
            (one,) = stack.enter_context(crowd(capped, LONG_HEAD, 1))
            assert wire.receive(one).status == 431


def test_what_is_sent_behind_a_request_counts_too(capped):
    with crowd(capped, b"", 600) as connections:
        for one in connections:
            with suppress(ConnectionError):
                one.sendall(HEALTH + LONG_HEAD[:240_000])
        assert wire.exchange(capped, HEALTH).status == 200


def test_only_so_many_readers_may_stall_at_once(capped):
    (process,) = map(psutil.Process, capped.worker_ids())
    with ExitStack() as stack:
        for _ in range(MOST_SLOW_READERS + 50):
            reader = stack.enter_context(socket.socket())
            # Otherwise the system's buffers would take the whole answer.
            reader.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
            reader.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, 536)
            reader.connect(("127.0.0.1", capped.port))
            reader.sendall(wire.head("GET", "/openapi.yaml"))
            assert reader.recv(12) == b"HTTP/1.1 200"

        def connections():
            return [one.status for one in process.net_connections()].count("ESTABLISHED")

        # Other tests' clients may have left a connection open.
        wait_until(
            lambda: 0 <= connections() - MOST_SLOW_READERS < 10, "the first to be dropped", 8
        )
