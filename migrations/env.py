"""Alembic's entry point, for `canasta db upgrade` and for the `alembic` command in a checkout."""

from typing import Any, Literal

import sqlalchemy as sa
from alembic import context

from app.config import load_settings
from app.db import migrate, schema


def number_next(_: object, __: object, scripts: list[Any]) -> None:
    """Nodes compare revisions as numbers, to tell a newer database from an older one."""
    scripts[0].rev_id = f"{int(migrate.head()) + 1:04}"


def render_plainly(kind: str, item: object, _: object) -> str | Literal[False]:
    """A migration may never change, so it cannot depend on a type in the application."""
    return "sa.BigInteger()" if kind == "type" and isinstance(item, schema.Instant) else False


def run(connection: sa.Connection) -> None:
    context.configure(
        connection=connection,
        target_metadata=schema.metadata,
        process_revision_directives=number_next,
        render_item=render_plainly,
    )
    context.run_migrations()


if "connection" in context.config.attributes:
    # From `app.db.migrate`, which holds the lock.
    run(context.config.attributes["connection"])
else:
    with migrate.changing(load_settings().database_url) as own_connection:
        run(own_connection)
