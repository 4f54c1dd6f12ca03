"""Who is counted together, what is counted, and sharing the counts through Redis."""

import signal
import time
from contextlib import closing
from functools import partial
from itertools import takewhile

import pytest

from app.api.http import limits
from app.api.http.limits import ALLOWANCES
from app.db.schema import games
from tests.support.api import Api, Guest, Remote
from tests.support.nodes import Node, wait_until
from tests.support.programs import need
from tests.support.redis_server import RedisServer

ON = {"CANASTA_RATE_LIMITS": "on"}
LINK_CODES = "/v1/me/link-codes"
CODES = ALLOWANCES["link_codes"][0].amount
GUESTS = ALLOWANCES["guests"][1].amount


class StoppedTime:
    """So that a window cannot end while a slow machine is filling it."""

    now = 0.0
    time = staticmethod(time.time)

    def monotonic(self):
        return self.now


@pytest.fixture
def clock(monkeypatch):
    monkeypatch.setattr(limits, "time", StoppedTime())
    return limits.time


@pytest.fixture
def limited(sqlite_url, clock, request):
    api = Api(sqlite_url, **ON, CANASTA_TRUSTED_PROXIES=str(getattr(request, "param", 0)))
    yield api
    api.close()


@pytest.fixture
def redis():
    need("redis-server")
    with RedisServer() as server:
        yield server


def let_through(client, path, most, **options):
    """How many requests pass before the first 429. Their bodies are refused, which is quick."""
    for count in range(most + 1):
        answer = client.request("POST", path, {"unknown": 1}, **options)
        if answer.status == 429:
            assert answer.json["code"] == "rate_limited"
            assert int(answer.headers["Retry-After"]) == answer.json["params"]["seconds"] > 0
            return count
        assert answer.status == 422
    return None


def forwarded(addresses):
    return {"headers": {"X-Forwarded-For": addresses}}


@pytest.mark.parametrize(
    ("path", "allowed"), [(LINK_CODES, 20), ("/v1/replays", 60), ("/v1/games/any/moves", 1200)]
)
def test_a_token_has_an_allowance_of_its_own(limited, path, allowed):
    eager, neighbour = limited.guest(), limited.guest()
    assert let_through(eager, path, allowed) == allowed
    assert let_through(neighbour, path, 1) is None
    assert eager.get("/v1/me")["id"] == eager.id


@pytest.mark.parametrize(
    ("path", "allowed"), [("/v1/players", 300), ("/v1/tokens", 300), ("/v1/replays", 120)]
)
def test_without_a_token_the_address_is_counted(limited, path, allowed):
    assert let_through(limited, path, allowed) == allowed


def test_a_host_can_name_the_address_in_a_header_of_its_own(sqlite_url, clock):
    def coming_from(address, forged):
        return {"headers": {"X-Real-IP": address, "X-Forwarded-For": forged}}

    with closing(Api(sqlite_url, **ON, CANASTA_ADDRESS_HEADER="x-real-ip")) as api:
        sign_ups = partial(let_through, api, "/v1/players")
        assert sign_ups(GUESTS, **coming_from("192.0.2.1", "192.0.2.8")) == GUESTS
        assert sign_ups(1, **coming_from("192.0.2.1", "192.0.2.9")) == 0
        assert sign_ups(1, **coming_from("192.0.2.2", "192.0.2.8")) is None
        assert sign_ups(1) is None


def test_that_header_counts_for_nothing_unless_it_is_named(limited):
    let_through(limited, "/v1/players", GUESTS)
    assert let_through(limited, "/v1/players", 1, headers={"X-Real-IP": "192.0.2.2"}) == 0


def test_a_new_token_buys_no_more_guests(limited):
    assert let_through(limited.guest(), "/v1/players", GUESTS) == GUESTS - 1


def test_waiting_as_told_is_enough(limited, clock):
    guest = limited.guest()
    let_through(guest, LINK_CODES, CODES)
    clock.now += 100.5
    wait = guest.refused(429, "rate_limited", "POST", LINK_CODES)["params"]["seconds"]
    clock.now += wait - 1
    guest.refused(429, "rate_limited", "POST", LINK_CODES)
    clock.now += 1
    assert let_through(guest, LINK_CODES, CODES) == CODES


def test_a_classroom_behind_one_address_plays(limited):
    for pupil in [limited.guest() for _ in range(60)]:
        code = pupil.post(LINK_CODES)["code"]
        assert limited.post("/v1/tokens", {"link_code": code})["player"]["id"] == pupil.id
        assert pupil.play(pupil.start_daily(), moves=1)["version"] >= 1


def test_limits_can_be_switched_off(sqlite_api):
    assert let_through(sqlite_api.guest(), LINK_CODES, 2 * CODES) is None


