"""An operator's client, and players who take their time or do not."""

import secrets
import threading
from contextlib import contextmanager
from datetime import datetime, timedelta

from werkzeug.serving import make_server

from app.engine import PLAYER_SEAT, TWO_PLAYER, new_game
from app.services.operator import keys
from benchmarks.crowd import Person, play_on
from tests.support.api import TODAY, Client
from tests.support.dailies import day_of
from tests.support.operating import canasta

SANDBOX = {"CANASTA_SANDBOX": "on"}


class Office(Client):
    """Paths are under `/admin/v1`."""

    def __init__(self, client, key):
        self.client, self.key = client, key

    def on(self, client):
        return Office(client, self.key)

    def request(self, method, path, *args, **options):
        return super().request(method, f"/admin/v1{path}", *args, **options)

    def send(self, method, path, data, headers):
        headers = {"Authorization": f"Bearer {self.key}", **headers}
        return self.client.send(method, path, data, headers)

    def every(self, name, path, limit=100):
        """All the items of a paged list."""
        first = f"{path}{'&' if '?' in path else '?'}limit={limit}"
        page = self.get(first)
        items = page[name]
        while page["next_cursor"] and page[name]:
            page = self.get(f"{first}&cursor={page['next_cursor']}")
            items += page[name]
        return items

    def events(self, *types):
        events = self.every("events", "/feed")
        return [event for event in events if not types or event["type"] in types]

    def flags(self, date=TODAY):
        """Codes by player's name."""
        flagged = self.every("results", f"/flags?date={date}")
        return {one["player"]["name"]: [flag["code"] for flag in one["flags"]] for one in flagged}

    def move_clock(self, **delta):
        """In a sandbox. Gives the new time."""
        seconds = round(timedelta(**delta).total_seconds())
        return datetime.fromisoformat(self.post("/sandbox/clock", {"seconds": seconds})["now"])

    def verdict(self, game_id, verdict):
        return self.post(f"/games/{game_id}/verdict", {"verdict": verdict})


def office(api, *scopes, name=None):
    name = name or secrets.token_hex(4)
    return Office(api, keys.create(api.backend, name, scopes or list(keys.Scope)))


@contextmanager
def serving(api):
    """The address of an `Api` on loopback, for a browser that must meet a test's own clock."""
    server = make_server("127.0.0.1", 0, api.app, threaded=True)
    threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
    try:
        yield f"http://127.0.0.1:{server.port}"
    finally:
        server.shutdown()


def sandbox_key(url, *scopes):
    """For the nodes of a sandbox, made as its operator would make it."""
    options = [f"--scope={scope}" for scope in scopes]
    made = canasta("admin", "keys", "create", scopes[0], *options, DATABASE_URL=url, **SANDBOX)
    return made.stdout.strip()


def deal_today(api, seed="fixed-deal"):
    """What is flagged depends on the cards, so these tests choose them."""
    date = api.get("/v1/dailies/today")["date"]
    with api.backend.database.write() as connection:
        terms = f"seed = '{seed}', computer = 'medium-1'"
        connection.exec_driver_sql(f"UPDATE rounds SET {terms} WHERE id = '{date}'")
    return day_of(api, date)


def game_of(day, choose):
    """The steps of a whole game. A string names a simulated person."""
    choose = Person(choose) if isinstance(choose, str) else choose
    return play_on(new_game(TWO_PLAYER, day.terms.target, day.seed), choose, day.terms.computer)


def journal(steps):
    return [one.move.to_json() for one in steps if one.before.turn == PLAYER_SEAT]


def hand_in(api, player, steps, minutes=15, date=TODAY):
    """Begin the attempt, and send its moves that much later. Gives the game as it then is."""
    game = player.start_daily(date)
    api.clock.advance(minutes=minutes)
    answer = player.request("POST", f"/v1/dailies/{date}/submissions", {"moves": journal(steps)})
    assert answer.status == 200 or answer.json["params"] == {"standing": "held"}, answer.data
    return player.get(f"/v1/games/{game['id']}")
