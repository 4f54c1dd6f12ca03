"""Keeping sandboxes and real databases apart."""

import sqlalchemy as sa

from app.config import BadSetting
from app.db.database import Database
from app.db.schema import metadata, sandbox
from app.services import clock
from app.services.clock import Mark


def require_agreement(database: Database, is_wanted: bool) -> None:
    """Between a migrated database and the setting. An empty one becomes a sandbox if wanted."""
    with database.read() as connection:
        is_marked = clock.find_mark(connection) is not None
    if is_marked and not is_wanted:
        raise BadSetting(
            "CANASTA_SANDBOX: is off, but the database at DATABASE_URL is a sandbox, for good."
        )
    if is_wanted and not is_marked:
        with database.write("sandbox") as connection:
            mark_if_empty(connection)
            if clock.find_mark(connection) is None:
                raise BadSetting(
                    "CANASTA_SANDBOX: is on, but the database at DATABASE_URL is in real use."
                    " A sandbox needs a new, empty one."
                )


def mark_if_empty(connection: sa.Connection) -> None:
    has_rows = (sa.exists().select_from(table) for table in metadata.tables.values())
    if not connection.scalar(sa.select(sa.or_(*has_rows))):
        connection.execute(sa.insert(sandbox), {"id": 1, **Mark()._asdict()})
