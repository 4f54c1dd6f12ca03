"""Bodies at and past the limits, sent to a worker whose memory is watched."""

import json

import pytest

from benchmarks.positions import endless_record
from tests.support import wire
from tests.support.api import Remote
from tests.support.nodes import MIB, growing_less_than
from tests.support.overlaps import at_once

CHUNKED = {"Content-Type": "application/json", "Transfer-Encoding": "chunked"}
RECORD = {"ruleset": "two_player", "target": 3000, "seed": "limits"}


def replay_of(moves):
    return json.dumps({**RECORD, "moves": moves}, separators=(",", ":")).encode()


def meld_of(groups):
    return replay_of([{"seat": 0, "type": "meld", "melds": groups}])


REFUSED = {
    "one byte too many": (413, "too_large", b"{}".ljust(MIB + 1)),
    "far too large": (413, "too_large", b"{}".ljust(20 * MIB)),
    "nested lists": (400, "invalid_json", b"[" * MIB),
    "nested objects": (400, "invalid_json", b'{"a":' * 100_000 + b"1" + b"}" * 100_000),
    "a long number": (400, "invalid_json", b'{"target":' + b"9" * 1_000_000 + b"}"),
    "many lists": (422, "invalid_request", replay_of([[]] * 340_000)),
    "many fields": (422, "invalid_request", json.dumps(dict.fromkeys(range(60_000))).encode()),
    "10,001 moves": (422, "invalid_request", replay_of([{"seat": 0, "type": "draw"}] * 10_001)),
    "109 cards": (422, "invalid_request", meld_of([{"cards": ["KH"] * 109}])),
    "many cards": (422, "invalid_request", meld_of([{"cards": ["KH"] * 200_000}])),
    "many groups": (422, "invalid_request", meld_of([{"cards": ["KH"]}] * 60_000)),
    "a long card": (422, "invalid_request", meld_of([{"cards": ["K" * 1_000_000]}])),
}


@pytest.fixture
def watched(lone_worker):
    with growing_less_than(128 * MIB, lone_worker):
        yield lone_worker


def in_chunks(body, size=50_000):
    pieces = [body[at : at + size] for at in range(0, len(body), size)]
    return b"".join(b"%x\r\n%s\r\n" % (len(piece), piece) for piece in [*pieces, b""])


@pytest.mark.parametrize("case", REFUSED)
def test_a_body_past_a_limit_is_refused_again_and_again(watched, case):
    status, code, body = REFUSED[case]
    whole = wire.message("POST", "/v1/replays", (), body)
    chunked = wire.head("POST", "/v1/replays", CHUNKED) + in_chunks(body)
    for request in (whole, chunked) * 4:
        answer = wire.exchange(watched, request)
        assert wire.problem_of(answer) == (status, code)
        assert len(answer.data) < 2000


def test_a_body_of_exactly_the_limit_is_read(watched):
    body = b'{"name": "Ana"}'.rjust(MIB)
    whole = wire.message("POST", "/v1/players", (), body)
    for request in (whole, wire.head("POST", "/v1/players", CHUNKED) + in_chunks(body)):
        assert wire.exchange(watched, request).json["player"]["name"] == "Ana"


@pytest.mark.parametrize(
    "start",
    [
        wire.message("POST", "/v1/players", {"Content-Length": 10**15}),
        wire.head("POST", "/v1/players", CHUNKED) + b"%x\r\n" % 10**15 + b" " * (2 * MIB),
    ],
    ids=["declared", "chunked"],
)
def test_an_endless_body_is_refused_before_its_end(watched, start):
    answer = wire.exchange(watched, start)
    assert wire.problem_of(answer) == (413, "too_large")
    assert answer.headers["Connection"] == "close"


def test_no_depth_of_nesting_breaks_what_follows_the_parser(watched):
    guest = Remote(watched.url).guest()
    moves = f"/v1/games/{guest.post('/v1/games')['id']}/moves"
    key = {"Idempotency-Key": "k" * 22}
    # The parser gives up a little below Python's recursion limit of 1,000.
    for depth in range(900, 1005, 3):
        nest = b"[" * depth + b"]" * depth
        for path, body in (
            ("/v1/players", b'{"name":%s}'),
            (moves, b'{"version":0,"move":{"type":%s}}'),
            ("/v1/replays", b'{"ruleset":%s,"target":3000,"seed":"a","moves":[]}'),
        ):
            assert guest.request("POST", path, data=body % nest, headers=key).status in (400, 422)


def test_the_longest_replay_fits_in_a_workers_memory_many_times_at_once(watched):
    record = endless_record(10_000).to_json()
    request = wire.message("POST", "/v1/replays?events=true", (), json.dumps(record).encode())
    answers = at_once(*[lambda: wire.exchange(watched, request)] * 8)
    assert [answer.status for answer in answers] == [200] * 8
    assert answers[0].json["events"][-1]["version"] == 10_000
