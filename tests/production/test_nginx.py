"""`deploy/nginx.conf` in a real nginx: before a node, before none, and behind another proxy."""

import gzip
import re
import socket
import sys
from contextlib import ExitStack, closing, contextmanager
from http.client import HTTPConnection
from select import select

import pytest

from tests.support import wire
from tests.support.api import Remote
from tests.support.nginx import SHIPPED, Nginx, has_ipv6
from tests.support.nodes import Node, wait_until
from tests.support.operating import MIDDAY, log_lines
from tests.support.postgres import free_port
from tests.support.release import CHECKOUT

MIB = 1024 * 1024
BOARD = "/v1/leaderboards/all-time"
ORIGIN = {"Origin": "https://cards.example"}
PREFLIGHT = ORIGIN | {
    "Access-Control-Request-Method": "PATCH",
    "Access-Control-Request-Headers": "authorization, content-type, idempotency-key",
}


@pytest.fixture(scope="module")
def proxy(lone_worker):
    with Nginx(lone_worker.port) as nginx:
        yield nginx


@pytest.fixture(scope="module")
def orphan():
    """Its node is down."""
    with Nginx(free_port()) as nginx:
        yield nginx


@pytest.fixture(scope="module")
def caching(lone_worker):
    with Nginx(lone_worker.port, cache_boards=True) as nginx:
        yield nginx


def ask(server, method, path, headers=(), body=b""):
    return wire.exchange(server, wire.message(method, path, headers, body))


def assert_a_page_can_read(answer):
    assert answer.headers.get_all("Access-Control-Allow-Origin") == ["*"]
    exposed = answer.headers.get("Access-Control-Expose-Headers", "").split(", ")
    assert {"Retry-After", "X-Request-ID"} <= set(exposed)
    assert answer.headers["X-Request-ID"]


def test_a_links_preview_has_the_scheme_of_a_load_balancer_in_front(proxy):
    for headers, scheme in (({}, b"http"), ({"X-Forwarded-Proto": "https"}, b"https")):
        page = Remote(proxy.url).send("GET", "/", None, headers).data
        assert b'"og:url" content="%s://' % scheme in page


def test_a_game_is_played_through_it(proxy):
    guest = Remote(proxy.url).guest()
    assert guest.play(guest.post("/v1/games"))["status"] == "finished"


@pytest.mark.parametrize("host", ["play.example.com", "192.0.2.1"])
def test_it_gets_the_requests_beside_a_distributions_default_site(lone_worker, host):
    with Nginx(lone_worker.port, default_site=True) as nginx:
        assert Remote(nginx.url).get("/healthz", headers={"Host": host}) == {"status": "ok"}


def test_a_preflight_passes_while_the_nodes_are_down(orphan, lone_worker):
    answer, usual = (ask(to, "OPTIONS", "/v1/me", PREFLIGHT) for to in (orphan, lone_worker))
    assert answer.status == 204
    for allowed in ("Origin", "Methods", "Headers"):
        name = f"Access-Control-Allow-{allowed}"
        assert answer.headers.get_all(name) == [usual.headers[name]]
    # It lets any origin pass, so a browser must not keep it for when the nodes are back.
    assert answer.headers["Access-Control-Max-Age"] == "0"


def test_a_node_that_is_up_answers_its_own_preflights(proxy):
    answer = ask(proxy, "OPTIONS", "/v1/me", PREFLIGHT)
    assert answer.headers.get_all("Access-Control-Max-Age") == ["86400"]


@pytest.mark.parametrize(
    ("method", "path"), [("GET", "/v1/me"), ("PATCH", "/v1/me"), ("GET", "/static/main.js")]
)
def test_a_page_sees_the_503_while_the_nodes_are_down(orphan, method, path):
    answer = ask(orphan, method, path, ORIGIN, b"{}")
    assert wire.problem_of(answer) == (503, "unavailable")
    assert answer.headers["Retry-After"] == "1"
    assert_a_page_can_read(answer)


def test_a_node_that_takes_no_connection_is_given_up_on():
    with ExitStack() as stack:
        # Once its queue is full, a listener is as silent as a machine that is off.
        silent = stack.enter_context(socket.create_server(("127.0.0.1", 0), backlog=1))
        for _ in range(8):
            waiting = stack.enter_context(socket.socket())
            waiting.setblocking(False)
            waiting.connect_ex(silent.getsockname())
        nginx = stack.enter_context(Nginx(silent.getsockname()[1]))
        client = stack.enter_context(wire.connect(nginx))
        # By default nginx would wait a minute.
        client.settimeout(40)
        client.sendall(wire.message("GET", "/v1/me"))
        assert wire.problem_of(wire.receive(client)) == (503, "unavailable")


