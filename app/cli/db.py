"""`canasta db`: looking after the database."""

import os
from contextlib import closing
from pathlib import Path

import click
from sqlalchemy import URL
from tqdm import tqdm

from app.cli.backend import open_backend, upgrade_database
from app.cli.terminal import printable
from app.config import DEFAULT_DATABASE_URL, database_url
from app.db import migrate
from app.db.copying import CopyRefused, copy_database
from app.db.database import Database


@click.group()
def db() -> None:
    """Migrate or move the database at DATABASE_URL."""


@db.command()
def upgrade() -> None:
    """Bring the database up to date. Any number of nodes may run this at once."""
    with open_backend(migrated=False) as backend:
        changed = upgrade_database(backend)
    click.echo(f"Migrated to {migrate.head()}." if changed else "Already up to date.")


@db.command()
# One argument for both, since click would print a surplus one, password and all.
@click.argument("databases", nargs=-1, metavar="[SOURCE] [TARGET]")
def copy(databases: tuple[str, ...]) -> None:
    """Copy a whole SQLite database into an empty PostgreSQL one.

    SOURCE is a file or a sqlite:/// URL, and TARGET a postgresql:// URL. DATABASE_URL stands in
    for the one that you leave out. Stop the server first: later moves are not copied.
    """
    source_url, target_url = _source_and_target(databases)
    with (
        closing(Database(source_url, no_time_limit=True)) as source,
        closing(Database(target_url, no_time_limit=True)) as target,
        tqdm(desc="Copying", unit=" rows", unit_scale=True, delay=0.001) as bar,
    ):

        def show(done: int, total: int) -> None:
            bar.total = total
            bar.update(done - bar.n)

        try:
            rows = copy_database(source, target, show)
        except CopyRefused as error:
            raise click.ClickException(f"Nothing was copied. {printable(str(error))}") from None
    for name, count in rows.items():
        click.echo(f"{count:>13,}  {name}")
    click.echo(f"Copied and counted {sum(rows.values()):,} rows.")


def _source_and_target(databases: tuple[str, ...]) -> tuple[URL, URL]:
    if len(databases) not in (1, 2):
        raise click.UsageError("Name the SQLite source, the PostgreSQL target, or both.")
    urls = [_url("A database", one) for one in databases]
    if len(urls) == 1:
        other = _url("DATABASE_URL", os.environ.get("DATABASE_URL") or DEFAULT_DATABASE_URL)
        urls.insert(urls[0].drivername == "sqlite", other)
    source, target = urls
    if source.drivername != "sqlite" or target.drivername == "sqlite":
        raise click.UsageError("The source must be SQLite, and the target PostgreSQL.")
    if not Path(source.database or "").is_file():
        raise click.UsageError(f"There is no file {printable(source.database or '')}.")
    return source, target


def _url(name: str, text: str) -> URL:
    # What may be a mistyped URL is not taken for a file, whose name an error would show.
    if not set(text) & set(":@=") or os.path.isfile(text):  # noqa: PTH113 (it never raises)
        return URL.create("sqlite", database=str(Path(text).absolute()))
    try:
        return database_url(text.strip())
    except ValueError as error:
        raise click.UsageError(f"{name}: {printable(str(error))}") from None