@pytest.mark.parametrize(
    ("limited", "first", "same", "other"),
    [
        (0, "192.0.2.1", ["192.0.2.2"], []),
        (1, "192.0.2.1", ["192.0.2.9, 192.0.2.1", "192.0.2.1:51234"], ["192.0.2.1, 192.0.2.2"]),
        ("", "192.0.2.1", ["192.0.2.9, 192.0.2.1"], ["192.0.2.1, 192.0.2.2"]),
        (1, "::ffff:192.0.2.1", ["192.0.2.1"], ["::ffff:192.0.2.2"]),
        (1, "2001:db8::1", ["2001:db8::2", "[2001:db8::3]:51234"], ["2001:db8:0:1::1"]),
        (2, "192.0.2.1, 192.0.2.50", ["192.0.2.1, 192.0.2.51"], ["192.0.2.2, 192.0.2.50"]),
    ],
    indirect=["limited"],
)
def test_only_trusted_proxies_name_the_address(limited, first, same, other):
    assert let_through(limited, "/v1/replays", 120, **forwarded(first)) == 120
    for addresses in same:
        assert let_through(limited, "/v1/replays", 0, **forwarded(addresses)) == 0
    for addresses in other:
        assert let_through(limited, "/v1/replays", 0, **forwarded(addresses)) is None


def test_nodes_share_an_allowance_through_redis_and_outlive_it(sqlite_url, redis):
    env = {**ON, "REDIS_URL": redis.url}
    with Node(sqlite_url, env=env) as first, Node(sqlite_url, workers=1, env=env) as second:
        one, two = Remote(first.url), Remote(second.url)
        guest = one.guest()
        assert let_through(guest, LINK_CODES, 11) is None
        assert let_through(guest.on(two), LINK_CODES, CODES) == CODES - 12
        assert guest.token not in " ".join(redis.keys())

        redis.kill()
        assert let_through(two.guest(), LINK_CODES, CODES) == CODES
        assert "Redis is unavailable" in second.log

        redis.start()
        wait_until(lambda: guest.on(two).request("POST", LINK_CODES) and redis.keys(), "sharing")


def test_a_frozen_redis_is_not_waited_for_at_every_request(sqlite_url, redis, clock, caplog):
    api = Api(sqlite_url, **ON, REDIS_URL=redis.url)
    guest = api.guest()
    redis.process.send_signal(signal.SIGSTOP)
    assert let_through(guest, LINK_CODES, CODES) == CODES
    assert caplog.text.count("Redis is unavailable") == 1
    api.close()


def replays_let_through(client, record, query=""):
    statuses = (client.request("POST", f"/v1/replays{query}", record).status for _ in range(999))
    return len(list(takewhile(lambda status: status != 429, statuses)))


RECORD = {"ruleset": "two_player", "target": 3000, "seed": "long"}
DRAW = {"seat": 0, "type": "draw"}


@pytest.mark.parametrize(("query", "allowed"), [("", 7), ("?events=true", 4)])
def test_a_long_replay_counts_for_more(limited, query, allowed):
    assert replays_let_through(limited, {**RECORD, "moves": [DRAW] * 9000}, query) == allowed


@pytest.mark.parametrize(
    ("computer", "moves", "allowed"),
    [("hard-3", 500, 10), ("hard-9", 500, 60), ("hard-3", 9999, 1)],
)
def test_checking_the_computer_counts_for_more_but_any_record_is_taken(
    limited, computer, moves, allowed
):
    record = {**RECORD, "computer": computer, "moves": [{**DRAW, "seat": 1}] * moves}
    assert replays_let_through(limited.guest(), record) == allowed


def test_few_moves_of_many_groups_count_by_their_size(limited):
    meld = {"seat": 0, "type": "meld", "melds": [{"cards": ["KH"]}] * 50}
    assert replays_let_through(limited.guest(), {**RECORD, "moves": [meld] * 999}) == 1


def test_new_guests_do_not_multiply_an_addresss_allowance(limited):
    passed = [let_through(limited.guest(), "/v1/replays", 60) for _ in range(6)]
    assert passed == [60] * 5 + [0]


def test_one_who_is_refused_does_not_use_up_the_neighbours_share(limited):
    eager = limited.guest()
    for _ in range(400):
        eager.request("POST", "/v1/replays", {})
    assert let_through(limited.guest(), "/v1/replays", 60) == 60


def test_a_large_export_takes_the_minutes_allowance_but_can_be_had(limited):
    guest = limited.guest()
    guest.post("/v1/games")
    assert [guest.request("GET", "/v1/me/export").status for _ in range(3)] == [200] * 3
    large = limited.guest()
    large.post("/v1/games")
    with limited.backend.database.write() as connection:
        connection.execute(games.update().filter_by(player_id=large.id).values(version=10**6))
    assert [large.request("GET", "/v1/me/export").status for _ in range(2)] == [200, 429]


def test_looking_at_a_very_long_game_counts_for_more(limited):
    guest = limited.guest()
    path = f"/v1/games/{guest.post('/v1/games')['id']}"
    with limited.backend.database.write() as connection:
        connection.execute(games.update().values(version=100_000))
    assert [guest.request("GET", f"{path}/events").status for _ in range(2)] == [409, 429]


def test_a_second_device_buys_no_more_games(limited):
    guest = limited.guest()
    second = Guest(
        limited, limited.post("/v1/tokens", {"link_code": guest.post(LINK_CODES)["code"]})
    )
    assert let_through(guest, "/v1/games", 500) == 500
    assert let_through(second, "/v1/games", 1) == 0
    assert second.start_daily()["status"] == "active"
