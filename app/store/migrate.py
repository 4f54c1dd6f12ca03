"""Running the migrations, once, however many nodes start together."""

from contextlib import ExitStack
from functools import cache
from pathlib import Path

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.script import ScriptDirectory
from filelock import FileLock

from app.store.database import Database, DatabaseUnavailable, lock

_PACKAGE = Path(__file__).resolve().parent.parent
_VERSION = sa.select(sa.column("version_num", sa.Text)).select_from(sa.table("alembic_version"))


def alembic_config() -> Config:
    # A wheel carries the folder inside the package; a checkout keeps it at the top.
    folder = _PACKAGE / "migrations"
    if not folder.is_dir():
        folder = _PACKAGE.parent / "migrations"
    config = Config()
    config.set_main_option("script_location", str(folder).replace("%", "%%"))
    return config


@cache
def head() -> str:
    """The newest revision that this code knows. Revisions are numbers, so that they compare."""
    return str(ScriptDirectory.from_config(alembic_config()).get_current_head())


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
    config = alembic_config()
    config.attributes["connection"] = connection
    command.upgrade(config, "head")
    return True
