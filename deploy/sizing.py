"""Measure what a daily game costs in requests, traffic and storage, for docs/running/sizing.md.

From a checkout, with PostgreSQL installed: .venv/bin/python -m deploy.sizing
"""

import gzip
import random
import statistics
import tempfile
from collections import defaultdict
from contextlib import closing

import sqlalchemy as sa

from app import bots
from app.db import migrate
from app.db.schema import metadata
from app.ids import hashed, new_id
from app.services.games.queries import find
from app.services.games.replaying import state_of
from tests.support.api import Api
from tests.support.operating import contents, opened
from tests.support.postgres import Postgres

DAYS = 40
PLAYERS = 20_000
TABLES = ("players", "tokens", "games", "entries")
SIZE_OF_TABLE = {
    "sqlite": "SELECT sum(pgsize) FROM dbstat JOIN sqlite_master USING (name) WHERE tbl_name = :t",
    "postgresql": "SELECT pg_total_relation_size(CAST(:t AS text))",
}


def play_a_daily(api: Api) -> dict[str, int]:
    """A new guest plays as Medium would, one request a move."""
    guest = api.guest()
    game, answers = guest.start_daily(), []
    while game["status"] == "active":
        with api.backend.database.read() as connection:
            row = find(connection, game["id"])
        move = bots.computer_move(row.terms.computer, state_of(row)).to_json()
        sent = {"move": move, "version": game["version"]}
        answers.append(guest.request("POST", f"/v1/games/{game['id']}/moves", sent))
        game = answers[-1].json["game"]
    return {
        "moves sent": len(answers),
        "bytes answered": sum(len(answer.data) for answer in answers),
        "bytes answered, gzip -1": sum(len(gzip.compress(answer.data, 1)) for answer in answers),
    }


def multiplied(played: dict[str, list[sa.Row]]) -> dict[str, list[dict]]:
    """The same rows under new ids, for enough players that half-empty pages stop mattering."""
    rows = defaultdict(list, rounds=[day._asdict() for day in played["rounds"]])
    for _ in range(PLAYERS):
        model, player, game = random.choice(played["players"]), new_id(), new_id()
        rows["players"].append(model._asdict() | {"id": player})
        renamed = {"player_id": player, "hash": hashed(player), "id": game, "game_id": game}
        for table in TABLES[1:]:
            rows[table] += [
                {name: value and renamed.get(name, value) for name, value in row._asdict().items()}
                for row in played[table]
                if row.player_id == model.id
            ]
    return rows


def print_storage(url: str, rows: dict[str, list[dict]]) -> None:
    with opened(url) as database:
        migrate.upgrade(database)
        with database.write() as connection:
            for table, values in rows.items():
                connection.execute(sa.insert(metadata.tables[table]), values)
            kind = connection.dialect.name
            for table in TABLES:
                size = connection.scalar(sa.text(SIZE_OF_TABLE[kind]), {"t": table})
                print(f"{kind}, {table}: {size / len(rows[table]):,.0f} bytes a row, with indexes")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, Postgres(fsync="off") as postgres:
        url, costs = postgres.new_database(), []
        with closing(Api(url)) as api, api.backend.database.read() as connection:
            position = sa.text("SELECT pg_current_wal_insert_lsn() - '0/0'")
            for _ in range(DAYS):
                before = connection.scalar(position)
                cost = play_a_daily(api)
                costs.append(cost | {"bytes of WAL": int(connection.scalar(position) - before)})
                api.clock.advance(days=1)
        for name in costs[0]:
            values = [cost[name] for cost in costs]
            print(f"{name}: {statistics.mean(values):,.0f} ({min(values):,} to {max(values):,})")
        rows = multiplied(contents(url))
        print_storage(f"sqlite:///{folder}/sizing.db", rows)
        print_storage(postgres.new_database(), rows)


if __name__ == "__main__":
    main()
