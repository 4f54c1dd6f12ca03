"""Clients of the API: in this process on a clock that tests set, or over HTTP to a node.

Every answer that they get is checked against `openapi.yaml`.
"""

import json
import random
from datetime import UTC, datetime, timedelta
from typing import Any, NamedTuple

import urllib3

from app.api import create_app
from app.config import load_settings
from app.db import migrate
from app.services.backend import Backend
from app.services.sandbox.marking import require_agreement
from tests.support.contract import check_answer

NOON = datetime(2026, 3, 11, 12, tzinfo=UTC)
TODAY = "2026-03-11"
FOR_SCRIPTS = {"CANASTA_RATE_LIMITS": "off", "CANASTA_FAIR_PLAY": "flag"}
"""Tests play quickly and alike. One that wants a setting's own default gives it as blank."""


class Clock:
    def __init__(self, now=NOON):
        self.now = now

    def __call__(self):
        return self.now

    def advance(self, **delta):
        self.now += timedelta(**delta)


class Answer(NamedTuple):
    status: int
    headers: Any
    data: bytes

    @property
    def json(self):
        is_json = "json" in self.headers.get("Content-Type", "")
        return json.loads(self.data) if is_json and self.data else None


class Client:
    """`get`, `post`, `patch` and `delete` give the JSON of an answer that must be a success."""

    def send(self, method, path, data, headers):
        raise NotImplementedError

    def request(self, method, path, body=None, *, data=None, headers=None):
        headers = dict(headers or {})
        if body is not None:
            data = json.dumps(body).encode()
        if data is not None:
            headers.setdefault("Content-Type", "application/json")
        answer = self.send(method, path, data, headers)
        check_answer(method, path, answer.status, answer.headers.get("Content-Type"), answer.json)
        return answer

    def ok(self, method, path, body=None, **options):
        answer = self.request(method, path, body, **options)
        assert answer.status < 300, (method, path, answer.data)
        return answer.json

    def refused(self, status, code, method, path, body=None, **options):
        """The problem that a request must be refused with."""
        answer = self.request(method, path, body, **options)
        assert (answer.status, (answer.json or {}).get("code")) == (status, code), answer.data
        return answer.json

    def get(self, path, **options):
        return self.ok("GET", path, **options)

    def post(self, path, body=None, **options):
        return self.ok("POST", path, body, **options)

    def patch(self, path, body, **options):
        return self.ok("PATCH", path, body, **options)

    def delete(self, path, **options):
        return self.ok("DELETE", path, **options)

    def guest(self, name=None):
        return Guest(self, self.post("/v1/players", {"name": name} if name else None))


class Api(Client):
    """The application on a migrated database. `settings` are environment variables."""

    def __init__(self, database_url, clock=None, **settings):
        self.database_url = database_url
        self.clock = clock or Clock()
        environ = {"DATABASE_URL": database_url, **FOR_SCRIPTS, **settings}
        self.backend = Backend(load_settings(environ), self.clock)
        migrate.upgrade(self.backend.database)
        require_agreement(self.backend.database, self.backend.settings.sandbox)
        self.app = create_app(self.backend)

    def send(self, method, path, data, headers):
        client = self.app.test_client(use_cookies=False)
        with client.open(path, method=method, data=data, headers=headers) as response:
            return Answer(response.status_code, response.headers, response.data)

    def close(self):
        self.backend.close()


class Remote(Client):
    def __init__(self, url):
        self.url = url
        self._pool = urllib3.PoolManager(retries=False, timeout=60)

    def send(self, method, path, data, headers):
        # A kept connection that the server is just closing would fail a test now and then.
        headers = {"Connection": "close", **headers}
        response = self._pool.request(method, self.url + path, body=data, headers=headers)
        return Answer(response.status, response.headers, response.data)


def eager_move(game):
    """Lay cards whenever the list offers to, which ends games soon."""
    moves = game["legal_moves"]
    return next((move for move in moves if "melds" in move), moves[0])


def varied_moves(seed):
    """A way of choosing that plays its own game for each seed."""
    chance = random.Random(seed)

    def choose(game):
        move = eager_move(game)
        return move if "melds" in move else chance.choice(game["legal_moves"])

    return choose


class Guest(Client):
    """A signed-in player, from the answer to `POST /v1/players` or `POST /v1/tokens`."""

    def __init__(self, client, session):
        self.client = client
        self.session = session
        self.id = session["player"]["id"]
        self.token = session["token"]

    def on(self, client):
        """The same player, talking to another node."""
        return Guest(client, self.session)

    def send(self, method, path, data, headers):
        headers = {"Authorization": f"Bearer {self.token}", **headers}
        return self.client.send(method, path, data, headers)

    def start_daily(self, date="today"):
        return self.post(f"/v1/dailies/{date}/games")

    def move(self, game, move):
        """Gives `{game, events}`."""
        return self.post(
            f"/v1/games/{game['id']}/moves", {"move": move, "version": game["version"]}
        )

    def play(self, game, choose=eager_move, moves=10_000):
        """Play some moves, or to the end, and give the game as it then is."""
        for _ in range(moves):
            if game["status"] != "active":
                break
            game = self.move(game, choose(game))["game"]
        return game
