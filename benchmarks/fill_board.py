"""Fill today's board at DATABASE_URL with made-up players.

    python benchmarks/fill_board.py 1000000

Each gets a ranked game with a likely score but no moves, so `canasta boards check` passes and
`canasta audit` does not. Use it on a scratch database.
"""

import random
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import cycle

import click
import sqlalchemy as sa
from tqdm import tqdm

from app.cli.backend import open_backend
from app.db import migrate, schema
from app.db.schema import to_micros
from app.engine.scoring import result_of
from app.ids import new_id
from app.services import day_counts
from app.services.backend import Backend
from app.services.boards import entries
from app.services.boards.periods import periods_of
from app.services.daily.dealing import get_day
from app.services.daily.timetable import today
from app.services.day_counts import Counted
from app.services.players.names import made_up_name
from app.services.rounds.repair import Recount
from app.services.rounds.round import Round, days

PLAYER_COLUMNS = "id, name, banned, created_at, country"
GAME_COLUMNS = (
    "id, player_id, ruleset, level, target, seed, computer, round_id, standing,"
    " version, log, status, hand_number, our_total, their_total, winner, score, created_at,"
    " finished_at"
)
_FOREIGN_KEYS = (
    "SELECT conrelid::regclass, conname, pg_get_constraintdef(oid) FROM pg_constraint"
    " WHERE contype = 'f' AND conrelid IN ('games'::regclass, 'entries'::regclass)"
)


def fill(backend: Backend, count: int, country_of_half: str | None = None) -> None:
    migrate.upgrade(backend.database)
    day = get_day(backend, today(backend))
    opened, now = to_micros(day.opens_at), to_micros(backend.now())
    # In order, so that the indexes grow at one end.
    player_ids, game_ids = (sorted(new_id() for _ in range(count)) for _ in range(2))
    names = [made_up_name() for _ in range(5000)]
    countries = cycle([country_of_half, None])
    players = ((one, random.choice(names), False, opened, next(countries)) for one in player_ids)
    games = _games(day, zip(game_ids, player_ids, strict=True), opened, now)

    with (
        entries.write_boards(backend.database) as connection,
        _in_bulk(connection),
        tqdm(total=6, unit="step", disable=None) as bar,
    ):
        for table, columns, rows in (
            ("players", PLAYER_COLUMNS, players),
            ("games", GAME_COLUMNS, games),
        ):
            _load(connection, table, columns, rows)
            bar.update()
        for period in periods_of(day.date):
            Recount(period.name, days(period.first, period.last)).rebuild(connection)
            bar.update()
        for what in (Counted.NEW_PLAYERS, Counted.ATTEMPTS, Counted.ENDED):
            day_counts.add(connection, day.date, what, count)


@contextmanager
def _in_bulk(connection: sa.Connection) -> Iterator[None]:
    """Build the other indexes and check the foreign keys once at the end, not row by row."""
    sql = connection.exec_driver_sql
    indexes = [*schema.players.indexes, *schema.games.indexes, *schema.entries.indexes]
    keys = []
    if connection.dialect.name == "sqlite":
        sql("PRAGMA cache_size = -500000")
    else:
        sql("SET LOCAL work_mem = '256MB'; SET LOCAL maintenance_work_mem = '256MB'")
        keys = list(sql(_FOREIGN_KEYS))
    for table, name, _ in keys:
        sql(f"ALTER TABLE {table} DROP CONSTRAINT {name}")
    for index in indexes:
        index.drop(connection)
    yield
    for index in indexes:
        index.create(connection)
    for table, name, definition in keys:
        sql(f"ALTER TABLE {table} ADD CONSTRAINT {name} {definition}")
    if keys:
        sql("ANALYZE")


def _games(
    day: Round, ids: Iterable[tuple[str, str]], opened: int, now: int
) -> Iterator[tuple[object, ...]]:
    ruleset, level, target, computer = day.terms
    setup = (ruleset.name, level, target, day.seed, computer, day.id)
    for game_id, player_id in ids:
        high = target + 5 * round(abs(random.gauss(0, 1200)) / 5)
        low = high - 5 - 5 * round(abs(random.gauss(0, 1900)) / 5)
        winner = int(random.random() > 0.45)
        totals = (low, high) if winner else (high, low)
        ending = (*totals, winner, result_of(totals, target).score)
        times = (opened, random.randint(opened, now))
        yield (game_id, player_id, *setup, "ranked", 0, "", "finished", 2, *ending, *times)


def _load(
    connection: sa.Connection, table: str, columns: str, rows: Iterable[Sequence[object]]
) -> None:
    """Each driver's own bulk path, which is several times as fast as SQLAlchemy's."""
    cursor = connection.connection.cursor()
    if connection.dialect.name == "sqlite":
        marks = ", ".join("?" for _ in columns.split(","))
        insert = f"INSERT INTO {table} ({columns}) VALUES ({marks})"
        cursor.executemany(insert, rows)  # type: ignore[arg-type]
        return
    with cursor.copy(f"COPY {table} ({columns}) FROM STDIN") as copy:
        for row in rows:
            copy.write_row(row)
    # The recount's joins are planned from these statistics.
    connection.exec_driver_sql(f"ANALYZE {table}")


@click.command(help=__doc__)
@click.argument("count", type=click.IntRange(1, 20_000_000))
def main(count: int) -> None:
    with open_backend(migrated=False) as backend:
        fill(backend, count)
    click.echo(f"Added {count:,} players to today's boards.")


if __name__ == "__main__":
    main()
