"""The database as commands use it, with failures as one clear line."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

import click

from app.cli.terminal import printable
from app.config import BadSetting, load_settings
from app.db import migrate
from app.db.connections import DatabaseUnavailable
from app.services.backend import Backend
from app.services.errors import Problem
from app.services.sandbox.marking import require_agreement


@contextmanager
def open_backend(*, migrated: bool = True) -> Iterator[Backend]:
    """With `migrated`, refuse a database that is not ready for this code."""
    try:
        backend = Backend(load_settings(), no_time_limit=True)
        try:
            if migrated and not backend.is_ready():
                migrate.refuse_newer(backend.database)
                raise click.ClickException(
                    "The database at DATABASE_URL is not migrated. Run `canasta db upgrade`."
                )
            if migrated:
                require_agreement(backend.database, backend.settings.sandbox)
            yield backend
        finally:
            backend.close()
    except (BadSetting, Problem) as error:
        raise click.ClickException(str(error)) from None
    except DatabaseUnavailable as error:
        raise click.ClickException(
            f"The database at DATABASE_URL cannot be used: {printable(str(error))}"
        ) from None


def upgrade_database(backend: Backend) -> bool:
    """Says whether there was anything to migrate."""
    changed = migrate.upgrade(backend.database, partial(click.echo, err=True))
    require_agreement(backend.database, backend.settings.sandbox)
    return changed
