"""`canasta db`: looking after the database."""

import click

from app.cli.backend import open_backend
from app.store import migrate


@click.group()
def db() -> None:
    """Migrate or move the database at DATABASE_URL."""


@db.command()
def upgrade() -> None:
    """Bring the database up to date. Any number of nodes may run this at once."""
    with open_backend(migrated=False) as backend:
        changed = migrate.upgrade(backend.database)
    click.echo(f"Migrated to {migrate.head()}." if changed else "Already up to date.")
