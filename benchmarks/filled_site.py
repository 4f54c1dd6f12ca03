"""A scratch database with a filled board, to measure on."""

import time
from contextlib import closing
from typing import NamedTuple

from app.config import load_settings
from app.db.database import Database
from app.ids import hashed
from app.services.backend import Backend
from app.services.invitations import answering
from app.services.leagues import managing
from app.services.players.signing_in import authenticate
from benchmarks.fill_board import fill
from benchmarks.load import Request
from benchmarks.positions import tokens_of_ranked_players
from tests.support.nodes import Node, midday_zone, plain_gunicorn

BOARD = "/v1/leaderboards/daily/today"
AROUND_ME = f"{BOARD}?around=me"
MOST_MOVES_A_SECOND = 4000


class Plan(NamedTuple):
    large: int
    small: int
    seconds: int
    rounds: int


def settle(url: str) -> None:
    """Else the database would catch up on a fill in the middle of the measurements."""
    database = Database(load_settings({"DATABASE_URL": url}).database_url, no_time_limit=True)
    sqlite, postgres = ["PRAGMA wal_checkpoint(TRUNCATE)"], ["VACUUM ANALYZE", "CHECKPOINT"]
    with closing(database), database.read() as connection:
        for statement in sqlite if database.is_sqlite else postgres:
            connection.exec_driver_sql(statement)


class Site:
    """A database with a filled board, and a server for it."""

    def __init__(self, url: str, players: int, country_of_half: str | None = None) -> None:
        self.url, zone = url, midday_zone()
        settings = load_settings({"DATABASE_URL": url, **zone})
        filler = Backend(settings, no_time_limit=True)
        began = time.perf_counter()
        fill(filler, players, country_of_half)
        self.fill_seconds = time.perf_counter() - began
        self.tokens = tokens_of_ranked_players(filler, 5000)
        filler.database.close()
        settle(url)
        self.backend = Backend(settings)
        self.plain_node = Node(url, env=zone)
        self.node = plain_gunicorn(url, "benchmarks.floor:create_app()", workers=2, **zone)

    def as_members(self, size: int) -> list[Request]:
        """Make a league of players from all over the board, and give their reads of it."""
        backend, tokens = self.backend, self.tokens[:size]
        owner, *others = (authenticate(backend, hashed(token)) for token in tokens)
        league = managing.create(backend, owner, "League", None)
        for player in others:
            answering.accept(backend, player, league.invite_code)
        return [Request("GET", f"{BOARD}?league={league.id}", token) for token in tokens]

    def as_players(self, path: str) -> list[Request]:
        return [Request("GET", path, token) for token in self.tokens]
