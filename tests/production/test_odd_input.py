"""Values that break parsers and databases, in every place that `openapi.yaml` names."""

import json
import re
from collections import defaultdict
from urllib.parse import quote

import pytest

from tests.support import wire
from tests.support.api import Remote
from tests.support.back_office import SANDBOX
from tests.support.contract import check_answer, operation_for, spec
from tests.support.tour import Tour, deal_days

TEXTS = [
    *(
        "\0",
        "a\0b",
        "\ud800",
        "\udfff\ud800",
        "%",
        "'\"\\",
        "\r\nX: y",
        "٢٠٢٦-٠١-٠١",
        "²",
        "x" * 300,
    ),
    *("-1", "2147483648", "9" * 19, "9" * 5000, "1e999", "NaN"),
    *("2026-02-30", "0000-00-00", "0001-01-01", "9999-12-31", "10000-01-01"),
    *("2025-W53", "0001-W01", "9999-W52", "2026-13", "0000-01", "0001-01", "9999-12"),
]
VALUES = [
    *("\0", "\ud800", "2026-02-30", "0001-01-01", "9999-12-31", "9" * 5000),
    *(-1, 2**31, 2**63, -(10**400), 1e308, 0.5, True, None, [], {}, [[None]], {"\ud800": "\0"}),
]
MELD = {"type": "meld", "melds": [{"rank": "K", "cards": ["KH"]}]}
DISCARD = {"type": "discard", "card": "5C"}
RECORD = {"format": 1, "ruleset": "two_player", "target": 3000, "seed": "a", "computer": "medium-1"}
BODIES = {
    "createPlayer": [{"name": "Ana", "country": "DE"}],
    "renameMe": [{"name": "Ana", "country": "DE"}],
    "createSeek": [{"pool": "slow"}],
    "signIn": [{"link_code": "ABCDE"}, {"recovery_code": "ABCDE"}, {"id_token": "a.b.c"}],
    "createLeague": [{"name": "Club"}],
    "renameLeague": [{"name": "Club"}],
    "acceptInvite": [{"supports": ["tables"]}],
    "createChallenge": [{"ruleset": "two_player", "level": "easy", "target": 3000, "hours": 1}],
    "createTable": [{"ruleset": "two_player", "rules": {"draw_count": 1}, "turn_seconds": 60}],
    "changeSeat": [{"player_id": "a", "seat": 1}],
    "createGame": [
        {"ruleset": "two_player", "level": "easy", "target": 3000, "seed": "a"},
        {"daily": "today"},
    ],
    "playMove": [{"move": MELD, "version": 0}, {"move": DISCARD, "version": 0}],
    "checkCode": [{"code": "7KQ2M-XC9HE-R4VTA"}],
    "checkMove": [{"move": MELD}],
    "getHintAfterMelds": [{"before": [MELD]}],
    "replayRecord": [{**RECORD, "moves": [{"seat": 0, **MELD}]}],
    "submitGame": [{"moves": [DISCARD]}],
    "submitDaily": [{"moves": [DISCARD], "score": 5}],
}
OPERATIONS = [
    (method.upper(), path, operation)
    for path, operations in spec()["paths"].items()
    for method, operation in operations.items()
]
HEADERS = (
    *("Authorization", "Idempotency-Key", "Content-Type", "Content-Length", "If-None-Match"),
    *(
        "If-Modified-Since",
        "If-Range",
        "Range",
        "Origin",
        "Host",
        "X-Request-ID",
        "X-Forwarded-For",
        "Accept",
    ),
)
HEADER_TEXTS = ["", "\0", "\xed\xa0\x80" * 8, "9" * 5000, "bytes=" + "9" * 5000 + "-", 'W/"', "[::"]
HEADER_TEXTS += ["Bearer \xff\xfe", "Mon, 31 Feb 99999999999 00:00:00 GMT"]
HEADER_TEXTS += ["Fri, 31 Dec 9999 23:59:59 -2359"]


def is_http(target, headers):
    """What is not gets the server's own refusal, in plain text."""
    has_nul = any("\0" in text for text in headers.values())
    return target.isascii() and not has_nul and "Content-Length" not in headers


class Prober:
    """Sends one odd thing in a request that is otherwise sound, and notes each wrong answer."""

    def __init__(self, node):
        self.node, self.faults, self.statuses = node, [], set()
        self.answered = defaultdict(set)
        self.guest = Remote(node.url).guest()
        game = self.guest.start_daily()
        self.places = {"id": game["id"], "date": game["daily"]["date"]}
        self.places |= {
            "week": "current",
            "month": "current",
            "n": "current",
            "ruleset": "two_player",
        }
        league = self.guest.post("/v1/leagues", {"name": "Club"})
        self.places |= {"code": league["invite_code"], "player_id": self.guest.id}
        self.ids = {"leagues": league["id"], "challenges": self.guest.post("/v1/challenges")["id"]}
        self.ids |= {"tournaments": "cup", "leaderboards": "cup"}
        self.ids["seeks"] = self.guest.post("/v1/seeks", {"pool": "slow"})["id"]
        self.ids["players"] = self.guest.id
        self.ids["tables"] = self.guest.post("/v1/tables")["id"]

    def send(self, method, path, query="", headers=(), body=None, **places):
        # A request that signs out gets a player of its own.
        signs_out = method == "DELETE" and not path.startswith("/v1/leagues")
        guest = Remote(self.node.url).guest() if signs_out else self.guest
        own_id = self.ids.get(path.removeprefix("/v1/").partition("/")[0], self.places["id"])
        target = path.format_map(self.places | {"id": own_id} | places)
        headers = {"Authorization": f"Bearer {guest.token}", **dict(headers)}
        data = b"" if body is None else json.dumps(body).encode()
        answer = wire.exchange(self.node, wire.message(method, target + query, headers, data))
        self.statuses.add(answer.status)
        self.answered[method, path].add(answer.status)
        if not is_http(target + query, headers):
            assert answer.status == 400
            return
        if answer.status >= 500:
            self.faults.append(ascii((method, target + query, headers, body))[:400])
        elif answer.status >= 400:
            wire.problem_of(answer)
        # Any route may be refused as too long to read, which the reference does not repeat.
        if answer.status < 500 and (answer.json or {}).get("code") != "bad_request":
            check_answer(method, target, answer.status, answer.headers["Content-Type"], answer.json)


