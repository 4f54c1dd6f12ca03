"""Signing in, moderating, and looking at what is stored about players."""

import json
from functools import partial

import sqlalchemy as sa
from click.testing import CliRunner

from app.cli import main
from app.ids import new_id
from app.services.boards.periods import periods_of
from app.services.games import queries as games
from app.services.games.seeing import find_row
from app.services.rounds import queries as rounds
from app.services.rounds.repair import Recount
from app.services.rounds.round import DAYS, days
from tests.support.api import Guest
from tests.support.dailies import day_of, rehearse

BOARDS = [
    f"/v1/leaderboards/{board}"
    for board in ("daily/today", "weekly/current", "monthly/current", "all-time")
]


def listing(*providers):
    """The setting that lists these providers."""
    listed = [{"issuer": one.issuer, "audiences": [one.audience]} for one in providers]
    return {"CANASTA_IDENTITY_PROVIDERS": json.dumps(listed)}


def sign_in(api, provider, subject, guest=None):
    body = {"id_token": provider.id_token(subject, api.clock())}
    return Guest(api, (guest or api).post("/v1/tokens", body))


def link_code(player):
    return player.post("/v1/me/link-codes")["code"]


def second_device(player):
    api = player.client
    return Guest(api, api.post("/v1/tokens", {"link_code": link_code(player)}))


def is_signed_in(player):
    return {200: True, 401: False}[player.request("GET", "/v1/me").status]


def admin(api, *arguments, status=0, charset="utf-8"):
    """What `canasta admin` prints. Only prune reads a clock, and that is the system's."""
    runner = CliRunner(charset, env={"DATABASE_URL": api.database_url}, catch_exceptions=False)
    # Without `color`, click would strip escape sequences that a terminal does get.
    result = runner.invoke(main, ["admin", *arguments], color=True)
    assert result.exit_code == status, result.output
    return result.output


def standings(api, board=BOARDS[0]):
    """Rank, name and score of each entry."""
    page = api.get(board)
    assert page["total"] == len(page["entries"])
    return [(one["rank"], one["player"]["name"], one["score"]) for one in page["entries"]]


def stored(api):
    """The rows of every table that the database has, by table."""
    with api.backend.database.read() as connection:
        return {
            table: connection.exec_driver_sql(f"SELECT * FROM {table}").all()
            for table in sa.inspect(connection).get_table_names()
        }


def tables_holding(api, *texts):
    return {
        table
        for table, held in stored(api).items()
        if any(text in str(value) for row in held for value in row for text in texts)
    }


def tables_about(api, *ids):
    """The feed is left out, since it keeps bare ids in order to tell of their deletion."""
    return tables_holding(api, *ids) - {"feed"}


def assert_boards_add_up(api):
    """Entries, counts and totals are what the ranked games make them."""
    with api.backend.database.snapshot() as connection:
        dates = [day.date for day in rounds.between(connection, DAYS)]
        for period in {period for date in dates for period in periods_of(date)}:
            recount = Recount(period.name, days(period.first, period.last))
            assert recount.differences(connection) == []


class LastMove:
    """Attempts at a day that are one move from their end. Only the first costs a whole game."""

    def __init__(self, api, date):
        self._api = api
        moves, self.score = rehearse(day_of(api, date))
        self._move = moves[-1]
        path, most = f"/v1/dailies/{date}/submissions", {"moves": moves[:-1]}
        game_id = api.guest().refused(409, "game_not_over", "POST", path, most)["game_id"]
        self._row = find_row(api.backend, game_id)

    def ready(self, player):
        """Give the player such an attempt, and return the call that finishes it."""
        row = self._row._replace(id=new_id(), player_id=player.id)
        with self._api.backend.database.write() as connection:
            games.add(connection, row)
        body = {"move": self._move, "version": row.version}
        return partial(player.request, "POST", f"/v1/games/{row.id}/moves", body)
