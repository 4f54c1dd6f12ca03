"""Running the migrations, once, however many nodes start together."""

import time
from contextlib import ExitStack
from functools import cache
from pathlib import Path

import sqlalchemy as sa
from filelock import FileLock

from app.db.connections import OWNER_ONLY, DatabaseUnavailable
from app.db.database import Database, lock

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries the folder inside the package; a checkout keeps it at the top.
FOLDER = (
    _PACKAGE / "migrations"
    if (_PACKAGE / "migrations").is_dir()
    else _PACKAGE.parent / "migrations"
)
_VERSION = sa.select(sa.column("version_num", sa.Text)).select_from(sa.table("alembic_version"))

LOCK_SECONDS = 2
"""Less than a request waits, but more than the second after which autovacuum gives way."""
PAUSE_SECONDS = 3
TRIES = 6
_BRIEF_TRIES = [(0.2, 0.2)] * 5
"""Each a wait and a pause. They come first, and give way before a deadlock is a second old. At that
age PostgreSQL ends whoever has waited longer, which may be a request."""
_LOCK_TIMEOUT, _DEADLOCK = "55P03", "40P01"


@cache
def head() -> str:
    """The newest revision that this code knows: the number that begins its file's name."""
    return max(path.name[:4] for path in FOLDER.glob("versions/[0-9]*.py"))


def revision(connection: sa.Connection) -> str | None:
    if not sa.inspect(connection).has_table("alembic_version"):
        return None
    return connection.scalar(_VERSION)


def is_migrated(database: Database) -> bool:
    """Whether the database is at least as far as this code; during a deploy it may be further."""
    with database.read() as connection:
        return (revision(connection) or "") >= head()


def upgrade(database: Database) -> bool:
    """Migrate the database, and say whether there was anything to do.

    Each migration is committed by itself, so that its locks are not held during the next one.
    """
    with ExitStack() as stack:
        if database.is_sqlite:
            # Switching to WAL cannot happen in a transaction and does not wait for others.
            try:
                stack.enter_context(FileLock(f"{database.url.database}.lock", mode=OWNER_ONLY))
            except OSError as error:
                raise DatabaseUnavailable(f"{error.filename}: {error.strerror}") from None
            with database.read() as connection:
                connection.exec_driver_sql("PRAGMA journal_mode = WAL")
        changed = False
        while not is_migrated(database):
            with database.write() as connection:
                changed |= _take_next(connection)
        return changed


def upgrade_within(connection: sa.Connection) -> None:
    """Every migration, as part of the caller's write."""
    while _take_next(connection):
        pass


def _take_next(connection: sa.Connection) -> bool:
    """Run one migration, unless another node has run the last one meanwhile."""
    lock(connection, "migrations")
    reached = revision(connection) or "0000"
    if reached >= head():
        return False
    target = f"{int(reached) + 1:04}"
    if connection.dialect.name == "sqlite":
        _run(connection, target)
    else:
        encoding = connection.exec_driver_sql("SHOW server_encoding").scalar()
        if encoding != "UTF8":
            raise DatabaseUnavailable(f"its encoding is {encoding}, and players' names need UTF8")
        _run_giving_way(connection, target)
    return True


def _run_giving_way(connection: sa.Connection, target: str) -> None:
    """While a migration waits for a table, PostgreSQL makes every write to it wait behind."""
    for wait, pause in [*_BRIEF_TRIES, *[(LOCK_SECONDS, PAUSE_SECONDS)] * TRIES]:
        connection.exec_driver_sql(f"SET LOCAL lock_timeout = '{wait}s'")
        try:
            with connection.begin_nested():
                _run(connection, target)
            return
        except sa.exc.OperationalError as error:
            if getattr(error.orig, "sqlstate", None) not in (_LOCK_TIMEOUT, _DEADLOCK):
                raise
        # The migrations' own lock is still held, so no other node uses this pause for its try.
        time.sleep(pause)
    raise DatabaseUnavailable(
        f"migration {target} needs a table that another transaction keeps locked."
        " Find that in pg_stat_activity, end it and try again."
    )


def _run(connection: sa.Connection, target: str) -> None:
    # Imported only now: most starts have nothing to migrate, and every worker would carry it.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(FOLDER).replace("%", "%%"))
    command.upgrade(config, target)