@pytest.fixture
def prober(node):
    return Prober(node)


def spellings():
    yield from (quote(text, safe="", errors="surrogatepass") for text in TEXTS)
    yield from ("%ff", "%zz", "\xff", "\xed\xa0\x80")


def with_each_part_replaced(value, odd):
    yield odd
    if isinstance(value, dict):
        yield {**value, str(odd): 1}
        for name, part in value.items():
            yield from ({**value, name: new} for new in with_each_part_replaced(part, odd))
    elif isinstance(value, list):
        yield from ([new] for new in with_each_part_replaced(value[0], odd))


def test_in_paths(prober):
    paths = [(method, path) for method, path, _ in OPERATIONS]
    bodies = {
        (method, path): BODIES[operation["operationId"]][0]
        for method, path, operation in OPERATIONS
        if "requestBody" in operation
    }
    for method, path in [*paths, ("GET", "/static/{file}"), ("GET", "/docs/{file}")]:
        for name in re.findall(r"{(\w+)}", path):
            for text in spellings():
                prober.send(method, path, body=bodies.get((method, path)), **{name: text})
    assert prober.faults == []
    assert prober.statuses >= {404, 422}
    # A refusal of the body or the token would mean that the path was never looked at.
    for route in ("PATCH /v1/leagues/{id}", "POST /v1/invites/{code}/accept"):
        assert prober.answered[tuple(route.split())] - {400} == {404}


def test_in_queries(prober):
    for method, path, operation in OPERATIONS:
        body = BODIES.get(operation["operationId"], [None])[0]
        names = [one["name"] for one in operation.get("parameters", ()) if one["in"] == "query"]
        queries = [f"?{name}={text}" for name in names for text in spellings()]
        for query in [*queries, "?%00=1", "?%ed%a0%80", "?\xff=\xff", "?=&&="]:
            prober.send(method, path, query, body=body)
    assert prober.faults == []
    assert prober.statuses >= {200, 422}


def test_in_headers(prober):
    for method, path in (
        *(("POST", "/v1/players"), ("POST", "/v1/games"), ("OPTIONS", "/v1/games")),
        *(("GET", "/v1/leaderboards/all-time"), ("GET", "/"), ("GET", "/docs/index.css")),
    ):
        for name in HEADERS:
            for text in HEADER_TEXTS:
                prober.send(method, path, headers={"Range": "bytes=0-", name: text}, body={})
    assert prober.faults == []
    assert prober.statuses >= {200, 201, 400, 401, 415, 422}


def test_in_bodies(prober):
    for method, path, operation in OPERATIONS:
        for sound in BODIES[operation["operationId"]] if "requestBody" in operation else ():
            for odd in VALUES:
                for body in with_each_part_replaced(sound, odd):
                    prober.send(method, path, headers={"Idempotency-Key": "k" * 22}, body=body)
    assert prober.faults == []
    assert prober.statuses >= {201, 422}
    assert prober.answered["PATCH", "/v1/leagues/{id}"] >= {200, 422}
    assert prober.answered["POST", "/v1/challenges"] >= {201, 422}


def odd_calls(call):
    """The paths and bodies that differ from a sound call's in one place."""
    path, _, query = call.path.partition("?")
    texts = [text for text in spellings() if text.isascii()]
    operation = operation_for(call.method, f"/admin/v1{path}")
    parts = path.split("/")
    for place in range(2, len(parts)):
        for text in texts:
            yield "/".join([*parts[:place], text, *parts[place + 1 :]]), call.body
    for name in (one["name"] for one in operation.get("parameters", ()) if one["in"] == "query"):
        others = [pair for pair in query.split("&") if pair and not pair.startswith(f"{name}=")]
        for text in texts:
            yield f"{path}?{'&'.join([*others, f'{name}={text}'])}", call.body
    for odd in VALUES if call.body else ():
        for body in with_each_part_replaced(call.body, odd):
            yield call.path, body


def test_in_the_operators_api(make_api):
    api = make_api(**SANDBOX)
    tour, routes, faults, statuses = Tour(api, deal_days(api, 2)), set(), [], set()
    for call in tour.calls():
        call.send()
        if call.client is tour.office and call.route not in routes:
            routes.add(call.route)
            for path, body in odd_calls(call):
                status = call.client.request(call.method, path, body).status
                statuses.add(status)
                if status >= 500:
                    faults.append(ascii((call.method, path, body))[:400])
    assert faults == []
    assert len(routes) == sum(map(len, spec(admin=True)["paths"].values()))
    assert statuses >= {200, 404, 422}
