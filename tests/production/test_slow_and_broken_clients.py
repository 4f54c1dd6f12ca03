"""What the server does before a request reaches a route."""

import http.client
import json
import os
import re
import select
import signal
import socket
from contextlib import ExitStack, closing

import pytest

from app.serving.connection import REQUESTS_A_CONNECTION
from benchmarks.positions import endless_record
from tests.support import wire
from tests.support.api import Remote
from tests.support.nodes import plain_gunicorn, wait_until
from tests.support.operating import log_lines

SECRET = "SECRET-0123456789"
HEALTH = wire.head("GET", "/healthz")
CHUNKED = {"Transfer-Encoding": "chunked"}
CROWD = 40
MORE_THAN_THREADS = 110
OVERSIZED = {
    "long path": (414, wire.head("GET", f"/v1/games/{SECRET * 600}")),
    "long query": (414, wire.head("GET", f"/v1/games?cursor={SECRET * 1500}")),
    "long header": (431, wire.head("GET", "/v1/me", {"Authorization": SECRET * 600})),
    "many headers": (431, wire.head("GET", "/v1/me", {f"X-{n}": SECRET for n in range(200)})),
}
UNREADABLE = {
    "very long query": (414, wire.head("GET", f"/v1/games?cursor={SECRET * 3000}")),
    "NUL in a header": (400, wire.head("GET", "/v1/me", {"Authorization": f"{SECRET}\0"})),
    "no colon": (400, f"GET / HTTP/1.1\r\nAuthorization Bearer {SECRET}\r\n\r\n".encode()),
    "space in a name": (400, wire.head("GET", "/v1/me", {f"Bearer {SECRET}": "x"})),
    "no HTTP": (400, f"{SECRET}\r\n\r\n".encode()),
    "HTTP/9": (400, f"GET /{SECRET} HTTP/9.9\r\n\r\n".encode()),
    "negative length": (400, wire.head("POST", "/v1/players", {"Content-Length": -1})),
    "endless length": (400, wire.head("POST", "/v1/players", {"Content-Length": "9" * 5000})),
    "unknown coding": (501, wire.head("POST", "/v1/players", {"Transfer-Encoding": SECRET})),
    "bad chunk": (400, wire.head("POST", "/v1/players", CHUNKED) + f"{SECRET}\r\n".encode()),
}


@pytest.mark.parametrize("case", OVERSIZED)
def test_an_oversized_head_gets_a_problem_and_is_not_quoted(lone_worker, case):
    status, request = OVERSIZED[case]
    answer = wire.exchange(lone_worker, request)
    assert wire.problem_of(answer) == (status, "bad_request")
    assert answer.json["params"]["limit"] == 8190
    assert answer.headers["X-Request-ID"] in lone_worker.log
    assert SECRET not in lone_worker.log + answer.data.decode()


@pytest.mark.parametrize("parser", ["python", "fast"])
def test_what_is_not_http_is_refused_and_not_logged_by_either_parser(sqlite_url, parser):
    if parser == "fast":
        pytest.importorskip("gunicorn_h1c")
    with plain_gunicorn(sqlite_url, "--http-parser", parser) as node:
        for case, (status, request) in UNREADABLE.items():
            assert wire.exchange(node, request).status == status, case
            assert wire.exchange(node, HEALTH).status == 200
        assert SECRET not in node.log


def test_a_request_for_a_websocket_is_refused(lone_worker):
    upgrade = {"Connection": "Upgrade", "Upgrade": "websocket", "Sec-WebSocket-Version": 13}
    request = wire.head("GET", "/v1/me", upgrade | {"Sec-WebSocket-Key": "A" * 22 + "=="})
    assert wire.exchange(lone_worker, request).status == 403
    assert '"error"' not in lone_worker.log


def test_a_whole_url_names_its_route(lone_worker):
    answer = wire.exchange(lone_worker, wire.head("GET", "http://localhost/v1/rulesets"))
    assert answer.json["levels"]


def test_a_client_that_has_stopped_sending_gets_its_answer(lone_worker):
    with wire.connect(lone_worker) as connection:
        connection.sendall(wire.message("POST", "/v1/players", (), b"{}"))
        connection.shutdown(socket.SHUT_WR)
        assert wire.receive(connection).status == 201
        assert connection.recv(1) == b""


