"""Running the migrations, once, however many nodes start together."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import cache
from pathlib import Path
from typing import TypeAlias

import sqlalchemy as sa
from filelock import FileLock

from app.config import BadSetting
from app.db.connections import OWNER_ONLY, DatabaseUnavailable
from app.db.database import Database, take_lock
from app.db.schema import metadata

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries the folder inside the package; a checkout keeps it at the top.
FOLDER = (
    _PACKAGE / "migrations"
    if (_PACKAGE / "migrations").is_dir()
    else _PACKAGE.parent / "migrations"
)
_VERSION = sa.select(sa.column("version_num", sa.Text)).select_from(sa.table("alembic_version"))

LOCK_SECONDS = 5
TRIES = 6
_LOCK_TIMEOUT, _DEADLOCK = "55P03", "40P01"
# Tables that a migration drops. They are listed, since other programs may share the database.
_DROPPED = {
    *("dailies", "address_keys", "round_screenings", "round_address_keys"),
    *("round_address_counts", "round_lines_of_play", "round_spent_attempts"),
}

Report: TypeAlias = Callable[[str], object]


@cache
def head() -> str:
    """The newest revision that this code knows: the number that begins its file's name."""
    return max(path.name[:4] for path in FOLDER.glob("versions/[0-9]*.py"))


def revision(connection: sa.Connection) -> str | None:
    if not sa.inspect(connection).has_table("alembic_version"):
        return None
    return connection.scalar(_VERSION)


def is_migrated(database: Database) -> bool:
    with database.read() as connection:
        return revision(connection) == head()


def refuse_newer(database: Database) -> None:
    with database.read() as connection:
        if (reached := revision(connection) or "") > head():
            raise BadSetting(
                f"DATABASE_URL: a newer version has migrated this database to {reached}, and this"
                f" one knows only {head()}. Start that version, or restore the backup."
            )


def upgrade(database: Database, report: Report = lambda _: None) -> bool:
    """Migrate the database, all or nothing, and say whether there was anything to do."""
    refuse_newer(database)
    with ExitStack() as stack:
        if database.is_sqlite:
            # Switching to WAL cannot happen in a transaction and does not wait for others.
            try:
                stack.enter_context(FileLock(f"{database.url.database}.lock", mode=OWNER_ONLY))
            except OSError as error:
                raise DatabaseUnavailable(f"{error.filename}: {error.strerror}") from None
            with database.read() as connection:
                connection.exec_driver_sql("PRAGMA journal_mode = WAL")
        if is_migrated(database):
            return False
        return upgrade_within(stack.enter_context(changing(database.url)), report)


@contextmanager
def changing(url: sa.URL) -> Iterator[sa.Connection]:
    """A write in which a migration can replace a table."""
    with closing(Database(url, no_time_limit=True)) as database:
        if database.is_sqlite:
            # Otherwise dropping a table would delete the rows that refer to it. This cannot be set
            # in a transaction, and the write below gets this same, only connection.
            with database.read() as connection:
                connection.exec_driver_sql("PRAGMA foreign_keys = OFF")
        with database.write() as connection:
            yield connection


def upgrade_within(connection: sa.Connection, report: Report = lambda _: None) -> bool:
    """The same as part of the caller's write. Another node may have done it meanwhile."""
    take_lock(connection, "migrations")
    if ((reached := revision(connection)) or "") >= head():
        return False
    if connection.dialect.name != "sqlite":
        encoding = connection.exec_driver_sql("SHOW server_encoding").scalar()
        if encoding != "UTF8":
            raise DatabaseUnavailable(f"its encoding is {encoding}, and players' names need UTF8")
    # Imported only now: most starts have nothing to migrate, and every worker would carry it.
    from alembic import command
    from alembic.config import Config

    # A new database takes no time, so there is no progress to tell of.
    report = report if reached else lambda _: None
    config = Config(attributes={"connection": connection, "report": report})
    config.set_main_option("script_location", str(FOLDER).replace("%", "%%"))
    report(f"Migrating the database from {reached} to {head()}")
    if connection.dialect.name == "sqlite":
        command.upgrade(config, head())
    else:
        _giving_way(connection, lambda: command.upgrade(config, head()))
    return True


def _giving_way(connection: sa.Connection, migrate: Callable[[], None]) -> None:
    """Some hosts migrate under running nodes, whose requests lock tables in another order.

    So the tables are locked first, while a deadlock can undo no work.
    """
    connection.exec_driver_sql(f"SET LOCAL lock_timeout = '{LOCK_SECONDS}s'")
    for _ in range(TRIES):
        try:
            with connection.begin_nested():
                names = sa.inspect(connection).get_table_names()
                if present := sorted(_DROPPED.union(metadata.tables).intersection(names)):
                    connection.exec_driver_sql(f"LOCK TABLE {', '.join(present)}")
                migrate()
            return
        except sa.exc.OperationalError as error:
            if getattr(error.orig, "sqlstate", None) not in (_LOCK_TIMEOUT, _DEADLOCK):
                raise
    raise DatabaseUnavailable(
        "the migration needs a table that another transaction keeps locked."
        " Find that in pg_stat_activity, end it and try again."
    )