@pytest.mark.parametrize(
    "sent",
    [
        wire.message("POST", "/v1/players", ORIGIN | {"Content-Length": MIB + 1}),
        wire.head("POST", "/v1/players", ORIGIN | {"Transfer-Encoding": "chunked"})
        + b"%x\r\n{" % (MIB + 1),
    ],
    ids=["declared", "chunked"],
)
def test_its_413_is_the_nodes(orphan, lone_worker, sent):
    answer = wire.exchange(orphan, sent)
    assert wire.problem_of(answer) == (413, "too_large")
    assert answer.json == ask(lone_worker, "POST", "/v1/players", {"Content-Length": MIB + 1}).json
    assert_a_page_can_read(answer)


def test_a_body_of_exactly_the_limit_passes(proxy):
    assert ask(proxy, "POST", "/v1/players", (), b"{}".rjust(MIB)).status == 201


@pytest.mark.parametrize(
    ("version", "via"),
    [(b"HTTP/1.1", {}), (b"HTTP/1.1", {"Via": "1.1 balancer"}), (b"HTTP/1.0", {})],
    ids=["directly", "behind a proxy", "behind another nginx"],
)
@pytest.mark.parametrize("path", ["/openapi.yaml", "/static/api.mjs", "/v1/leaderboards/all-time"])
def test_it_compresses(proxy, version, via, path):
    request = wire.head("GET", path, {"Accept-Encoding": "gzip", **via})
    answer = wire.exchange(proxy, request.replace(b"HTTP/1.1", version))
    assert (answer.status, answer.headers["Content-Encoding"]) == (200, "gzip")
    assert "Accept-Encoding" in answer.headers.get_all("Vary")
    assert gzip.decompress(answer.data) == ask(proxy, "GET", path).data


def test_it_compresses_scripts_from_a_machine_without_a_list_of_file_types(sqlite_url):
    serve = "import mimetypes; mimetypes.knownfiles.clear(); from app.cli import main; main()"
    with (
        Node(sqlite_url, workers=1, command=[sys.executable, "-c", serve, "serve"]) as node,
        Nginx(node.port) as nginx,
    ):
        for name in ("main.js", "api.mjs", "styles/base.css", "api-types.d.ts", "admin-types.d.ts"):
            answer = ask(nginx, "GET", f"/static/{name}", {"Accept-Encoding": "gzip"})
            assert (answer.status, answer.headers["Content-Encoding"]) == (200, "gzip"), name


@pytest.mark.parametrize(("proxies", "told_apart"), [("1", False), ("2", True)])
def test_a_forwarded_address_counts_only_behind_another_proxy(sqlite_url, proxies, told_apart):
    env = {"CANASTA_RATE_LIMITS": "on", "CANASTA_TRUSTED_PROXIES": proxies}
    with Node(sqlite_url, workers=1, env=env) as node, Nginx(node.port) as nginx:

        def is_limited(address):
            headers = {"X-Forwarded-For": address}
            return ask(nginx, "POST", "/v1/players", headers, b'{"unknown":1}').status == 429

        assert any(is_limited("192.0.2.1") for _ in range(1000))
        assert is_limited("192.0.2.2, 192.0.2.1")
        assert is_limited("192.0.2.2") is not told_apart


def test_by_default_its_clients_are_told_apart_and_cannot_forge_an_address(sqlite_url):
    env = {"CANASTA_RATE_LIMITS": "on"}
    with Node(sqlite_url, workers=1, env=env) as node, Nginx(node.port) as nginx:

        def is_limited(source, **headers):
            with closing(HTTPConnection("127.0.0.1", nginx.port, 30, (source, 0))) as client:
                client.request("GET", "/admin/v1/flags", headers=headers)
                return client.getresponse().status == 429

        assert any(is_limited("127.0.0.2") for _ in range(100))
        for name in ("X-Forwarded-For", "X_Forwarded_For"):
            for forged in ("192.0.2.1", '"192.0.2.1'):
                assert is_limited("127.0.0.2", **{name: forged})
        assert not is_limited("127.0.0.1")


def test_whoever_opens_an_idle_connection_is_the_first_to_close_it():
    node = int(CHECKOUT.python("import app.server; print(app.server.keepalive)"))
    to_node, from_clients = map(int, re.findall(r"keepalive_timeout (\d+)s;", SHIPPED.read_text()))
    assert to_node < node <= from_clients


def test_it_listens_on_ipv6(proxy):
    if not has_ipv6():
        pytest.skip("This machine has no IPv6.")
    assert Remote(f"http://[::1]:{proxy.port}").request("GET", "/healthz").status == 200


