"""Copying a whole SQLite database into an empty PostgreSQL one: all of it, or nothing."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import psycopg
import sqlalchemy as sa
from sqlalchemy.types import NullType

from app.db import migrate
from app.db.connections import DatabaseUnavailable
from app.db.database import Database
from app.db.schema import metadata

# Each batch gets its own COPY, since the driver and PostgreSQL both use memory for every row of
# one.
BATCH_ROWS = 2000


class CopyRefused(Exception):
    """The copy was not made, and the target is as it was."""


def copy_database(
    source: Database, target: Database, progress: Callable[[int, int], None]
) -> dict[str, int]:
    """Gives each table's count of rows. `progress` is told the rows done and the rows in all."""
    with _blaming("source"), source.snapshot() as reading:
        _require_head(reading, "source")
        began = _data_version(reading)
        rows = _count_rows(reading)
        with _blaming("target"), target.write() as writing:
            _prepare_target(writing)
            done, total = 0, sum(rows.values())
            progress(done, total)
            for table in metadata.sorted_tables:
                for batch in _batches(reading, table):
                    _write_batch(writing, table, batch)
                    done += len(batch)
                    progress(done, total)
                _continue_numbering(writing, table)
            for name, count in _count_rows(writing).items():
                if count != rows[name]:
                    raise CopyRefused(f"{count} of the {rows[name]} rows of {name} arrived.")
            # Until it has statistics, PostgreSQL plans as if the boards were empty.
            writing.exec_driver_sql(f"ANALYZE {', '.join(rows)}")
            reading.commit()
            if _data_version(reading) != began:
                raise CopyRefused("The source changed meanwhile. Stop its server, and copy again.")
        return rows


@contextmanager
def _blaming(which: str) -> Iterator[None]:
    try:
        yield
    except DatabaseUnavailable as error:
        raise CopyRefused(f"The {which} cannot be used: {error}") from None


def _require_head(connection: sa.Connection, which: str) -> None:
    revision = migrate.revision(connection) or ""
    if revision < migrate.head():
        raise CopyRefused(f"The {which} is not migrated. Run `canasta db upgrade` on it.")
    if revision > migrate.head():
        raise CopyRefused(f"The {which} was migrated by a newer version. Copy with that one.")


def _prepare_target(connection: sa.Connection) -> None:
    migrate.upgrade_within(connection)
    _require_head(connection, "target")
    # A node that is already running must not write between the check and the commit.
    connection.exec_driver_sql(f"LOCK TABLE {', '.join(metadata.tables)} IN EXCLUSIVE MODE")
    for table in metadata.tables.values():
        if connection.scalar(sa.select(sa.exists().select_from(table))):
            raise CopyRefused(f"The target already holds {table.name}. Name an empty database.")


def _count_rows(connection: sa.Connection) -> dict[str, int]:
    return {
        name: connection.execute(sa.select(sa.func.count()).select_from(table)).scalar_one()
        for name, table in metadata.tables.items()
    }


def _continue_numbering(connection: sa.Connection, table: sa.Table) -> None:
    """COPY leaves a sequence at its start, from where it would give out the copied keys again."""
    if (column := table.autoincrement_column) is not None:
        sequence = sa.func.pg_get_serial_sequence(table.name, column.name)
        connection.execute(sa.select(sa.func.setval(sequence, sa.func.max(column))))


def _data_version(connection: sa.Connection) -> object:
    return connection.exec_driver_sql("PRAGMA data_version").scalar()


def _batches(connection: sa.Connection, table: sa.Table) -> Iterator[Any]:
    """Values as SQLite holds them, since PostgreSQL reads its dates and its 0 and 1 as they are."""
    query = sa.select(*[sa.type_coerce(column, NullType()) for column in table.columns])
    try:
        with connection.execute(query) as result:
            yield from result.partitions(BATCH_ROWS)
    except sa.exc.DBAPIError:
        # The driver's message may quote a value, and rows hold seeds.
        raise CopyRefused(f"The source's {table.name} cannot be read; it is damaged.") from None


def _write_batch(connection: sa.Connection, table: sa.Table, batch: Any) -> None:
    driver: Any = connection.connection.driver_connection
    columns = ", ".join(f'"{column.name}"' for column in table.columns)
    statement = f"COPY {table.name} ({columns}) FROM STDIN"
    try:
        with driver.cursor() as cursor, cursor.copy(statement) as copy:
            for row in batch:
                copy.write_row(row)
    except psycopg.Error as error:
        # A lost connection cannot be rolled back, and the server does that by itself.
        connection.invalidate()
        # Only the first line is shown, since the later ones quote the row, which may hold a seed.
        cause = str(error).partition("\n")[0]
        raise CopyRefused(f"The target refused a row of {table.name}: {cause}") from None