def test_requests_sent_without_a_pause_are_answered_in_order(lone_worker):
    last = wire.head("GET", "/v1/me", {"Connection": "close"})
    with wire.connect(lone_worker) as connection, connection.makefile("rb") as answers:
        connection.sendall(wire.message("POST", "/v1/players", (), b"{}") + HEALTH + last)
        assert re.findall(rb"HTTP/1.1 (\d+)", answers.read()) == [b"201", b"200", b"401"]


def test_a_reader_that_stalls_is_dropped_and_logged(lone_worker):
    record = json.dumps(endless_record(10_000).to_json()).encode()
    with socket.socket() as reader:
        reader.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        reader.connect(("127.0.0.1", lone_worker.port))
        headers = {"X-Request-ID": "stalled"}
        reader.sendall(wire.message("POST", "/v1/replays?events=true", headers, record))
        wait_until(lambda: '"stalled"' in lone_worker.log, "the end of the answer")
    (line,) = [line for line in log_lines(lone_worker) if line["request_id"] == "stalled"]
    assert line["status"] == 499


def test_a_full_worker_makes_room_by_dropping_the_longest_idle_connection(sqlite_url):
    with plain_gunicorn(sqlite_url, "--worker-connections=10") as node, ExitStack() as stack:
        kept = []
        for _ in range(15):
            kept.append(stack.enter_context(wire.connect(node)))
            kept[-1].sendall(HEALTH)
            assert wire.receive(kept[-1]).status == 200
        assert select.select(kept, [], [], 0)[0] == kept[:5]


def test_connections_that_come_while_a_worker_is_busy_are_all_kept_for_it(lone_worker):
    (worker,) = lone_worker.worker_ids()
    with ExitStack() as stack:
        os.kill(worker, signal.SIGSTOP)
        try:
            # More than the event loop's own 100, and no more than macOS allows.
            address = ("127.0.0.1", lone_worker.port)
            rush = [stack.enter_context(socket.create_connection(address, 10)) for _ in range(125)]
        finally:
            os.kill(worker, signal.SIGCONT)
        for connection in rush:
            connection.sendall(HEALTH)
        assert {wire.receive(connection).status for connection in rush} == {200}


def test_an_export_ends_for_a_client_of_http_1_0_that_asks_to_keep_its_connection(lone_worker):
    guest = Remote(lone_worker.url).guest()
    headers = {"Authorization": f"Bearer {guest.token}", "Connection": "keep-alive"}
    request = wire.head("GET", "/v1/me/export", headers).replace(b"HTTP/1.1", b"HTTP/1.0")
    answer = wire.exchange(lone_worker, request)
    assert (answer.headers["Connection"], answer.json["games"]) == ("close", [])


def test_a_header_cannot_move_the_routes(lone_worker):
    request = wire.head("GET", "/healthz", {"SCRIPT_NAME": "/elsewhere"})
    assert wire.exchange(lone_worker, request).status == 200


def test_a_connection_serves_many_requests_even_after_a_refusal(lone_worker):
    with wire.connect(lone_worker) as connection:
        for request, status in [
            (HEALTH, 200),
            (wire.message("POST", "/v1/games", (), b"{}"), 401),
        ] * 2:
            connection.sendall(request)
            assert wire.receive(connection).status == status


def test_idle_connections_hold_no_thread(lone_worker):
    with ExitStack() as stack:
        idle = [stack.enter_context(wire.connect(lone_worker)) for _ in range(MORE_THAN_THREADS)]
        assert wire.exchange(lone_worker, HEALTH).status == 200
        # Had that request waited its turn, the first of these would have been dropped by now.
        for connection in idle:
            connection.sendall(HEALTH)
        assert {wire.receive(connection).status for connection in idle} == {200}


def test_clients_that_do_not_hang_up_stop_nobody(lone_worker):
    workers = lone_worker.worker_ids()
    with ExitStack() as stack:
        lingering = [stack.enter_context(wire.connect(lone_worker)) for _ in range(CROWD)]
        for connection in lingering:
            connection.sendall(wire.head("GET", "/healthz", {"Connection": "close"}))
        assert {wire.receive(connection).status for connection in lingering} == {200}
        assert {connection.recv(1) for connection in lingering} == {b""}
        assert wire.exchange(lone_worker, HEALTH).status == 200
    assert lone_worker.worker_ids() == workers


