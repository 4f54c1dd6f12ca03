"""Running the migrations, once, however many nodes start together."""

from contextlib import ExitStack
from functools import cache
from pathlib import Path

import sqlalchemy as sa
from filelock import FileLock

from app.store.database import Database, DatabaseUnavailable, lock

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries the folder inside the package; a checkout keeps it at the top.
FOLDER = (
    _PACKAGE / "migrations"
    if (_PACKAGE / "migrations").is_dir()
    else _PACKAGE.parent / "migrations"
)
_VERSION = sa.select(sa.column("version_num", sa.Text)).select_from(sa.table("alembic_version"))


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
    """Migrate the database, and say whether there was anything to do."""
    with ExitStack() as stack:
        if database.is_sqlite:
            # Switching to WAL cannot happen in a transaction and does not wait for others.
            try:
                stack.enter_context(FileLock(f"{database.url.database}.lock"))
            except OSError as error:
                raise DatabaseUnavailable(f"{error.filename}: {error.strerror}") from None
            with database.read() as connection:
                connection.exec_driver_sql("PRAGMA journal_mode = WAL")
        return upgrade_within(stack.enter_context(database.write()))


def upgrade_within(connection: sa.Connection) -> bool:
    """The same, as part of the caller's write."""
    lock(connection, "migrations")
    if (revision(connection) or "") >= head():
        return False
    if connection.dialect.name == "postgresql":
        encoding = connection.exec_driver_sql("SHOW server_encoding").scalar()
        if encoding != "UTF8":
            raise DatabaseUnavailable(f"its encoding is {encoding}, and players' names need UTF8")
    # Imported only now: most starts have nothing to migrate, and every worker would carry it.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(FOLDER).replace("%", "%%"))
    command.upgrade(config, "head")
    return True