@pytest.mark.parametrize("path", ["/metrics", "/metrics?a", "//metrics", "/%6Detrics"])
def test_the_metrics_are_kept_from_the_public(proxy, path):
    assert ask(proxy, "GET", path).status == 403


def test_an_invitation_is_accepted_through_it(proxy, lone_worker):
    ana, bo = (Remote(proxy.url).guest() for _ in range(2))
    code = ana.post("/v1/leagues", {"name": "Club"})["invite_code"]
    answer = bo.request("POST", f"/v1/invites/{code}/accept")
    assert (answer.status, is_logged(lone_worker, answer)) == (200, True)
    wait_until(lambda: '"POST /v1/invites/- HTTP/1.1" 200' in proxy.access_log, "its line")
    assert code not in proxy.access_log + proxy.log


@pytest.mark.parametrize(
    ("path", "headers", "status"),
    [
        ("/v1/invites/{}", {}, 503),
        ("/v1/invites/{}/accept", {}, 503),
        ("/v1/invites/{}/accept", {"Content-Length": MIB + 1}, 413),
        ("/v1/invites/{}/accept", {"Cookie": "x" * 9000}, 400),
        ("/v1/invites/{}%zz", {}, 400),
        ("//v1//%69nvites%2F{}", {}, 503),
        ("/api/V1/Invites/{}", {}, 503),
        ("/%23/join/{}", {}, 503),
        ("/%2523%252Flink%252F{}", {}, 503),
        ("/?from=mail%23/join/{}", {}, 503),
        ("/", {"Referer": "https://mail.example/?to=%23/join/7KQ2M-XC9HE-R4VTA"}, 503),
    ],
)
def test_no_invite_code_reaches_its_logs(path, headers, status):
    with Nginx(free_port()) as nginx:
        assert ask(nginx, "POST", path.format("7KQ2M-XC9HE-R4VTA"), headers).status == status
        assert ask(nginx, "GET", "/v1/leagues?limit=1").status == 503
        wait_until(lambda: nginx.access_log.count("\n") == 2, "both lines")
        for log in (nginx.access_log, nginx.log):
            assert "XC9HE" not in log
            assert '"GET /v1/leagues?limit=1 HTTP/1.1"' in log


def from_cache(nginx, path=BOARD, headers=(), method="GET"):
    """Asks until the cache answers, since on a busy machine a copy can expire in between."""
    send = Remote(nginx.url).send
    answers = (send(method, path, None, dict(headers)) for _ in range(100))
    return next(answer for answer in answers if answer.headers["X-Cache"] == "HIT")


def is_logged(node, answer):
    [request_id] = answer.headers.get_all("X-Request-ID")
    return any(line.get("request_id") == request_id for line in log_lines(node))


def test_as_shipped_every_board_read_reaches_a_node(proxy, lone_worker):
    for _ in range(3):
        answer = ask(proxy, "GET", BOARD)
        assert is_logged(lone_worker, answer)
        assert "X-Cache" not in answer.headers


def test_a_cached_board_is_the_nodes(caching, lone_worker):
    for path in (BOARD, "/v1/leaderboards/daily/today", "/v1/leaderboards/weekly/current?limit=1"):
        cached, usual = from_cache(caching, path), ask(lone_worker, "GET", path)
        assert (cached.status, cached.data) == (200, usual.data)
        for name in ("ETag", "Cache-Control", "Access-Control-Allow-Origin"):
            assert cached.headers[name] == usual.headers[name]
    assert ask(caching, "GET", f"{BOARD}?limit=0").status == 422


def test_a_cached_answer_has_an_id_of_its_own(caching, lone_worker):
    fetched = ask(caching, "GET", f"{BOARD}?limit=2")
    assert (fetched.headers["X-Cache"], is_logged(lone_worker, fetched)) == ("MISS", True)
    first, second = (from_cache(caching, f"{BOARD}?limit=2") for _ in range(2))
    assert first.headers["X-Request-ID"] != second.headers["X-Request-ID"]
    assert not is_logged(lone_worker, first)


def test_a_request_with_a_token_neither_reads_nor_fills_the_cache(caching, lone_worker):
    guest = Remote(caching.url).guest()
    guest.play(guest.start_daily())
    path = f"{BOARD}?limit=3"
    assert guest.get(path)["me"]["player"]["id"] == guest.id
    anonymous = ask(caching, "GET", path)
    assert (anonymous.headers["X-Cache"], anonymous.json["me"]) == ("MISS", None)
    for authorization in (f"Bearer {guest.token}", "Bearer ended", "0"):
        from_cache(caching, path)
        headers = {"Authorization": authorization}
        answer, usual = (ask(to, "GET", path, headers) for to in (caching, lone_worker))
        assert (answer.status, answer.data) == (usual.status, usual.data)
        assert is_logged(lone_worker, answer)