STALLED = wire.message("POST", "/v1/players", {"Content-Length": 99}, b"{")


def test_slow_readers_and_stalled_uploads_keep_no_player_waiting(lone_worker):
    guest = Remote(lone_worker.url).guest()
    record = json.dumps(endless_record(5000).to_json()).encode()
    with ExitStack() as stack:
        crowd = [stack.enter_context(wire.connect(lone_worker)) for _ in range(CROWD)]
        for reader in crowd[:10]:
            reader.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
            reader.sendall(wire.message("POST", "/v1/replays?events=true", (), record))
        for upload in crowd[10:]:
            upload.sendall(STALLED)
        assert guest.play(guest.post("/v1/games"), moves=2)["version"] >= 2
        # Had the player waited for a thread, some of these would have been cut off by now.
        assert select.select(crowd[10:], [], [], 0)[0] == []


def test_more_stalled_uploads_than_threads_keep_nobody_waiting(lone_worker):
    request = wire.message("POST", "/v1/players", {"Expect": "100-continue"}, b"{}")
    with ExitStack() as stack:
        stalled = [stack.enter_context(wire.connect(lone_worker)) for _ in range(MORE_THAN_THREADS)]
        for connection in stalled:
            connection.sendall(STALLED)
        patient = stack.enter_context(wire.connect(lone_worker))
        patient.sendall(request.removesuffix(b"{}"))
        assert patient.recv(100).startswith(b"HTTP/1.1 100")
        patient.sendall(b"{}")
        assert wire.receive(patient).status == 201
        assert select.select(stalled, [], [], 0)[0] == []


def test_stalled_and_trickled_requests_are_cut_off(lone_worker):
    with ExitStack() as stack:
        silent, trickling, heading, later, behind, *uploads = [
            stack.enter_context(wire.connect(lone_worker)) for _ in range(CROWD)
        ]
        trickling.sendall(wire.message("POST", "/v1/players", {"Content-Length": 50_000}))
        heading.sendall(HEALTH[:-2])
        later.sendall(HEALTH)
        behind.sendall(HEALTH + HEALTH[:-2])
        assert (wire.receive(later).status, wire.receive(behind).status) == (200, 200)
        later.sendall(HEALTH[:-2])
        for connection in uploads:
            connection.sendall(wire.message("POST", "/v1/players", {"Content-Length": 99}, b"{"))

        def trickle():
            trickling.sendall(b" ")
            return select.select([trickling], [], [], 0.05)[0]

        wait_until(trickle, "the end of a trickled request", 40)
        for connection in (trickling, *uploads):
            answer = wire.receive(connection)
            assert wire.problem_of(answer) == (400, "invalid_json")
            assert "cut off" in answer.json["detail"]
        for connection in (silent, heading, later, behind):
            # Well below the time for which an idle connection is kept.
            connection.settimeout(20)
            assert connection.recv(1) == b""
    assert wire.exchange(lone_worker, HEALTH).status == 200


@pytest.mark.parametrize(
    ("framing", "body"),
    [
        ({"Content-Length": 30}, b""),
        ({"Content-Length": 30}, b"{}"),
        (CHUNKED, b""),
        (CHUNKED, b"2\r\n{}\r\n"),
    ],
)
def test_a_body_that_breaks_off_starts_no_game(lone_worker, framing, body):
    guest = Remote(lone_worker.url).guest()
    headers = {"Authorization": f"Bearer {guest.token}", "Content-Type": "application/json"}
    with wire.connect(lone_worker) as connection:
        connection.sendall(wire.head("POST", "/v1/games", headers | framing) + body)
        connection.shutdown(socket.SHUT_WR)
        assert wire.problem_of(wire.receive(connection)) == (400, "invalid_json")
    assert guest.get("/v1/games")["games"] == []


def test_a_kept_connection_is_renewed_so_that_another_worker_can_take_it(lone_worker):
    said = []
    with closing(http.client.HTTPConnection("127.0.0.1", lone_worker.port)) as connection:
        for _ in range(REQUESTS_A_CONNECTION + 1):
            connection.request("GET", "/healthz")
            with connection.getresponse() as answer:
                said.append(answer.headers["Connection"])
                answer.read()
    assert said == [None] * (REQUESTS_A_CONNECTION - 1) + ["close", None]