@pytest.mark.parametrize(
    ("method", "path", "status"),
    [
        ("GET", f"{BOARD}?around=me", 401),
        ("GET", "/v1/leaderboards/daily/2999-01-01", 404),
        ("GET", "/v1/leaderboards/weekly/never", 422),
        ("POST", BOARD, 405),
        ("GET", "/v1/dailies/today", 200),
        ("GET", "/readyz", 200),
    ],
)
def test_refusals_and_other_routes_are_not_cached(caching, lone_worker, method, path, status):
    for _ in range(3):
        answer = ask(caching, method, path)
        assert (answer.status, is_logged(lone_worker, answer)) == (status, True)


def test_each_origin_gets_its_own_cors_headers_from_the_cache(sqlite_url):
    allowed = ["https://cards.example", "https://club.example"]
    env = MIDDAY | {"CANASTA_CORS_ORIGINS": ",".join(allowed)}
    with Node(sqlite_url, 1, env) as node, Nginx(node.port, cache_boards=True) as nginx:
        for origin in [None, *allowed, "https://other.example"] * 2:
            headers = from_cache(nginx, headers={"Origin": origin} if origin else {}).headers
            expected = origin if origin in allowed else None
            assert headers.get("Access-Control-Allow-Origin") == expected
            assert {"Authorization", "Origin"} <= set(headers["Vary"].split(", "))


@pytest.mark.parametrize(("limit", "encoding"), [(4, "identity"), (5, "gzip")])
def test_a_304_is_only_for_those_who_have_the_board(caching, lone_worker, limit, encoding):
    path, accept = f"{BOARD}?limit={limit}", {"Accept-Encoding": encoding}
    usual = ask(lone_worker, "GET", path)
    first = ask(caching, "GET", path, accept | {"If-None-Match": usual.headers["ETag"]})
    assert (first.status, first.headers["X-Cache"]) == (304, "MISS")
    whole = from_cache(caching, path, accept | {"If-None-Match": '"older"'})
    assert (whole.status, whole.data) == (200, usual.data)
    again = from_cache(caching, path, accept | {"If-None-Match": whole.headers["ETag"]})
    assert (again.status, again.data) == (304, b"")


def test_a_head_leaves_no_empty_board_behind(caching):
    path = f"{BOARD}?limit=6"
    assert from_cache(caching, path, method="HEAD").data == b""
    assert from_cache(caching, path).json["board"] == "all-time"


def test_a_new_result_reaches_the_cache(caching):
    guest = Remote(caching.url).guest()
    path = f"{BOARD}?players={guest.id}"
    had = {"If-None-Match": from_cache(caching, path).headers["ETag"]}
    guest.play(guest.start_daily())
    wait_until(lambda: ask(caching, "GET", path, had).status == 200, "the copy to expire")
    [entry] = from_cache(caching, path).json["entries"]
    assert entry["player"]["id"] == guest.id


def test_one_request_at_a_time_fills_the_cache():
    """The test plays the node, so that it can hold an answer back."""

    @contextmanager
    def fetch_in_flight(body):
        with node.accept()[0] as fetch:
            assert fetch.recv(65536).startswith(f"GET {BOARD} ".encode())
            yield
            head = "HTTP/1.1 200 OK\r\nConnection: close\r\nX-Request-ID: node-1\r\n\r\n"
            fetch.sendall(head.encode() + body)

    def send():
        client = stack.enter_context(wire.connect(nginx))
        client.sendall(wire.message("GET", BOARD))
        return client

    def is_refetching():
        clients.append(send())
        return node in select([node, clients[-1]], [], [], 60)[0]

    with ExitStack() as stack:
        node = stack.enter_context(socket.create_server(("127.0.0.1", 0)))
        node.settimeout(60)
        nginx = stack.enter_context(Nginx(node.getsockname()[1], cache_boards=True))
        clients = [send() for _ in range(5)]
        with fetch_in_flight(b"old"):
            # nginx answers this by itself, so by then it has read the requests above.
            assert ask(nginx, "GET", "/metrics").status == 403
            assert select([node], [], [], 0)[0] == []
        assert wire.receive(clients[0]).data == b"old"
        for client in clients:
            client.close()

        wait_until(is_refetching, "the copy to expire")
        with fetch_in_flight(b"new"):
            meanwhile = ask(nginx, "GET", BOARD)
        assert (meanwhile.data, meanwhile.headers["X-Cache"]) == (b"old", "UPDATING")
        assert not meanwhile.headers["X-Request-ID"].startswith("node-")
        assert wire.receive(clients[-1]).data == b"new"
